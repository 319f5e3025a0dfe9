"""Loads the macros plugin, and reports the options that it refuses.

It is loaded without what few books need: an HTTP client, an Hjson writer, and a dozen runs of git.
"""

import re
import sys
import traceback
from collections.abc import Iterator, Mapping
from functools import cached_property
from importlib import import_module
from types import ModuleType
from typing import Any

from wainwright.book.problems import Place, Problems


def report_faulty_option(error: Exception, config: Place, problems: Problems) -> bool:
    """False if the error did not arise while the plugin was reading its options."""
    frames = (frame for frame, _ in traceback.walk_tb(error.__traceback__))
    if ("mkdocs_macros.plugin", "on_config") not in (
        (f.f_globals.get("__name__"), f.f_code.co_name) for f in frames
    ):
        return False
    # Its advice to install a missing module by name could fetch a stranger's package.
    cause = re.sub(r"(?s)^MACROS ERROR: |\. Please install.*", "", str(error))
    value = re.search("'(.+?)'", cause)
    problems.add(config.at("plugins", "macros"), f"macros: {cause}", near=value[1] if value else "")
    return True


class _LazyModule(ModuleType):
    def __getattr__(self, name: str) -> Any:
        return getattr(import_module(self.__name__), name)


class _LazyGitInfo(Mapping[str, object]):
    """A page's `git` variable."""

    @cached_property
    def _info(self) -> dict[str, object]:
        return _read_git_info() or {}

    def __getitem__(self, name: str) -> object:
        return self._info[name]

    def __getattr__(self, name: str) -> object:
        if name.startswith("_") or name not in self:
            raise AttributeError(name)
        return self[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._info)

    def __len__(self) -> int:
        return len(self._info)


def _import_without(name: str, *unneeded: str) -> Any:
    """The module gets a stand-in for each of `unneeded`, which nothing else ever sees."""
    stand_ins = {each: _LazyModule(each) for each in unneeded if each not in sys.modules}
    sys.modules.update(stand_ins)
    try:
        return import_module(name)
    finally:
        for each in stand_ins:
            del sys.modules[each]


import_local_module = _import_without("mkdocs_macros.util", "requests", "hjson").import_local_module
_context: Any = import_module("mkdocs_macros.context")
_read_git_info, _context.get_git_info = _context.get_git_info, _LazyGitInfo
