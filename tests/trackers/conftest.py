import json
import subprocess
from pathlib import Path

import pytest

from tests.support import BIN, ROOT, load
from wainwright.site.views.tools import tool_json


@pytest.fixture(scope="session")
def shipped_book():
    return load(ROOT)[0]


@pytest.fixture
def play(shipped_book):
    """Gives how a tracker stands at first, and then after each move. `play.js` lists the moves."""

    def play_it(id, *moves, book=shipped_book, **job):
        job |= {"tool": str(tool_json(book.calculators[id])), "moves": moves}
        command = [BIN / "deno", "run", "--no-config", "--quiet", Path(__file__).with_name("play.js")]
        result = subprocess.run(command, input=json.dumps(job), capture_output=True, encoding="utf-8")
        assert result.returncode == 0, result.stderr
        return json.loads(result.stdout)

    return play_it
