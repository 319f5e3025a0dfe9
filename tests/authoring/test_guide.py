import json
import re
from textwrap import indent

from tests.support import ROOT, build, config_with, invoke, text_of, write_book


def example(page, words):
    """The first block of code on a page of the guide that has these words."""
    text = (ROOT / f"docs/guide/{page}.md").read_text("utf-8")
    return next(code for code in re.findall(r"(?s)```\w+\n(.*?)```", text) if words in code)


def with_keys(tool, under, keys):
    return tool.replace(f"  {under}:\n", f"  {under}:\n{indent(keys, '    ')}", 1)


def test_the_guides_examples_make_a_book(tmp_path):
    ogre = "entries: {ogre: {name: Ogre, stats: {str: 19, cost: 5 sp}}}"
    lift = with_keys(example("calculators", "Will it fly?"), "results", example("calculators", "burden:"))
    lift = lift.replace("  results:\n", indent(example("calculators", "escorts:"), "    ") + "  results:\n")
    voyage = with_keys(example("trackers", "voyage:"), "actions", example("trackers", "refuel:"))
    files = {
        "data/airships/weapons.yml": "name: Weapons\n" + example("data", "harpoon:"),
        "docs/thornwick.md": example("markdown", "# Thornwick"),
        "mkdocs.yml": config_with(theme="custom_dir: overrides"),
        "data/airships/system.yml": example("data", "name: Airships"),
        "data/airships/hulls.yml": example("data", "name: Hulls"),
        "data/airships/monsters.yml": f"name: Monsters\n{example('data', 'str_mod')}{ogre}",
        "data/airships/rules.yml": "name: Rules\nentries:\n"
        + indent(example("dice", "weather:") + example("dice", "generator:"), "  "),
        "docs/airships/reactions.md": "# Reactions\n\n" + example("dice", "Charisma"),
        "data/airships/calculators.yml": lift,
        "data/airships/shared-formulas.yml": example("calculators", "loaded(speed"),
        "data/airships/computed-tables.yml": example("calculators", "across:"),
        "data/airships/trackers.yml": voyage,
        "docs/airships/fleet.md": "# Fleet\n\n" + example("macros", "for hull in"),
        "overrides/wainwright/stat_block.html": example("macros", "stat_block.html"),
    }
    pages = build(write_book(tmp_path, files)) / "airships"
    assert "<td>60 ft.</td><td>40 ft.</td><td>20 ft.</td>" in (pages / "hulls.html").read_text("utf-8")
    assert "Skiff flies at 60 ft." in text_of(pages / "hulls.html")
    assert "19 (+4)" in text_of(pages / "monsters.html")
    assert "a Skiff cannot fly" in text_of(pages / "rules.html")
    assert "Skiff costs 100 gp. A loaded barge makes 10 ft." in text_of(pages / "fleet.html")
    assert "A hull with 2d4 crew. The sky is Weather (Sky)." in text_of(pages / "rules.html")
    assert "Roll 2d6 + Charisma" in text_of(pages / "reactions.html")
    assert "Take on fuel" in (pages / "voyage.html").read_text("utf-8")
    assert "To hit +2" in text_of(pages / "weapons.html")
    assert "Ask at The Well." in text_of(pages.parent / "thornwick.html")
    result = invoke(tmp_path, "calc", "airships/lift", "hull=barge", "cargo=100", "--json")
    assert json.loads(result.stdout)["pace"] == 10
