"""Finds the books that a layer extends, and gives it the settings that it lacks."""

import sys
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.utils.yaml import get_yaml_loader, yaml_load
from mkdocs_macros.util import import_local_module

from wainwright.book.problems import Place, Problems, short_path
from wainwright.host.config_file import find_config, load_config, read_config_file
from wainwright.shipped import SHIPPED_BOOK, SHIPPED_NAME

EXTENDS = ("plugins", "wainwright", "extends")
INHERITED = ("nav", "site_description", "site_author", "copyright")
INHERITED_FROM_THEME = ("features", "logo", "favicon", "language", "icon")
INHERITED_OPTIONS = (
    *("primary_color", "accent_color", "house_note", "die_letter"),
    *("cover", "cover_fit", "paper", "columns", "text_font", "heading_font"),
)


@dataclass(frozen=True)
class BookConfig:
    """A book's `mkdocs.yml`, as MkDocs reads it and as it was typed."""

    config: MkDocsConfig
    place: Place


def read_books(config: MkDocsConfig, problems: Problems) -> list[BookConfig] | None:
    """This book, and then those that it extends. None if one of them cannot be read."""
    place = read_config_file(Path(config.config_file_path).resolve(), problems)
    books, extends = [BookConfig(config, place)], config.plugins["wainwright"].config["extends"]
    trail = [place.path.parent]
    while extends:
        folder = SHIPPED_BOOK if extends == SHIPPED_NAME else trail[-1] / Path(extends).expanduser()
        trail.append(folder := folder.resolve())
        if folder in trail[:-1]:
            circle = " -> ".join(str(short_path(each)) for each in trail)
            problems.add(place.at(*EXTENDS), f"these books extend one another in a circle: {circle}")
            return None
        if not (path := find_config(folder)):
            message = (
                f"'{extends}' is not a book; give '{SHIPPED_NAME}', or the path of a folder with mkdocs.yml"
            )
            problems.add(books[-1].place.at(*EXTENDS), message)
            return None
        # MkDocs would hand a base's options to the very plugins that are building the layer.
        if not (base := load_config(path, problems, plugins=[], hooks=[])):
            return None
        books.append(BookConfig(base, read_config_file(path, problems)))
        extends = str(plugin_options(base, "wainwright").get("extends") or "")
    return books


def inherit_settings(config: MkDocsConfig, place: Place, bases: list[BookConfig]) -> None:
    """The nearest book that gives a setting decides it. Lists of styles, scripts and extensions add up."""
    own, macros = config.plugins["wainwright"].config, config.plugins.get("macros")
    typed = set(place.key_lines)
    for base in bases:
        root, options = base.place.path.parent, plugin_options(base.config, "wainwright")
        groups: list[tuple[tuple[str, ...], tuple[str, ...], Any, Any]] = [
            ((), INHERITED, config, base.config),
            (("theme",), INHERITED_FROM_THEME, config.theme, base.config.theme),
            (("plugins", "wainwright"), INHERITED_OPTIONS, own, options),
        ]
        for parent, keys, ours, theirs in groups:
            ours.update(
                {key: theirs[key] for key in keys if (*parent, key) in base.place.key_lines.keys() - typed}
            )
        typed |= base.place.key_lines.keys()
        own["fonts"] = [*own["fonts"], *(str(root / font) for font in options.get("fonts") or ())]
        own["plurals"] = {**(options.get("plurals") or {}), **own["plurals"]}
        own["always_publish"] = [*as_lines(options.get("always_publish")), *as_lines(own["always_publish"])]
        for key in ("extra_css", "extra_javascript", "markdown_extensions"):
            config[key] = [*(item for item in base.config[key] if item not in config[key]), *config[key]]
        config.mdx_configs = base.config.mdx_configs | config.mdx_configs
        config.extra.update(
            {key: value for key, value in base.config.extra.items() if key not in config.extra}
        )
        if macros:
            _inherit_macros(macros.config, base)


def as_lines(patterns: str | list[object] | None) -> list[str]:
    """Patterns may be typed as a list, or one on each line as those of `exclude_docs` are."""
    return patterns.splitlines() if isinstance(patterns, str) else [*map(str, patterns or ())]


def _inherit_macros(ours: Any, base: BookConfig) -> None:
    root, theirs = base.place.path.parent, plugin_options(base.config, "macros")
    modules = [name for name in theirs.get("modules") or () if name not in ours["modules"]]
    local = root / theirs.get("module_name", "main")
    if local.with_suffix(".py").is_file() or (local / "__init__.py").is_file():
        # The macros plugin takes only one module by its path, and the others by their names.
        modules.append(f"wainwright_base_{len(ours['modules'])}")
        sys.modules[modules[-1]] = import_local_module(str(local.parent), local.name)
    ours["modules"] = [*ours["modules"], *modules]
    files = [
        {key: str(root / name) for key, name in item.items()} if isinstance(item, dict) else str(root / item)
        for item in theirs.get("include_yaml") or ()
    ]
    ours["include_yaml"] = [*files, *ours["include_yaml"]]


def plugin_options(config: MkDocsConfig, plugin: str) -> dict[str, Any]:
    """As typed. `plugins` may be a list or a mapping."""
    with Path(config.config_file_path).open("rb") as file:
        plugins = yaml_load(file, get_yaml_loader(config=config)).get("plugins") or []
    items = [plugins] if isinstance(plugins, dict) else plugins
    return next((item[plugin] or {} for item in items if isinstance(item, dict) and plugin in item), {})
