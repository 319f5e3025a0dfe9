"""Marks the dice in a page's text. A mark holds what was read, and the browser only rolls that."""

import json
import re
from collections.abc import Iterator
from html import escape

from wainwright.errors import UserError
from wainwright.html.tree import Node, ancestors, children, classes, parse, replace
from wainwright.rules.dice_in_text import Found, find_dice, may_have_dice
from wainwright.rules.notation import Sum, read_sum

OPT_OUT = "no-roll"
INLINE = {"span", "strong", "em", "b", "i", "u", "ins", "mark", "small", "abbr"}
LEFT_ALONE = {
    *("a", "button", "code", "pre", "kbd", "h1", "h2", "h3", "h4", "h5", "h6", "input", "label", "select"),
    *("textarea", "summary", "svg", "math", "script", "style", "form", "template", "noscript"),
    *("data-tool", "data-dice", "data-roll-on", f".{OPT_OUT}", ".roll-dice", ".roll-bar", ".arithmatex"),
}
"""Tags, attributes and classes."""
BEFORE_UNIT = re.compile(r".*[\d!)]")

Line = list[tuple[Node | None, str]]
"""The text nodes of a block. None stands for anything that no sum runs through."""


def mark_dice(root: Node) -> None:
    for figure in root.css('.figure:lexbor-contains("!")'):
        _mark_exploding(figure)
    blocks = [root]
    while blocks:
        if may_have_dice((block := blocks.pop()).text()):
            _mark_line(line := [*_line_of(block, blocks)], find_dice("".join(text for _, text in line)))


def as_json(value: object) -> str:
    return json.dumps(value, separators=(",", ":"), ensure_ascii=False)


def opening_tag(roll: Sum, notation: str, flags: str = "") -> str:
    return f'<span class="roll-sum" data-dice="{escape(notation)}" data-sum="{escape(as_json(roll))}"{flags}>'


def _is_left_alone(element: Node) -> bool:
    names = (element.tag, *element.attributes, *(f".{name}" for name in classes(element)))
    return not LEFT_ALONE.isdisjoint(names)


def _line_of(block: Node, inner_blocks: list[Node]) -> Iterator[tuple[Node | None, str]]:
    """A figure has an element of its own, so one roll may lie in several nodes."""
    waiting = children(block)[::-1]
    while waiting:
        node = waiting.pop()
        if node.is_text_node:
            yield node, node.text_content or ""
        elif not node.is_element_node or node.tag == "sup" or "house-mark" in classes(node):
            continue
        elif _is_left_alone(node):
            yield None, "\0"
        elif node.tag in INLINE:
            waiting += children(node)[::-1]
        else:
            inner_blocks.append(node)
            yield None, "\0"


def _mark_line(line: Line, rolls: list[Found]) -> None:
    whole, at = "".join(text for _, text in line), 0
    waiting = rolls[::-1]
    for node, text in line:
        done, at, markup = at, at + len(text), ""
        while waiting and waiting[-1].start < at:
            start, end, roll, is_alone = waiting[-1]
            flags = " data-alone" * is_alone + " data-rest" * (start < done)
            markup += escape(whole[done:start]) + opening_tag(roll, " ".join(whole[start:end].split()), flags)
            markup += escape(whole[max(start, done) : (done := min(end, at))]) + "</span>"
            if end > at:
                break
            waiting.pop()
        if node and markup:
            replace(node, parse(markup + escape(whole[done:at]), node))


def _mark_exploding(figure: Node) -> None:
    """In a sentence a ! ends the sentence, but in a figure it belongs to the dice."""
    text = figure.first_child
    words = (text and text.text_content) or ""
    if not (text and (dice := BEFORE_UNIT.match(words))) or any(map(_is_left_alone, ancestors(figure))):
        return
    try:
        roll = read_sum(dice[0])
    except UserError:
        roll = None
    if roll:
        markup = f"{opening_tag(roll, dice[0])}{escape(dice[0])}</span>{escape(words[dice.end() :])}"
        replace(text, parse(markup, figure))
    elif may_have_dice(words):
        figure.attrs["class"] = " ".join([*classes(figure), OPT_OUT])
