"""Prepares running text: what belongs in a line, and where a line may break."""

import re

from wainwright.handbook.model import PrintContent, PrintNode
from wainwright.handbook.read.tags import INLINE_KINDS
from wainwright.rules.values import HOUSE_MARK

IN_A_LINE = {*INLINE_KINDS.values(), "link", "web-link", "anchor", "long-word", "icon", "checkbox", "math"}
LONG_WORD = re.compile(r"([^\s/-]{24,})")
BEFORE_UNIT = re.compile(r"(?<=\d) (?=[^\W\d]{1,3}\.)")
WORD_ENDING = re.compile(r"['’]?\w+")


def words(text: str) -> PrintContent:
    """Text in which a word too long for a column can still break, and "30 ft." cannot."""
    parts = enumerate(LONG_WORD.split(BEFORE_UNIT.sub("\u00a0", text)))
    return [PrintNode("long-word", part) if index % 2 else part for index, part in parts if part]


def trimmed(paragraph: PrintNode) -> PrintNode:
    """Drops the spaces that a browser would not show: at the start of a line, and after another space."""
    after_space = True

    def trim(node: PrintNode) -> None:
        nonlocal after_space
        for index, part in enumerate(node.children):
            if isinstance(part, str):
                node.children[index] = text = part.lstrip(" ") if after_space else part
                after_space = text.endswith(" ") if text else after_space
            elif part.kind in ("line-break", "icon", "checkbox"):
                after_space = part.kind == "line-break"
            else:
                trim(part)
        node.children = [part for part in node.children if part]

    trim(paragraph)
    return paragraph


def is_in_a_line(part: PrintNode | str) -> bool:
    """Whether it can stand among words. A link can, unless it holds a block such as a picture."""
    return isinstance(part, str) or all(node.kind in IN_A_LINE for node in part.walk())


def is_bold(node: PrintNode) -> bool:
    """Whether it has words, and all of them are bold."""
    bold = "".join(part.text() for part in node.walk() if part.kind == "strong")
    return bool(bold) and "".join(bold.split()) == "".join(node.text().split())


def is_legend(node: PrintNode) -> bool:
    """Whether it is the note that explains the mark on a house figure."""
    return node.kind == "note" and node.text().startswith(HOUSE_MARK)


def run_together(node: PrintNode | str) -> PrintContent:
    """The words of a block and of the blocks in it, as one line."""
    if isinstance(node, str) or is_in_a_line(node):
        return [node]
    if node.kind == "picture":
        return [PrintNode("icon", *node.children, **node.options)]
    return [*(part for child in node.head + node.children for part in run_together(child)), " "]


def with_link_endings(content: PrintContent) -> PrintContent:
    """A link takes in the "s" of "[[link]]s" and its system's tag, so that its page number follows both."""
    merged: PrintContent = []
    for part in content:
        match [*merged[-2:], part]:
            case [*_, PrintNode(kind="link") as link, str(text)] if ending := WORD_ENDING.match(text):
                link.children.append(ending[0])
                merged.append(text[ending.end() :])
            case [PrintNode(kind="link") as link, " ", PrintNode(kind="tag") as tag]:
                link.head = tag.children
                merged.pop()
            case _:
                merged.append(part)
    return merged
