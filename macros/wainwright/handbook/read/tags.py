"""Which HTML prints, and as what kind of node."""

from collections.abc import Mapping
from typing import TypeVar

from wainwright.html import tree

Found = TypeVar("Found")

UNPRINTED = {
    *(".screen-only", ".needs-script", ".visually-hidden", ".entry-referrers"),
    ".list-rest",  # A wide list's further tables, which are cut to fit the browser's print.
    ".emblem",  # A system's picture, which its chapter's title prints instead.
    *(
        ".footnote-backref",
        ".headerlink",
        ".task-list-indicator",
        "script",
        "style",
        "template",
        "colgroup",
        "col",
        "source",
        "wbr",
    ),
}

# An element becomes the kind of node named for its class or else its tag.
INLINE_KINDS = {
    **dict.fromkeys(["strong", "b", "mark"], "strong"),
    **dict.fromkeys(["em", "i", "cite", "dfn", "var"], "emphasis"),
    **dict.fromkeys(["code", "kbd", "samp"], "code"),
    **dict.fromkeys(["del", "s"], "struck"),
    **dict.fromkeys(["ins", "u"], "underlined"),
    **{"sup": "raised", "sub": "lowered", "br": "line-break", "q": "quoted"},
    **{".house-mark": "ours", ".ours-tag": "ours-tag", ".system-tag": "tag", ".entry-kind": "aside"},
}
PARAGRAPH_KINDS = {
    **{"p": "paragraph", "dt": "term", "figcaption": "caption", "caption": "title", "summary": "title"},
    **dict.fromkeys([".entry-summary", ".lead"], "lead"),
    **dict.fromkeys([".house-note", ".entry-source", ".tool-note"], "note"),
    **dict.fromkeys([".admonition-title", ".tool-title"], "title"),
}
CONTAINER_KINDS = {
    **{"li": "item", "dd": "indented", "blockquote": "indented", "figure": "illustration", "ul": "bullets"},
    **{
        "details": "panel",
        ".admonition": "panel",
        ".tool": "panel",
        "div.stat-block": "panel",
        ".ruling": "ruling",
        ".readings": "readings",
    },
}
PLAIN_INLINE = {"span", "a", "abbr", "small", "time", "data", "bdi", "label", "output", "picture"}
PLAIN_BLOCK = {
    "div",
    "section",
    "article",
    "aside",
    "nav",
    "header",
    "footer",
    "dl",
    "noscript",
    "center",
    "main",
    "hgroup",
    "address",
    "td",
    "th",
}


def selectors(element: tree.Node) -> list[str]:
    """As CSS would name it: by its tag with each class, then by each class, then by its tag."""
    tag, classes = element.tag or "", tree.classes(element)
    return [*(f"{start}.{name}" for start in (tag, "") for name in classes), tag]


def number_in(element: tree.Node, attribute: str) -> int:
    """1 unless the attribute says otherwise."""
    value = tree.attribute(element, attribute)
    return int(value) if value.isdecimal() else 1


def prints(element: tree.Node) -> bool:
    is_for_dark = tree.attribute(element, "src").endswith(("#only-dark", "#gh-dark-mode-only"))
    return UNPRINTED.isdisjoint(selectors(element)) and "hidden" not in element.attrs and not is_for_dark


def look_up(element: tree.Node, table: Mapping[str, Found]) -> Found | None:
    for selector in selectors(element):
        if selector in table:
            return table[selector]
    return None
