import json
import re
from textwrap import indent

from tests.support import ROOT, build, config_with, invoke, text_of, write_book


def example(page, index, language="yaml"):
    text = (ROOT / f"docs/guide/{page}.md").read_text("utf-8")
    return re.findall(rf"(?s)```{language}\n(.*?)```", text)[index]


def test_the_guides_examples_make_a_book(tmp_path):
    ogre = "entries: {ogre: {name: Ogre, stats: {str: 19, cost: 5 sp}}}"
    files = {
        "mkdocs.yml": config_with(theme="custom_dir: overrides"),
        "data/airships/system.yml": example("data", 0),
        "data/airships/hulls.yml": example("data", 1),
        "data/airships/monsters.yml": f"name: Monsters\n{example('data', 2)}{ogre}",
        "data/airships/rules.yml": "name: Rules\nentries:\n"
        + indent(example("dice", 0) + example("dice", 1), "  "),
        "docs/airships/reactions.md": "# Reactions\n\n" + example("dice", 0, "markdown"),
        "data/airships/calculators.yml": example("calculators", 0),
        "data/airships/shared-formulas.yml": example("calculators", 1),
        "data/airships/computed-tables.yml": example("calculators", 2),
        "data/airships/trackers.yml": example("trackers", 0),
        "docs/airships/fleet.md": "# Fleet\n\n" + example("macros", 0, "jinja"),
        "overrides/wainwright/stat_block.html": example("macros", 1, "jinja"),
    }
    pages = build(write_book(tmp_path, files)) / "airships"
    assert "<td>60 ft.</td><td>40 ft.</td><td>20 ft.</td>" in (pages / "hulls.html").read_text("utf-8")
    assert "Skiff flies at 60 ft." in text_of(pages / "hulls.html")
    assert "19 (+4)" in text_of(pages / "monsters.html")
    assert "a Skiff cannot fly" in text_of(pages / "rules.html")
    assert "Skiff costs 100 gp. A loaded barge makes 10 ft." in text_of(pages / "fleet.html")
    assert "A hull with 2d4 crew. The sky is Weather (Sky)." in text_of(pages / "rules.html")
    assert "Roll 2d6 + Charisma" in text_of(pages / "reactions.html")
    assert (pages / "voyage.html").is_file()
    result = invoke(tmp_path, "calc", "airships/lift", "hull=barge", "cargo=100", "--json")
    assert json.loads(result.stdout)["pace"] == 10
