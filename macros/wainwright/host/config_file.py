"""Reads `mkdocs.yml` with the line of every key, so that its mistakes are reported as any others are."""

import re
from pathlib import Path

import yaml
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import ConfigurationError

from wainwright.book.problems import Keys, Place, Problems
from wainwright.book.read.yaml_mistakes import check_settings_for_cuts
from wainwright.book.read.yaml_reader import explain_syntax_error


def find_config(folder: Path) -> Path | None:
    return next(filter(Path.is_file, (folder / "mkdocs.yml", folder / "mkdocs.yaml")), None)


def read_config_file(path: Path, problems: Problems, heirs: tuple[Path, ...] = ()) -> Place:
    place = Place(path, path.read_text("utf-8-sig", "replace"))
    note_key_lines(place, place.text, problems)
    # What an INHERIT file says counts as typed on that line.
    name = re.search(r"""(?m)^INHERIT: *["']?([^"'#\n]*[^"'#\s])""", place.text)
    if name and (parent := (path.parent / name[1]).resolve()).is_file() and parent not in (path, *heirs):
        for keys in read_config_file(parent, problems, (path, *heirs)).key_lines:
            place.key_lines.setdefault(keys, place.at("INHERIT").line())
    return place


def note_key_lines(place: Place, text: str, problems: Problems) -> None:
    """For YAML that MkDocs reads. It would let a repeated key replace the first in silence.

    An item of a list that names something, as a plugin's does, is found by that name.
    """
    seen: set[int] = set()

    def walk(node: yaml.Node, keys: Keys) -> None:
        if id(node) in seen:  # An alias.
            return
        seen.add(id(node))
        if isinstance(node, yaml.SequenceNode):
            for item in node.value:
                if isinstance(item, yaml.ScalarNode):
                    place.key_lines.setdefault((*keys, item.value), item.start_mark.line + 1)
                walk(item, keys)
        elif isinstance(node, yaml.MappingNode):
            lines: dict[str, int] = {}
            for key, value in node.value:
                name, line = str(key.value), key.start_mark.line + 1
                if name in lines:
                    problems.add(place, f"repeated key '{name}'; it is also on line {lines[name]}", line=line)
                lines[name] = line
                place.key_lines.setdefault((*keys, name), line)
                walk(value, (*keys, name))

    check_settings_for_cuts(Place(place.path, text), problems)
    try:
        if root := yaml.compose(text, yaml.CSafeLoader):
            walk(root, ())
    except yaml.MarkedYAMLError as error:
        line, message = explain_syntax_error(error, text.split("\n"))
        problems.add(place, message, line=line)
    except yaml.YAMLError:
        problems.add(place, "the file's encoding is not UTF-8; save it again as UTF-8")


def load_config(path: Path, problems: Problems, **overrides: object) -> MkDocsConfig | None:
    """The settings, unless MkDocs could not build with them. It would name no line for the cause."""
    found = Problems()
    place, config = read_config_file(path, found), MkDocsConfig(config_file_path=str(path))
    try:
        with path.open("rb") as file:
            config.load_file(file)
        config.load_dict(overrides)
        errors, _ = config.validate()
    except (ConfigurationError, TypeError, RecursionError) as error:
        line = re.search(r"line (\d+), column \d+\s*$", str(error))
        if not found:
            found.add(place, str(error), line=int(line[1]) if line else 1)
    else:
        if not errors:
            return config
        for key, fault in errors:
            named = (name for name in re.findall(r"""['"]([\w./-]+)['"]""", str(fault)) if name in place.text)
            found.add(place.at(key), f"{key}: {fault}", near=[key, *named][-1])
    for problem in found:
        problems.add(place, problem.message, line=problem.line)
    return None
