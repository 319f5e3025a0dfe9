"""Starts the `wainwright` command."""

import gc
import io
import os
import sys


def start() -> None:
    if (
        sys.getfilesystemencoding() != "utf-8"
    ):  # Under a bare C locale, a name with an accent is no file name.
        os.execv(sys.executable, [sys.executable, "-P", "-X", "utf8", "-m", "wainwright", *sys.argv[1:]])
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
    # A build makes many objects and little garbage, so frequent collections only slow it.
    gc.set_threshold(1_000_000)
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "1")  # Looking for them reads every installed package.
    from wainwright.cli.main import main

    try:
        main()
    finally:
        gc.freeze()


if __name__ == "__main__":
    start()
