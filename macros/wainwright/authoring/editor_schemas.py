"""JSON Schemas made from the model, and the VS Code settings that apply them."""

import ast
import inspect
import json
from functools import cache
from itertools import pairwise

from pydantic import BaseModel
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue
from pydantic_core.core_schema import ModelSchema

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


class _WithDocstrings(GenerateJsonSchema):
    """Gives each key its help. Pydantic's `use_attribute_docstrings` would read them at every build."""

    def model_schema(self, schema: ModelSchema) -> JsonSchemaValue:
        generated = super().model_schema(schema)
        for model in reversed(schema["cls"].__mro__):
            if issubclass(model, Closed):
                for key, text in _docstrings_of_keys(model).items():
                    generated["properties"][key]["description"] = text
        return generated


@cache
def _docstrings_of_keys(model: type[BaseModel]) -> dict[str, str]:
    [definition] = ast.iter_child_nodes(ast.parse(inspect.getsource(model)))
    docstrings = {}
    for statements in pairwise(ast.iter_child_nodes(definition)):
        match statements:
            case ast.AnnAssign(target=ast.Name(id=key)), ast.Expr(value=ast.Constant(value=str() as text)):
                docstrings[key] = inspect.cleandoc(text)
    return docstrings


def schema_files() -> dict[str, bytes]:
    models = NAMED_FILES | {"collection": CollectionFile}
    return {
        f"{FOLDER}/{name}.schema.json": _json(model.model_json_schema(schema_generator=_WithDocstrings))
        for name, model in models.items()
    }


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


def _json(content: object) -> bytes:
    return (json.dumps(content, indent=2, ensure_ascii=False) + "\n").encode()
