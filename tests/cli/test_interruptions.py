"""A command that is stopped, or that cannot write, ends in no traceback."""

import resource
import signal
import subprocess
import sys

from tests.support import BIN, write_book

CTRL_C_WHILE_LOADING = """
import os, signal, sys
from wainwright.__main__ import start

signal.signal(signal.SIGINT, signal.default_int_handler)
sys.addaudithook(lambda event, about: event == "import" and about[0] == "yaml" and os.kill(os.getpid(), 2))
start()
"""


def test_ctrl_c_while_the_libraries_load():
    result = subprocess.run([sys.executable, "-c", CTRL_C_WHILE_LOADING], capture_output=True, text=True)
    assert (result.returncode, result.stderr) == (-signal.SIGINT, "")


def test_a_build_that_may_write_no_byte(tmp_path):
    result = subprocess.run(
        [BIN / "wainwright", "build"],
        cwd=write_book(tmp_path),
        capture_output=True,
        text=True,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0)),
    )
    assert result.returncode == 1
    output = result.stdout + result.stderr
    assert "No usable temporary directory" in output and "Traceback" not in output
