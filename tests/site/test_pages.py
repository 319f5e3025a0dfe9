"""What a real build puts in its pages and in entries.json."""

import re

import pdfplumber
import pytest

from tests.support import build, entries_of, run, write_book

C_LOCALE = {"LC_ALL": "C", "LANG": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    files = {
        "docs/notes.md": """
            # Notes

            | Ship | Speed |
            |---|---|
            | [[sky/skiff|the *small* one]] | [[sky/barge.speed]] |

            Write `[[slug]]` for a link.
            """,
        "docs/wide.md": "---\r\nhandbook: false\r\n---\r\n# Élan\r\n".encode("utf-16"),
        "data/Mers du Sud/system.yml": "name: Southern seas\n",
        "data/Mers du Sud/météo.yml": """
            name: Weather
            roll: true
            entries:
              calm: {name: Calm, weight: 3, text: "Only a [[sky/skiff]] moves."}
              gale: {name: Gale}
            """,
    }
    folder = write_book(tmp_path_factory.mktemp("books") / "Élan’s big book", files)
    result = run(folder.parent, "wainwright", "build", folder.name, env=C_LOCALE)
    assert result.returncode == 0, result.output
    assert result.stdout.splitlines()[-1].startswith("Wrote 4 entries")
    return folder / "site"


def test_entries_json_has_plain_text_with_figures_filled_in(site):
    skiff, barge = (entries_of(site)[id] for id in ("sky/skiff", "sky/barge"))
    assert skiff["text"] == "Outruns a Barge, which makes 20 ft.†."
    assert skiff["url"] == "sky/ships.html#sky--skiff"
    assert (barge["stats"], barge["house_stats"]) == ({"price": 1500, "speed": 20}, ["speed"])


def test_a_new_system_gets_pages_navigation_and_a_roll_table(site):
    assert "Southern seas" in (site / "index.html").read_text("utf-8")
    page = (site / "mers-du-sud/météo.html").read_text("utf-8")
    assert re.findall(r">(d4|1–3|4)(?:</span>)?</t", page) == ["d4", "1–3", "4"]


def test_an_entry_lists_those_that_refer_to_it_with_their_system(site):
    page = (site / "sky/ships.html").read_text("utf-8")
    skiff = page[page.index('id="sky--skiff"') : page.index('id="sky--barge"')]
    assert re.search(r"Referred to by\s+<a [^>]*>Calm</a> <span class=\"system-tag\">Southern seas", skiff)


def test_references_work_in_a_page_and_its_tables_but_not_in_code(site):
    page = (site / "notes.html").read_text("utf-8")
    assert re.search(r'<td><a [^>]*href="sky/ships.html#sky--skiff">the (\*|&#42;)small', page)
    assert "<code>[[slug]]</code>" in page
    assert "† House figure" in page


def test_a_page_may_be_saved_as_utf_16(site):
    assert '<h1 id="elan">Élan</h1>' in (site / "wide.html").read_text("utf-8")


def test_every_shipped_entry_has_a_summary_and_its_anchor(shipped_site):
    entries = entries_of(shipped_site)
    assert {id.split("/")[0] for id in entries} == {"core", "land-vehicles", "wagons", "chariots"}
    for entry in entries.values():
        path, anchor = entry["url"].split("#")
        assert (shipped_site / path).read_text("utf-8").count(f' id="{anchor}"') == 1
        assert entry["summary"] and "[[" not in entry["summary"] + entry["text"]


def test_only_the_five_surviving_profile_figures_pass_as_the_sources(shipped_site):
    profiles = [entry for entry in entries_of(shipped_site).values() if "ram_dc" in entry["stats"]]
    sourced = {
        (entry["id"], name): value
        for entry in profiles
        for name, value in entry["stats"].items()
        if name not in entry["house_stats"]
    }
    assert len(profiles) == 6
    assert sourced == {
        ("chariots/racing", "max_speed"): 120,
        ("chariots/racing", "die"): 4,
        ("chariots/super-heavy", "max_speed"): 60,
        ("chariots/super-heavy", "die"): 12,
        ("chariots/light", "crodlu_team"): [1, 2],
        ("chariots/light", "kank_team"): [2, 4],
    }


def test_the_same_book_builds_the_same_handbook_in_another_folder(tmp_path):
    first, second = (build(write_book(tmp_path / name)) / "handbook.pdf" for name in ("a", "b c"))
    assert first.read_bytes() == second.read_bytes()
    with pdfplumber.open(first) as pdf:
        assert any("Hauls cargo." in page.extract_text() for page in pdf.pages)


def test_a_commented_macro_shows_nothing_and_one_in_a_note_stays_there(tmp_path):
    page = """
        # Fleet

        <!-- Secret: {{ collection("ships") }} -->

        !!! note
            {{ table("ships") }}

            Mind the [[barge]].
        """
    site = build(write_book(tmp_path, {"docs/Sky/fleet.md": page}))
    html = (site / "Sky/fleet.html").read_text("utf-8")
    assert "Secret" not in html
    assert re.search(
        r'(?s)class="admonition note">.*</table>.*<p>Mind the <a [^>]*>Barge</a>.</p>\s*</div>', html
    )
    assert entries_of(site)["sky/barge"]["url"] == "sky/ships.html#sky--barge"


def test_text_keeps_its_numbers_and_signs_and_can_link_a_page(tmp_path):
    files = {
        "data/templates/system.yml": "name: Templates\n",
        "data/templates/rolls.yml": """
            name: Rolls
            entries:
              shot:
                name: Shot
                text: |
                  Add 2*level and 3*rank, *as* [home](index.md#welcome) says.

                  1. Miss
                  4. Hit
                  5. Crit
            """,
    }
    site = build(write_book(tmp_path, files))
    html = (site / "templates/rolls.html").read_text("utf-8")
    assert 'Add 2*level and 3*rank, <em>as</em> <a href="../index.html#welcome" data-preview="">' in html
    assert '<li value="4">Hit</li>' in html
    with pdfplumber.open(site / "handbook.pdf") as pdf:
        text = "\n".join(page.extract_text() for page in pdf.pages)
    assert "4. Hit" in text and "5. Crit" in text
