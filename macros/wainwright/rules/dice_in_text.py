"""Finds the dice in running text.

A run of dice, numbers and signs is one roll if it is plainly a whole sum. If it is only part of one, or may
be no sum at all, each of its dice is found alone and says so.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from wainwright.errors import UserError
from wainwright.rules import dice_words as words
from wainwright.rules.language import current_language
from wainwright.rules.notation import (
    DICE,
    KEEP,
    LETTER,
    MINUS,
    NUMBER,
    TIMES,
    Sum,
    neutral_dice,
    pools,
    reach,
    read_sum,
)

MOST_SIDES = 1000
CONTEXT = 60


class Found(NamedTuple):
    start: int
    end: int
    roll: Sum
    is_alone: bool = False
    """The text may do more with these dice than was read."""


def _pattern(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern, re.IGNORECASE)


DASH, SIGN = f"[{MINUS}]", f"[{MINUS}+＋{TIMES}]"
DIE = rf"{DICE}(?:{KEEP})?(?!\d)(?=(?:{words.UNITS})?(?!{LETTER}|\d)|x\s?[\d(]|x{DICE})"
OPERAND = rf"(?:\(\s?){{0,4}}(?:{DIE}|(?:{NUMBER})(?!\d|{DICE}))(?:\s?\)){{0,4}}"
ANY_DICE, ONE_DIE = _pattern(r"d[\d%f]"), _pattern(DIE)
RUN = _pattern(rf"(?:(?<!{LETTER})(?<!\d)|(?=\()){OPERAND}(?:\s*{SIGN}\s*{OPERAND})*")
RANGE = _pattern(rf"({DIE}){DASH}({DIE})")
SUBTRACTION = _pattern(rf"(?<!\d)(?=({DIE}|{NUMBER})(\s*)(?!−){DASH}\s*({DIE}|{NUMBER}))")
# Nobody means 1d4 + 10 by `1d4+1 × 10`, so its brackets were left out.
LOST_BRACKETS = _pattern(rf"[{MINUS}+]\s*\d+\s*[{TIMES}]\s*(?:{NUMBER})(?!\d|{DICE})")
BONUS_OF_THINGS = _pattern(rf"\d \+\d (?!points|{words.MEASURES})[a-z]+s\b")
"""As in `2d4 +1 arrows`."""
SPACED_NUMBER = _pattern(rf"(?:^|[{MINUS}+(]\s*)\d+ \d{{3}}(?!\s*[{TIMES}])")

SUM_BEFORE = _pattern(rf"(?:[{MINUS}+×*✕⋅÷]|(?<!\w)x|\b(?:{words.SUM_BEFORE}))[ (\[]*$")
SUM_AFTER = _pattern(
    rf"[ )\]]*(?:[+±×*∗✕⋅÷−^]|x(?![a-z])|/ ?(?!{DICE})(?:\d|(?:{words.DIVISORS})\b))"
    r"| ?· ?\d{1,4}(?! ?[^\W\d]|\d)|(?:[<>]=?|[≤≥])\d"
    rf"|\)* {DASH} |\)*{DASH}(?-i:[A-Z½])"
    rf"|[ ,()]*(?:{words.SUM_AFTER})\b| (?:{words.MEASURES})(?: \+ (?!{DICE})|,? \(?min(?:imum)?\b)"
)
NUMBER_BEFORE = _pattern(r"\d[.,/:]$")
NUMBER_AFTER = _pattern(rf"[.,/](?!{DICE})\d| ?[%½¼¾]|(?:{words.ORDINALS}|k)\b")
RATE_AFTER = _pattern(rf" (?:{words.RATES})\b")
LABEL_BEFORE, NUMBER_AND_DASH = _pattern(rf"(?:\b(?:{words.LABELS}) |#)$"), _pattern(rf"\d+\s*{DASH}")
COUNT_BEFORE = _pattern(r"(?:(?<![\w+-])\d+ |\d-\d+ |[)½])$")


def may_have_dice(text: str) -> bool:
    return bool(ANY_DICE.search(neutral_dice(text)))


def find_dice(text: str) -> list[Found]:
    text = neutral_dice(text)
    if not ANY_DICE.search(text):
        return []
    found: list[Found] = []
    for run in RUN.finditer(text):
        follows_roll = bool(found) and found[-1].end == run.start() - 1
        found += _in_run(text, *_without_brackets(text, *run.span()), follows_roll)
    return found


def _in_run(text: str, start: int, end: int, follows_roll: bool) -> Iterator[Found]:
    dice = [die for die in ONE_DIE.finditer(text, start, end + CONTEXT) if die.start() < end]
    if not dice:
        return
    run = text[start:end]
    # A comma or a slash after another roll only parts the two.
    before = "" if follows_roll and text[start - 1] in ",/" else text[max(0, start - CONTEXT) : start]
    before, after = re.sub(r"\s+", " ", before), re.sub(r"\s+", " ", text[end : end + CONTEXT])
    if dice[0].start() == start and run[0].isdigit() and re.search(r"\d[.,]$", before):
        return  # Such as 1.5d6.
    is_part = bool(
        SUM_BEFORE.search(before)
        or SUM_AFTER.match(after)
        or _own_words_go_on(before, after, ends_in_number=dice[0].end() < end)
        or (dice[0].start() > start and NUMBER_BEFORE.search(before))
        or (dice[-1].end() < end and NUMBER_AFTER.match(after))
        or (dice[0].end() < end and RATE_AFTER.match(after))
        or LOST_BRACKETS.search(run)
        or BONUS_OF_THINGS.match(run[-4:] + after)
        or (NUMBER_AND_DASH.match(run) and LABEL_BEFORE.search(before))
        or (run[0].isalpha() and COUNT_BEFORE.search(before))
        or (before.endswith("1/") and run[0] in "234")
        or (dice[0][0] == run and re.search(r"\d\($", before))  # The 2 of 2(1d6) may be a factor.
    )
    if not is_part and not _may_be_no_sum(run) and (whole := _read(run)):
        yield Found(start, end, whole)
        return
    is_range = (ends := RANGE.fullmatch(run)) and _reach(ends[1]) < _reach(ends[2])
    for die in dice:
        if roll := _read(die[0]):
            yield Found(*die.span(), roll, is_part or not is_range)


def _own_words_go_on(before: str, after: str, ends_in_number: bool) -> bool:
    """As `SUM_BEFORE`, `SUM_AFTER` and `RATE_AFTER` do for English."""
    own = current_language().typed
    following = own.after_sum + own.per * ends_in_number
    return bool(
        (own.before_sum and _pattern(rf"\b(?:{words.any_of('(?!)', own.before_sum)})[ (]*$").search(before))
        or (following and _pattern(rf"[ ,()]*(?:{words.any_of('(?!)', following)})\b").match(after))
    )


def _without_brackets(text: str, start: int, end: int) -> tuple[int, int]:
    """The run without the brackets that belong to its sentence."""
    while True:
        run = text[start:end]
        unclosed = run.count("(") - run.count(")")
        if run[0].isspace() or (run[0] == "(" and (unclosed > 0 or _closes_last(run))):
            start += 1
        elif run[-1].isspace() or (run[-1] == ")" and unclosed < 0):
            end -= 1
        else:
            return start, end


def _closes_last(run: str) -> bool:
    depth = 0
    for at, character in enumerate(run, 1):
        depth += (character == "(") - (character == ")")
        if not depth:
            return at == len(run)
    return False


def _may_be_no_sum(run: str) -> bool:
    """A dash also makes a range or a pause, and a space also parts two numbers."""
    for left, space, right in (match.groups() for match in SUBTRACTION.finditer(run)):
        is_left_dice, is_right_dice = ONE_DIE.fullmatch(left), ONE_DIE.fullmatch(right)
        if is_right_dice and (_reach(left) < _reach(right) or (is_left_dice and not space)):
            return True
        if not is_left_dice and not is_right_dice and not space and _reach(left) < _reach(right):
            return True
    return bool(SPACED_NUMBER.search(run))


def _reach(operand: str) -> int:
    if ONE_DIE.fullmatch(operand):
        return reach(_read(operand) or 0)
    return int("".join(filter(str.isdigit, operand)))


def _read(text: str) -> Sum | None:
    """None too for what nobody rolls, which is more likely a name or a code."""
    try:
        roll = read_sum(text)
    except UserError:
        return None
    is_real = roll and all(pool.size and 1 < pool.sides <= MOST_SIDES for pool in pools(roll))
    return roll if is_real and text not in ("df", "DF", "Df") else None
