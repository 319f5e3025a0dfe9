"""Connects a macro to the page that calls it."""

import inspect
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypeVar

from jinja2 import StrictUndefined, UndefinedError
from markupsafe import Markup

from wainwright.book.model import Book, Named
from wainwright.book.problems import Place, RemovedError
from wainwright.errors import AlreadyReportedError, DraftError, UserError, suggest
from wainwright.site.model import Embed, Page, Site
from wainwright.site.views.entries import EntryView

Found = TypeVar("Found")
MACROS: dict[str, Callable[..., object]] = {}
# Markdown takes this one tag as a block of its own, even inside an admonition.
PLACEHOLDER = '<hr data-embed="{}">'


class LeftOutError(AlreadyReportedError):
    """What a macro would show is left out of the book on purpose, so there is nothing to report."""


@dataclass(frozen=True)
class Caller:
    """The page whose Jinja is running."""

    site: Site
    page: Page
    front_matter_lines: int = 0
    results: list[tuple[Embed | UserError, Place]] = field(default_factory=list)
    """What each placeholder stands for. One counts only if the page prints it, outside any comment."""

    @property
    def book(self) -> Book:
        return self.site.book

    def find(self, among: Mapping[str, Found], what: str, name: object) -> Found:
        """Something to show. If it is a draft, or a layer has removed it, the macro shows nothing."""
        try:
            return self.need(among, what, name)
        except (DraftError, RemovedError):
            raise LeftOutError from None

    def need(self, among: Mapping[str, Found], what: str, name: object) -> Found:
        """Something that the page cannot do without."""
        name = name.id if isinstance(name, EntryView) else name
        if not isinstance(name, str):
            raise UserError(f'name the {what} in quotes, such as "my-{what.split()[-1]}"')
        found = self.book.find(among, what, name, "" if what == "system" else self.page.system_id)
        if isinstance(found, Named):
            self.mention(found)
        return found

    def mention(self, *things: Named) -> None:
        place = self.place()
        self.page.mentions.extend((named, place) for named in things)

    def place_at(self, filename: str | None, line: int) -> Place:
        """A line of the page itself, or of a file that it includes."""
        if self.page.is_plain:
            return self.page.place
        if filename and Path(filename).is_file():
            return Place(Path(filename).resolve(), key_lines={(): line})
        return Place(self.page.place.path, key_lines={(): max(1, line + self.front_matter_lines)})

    def place(self) -> Place:
        """The line of Jinja that is running."""
        frame = inspect.currentframe()
        while frame:
            if template := frame.f_globals.get("__jinja_template__"):
                return self.place_at(template.filename, template.get_corresponding_lineno(frame.f_lineno))
            frame = frame.f_back
        return self.page.place


# Imported Jinja macros and an author's Python macros see no page's variables, so the caller is kept here.
CALLER: ContextVar[Caller] = ContextVar("caller")


@contextmanager
def calling(caller: Caller) -> Iterator[None]:
    token = CALLER.set(caller)
    try:
        yield
    finally:
        CALLER.reset(token)


def record_embeds(caller: Caller, markdown: str) -> str:
    """Gives the page the embeds whose placeholders it printed, and numbers those placeholders afresh."""
    page, (opening, closing) = caller.page, PLACEHOLDER.split("{}")
    text, *parts = markdown.split(opening)
    for number, _, rest in (part.partition(closing) for part in parts):
        result, place = caller.results[int(number)]
        with caller.site.problems.caught(place):
            if isinstance(result, UserError):
                raise result
            text += PLACEHOLDER.format(len(page.embeds))
            page.embeds.append((result, place))
        text += rest
    return text


def block_macro(function: Callable[..., Embed]) -> Callable[..., Embed]:
    """Registers a macro that shows something. The page gets a placeholder for it, or for its mistake."""

    def call(*arguments: object, **options: object) -> Markup:
        caller = CALLER.get()
        result: Embed | UserError
        try:
            result = _call(function, caller, arguments, options)
        except (UserError, UndefinedError) as error:
            result = (
                error
                if isinstance(error, UserError)
                else UserError(f"{error}; if it is a name, put it in quotes")
            )
        caller.results.append((result, caller.place()))
        return Markup(PLACEHOLDER.format(len(caller.results) - 1))

    MACROS[function.__name__] = call
    return function


def data_macro(function: Callable[..., Found]) -> Callable[..., Found]:
    """Registers a macro that gives the page data to work with."""
    MACROS[function.__name__] = lambda *arguments, **options: _call(
        function, CALLER.get(), arguments, options
    )
    return function


def _call(function: Callable[..., Found], caller: Caller, arguments: Any, options: Any) -> Found:
    signature = inspect.signature(function)
    for argument in (*arguments, *options.values()):
        if isinstance(argument, StrictUndefined):
            argument._fail_with_undefined_error()
    try:
        signature.bind(caller, *arguments, **options)
    except TypeError:
        known = [name for name in signature.parameters if name != "caller"]
        takes = f"{function.__name__}() takes {', '.join(known) or 'nothing'}"
        if unknown := [name for name in options if name not in known]:
            close = suggest(unknown[0], known)
            takes = f"unknown option '{unknown[0]}': {takes}{close if close.endswith('?') else ''}"
        raise UserError(takes) from None
    return function(caller, *arguments, **options)
