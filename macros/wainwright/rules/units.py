"""The form that a unit takes after a number."""

import re
from decimal import Decimal

from wainwright.rules.language import UnitForms, current_language

PLURAL = re.compile(r"[a-z]{3,}s(?=$| (?:a|an|of|per) )")
IRREGULAR = re.compile(r"([aiosu]|[iov]e)s$")


def forms_of(unit: str) -> UnitForms:
    """Those that the author gave. Only in English is one worked out."""
    language = current_language()
    return language.unit_forms.get(unit) or (english_forms(unit) if language.is_english else ())


def english_forms(unit: str) -> UnitForms:
    """Drops the ending of a regular plural, in "hours", "inches" or "miles a day"."""
    singular = PLURAL.sub(_singular, unit, count=1)
    return (("one", singular),) if singular != unit else ()


def unit_after(number: Decimal, unit: str, forms: UnitForms) -> str:
    """`number` has the decimals that are shown, since 1.0 may take another form than 1."""
    return dict(forms).get(current_language().plural(abs(number)), unit) if forms else unit


def _singular(plural: re.Match[str]) -> str:
    word = plural[0]
    if word.endswith(("ches", "shes", "sses", "xes")):
        return word[:-2]
    return word if IRREGULAR.search(word) else word[:-1]
