PYTHON ?= python3
BIN := .venv/bin
export DENO_NO_UPDATE_CHECK := 1
LOWEST := .venv/lowest
LOWEST_TESTS := --numprocesses auto --dist worksteal --ignore tests/browser
OTHER_BROWSERS := firefox-esr webkit2gtk-driver xvfb xauth
apt_install = [ "$$(id -u)" = 0 ] && grep -qsx ID=debian /etc/os-release \
  && apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq $(1)

.PHONY: site serve words test test-browsers test-lowest lint format browser other-browsers

site: .venv/.installed
	$(BIN)/wainwright build

serve: .venv/.installed
	$(BIN)/wainwright serve

test: lint browser
	$(BIN)/pytest --numprocesses auto --dist worksteal

# Run by hand. WebKitGTK needs a display, so it gets a virtual one.
test-browsers: .venv/.installed-drivers other-browsers
	xvfb-run --auto-servernum $(BIN)/pytest --verbose -rP --show-capture=stdout tests/browser/other_browsers.py

# Run by hand, after a change to the dependencies. It installs the lowest version that each bound allows.
test-lowest: | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check 'uv>=0.9,<1'
	$(BIN)/uv venv --quiet --clear --seed --python $(BIN)/python $(LOWEST)
	$(BIN)/uv pip compile --quiet --python $(LOWEST) --resolution lowest-direct pyproject.toml > $(LOWEST)/pins.txt
	$(BIN)/uv pip install --quiet --python $(LOWEST) --constraint $(LOWEST)/pins.txt --editable '.[dev]'
	$(LOWEST)/bin/pytest $(LOWEST_TESTS)

lint: .venv/.installed-dev
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache
	$(BIN)/deno lint
	$(BIN)/deno fmt --check
	$(BIN)/deno check --quiet macros/wainwright/browser/scripts

# After a change to any word that a reader sees.
words: .venv/.installed
	$(BIN)/python -m wainwright.words.extraction

format: .venv/.installed-dev
	$(BIN)/ruff check --fix-only --quiet
	$(BIN)/ruff format --quiet
	$(BIN)/deno fmt --quiet

# Debian's headless shell, which opens a page three times as fast; else the Chromium on PATH; else Playwright's.
browser: .venv/.installed-dev
	@command -v chromium-headless-shell || { $(call apt_install,chromium-headless-shell); } \
	  || command -v chromium || command -v chromium-browser || command -v google-chrome \
	  || $(BIN)/playwright install chromium

other-browsers:
	@{ command -v firefox-esr || command -v firefox; } && command -v WebKitWebDriver && command -v xvfb-run \
	  || { $(call apt_install,$(OTHER_BROWSERS)); } \
	  || { echo "Install these Debian packages, or their like: $(OTHER_BROWSERS)"; false; }

$(BIN)/pip:
	$(PYTHON) -m venv .venv

.venv/.installed: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --editable .
	touch $@

.venv/.installed-dev: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --editable '.[dev]'
	touch $@ .venv/.installed

.venv/.installed-drivers: .venv/.installed-dev
	$(BIN)/pip install --quiet --disable-pip-version-check 'marionette-driver>=3.7,<4' 'selenium>=4.30,<5'
	touch $@
