"""Times a keystroke at the largest inputs. Run: `.venv/bin/python -m tests.benchmarks.typing_speed`."""

from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import urlencode

from playwright.sync_api import sync_playwright

from tests.support import build, chromium_path, copy_shipped_book

# Page, tool, the input to type in, two values for it, and the other inputs.
CASES = [
    (
        "land-vehicles/calculators",
        "land-vehicles/repairs",
        "missing_hp",
        [499, 500],
        {"hours": 200, "bonus": 3},
    ),
    (
        "chariots/calculators",
        "chariots/ramming",
        "speed",
        [380, 400],
        {"die": 12, "spikes": "on", "blades": "on"},
    ),
    ("chariots/calculators", "chariots/falling", "speed", [380, 400], {"difficult": "on"}),
    (
        "chariots/builder",
        "chariots/builder",
        "max_speed",
        [380, 400],
        {"steeds": 20, "most": 20, "die": 12, "fitted": "ramming-spikes,scything-blades"},
    ),
    ("chariots/race", "chariots/race", "chariots.1.speed", [100, 120], {}),
]
TYPE = """([input, values]) => Array.from({length: 20}, (_, index) => {
  const start = performance.now();
  input.value = values[index % 2];
  input.dispatchEvent(new Event("input"));
  document.body.offsetHeight;
  return performance.now() - start;
}).sort((a, b) => a - b)"""

if __name__ == "__main__":
    with TemporaryDirectory() as scratch, sync_playwright() as playwright:
        site = build(copy_shipped_book(Path(scratch)))
        page = playwright.chromium.launch(executable_path=chromium_path()).new_page()
        for path, id, name, values, others in CASES:
            page.goto(
                f"{site.as_uri()}/{path}.html?" + urlencode({f"{id}.{k}": v for k, v in others.items()})
            )
            tool = page.locator(f'[data-tool="{id}"]')
            while tool.get_by_role("button", name="Add a chariot", disabled=False).count():
                tool.get_by_role("button", name="Add a chariot").press("Enter")
            times = page.evaluate(
                TYPE, [tool.locator(f'[data-input="{name}"] input').element_handle(), values]
            )
            assert "No answer" not in tool.locator(".tool-answer").inner_text(), id
            print(f"{id:24} median {times[10]:5.1f} ms, slowest {times[-1]:5.1f} ms")
