"""Describes a book's language for the rules, from CLDR and the language's file. English needs neither."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING

from wainwright.rules.language import ENGLISH, Language, NumberFormat, TypedWords, UnitForms
from wainwright.rules.sentence import SLOT
from wainwright.rules.units import english_forms

if TYPE_CHECKING:
    from babel import Locale

LANGUAGE_FILES = Path(__file__).parent.parent / "languages"
TYPED_CONTEXT = "typed"
TYPED_IDS = {
    "die_letters": "d",
    "yes": "yes",
    "no": "no",
    "to": "to",
    "either": "or",
    "or_more": "or more",
    "or_less": "or less",
    "up_to": "up to",
    "at_least": "at least",
    "before_sum": "half of",
    "after_sum": "plus",
    "per": "per",
}
"""For each of `TypedWords`, its `msgid` in a language's file."""
# CLDR's minimumGroupingDigits, which Babel leaves out: these write 1500, but 15 000.
GROUPED_FROM_FIVE_DIGITS = re.compile(r"es(-ES)?|pt-PT|(be|bg|et|hu|hy|it|ka|lv|pl|sl|sq)(-.*)?")


def is_english(code: str) -> bool:
    return _tags(code)[-1] == "en"


def describe_language(
    codes: Sequence[str], die_letter: str = "", unit_forms: Mapping[str, UnitForms] | None = None
) -> Language:
    """`codes` are the book's own language, then those of its bases, whose typed words are read too."""
    code, words = codes[0], [TypedWords(die_letters=(die_letter,) * bool(die_letter))]
    words += [typed_words(code), TypedWords(die_letters=("d",)), *map(typed_words, codes[1:])]
    typed = TypedWords(*(tuple(dict.fromkeys(chain(*each))) for each in zip(*words, strict=True)))
    plural = locale.plural_form if (locale := _locale(code)) else ENGLISH.plural
    return Language(number_format(code), typed, plural, unit_forms or {}, is_english(code))


@cache
def number_format(code: str) -> NumberFormat:
    """For Latin digits, which dice and formulas have in every language."""
    if not (locale := _locale(code)):
        return ENGLISH.numbers
    symbols, tag = locale.number_symbols["latn"], str(locale).replace("_", "-")
    return NumberFormat(
        locale=tag,
        decimal=symbols["decimal"],
        group=symbols["group"],
        group_size=locale.decimal_formats[None].grouping[1],
        least_grouped=5 if GROUPED_FROM_FIVE_DIGITS.fullmatch(tag) else 4,
        minus=symbols["minusSign"],
        percent=re.sub("[#,0]+", "#", locale.percent_formats[None].pattern.partition(";")[0]),
        separator=locale.list_patterns["standard"]["middle"].format("", ""),
    )


def plural_categories(code: str) -> set[str]:
    return {"other", *(locale.plural_form.tags if (locale := _locale(code)) else ["one"])}


@cache
def typed_words(code: str) -> TypedWords:
    path = next(filter(Path.is_file, (LANGUAGE_FILES / f"{tag}.po" for tag in _tags(code))), None)
    if not path or is_english(code):
        return ENGLISH.typed
    from babel.messages.pofile import read_po

    with path.open("rb") as file:
        return read_typed_words({m.id: m.string for m in read_po(file) if m.context == TYPED_CONTEXT})


def read_typed_words(translations: Mapping[object, object]) -> TypedWords:
    """Each translation lists its words, with commas between them."""

    def words(id: str) -> tuple[str, ...]:
        text = str(translations.get(id) or "")
        return tuple(filter(None, map(str.strip, (text if id == "d" else text.lower()).split(","))))

    return TypedWords(**{name: words(id) for name, id in TYPED_IDS.items()})


def english_units_in(data: object) -> dict[str, UnitForms]:
    """The units of an English base keep their singulars under a layer in another language."""
    return {unit: english_forms(unit) for unit in _units_in(data, "")}


def _units_in(data: object, key: str) -> Iterator[str]:
    if isinstance(data, dict):
        yield from data if key == "units" else ()
        for name, value in data.items():
            yield from _units_in(value, name)
    elif isinstance(data, list):
        for item in data:
            yield from _units_in(item, key)
    elif isinstance(data, str):
        yield from [data] if key == "unit" else (manner for _, manner in SLOT.findall(data))


def _tags(code: str) -> list[str]:
    """`pt-BR`, then `pt`."""
    parts = str(code).replace("_", "-").split("-")
    return ["-".join(parts[:length]) for length in range(len(parts), 0, -1)]


@cache
def _locale(code: str) -> "Locale | None":
    """None for plain English, and for a language that CLDR lacks."""
    if code == "en":
        return None
    from babel import Locale, UnknownLocaleError

    for tag in _tags("sr-Latn" if code == "sh" else code):
        try:
            return Locale.parse(tag, sep="-")
        except (UnknownLocaleError, ValueError):
            continue
    return None
