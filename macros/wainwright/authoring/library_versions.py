"""Lists the versions of the libraries that this Wainwright runs on, so that a workflow can use the same."""

from collections.abc import Iterable
from contextlib import suppress
from importlib.metadata import PackageNotFoundError, distribution

from packaging.requirements import InvalidRequirement, Requirement
from packaging.utils import canonicalize_name
from packaging.version import Version


def pinned_libraries(authors_lines: Iterable[str]) -> list[str]:
    """Such as `jinja2==3.1.6`, for all that Wainwright and the author's own requirements need.

    A library whose version or address the author gives is left to them.
    """
    own = []
    for line in authors_lines:
        with suppress(InvalidRequirement):  # It is a comment, a path or one of pip's options.
            own.append(Requirement(line.partition(" #")[0]))
    settled = {"wainwright", *(canonicalize_name(each.name) for each in own if each.specifier or each.url)}
    versions = _installed_versions([Requirement("wainwright"), *own])
    return [f"{name}=={versions[name]}" for name in sorted(versions.keys() - settled)]


def _installed_versions(waiting: list[Requirement]) -> dict[str, str]:
    """Of these, and of whatever they need in turn."""
    versions: dict[str, str] = {}
    seen = set()
    while waiting:
        wanted = waiting.pop()
        name, extras = canonicalize_name(wanted.name), frozenset({"", *wanted.extras})
        if (name, extras) in seen:
            continue
        seen.add((name, extras))
        with suppress(PackageNotFoundError):
            installed = distribution(name)
            versions[name] = Version(installed.version).public
            waiting += [
                needed
                for needed in map(Requirement, installed.requires or ())
                if not needed.marker or any(needed.marker.evaluate({"extra": extra}) for extra in extras)
            ]
    return versions
