"""JSON Schemas made from the model, and the VS Code settings that apply them."""

import ast
import inspect
import json
from itertools import pairwise
from typing import Any

from pydantic import BaseModel

from wainwright.book.schema import Closed, CollectionFile, SystemFile
from wainwright.book.tools.schema import CalculatorsFile, FormulasFile, TablesFile

FOLDER = ".vscode/wainwright"
NAMED_FILES: dict[str, type[BaseModel]] = {
    "system": SystemFile,
    "calculators": CalculatorsFile,
    "trackers": CalculatorsFile,
    "computed-tables": TablesFile,
    "shared-formulas": FormulasFile,
}


def schema_files() -> dict[str, bytes]:
    models = NAMED_FILES | {"collection": CollectionFile}
    return {f"{FOLDER}/{name}.schema.json": _json(_schema(model)) for name, model in models.items()}


def editor_settings() -> dict[str, bytes]:
    def globs(stem: str) -> list[str]:
        return [f"data/*/{stem}.yml", f"data/*/{stem}.yaml"]

    patterns = {name: globs(name) for name in NAMED_FILES}
    patterns["collection"] = [*globs("*"), *(f"!{glob}" for name in NAMED_FILES for glob in globs(name))]
    schemas = {f"./{FOLDER}/{name}.schema.json": globs for name, globs in patterns.items()}
    return {
        ".vscode/settings.json": _json({"yaml.schemas": schemas}),
        ".vscode/extensions.json": _json({"recommendations": ["redhat.vscode-yaml"]}),
    }


def _schema(model: type[BaseModel]) -> dict[str, Any]:
    """With each key's docstring as its help. Pydantic could add these itself, but at every start-up."""
    schema = model.model_json_schema()
    parts = {model.__name__: schema, **schema.get("$defs", {})}
    for cls in _subclasses(Closed):
        for base in reversed(cls.__mro__[: cls.__mro__.index(Closed)] if cls.__name__ in parts else ()):
            for key, help_text in _docstrings(base).items():
                parts[cls.__name__]["properties"][key]["description"] = help_text
    return schema


def _subclasses(cls: type) -> list[type]:
    children: list[type] = cls.__subclasses__()
    return [found for child in children for found in (child, *_subclasses(child))]


def _docstrings(cls: type) -> dict[str, str]:
    found = {}
    for pair in pairwise(ast.iter_child_nodes(ast.parse(inspect.getsource(cls)).body[0])):
        match pair:
            case ast.AnnAssign(target=ast.Name(id=key)), ast.Expr(value=ast.Constant(value=str(text))):
                found[key] = text
    return found


def _json(content: object) -> bytes:
    return (json.dumps(content, indent=2, ensure_ascii=False) + "\n").encode()
