"""Makes an entry's rulings, and settles which reading of each one holds."""

from wainwright.book.model import Book, Entry, Passage, Reading, Ruling
from wainwright.book.problems import Problems
from wainwright.book.schema import RulingSpec
from wainwright.errors import AlreadyReportedError, UserError, suggest


def make_ruling(entry: Entry, slug: str, spec: RulingSpec, problems: Problems) -> Ruling:
    place = entry.place.at("rulings", slug)
    if not spec.text and not spec.readings and not problems.has(place):
        problems.add(place, f"'{slug}' needs the key 'text' or 'readings'")
    readings = [
        Reading(
            key,
            reading.name or key.replace("-", " ").capitalize(),
            Passage(reading.text, place.at("readings", key, "text")),
        )
        for key, reading in spec.readings.items()
    ]
    text = Passage(spec.text, place.at("text"))
    first = next(iter(readings), None)
    return Ruling(f"{entry.system_id}/{slug}", spec.name, place, entry, text, readings, first)


def pick_readings(book: Book, problems: Problems) -> None:
    rulings = book.rulings
    for system in book.systems.values():
        for name, slug in system.picked_readings.items():
            if ("ruling", f"{system.id}/{name}") in book.absent and f"{system.id}/{name}" not in rulings:
                continue
            with problems.caught(system.place.at("readings", name)):
                ruling = book.find(rulings, "ruling", name, system.id)
                ruling.reading = _reading(ruling, slug, problems)


def _reading(ruling: Ruling, slug: str, problems: Problems) -> Reading:
    readings = {reading.slug: reading for reading in ruling.readings}
    if slug in readings:
        return readings[slug]
    if problems.has(ruling.place):
        raise AlreadyReportedError
    if not readings:
        raise UserError(f"the ruling '{ruling.slug}' has no readings to pick from")
    raise UserError(f"the ruling '{ruling.slug}' has no reading '{slug}'{suggest(slug, readings)}")
