import pytest

from tests.support import edit, load_linked, write_book
from wainwright.book.problems import Place, Problems
from wainwright.book.text.references import split
from wainwright.errors import DraftError, UserError

CARGO = "data/sky/cargo.yml"
TOOLS = "data/sky/calculators.yml"
FILES = {
    CARGO: """
        name: Cargo
        entries:
          hay: {name: Hay, stats: {weight: 1}, text: Dry.}
          idol:
            name: Idol
            draft: true
            formerly: [relic]
            stats: {weight: 9, curse: 2}
            text: It sinks a [[barge]], says the [[plots/villain]].
            rulings:
              cursed: {name: Cursed, readings: {a: Yes., b: No.}}
        """,
    "data/sky/system.yml": "name: Sky\nreadings: {cursed: b}\n",
    "data/sky/secrets.yml": "name: Secrets\ndraft: true\nentries:\n  cove: {name: Cove}\n",
    "data/plots/system.yml": "name: Plots\ndraft: true\nsynonyms: [[foe, aunt]]\nsources: {d: {name: D}}",
    "data/plots/people.yml": "name: People\nentries:\n  villain: {name: Villain}\n",
    "data/plots/calculators.yml": "odds: {name: Odds}\n",
    TOOLS: """
        load:
          name: Load
          inputs:
            item: {pick: cargo}
          results:
            all: {formula: sum(cargo.weight)}
        doom:
          name: Doom of the [[idol]]
          rule: idol
          results:
            doom: {formula: idol.curse, see: [cursed]}
        """,
    "data/sky/computed-tables.yml": """
        weights:
          name: Weights
          rows: {name: item, values: cargo}
          columns:
            weight: {formula: item.weight}
        """,
}
DRAFTS = {
    "plots", "plots/people", "plots/villain", "plots/odds", "sky/secrets", "sky/cove", "sky/idol",
    "sky/relic", "sky/cursed", "sky/doom",
}  # fmt: skip


def load(folder, with_drafts=False):
    problems = Problems()
    book = load_linked(folder, problems, with_drafts=with_drafts)
    return book, [f"{problem.path.name}:{problem.line}: {problem.message}" for problem in problems]


def test_the_published_book_holds_no_trace_of_drafts(tmp_path):
    book, problems = load(write_book(tmp_path, FILES))
    assert (problems, book.draft_ids) == ([], DRAFTS)
    assert not DRAFTS & {id for group in (*book.kinds().values(), book.former_ids) for id in group}
    assert [entry.slug for entry in book.entries["sky/barge"].referrers] == ["skiff"]
    assert list(book.collections["sky/cargo"].fields) == ["weight"]
    calculator = book.calculators["sky/load"]
    assert [option.key for option in calculator.sheet.inputs[0].options] == ["hay"]
    assert (list(calculator.entries), calculator.example.cells["all"].value) == (["sky/hay"], 1)
    assert [cells for _, cells in book.tables["sky/weights"].grid.rows] == [["Hay", "1"]]
    with pytest.raises(DraftError):
        book.find(book.entries, "entry", "idol", "sky")
    with pytest.raises(UserError, match="unknown collection"):
        book.find(book.collections, "collection", "idol", "sky")


def test_with_drafts_they_are_marked_and_only_private_pages_may_name_them(tmp_path):
    book, problems = load(write_book(tmp_path, FILES), with_drafts=True)
    marked = {id for group in book.kinds().values() for id, named in group.items() if named.draft}
    assert (problems, book.draft_ids, marked) == ([], DRAFTS, DRAFTS - {"sky/relic"})
    for private, count in ((True, 0), (False, 2)):
        problems = Problems()
        split("[[cove]] [[idol.curse]]", "sky", book, Place(tmp_path), problems, private=private)
        assert len(problems) == count


@pytest.mark.parametrize("with_drafts", [False, True])
@pytest.mark.parametrize(
    ("file", "old", "new", "start"),
    [
        (CARGO, "text: Dry.", "text: 'See [[idol]].'", "cargo.yml:3: 'sky/idol' is a draft"),
        (CARGO, "text: Dry.", "summary: '[[idol.curse]]'", "cargo.yml:3: 'sky/idol' is a draft"),
        (CARGO, "text: Dry.", "source: plots/d", "cargo.yml:3: 'plots' is a draft"),
        (TOOLS, "sum(cargo.weight)", "idol.weight", "calculators.yml:6: 'sky/idol' is a draft"),
        (TOOLS, "sum(cargo.weight)", "plots.villain", "calculators.yml:6: 'plots/villain' is a draft"),
        (TOOLS, "weight)}", "weight), see: [cursed]}", "calculators.yml:6: 'sky/cursed' is a draft"),
        (TOOLS, "pick: cargo", "pick: secrets", "calculators.yml:4: 'sky/secrets' is a draft"),
        (TOOLS, "pick: cargo", "pick: cargo, default: idol", "calculators.yml:4: 'sky/idol' is a draft"),
        (CARGO, "a [[barge]]", "a [[brage]]", "cargo.yml:9: unknown link 'brage'"),
        (CARGO, "text: Dry.", "text: '[[idle]]'", "cargo.yml:3: unknown link 'idle'"),
        (TOOLS, "idol.curse", "idol.cruse", "calculators.yml:11: unknown stat 'cruse'"),
    ],
)
def test_drafts_are_checked_and_nothing_published_may_name_one(tmp_path, with_drafts, file, old, new, start):
    edit(write_book(tmp_path, FILES) / file, old, new)
    [problem] = load(tmp_path, with_drafts)[1]
    assert problem.startswith(start)


def test_a_links_stat_or_a_shared_formula_in_use_may_not_name_a_draft(tmp_path):
    files = {
        "data/sky/k.yml": "name: K\nfields: {x: {type: links}}\nentries:\n k: {name: K, stats: {x: [cove]}}",
        "data/sky/shared-formulas.yml": "heavy: idol.weight",
        TOOLS: "load: {name: Load, results: {all: {formula: heavy}}}",
    }
    problems = load(write_book(tmp_path, FILES | files))[1]
    assert [problem.partition(" is a draft")[0] for problem in problems] == [
        "calculators.yml:1: 'sky/idol'",
        "k.yml:4: 'sky/cove'",
    ]
