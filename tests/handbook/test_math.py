"""The math of `pymdownx.arithmatex` prints as math."""

import unicodedata

import pytest

from tests.handbook.pdf import Pdf, layout_faults, squeezed
from tests.support import build, config_with, write_book
from wainwright.handbook.read import tex

PRINTED = {
    r"$\lfloor (s - 10) \div 2 \rfloor \le 5\%$": "⌊(s−10)÷2⌋≤5%",
    r"$$\cos x=\sum_{k=0}^{\infty}\frac{(-1)^k}{(2k)!}x^{2k}$$": "cosx=∑∞k=0(−1)k(2k)!x2k",
    r"$\operatorname{ker} f=\{g\in G:f(g)=e_{H}\}{\mbox{.}}$": "kerf={g∈G:f(g)=eH}.",
    r"$\text{hit points} \times 1.5 + \alpha$": "hitpoints×1.5+α",
    r"$$d = \begin{cases} 1 & x > 0 \\ 2 & \text{else} \end{cases}$$": "d={12x>0else",
    r"$$\left( \frac{a}{b} \right. + \sqrt[3]{y}$$": "(ab+",
    "$$" + " + ".join(["w"] * 40) + "$$": "+".join(["w"] * 40),
    r"$\overbrace{a + b}$": r"\overbrace{a+b}",
    r"$\frac{1}{$": r"\frac{1}{",
}
EVERY_COMMAND = [
    *(f"${name} x$" for name in (*tex.SYMBOLS, *tex.OPERATORS, *tex.SPACES)),
    *(f"${name}{{a}}{{b}}$" for name in (*tex.COMMANDS, *tex.TEXT_COMMANDS)),
    *(rf"$\begin{{{name}}} a & b \\ c \end{{{name}}}$" for name in tex.FENCES),
]


@pytest.fixture(scope="module", params=["true", "false"], ids=["generic", "scripts"])
def pdf(request, tmp_path_factory):
    page = "\n\n".join([*PRINTED, "## Commands", " ".join(EVERY_COMMAND)])
    files = {
        "mkdocs.yml": config_with(
            f"markdown_extensions: [pymdownx.arithmatex: {{generic: {request.param}}}]"
        ),
        "docs/math.md": "---\nrender_macros: false\n---\n# Math\n\n" + page,
    }
    return Pdf(build(write_book(tmp_path_factory.mktemp("math"), files)) / "handbook.pdf")


def test_math_is_set_and_only_unknown_tex_prints_as_typed(pdf):
    text = unicodedata.normalize("NFKC", squeezed(pdf.text()))
    assert [printed for printed in PRINTED.values() if printed not in text] == []
    assert text.count("\\") == 2
    assert min(line.size for line in pdf.lines) > 4.9
    assert [fault for fault in layout_faults(pdf) if "margin" in fault] == []
