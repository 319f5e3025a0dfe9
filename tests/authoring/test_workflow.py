"""The Pages workflow's own steps, replayed against a local bare repository."""

import os
import subprocess
from itertools import count

import pytest
import yaml

from tests.support import BIN, edit, invoke

# None of this machine's git settings.
ENV = {name: value for name, value in os.environ.items() if not name.startswith("GIT_")} | {
    "GIT_CONFIG_GLOBAL": os.devnull,
    "GIT_CONFIG_NOSYSTEM": "1",
    "PATH": f"{BIN}{os.pathsep}{os.environ['PATH']}",
}
RAFT = "name: Boats\nentries:\n  raft:\n    name: Raft\n"


def git(folder, *words):
    command = ["git", "-c", "user.name=Author", "-c", "user.email=author@example.com", *words]
    return subprocess.run(command, cwd=folder, env=ENV, check=True, capture_output=True, text=True).stdout


class GitHub:
    """An author's clone, the repository that they push to, and what its workflow has deployed."""

    def __init__(self, folder):
        self.folder, self.runs, self.deployed = folder, count(), None
        self.clone, self.remote = folder / "book", folder / "remote.git"
        self.boats = self.clone / "data/alchemy/boats.yml"
        invoke(folder, "new", "book", "--blank")
        self.boats.write_text(RAFT)
        git(folder, "init", "--bare", "--initial-branch=main", self.remote)
        git(self.clone, "init", "--initial-branch=main")
        git(self.clone, "remote", "add", "origin", self.remote.as_uri())

    def push(self):
        git(self.clone, "add", "--all")
        git(self.clone, "commit", "--message=Edit the book")
        git(self.clone, "push", "origin", "main")

    def refuse_pushes_to(self, pattern):
        hook = self.remote / "hooks/update"
        hook.parent.mkdir(exist_ok=True)
        hook.write_text(f'#!/bin/sh\ncase "$1" in {pattern}) exit 1;; esac\n')
        hook.chmod(0o755)

    def run_workflow(self, meanwhile=lambda: None):
        """What the step that failed printed, or nothing. Installing has a test of its own."""
        runner = self.folder / f"runner-{next(self.runs)}"
        git(self.folder, "clone", "--depth=1", self.remote.as_uri(), runner)
        workflow = yaml.safe_load((runner / ".github/workflows/pages.yml").read_bytes())
        for step in workflow["jobs"]["publish"]["steps"]:
            if step.get("name") == "Build the book":
                meanwhile()
            if step.get("id") == "deploy":
                self.deployed = runner / "site"
            elif "run" in step and step["name"] != "Install Wainwright":
                env = ENV | workflow["env"] | dict.fromkeys(step.get("env", ()), "https://example.com/book")
                command = ["bash", "-e", "-c", step["run"]]
                result = subprocess.run(command, cwd=runner, env=env, capture_output=True, text=True)
                if result.returncode:
                    return f"{step['name']}: {result.stderr}"
        return ""

    def publish(self):
        self.push()
        return self.run_workflow()

    def has_link(self, slug):
        return (self.deployed / "go/alchemy" / slug / "index.html").is_file()


@pytest.fixture
def github(tmp_path):
    return GitHub(tmp_path)


def test_an_author_who_only_pushes_is_stopped_from_breaking_a_link(github):
    assert github.publish() == ""
    edit(github.boats, "  raft:", "  log-raft:")
    failure = github.publish()
    assert (
        "'formerly: [alchemy/raft]' to the entry that takes its place, perhaps 'alchemy/log-raft'" in failure
    )
    assert github.run_workflow() == failure

    edit(github.boats, "name: Raft", "name: Raft\n    formerly: [raft]")
    assert github.publish() == ""
    assert github.has_link("raft") and github.has_link("log-raft")

    edit(github.boats, "\n    formerly: [raft]", "")
    assert "add the line 'retired: alchemy/raft' to this file" in github.publish()
    (github.clone / "published-ids.txt").write_text("retired: alchemy/raft")
    assert github.publish() == ""
    assert not github.has_link("raft")


def test_an_id_in_the_authors_own_list_is_retired_by_deleting_its_line(github):
    assert github.publish() == ""
    (github.clone / "published-ids.txt").write_text("alchemy/raft\n")
    assert github.publish() == ""
    github.boats.unlink()
    assert "delete this line" in github.publish()
    (github.clone / "published-ids.txt").write_text("")
    assert github.publish() == ""


def test_ids_are_kept_through_a_racing_push_a_protected_branch_and_a_re_run(github):
    def push_then_protect():
        edit(github.clone / "docs/index.md", "# ", "# New ")
        github.push()
        github.refuse_pushes_to("refs/heads/*")

    github.push()
    assert github.run_workflow(meanwhile=push_then_protect) == ""
    assert github.run_workflow() == ""
    github.refuse_pushes_to("nothing")
    github.boats.unlink()
    assert "links to 'alchemy/raft' would now lead nowhere" in github.publish()


def test_nothing_is_deployed_unless_its_ids_are_kept(github):
    github.refuse_pushes_to("refs/wainwright/*")
    assert github.publish().startswith("Keep the published ids")
    assert github.deployed is None
