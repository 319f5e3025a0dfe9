"""The Jinja environment that holds all of the engine's HTML."""

from functools import cache, partial
from operator import attrgetter

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup, escape

from wainwright.book.entries.queries import rank
from wainwright.book.entries.stats import write_stat
from wainwright.book.model import Ruling
from wainwright.book.text.alphabet import by_letter, filing_name
from wainwright.book.text.references import plain_line
from wainwright.rules.values import HOUSE_MARK, Pick
from wainwright.site.views.house_rules import by_system, compared, own_pages
from wainwright.site.views.lists import EntryTable
from wainwright.site.views.shielding import shield
from wainwright.site.views.tools import tool_json
from wainwright.words import fill, tr, trn


def _as_markup(text: str, values: dict[str, object]) -> Markup:
    """A book's words are text, and so is each value that is not markup already."""
    return Markup(fill(escape(text), {name: escape(value) for name, value in values.items()}))


WORDS_AS_MARKUP = {
    "tr": lambda message, /, **values: _as_markup(tr(message), values),
    "trn": lambda one, other, number, /, **values: _as_markup(
        trn(one, other, number, count="{count}"), {"count": number, **values}
    ),
}
OWN_LOADER = PackageLoader("wainwright.site")
TEMPLATES = Environment(
    loader=OWN_LOADER,
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
TEMPLATES.globals.update(WORDS_AS_MARKUP)
TEMPLATES.globals["HOUSE_MARK"] = HOUSE_MARK
TEMPLATES.globals["entry_table"] = EntryTable
TEMPLATES.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
TEMPLATES.filters["by_letter"] = partial(by_letter, name_of=attrgetter("name"))
TEMPLATES.filters["alphabetical"] = partial(sorted, key=filing_name)
TEMPLATES.filters["figure_text"] = write_stat
TEMPLATES.filters["tool_json"] = tool_json
TEMPLATES.filters["rank"] = rank
TEMPLATES.filters["target"] = lambda id, book: book.targets[id]
TEMPLATES.filters.update(by_system=by_system, compared=compared, own_pages=own_pages)
TEMPLATES.filters["plain"] = plain_line
TEMPLATES.tests["ruling"] = lambda target: isinstance(target, Ruling)
TEMPLATES.tests["picks"] = lambda value: isinstance(value, list) and any(isinstance(v, Pick) for v in value)

PAGE_TEMPLATES = Environment(
    loader=PackageLoader("wainwright.site", "templates/pages"), undefined=StrictUndefined, trim_blocks=True
)
"""The plain pages. They are Markdown that calls the macros, as an author's pages are."""
PAGE_TEMPLATES.filters["text"] = shield
PAGE_TEMPLATES.globals["tr"] = tr


def render(template: str, **variables: object) -> Markup:
    return Markup(TEMPLATES.get_template(template).render(variables))


def inline(macro: str, *arguments: object) -> Markup:
    """Call a macro of `inline.html`."""
    markup: Markup = getattr(_inline_macros(), macro)(*arguments)
    return markup


@cache
def _inline_macros() -> object:
    return TEMPLATES.get_template("inline.html").module
