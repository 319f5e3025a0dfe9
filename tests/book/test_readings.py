import pytest

from tests.support import edit, load, write_book
from wainwright.book.text.markdown import plain_block

SHIPS = "data/sky/ships.yml"
TOWING = """towing:
        name: Towing
        text: How fast is a tow?
        readings:
          own-speed: It makes [[barge.speed]].
          tug: {name: As the tug, text: "It keeps up with the [[skiff]]."}"""


def book_with(folder, picks=""):
    write_book(folder, {"data/sky/system.yml": f"name: Sky\n{picks}"})
    edit(folder / SHIPS, "towing: {name: Towing, text: A towed barge keeps its speed.}", TOWING)
    return folder


@pytest.mark.parametrize(
    ("picks", "slug", "answer"),
    [
        ("", "own-speed", "It makes 20 ft.†."),
        ("readings: {towing: tug}", "tug", "It keeps up with the Skiff."),
    ],
)
def test_the_first_reading_holds_unless_the_system_picks_another(tmp_path, picks, slug, answer):
    book, problems = load(book_with(tmp_path, picks))
    ruling = book.targets["sky/towing"]
    assert problems == []
    assert [reading.name for reading in ruling.readings] == ["Own speed", "As the tug"]
    assert ruling.reading.slug == slug
    assert plain_block(ruling.holding) == f"How fast is a tow?\n{answer}"


def test_a_ruling_with_readings_needs_no_question(tmp_path):
    edit(book_with(tmp_path) / SHIPS, "        text: How fast is a tow?\n", "")
    book, problems = load(tmp_path)
    assert (plain_block(book.targets["sky/towing"].holding), problems) == ("It makes 20 ft.†.", [])


@pytest.mark.parametrize(
    ("picks", "message"),
    [
        ("towng: tug", "unknown ruling 'towng'; did you mean 'towing'?"),
        ("towing: tugs", "the ruling 'towing' has no reading 'tugs'; did you mean 'tug'?"),
    ],
)
def test_an_unknown_pick_is_an_error_at_its_line(tmp_path, picks, message):
    assert load(book_with(tmp_path, f"readings:\n  {picks}"))[1] == [f"system.yml:3: {message}"]


@pytest.mark.parametrize(
    ("old", "new", "problem"),
    [
        ("the [[skiff]].", "the [[skif]].", "ships.yml:25: unknown link 'skif'; did you mean 'skiff'?"),
        ("{name: As the", "{nme: As the", "ships.yml:25: unknown key 'nme'; did you mean 'name'?"),
        (TOWING, "towing: {name: Towing}", "ships.yml:20: 'towing' needs the key 'text' or 'readings'"),
    ],
)
def test_a_reading_is_checked_like_any_text(tmp_path, old, new, problem):
    edit(book_with(tmp_path) / SHIPS, old, new)
    assert load(tmp_path)[1] == [problem]
