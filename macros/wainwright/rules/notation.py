"""The one grammar of dice, for text, stats and tables.

    sum      product, then any number of (+ or -, product)
    product  part, then any number of (×, part)
    part     a number, dice, or a sum in brackets

What it reads is plain JSON, which is all that the browser is given to roll.
"""

import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple, TypeAlias

from wainwright.errors import UserError
from wainwright.rules.language import current_language

MAX_DICE = 100
MAX_LENGTH = 200
MAX_TOTAL = 10**15
MAX_EXPLOSIONS = 9
"""A die is rolled again at most this often, in its odds and in the browser alike."""


class Pool(NamedTuple):
    """Dice of one kind, such as `4d6kh3`."""

    kind: str
    """`plain`, `exploding`, `fate`, `digits` (d66), or `from-zero` (a d10 that is read from 0 to 9)."""
    size: int
    sides: int
    keep: int = 0
    """How many of the highest count or, if it is negative, of the lowest. With 0, all do."""


class Operation(NamedTuple):
    sign: str
    """`+`, `-` or `×`."""
    left: "Sum"
    right: "Sum"


Sum: TypeAlias = int | Pool | Operation

MINUS, TIMES = "-−–‐‑‒", "×x*✕⋅"
DICE = r"\d{0,6}d(?:\d{1,7}|%|f)"
# Letters of the scripts that put spaces between words. In the others, dice touch the words around them.
LETTER = r"[a-zà-öø-ԯ_]"
KEEP = r"(?:k[hl]?|d[hl])\d{0,3}"
NUMBER = r"[1-9]\d{0,2}(?:[,'’ \u00a0\u2009\u202f]\d{3}){1,3}(?!\d)|\d{1,9}"
TOKEN = re.compile(
    rf" ?(?:(?P<dice>(?P<size>\d{{0,6}}) ?d ?(?P<sides>\d{{1,7}}|%|f)(?P<early>!)?"
    rf"(?P<keep>{KEEP})?(?P<late>!)?)|(?P<number>{NUMBER})|(?P<sign>[-+×()]))"
)
DIGIT_DICE = re.compile(r"([468])\1{1,2}")
MODIFIER = re.compile(r"(?P<dice>.+?) ?(?P<sign>[-+]) ?(?P<name>[^\W\d_][^-+×*()]{0,39})")
_SIGNS = str.maketrans(dict.fromkeys(MINUS, "-") | dict.fromkeys(TIMES, "×"))
_DASHES = str.maketrans(dict.fromkeys(MINUS, "-"))


class _NotDiceError(Exception):
    pass


def neutral_dice(text: str, may_be_spaced: bool = False) -> str:
    """`2W6 × 1.000` as `2D6 × 1,000`, which the patterns read. Every character keeps its place."""
    if current_language().numbers.group == ".":
        text = re.sub(r"(?<=\d)\.(?=\d{3}(?!\d))", ",", text)
    return with_d(text, may_be_spaced)


def with_own_letter(notation: str) -> str:
    letter = current_language().die_letter
    return notation if letter == "d" else re.sub(rf"(?<!{LETTER})d(?=[\dF])", letter, notation)


def with_d(text: str, may_be_spaced: bool = False) -> str:
    letters = "".join(current_language().typed.die_letters)
    if letters in ("", "d"):
        return text
    # What is kept is passed over, as its k may also be a die's letter.
    sides = rf"{' ?' * may_be_spaced}(?:\d+|%|f(?!{LETTER})|f(?={KEEP}))!?(?:{KEEP})?"
    die = rf"(?i)(?:(?<!{LETTER})|(?<=[\d )]x))([d{letters}])({sides})"
    return re.sub(die, lambda found: ("D" if found[1].isupper() else "d") + found[2], text)


def read_sum(typed: str) -> Sum | None:
    """Read `d6`, `4d6kh3` or `(2d6 + 3) × 10`. What has no dice, or has anything else, is None."""
    text = " ".join(
        neutral_dice(unicodedata.normalize("NFKC", typed), may_be_spaced=True)
        .lower()
        .translate(_SIGNS)
        .split()
    )
    tokens, at = [], 0
    while at < min(len(text), MAX_LENGTH) and (token := TOKEN.match(text, at)):
        tokens.append(token)
        at = token.end()
    if at < len(text) or not any(token["dice"] for token in tokens):
        return None
    tokens.reverse()
    try:
        found = _sum(tokens)
    except _NotDiceError:
        return None
    if tokens:
        return None
    check_count(sum(pool.size for pool in pools(found)))
    if reach(found) > MAX_TOTAL:
        raise UserError("a number grew too large")
    return found


def read_modified(typed: str) -> tuple[Sum, str] | None:
    """Read dice that may end in a name, as `2d6 + Charisma` does. Gives them and `+ Charisma`, or nothing."""
    if (whole := read_sum(typed)) is not None:
        return whole, ""
    match = MODIFIER.fullmatch(" ".join(typed.translate(_DASHES).split()))
    if (
        match
        and not re.match(DICE, neutral_dice(match["name"]), re.IGNORECASE)
        and (dice := read_sum(match["dice"]))
    ):
        return dice, f"{match['sign']} {match['name']}"
    return None


def tidy_notation(typed: str, modifier: str = "") -> str:
    """What `read_modified` read, with even spaces and letter case, and with a d."""
    dice = typed.translate(_DASHES).rpartition(modifier[0])[0] if modifier else typed
    dice = "".join(with_d(dice, may_be_spaced=True).lower().translate(_SIGNS).split())
    dice = dice.replace("%", "100").replace("f", "F")
    return f"{re.sub(r'(?<=.)[-+×]', lambda sign: f' {sign[0]} ', dice)} {modifier}".strip()


def check_count(count: int) -> None:
    if count > MAX_DICE:
        raise UserError(f"{count} dice is past the limit of {MAX_DICE} in one roll")


def pools(roll: Sum) -> Iterator[Pool]:
    if isinstance(roll, Pool):
        yield roll
    elif isinstance(roll, Operation):
        yield from pools(roll.left)
        yield from pools(roll.right)


def reach(roll: Sum) -> int:
    """No total is further from 0 than this."""
    if isinstance(roll, Operation):
        left, right = reach(roll.left), reach(roll.right)
        return left * right if roll.sign == "×" else left + right
    if isinstance(roll, Pool):
        return roll.size * roll.sides * (MAX_EXPLOSIONS + 1 if roll.kind == "exploding" else 1)
    return roll


def _sum(tokens: list[re.Match[str]]) -> Sum:
    """Takes what it reads off the end of `tokens`, as the next two do."""
    found: Sum = 0 if tokens and tokens[-1]["sign"] == "-" else _product(tokens)
    while tokens and tokens[-1]["sign"] in ("+", "-"):
        found = Operation(tokens.pop()["sign"], found, _product(tokens))
    return found


def _product(tokens: list[re.Match[str]]) -> Sum:
    found = _part(tokens)
    while tokens and tokens[-1]["sign"] == "×":
        found = Operation(tokens.pop()["sign"], found, _part(tokens))
    return found


def _part(tokens: list[re.Match[str]]) -> Sum:
    if not tokens:
        raise _NotDiceError
    token = tokens.pop()
    if token["dice"]:
        return _pool(token)
    if token["number"]:
        return int("".join(filter(str.isdigit, token["number"])))
    if token["sign"] == "(":
        inside = _sum(tokens)
        if tokens and tokens.pop()["sign"] == ")":
            return inside
    raise _NotDiceError


def _pool(token: re.Match[str]) -> Pool:
    size, face = int(token["size"] or 1), token["sides"]
    sides = 100 if face == "%" else 3 if face == "f" else int(face)
    kind = "fate" if face == "f" else "digits" if DIGIT_DICE.fullmatch(face) else "plain"
    if not sides:
        raise UserError(f"{token['dice']} cannot be rolled")
    if token["early"] or token["late"]:
        if kind != "plain" or sides == 1:
            raise UserError(f"{token['dice']} cannot explode; only a numbered die of two or more sides can")
        kind = "exploding"
    if not token["keep"]:
        return Pool(kind, size, sides)
    letters = token["keep"].rstrip("0123456789")
    named = int(token["keep"].removeprefix(letters) or 1)
    kept = size - named if letters in ("dh", "dl") else named
    if not 1 <= kept <= size:
        raise UserError(f"{token['dice'].strip()} must keep from 1 to {size} of its dice")
    return Pool(kind, size, sides, -kept if letters in ("kl", "dh") else kept)
