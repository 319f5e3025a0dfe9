"""Starts the `wainwright` command."""

import gc


def start() -> None:
    # A build makes many objects and little garbage, so frequent collections only slow it.
    gc.set_threshold(200_000)
    from wainwright.cli import main

    try:
        main()
    finally:
        gc.freeze()


if __name__ == "__main__":
    start()
