"""Starts the `wainwright` command."""

import gc
import io
import os
import signal
import sys


def start() -> None:
    # While the libraries load, there is nothing to tidy up, so Ctrl+C may end the process at once.
    usual_handler = signal.getsignal(signal.SIGINT)
    abrupt_handler = signal.SIG_IGN if usual_handler == signal.SIG_IGN else signal.SIG_DFL
    signal.signal(signal.SIGINT, abrupt_handler)
    # Under a bare C locale, a name with an accent is no file name.
    if sys.getfilesystemencoding() != "utf-8":
        os.execv(sys.executable, [sys.executable, "-P", "-X", "utf8", "-m", "wainwright", *sys.argv[1:]])
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
    # A build makes many objects and little garbage, so frequent collections only slow it.
    gc.set_threshold(1_000_000)
    try:
        from wainwright.cli.main import main

        signal.signal(signal.SIGINT, usual_handler)
        main()
    except KeyboardInterrupt:  # Click reports only one that comes while a command runs.
        sys.exit(130)
    except OSError as error:  # A library may need the disk even to load.
        sys.exit(f"Error: {error}")
    finally:
        signal.signal(signal.SIGINT, abrupt_handler)
        gc.freeze()


if __name__ == "__main__":
    start()
