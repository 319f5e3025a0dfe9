"""A folder of notes becomes a book that builds with no edit, and that holds nothing private."""

import io
import re

import pytest
import yaml
from PIL import Image

from tests.authoring.vault import FEN, book_from, contents_of, new_from, write_notes
from tests.support import ROOT, build, invoke, text_of


def picture():
    Image.new("RGB", (40, 60), "green").save(file := io.BytesIO(), "png")
    return file.getvalue()


def nav_of(book):
    return yaml.load((book / "mkdocs.yml").read_text("utf-8"), yaml.BaseLoader)["nav"]


def test_notes_are_copied_as_they_are_and_get_a_home_page_of_their_own(tmp_path):
    notes = {
        **FEN,
        "cover.png": picture(),
        "_config.yml": "title: 'Fen: a <game>'\ndescription: Mud and more.",
    }
    before = contents_of(write_notes(tmp_path / "the-fen", notes))
    site = build(book := book_from(tmp_path, {}))
    assert contents_of(tmp_path / "the-fen") == before and not (book / "data").exists()
    assert (book / "docs/Bestiary.md").read_bytes() == before["Bestiary.md"]
    home = (site / "index.html").read_text("utf-8").partition("<article")[2]
    assert all(part in home for part in ("Fen: a &lt;game&gt;", "Mud and more.", 'src="cover.png"'))
    assert all(f'href="{page}.html"' in home for page in ("Beasts/Beasts", "Beasts/Toad", "Mudwick"))
    assert list(site.glob("*.pdf"))
    assert (ROOT / "docs/logo.svg").read_bytes() not in contents_of(site).values()


def test_the_menu_keeps_the_notes_order(tmp_path):
    notes = {
        "index.md": "Hello.",
        "10 - End/a.md": "",
        "2 - Start/index.md": "# No\n\n1. [[Zed]]\n2. [Ay](ay.md)\n",
        "2 - Start/ay.md": "",
        "2 - Start/Zed.md": "",
        "rules.md": "---\ntitle: Rules\nnav_order: 1\n---\n",
        "ache.md": "---\nparent: Rules\nnav_order: 10\n---\n",
        "blow.md": "---\nparent: Rules\nnav_order: 9\n---\n",
    }
    assert nav_of(book_from(tmp_path, notes)) == [
        "index.md",
        {"Rules": ["rules.md", "blow.md", "ache.md"]},
        {"No": ["2 - Start/index.md", "2 - Start/Zed.md", "2 - Start/ay.md"]},
        {"End": ["10 - End/a.md"]},
    ]


def test_every_mark_of_privacy_is_obeyed(tmp_path):
    marks = [
        *(
            "draft: true",
            "publish: false",
            'publish: "false"',
            "published: false",
            "private: yes",
            "draft: maybe",
        ),
        *("dg-publish: false", "visibility: gm", "tags: [a, private]", "title: a: b\nhidden: true"),
        "draft: false\nsecret: true",
    ]
    hidden = [
        *("_drafts/a.md", "Private/a.md", "GM only/a.md", "Lich (secret).md", "GM notes.md", ".trash/a.md"),
        *("plots/a.md", "twist.md", "later/a.md", "Forms/a.md", "Templates/a.md", "mine/a.md", "a-x9.md"),
        *("kept/a.md", "lair.png", "_hush/a.md"),
    ]
    notes = {
        **{f"marked{index}.md": f"---\n{mark}\n---\nZqx ![[lair.png]]" for index, mark in enumerate(marks)},
        **dict.fromkeys(hidden, "Zqx"),
        "hugo.md": "+++\ndraft = true\n+++\nZqx",
        "logseq.md": "private:: true\nZqx",
        "tagged.md": "Zqx #private",
        "_config.yml": "exclude: [plots/, twist.md]\n"
        "defaults: [{scope: {path: later}, values: {published: false}}]",
        ".obsidian/templates.json": '{\n\t"folder": "Forms"\n}',
        ".obsidian/app.json": '{"userIgnoreFilters": ["/x\\\\d/"]}',
        ".gitignore": "mine/",
        "kept/.meta.yml": "draft: true",
        "open.md": "---\ntags: [role/spoiler]\npublish:\n---\nSee [[marked0]] and [this](twist.md).",
    }
    book = book_from(tmp_path, notes)
    assert [*contents_of(book / "docs")] == ["open.md"]
    assert "See marked0 and this." in text_of(build(book, "--no-pdf") / "open.html")


def test_where_some_notes_say_publish_the_author_says_what_the_rest_are(tmp_path):
    notes = {"a.md": "---\npublish: true\n---\nA", "b.md": "B"}
    result = new_from(tmp_path, notes)
    assert (
        result.exit_code == 1 and "--unmarked private" in result.output and not (tmp_path / "book").exists()
    )
    assert nav_of(book_from(tmp_path / "1", notes, "--unmarked", "private")) == ["a.md"]
    assert nav_of(book_from(tmp_path / "2", notes, "--unmarked", "public")) == ["a.md", "b.md"]
    assert nav_of(book_from(tmp_path / "3", notes | {"a.md": "---\ndg-publish: true\n---\nA"})) == ["a.md"]


def test_what_cannot_be_carried_is_listed_once_and_the_book_builds(tmp_path):
    odd = """
        ---
        title: 1984
        template: npc
        hide: leather
        ---
        ![Map|300](https://example.org/map.png) <img src="//example.org/a.png" alt="Hut">
        <iframe
          src="https://example.org/tool"></iframe>
        <script>alert("Zqx")</script>

        ```dataview
        LIST FROM "Zqx"
        ```

        > [!gm]- Hush
        > Zqx %% a %% Zqx

        > Seen.
        >
        > > [!info|dm-note] Zqx

        !!! note
            ??? secret "Zqx"
                Zqx

                `Zqx`

        ```ad-secret
        Zqx
        ```

        {% comment %} Zqx {% endcomment %} {{ 6 * 7 }} [Back]({{ site.baseurl }}/two)
        and [[ alone, `dice: 2d6`.

        %% Zqx
        """
    notes = {
        "one.md": odd,
        "two.md": "---\ntitle: Two: more\n---\n```dataview\n```\n",
        "three.markdown": "\ufeff\r\n---\r\ntitle: [\r\n  - Zqx: {\r\n---\r\nThree.".encode(),
        "404.md": "Lost.",
        "index.md": "Home.",
        "README.md": "Read me.",
        "board.canvas": "{}",
    }
    result = new_from(tmp_path, notes)
    assert "dataview blocks became comments: one.md, two.md" in result.output
    assert all(
        result.output.count(loss) == 1 for loss in ("Iframes", "other hosts", "board.canvas", "'hide'")
    )
    site = build(tmp_path / "book", "--no-pdf")
    assert not any(b"Zqx" in content for content in contents_of(site).values())
    assert "{{ 6 * 7 }} Back and [[ alone, 2d6." in text_of(site / "one.html")
    page = (site / "one.html").read_text("utf-8")
    assert 'href="https://example.org/tool"' in page and 'href="https://example.org/map.png"' in page


def test_a_link_that_could_mean_two_notes_is_settled_or_shows_as_words(tmp_path):
    notes = {
        "a/x/Ford.md": "## Toll\n\nOne.\n\n## Toll\n\nTwo.",
        "b/Ford.md": "B",
        "a/near.md": "[[Ford]] and [[Ford#Toll]]",
        "far.md": "| Go |\n|-|\n| [[Ford]] |\n\n[[Mill]]",
        "Mill.md": "M",
        "miller.md": "---\naliases: Mill\n---\nM",
    }
    assert "[[Ford]] could mean 2 notes, so it shows as words: far.md" in new_from(tmp_path, notes).output
    site = build(tmp_path / "book", "--no-pdf")
    near, far = ((site / name).read_text("utf-8") for name in ("a/near.html", "far.html"))
    assert '"x/Ford.html">Ford</a> and' in re.sub(r'href="(\.\./a/)?', '"', near) and "Ford.html#toll" in near
    assert "<td>Ford</td>" in far and 'href="Mill.html"' in far.partition("<article")[2]


@pytest.mark.parametrize(
    ("notes", "target", "cause"),
    [
        ({"a.md": "A"}, "the-fen/book", "is never changed"),
        ({"a.txt": "A"}, "book", "no Markdown note"),
        ({"a.md": "A\nÉpée".encode("cp1252")}, "book", "a.md:2: its encoding is not UTF-8"),
        ({"a.md": "A", "_config.yml": "exclude: ["}, "book", "may keep notes private, but cannot be read"),
    ],
)
def test_a_refusal_writes_nothing(tmp_path, notes, target, cause):
    write_notes(tmp_path / "the-fen", notes)
    result = invoke(tmp_path, "new", target, "--from", "the-fen")
    assert result.exit_code == 1 and cause in result.output and not (tmp_path / target).exists()


def test_a_plugins_dice_stay_apart_from_what_touches_them(tmp_path):
    book = book_from(tmp_path, {"Bolt.md": "`dice: 5d8`damage at level 2`dice: 1d6`, or (`dice: d4`)."})
    assert (book / "docs/Bolt.md").read_text("utf-8") == "5d8 damage at level 2 1d6, or (d4)."
