"""A sheet holds rows back with a Draft column. Anything else that sounds private is in doubt."""

import pytest

from tests.authoring.spreadsheets import as_csv, column, doubts, imported, run_import, shown
from tests.support import build, entries_of


def test_a_draft_column_holds_its_rows_back(tmp_path):
    rows = column(["Yes", "x", "TRUE", "1", "✔️", "no", "", "—"], "Draft?")
    assert run_import(tmp_path, as_csv(rows)).exit_code == 0
    published = entries_of(build(tmp_path, "--no-pdf"))
    assert [id for id in published if "item" in id] == ["sky/item-5", "sky/item-6", "sky/item-7"]
    assert "stats" not in (tmp_path / "data/sky/gear.yml").read_text()


@pytest.mark.parametrize(
    ("heading", "cell", "address"),
    [
        *(
            (title, "yes", "B1")
            for title in ("Secret", "Hidden?", "GM only", "DM's notes", "Publish", "is_draft")
        ),
        ("Visible to players (toggle)", "no", "B1"),
        ("Draft (ft.)", "6", "B1"),
        ("Draft", "6", "B2"),
        ("Draft", "maybe", "B2"),
        ("Status", "GM only", "B2"),
        ("Status", "Draft", "B2"),
        ("Notes", "[secret] He lies.", "B2"),
    ],
)
def test_what_sounds_private_is_in_doubt_until_it_is_called_public(tmp_path, heading, cell, address):
    found = doubts(tmp_path, as_csv(column([cell], heading)))
    assert list(found) == [address] and "add (public) to its heading in B1" in found[address]
    gear = imported(tmp_path, as_csv(column([cell], f"{heading} (public)")))
    assert len(shown(gear)) == 1


def test_a_name_may_be_marked_private_only_in_a_draft(tmp_path):
    found = doubts(tmp_path, "Name,Draft\nSecret,\nLich (secret),yes\nSpy (WIP),")
    assert list(found) == ["A4"]


def test_a_published_row_cannot_link_to_a_draft(tmp_path):
    found = doubts(tmp_path, "Name,Draft,Text\nLich,yes,\nSpy,,Serves the [[lich]].")
    assert "is a draft" in found["C3"]
