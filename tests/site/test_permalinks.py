import json
import re
from html.parser import HTMLParser

import pytest
from PIL import Image

from tests.support import build, config_with, edit, entries_of, problems_in, run, write_book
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
    assert published(book) == ["sky/barge", "sky/skiff", "sky/towing"]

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
    assert published(book) == ["sky/barge", "sky/skiff", "sky/towing"]

    edit(ships, "name: Skiff", "name: Skiff\n    formerly: [skiff]")
    assert run(book, tool, "build").returncode == 0
    assert published(book) == ["sky/barge", "sky/skiff", "sky/towing", "sky/sky-skiff"]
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
    assert published(book) == ["sky/skiff", "sky/raft", "sky/barge", "sky/towing"]


@pytest.mark.parametrize(
    ("line", "advice"),
    [
        ("remember to retire the raft", "is not an id"),
        ("skiff", "is not an id"),
        ("- sky/skiff", "is not an id"),
        ("https://example.org/go/sky/skiff/", "is not an id"),
        ("sum/sky/skiff", "is not an id"),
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


LIFT = """
    lift:
      name: Lift
      summary: A barge makes [[sky/barge.speed]].
      inputs: {cargo: {default: 1}}
      results: {load: {formula: cargo * 2}}
    """
PACES = """
    paces:
      name: Paces
      rows: {name: hours, values: "[1, 2]"}
      columns: {miles: {formula: hours * 3}}
      see: [sky/towing]
    """
TOOLS = {"data/sky/calculators.yml": LIFT, "data/sky/computed-tables.yml": PACES}


def test_rulings_and_tools_have_previews_that_mark_what_is_ours(tmp_path):
    book = write_book(tmp_path, TOOLS | {"mkdocs.yml": config_with("site_url: https://example.org/")})
    site = build(book, "--no-pdf")
    ids = ["sky/towing", "calc/sky/lift", "table/sky/paces"]
    ruling, calculator, table = (tags_of(site / f"go/{id}/index.html") for id in ids)
    assert ruling["og:title"] == "Barge: Towing"
    assert ruling["og:description"] == "Our ruling: A towed barge keeps its speed."
    assert calculator["og:description"].startswith("A barge makes 20 ft.†. († House figure")
    assert calculator["og:url"] == "https://example.org/go/calc/sky/lift/"
    assert table["og:description"] == "A table. It follows our rulings."
    assert re.fullmatch(r"0; url=(\.\./){4}sky/\w+\.html#table--sky--paces", table["refresh"])
    assert set(ids) < set(published(book))


def test_a_chat_app_meets_no_bare_refresh(shipped_site):
    page = (shipped_site / "go/chariots/ramming/index.html").read_text("utf-8")
    assert "refresh" not in re.sub("<noscript>.*?</noscript>", "", page)


@pytest.mark.parametrize(
    ("file", "slug", "kind", "link_id"),
    [
        ("ships", "towing", "ruling", "sky/towing"),
        ("calculators", "lift", "calculator", "calc/sky/lift"),
        ("computed-tables", "paces", "table", "table/sky/paces"),
    ],
)
def test_the_id_of_a_ruling_or_tool_is_guarded_too(tmp_path, file, slug, kind, link_id):
    paces = PACES.replace("see: [sky/towing]", "")
    book = write_book(tmp_path, TOOLS | {"data/sky/computed-tables.yml": paces})
    build(book, "--no-pdf")
    path = book / f"data/sky/{file}.yml"
    edit(path, f"{slug}:", f"{slug}-2:")
    [problem] = id_problems(book)
    assert f"'formerly: [sky/{slug}]' to the {kind} that takes its place, perhaps 'sky/{slug}-2'" in problem

    name = f"name: {slug.title()}"
    edit(path, name, name + (", " if kind == "ruling" else "\n  ") + f"formerly: [sky/{slug}]")
    assert tags_of(build(book, "--no-pdf") / f"go/{link_id}/index.html")["refresh"].endswith(f"--{slug}-2")


def test_a_ruling_follows_its_entry_to_another_system(tmp_path):
    book = write_book(tmp_path, {"published-ids.txt": "sea/barge\nsea/towing\n"})
    edit(book / "data/sky/ships.yml", "name: Barge", "name: Barge\n    formerly: [sea/barge]")
    assert tags_of(build(book, "--no-pdf") / "go/sea/towing/index.html")["refresh"].endswith("#sky--towing")


def test_a_ruling_cannot_take_an_id_that_is_in_use(tmp_path):
    book = write_book(tmp_path)
    edit(book / "data/sky/ships.yml", "name: Towing", "name: Towing, formerly: [skiff]")
    [problem] = problems_in(book)
    assert problem.endswith("the former id 'sky/skiff' already leads to 'sky/skiff'")


@pytest.mark.parametrize("file", TOOLS)
def test_a_tools_former_id_must_be_an_id_since_it_names_a_folder(tmp_path, file):
    book = write_book(tmp_path, TOOLS)
    edit(book / file, "  name:", "  formerly: [../Old Name]\n  name:")
    [problem] = problems_in(book)
    assert problem.startswith(f"{file}:2: '../Old Name' is not an id")


def test_a_system_may_be_called_calc(tmp_path):
    calc = {
        "data/calc/system.yml": "name: Calc",
        "data/calc/things.yml": "name: Things\nentries: {sky: {name: Sky}}",
        "data/calc/calculators.yml": LIFT,
    }
    book = write_book(tmp_path, TOOLS | calc)
    site = build(book, "--no-pdf")
    for id in ("calc/sky", "calc/sky/lift", "calc/calc/lift"):
        assert tags_of(site / f"go/{id}/index.html")["refresh"].endswith("#" + id.replace("/", "--"))
    assert id_problems(book) == []


def test_the_rulings_and_tools_of_a_draft_get_no_permalink_and_no_record(tmp_path):
    book = write_book(tmp_path, {"data/sky/rafts.yml": "name: Rafts\nentries:\n  raft: {name: Raft}"})
    edit(
        book / "data/sky/rafts.yml", "Raft}", "Raft, draft: true, rulings: {logs: {name: Logs, text: Ten.}}}"
    )
    (book / "data/sky/calculators.yml").write_text("drift: {name: Drift, rule: raft}")
    site = build(book, "--no-pdf")
    assert published(book) == ["sky/barge", "sky/skiff", "sky/towing"]
    assert sorted(path.parent.name for path in site.glob("go/**/*.html")) == ["barge", "skiff", "towing"]

    (book / "published-ids.txt").write_text("calc/sky/drift\nsky/logs\n")
    assert ["is now a draft" in problem for problem in id_problems(book)] == [True, True]


@pytest.mark.parametrize("logo", ["logo.jpg", "logo.webp", "logo.svg", "logo.ico"])
def test_the_icon_is_a_square_png_whatever_the_logo(tmp_path, logo):
    book = write_book(tmp_path, {"mkdocs.yml": config_with(theme=f"logo: {logo}")})
    if logo.endswith("svg"):
        svg = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 3 1"><circle r="9" fill="blue"/></svg>'
        (book / "docs" / logo).write_text(svg)
    else:
        Image.new("RGB", (90, 30), "blue").save(book / "docs" / logo)
    site = build(book, "--no-pdf")
    [listed] = json.loads((site / "manifest.webmanifest").read_bytes())["icons"]
    with Image.open(site / listed["src"]) as icon:
        assert (icon.format, icon.size, listed["sizes"]) == ("PNG", (512, 512), "512x512")
        assert icon.convert("RGBA").getpixel((0, 0)) == (0x6B, 0x21, 0x18, 255)
        assert (icon.getpixel((256, 256))[2] > 240) == (logo != "logo.ico")


def test_a_layer_still_changes_a_ruling_that_its_base_has_renamed(tmp_path):
    base = write_book(tmp_path / "base")
    edit(base / "data/sky/ships.yml", "towing: {", "hauling: {formerly: [towing], ")
    changes = tmp_path / "layer/data/sky/ships.yml"
    changes.parent.mkdir(parents=True)
    changes.write_text("entries:\n  barge: {rulings: {towing: {text: It slows.}}}\n")
    problems = Problems()
    [ruling] = load_book(tmp_path / "layer", problems, bases=[base]).entries["sky/barge"].rulings
    assert (list(problems), ruling.id, ruling.text.typed) == ([], "sky/hauling", "It slows.")


def test_a_permalink_changes_only_with_its_own_rule_or_the_styles(tmp_path):
    def built():
        site = build(tmp_path, "--no-pdf")
        return [(site / name).read_text("utf-8") for name in ("go/sky/skiff/index.html", "index.html")]

    write_book(tmp_path)
    permalink, home = built()
    edit(tmp_path / "data/sky/ships.yml", "Hauls cargo.", "Hauls turnips.")
    same_permalink, new_home = built()
    assert (same_permalink, new_home) == (permalink, home)

    edit(tmp_path / "docs/index.md", "# Welcome", "# Welcome\n\n[Go](index.md){ .md-button }")
    new_permalink, new_home = built()
    [styles] = re.findall(r"site\.css\?v=\w{12}\b", new_home)
    assert styles in new_permalink and styles not in permalink
