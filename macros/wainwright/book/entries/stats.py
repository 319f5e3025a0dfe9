"""Reads a stat as its field's type, and writes it with its unit."""

import re
from fractions import Fraction

from wainwright.book.entries.figures import TypedNumber, bare, ordinary, read_figure, spellings_of
from wainwright.book.model import Book, Stat
from wainwright.book.schema import FieldSpec, to_toggle
from wainwright.errors import UserError, suggest
from wainwright.rules.dice import Dice, read_dice
from wainwright.rules.dice_words import TO, any_of
from wainwright.rules.language import current_language
from wainwright.rules.numbers import json_number, read_number
from wainwright.rules.units import unit_after
from wainwright.rules.values import PLAIN, Pick, Style, Value, write
from wainwright.rules.work import work_limit

# The dash of a range follows a figure or its unit, which tells it from a minus sign.
RANGE_DASH = r"(?<=[^\s+-])\s?(?:--(?=\s)|-|\s(?:{to})\s|\.\.+|…)"
NOTED = re.compile(r"(?P<figure>[^(]+?) ?\((?P<note>.+)\)")


def read_stat(
    name: str, typed: str | list[str], field: FieldSpec, book: Book, system_id: str, language: str
) -> Stat:
    wants_list = field.type in ("list", "links")
    if wants_list != isinstance(typed, list):
        raise UserError(f"'{name}' must be {'a list, such as [one, two]' if wants_list else 'one value'}")
    if isinstance(typed, list) and field.type == "links":
        entries = [book.find(book.entries, "entry", slug, system_id) for slug in typed]
        return Stat(field, [Pick(entry.id, entry.name) for entry in entries], house=False)
    try:
        if isinstance(typed, list):
            return Stat(field, [chosen(" ".join(item.split()), field) for item in typed], house=False)
        noted = field.type in ("number", "range", "dice") and NOTED.fullmatch(" ".join(typed.split()))
        if not noted or noted[0].endswith(field.unit or "\n"):
            value, shown = _read_one(typed, field, language)
            return Stat(field, value, False, shown)
        value, shown = _read_one(noted["figure"], field, language)
        shown = shown or write(value, style_of(field))
        return Stat(field, value, False, f"{shown} ({noted['note']})", noted["note"])
    except UserError as error:
        raise UserError(f"'{name}' {error}") from None


def _read_one(typed: str, field: FieldSpec, language: str) -> tuple[Value, str]:
    match field.type:
        case "number":
            own, worth = _in_its_unit(typed, field)
            figure = read_figure(typed, own, language)
            return chosen(figure.number * worth, field), _shown(figure, style_of(own))
        case "range":
            return _read_range(typed, field, language)
        case "dice":
            dice = _read_dice(typed, field)
            return dice, write(Fraction(1), PLAIN.with_unit(field.unit)) if dice.notation == "1" else ""
        case "toggle":
            return to_toggle(typed), ""
        case _:
            return chosen(" ".join(typed.split()), field), ""


def chosen(value: Fraction | str, field: FieldSpec) -> Fraction | str:
    """The value as the field's choices spell it, if it has any."""
    if not field.choices:
        return value
    for choice in field.choices:
        if isinstance(value, Fraction) and read_number(choice) == value:
            return value
        if isinstance(value, str) and choice.casefold() == value.casefold():
            return choice
    raise UserError(f"is '{value!s:.60}', which is not among its choices{suggest(str(value), field.choices)}")


def _in_its_unit(typed: str, field: FieldSpec) -> tuple[FieldSpec, Fraction]:
    """The field with the unit that the figure ends in, and that unit's worth in the field's own."""
    if not field.units:
        return field, Fraction(1)
    worths = {field.unit: Fraction(1)} | field.units
    spellings = [(spelling, unit) for unit in worths for spelling in spellings_of(unit)]
    text = ordinary(typed).rstrip(".")
    # Letter case counts only where it tells two units apart, as it does Mg and mg.
    for fold in (str, str.lower):
        for spelling, unit in sorted(spellings, key=lambda pair: len(pair[0]), reverse=True):
            if fold(text).endswith(fold(spelling)):
                return field.model_copy(update={"unit": unit, "units": worths}), worths[unit]
    return field, Fraction(1)


def range_dash() -> re.Pattern[str]:
    return re.compile(RANGE_DASH.format(to=any_of(TO, current_language().typed.to)))


def _read_range(typed: str, field: FieldSpec, language: str) -> tuple[Value, str]:
    """A low end with no unit is in that of the high end."""
    own, worth = _in_its_unit(typed, field)
    first, *rest = range_dash().split(bare(typed, own), maxsplit=1)
    low_field, low_worth = (own, worth) if first.rstrip()[-1:].isnumeric() else _in_its_unit(first, field)
    low, high = read_figure(first, low_field, language), read_figure([first, *rest][-1], own, language)
    ends: list[Value] = [lowest := low.number * low_worth, highest := high.number * worth]
    if lowest > highest:
        raise UserError("must run from low to high, such as 2-4")
    low_style = Style() if low_worth == worth else style_of(low_field)
    start = "" if lowest == highest else f"{_shown(low, low_style)}–"
    return ends, start + _shown(high, style_of(own))


def _read_dice(typed: str, field: FieldSpec) -> Dice:
    text = bare(typed, field.model_copy(update={"prefix": ""}))
    if re.fullmatch(r"[+-]? ?\d{1,6}", text):
        return Dice(bonus=int(text.replace(" ", "")))
    with work_limit("is a roll that"):
        dice = read_dice(text)
    if dice is None:
        raise UserError(f"must be dice, such as 2d4 + 2; found {typed!r:.60}")
    return dice


def _shown(figure: TypedNumber, style: Style) -> str:
    sign = current_language().numbers.minus if figure.number < 0 else "+" * style.signed
    unit = unit_after(figure.counted, style.unit, style.forms)
    return f"{style.prefix}{sign}{figure.digits}{' ' * unit[:1].isalpha()}{unit}"


def style_of(field: FieldSpec) -> Style:
    # A stat is written in full, where a computed result is rounded.
    return Style(prefix=field.prefix, signed=field.signed, places=9).with_unit(field.unit)


def write_stat(stat: Stat) -> str:
    return stat.shown or write(stat.value, style_of(stat.field))


def stat_identity(stat: Stat) -> object:
    """Equal for two stats that say the same, however they are spelled."""
    return json_value(stat.value), stat.note


def json_value(value: Value) -> object:
    match value:
        case Fraction():
            return json_number(value)
        case Dice():
            return value.notation
        case Pick():
            return value.id
        case list():
            return [json_value(item) for item in value]
        case _:
            return value
