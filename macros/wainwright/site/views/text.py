"""Data as a page's Jinja holds it. It compares as the plain text that it is, and prints shielded."""

from collections.abc import Callable
from functools import wraps
from typing import Any

import jinja2
from jinja2.runtime import Context
from markupsafe import Markup, escape

from wainwright.rules.values import HOUSE_MARK
from wainwright.site.views.shielding import seal, shield
from wainwright.site.views.templating import inline

TEXT_METHODS = "__getitem__ __mul__ capitalize casefold center expandtabs ljust lower lstrip partition "
TEXT_METHODS += "removeprefix removesuffix replace rjust rpartition rsplit rstrip split splitlines strip "
TEXT_METHODS += "swapcase title upper zfill"
TEXT_FILTERS = "capitalize center indent lower replace striptags title trim truncate upper wordwrap"
ESCAPING_FILTERS = "e escape forceescape safe"


class Printable:
    """Something with a plain form, and perhaps a richer one in HTML."""

    @property
    def plain(self) -> str:
        raise NotImplementedError

    @property
    def markup(self) -> Markup | None:
        return None

    def __str__(self) -> str:
        """For a page, whose Markdown is still to be converted."""
        if self.markup is not None:
            return seal(self.markup)
        shielded = shield(" ".join(self.plain.splitlines()))
        return (
            shielded.replace(HOUSE_MARK, seal(inline("house_mark"))) if HOUSE_MARK in shielded else shielded
        )

    def __html__(self) -> str:
        """For an HTML template."""
        return escape(self.plain) if self.markup is None else seal(self.markup)

    def __repr__(self) -> str:
        return str(self)

    def __format__(self, spec: str) -> str:
        return format(str(self), spec)

    def __add__(self, other: str) -> str:
        return str(self) + str(other) if isinstance(other, str) else NotImplemented

    def __radd__(self, other: str) -> str:
        return other + str(self) if isinstance(other, str) else NotImplemented


class Text(Printable, str):
    _markup: Markup | None

    def __new__(cls, plain: str, markup: Markup | None = None) -> "Text":
        text = super().__new__(cls, plain)
        text._markup = markup
        return text

    @property
    def plain(self) -> str:
        return str.__str__(self)

    @property
    def markup(self) -> Markup | None:
        return self._markup


def _keeping_text(function: Callable[..., Any], position: int = 0) -> Callable[..., Any]:
    """What the function makes of data is data too. `position` is that of the argument that it works on."""

    @wraps(function)
    def call(*arguments: Any, **options: Any) -> Any:
        before, (subject, *after) = arguments[:position], arguments[position:]
        if not isinstance(subject, Printable):
            return function(*arguments, **options)
        result = function(*before, subject.plain, *after, **options)
        return Text(result) if isinstance(result, str) else [Text(part) for part in result]

    return call


for method in TEXT_METHODS.split():
    setattr(Text, method, _keeping_text(getattr(str, method)))


class _ShieldingContext(Context):
    def call(self, function: Any, /, *arguments: Any, **options: Any) -> Any:
        """`", ".join(names)` and its like copy their arguments without printing them."""
        if isinstance(getattr(function, "__self__", None), str) and function.__name__ in ("join", "replace"):
            if function.__name__ == "join":
                arguments = ([str(item) for item in arguments[0]],)
            else:
                arguments = (arguments[0], str(arguments[1]), *arguments[2:])
        return super().call(function, *arguments, **options)


def keep_data_as_text(env: jinja2.Environment) -> None:
    """No filter or method of a page's Jinja may then turn data into markup."""
    env.context_class = _ShieldingContext
    for name in TEXT_FILTERS.split():
        env.filters[name] = _keeping_text(
            env.filters[name], int(hasattr(env.filters[name], "jinja_pass_arg"))
        )
    for name in ESCAPING_FILTERS.split():
        env.filters[name] = _sparing_data(env.filters[name])


def _sparing_data(escaping: Callable[[Any], Any]) -> Callable[[Any], Any]:
    return lambda value: value if isinstance(value, Printable) else escaping(value)
