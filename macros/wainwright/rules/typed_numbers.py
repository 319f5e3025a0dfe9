"""Turns what a reader types, in the book's language, into the neutral form that a link or a saved game holds.

`browser/scripts/tools/engine/typed-numbers.js` is its twin. What cannot be read in just one way is kept as it
was typed, with a ? after it, so that it is refused wherever it is opened.
"""

import re

from wainwright.errors import UserError
from wainwright.rules.language import current_language
from wainwright.rules.numbers import read_number

LOOKS_GROUPED = re.compile(r"[+−-]?[1-9]\d{0,2}[.,]\d{3}")
UNCLEAR = re.compile(r".*\d[., ]\d.*\?")
SPACED_GROUP = re.compile(r"(?<![\d.,])[1-9]\d{0,2} \d{3}(?!\d)")
BETWEEN_ITEMS = re.compile(r";|,(?: |$)")


def neutral_number(typed: str, has_decimals: bool = True) -> str:
    """A decimal point is read in any language, so `1.500` is unclear where it is not a whole number's."""
    numbers, text = current_language().numbers, _plain(typed)
    if numbers.group != "," and numbers.decimal not in text and LOOKS_GROUPED.fullmatch(text):
        return f"{typed}?" if has_decimals else re.sub("[.,]", "", text)
    marks = {",": ",", ".": r". \xa0\u202f"}.get(numbers.group, r"'’ \xa0\u202f")
    grouped = rf"[1-9]\d{{0,2}}(?:[{marks}]\d{{{numbers.group_size}}})*[{marks}]\d{{3}}"
    if own := re.fullmatch(rf"([+−-]?)({grouped}|\d*)(?:[{numbers.decimal}](\d+))?", text):
        text = own[1] + re.sub(r"\D", "", own[2]) + (f".{own[3]}" if own[3] else "")
    number = read_number(text)
    return typed if number is None or number == read_number(typed) else text


def check_clear(typed: str, is_list: bool = False) -> None:
    if not UNCLEAR.fullmatch(typed):
        return
    text, decimal = typed[:-1], current_language().numbers.decimal
    if is_list:
        raise UserError(
            f"“{text}” can be read in two ways. "
            "Put a semicolon between numbers, and no mark for thousands inside one."
        )
    raise UserError(
        f"“{text}” can be read in two ways. Use “{decimal}” for decimals, and no mark for thousands."
    )


def neutral_list(typed: str, has_decimals: bool) -> str:
    numbers = current_language().numbers
    if not numbers.has_decimal_comma:
        return re.sub(r"[^\s,]+", lambda word: neutral_number(word[0]), typed)
    text = _plain(typed)
    if numbers.group.isspace() and SPACED_GROUP.search(text) and not BETWEEN_ITEMS.search(text):
        return f"{typed}?"
    items: list[str] = []
    for part in BETWEEN_ITEMS.split(text):
        is_one = part != text and read_number(neutral_number(part)) is not None
        for word in filter(None, [part.strip()] if is_one else part.split(" ")):
            is_run = not has_decimals and re.fullmatch(r"[+−-]?\d+(?:,[+−-]?\d\d?){2,}", word)
            items += word.split(",") if is_run else [neutral_number(word, has_decimals)]
    if any(UNCLEAR.fullmatch(item) or re.search(r"\d,\d", item) for item in items):
        return f"{typed}?"
    return ", ".join(items)


def _plain(typed: str) -> str:
    """With Latin digits and their marks, and nothing invisible."""
    text = re.sub(r"\d", lambda digit: str(int(digit[0])), re.sub("[\u061c\u200e\u200f]", "", typed))
    return text.replace("٫", ".").replace("٬", ",").strip()
