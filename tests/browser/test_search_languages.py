"""Search, a list's box and its order, in books that are not in English."""

import json

import pytest
from playwright.sync_api import expect

from tests.support import build, write_book
from wainwright.browser.bundles import EXPORT, SCRIPTS, UNLESS_ENGLISH
from wainwright.host.stemmers import FILED_AS, STEMMED, stemmer_script

# For each language, its entries in the order of its alphabet, each with the queries that find just that one.
BOOKS = {
    "de": {
        "Adler": ["adlers", "preis 1.500", "1500"],
        "Ähre": ["Ähren", "aehre", "ähr", "preis 1,25", "preis 1,250", "preis < 2"],
        "Alter Weg": ["weg", "Wege"],
        "Bär": ["Bären", "Baeren", "baren", "BÄR", "baer"],
        "Große Straße": ["strasse", "grossen Straßen"],
        "Schwert": ["Schwerter", "Schwertes"],
    },
    "fr": {
        "Cheval": ["chevaux", "preis 1500"],
        "Dé pipé": ["dé", "dés pipés", "de pipe"],
        "Épée": ["épées", "epee", "EPEES", "l'épée", "l’epee", "épé"],
        "Garde de l'ombre": ["ombres", "gardes"],
        "Œuf": ["oeufs", "œuf"],
    },
    "es": {
        "Ano": ["ano"],
        "Año": ["año"],
        "Habitación": ["habitaciones", "habitacion"],
        "Nube de los dragones": ["dragón", "dragon", "nubes"],
        "Ñandú": ["nandu", "ñand"],
    },
    "pt-BR": {
        "Animal": ["animais"],
        "Caçador": ["caçadores", "cacador", "cacadores"],
        "Item": ["itens"],
        "Poção de cura": ["poções", "pocoes", "pocao", "poções de cura"],
    },
    "tr": {
        "Cüce": ["cüceler", "cuce"],
        "Çadır": ["cadir", "çadırda"],
        "Işık": ["ışık", "IŞIK", "isik", "Isik", "ışıklar", "isiklar", "ışığı", "Işık'ta"],
        "İksir": ["iksir", "İKSİR", "IKSIR", "iksirler"],
        "Olun": ["olun"],
        "Ölüm": ["olum", "ölümü"],
    },
    "ru": {
        "Воин": ["воины", "воина"],
        "Война": ["войны", "войн"],
        "Ёж": ["еж", "ёж"],
        "Иод": ["иод"],
        "Ищейка": ["ищейку"],
        "Йод": ["йод", "йода"],
        "Кинжал": ["кинжалы", "кинжалом"],
    },
    # It has no stemmer.
    "pl": {"Las": ["las"], "Lutnia": ["lut"], "Łuk długi": ["łuk", "luk dlugi", "dług"]},
}
PRICES = [1500, 1.25, *[7] * 5]
# Only a long list has a box.
PADDING = [str(number) for number in range(800, 812)]
SEARCH = """(queries) => {
  const provided = (name) => document.querySelector(`script[src*="/${name}.js"]`).provided;
  const search = provided("search").createSearch(provided("records"), provided("search-index"));
  return queries.map((query) => search(query).map(({ record }) => record.name));
}"""


def build_book(folder, code, names):
    entries = {f"e{n}": {"name": name, "stats": {"preis": PRICES[n]}} for n, name in enumerate(names)}
    entries |= {f"p{name}": {"name": name} for name in PADDING}
    things = {"name": "Q", "fields": {"preis": {}}, "entries": dict(reversed(entries.items()))}
    config = {
        "site_name": "Q",
        "theme": {"name": "material", "language": code},
        "plugins": ["wainwright", {"macros": {"modules": ["wainwright.site.macros"]}}],
    }
    files = {
        "mkdocs.yml": json.dumps(config),
        "data/sky/ships.yml": json.dumps(things, ensure_ascii=False),
        "docs/index.md": "# Q\n",
        "docs/sky/ships.md": '# Q\n\n{{ table("ships") }}\n\n{{ entries("ships") }}',
    }
    return build(write_book(folder, files), "--no-pdf")


def search(page, queries):
    page.get_by_role("combobox").first.fill(queries[0])
    expect(page.get_by_role("listbox").get_by_role("option").first).to_be_visible()
    return dict(zip(queries, page.evaluate(SEARCH, queries), strict=True))


@pytest.mark.parametrize("code", BOOKS)
def test_a_reader_finds_a_word_as_it_is_typed(new_page, host, tmp_path, code):
    wanted = {query: name for name, queries in BOOKS[code].items() for query in queries}
    page = new_page()
    page.goto(host(build_book(tmp_path, code, BOOKS[code])) + "sky/ships.html?ships.sort-by=name")
    rows, box = page.locator("tbody th a"), page.locator("article input[type=search]").first
    expect(rows).to_have_text([*PADDING, *BOOKS[code]])
    box.fill("qqqq")
    expect(rows).to_have_count(0)
    filtered = {}
    for query in wanted:
        box.fill(query)
        filtered[query] = rows.all_inner_texts()
    assert filtered == {query: [name] for query, name in wanted.items()}

    # Only a list compares numbers.
    wanted = {query: name for query, name in wanted.items() if "<" not in query and "1,250" not in query}
    assert {query: names[:1] for query, names in search(page, [*wanted]).items()} == {
        query: [name] for query, name in wanted.items()
    }


def test_english_rules_are_for_english_alone(new_page, host, tmp_path):
    found = {}
    for code in ("en", "pl"):
        site, page = build_book(tmp_path / code, code, ["Goat", "Thief", "Cost"]), new_page()
        page.goto(host(site))
        found[code] = [names[:1] for names in search(page, ["goat", "thieves", "expensive"]).values()]
        assert "Snowball" not in (site / "assets/wainwright/search.js").read_text("utf-8")
    assert found == {"en": [["Goat"], ["Thief"], ["Cost"]], "pl": [["Goat"], [], []]}


def test_every_stemmer_runs(new_page):
    page, script = new_page(), (SCRIPTS / "search/snowball.js").read_text("utf-8").replace("export ", "")
    plurals = "hestene pferde caballos hevoset chevaux lovakat cavalli paarden hestene cavalos"
    words = dict(zip(STEMMED, [*plurals.split(), "caii", "кони", "hästar", "atlar"], strict=True))
    for code in (*STEMMED, *FILED_AS):
        linked = script.replace('"STEMMER_SCRIPT";', stemmer_script(code))
        word = words[FILED_AS.get(code, code)]
        run = f'(word) => {{ "use strict"; {linked}; return [snowballStem(word), LISTED_WORDS.length]; }}'
        stem, listed = page.evaluate(run, word)
        assert stem != word and word.startswith(stem[:2]) and listed > 50, code


def test_a_stand_in_exports_what_its_module_does():
    def exports(name):
        return {match[2] for match in EXPORT.finditer((SCRIPTS / name).read_text("utf-8"))}

    for module, stand_in in UNLESS_ENGLISH.items():
        assert exports(module) == exports(stand_in)
