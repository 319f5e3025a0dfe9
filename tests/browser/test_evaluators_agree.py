"""Python and the browser must give the same exact values, marks, words and errors."""

import json
import random
from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from tests.support import shipped_book
from wainwright.book.languages import describe_language
from wainwright.book.tools.namespace import BookNamespace
from wainwright.browser.bundles import link_script
from wainwright.errors import UserError
from wainwright.rules.dice import Dice, read_dice
from wainwright.rules.evaluate import evaluate
from wainwright.rules.formula import compile_formula
from wainwright.rules.functions import FUNCTIONS
from wainwright.rules.inputs import neutral_input, read_input
from wainwright.rules.language import use_language
from wainwright.rules.notation import read_sum
from wainwright.rules.numbers import write_number
from wainwright.rules.run import run
from wainwright.rules.sheet import Input
from wainwright.rules.values import Style
from wainwright.site.views.tools import tool_json

EXACT = """
const { Dice } = modules["tools/engine/dice.js"], { writeCell } = modules["tools/engine/values.js"];
const exact = (v) => Array.isArray(v) ? v.map(exact) : v instanceof Dice
  ? [...v.weights].sort((a, b) => a[0] - b[0]).map(([total, ways]) => `${total}:${ways}`).join(" ")
  : v?.id ?? (v?.bottom ? `${v}` : v);
const describe = (cell) => [exact(cell.value), writeCell(cell)];
const parts = ["evaluate", "run", "renames", "number-lists", "inputs"]
  .map((name) => modules[`tools/engine/${name}.js`]);
window.engine = Object.assign({ describe }, modules["common/language.js"], ...parts);
"""

FORMS = {
    "N": """N + N; N - N; N * N; N / N; N // N; N % N; N ** W; -N; floor(N); ceil(N); round(N); abs(N);
        min(N, N); max(N, N); min(L); max(L); sum(L); mean(L); count(L); count(L > N); item(L, W);
        default(N, N); is_house(N); is_house(racing.ac); is_house(racing.max_speed);
        N if T else N; min(D); max(D); mean(D); chance(D, N); racing.ac; racing.max_speed;
        to_number('1/2'); to_number('x');
        tries_to_reach(W / 8, D, W * 3); chance_to_reach(W / 8, D, W * 3, W)""",
    "T": """N < N; N <= N; N > N; N >= N; N == N; N != N; N in L; not T; T and T; T or T;
        any(L > N); all(L > N); ('Big' if T else 'x') == 'bIG';
        count(unique(['a', 'A' if T else 'b'])) > 1""",
    "L": """[N, N, N]; [L, N]; L + N; L * L; where(L, L > N); unique(L); steps(N, N, N); breeds.price; [];
        [racing.qualities, crodlu].dc; classes.kank_team; default(L if T else none, N);
        sort_by([N, 4, 5], L)""",
    "D": """dice(W, W); d20(T, T); D + D; D + W; D - W; D * W; D // W; typed(D, 'fire'); D if T else W;
        D * N; sum([D, D]); D - D; D * D; max(D, D); min(D, W); highest(D, W); lowest(D, W); exploding(W, W);
        highest(dice(W, W) + dice(3, 4), W); lowest(exploding(2, W) + D, W);
        land_vehicles.repairs.restores""",
}
LEAVES = {
    "N": "0 1 2 7 -3 0.1 -2.5 1000 none",
    "W": "0 1 2 3 6 -1",
    "T": "true false",
    "L": "[1,2,2]",
    "D": "dice(2,6)",
}


def random_formula(rng, kind, depth):
    if depth == 0 or kind == "W":
        return f"({rng.choice(LEAVES[kind].split())})"
    form = rng.choice(FORMS[kind].split(";")).strip()
    return (
        "(" + "".join(random_formula(rng, c, rng.randrange(depth)) if c in LEAVES else c for c in form) + ")"
    )


def exact(value):
    if isinstance(value, list):
        return [exact(item) for item in value]
    if isinstance(value, Dice):
        return " ".join(f"{total}:{ways}" for total, ways in sorted(value.weights.items()))
    return str(value) if isinstance(value, Fraction) else getattr(value, "id", value)


def describe(cell):
    return [exact(cell.value), cell.written(Style())]


@pytest.fixture(scope="module")
def book():
    return shipped_book()


@pytest.fixture
def page(new_page):
    page = new_page()
    script = link_script("tools/session.js")
    page.add_script_tag(content=script.removesuffix("}\n") + EXACT + "}")
    unpacking = link_script("tools/engine/unpack.js").removesuffix("}\n")
    page.add_script_tag(content=unpacking + 'Object.assign(window, modules["tools/engine/unpack.js"]) }')
    return page


def test_on_random_formulas(book, page):
    rng, namespace, trees, expected = random.Random(5), BookNamespace(book, "chariots", {}), {}, {}
    while len(trees) < 3000:
        text = random_formula(rng, rng.choice("NNTLD"), 3)
        try:
            trees[text] = compile_formula(text, {}, namespace).tree
            expected[text] = describe(evaluate(trees[text], {}, namespace.entries))
        except UserError as error:
            expected[text] = str(error)
    found = page.evaluate(
        """(json) => {
          const [trees, entries] = JSON.parse(json);
          return Object.values(trees).map((tree) => {
            try {
              return engine.describe(engine.evaluate(tree, new Map(), entries));
            } catch (error) { return error.message }
          });
        }""",
        json.dumps([trees, namespace.entries], default=vars),
    )
    assert [
        (text, got, expected[text]) for text, got in zip(trees, found, strict=True) if got != expected[text]
    ] == []
    used = json.dumps([tree for text, tree in trees.items() if isinstance(expected[text], list)])
    assert [key for key in FUNCTIONS if f'"call", "{key}"' not in used] == []


@pytest.mark.parametrize(
    ("typed", "sides"),
    [
        ("4d6kh3", [6] * 4),
        ("2d20kl1 + 1", [20] * 2),
        ("4dF", [3] * 4),
        ("d66", [6, 6]),
        ("20 - (2d6 + 3) × d4", [6, 6, 4]),
        ("1d2!", [2] * 10),
    ],
)
def test_the_dice_of_pages_and_of_tools_fall_with_the_exact_odds(page, typed, sides):
    """Each roller is given every run of faces that the dice could show."""
    rolling = link_script("rolling/dice.js").removesuffix("}\n")
    page.add_script_tag(content=rolling + 'Object.assign(window, modules["rolling/dice.js"]) }')
    dice = read_dice(typed)
    in_page, in_tool = page.evaluate(
        """([sum, formula, sides, runs]) => {
          const dice = engine.evaluate(formula, new Map(), {}).value;
          return [() => roll(sum), () => dice.roll()].map((once) => runs.map((faces) => {
            let at = 0;
            crypto.getRandomValues = (draws) => draws.fill(faces[at++]);
            Math.random = () => (faces[at] + 0.5) / sides[at++];
            return once().total;
          }));
        }""",
        [read_sum(typed), dice.formula, sides, [*product(*map(range, sides))]],
    )
    assert Counter(in_page) == Counter(in_tool) == dice.weights


def test_on_units_after_a_one(page):
    units = ["hours", "inches", "boxes", "miles a day", "hit points", "ms", "bonus", "glass", "knives", "ft."]
    wanted = ["hour", "inch", "box", "mile a day", "hit point", "ms", "bonus", "glass", "knives", "ft."]
    trees = [["show", Style().with_unit(unit)._asdict(), ["number", "1"]] for unit in units]
    found = page.evaluate("(trees) => trees.map((tree) => engine.evaluate(tree, new Map(), {}).value)", trees)
    assert found == [evaluate(tree, {}, {}).value for tree in trees] == [f"1 {unit}" for unit in wanted]


LANGUAGES = ["en", "de", "fr", "es", "pt-BR", "de-CH", "hi", "ar", "pl", "sv", "tr", "ja"]
FORMS_OF_UNIT = {"u": tuple((form, form) for form in ("zero", "one", "two", "few", "many"))}


def speak(page, code):
    use_language(language := describe_language([code], unit_forms=FORMS_OF_UNIT))
    page.evaluate("(own) => Object.assign(engine.LANGUAGE, own)", language.for_browser)


@pytest.mark.parametrize("code", LANGUAGES)
def test_on_what_is_written_in_each_language(page, code):
    speak(page, code)
    numbers = [*map(str, range(-2, 25)), "101", "3/2", "1/3", "1/9999", "1500", "-15000", "123456789/100"]
    values = [["number", number] for number in (*numbers, "1000000", "1001/1000")]
    values += [["list", *values[-6:]], ["list", ["text", "a"], ["text", "b"]], ["dice", 2, 6, "plain"]]
    counted = Style().with_unit("u")
    styles = [counted, counted._replace(fraction=True), Style(percent=True), Style(signed=True, places=0)]
    trees = [["show", style._asdict(), value] for style in styles for value in values]
    found = page.evaluate("(trees) => trees.map((tree) => engine.evaluate(tree, new Map(), {}).value)", trees)
    assert found == [evaluate(tree, {}, {}).value for tree in trees]


def test_numbers_are_written_as_the_browsers_own_intl_writes_them(page):
    numbers = ["999", "1500", "-15000", "1234567.5"]
    for code in [*LANGUAGES, "it", "pt-PT", "es-MX", "bg", "et", "hu", "lv", "sl", "ru", "nl", "fa"]:
        use_language(describe_language([code]))
        wanted = page.evaluate(
            "([code, all]) => all.map(new Intl.NumberFormat(code, { numberingSystem: 'latn' }).format)",
            [code, numbers],
        )
        # Releases of CLDR differ on the Swiss apostrophe.
        written = [write_number(Fraction(number)).replace("’", "'") for number in numbers]
        assert written == [text.replace("’", "'") for text in wanted], code


@pytest.mark.parametrize("code", LANGUAGES)
def test_on_what_is_typed_in_each_language(page, code):
    speak(page, code)
    rng, pieces = random.Random(5), [*"1250", "500", "12", *",,..  ;-/’\u202f٣३", ", "]
    limits = {"min": ["number", "-9999999"], "max": ["number", "9999999"], "most": 9}
    for many, decimals in product((False, True), repeat=2):
        spec = Input("x", "X", "number", "", many=many, decimals=decimals, **limits)
        texts = ["".join(rng.choices(pieces, k=rng.randint(1, 6))) for _ in range(600)]
        found = page.evaluate(
            """([spec, texts]) => texts.map((text) => {
              const valueOf = (tree) => engine.evaluate(tree, new Map(), {}).value;
              const read = (neutral) => {
                try { return engine.describe({ value: engine.readInput(spec, neutral, valueOf) })[0] }
                catch (error) { return error.message }
              };
              const neutral = engine.neutralInput(spec, text);
              const again = engine.neutralInput(spec, engine.ownInput(spec, neutral));
              return [neutral, read(neutral), read(again)];
            })""",
            [vars(spec), texts],
        )
        for text, (neutral, value, as_shown_again) in zip(texts, found, strict=True):
            assert neutral == neutral_input(spec, text), text
            try:
                assert (
                    value == as_shown_again == exact(read_input(spec, neutral, lambda n: Fraction(n[1])))
                ), text
            except UserError as error:
                assert value == str(error), text


def random_inputs(rng, sheet, prefix=""):
    typed = {}
    for spec in sheet.inputs:
        keys = [option.key for option in spec.options] or [str(rng.randint(1, top)) for top in (3, 20, 20)]
        keys = ["true", "false"] if spec.type == "toggle" else keys
        typed |= {prefix + name: rng.choice(["true", "false"]) for name in spec.former_toggles}
        if spec.rows:
            typed[spec.name] = str(rng.randint(0, 3))
            for number in (1, 2, 3):
                typed |= random_inputs(rng, spec.rows, f"{spec.name}.{number}.")
        elif rng.random() < 0.02:
            typed[prefix + spec.name] = rng.choice(
                ["", "-1", "1e9", "x", "1,000", "2.5", "3†", "120", "3,4 50,100"]
            )
        elif rng.random() < 0.7:
            typed[prefix + spec.name] = ",".join(
                rng.sample(keys, rng.randint(1, 2) if spec.many and keys[1:] else 1)
            )
    return typed


def test_on_every_shipped_tool(book, page):
    rng = random.Random(5)
    for tool in book.calculators.values():
        cases = [random_inputs(rng, tool.sheet) for _ in range(60)]
        found = page.evaluate(
            """([json, cases]) => {
              const { sheet, entries } = unpack(json);
              return JSON.stringify(cases.map((typed) => {
                const out = engine.run(sheet, engine.renamed(sheet, Object.entries(typed)), entries);
                if (out.errors.size) return Object.fromEntries(out.errors);
                const results = sheet.order.map((name) => engine.describe(out.cells.get(name)));
                return [out.answer, out.warnings, results];
              }));
            }""",
            [str(tool_json(tool)), cases],
        )
        outcomes = [run(tool.sheet, typed, tool.entries) for typed in cases]
        assert sum(not outcome.errors for outcome in outcomes) >= 10, tool.id
        for typed, got, out in zip(cases, json.loads(found), outcomes, strict=True):
            wanted = out.errors or [
                out.answer,
                out.warnings,
                [describe(out.cells[n]) for n in tool.sheet.order],
            ]
            assert got == wanted, (tool.id, typed)
