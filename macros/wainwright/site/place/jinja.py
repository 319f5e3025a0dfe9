"""Runs a page's Jinja, and reports each mistake at its line."""

import sys
import traceback
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import jinja2

from wainwright.book.problems import Place, Problems
from wainwright.errors import UserError, suggest
from wainwright.site.model import Settings
from wainwright.site.place.calls import CALLER, MACROS

PACKAGE = Path(__file__).resolve().parents[2]


class ReportedUndefined(jinja2.StrictUndefined):
    """An unknown name that is printed or called is reported, and the rest of the page still runs."""

    jinja_pass_arg = None  # Jinja asks this of whatever it calls.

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
    marks = (env.block_start_string, env.variable_start_string, env.comment_start_string)
    if not any(mark in source for mark in marks):  # Most notes have no Jinja, and compiling is slow.
        return source
    caller = CALLER.get()
    printed: list[str] = []
    try:
        printed.extend(env.from_string(source).generate(variables))
    except Exception as error:  # A page is code, so it can raise anything.
        with caller.site.problems.caught(caller.place_at(*_position(error))):
            raise error if isinstance(error, UserError) else UserError(_cause(error)) from None
    return "".join(printed)


def report_template_error(error: Exception, fallback: Place, problems: Problems) -> None:
    filename, line = _position(error)
    problems.add(Place(Path(filename), key_lines={(): line}) if filename else fallback, _cause(error))


def report_error_in_own_code(error: Exception, settings: Settings, problems: Problems) -> bool:
    """Reports an error that arose in one of the book's theme templates, hooks or Python macros."""
    root = settings.config.path.parent
    frames = [(frame.filename, frame.lineno or 1) for frame in traceback.extract_tb(error.__traceback__)]
    if isinstance(error, SyntaxError | jinja2.TemplateSyntaxError):
        frames.append((error.filename or "", error.lineno or 1))
    for filename, line in reversed(frames):
        path = Path(filename).resolve()
        is_own = any(map(path.is_relative_to, (root, *settings.custom_dirs))) and path.is_file()
        if is_own and not path.is_relative_to(sys.prefix) and not path.is_relative_to(PACKAGE):
            problems.add(Place(path), _cause(error), line=line)
            return True
    return False


def _position(error: Exception) -> tuple[str | None, int]:
    """The file and line of the innermost template that was running."""
    if isinstance(error, jinja2.TemplateSyntaxError):
        return error.filename, error.lineno
    frames = [
        (frame.f_code.co_filename, line)
        for frame, line in traceback.walk_tb(error.__traceback__)
        if "__jinja_exception__" in frame.f_globals
    ]
    return frames[-1] if frames else (None, 1)


def _cause(error: Exception) -> str:
    match error:
        case jinja2.TemplateSyntaxError():
            return f"a macro is mistyped: {error.message}"
        case jinja2.TemplateNotFound():
            return f"there is no file '{error.name}' to include"
        case RecursionError():
            return "this extends, includes or calls itself without end; a main.html should extend base.html"
        case UserError() | jinja2.UndefinedError():
            return str(error)
        case TypeError() if "'FigureView'" in str(error):
            return "to work with a stat or a result, take its value, as in entry.stats.price.value"
    return f"a macro failed: {type(error).__name__}: {error}"
