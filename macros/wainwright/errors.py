"""The error for a mistake that an author or a reader can mend, and help with wording it."""

from collections.abc import Iterable, Sequence
from difflib import get_close_matches


class UserError(ValueError):
    """A mistake in a book or an input, worded for the person who typed it."""


class AlreadyReportedError(UserError):
    """Follows from a mistake elsewhere that has its own message."""


class DraftError(UserError):
    """Something that is published names a draft."""

    def __init__(self, name: str) -> None:
        super().__init__(
            f"'{name}' is a draft, so nothing published can name it; publish it, or leave it out here"
        )


def suggest(wrong: str, valid: Iterable[str]) -> str:
    """The end of an error message: the nearest valid name, or all of them if they are few."""
    names = list(valid)
    if close := get_close_matches(wrong[:80].lower(), names, n=1, cutoff=0.6):
        return f"; did you mean '{close[0]}'?"
    return f"; use one of: {', '.join(names)}" if 0 < len(names) <= 16 else ""


def first_few(names: Sequence[str], most: int) -> str:
    """Such as `a, b and 3 more`."""
    listed = ", ".join(names[:most])
    return f"{listed} and {len(names) - most} more" if len(names) > most else listed
