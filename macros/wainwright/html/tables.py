"""Fits a page's tables to a narrow screen."""

import re
from html import escape

from wainwright.html.tree import Node, is_within, parse, replace, texts_holding

RANGE = re.compile(r"(?<![\w.,#–-])(\d[\d.,]{0,9}[–-]\d{1,9}(?![\dd]|[–-]\d)(?:[.,]\d{1,9})*)")
HOLD_NO_SPAN = {"code", "script", "select", "style", "svg", "textarea"}


def make_tables_scroll(root: Node) -> None:
    for table in root.css("table"):
        if not table.attributes:
            table.attrs["class"] = "prose-table"  # Material restyles any table that has no class.
        if not is_within(table, {"table"}):
            scroller = parse("", root)
            scroller.attrs["class"], scroller.attrs["tabindex"] = "table-scroll", "0"
            table.insert_before(scroller, move=True)
            scroller.insert_child(table, move=True)


def keep_ranges_whole(root: Node) -> None:
    """A narrow column would break 12–14 after the dash."""
    for text in texts_holding(root, "–-", within="table"):
        parts = [escape(part) for part in RANGE.split(text.text_content or "")]
        if len(parts) > 1 and not is_within(text, HOLD_NO_SPAN):
            parts[1::2] = [f'<span class="range">{part}</span>' for part in parts[1::2]]
            replace(text, parse("".join(parts), root))
