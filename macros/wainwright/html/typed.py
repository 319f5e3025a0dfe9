"""Two slips in HTML that an author types, which a parsed tree no longer shows."""

from html.parser import HTMLParser

from wainwright.html.tree import Node


def with_end_tags(markup: str) -> str:
    """A browser leaves `<div/>` open, and so would put the rest of the page inside it."""
    for typed, tag in _Tags(markup).self_closed.items():
        markup = markup.replace(typed, f"{typed.removesuffix('/>')}></{tag}>")
    return markup


def has_stray_cell(markup: str, root: Node) -> bool:
    """Outside a table, a cell's tags are dropped, and its figure runs into the next."""
    lowered, kept = markup.lower(), len(root.css("td, th"))
    most_typed = lowered.count("<td") + lowered.count("<th") - lowered.count("<thead")
    return most_typed > kept and _Tags(markup).cells > kept


class _Tags(HTMLParser):
    def __init__(self, markup: str) -> None:
        super().__init__()
        self.self_closed: dict[str, str] = {}
        self.cells = self.open_templates = 0
        self.feed(markup)

    def handle_starttag(self, tag: str, attrs: object) -> None:
        self.open_templates += tag == "template"
        self.cells += tag in ("td", "th") and not self.open_templates

    def handle_endtag(self, tag: str) -> None:
        self.open_templates -= tag == "template"

    def handle_startendtag(self, tag: str, attrs: object) -> None:
        if tag != "br":  # A browser reads </br> as a second line break.
            self.self_closed[self.get_starttag_text() or ""] = tag
