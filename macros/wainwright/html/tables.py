"""Keeps a range such as 12–14 on one line in a table, where a narrow column would break it after the dash."""

import re

TABLE = re.compile(r"<table[ >].*?</table>", re.DOTALL)
RANGE = r"(?<![\w.,#–-])\d[\d.,]{0,9}(?:[–-]|&ndash;)\d{1,9}(?![\dd]|[–-]\d)(?:[.,]\d{1,9})*"
# Tags, and the elements that can hold no span, are matched only to be passed over.
TAG_OR_RANGE = re.compile(
    rf"""<(code|script|select|style|svg|textarea)\b.*?</\1>|<(?:[^>"']++|"[^"]*"|'[^']*')*+>|({RANGE})""",
    re.DOTALL,
)


def with_whole_ranges(markup: str) -> str:
    def wrap(match: re.Match[str]) -> str:
        return f'<span class="range">{match[0]}</span>' if match[2] else match[0]

    return TABLE.sub(lambda table: TAG_OR_RANGE.sub(wrap, table[0]), markup)
