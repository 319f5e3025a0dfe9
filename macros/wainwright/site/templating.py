"""The Jinja environment that holds all of the engine's HTML."""

from jinja2 import Environment, FileSystemBytecodeCache, PackageLoader, StrictUndefined
from markupsafe import Markup

from wainwright.book.figures import write_figure
from wainwright.book.model import Ruling
from wainwright.rules.values import HOUSE_MARK, Pick
from wainwright.site.finding.alphabet import by_letter

TEMPLATES = Environment(
    loader=PackageLoader("wainwright.site"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
    bytecode_cache=FileSystemBytecodeCache(pattern="wainwright-%s.cache"),
)
TEMPLATES.globals["HOUSE_MARK"] = HOUSE_MARK
TEMPLATES.filters["by_letter"] = by_letter
TEMPLATES.filters["figure_text"] = write_figure
TEMPLATES.tests["ruling"] = lambda target: isinstance(target, Ruling)
TEMPLATES.tests["picks"] = lambda value: isinstance(value, list) and any(isinstance(v, Pick) for v in value)


def render(template: str, **variables: object) -> Markup:
    return Markup(TEMPLATES.get_template(template).render(variables))


def inline(macro: str, *arguments: object) -> Markup:
    """Call a macro of `inline.html`."""
    return Markup(getattr(TEMPLATES.get_template("inline.html").module, macro)(*arguments))
