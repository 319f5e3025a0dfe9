"""From nothing to a built book, as a new user goes."""

import json
import re
import shutil
import subprocess
import sys
from importlib.metadata import version
from zipfile import ZipFile

import jsonschema
import pytest
import yaml

from tests.support import BIN, ROOT, build, edit, free_port, invoke, run, wait_for, write_book
from wainwright.authoring.editor_schemas import NAMED_FILES, editor_settings, schema_files
from wainwright.authoring.starters import WORKFLOW
from wainwright.book.loader import load_book
from wainwright.book.problems import Problems

CONSTRAINT = "--constraint .github/constraints.txt"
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


def wheel_of(book):
    return book / (book / "requirements.txt").read_text().splitlines()[1]


def pins_of(book):
    return dict(line.split("==") for line in (book / ".github/constraints.txt").read_text().splitlines()[1:])


def files_of(wheel):
    """All but the files that depend on when, and with what, it was packed."""
    with ZipFile(wheel) as archive:
        names = [name for name in archive.namelist() if not name.endswith(("/WHEEL", "/RECORD", "/METADATA"))]
        return {name: archive.read(name) for name in names}


@pytest.fixture(scope="module")
def shared_env(tmp_path_factory):
    folder = tmp_path_factory.mktemp("env")
    succeed(sys.executable, "-m", "venv", folder, cwd=folder)
    return folder


@pytest.fixture
def env(shared_env):
    """A Python environment with nothing in it but what an earlier install of Wainwright asked for."""
    yield shared_env
    succeed(shared_env / "bin/pip", "uninstall", "--yes", "wainwright", cwd=shared_env)


@pytest.mark.parametrize("way", ["wheel", "git"])
def test_installed_in_a_clean_environment(tmp_path, env, way):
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
        requirement = f"git+{source.as_uri()}"
    succeed(env / "bin/pip", "install", "--no-compile", requirement, cwd=tmp_path)
    shutil.rmtree(source / "macros")
    if way == "wheel":
        packaged = files_of(requirement)
        requirement.unlink()

    for book, options in (("book", []), ("blank", ["--blank"])):
        succeed(env / "bin/wainwright", "new", book, *options, cwd=tmp_path)
        succeed(env / "bin/wainwright", "build", book, cwd=tmp_path)
        assert (tmp_path / book / "site/handbook.pdf").read_bytes().startswith(b"%PDF")
        assert (tmp_path / book / ".github/workflows/pages.yml").is_file()
    assert (tmp_path / "book/site/go/chariots/ramming/index.html").is_file()

    # Each way of installing, the editable one that runs these tests included, gives a book the same files.
    invoke(tmp_path, "new", "from-editable", "--blank")
    assert files_of(wheel_of(tmp_path / "book")) == files_of(wheel_of(tmp_path / "from-editable"))
    if way == "wheel":
        assert files_of(wheel_of(tmp_path / "book")) == packaged


def test_the_workflow_installs_the_books_own_wheel_and_builds_with_it(tmp_path, env):
    invoke(tmp_path, "new", "book", "--blank")
    book = tmp_path / "book"
    steps = yaml.safe_load((book / WORKFLOW).read_bytes())["jobs"]["publish"]["steps"]
    scripts = [step["run"] for step in steps if step.get("name") in ("Install Wainwright", "Build the book")]
    set_up = [f". {env}/bin/activate", "export PIP_COMPILE=false"]
    succeed("bash", "-e", "-c", "\n".join([*set_up, *scripts, "wainwright new ../another"]), cwd=book)
    assert (env / "bin/wainwright").is_file()
    assert (book / "site/handbook.pdf").read_bytes().startswith(b"%PDF")
    assert wheel_of(tmp_path / "another").read_bytes() == wheel_of(book).read_bytes()
    assert pins_of(tmp_path / "another") == pins_of(book)


@pytest.mark.parametrize(
    "old_line",
    [
        "./wheels/wainwright-0.0.1-py3-none-any.whl",
        "wainwright @ git+https://github-work/me/w.git",
        "# wainwright @ git+https://example.com/someone/wainwright.git",
    ],
)
def test_refresh_gives_an_older_book_this_version_and_keeps_what_the_author_added(tmp_path, old_line):
    requirements = f"# Where the GitHub Pages workflow gets Wainwright.\n{old_line}\nmkdocs-glightbox\n"
    files = {WORKFLOW: "name: Mine\n", "requirements.txt": requirements}
    write_book(tmp_path, files | ({old_line: "old"} if old_line.endswith(".whl") else {}))
    assert f"copy your changes from {WORKFLOW}.old" in invoke(tmp_path, "refresh").output
    assert (tmp_path / WORKFLOW).read_bytes() == (ROOT / WORKFLOW).read_bytes()
    assert (tmp_path / f"{WORKFLOW}.old").read_text() == "name: Mine\n"
    assert (tmp_path / "requirements.txt").read_text().splitlines()[2:] == [CONSTRAINT, "mkdocs-glightbox"]
    assert list(tmp_path.rglob("*.whl")) == [wheel_of(tmp_path)]

    edit(tmp_path / WORKFLOW, "[main]", "[trunk]")
    wheel_of(tmp_path).write_bytes(b"an older copy")
    assert invoke(tmp_path, "refresh").exit_code == 0
    assert "[trunk]" in (tmp_path / WORKFLOW).read_text()
    assert "wainwright/shipped.py" in files_of(wheel_of(tmp_path))


def test_refresh_pins_python_and_each_library_that_the_author_has_not(tmp_path):
    own = "pytest  # mine\nMarkdown==3.9\nnot-installed\n--no-cache-dir\n"
    write_book(
        tmp_path, {"requirements.txt": own, WORKFLOW: "name: Mine\n", f"{WORKFLOW}.old": "name: First\n"}
    )
    assert f"copy your changes from {WORKFLOW}.old2" in invoke(tmp_path, "refresh").output
    assert (tmp_path / f"{WORKFLOW}.old").read_text() == "name: First\n"
    pins = pins_of(tmp_path)
    assert all(pins[name] == version(name) for name in ("pydantic", "pydantic-core", "pytest", "pluggy"))
    assert not pins.keys() & {"wainwright", "markdown", "not-installed", "ruff"}
    assert (tmp_path / ".github/python-version.txt").read_text() == "{}.{}\n".format(*sys.version_info)
    assert invoke(tmp_path, "refresh").exit_code == 0
    assert (tmp_path / "requirements.txt").read_text().split("\n", 2)[2] == f"{CONSTRAINT}\n{own}"


def test_refresh_leaves_wainwrights_own_repository_installing_itself(tmp_path):
    own = {name: (ROOT / name).read_bytes() for name in ("requirements.txt", WORKFLOW)}
    assert invoke(write_book(tmp_path, own), "refresh").exit_code == 0
    assert {name: (tmp_path / name).read_bytes() for name in own} == own
    assert list(tmp_path.rglob("*.whl")) == []


def extended_by(book):
    return yaml.load((book / "mkdocs.yml").read_bytes(), yaml.BaseLoader)["plugins"][0]["wainwright"][
        "extends"
    ]


def uncommented(path):
    return re.sub(r"(?m)^#(?=  )", "", path.read_text("utf-8"))


def layered(layer, base):
    problems = Problems()
    book = load_book(layer, problems, bases=[base])
    assert list(map(str, problems)) == []
    return book


def test_a_new_layer_holds_only_a_commented_example(tmp_path):
    assert "will not find" not in invoke(tmp_path, "new", ".", "--extends", "vehicles").output
    assert extended_by(tmp_path) == "vehicles"
    [example] = tmp_path.glob("data/*/*")
    assert example == tmp_path / "data/chariots/enhancements.yml"
    assert [path.name for path in tmp_path.glob("docs/*")] == [".gitkeep"]
    assert wheel_of(tmp_path).is_file()
    assert layered(tmp_path, ROOT).changes == []
    assert yaml.safe_load(uncommented(example))["entries"] == {
        "plating": {"name": "Plating", "stats": {"ac": 2, "speed": -10}},
        "additional-armor": {"stats": {"ac": 2}},
        "banner": {"removed": True},
    }
    example.write_text(uncommented(example), "utf-8")
    entries = layered(tmp_path, ROOT).entries
    assert "chariots/plating" in entries and "chariots/banner" not in entries


@pytest.mark.parametrize(
    ("base", "stored", "is_outside"),
    [("our #1: rules", "../our #1: rules", True), ("mine/vehicles", "./vehicles", False)],
)
def test_a_layer_names_another_book_from_its_own_folder(tmp_path, base, stored, is_outside):
    write_book(tmp_path / base)
    result = invoke(tmp_path, "new", "mine", "--extends", base)
    assert ("will not find" in result.output) == is_outside
    assert extended_by(tmp_path / "mine") == stored
    assert yaml.safe_load(uncommented(tmp_path / "mine/data/sky/ships.yml"))["entries"].keys() == {
        "my-rule",
        "skiff",
        "barge",
    }


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["vehicle"], "'vehicle' is not a book"),
        (["."], "is not a book"),
        (["vehicles", "--blank"], "give one"),
    ],
)
def test_a_layer_needs_a_book_to_extend(tmp_path, options, cause):
    result = invoke(tmp_path, "new", "mine", "--extends", *options)
    assert result.exit_code != 0
    assert cause in result.output
    assert list(tmp_path.iterdir()) == []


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


def test_a_copy_of_the_vehicle_book_has_no_authors_guide(tmp_path):
    assert "wainwright guide" in invoke(tmp_path, "new", ".").output
    assert b"guide" not in (tmp_path / "mkdocs.yml").read_bytes().lower()
    site = build(tmp_path, "--no-pdf")
    assert (site / "credits.html").is_file() and not (site / "guide").exists()
    assert [
        page for page in site.rglob("*.html") if re.search(r'href="[./]*guide/', page.read_text("utf-8"))
    ] == []


def test_the_guide_is_served_from_any_folder(tmp_path):
    port = free_port()
    with subprocess.Popen([BIN / "wainwright", "guide", "--port", str(port)], cwd=tmp_path) as server:
        try:
            wait_for(f"http://127.0.0.1:{port}/guide/", "Make your own book")
        finally:
            server.terminate()
    assert list(tmp_path.iterdir()) == []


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
