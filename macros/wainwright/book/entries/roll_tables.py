"""Reads an entry's roll table, and checks that its rows cover each roll exactly once."""

import re
from fractions import Fraction
from functools import reduce
from itertools import accumulate, groupby, product

from wainwright.book.entries.figures import ordinary
from wainwright.book.model import Collection, Passage, RollRow, RollTable
from wainwright.book.problems import Place, Problems
from wainwright.book.schema import RollTableSpec
from wainwright.book.text.markdown import plain_inline
from wainwright.errors import UserError
from wainwright.rules.dice import Dice, Weights, read_dice
from wainwright.rules.work import work_limit

REAL_DICE = (4, 6, 8, 10, 12, 20, 100)
MOST_FACES = 10**9
DIGIT_DICE = re.compile(r"1?d(666?)")
END = r"(-?\d{1,6})"
BETWEEN = re.compile(rf"{END}(?: ?(?:--(?= )|-|to|\.\.+|…) ?{END})?")
FROM = re.compile(rf"{END} ?(?:\+|(?:or|and) (?:more|higher|above|over|up))|(?:>=|≥) ?{END}")
UP_TO = re.compile(rf"{END} ?(?:-|(?:or|and) (?:less|lower|below|under|fewer))|(?:<=|≤|up to) ?{END}")


def read_roll_table(spec: RollTableSpec, place: Place, problems: Problems) -> RollTable | None:
    with problems.caught(place.at("roll")):
        return _read(spec, *_dice(spec.roll), place, problems)
    return None


def plain_table(table: RollTable | None) -> str:
    if not table:
        return ""
    rows = ([row.label, *map(plain_inline, row.cells)] for row in table.rows)
    return "\n".join(" | ".join(cells) for cells in ([table.dice, *table.heads], *rows))


def _dice(typed: str) -> tuple[str, Weights]:
    """The dice as they are shown, and the ways to roll each total."""
    text = ordinary(typed).lower().replace("d%", "d100")
    if digits := DIGIT_DICE.fullmatch(text):
        faces = product("123456", repeat=len(digits[1]))
        return f"d{digits[1]}", {int("".join(roll)): 1 for roll in faces}
    with work_limit("this roll"):
        terms = [read_dice(term) for term in re.split(r"\+(?= ?\d*d)", text)]
        dice = reduce(Dice.plus, filter(None, terms), Dice())
        if not (all(terms) and dice.terms) or re.search(r"\d \d", text):
            raise UserError(
                f"'roll' must be dice, such as d20, 2d6, d100, d66 or 1d6 + 2; found {typed!r:.60}"
            )
        return re.sub(r" ?([+-]) ?", r" \1 ", re.sub(" ?d ?", "d", text)), dice.weights


def _read(spec: RollTableSpec, dice: str, weights: Weights, place: Place, problems: Problems) -> RollTable:
    # A d100 is read from 00 to 99 where a row starts at 00 and goes on.
    from_zero = dice in ("d100", "1d100") and any(re.match(r"0+ ?[-t.] ?\w", ordinary(k)) for k in spec.rows)
    weights = {total % 100: 1 for total in weights} if from_zero else weights
    totals, outcomes = sorted(weights), sum(weights.values())
    owners: dict[int, str] = {}
    rows, is_sound = [], not (problems.has(place) and _has_dropped_rows(spec, place.at("rows")))
    for key, typed in spec.rows.items():
        at, covered = place.at("rows", key), []
        with problems.caught(at):
            low, high = _ends(key, dice, totals)
            covered = totals[totals.index(low) : totals.index(high) + 1]
            shared = [total for total in covered if owners.setdefault(total, key) != key]
            if shared:
                raise UserError(f"the row {key} overlaps the row {owners[shared[0]]}: both have {shared[0]}")
            chance = Fraction(sum(weights[total] for total in covered), outcomes)
            rows.append(RollRow(_label(key), high, chance, _cells(key, typed, spec.columns, at)))
        is_sound &= bool(covered)
    if is_sound:
        _report_gaps(dice, totals, owners, place, problems)
    return RollTable(dice, spec.columns, sorted(rows, key=lambda row: row.highest), from_zero)


def _has_dropped_rows(spec: RollTableSpec, rows: Place) -> bool:
    """A row that was too faulty to keep leaves a gap that is no second mistake."""
    return any(keys[:-1] == rows.keys and keys[-1] not in spec.rows for keys in rows.key_lines)


def _ends(key: str, dice: str, totals: list[int]) -> tuple[int, int]:
    def total(digits: str) -> int:
        # The highest face of a d10, d100 or d1000 is printed as zeros.
        is_top = totals[0] == 1 and digits == "0" * len(digits) and 10 ** len(digits) == totals[-1]
        number = totals[-1] if is_top else int(digits)
        if number not in totals:
            span = f"{totals[0]} to {totals[-1]}" + ", with digits from 1 to 6" * bool(
                DIGIT_DICE.fullmatch(dice)
            )
            raise UserError(f"the row {key} is outside the dice: {dice} cannot roll {number}, only {span}")
        return number

    text = ordinary(key).lower()
    if match := FROM.fullmatch(text):
        return total(match[1] or match[2]), totals[-1]
    if match := UP_TO.fullmatch(text):
        return totals[0], total(match[1] or match[2])
    if not (match := BETWEEN.fullmatch(text)):
        raise UserError(f"a row starts with its roll, such as 7, 2-10, 11+ or 3 or less; found {key!r:.60}")
    low, high = total(match[1]), total(match[2] or match[1])
    if low > high:
        raise UserError(f"the row {key} must run from low to high")
    return low, high


def _label(key: str) -> str:
    match = BETWEEN.fullmatch(ordinary(key).lower())
    if not match:
        return ordinary(key)
    return (" to " if match[1][0] == "-" else "–").join(dict.fromkeys(filter(None, match.groups())))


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
        RollRow(_faces(high - weight + 1, high), high, Fraction(weight, total), [])
        for weight, high in zip(weights, accumulate(weights), strict=True)
    ]
    return RollTable(f"d{sides}", [], rows, again=_faces(total + 1, sides) if total < sides else "")


def _faces(low: int, high: int) -> str:
    return str(low) if low == high else f"{low}–{high}"
