"""Reads an entry's roll table, and checks that its rows cover each roll exactly once."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import accumulate, groupby

from wainwright.book.entries.figures import ordinary
from wainwright.book.model import Collection, Passage, RollRow, RollTable
from wainwright.book.problems import Place, Problems
from wainwright.book.schema import RollTableSpec
from wainwright.book.text.markdown import plain_inline
from wainwright.errors import UserError
from wainwright.rules.dice import Weights, dice_of
from wainwright.rules.notation import Pool, pools, read_modified, tidy_notation
from wainwright.rules.roll_rows import REAL_DICE, Span, as_numbered, read_rolls, tidy_label, unnamed_modifier
from wainwright.rules.work import work_limit

MOST_FACES = 10**9
FURTHEST_MODIFIER = 999


def read_roll_table(spec: RollTableSpec, place: Place, problems: Problems) -> RollTable | None:
    with problems.caught(place.at("roll")):
        if not (read := read_modified(typed := ordinary(spec.roll))):
            raise UserError(
                "'roll' must be dice, such as d20, 2d6, d66, 1d6 + 2 or 2d6 + Charisma; "
                f"found {spec.roll!r:.60}"
            )
        roll, modifier = as_numbered(read[0], [*spec.rows]), read[1]
        with work_limit("this roll"):
            weights = dice_of(roll).weights
        spans = {key: read_rolls(key, 0 if modifier and "00" not in key else roll) for key in spec.rows}
        # A closed row beyond the dice may be a slip, so it asks for no modifier and is reported.
        open_ends = [[span for span in row if None in span] for row in spans.values()]
        unnamed = "" if modifier else unnamed_modifier(open_ends, weights)
        table = RollTable(tidy_notation(typed, modifier), roll, spec.columns, [], modifier, unnamed)
        _add_rows(table, spec, spans, weights, place, problems)
        return table
    return None


def plain_table(table: RollTable | None) -> str:
    if not table:
        return ""
    rows = ([row.label, *map(plain_inline, row.cells)] for row in table.rows)
    return "\n".join(" | ".join(cells) for cells in ([table.dice, *table.heads], *rows))


def _add_rows(
    table: RollTable,
    spec: RollTableSpec,
    spans: dict[str, list[Span]],
    weights: Weights,
    place: Place,
    problems: Problems,
) -> None:
    totals, outcomes = sorted(weights), sum(weights.values())
    if table.modifier or table.unnamed_modifier:
        # A modifier can reach every total between the rows' ends, and some beyond the dice.
        near = Span(totals[0] - FURTHEST_MODIFIER, totals[-1] + FURTHEST_MODIFIER)
        ends = [end for row in spans.values() for span in row for end in span if end is not None]
        ends = [totals[0], totals[-1], *filter(near.holds, ends)]
        totals = sorted({*totals, *range(min(ends), totals[0]), *range(totals[-1], max(ends) + 1)} | {*ends})
    owners: dict[int, str] = {}
    rows, is_sound = {}, not (problems.has(place) and _has_dropped_rows(spec, place.at("rows")))
    for key, typed in spec.rows.items():
        at, covered = place.at("rows", key), []
        with problems.caught(at):
            _check_ends(key, spans[key], table, totals)
            covered = [total for total in totals if any(span.holds(total) for span in spans[key])]
            shared = [total for total in covered if owners.setdefault(total, key) != key]
            if shared:
                raise UserError(f"the row {key} overlaps the row {owners[shared[0]]}: both have {shared[0]}")
            chance = Fraction(sum(weights.get(total, 0) for total in covered), outcomes)
            cells = _cells(key, typed, spec.columns, at)
            rows[covered[0]] = RollRow(tidy_label(key), spans[key], chance, cells)
        is_sound &= bool(covered)
    if is_sound:
        _report_gaps(table.dice, totals, owners, place, problems)
    table.rows.extend(rows[lowest] for lowest in sorted(rows))


def _has_dropped_rows(spec: RollTableSpec, rows: Place) -> bool:
    """A row that was too faulty to keep leaves a gap that is no second mistake."""
    return any(keys[:-1] == rows.keys and keys[-1] not in spec.rows for keys in rows.key_lines)


def _check_ends(key: str, spans: Sequence[Span], table: RollTable, totals: list[int]) -> None:
    if not spans:
        raise UserError(f"a row starts with its roll, such as 7, 2-10, 11+ or 3 or less; found {key!r:.60}")
    for low, high in spans:
        is_reached = Span(low, high).holds(totals[0]) or Span(low, high).holds(totals[-1])
        for end in (low, high):
            # An open row needs only to hold some total, as `6+` does on a die that explodes on 6.
            if end is not None and end not in totals and (None not in (low, high) or not is_reached):
                span = f"{totals[0]} to {totals[-1]}"
                digits = [str(each.sides) for each in pools(table.roll) if each.kind == "digits"]
                span += f", with digits from 1 to {max(digits[0])}" if digits else ""
                raise UserError(
                    f"the row {key} is outside the dice: {table.dice} cannot roll {end}, only {span}"
                )
        if low is not None and high is not None and low > high:
            raise UserError(f"the row {key} must run from low to high")


def _cells(key: str, typed: str | list[str], columns: list[str], place: Place) -> list[Passage]:
    cells = [typed] if isinstance(typed, str) else typed
    if not columns and len(cells) != 1:
        raise UserError(f"the row {key} has {len(cells)} cells, so the table needs 'columns' to name them")
    if columns and len(cells) != len(columns):
        mend = (
            "put quotes around a cell that has a comma" if cells[len(columns) :] else 'write "" for a blank'
        )
        raise UserError(
            f"the row {key} must have {len(columns)} cells, one for each of the columns "
            f"[{', '.join(columns)}], but has {len(cells)}; {mend}"
        )
    return [Passage(" ".join(cell.split()), place) for cell in cells]


def _report_gaps(
    dice: str, totals: list[int], owners: dict[int, str], place: Place, problems: Problems
) -> None:
    """A gap is reported at the row after it or, at the end, at the last row."""
    runs = [(owner, list(run)) for owner, run in groupby(totals, owners.get)]
    for index, (owner, run) in enumerate(runs):
        if owner is None:
            beside = runs[index + 1 if runs[index + 1 :] else index - 1][0]
            missing = "-".join(map(str, dict.fromkeys((run[0], run[-1]))))
            message = f"the table has a gap: no row has {missing}, which {dice} can roll"
            problems.add(place.at("rows", beside or ""), message)


def table_of_weights(collection: Collection) -> RollTable:
    """A row for each entry, on the smallest real die that has room for their weights."""
    weights = [entry.weight for entry in collection.entries]
    total = sum(weights)
    if total > MOST_FACES:
        raise UserError(f"the weights of '{collection.slug}' add up to more than the limit of {MOST_FACES:,}")
    sides = next((sides for sides in REAL_DICE if sides >= total), 10 ** len(str(total - 1)))
    rows = [
        RollRow(_faces(high - weight + 1, high), [Span(high - weight + 1, high)], Fraction(weight, total), [])
        for weight, high in zip(weights, accumulate(weights), strict=True)
    ]
    again = _faces(total + 1, sides) if total < sides else ""
    return RollTable(f"d{sides}", Pool("plain", 1, sides), [], rows, again=again)


def _faces(low: int, high: int) -> str:
    return str(low) if low == high else f"{low}–{high}"
