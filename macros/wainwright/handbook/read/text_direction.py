"""Keeps text in order where it runs against the book's own direction, as Arabic does in an English book."""

import re

from wainwright.handbook.model import PrintNode

RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]")
PARAGRAPHS = {"paragraph", "lead", "term", "note", "caption", "heading"}
# Without a left-to-right mark before it, 8d6 would be read as a number and then a word, and print as d68.
DICE = re.compile(r"(?<![\w\u200e])(?=\d+[A-Za-z])")
ISOLATES = {"ltr": "\u2066", "rtl": "\u2067"}


def set_direction(node: PrintNode, around: str) -> None:
    """Gives a paragraph the `dir` of most of its letters, and isolates any other text that needs its own."""
    if node.kind in PARAGRAPHS and (own := _direction(node.text(), around)) != around:
        node.options["dir"] = around = own
    for parts in (node.head, node.children):
        for index, part in enumerate(parts):
            if isinstance(part, PrintNode):
                set_direction(part, around)
            elif node.kind != "long-word":
                own, text = _direction(part, around), DICE.sub("\u200e", part)
                parts[index] = text if own == around else _isolated(text, own)


def _isolated(text: str, direction: str) -> str:
    return re.sub(r"(?s)\w.*\w", lambda words: f"{ISOLATES[direction]}{words[0]}\u2069", text)


def _direction(text: str, around: str) -> str:
    letters = "".join(filter(str.isalpha, text))
    if not letters:
        return around
    return "rtl" if 2 * len(RIGHT_TO_LEFT.findall(letters)) > len(letters) else "ltr"
