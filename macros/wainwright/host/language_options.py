"""Reads the plugin's options `die_letter` and `plurals`."""

from wainwright.book.languages import plural_categories
from wainwright.book.problems import Place, Problems
from wainwright.rules.language import UnitForms

TAKEN_LETTERS = "fhlx"
"""They mean something else in `4dF`, `4d6kh3`, `2d20kl1` and `2d6 x 10`."""


def read_die_letter(letter: str, place: Place, problems: Problems) -> str:
    if not letter or (len(letter) == 1 and letter.isalpha() and letter.lower() not in TAKEN_LETTERS):
        return letter
    problems.add(place, "die_letter must be one letter, such as W, and not F, H, L or X", near="die_letter")
    return ""


def read_plurals(
    typed: dict[object, object], language: str, place: Place, problems: Problems
) -> dict[str, UnitForms]:
    """A unit has its singular, or a form for each of the language's plural categories."""
    units, known = {}, plural_categories(language)
    for unit, given in typed.items():
        forms = given if isinstance(given, dict) else {"one": given}
        if not all(isinstance(form, str) and form.strip() for form in (unit, *forms.values())):
            problems.add(
                place, f"plurals: '{unit}' needs its singular, as in Stunden: Stunde", near=f"{unit}:"
            )
        elif isinstance(given, dict) and (unknown := sorted(map(str, forms.keys() - known))):
            message = f"plurals: the language '{language}' has no form '{unknown[0]}', only "
            problems.add(place, message + ", ".join(sorted(known)), near=f"{unit}:")
        else:
            units[str(unit)] = tuple((category, str(form)) for category, form in forms.items())
    return units
