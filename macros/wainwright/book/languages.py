"""Describes a book's language for the rules, from CLDR and the language's file. English needs neither."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from decimal import Decimal
from functools import cache
from itertools import chain
from typing import TYPE_CHECKING

from wainwright.rules.language import ENGLISH, Language, NumberFormat, TypedWords, UnitForms
from wainwright.rules.sentence import SLOT
from wainwright.rules.units import english_forms
from wainwright.words import Words, current_words, english_plural, language_tags, typed_word

if TYPE_CHECKING:
    from babel import Locale

TYPED_IDS = {
    # Translators: The letter of a die, as in 2d6. The first is the one that is shown.
    "die_letters": typed_word("d"),
    # Translators: Turns a toggle on.
    "yes": typed_word("yes"),
    # Translators: Turns a toggle off.
    "no": typed_word("no"),
    # Translators: In a range: 2 to 4.
    "to": typed_word("to"),
    # Translators: In a table's row: 1 or 2.
    "either": typed_word("or"),
    # Translators: 11 or more.
    "or_more": typed_word("or more"),
    # Translators: 3 or less.
    "or_less": typed_word("or less"),
    # Translators: Up to 3.
    "up_to": typed_word("up to"),
    # Translators: At least 11.
    "at_least": typed_word("at least"),
    # Translators: Words before dice which show that the dice are not the whole result.
    "before_sum": typed_word("half of"),
    # Translators: The same, after dice.
    "after_sum": typed_word("plus"),
    # Translators: After a number that is not added just once: 1d6 + 1 per level.
    "per": typed_word("per"),
}
"""For each of `TypedWords`, its `msgid` in a language's file."""
# CLDR's minimumGroupingDigits, which Babel leaves out: these write 1500, but 15 000.
GROUPED_FROM_FIVE_DIGITS = re.compile(r"es(-ES)?|pt-PT|(be|bg|et|hu|hy|it|ka|lv|pl|sl|sq)(-.*)?")


def is_english(code: str) -> bool:
    return language_tags(code)[-1] == "en"


def describe_language(
    codes: Sequence[str], die_letter: str = "", unit_forms: Mapping[str, UnitForms] | None = None
) -> Language:
    """`codes` are the book's own language, then those of its bases, whose typed words are read too."""
    code, words = codes[0], [TypedWords(die_letters=(die_letter,) * bool(die_letter))]
    words += [typed_words(code), TypedWords(die_letters=("d",)), *map(typed_words, codes[1:])]
    typed = TypedWords(*(tuple(dict.fromkeys(chain(*each))) for each in zip(*words, strict=True)))
    return Language(number_format(code), typed, plural_rule(code), unit_forms or {}, is_english(code))


def plural_rule(code: str) -> Callable[[Decimal | int], str]:
    return locale.plural_form if (locale := _locale(code)) else english_plural


def cldr_name(code: str) -> str | None:
    """None for plain English, and for a language that CLDR lacks."""
    return str(locale) if (locale := _locale(code)) else None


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


def typed_words(code: str) -> TypedWords:
    """The book's own language has had its files read, which may be the author's."""
    words = current_words()
    if words.language != code:
        words = shipped_words(code)
    return read_typed_words(words.typed)


def shipped_words(code: str) -> Words:
    words = Words(code, plural_category=plural_rule(code))
    if not is_english(code):
        from wainwright.words import catalogs  # An English book need not load it.

        for path in catalogs.files_for(code, catalogs.SHIPPED):
            catalogs.add_file(words, path)
    return words


def read_typed_words(translations: Mapping[str, str]) -> TypedWords:
    """Each translation lists its words, with commas between them."""

    def words(id: str) -> tuple[str, ...]:
        text = translations.get(id, "")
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


@cache
def _locale(code: str) -> "Locale | None":
    """None for plain English, and for a language that CLDR lacks."""
    if code == "en":
        return None
    from babel import Locale, UnknownLocaleError

    for tag in language_tags("sr-Latn" if code == "sh" else code):
        try:
            return Locale.parse(tag, sep="-")
        except (UnknownLocaleError, ValueError):
            continue
    return None
