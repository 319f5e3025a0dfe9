"""A build changes the site, its record and the published ids together, or changes none of them."""

import errno
import json
import multiprocessing
import os
import resource
import shutil
import signal
import subprocess
import sys
from contextlib import contextmanager
from itertools import count

import pytest

from tests.support import BIN, build, edit, invoke, load, write_book
from wainwright.book.problems import Problems
from wainwright.site.publish.site_folder import RECORD, SPARE_RECORD, publish, write_files

OLD = {"index.html": b"old", "same.css": b"same", "gone/page.html": b"gone", "maps": b"a file", "z.pdf": b"1"}
NEW = {"index.html": b"new", "same.css": b"same", "gone": b"a file", "maps/a.html": b"map", "z.pdf": b"2" * 9}
USERS = {"CNAME": b"rules.example", ".git/HEAD": b"ref"}
CHANGES_TO_A_DISK = {"os.rename", "os.remove", "os.mkdir", "os.rmdir", "shutil.copyfile"}
fork = multiprocessing.get_context("fork")


def contents(folder):
    return {
        path.relative_to(folder).as_posix(): path.read_bytes() if path.is_file() else None
        for path in folder.rglob("*")
    }


class Author:
    """A book whose site holds `OLD` and the user's own files, and which has one id still to record."""

    def __init__(self, folder):
        self.folder = folder
        self.root, self.site = write_book(folder / "book"), folder / "book/site"
        self.book = load(self.root)[0]
        write_files(self.site, USERS)
        assert self.publish(OLD) == []
        (self.root / "published-ids.txt").write_text("sky/barge\n")

    def staged(self, files):
        staging = self.folder / f"staging-{hash(tuple(files.items()))}"
        if not staging.exists():
            write_files(staging, files)
        return {name: staging / name for name in files}

    def publish(self, files):
        problems = Problems()
        publish(self.staged(files), self.site, self.book, problems)
        return [
            f"{problem.path.relative_to(self.root).as_posix()}: {problem.message}" for problem in problems
        ]

    def site_files(self):
        found = contents(self.site)
        return {
            name: found[name] for name in found.keys() - {RECORD, SPARE_RECORD} if found[name] is not None
        }

    def refused(self, files):
        before = contents(self.root)
        problems = self.publish(files)
        assert contents(self.root) == before
        return problems

    def stopped(self, files, stop, at_step):
        """Publishes in another process, which gets a signal just before one of its changes to the disk."""

        def run():
            steps = count()

            def watch(event, _):
                if event in CHANGES_TO_A_DISK and next(steps) == at_step:
                    os.kill(os.getpid(), stop)

            signal.signal(signal.SIGINT, signal.default_int_handler)
            sys.addaudithook(watch)
            try:
                self.publish(files)
            except KeyboardInterrupt:
                os._exit(130)

        self.staged(files)
        child = fork.Process(target=run)
        child.start()
        child.join()
        assert child.exitcode in (0, 130, -stop)
        return child.exitcode != 0


@pytest.fixture
def author(tmp_path):
    return Author(tmp_path)


@contextmanager
def files_limited_to(size):
    """The limit binds the whole process, so nothing in the block may print."""
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


@contextmanager
def unreplaceable(path):
    """Root ignores a folder's permissions, and only root can make a file immutable."""
    if os.geteuid():
        lock, unlock = (["chmod", mode, path.parent] for mode in ("u-w", "u+w"))
    else:
        lock, unlock = (["chattr", flag, path] for flag in ("+i", "-i"))
    if not shutil.which(lock[0]) or subprocess.run(lock, capture_output=True).returncode:
        pytest.skip("this machine cannot make a file immutable")
    try:
        yield
    finally:
        subprocess.run(unlock, check=True)


def test_a_build_replaces_its_own_files_and_keeps_the_users(author):
    assert author.publish(NEW) == []
    assert author.site_files() == NEW | USERS
    assert (author.root / "published-ids.txt").read_text() == "sky/barge\nsky/skiff\nsky/towing\n"
    assert author.publish(OLD) == []
    assert author.site_files() == OLD | USERS


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_a_build_asked_to_stop_at_any_step_leaves_one_whole_version(tmp_path, stop):
    done = Author(tmp_path / "done")
    versions = [contents(done.root)]
    done.publish(NEW)
    versions.append(contents(done.root))
    left = []
    for step in count():
        author = Author(tmp_path / str(step))
        if not author.stopped(NEW, stop, step):
            break
        left.append(versions.index(contents(author.root)))
    assert left == sorted(left) and set(left) == {0, 1}


def test_after_kills_at_any_step_the_next_build_recovers(tmp_path):
    last = {"index.html": b"last"}
    done = Author(tmp_path / "done")
    done.publish(last)
    for step in count():
        author = Author(tmp_path / str(step))
        if not author.stopped(NEW, signal.SIGKILL, step):
            break
        author.stopped({"other/page.html": b"other"}, signal.SIGKILL, step // 2)
        assert author.publish(last) == []
        assert contents(author.root) == contents(done.root)
    assert step > 20


def test_a_file_that_cannot_be_written_in_full_changes_nothing(author):
    large = NEW | {"z.pdf": b"2" * 5000}
    author.staged(large)
    with files_limited_to(4000):
        assert author.refused(large) == ["site/z.pdf: cannot be written: File too large"]


def test_the_site_stays_as_it_was_if_the_ids_cannot_be_recorded(author):
    (author.root / "published-ids.txt").write_text("# A long note.\n" * 400)
    author.staged(NEW)
    with files_limited_to(4000):
        assert author.refused(NEW) == ["published-ids.txt: cannot be written: File too large"]


def test_a_failed_first_build_leaves_no_folder(author):
    shutil.rmtree(author.site)
    author.staged(NEW)
    with files_limited_to(5):
        assert len(author.refused(NEW)) == 1


def test_a_brief_lock_at_any_step_does_not_fail_the_build(tmp_path):
    """Windows refuses to open, move or delete a file while a virus scanner reads it."""
    done = Author(tmp_path / "done")
    done.publish(NEW)

    def build_with_each_step_refused_once(author):
        refused = set()

        def scan(event, about):
            is_use = event in ("os.rename", "os.remove") or (event == "open" and not about[2] & os.O_CREAT)
            step = (event, str(about[0])) if is_use else ("", "")
            is_scanned = str(tmp_path) in step[1] and "lock" not in step[1].rpartition("/")[2]
            if is_scanned and step not in refused:
                refused.add(step)
                raise PermissionError(errno.EACCES, "Locked")

        sys.addaudithook(scan)
        assert author.publish(NEW) == [] and len(refused) > 15

    author = Author(tmp_path / "scanned")
    author.staged(NEW)
    child = fork.Process(target=build_with_each_step_refused_once, args=[author])
    child.start()
    child.join()
    assert child.exitcode == 0
    assert contents(author.root) == contents(done.root)


def test_a_locked_file_changes_nothing(author):
    author.publish(OLD | {"print/z.pdf": b"1"})
    with unreplaceable(author.site / "print/z.pdf"):
        [problem] = author.refused(NEW | {"print/z.pdf": b"2"})
    assert problem.startswith("site/print/z.pdf: cannot be written: ")
    assert "open in another program" in problem


@pytest.mark.parametrize(
    ("users", "obstacle", "kind"),
    [("art", "art", "file"), ("art/a.png/notes", "art/a.png", "folder"), ("gone/notes", "gone", "folder")],
)
def test_a_users_file_in_the_way_changes_nothing(author, users, obstacle, kind):
    write_files(author.site, {users: b"mine"})
    assert author.refused(NEW | {"art/a.png": b"art"}) == [
        f"site/{obstacle}: a build would replace this {kind}, which it did not write; move it"
    ]


def test_a_file_named_as_the_site_folder_is_in_the_way(author):
    shutil.rmtree(author.site)
    author.site.write_text("mine")
    assert author.refused(NEW) == ["site: a build would replace this file, which it did not write; move it"]


def test_nothing_is_written_or_removed_through_a_link(author):
    shutil.move(author.site / "gone", author.root / "mine")
    (author.site / "gone").symlink_to(author.root / "mine")
    [problem] = author.refused(OLD | {"gone/page.html": b"changed"})
    assert problem.startswith("site/gone: a build would write through this link")
    assert author.publish({"index.html": b"new"}) == []
    assert (author.site / "gone/page.html").read_bytes() == b"gone"


def test_the_site_folder_may_itself_be_a_link(author):
    shutil.move(author.site, author.folder / "www")
    author.site.symlink_to(author.folder / "www")
    assert author.publish(NEW) == []
    assert author.site.is_symlink()
    assert author.site_files() == NEW | USERS


def test_a_built_file_that_the_user_has_made_their_own_is_not_deleted(author):
    (author.site / "gone/page.html").write_text("my work")
    [problem] = author.refused(NEW)
    assert problem.startswith("site/gone/page.html: the book no longer has this file, but it has changed")


@pytest.mark.parametrize("copy", [RECORD, SPARE_RECORD])
@pytest.mark.parametrize(
    "damage",
    [b"", b'{\n"gone/page.h', b"\xff\xfe\x00", b"{}", b"[]", b'["CNAME"]', b'{"../mkdocs.yml": "any"}'],
)
def test_a_damaged_record_neither_disowns_nor_deletes(author, copy, damage):
    (author.site / copy).write_bytes(damage)
    assert author.publish(NEW) == []
    assert author.site_files() == NEW | USERS
    assert (author.root / "mkdocs.yml").exists()


def test_with_no_sound_record_the_build_says_so(author):
    (author.site / SPARE_RECORD).unlink()
    (author.site / RECORD).write_text('[\n"gone/page.h')
    [problem] = author.refused(NEW)
    assert problem.startswith(f"site/{RECORD}: this record is damaged")


def test_the_first_releases_record_is_read(author):
    (author.site / SPARE_RECORD).unlink()
    (author.site / RECORD).write_text(json.dumps(sorted(OLD), indent=0))
    assert author.publish(NEW) == []
    assert author.site_files() == NEW | USERS


def test_builds_at_once_take_turns(author):
    versions = [{f"{n}/{page}.html": b"x" for page in range(20)} | {"index.html": bytes(n)} for n in range(4)]

    def keep_building(files):
        sys.exit(any(author.publish(files) for _ in range(8)))

    builds = [fork.Process(target=keep_building, args=[files]) for files in versions]
    for child in builds:
        child.start()
    for child in builds:
        child.join()
    assert [child.exitcode for child in builds] == [0] * 4
    assert author.site_files() in [files | USERS for files in versions]


def test_a_real_build_that_runs_out_of_room_names_the_file_and_changes_nothing(tmp_path):
    build(write_book(tmp_path, {"published-ids.txt": "# A long note.\n" * 100_000}))
    edit(tmp_path / "data/sky/ships.yml", "entries:", "entries:\n  raft: {name: Raft}")
    before = contents(tmp_path)
    with files_limited_to(1_000_000):
        result = subprocess.run([BIN / "wainwright", "build"], cwd=tmp_path, capture_output=True, text=True)
    assert result.returncode == 1
    assert "published-ids.txt:1: cannot be written: File too large" in result.stderr
    assert contents(tmp_path) == before


@pytest.mark.parametrize("command", [["new", "books/mine"], ["schemas"], ["refresh"]])
def test_no_command_leaves_a_file_half_written(tmp_path, command):
    write_book(tmp_path, {".vscode/wainwright/calculators.schema.json": "{}"})
    before = contents(tmp_path)
    with files_limited_to(4000):
        result = invoke(tmp_path, *command)
    assert "cannot be written: File too large. Nothing was written." in result.output
    assert contents(tmp_path) == before
