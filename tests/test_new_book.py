"""From nothing to a built book, as a new user goes."""

import json
import shutil
import subprocess
import sys

import jsonschema
import pytest
import yaml

from tests.support import ROOT, build, run
from wainwright.authoring.editor_schemas import NAMED_FILES, editor_settings, schema_files

SOURCES = [
    "pyproject.toml",
    "README.md",
    "LICENSE",
    "mkdocs.yml",
    ".gitignore",
    ".github",
    "data",
    "docs",
    "macros",
]


def succeed(*command, cwd):
    result = subprocess.run(command, cwd=cwd, capture_output=True, encoding="utf-8", timeout=900)
    assert result.returncode == 0, result.stdout + result.stderr


@pytest.mark.parametrize("way", ["wheel", "git"])
def test_installed_in_a_clean_environment(tmp_path, way):
    source = tmp_path / "source"
    source.mkdir()
    for name in SOURCES:
        (shutil.copytree if (ROOT / name).is_dir() else shutil.copy)(ROOT / name, source / name)
    if way == "wheel":
        succeed(
            sys.executable, "-m", "pip", "wheel", "--no-deps", "--wheel-dir", tmp_path, source, cwd=tmp_path
        )
        [requirement] = tmp_path.glob("*.whl")
    else:
        succeed("git", "init", cwd=source)
        succeed("git", "add", ".", cwd=source)
        succeed(
            "git", "-c", "user.name=Test", "-c", "user.email=t@example.com", "commit", "-m", "All", cwd=source
        )
        succeed(
            "git", "remote", "add", "origin", "https://me:secret@example.com/me/wainwright.git", cwd=source
        )
        requirement = f"git+{source.as_uri()}"
    succeed(sys.executable, "-m", "venv", "env", cwd=tmp_path)
    succeed(tmp_path / "env/bin/pip", "install", "--no-compile", requirement, cwd=tmp_path)
    shutil.rmtree(source / "macros")

    for book, options in (("book", []), ("blank", ["--blank"])):
        succeed(tmp_path / "env/bin/wainwright", "new", book, *options, cwd=tmp_path)
        succeed(tmp_path / "env/bin/wainwright", "build", book, cwd=tmp_path)
        assert (tmp_path / book / "site/handbook.pdf").read_bytes().startswith(b"%PDF")
        assert (tmp_path / book / ".github/workflows/pages.yml").is_file()
    assert (tmp_path / "book/site/go/chariots/ramming/index.html").is_file()
    needed = (tmp_path / "book/requirements.txt").read_text().splitlines()[-1]
    if way == "wheel":
        assert (tmp_path / "book" / needed).read_bytes() == requirement.read_bytes()
    else:
        assert needed == "wainwright @ git+https://example.com/me/wainwright.git"


def test_the_blank_book_has_a_collection_a_roll_table_a_link_and_a_calculator(tmp_path):
    assert run(tmp_path, "wainwright", "new", ".", "--blank").returncode == 0
    site = build(tmp_path)
    assert "75 gp" in (site / "alchemy/potions.html").read_text("utf-8")
    assert ">d6<" in (site / "alchemy/mishaps.html").read_text("utf-8")
    assert 'href="alchemy/rules.html#alchemy--brewing"' in (site / "index.html").read_text("utf-8")
    assert run(tmp_path, "wainwright", "calc", "alchemy/brewing", "bonus=-1").stdout.startswith("Buy it")
    assert run(tmp_path, "wainwright", "calc", "alchemy/brewing", "bonus=5").stdout.startswith(
        "Brew it: 6.25 gp"
    )


def test_new_never_overwrites(tmp_path):
    (tmp_path / "docs").mkdir()
    (tmp_path / "docs/index.md").write_text("mine")
    result = run(tmp_path, "wainwright", "new", ".")
    assert result.returncode == 1
    assert "docs/index.md already exists" in result.output
    assert [path.read_text() for path in tmp_path.rglob("*") if path.is_file()] == ["mine"]


def test_this_books_editor_files_are_current():
    stale = [
        name
        for name, text in (schema_files() | editor_settings()).items()
        if (ROOT / name).read_bytes() != text
    ]
    assert stale == [], "run: wainwright schemas"


def test_the_schemas_accept_the_shipped_data_and_catch_a_wrong_key():
    schemas = {name.split("/")[-1].split(".")[0]: json.loads(text) for name, text in schema_files().items()}
    for path in ROOT.glob("data/*/*.yml"):
        schema = schemas[path.stem if path.stem in NAMED_FILES else "collection"]
        jsonschema.validate(yaml.safe_load(path.read_bytes()), schema)
    with pytest.raises(jsonschema.ValidationError, match="sumary"):
        jsonschema.validate(
            {"name": "A", "entries": {"b": {"name": "B", "sumary": "C"}}}, schemas["collection"]
        )
