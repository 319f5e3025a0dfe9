"""Runs Typst. Content reaches the templates only as JSON, so no text is ever taken for markup."""

import json
import re
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import get_ident
from typing import Any

import typst

from wainwright.handbook.model import Design, PrintNode
from wainwright.handbook.paper import TextArea
from wainwright.handbook.read.pictures import Pictures
from wainwright.words import tr

TEMPLATES = Path(__file__).parent / "templates"
FONTS = Path(__file__).parent / "fonts"
UNDRAWN = {"is_summary", "rank", "rowspan", "starts_page", "summary", "target"}
"""Options that no template reads. They are left out, so that nodes which look alike have the same JSON."""
HYPHENATED = {"paragraph", "lead", "item", "cell"}
LONG_WORD = re.compile(r"(?<![\w/.@])([^\W\d_]{9,}+)(?=.{2})(?![\w/@]|\.\w)")
"""Typst's simple line breaking takes every hyphen that it can, so only long words are offered to it. The
last word of a paragraph stays whole, and so does a part of an address."""
BATCH = 200
"""About this many nodes are measured in one run of Typst."""
MOST_CACHED = 400
"""Typst's cache is emptied after measuring this many nodes, which bounds its memory."""


class Typesetter:
    """Every method may raise `typst.TypstError`. Several threads may call at once, and run at once."""

    def __init__(self, design: Design, pictures: Pictures) -> None:
        # Typst reads only below one root, so all that it needs is copied there.
        self.temporary = TemporaryDirectory(prefix="wainwright-", ignore_cleanup_errors=True)
        self.folder = folder = Path(self.temporary.name)
        self.cached = 0
        self.sizes: dict[tuple[float, bool], dict[str, list[float]]] = {}
        """Each width and height so far, by the size of type and whether on a card, and then by JSON."""
        self.compilers: dict[tuple[Path, bool], typst.Compiler] = {}
        shutil.copytree(TEMPLATES, folder, dirs_exist_ok=True)
        for name, picture in pictures.files.items():
            (folder / name).write_bytes(picture.content)
        for index, path in enumerate(design.fonts):
            copy = shutil.copytree if path.is_dir() else shutil.copyfile
            copy(path, folder / f"font-{index}-{path.name}")
        self.fonts = typst.Fonts(include_system_fonts=False, font_paths=[FONTS, folder])
        self.design = {
            "title": design.title,
            "language": design.language_code,
            "words": {
                "continued": tr("(continued)"),
                "chapter": tr("Chapter {number}"),
                "page": tr("p. {page}").replace(" ", "\N{NO-BREAK SPACE}"),
                "code": tr("QR code for {address}"),
            },
            "is_right_to_left": design.is_right_to_left,
            "primary": design.primary_color,
            "accent": design.accent_color,
            "paper": (design.paper.width, design.paper.height),
            "margins": (design.paper.side_margin, design.paper.end_margin),
            "columns": design.paper.columns,
            "text_size": design.paper.text_size,
            "text_font": design.text_font and design.text_font.name,
            "heading_font": design.heading_font and design.heading_font.name,
            "fonts": sorted({font.family for font in self.fonts.fonts() if font.path}),
        }

    def close(self) -> None:
        self.temporary.cleanup()

    def widths(self, nodes: list[PrintNode], area: TextArea) -> list[float]:
        """Of each node with no line wrapped."""
        return [width for width, _ in self._measure([(node, None) for node in nodes], area)]

    def heights(self, nodes: list[tuple[PrintNode, float]], area: TextArea) -> list[float]:
        """Of each node at its width."""
        return [height for _, height in self._measure([*nodes], area)]

    def pdf(self, template: str, is_card: bool = False, **job: object) -> bytes:
        compiler = self._compiler(template, _to_json(job), is_card)
        del job  # Typst needs the memory.
        pdf, warnings = compiler.compile_with_warnings(pdf_standards=["ua-1"], timestamp=0)
        for warning in warnings:  # Typst only warns when it leaves something out.
            raise _error(warning.message, warning.diagnostic)
        assert isinstance(pdf, bytes)
        return pdf

    def empty_cache(self) -> None:
        """Typst keeps all that it has laid out, until ten compilations have had no use for it."""
        compiler = self._compiler("proof.typ", _to_json({"lines": [], "pictures": []}))
        for _ in range(11):
            compiler.compile(format="svg")
        self.cached = 0

    def _measure(self, nodes: list[tuple[PrintNode, float | None]], area: TextArea) -> list[list[float]]:
        """Nodes that look alike, such as a line in two indexes, are measured once."""
        known = self.sizes.setdefault((area.text_size, area.is_card), {})
        samples = [_to_json(sample) for sample in nodes]
        new = [sample for sample in dict.fromkeys(samples) if sample not in known]
        for start in range(0, len(new), BATCH):
            batch = new[start : start + BATCH]
            job = f'{{"size":{area.text_size},"nodes":[{",".join(batch)}]}}'
            try:
                sizes = self._compiler("measure.typ", job, area.is_card).query("<sizes>", "value", one=True)
            except RuntimeError as error:  # A query, unlike a compilation, raises no TypstError.
                raise _error(str(error), str(error)) from error
            known.update(zip(batch, json.loads(sizes), strict=True))
            self.cached += len(batch)
            if self.cached >= MOST_CACHED:
                self.empty_cache()
        return [known[sample] for sample in samples]

    def _compiler(self, template: str, job: str, is_card: bool = False) -> "typst.Compiler":
        """Each thread keeps its compilers, since a new one must parse the templates again.

        The job goes in a file, since Typst can reuse its work only while its inputs stay the same.
        """
        main = self.folder / f"job-{get_ident()}.typ"
        main.write_text(f'#import "{template}": main\n#main(json("{main.stem}.json"))')
        main.with_suffix(".json").write_text(job)
        if (main, is_card) not in self.compilers:
            inputs = {"design": json.dumps(self.design | {"is_card": is_card})}
            self.compilers[main, is_card] = typst.Compiler(main, self.folder, self.fonts, sys_inputs=inputs)
        return self.compilers[main, is_card]


def _error(message: str, diagnostic: str) -> typst.TypstError:
    """Only the errors that Typst raises itself come with these attributes."""
    error = typst.TypstError(message, diagnostic)
    error.message, error.diagnostic = message, diagnostic
    return error


def _as_dict(node: PrintNode) -> dict[str, Any]:
    children = node.children
    match node.kind, children:
        # A cell or an item with one paragraph takes Typst less memory as bare text.
        case "cell" | "item", [PrintNode(kind="paragraph") as only] if not only.options:
            children = only.children
    drawn: list[object] = [part for part in children if isinstance(part, str) or part.kind != "anchor"]
    if node.kind in HYPHENATED and not node.options.get("is_label"):
        drawn = [piece for part in drawn for piece in (_marked(part) if isinstance(part, str) else [part])]
    options = {name: value for name, value in node.options.items() if name not in UNDRAWN}
    return {"kind": node.kind, "children": drawn, **options} | ({"head": node.head} if node.head else {})


def _marked(text: str) -> list[object]:
    """Each word that may be hyphenated is in a list of its own."""
    return [[part] if index % 2 else part for index, part in enumerate(LONG_WORD.split(text)) if part]


_to_json = json.JSONEncoder(default=_as_dict, separators=(",", ":"), check_circular=False).encode
