"""Cuts a minified stylesheet down to the rules that a site's pages can match."""

import re
from collections.abc import Iterator, Set
from dataclasses import dataclass
from functools import cache

STRING = r""""[^"]*"|'[^']*'"""
PIECE = re.compile(rf"""((?:[^{{}};"']+|{STRING})*)([{{}};])""")
SELECTOR = re.compile(r"(?:[^,(\[]+|\([^)]*\)|\[[^\]]*\])+")
# A class in brackets, as in `:not(.open)`, is not one that the page must have.
BRACKETS = re.compile(r"\([^)]*\)|\[[^\]]*\]")
CLASS = re.compile(r"\.([\w-]+)")
VARIABLE = re.compile(r"var\(\s*(--[\w-]+)")


@dataclass(frozen=True)
class Block:
    """A rule, such as `a,b{color:red}`, or an at-rule around others."""

    heads: list[tuple[str, set[str]]]
    """Each selector, with the classes that it needs."""
    declarations: list[str]
    blocks: list["Block"]


def pruned(css: str, classes: Set[str], other_styles: str) -> str:
    """Without the rules for other classes, or the variables that neither it nor `other_styles` reads."""
    blocks = _parsed(css)
    kept, fewer = css, _written(blocks, classes, {*VARIABLE.findall(css + other_styles)})
    while fewer != kept:  # A variable may have been read only by another that has now gone.
        kept, fewer = fewer, _written(blocks, classes, {*VARIABLE.findall(fewer + other_styles)})
    return kept


@cache
def _parsed(css: str) -> list[Block]:
    return _block("", iter(PIECE.findall(css))).blocks


def _block(head: str, pieces: Iterator[tuple[str, str]]) -> Block:
    if head.startswith("@") or head.endswith("%"):
        block = Block([(head, set())], [], [])
    else:
        selectors = SELECTOR.findall(head)
        block = Block([(each, {*CLASS.findall(BRACKETS.sub("", each))}) for each in selectors], [], [])
    for text, mark in pieces:
        if mark == "{":
            block.blocks.append(_block(text, pieces))
        elif text:
            block.declarations.append(text)
        if mark == "}":
            break
    return block


def _written(blocks: list[Block], classes: Set[str], variables: Set[str]) -> str:
    rules = []
    for block in blocks:
        if heads := [head for head, needed in block.heads if needed <= classes]:
            read = (
                each for each in block.declarations if each[:2] != "--" or each.split(":")[0] in variables
            )
            if body := ";".join(read) + _written(block.blocks, classes, variables):
                rules.append(f"{','.join(heads)}{{{body}}}")
    return "".join(rules)
