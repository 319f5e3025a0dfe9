"""Reads the TeX that `pymdownx.arithmatex` leaves in a page into a tree for `math.typ`."""

import html
import re
import unicodedata
from string import ascii_letters

from wainwright.handbook.model import PrintContent, PrintNode
from wainwright.handbook.read.running_text import words
from wainwright.html import tree

TOKEN = re.compile(r"(?s)\\[a-zA-Z]+|\\.|.")
WRAPPED = re.compile(r"(?s)\\([(\[])(.*)\\[)\]]")
GREEK = "alpha beta gamma delta zeta eta theta iota kappa mu nu xi pi rho sigma tau upsilon chi psi omega"
SIGNS = """
    times× cdot⋅ div÷ pm± mp∓ ast∗ circ∘ le≤ leq≤ ge≥ geq≥ ne≠ neq≠ lt< gt> approx≈ sim∼ equiv≡ propto∝
    in∈ notin∉ subset⊂ subseteq⊆ cup∪ cap∩ emptyset∅ forall∀ exists∃ neg¬ land∧ lor∨ to→ rightarrow→
    leftarrow← Rightarrow⇒ Leftrightarrow⇔ implies⟹ iff⟺ sum∑ prod∏ int∫ infty∞ partial∂ nabla∇ dagger†
    ldots… dots… cdots⋯ lfloor⌊ rfloor⌋ lceil⌈ rceil⌉ langle⟨ rangle⟩ lvert| rvert| mid∣ lbrace{ rbrace}
    prime′ ellℓ epsilonϵ varepsilonε phiϕ varphiφ PhiΦ lambdaλ LambdaΛ
"""
SYMBOLS = {
    **{f"\\{sign[:-1]}": sign[-1] for sign in SIGNS.split()},
    **{f"\\{name}": unicodedata.lookup(f"greek small letter {name}") for name in GREEK.split()},
    **{f"\\{name.title()}": unicodedata.lookup(f"greek capital letter {name}") for name in GREEK.split()},
    **{f"\\{char}": char for char in "{}%$#&_"},
    **{"-": "−", "*": "∗", "'": "′", "\\|": "‖"},
}
OPERATORS = {
    f"\\{name}"
    for name in [
        "min",
        "max",
        "log",
        "ln",
        "exp",
        "lim",
        "sin",
        "cos",
        "tan",
        "gcd",
        "det",
        "ker",
        "Pr",
        "mod",
        "bmod",
    ]
}
SPACES = {
    "\\,": 0.17,
    "\\:": 0.22,
    "\\;": 0.28,
    "\\ ": 0.3,
    "~": 0.3,
    "\\!": -0.17,
    "\\quad": 1,
    "\\qquad": 2,
}
TEXT_COMMANDS = {"\\text", "\\textrm", "\\mbox", "\\operatorname"}
# Each of these becomes the kind of node given, which holds this many arguments.
COMMANDS = {
    **dict.fromkeys(["\\frac", "\\dfrac", "\\tfrac"], ("frac", 2)),
    **{"\\binom": ("binom", 2), "\\sqrt": ("sqrt", 1), "\\hat": ("hat", 1), "\\vec": ("arrow", 1)},
    **dict.fromkeys(["\\bar", "\\overline"], ("overline", 1)),
    **{"\\mathrm": ("upright", 1), "\\mathbf": ("bold", 1), "\\mathit": ("italic", 1), "\\mathbb": ("bb", 1)},
    **dict.fromkeys(["\\displaystyle", "\\limits", "\\big", "\\Big", "\\bigg"], ("run", 0)),
}
FENCES = {"cases": "{ ", "pmatrix": "()", "bmatrix": "[]", "vmatrix": "||"}
FENCES |= dict.fromkeys(["matrix", "align", "aligned", "equation", "gather", "split"], "  ")


class _Unknown(Exception):
    """TeX that this module does not read."""


def read_math(element: tree.Node) -> PrintContent:
    """What it cannot read prints as typed, so that nothing is lost and no formula is wrong."""
    scripts = element.css("script")
    tex = (html.unescape(scripts[0].text()) if scripts else element.text()).strip()
    if wrapped := WRAPPED.fullmatch(tex):
        tex = wrapped[2].strip()
    is_block = element.tag == "div"
    try:
        formula = _TexReader(tex).whole()
    except (_Unknown, RecursionError):
        code = PrintNode("code", *words(" ".join(tex.split())))
        return [PrintNode("paragraph", code) if is_block else code]
    return [PrintNode("equation" if is_block else "math", head=[tex], formula=formula)]


class _TexReader:
    def __init__(self, tex: str) -> None:
        self.tokens: list[str] = TOKEN.findall(tex)[::-1]
        """Those still to be read, with the next one last."""

    def whole(self) -> PrintNode:
        return self._run("")

    def _peek(self) -> str:
        while self.tokens and self.tokens[-1].isspace():
            self.tokens.pop()
        return self.tokens[-1] if self.tokens else ""

    def _take(self) -> str:
        if not self._peek():
            raise _Unknown
        return self.tokens.pop()

    def _run(self, *ends: str) -> PrintNode:
        """Up to one of the tokens in `ends`, which is left unread."""
        parts = []
        while self._peek() not in ends:
            base, scripts = PrintNode("run") if self._peek() in ("^", "_") else self._atom(), {}
            while self._peek() in ("^", "_") and self._peek() not in scripts:
                mark = self._take()
                scripts[mark] = self._atom()
            parts.append(
                PrintNode("attach", base, t=scripts.get("^"), b=scripts.get("_")) if scripts else base
            )
        return PrintNode("run", *parts)

    def _closed_by(self, end: str) -> PrintNode:
        run = self._run(end)
        self._take()
        return run

    def _atom(self) -> PrintNode:
        match token := self._take():
            case "{":
                return self._closed_by("}")
            case "\\left":
                return PrintNode(
                    "lr", PrintNode("run", self._fence(), self._closed_by("\\right"), self._fence())
                )
            case "\\begin":
                return self._rows()
            case "\\sqrt" if self._peek() == "[":
                self._take()
                return PrintNode("root", self._closed_by("]"), self._atom())
        if token in COMMANDS:
            kind, count = COMMANDS[token]
            return PrintNode(kind, *(self._atom() for _ in range(count)))
        if token in TEXT_COMMANDS:
            return PrintNode("op" if token == "\\operatorname" else "text", self._text())
        if token in OPERATORS:
            return PrintNode("op", token[1:].removeprefix("b"))
        if token in SPACES:
            return PrintNode("space", width=SPACES[token])
        if token not in SYMBOLS and token[0] in "\\{}&^_%#$":
            raise _Unknown
        return PrintNode("symbol", SYMBOLS.get(token, token))

    def _fence(self) -> PrintNode:
        fence = self._atom()
        return PrintNode("run") if fence.text() == "." else fence

    def _text(self) -> str:
        if self._take() != "{":
            raise _Unknown
        text = ""
        while self.tokens and self.tokens[-1] != "}":
            token = self.tokens.pop()
            if token in "{$" or token[1:2] in [*ascii_letters]:
                raise _Unknown
            text += token[-1]
        self._take()
        return text

    def _rows(self) -> PrintNode:
        name = self._text().removesuffix("*")
        if name not in FENCES:
            raise _Unknown
        rows, mark = [], "\\\\"
        while mark != "\\end":
            if mark == "\\\\":
                rows.append(PrintNode("cells"))
            rows[-1].children.append(self._run("&", "\\\\", "\\end"))
            mark = self._take()
        self._text()
        return PrintNode("rows", *rows, fences=FENCES[name], name=name)
