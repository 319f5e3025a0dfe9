"""Reads part of a page's tree as plain paragraphs, headings and tables."""

import re
from collections.abc import Iterator, Set
from dataclasses import dataclass, field

from wainwright.html.tree import Node, attribute, children, classes

# Each is a tag, a `.class` or an `[attribute]`.
NEVER_READ = frozenset(
    {
        *("script", "style", "template", "noscript", "nav", "form", "button", "select", "textarea"),
        *("title", "desc"),  # A drawing's, which only a screen reader has.
        *("[hidden]", "[data-search-exclude]", ".visually-hidden", ".paper-only"),
        *(".headerlink", ".toc", ".linenos", ".footnote-ref", ".footnote-backref"),
        *(".system-tag", ".draft-tag", ".house-note", ".entry-source", ".roll-bar"),
    }
)
HIDING_STYLE = re.compile(r"(?i)display: *none|visibility: *hidden")
INLINE = {
    *("a", "abbr", "b", "cite", "code", "del", "dd", "dt", "em", "i", "img", "ins", "kbd", "mark", "q", "s"),
    *("small", "span", "strong", "sub", "sup", "tspan", "u", "var", "wbr"),
}
HEADING_TAGS = {"h1", "h2", "h3", "h4", "h5", "h6"}


@dataclass
class ParagraphBlock:
    text: str = ""
    marker: str = ""
    """In a list, its bullet or number, or the indent that continues an item."""
    links: list[Node] = field(default_factory=list)


@dataclass
class HeadingBlock:
    text: str
    node: Node


@dataclass
class TableBlock:
    node: Node
    caption: str = ""
    heads: list[str] = field(default_factory=list)
    rows: list[list[str]] = field(default_factory=list)
    row_nodes: list[Node] = field(default_factory=list)


Block = ParagraphBlock | HeadingBlock | TableBlock


@dataclass
class BlockReader:
    """It keeps stacks of its own, since tags that a page leaves open may nest too deep for recursion."""

    skipped: Set[str] = NEVER_READ

    def blocks(self, root: Node) -> list[Block]:
        blocks: list[Block] = []
        paragraph = ParagraphBlock()
        # Each item has the indent of the list that it is in. None stands for the end of a paragraph.
        stack: list[tuple[Node | str | None, str]] = [(None, ""), (root, "")]
        markers: dict[int, str] = {}
        while stack:
            node, indent = stack.pop()
            if isinstance(node, str):
                paragraph.text += node
                paragraph.marker = paragraph.marker or indent
                continue
            if node is None or node.tag not in INLINE:
                if text := " ".join(paragraph.text.split()):
                    blocks.append(ParagraphBlock(text, paragraph.marker, paragraph.links))
                # An item's bullet waits for the item's first words.
                paragraph = ParagraphBlock(marker="" if text or node is None else paragraph.marker)
            if node is None:
                continue
            if node.tag in HEADING_TAGS:
                blocks.append(HeadingBlock(self.text(node), node))
            elif node.tag == "table":
                blocks.append(self._table(node))
            elif node.tag == "pre":
                blocks.append(ParagraphBlock("".join(self._strings(node)).strip("\n"), indent))
            else:
                if node.tag == "a":
                    paragraph.links.append(node)
                elif node.tag == "ol":
                    markers.update(_numbers(node))
                elif node.tag == "li":
                    paragraph.marker, indent = indent + markers.get(node.mem_id, "- "), f"{indent}  "
                end = " " if node.tag in ("dt", "dd") else "" if node.tag in INLINE else None
                stack += [(each, indent) for each in (end, *reversed(self._shown(node)))]
        return blocks

    def text(self, node: Node) -> str:
        """All that it shows, on one line."""
        return " ".join("".join(self._strings(node)).split())

    def _strings(self, root: Node) -> Iterator[str]:
        stack = self._shown(root)[::-1]
        while stack:
            if isinstance(node := stack.pop(), str):
                yield node
            else:
                gap = "" if node.tag in INLINE else " "
                stack += [gap, *reversed(self._shown(node)), gap]

    def _table(self, node: Node) -> TableBlock:
        table = TableBlock(node)
        for part in self._elements(node):
            if part.tag == "caption":
                table.caption = self.text(part)
            # The rows of a list of entries only repeat what the entries' own records hold.
            elif part.tag != "tbody" or "entry-table" not in classes(node):
                for row in self._elements(part):
                    cells = [cell for cell in self._elements(row) if "screen-only" not in classes(cell)]
                    texts = [*map(self.text, cells)]
                    if not (table.heads or table.rows) and all(cell.tag == "th" for cell in cells):
                        table.heads = texts
                    elif cells:
                        table.rows.append(texts)
                        table.row_nodes.append(row)
        return table

    def _elements(self, node: Node) -> list[Node]:
        return [child for child in self._shown(node) if not isinstance(child, str)]

    def _shown(self, node: Node) -> list[Node | str]:
        """Its children that are for reading. As in Material, to exclude a heading excludes its section."""
        shown: list[Node | str] = []
        excluded_heading = ""
        for child in children(node):
            tag = child.tag or ""
            if tag in HEADING_TAGS and not (excluded_heading and tag > excluded_heading):
                excluded_heading = tag if "data-search-exclude" in child.attributes else ""
            if excluded_heading:
                continue
            if child.is_text_node:
                shown.append(child.text_content or "")
            elif child.is_element_node and not self._is_skipped(child):
                shown.append(attribute(child, "alt") if tag == "img" else child)
            elif tag == "span" and "system-tag" in classes(child) and shown and isinstance(shown[-1], str):
                shown[-1] = shown[-1].rstrip()  # The space before it goes too.
        return shown

    def _is_skipped(self, element: Node) -> bool:
        if element.tag in self.skipped:
            return True
        return bool(attributes := element.attributes) and (
            any(f".{name}" in self.skipped for name in (attributes.get("class") or "").split())
            or any(f"[{name}]" in self.skipped for name in attributes)
            or bool(HIDING_STYLE.search(attributes.get("style") or ""))
        )


def _numbers(ordered_list: Node) -> Iterator[tuple[int, str]]:
    """Each item's `mem_id`, with the number that a browser gives it."""
    number = _integer(attribute(ordered_list, "start"), 1)
    for item in ordered_list.iter():
        number = _integer(attribute(item, "value"), number)
        yield item.mem_id, f"{number}. "
        number += 1


def _integer(text: str, default: int) -> int:
    return int(text[:9]) if text.isdecimal() else default
