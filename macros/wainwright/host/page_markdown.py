"""Makes a page's Markdown keep what was typed, as the Markdown of an entry's text does."""

import re
from collections.abc import Mapping
from itertools import pairwise
from textwrap import dedent, indent
from typing import Any
from xml.etree.ElementTree import Element

from markdown import Markdown
from markdown.blockparser import BlockParser
from markdown.blockprocessors import BlockProcessor
from markdown.extensions import Extension
from markdown.inlinepatterns import SimpleTextInlineProcessor
from markdown.treeprocessors import Treeprocessor
from pymdownx.fancylists import FancyListExtension, FancyOListProcessor

from wainwright.book.text.callouts import classes_for
from wainwright.host.comparison import Comparisons
from wainwright.site.render.content import LOST_CELL

ITEM = re.compile(r"( *)(?:[*+-]|\d+[.)]) +\S")
TABLE_RULE = re.compile(r"(?=.*\|)(?=.*-)[|: -]+$")
UNDER_TABLE = re.compile(r"\n(?=(?:#{1,6}|>|[*+-]|1[.)]) [^|\n]*(?:\n|$))")
LOOSE_ROWS = re.compile(r"(?:\n*\|(?![|: -]*(?:\n|$)).*\| *(?=\n|$))+\n*")


class AsTyped(Extension):
    def __init__(self, list_options: Mapping[str, Any]) -> None:
        super().__init__()
        self.list_options = FancyListExtension(**list_options).getConfigs()

    def extendMarkdown(self, md: Markdown) -> None:
        blocks = md.parser.blockprocessors
        # Each number places a step among Python-Markdown's own: tables are 75, lists 40 and paragraphs 10.
        blocks.register(_WholeTable(md.parser), "whole_table", 76)
        blocks.register(_ShallowNesting(md.parser), "shallow_nesting", 45)
        blocks.register(_BlockUnderSentence(md.parser), "block_under_sentence", 11)
        blocks.register(_NumberedList(md.parser, self.list_options), "olist", 40)
        md.treeprocessors.register(_ListNumbers(md), "list_numbers", 30)
        md.treeprocessors.register(_CalloutTypes(md), "callout_types", 30)
        # After the inline markup (20), and before the table of contents (5).
        md.treeprocessors.register(Comparisons(md), "comparisons", 15)
        # The * of `2*level` starts no italics.
        md.inlinePatterns.register(SimpleTextInlineProcessor(r"(?<=\w)(\*)(?=\w)"), "times", 71)


class _WholeTable(BlockProcessor):
    """Keeps the rows that a Jinja loop parts with blank lines, and marks a table that has lost a cell."""

    def test(self, parent: Element, block: str) -> bool:
        return self.parser.blockprocessors["table"].test(parent, block)

    def run(self, parent: Element, blocks: list[str]) -> None:
        end = 1
        while end < len(blocks) and LOOSE_ROWS.fullmatch(blocks[end]):
            end += 1
        whole = "\n".join(block.strip("\n") for block in blocks[:end])
        blocks[:end] = UNDER_TABLE.split(whole, maxsplit=1)
        tables = self.parser.blockprocessors["table"]
        header, _, *rows = (tables._split_row(row.strip()) for row in blocks[0].split("\n"))  # type: ignore[attr-defined]
        tables.run(parent, blocks)
        if lost := [cell.strip() for row in rows for cell in row[len(header) :] if cell.strip()]:
            parent[-1].set(LOST_CELL, lost[0])


class _ShallowNesting(BlockProcessor):
    """What is indented by two or three spaces is inside the item above, where Python-Markdown wants four."""

    def __init__(self, parser: BlockParser) -> None:
        super().__init__(parser)
        self.indented: set[Element] = set()
        """Those in which a whole list is indented, so that an indent there says nothing."""

    def test(self, parent: Element, block: str) -> bool:
        return self._continues(parent, block) or (bool(ITEM.match(block)) and self._deepened(block) != block)

    def run(self, parent: Element, blocks: list[str]) -> None:
        if self._continues(parent, blocks[0]):
            inner, *rest = re.split(r"\n(?=(?:[*+-]|\d+[.)]) )", blocks[0], maxsplit=1)
            blocks[:1] = [indent(dedent(inner), "    "), *rest]
            return
        if blocks[0].startswith(" "):
            self.indented.add(parent)
        blocks[0] = self._deepened(blocks[0])

    def _continues(self, parent: Element, block: str) -> bool:
        follows_list = len(parent) > 0 and parent[-1].tag in ("ol", "ul") and parent not in self.indented
        return follows_list and bool(re.match(r" {2,3}\S", block))

    def _deepened(self, block: str) -> str:
        indents: list[int] = []
        lines = block.split("\n")
        for index, line in enumerate(lines):
            if item := ITEM.match(line):
                depth = len(item[1])
                indents = [*(outer for outer in indents if outer + 2 <= depth), depth]
                lines[index] = "    " * (len(indents) - 1) + line.lstrip()
        return "\n".join(lines)


class _BlockUnderSentence(BlockProcessor):
    """A list or a table needs no blank line above it. A lone `+ your level` stays part of its sentence."""

    def test(self, parent: Element, block: str) -> bool:
        return self._start(block.split("\n")) > 0

    def run(self, parent: Element, blocks: list[str]) -> None:
        lines = blocks.pop(0).split("\n")
        start = self._start(lines)
        blocks[:0] = ["\n".join(lines[:start]), "\n".join(lines[start:])]

    def _start(self, lines: list[str]) -> int:
        for index, (above, line) in enumerate(pairwise(lines), 1):
            rest = lines[index + 1 :]
            is_first_item = (
                re.match(r" {0,3}(?:[*+-]|1[.)]) ", line) and not above.rstrip("* ")[-1:].isalnum()
            )
            is_one_of_several = re.match(r" {0,3}(?:[*-]|\d+[.)]) ", line) and any(map(ITEM.match, rest))
            if is_first_item or is_one_of_several or (rest and "|" in line and TABLE_RULE.match(rest[0])):
                return index
        return 0


class _NumberedList(FancyOListProcessor):  # type: ignore[misc]
    """Notes the number that each item was typed with."""

    def parse_list(self, parent: Element, lines: list[str], index: int) -> int:
        end: int = super().parse_list(parent, lines, index)
        numbers = re.findall(r"(?m)^ {0,3}(\d+)[.)] ", "\n".join(lines[index:end]))
        items = parent if parent.tag in ("ol", "ul") else parent[-1]
        for item, number in zip(items[-len(numbers) :], numbers, strict=False):
            item.set("value", str(int(number)))
        return end


class _CalloutTypes(Treeprocessor):
    def run(self, root: Element) -> None:
        for quote in root.iterfind(".//blockquote[@data-alert]"):
            quote.set("data-alert", classes_for(quote.attrib["data-alert"].split()[0]))


class _ListNumbers(Treeprocessor):
    """A list numbered 1, 4, 6 may be die faces, so only one numbered 1, 1, 1 is counted afresh."""

    def run(self, root: Element) -> None:
        for items in root.iter("ol"):
            if items.get("type") == "1":
                del items.attrib["type"]
            numbers = [int(item.attrib.pop("value", 0)) for item in items]
            for item, (before, number) in zip(items[1:], pairwise(numbers), strict=True):
                if len(set(numbers)) > 1 and number and number != before + 1:
                    item.set("value", str(number))
