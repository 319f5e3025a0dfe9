import json
import re

from tests.support import ROOT, build, run, write_book

EXAMPLES = {
    "system.yml": ("data", 0),
    "hulls.yml": ("data", 1),
    "calculators.yml": ("calculators", 0),
    "shared-formulas.yml": ("calculators", 1),
    "computed-tables.yml": ("calculators", 2),
    "trackers.yml": ("trackers", 0),
}


def test_the_guides_examples_make_a_book(tmp_path):
    files = {}
    for name, (page, index) in EXAMPLES.items():
        text = (ROOT / f"docs/guide/{page}.md").read_text("utf-8")
        files[f"data/airships/{name}"] = re.findall(r"(?s)```yaml\n(.*?)```", text)[index]
    site = build(write_book(tmp_path, files))
    assert "<td>60 ft.</td><td>40 ft.</td><td>20 ft.</td>" in (site / "airships/hulls.html").read_text(
        "utf-8"
    )
    assert (site / "airships/voyage.html").is_file()
    result = run(tmp_path, "wainwright", "calc", "airships/lift", "hull=barge", "cargo=100", "--json")
    assert json.loads(result.stdout)["pace"] == 10
