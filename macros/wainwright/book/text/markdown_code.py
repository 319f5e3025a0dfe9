"""The pattern of Markdown's code, inside which a link or a comment is only text, so a page can show one."""

from itertools import accumulate

from markdown_it import MarkdownIt
from mdit_py_plugins.admon import admon_plugin

# A fence may stand in a quotation or start a list item, and is code only if it closes before that ends.
_FENCED = (
    r"(?m:^(?P<quote>(?:[ \t]*>)*+)[ \t]*+(?P<item>(?:(?:[-*+]|\d+[.)]) +)+)?"
    r"(?P<fence>`{3,20}+(?=[^`\n]*$)|~{3,20}+).*\n"
    # A second opening takes over from the first, so that many unclosed fences are not each read to the end.
    r"(?:(?P=quote)(?(item)(?=[ \t\n]))(?![ \t]*(?P=fence)[^`~]).*\n)*?"
    r"(?P=quote)(?(item)[ \t])[ \t]*(?P=fence)[`~]*[ \t]*$)"
)
# A span keeps to one line, so that a stray backtick cannot turn a private comment into published code.
_SPAN = r"(?<![`\\])(?P<ticks>`{1,20})(?!`).*?(?<!`)(?P=ticks)(?!`)"
CODE = f"{_FENCED}|{_SPAN}"


def parsed_fences(text: str) -> dict[int, int]:
    """Where each fence ends, by where its first line starts. Unlike `CODE`, this knows the blocks around."""
    starts = list(accumulate((len(line) + 1 for line in text.split("\n")), initial=0))
    tokens = (
        MarkdownIt("js-default").use(admon_plugin).disable(["code", "inline"]).parse(text.replace("\r", " "))
    )
    return {starts[t.map[0]]: starts[t.map[1]] for t in tokens if t.type == "fence" and t.map}
