"""Runs a page's Jinja, and reports each mistake at its line."""

import traceback
from collections.abc import Mapping
from typing import Any

import jinja2

from wainwright.errors import AlreadyReportedError, UserError, suggest
from wainwright.site.place.calls import CALLER, MACROS


class ReportedUndefined(jinja2.StrictUndefined):
    """An unknown name that is printed or called is reported, and the rest of the page still runs."""

    def __str__(self) -> str:  # type: ignore[override]
        name, caller = str(self._undefined_name), CALLER.get()
        message = self._undefined_message
        if self._undefined_obj is jinja2.utils.missing and not self._undefined_hint:
            message = f"unknown macro or variable '{name}'{suggest(name, MACROS)}"
        caller.site.problems.add(caller.place(), message)
        return ""

    def __call__(self, *arguments: object, **options: object) -> str:  # type: ignore[override]
        return str(self)


def run_jinja(env: jinja2.Environment, source: str, variables: Mapping[str, Any]) -> str:
    """What the source prints, up to any mistake that stops it."""
    caller = CALLER.get()
    printed: list[str] = []
    try:
        printed.extend(env.from_string(source).generate(variables))
    except AlreadyReportedError:
        pass
    except Exception as error:  # A page is code, so it can raise anything.
        filename, line, message = describe(error)
        caller.site.problems.add(caller.place_at(filename, line), message)
    return "".join(printed)


def describe(error: Exception) -> tuple[str | None, int, str]:
    """The template's file and line at which an error arose, and its cause."""
    if isinstance(error, jinja2.TemplateSyntaxError):
        return error.filename, error.lineno, f"a macro is mistyped: {error.message}"
    frames = [
        (frame.f_code.co_filename, line)
        for frame, line in traceback.walk_tb(error.__traceback__)
        if "__jinja_exception__" in frame.f_globals
    ]
    filename, line = frames[-1] if frames else (None, 1)
    if isinstance(error, jinja2.TemplateNotFound):
        return filename, line, f"there is no file '{error.name}' to include"
    if isinstance(error, UserError | jinja2.UndefinedError):
        return filename, line, str(error)
    return filename, line, f"a macro failed: {type(error).__name__}: {error}"
