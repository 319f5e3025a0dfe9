from html.parser import HTMLParser

import pytest

from tests.support import build, edit, entries_of, problems_in, run, write_book
from wainwright.book.loader import load_book
from wainwright.book.problems import Problems
from wainwright.site.publish.published_ids import check_published


def tags_of(path):
    """A page's meta tags, as a chat app reads them."""
    tags = {}

    class Reader(HTMLParser):
        def handle_starttag(self, tag, attributes):
            found = dict(attributes)
            if tag == "meta":
                tags[found.get("property") or found.get("http-equiv")] = found.get("content")

    Reader().feed(path.read_text("utf-8"))
    return tags


def published(book):
    return [line for line in (book / "published-ids.txt").read_text("utf-8").splitlines() if line[0] != "#"]


def test_every_entry_has_a_small_page_with_its_own_name_and_summary(shipped_site):
    entries = entries_of(shipped_site).values()
    assert entries
    for entry in entries:
        page = shipped_site / "go" / entry["id"] / "index.html"
        tags = tags_of(page)
        assert tags["og:title"] == entry["name"]
        assert entry["summary"] in tags["og:description"]
        assert tags["refresh"] == f"0; url=../../../{entry['url']}"
        assert page.stat().st_size < 2500


def test_tags_keep_odd_text_and_mark_what_is_ours(tmp_path):
    things = f"""
        name: Things
        entries:
          maw: {{name: 'The "Maw" <b>', summary: 'a | b & <5 ft {{{{ x }}}}'}}
          pace: {{name: Pace, summary: 'Makes [[barge.speed]].'}}
          luck: {{name: Luck, house: true, text: Roll again.}}
          long: {{name: Long, text: '{"word " * 39} [[barge.speed]] and on'}}
        """
    book = write_book(tmp_path, {"data/sky/things.yml": things})
    edit(book / "mkdocs.yml", "theme:", "site_url: https://example.org/sky\ntheme:")
    site = build(book)
    maw, pace, luck, long = (
        tags_of(site / f"go/sky/{slug}/index.html") for slug in ("maw", "pace", "luck", "long")
    )
    assert (maw["og:title"], maw["og:description"]) == ('The "Maw" <b>', "a | b & <5 ft {{ x }}")
    assert maw["og:url"] == "https://example.org/sky/go/sky/maw/"
    assert pace["og:description"].startswith("Makes 20 ft.†. († House figure")
    assert luck["og:description"] == "Ours, not the source’s: Roll again."
    assert long["og:description"].endswith("word…")
    assert '<base href="/sky/">' in (site / "404.html").read_text("utf-8")


@pytest.mark.parametrize("tool", ["wainwright", "mkdocs"])
def test_a_published_id_must_keep_leading_somewhere(tmp_path, tool):
    book = write_book(tmp_path, {"docs/index.md": "# Home"})
    ships = book / "data/sky/ships.yml"
    assert run(book, tool, "build").returncode == 0
    assert published(book) == ["sky/barge", "sky/skiff"]

    edit(ships, "  skiff:", "  sky-skiff:")
    failed = run(book, tool, "build")
    assert failed.returncode == 1
    for words in (
        "published-ids.txt:4:",
        "formerly: [sky/skiff]",
        "perhaps 'sky/sky-skiff'",
        "delete this line",
    ):
        assert words in failed.output
    assert published(book) == ["sky/barge", "sky/skiff"]

    edit(ships, "name: Skiff", "name: Skiff\n    formerly: [skiff]")
    assert run(book, tool, "build").returncode == 0
    assert published(book) == ["sky/barge", "sky/skiff", "sky/sky-skiff"]
    assert tags_of(book / "site/go/sky/skiff/index.html")["refresh"].endswith("#sky--sky-skiff")


def test_check_reads_the_list_but_records_nothing(tmp_path):
    book = write_book(tmp_path, {"published-ids.txt": "\ufeffsky/skiff\r\nsky/raft\r\n".encode()})
    [problem] = problems_in(book)
    assert problem.startswith("published-ids.txt:2: links to 'sky/raft'")

    edit(book / "published-ids.txt", "sky/raft\n", "")
    assert problems_in(book) == []
    assert "barge" not in (book / "published-ids.txt").read_text("utf-8")


def test_a_mistake_in_a_file_does_not_also_report_its_ids_as_gone(tmp_path):
    book = write_book(tmp_path, {"published-ids.txt": "sky/barge\nsky/skiff\nsky/punt\n"})
    edit(book / "data/sky/ships.yml", "name: Skiff", "name: Skiff: the boat\n    formerly: [punt]")
    assert [problem.partition(":")[0] for problem in problems_in(book)] == ["data/sky/ships.yml"]


def test_a_list_with_merge_markers_keeps_the_ids_of_both_sides(tmp_path):
    merged = "<<<<<<< HEAD\nsky/skiff\n||||||| 1a2b3c\n=======\nsky/raft\n>>>>>>> origin/main\n"
    book = write_book(tmp_path, {"published-ids.txt": merged})
    [problem] = problems_in(book)
    assert problem.startswith("published-ids.txt:5: links to 'sky/raft'")

    edit(book / "data/sky/ships.yml", "name: Skiff", "name: Skiff\n    formerly: [raft]")
    build(book)
    assert published(book) == ["sky/skiff", "sky/raft", "sky/barge"]


@pytest.mark.parametrize(
    ("line", "advice"),
    [
        ("remember to retire the raft", "is not an id"),
        ("skiff", "is not an id"),
        ("- sky/skiff", "is not an id"),
        ("https://example.org/go/sky/skiff/", "is not an id"),
        ("retired: raft", "is not an id"),
        ("retired: sky/skiff", "is retired, but the book uses it"),
    ],
)
def test_a_line_that_makes_no_sense_is_not_taken_for_a_lost_id(tmp_path, line, advice):
    [problem] = problems_in(write_book(tmp_path, {"published-ids.txt": f"sky/barge\n{line}\n"}))
    assert problem.startswith("published-ids.txt:2: ")
    assert advice in problem


def id_problems(root, **options):
    problems = Problems()
    check_published(load_book(root, problems, **options), problems)
    return [problem.message for problem in problems]


def test_a_published_id_cannot_become_a_draft_unless_it_is_retired(tmp_path):
    rafts = "name: Rafts\nentries:\n  raft: {name: Raft, draft: true}\n"
    write_book(tmp_path, {"data/sky/rafts.yml": rafts, "published-ids.txt": "sky/raft\n"})
    [problem] = id_problems(tmp_path)
    assert problem.startswith("'sky/raft' has been published and is now a draft")
    assert id_problems(tmp_path, with_drafts=True) == []

    edit(tmp_path / "published-ids.txt", "sky/raft", "retired: sky/raft")
    assert id_problems(tmp_path) == id_problems(tmp_path, with_drafts=True) == []


def test_an_id_that_a_layer_removes_can_be_redirected_or_retired(tmp_path):
    base = write_book(
        tmp_path / "base", {"data/sky/rafts.yml": "name: Rafts\nentries:\n  raft: {name: Raft}"}
    )
    layer, changes = tmp_path / "layer", tmp_path / "layer/data/sky/rafts.yml"
    changes.parent.mkdir(parents=True)
    changes.write_text("entries:\n  raft: {removed: true}\n")
    (layer / "published-ids.txt").write_text("sky/raft\n")
    [problem] = id_problems(layer, bases=[base])
    assert "rafts.yml:2 removes it" in problem
    assert "delete this line" in problem

    edit(changes, "entries:", "entries:\n  punt: {name: Punt, formerly: [sky/raft]}")
    assert id_problems(layer, bases=[base]) == []
