import subprocess

import pytest

from tests.support import BIN, edit, free_port, wait_for, write_book


@pytest.mark.parametrize("command", ["wainwright serve --port {}", "mkdocs serve --dev-addr 127.0.0.1:{}"])
def test_a_preview_follows_edits_and_survives_a_broken_file(tmp_path, command):
    port = free_port()
    program, *arguments = command.format(port).split()
    ships = write_book(tmp_path) / "data/sky/ships.yml"
    with subprocess.Popen([BIN / program, *arguments], cwd=tmp_path) as server:
        try:
            url = f"http://127.0.0.1:{port}/sky/"
            wait_for(url + "ships.html", "Hauls cargo.")
            edit(ships, "Hauls cargo.", "Hauls: cargo")
            wait_for(url + "index.html", "data/sky/ships.yml:18: not valid YAML")
            edit(ships, "Hauls: cargo", "Hauls turnips.")
            assert "not valid YAML" not in wait_for(url + "ships.html", "Hauls turnips.")
            (ships.parent / "ports.yml").write_text("name: Ports\nentries:\n  harbor: {name: High Harbor}\n")
            wait_for(url + "ports.html", "High Harbor")
            (tmp_path / "data").rename(tmp_path / "away")
            wait_for(url + "../index.html", "sky/skiff")
            (tmp_path / "away").rename(tmp_path / "data")
            edit(ships, "turnips", "beets")
            wait_for(url + "ships.html", "Hauls beets.")
            edit(tmp_path / "mkdocs.yml", "Sky Ships", "Sky: Ships")
            wait_for(url + "ships.html", "mkdocs.yml:1: not valid YAML")
            edit(tmp_path / "mkdocs.yml", "Sky: Ships", "Air Ships")
            wait_for(url + "ships.html", "Air Ships")
        finally:
            server.terminate()
    assert sorted(path.name for path in tmp_path.iterdir()) == ["data", "docs", "mkdocs.yml"]
