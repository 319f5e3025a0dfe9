"""Arranges the stats of a stat block to suit its width, which is given in ems."""

from collections.abc import Iterator
from itertools import groupby, pairwise
from math import ceil

from wainwright.handbook.model import PrintNode

USUAL_WIDTH = 24.6
"""That of a column of Letter."""
BROAD = 30.0
"""A column this wide has room for a group's name beside its row, and for a picture beside a summary."""
SHORT_STAT = 27
"""In letters. Two of these fit across the usual width."""
TINY_STAT = 10
FEWEST_TINY = 4
LETTER_WIDTH = 0.5
NAME_WIDTH = 6.0
MOST_IN_A_ROW = 6
LONGEST_RUN_ROW = 4
"""A row of more stats, such as six abilities, is tighter as a row than run on."""


def listed(stats: list[PrintNode], width: float) -> list[PrintNode]:
    """In a broad column, several tiny stats such as "HP 4" share a line. The rest are paired."""
    lines: list[PrintNode] = []
    rest: list[PrintNode] = []
    for is_tiny, group in groupby(stats, lambda stat: len(stat.text()) <= TINY_STAT):
        if len(run := list(group)) >= FEWEST_TINY and is_tiny and width >= BROAD:
            lines += [*paired(rest, width), *run_on(run)]
            rest = []
        else:
            rest += run
    return lines + paired(rest, width)


def paired(stats: list[PrintNode], width: float) -> list[PrintNode]:
    """Short stats go two to a row, and each of the others has a row to itself."""
    alone = None
    for stat in stats:
        is_short = len(stat.text()) <= SHORT_STAT * width / USUAL_WIDTH
        stat.options["colspan"] = 1 if alone and is_short else 2
        if alone and is_short:
            alone.options["colspan"] = 1
        alone = stat if is_short and not alone else None
    return stats


def in_a_row(stats: list[PrintNode], width: float) -> list[PrintNode]:
    """Stats side by side under their labels, in as few even rows as will hold them."""
    most = max(1, min(MOST_IN_A_ROW, int(width / _least_width(stats))))
    across = ceil(len(stats) / ceil(len(stats) / most))
    cells = [PrintNode("stat-cell", *stat.children, head=stat.head) for stat in stats]
    return [PrintNode("stat-row", *cells[start : start + across]) for start in range(0, len(cells), across)]


def name_rows(parts: list[PrintNode], width: float) -> None:
    """Moves a group's name from above its row to its side, where there is room."""
    for divider, row in pairwise(parts):
        is_group = width >= BROAD and divider.kind == "stat-divider" and row.kind == "stat-row"
        if is_group and len(row.children) * _least_width(row.parts()) <= width - NAME_WIDTH:
            row.head, divider.children = divider.children, []


def uncrowded(part: PrintNode, width: float) -> list[PrintNode]:
    """A row of stats whose labels would run together becomes a list."""
    if part.kind != "stat-row" or len(part.children) * _least_width(part.parts()) <= width:
        return [part]
    return paired([PrintNode("stat", *cell.children, head=cell.head) for cell in part.parts()], USUAL_WIDTH)


def can_run_on(block: PrintNode) -> bool:
    """Whether it has a row of stats that would take less room as a line."""
    return any(node.kind == "stat-row" and len(node.children) <= LONGEST_RUN_ROW for node in block.walk())


def run_on(parts: list[PrintNode]) -> Iterator[PrintNode]:
    """Each group as one paragraph, which takes the least room."""
    runs = [PrintNode("stat-run")]
    for part in parts:
        if part.kind == "stat-divider":
            runs.append(PrintNode("stat-run", head=part.children))
        elif part.kind == "stat-row" and len(part.children) > LONGEST_RUN_ROW:
            runs += [part, PrintNode("stat-run")]
        else:
            runs[-1].children += (
                PrintNode("stat-in-run", *x.children, head=x.head, is_short=len(x.text()) <= SHORT_STAT)
                for x in (part.parts() if part.kind == "stat-row" else [part])
            )
    return (run for run in runs if run.head or run.children)


def _least_width(stats: list[PrintNode]) -> float:
    """For each of them in a row, so that no word of a label or a value breaks."""
    texts = (PrintNode("group", *parts).text() for stat in stats for parts in (stat.head, stat.children))
    return LETTER_WIDTH * (1 + max((len(word) for text in texts for word in text.split(" ")), default=0))
