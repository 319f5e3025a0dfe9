"""The parts of a page that a link can name: a heading's section, or a block marked `^like-this`."""

import re
from collections.abc import Iterator
from itertools import takewhile
from typing import NamedTuple

from wainwright.book.text.names import heading_key
from wainwright.book.text.sections import SEPARATOR
from wainwright.errors import UserError
from wainwright.html.outline import words_of
from wainwright.html.tree import HEADINGS, Node, ancestors, attribute, classes, elements, texts_holding

# The ^2 of `level ^2` is a power. An editor's own ids have six characters, which may all be digits.
BLOCK_ID = re.compile(r"(^|(?<!\s)\s+)\^(?!\d{1,5}\s*$)([A-Za-z0-9-]+)\s*$")


class Part(NamedTuple):
    node: Node
    anchor: str
    trail: list[str]
    """Its words, after those of each heading that it is under."""


class Parts:
    """Those within one page or one entry."""

    def __init__(self, root: Node) -> None:
        self._by_id = {node.id or "": Part(node, node.id or "", []) for node in reversed(root.css("[id]"))}
        self._by_key: dict[str, list[Part]] = {}
        for part in headings_in(root):
            self._by_key.setdefault(heading_key(part.trail[-1]), []).append(part)
        for node in root.css("[data-block][id]"):
            key = f"^{attribute(node, 'data-block').lower()}"
            self._by_key.setdefault(key, []).append(Part(node, node.id or "", [key]))

    def find(self, typed: str) -> Part | None:
        """By its id, by `^block`, by its words, or by `Heading#Subheading`."""
        if typed in self._by_id:
            return self._by_id[typed]
        *above, last = map(heading_key, typed.split("#"))
        found = self._by_key.get(typed.lower() if typed.startswith("^") else last, [])
        found = [part for part in found if {*above} <= {*map(heading_key, part.trail[:-1])}]
        # A page's title needs no link of its own, so a section of the same name is meant.
        found = [part for part in found if part.node.tag != "h1"] or found
        if found[1:]:
            choices = " or ".join(f"#{part.anchor} ({' > '.join(part.trail[-2:])})" for part in found[:8])
            raise UserError(f"'#{typed}' could mean {len(found)} headings; write {choices}")
        same_id = (part for id, part in self._by_id.items() if last and heading_key(id) == last)
        return found[0] if found else next(same_id, None)

    @property
    def names(self) -> list[str]:
        return sorted({*self._by_id, *(part.trail[-1] for parts in self._by_key.values() for part in parts)})


def headings_in(root: Node) -> Iterator[Part]:
    trail: list[tuple[str, str]] = []
    for node in root.css(HEADINGS):
        if anchor := attribute(node, "data-anchor") or node.id:
            trail = [*(each for each in trail if each[0] < str(node.tag)), (str(node.tag), words_of(node))]
            yield Part(node, anchor, [words for _, words in trail])


def nodes_of(part: Part) -> list[Node]:
    """A heading comes with all that is under it."""
    node = part.node
    if "data-anchor" in node.attrs:
        return [next((each for each in ancestors(node) if each.id == part.anchor), node)]
    if not _is_heading(node):
        return [node]

    def is_under(other: Node) -> bool:
        if _is_heading(other):
            return str(other.tag) > str(node.tag)
        return not other.is_element_node or "footnote" not in classes(other)

    return [node, *takewhile(is_under, _following(node))]


def mark_blocks(root: Node) -> None:
    """Takes each `^id` out of the text, and gives its block an anchor."""
    taken: set[str] = set()
    for text in texts_holding(root, "^"):
        mark, holder = BLOCK_ID.search(text.text_content or ""), text.parent
        is_last = not text.next or text.next.tag in ("ul", "ol")
        if not (mark and holder and is_last and holder.tag in ("p", "li", "td")):
            continue
        rest = mark.string[: mark.start()]
        if not (block := _marked(holder, root, is_alone=not (rest or text.prev), is_below="\n" in mark[1])):
            continue
        text.replace_with(rest)
        if not holder.text().strip() and not elements(holder):
            ((holder.parent or holder) if holder.tag == "td" else holder).remove()
        entry = next((each for each in ancestors(block) if "entry" in classes(each)), None)
        anchor = f"{entry.id}{SEPARATOR}block-{mark[2]}" if entry else f"block-{mark[2]}"
        if anchor not in taken and (not entry or entry.id):
            taken.add(anchor)
            block.attrs["id"], block.attrs["data-block"] = block.id or anchor, mark[2]


def _marked(holder: Node, root: Node, is_alone: bool, is_below: bool) -> Node | None:
    """An id on a line of its own marks the whole table, list or quotation above it."""
    if holder.tag == "td":  # Markdown takes a line under a table for one more row.
        is_row = is_alone and holder.parent and holder.parent.text().strip() == holder.text().strip()
        return next((each for each in ancestors(holder) if each.tag == "table"), None) if is_row else None
    if is_alone and holder.tag == "p":
        before = holder.prev
        while before and not before.is_element_node:
            before = before.prev
        return before
    while is_below and (outer := holder.parent) and outer.mem_id != root.mem_id:
        if "entry" in classes(outer) or any(node.is_element_node for node in _following(holder)):
            break
        holder = outer
    return holder


def _is_heading(node: Node) -> bool:
    return node.tag in HEADINGS.split(", ")


def _following(node: Node) -> Iterator[Node]:
    while following := node.next:
        yield (node := following)
