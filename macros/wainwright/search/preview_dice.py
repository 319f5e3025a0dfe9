"""Finds the dice in the plain texts that a preview shows, since the browser reads no dice itself."""

from collections.abc import Iterable

from wainwright.rules.dice_in_text import find_dice
from wainwright.rules.notation import Sum

MarkedText = list[str | tuple[str, Sum, bool]]
"""A text cut around its dice. Those are their words, what was read, and whether they are rolled alone."""


def marked_texts(texts: Iterable[str]) -> list[MarkedText]:
    marked = []
    for text in dict.fromkeys(texts):
        parts: MarkedText = []
        done = 0
        for start, end, roll, is_alone in find_dice(text):
            if text.startswith("!", end):
                continue  # Plain text no longer shows whether it explodes.
            parts += [text[done:start], (text[start:end], roll, is_alone)]
            done = end
        if parts:
            marked.append([*parts, text[done:]])
    return marked
