"""Sentences with formulas in braces, such as `Shed {excess} to move.`"""

import re

from wainwright.errors import UserError
from wainwright.rules.formula import Names, Namespace, compile_formula
from wainwright.rules.language import current_language
from wainwright.rules.types import TEXT, Expression, branch
from wainwright.rules.values import PLAIN, Style

SLOT = re.compile(r"\{([^{}]+?)(?::(%|\+|[^\W\d_][^{}:'\"()\[\]]*))?\}")
ENGLISH_MANNER = re.compile(r"%|\+|lower|bare|name|[a-z][a-z ]*[s.]")


def compile_sentence(text: str, names: Names, namespace: Namespace) -> Expression:
    """A name or a stat alone in its braces is written with its own unit."""
    parts = []
    pieces = SLOT.split(text)
    for words, formula, manner in zip(pieces[::3], [*pieces[1::3], None], [*pieces[2::3], None], strict=True):
        if "{" in words or "}" in words:
            raise UserError("a { or } has no partner; in a sentence, braces hold a formula")
        if words:
            parts.append(Expression(["text", words], TEXT))
        if manner and not _is_manner(manner):
            formula, manner = f"{formula}:{manner}", None
        if formula:
            value = compile_formula(formula, names, namespace)
            parts.append(branch(["show", _shown_as(value.style, manner)], [value], TEXT))
    return branch(["say"], parts, TEXT)


def formulas_in(text: str) -> list[str]:
    return [formula for formula, _ in SLOT.findall(text)]


def _is_manner(manner: str) -> bool:
    """In English a unit looks like a plural or has its forms given, so that a slip is not taken for one."""
    language = current_language()
    return bool(ENGLISH_MANNER.fullmatch(manner)) or manner in language.unit_forms or not language.is_english


def _shown_as(style: Style, manner: str | None) -> dict[str, object]:
    """Only what differs from the plain style."""
    manners = {
        "%": Style(percent=True),
        "+": style._replace(signed=True),
        "lower": style._replace(lower=True),
        "name": Style(name=True),
        "bare": Style(places=style.places, fraction=style.fraction),
    }
    # Any other manner is a unit: `{left:casks}`.
    styled = manners.get(manner, style.with_unit(manner)) if manner else style
    return {key: value for key, value in styled._asdict().items() if value != getattr(PLAIN, key)}
