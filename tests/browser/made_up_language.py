"""English in Cyrillic letters, and a book in that language. A Latin word that a reader meets is a leak."""

import io
import re
import string

from babel.messages.catalog import Catalog
from babel.messages.pofile import write_po

from tests.support import write_book
from wainwright.words.catalogs import messages

CODE = "qaa"  # Kept for private use.
CYRILLIC = "абцдефгхийклмнопщрстувшжыз"
LETTERS = str.maketrans(string.ascii_letters, CYRILLIC + CYRILLIC.upper())


def said(english):
    return re.sub(
        r"\{\w+\}|([^{]+)", lambda part: part[0].translate(LETTERS) if part[1] else part[0], english
    )


def catalog():
    made = Catalog()
    for singular, plural in messages().items():
        made.add(
            *([(singular, plural), (said(singular), said(plural))] if plural else [singular, said(singular)])
        )
    write_po(file := io.BytesIO(), made)
    return file.getvalue()


def config(name, options=""):
    return f"""
        site_name: «{name}»
        theme: {{name: material, language: {CODE}, features: [navigation.footer]}}
        plugins:
          - wainwright: {{{options}}}
          - macros: {{modules: [wainwright.site.macros]}}
        """


MORE_SHIPS = "".join(
    f"          s{n}: {{name: «Hull» {n}, text: '[[barge]]', "
    f"stats: {{price: {n}, rig: «Square», armed: {n % 2 == 0}}}}}\n"
    for n in range(60)
)
BASE = {
    "mkdocs.yml": config("Sky Ships"),
    "docs/index.md": None,
    "docs/sky/lore.md": """
        # «Lore»

        «See the» [[skiff]], «which does» 2d6 + 1. [[roll: weather]][^1]

        ## «Old tales»

        «They are long.»

        !!! note
            «Mind the gap.»

        > [!warning]
        > «Hold on.»

        | d4 | «Wind» |
        |---|---|
        | 1-2 | «Calm» |
        | 3-4 | «Gale» |

        ![[towing-rules]]

        {{ quote("barge") }}

        [^1]: «So they say.»
        """,
    "docs/sky/sheet.md": "---\nhandout: true\n---\n# «Sheet»\n\n«Take the» [[skiff]].\n",
    "data/sky/system.yml": """
        name: «Sky ships»
        summary: «Boats that fly.»
        booklet: true
        sources: {log: {name: «The Log», by: «A pilot»}}
        """,
    "data/sea/system.yml": "name: «Sea»\n",
    "data/sea/rules.yml": "name: «Tides»\nentries:\n  tide: {name: «Tide», text: «It turns.», house: true}\n",
    "data/sky/ships.yml": """
        name: «Ships»
        source: log
        fields:
          price: {label: «Price», unit: «gold»}
          speed: {label: «Speed»}
          rig: {label: «Rig», choices: [«Square», «Lateen»]}
          armed: {label: «Armed», type: toggle}
        entries:
          skiff: {name: «Skiff», summary: «Quick.», aliases: [«Dinghy»], stats: {price: 100, rig: «Lateen»}}
          barge: {name: «Barge», stats: {price: 1500}, house_stats: {speed: 20}, text: "[[sea/tide]]"}
"""
    + MORE_SHIPS,
    "data/sky/rules.yml": f"""
        name: «Rules»
        source: log
        cards: true
        entries:
          towing-rules:
            name: «Towing»
            text: «Use a rope, as the» [[sea/tide]] «turns.» {"«Then pull hard on it.» " * 150}
            rulings:
              towing: {{name: «Towed», text: «How fast?», readings: {{a: «As before.», b: «Slower.»}}}}
          weather:
            name: «Weather»
            table: {{roll: 2d6 + «Luck», rows: {{"6-": «Rain», "7+": "«Sun for» [[roll: 1d4]]"}}}}
          stranger: {{name: «Stranger», generator: "«In» [[roll: weather]], «with» [[roll: 3d6]]."}}
          mooring: {{name: «Mooring», text: «Tie up.»}}
        """,
    "data/sky/winds.yml": "name: «Winds»\nroll: true\nentries: {a: {name: «Up», weight: 4}, b: {name: «In»}}",
    "data/sky/computed-tables.yml": """
        loads:
          name: «Loads»
          see: [towing, skiff]
          rows: {name: n, label: «Crates», values: "steps(1, 2, 1)"}
          columns: {weight: {label: «Weight», formula: n * 2}, heavy: {label: «Heavy», formula: n > 1}}
        """,
    "data/sky/calculators.yml": """
        lift:
          name: «Lift»
          rule: towing-rules
          inputs:
            cargo: {label: «Cargo», min: 0, max: 2000, default: 250}
            ship: {label: «Ship», pick: ships, optional: true, default: barge}
            winds: {label: «Winds», pick: winds, many: true}
            stormy: {label: «Stormy», type: toggle}
          results:
            pace: {label: «Pace», formula: "min(cargo // 7, ship.speed) + (cargo % 3) ** 2", see: [towing]}
            gust: {label: «Gust», formula: "dice(cargo // 100, 6) + 3", see: [skiff]}
            best: {label: «Best», formula: "d20(true, false)"}
            kept: {label: «Kept», formula: "highest(dice(2, 6) + dice(2, 8), 2)"}
            either: {label: «Either», formula: "min(dice(1, 6), dice(1, 8))"}
            rare: {label: «Rare», percent: true, formula: "chance(dice(6, 6), 36)"}
            safe: {label: «Safe», formula: "cargo < 900 and not stormy"}
            share: {label: «Share», formula: 100 / cargo}
          answer: "«It makes» {pace}."
        """,
    "data/sky/trackers.yml": """
        regatta:
          name: «Regatta»
          rule: towing-rules
          inputs:
            days: {label: «Days», running: true, min: 0, max: 9}
            fleet:
              label: «Fleet»
              add: «Add a ship»
              row_label: «Ship»
              default: 2
              rows:
                inputs:
                  flown: {label: «Flown», max: 5000}
                track: {at: flown}
                actions:
                  fly:
                    label: «Fly»
                    steps:
                      - roll: {name: gust, label: «Gust», dice: "dice(1, 6) + 1"}
                      - {set: {flown: flown + gust}, say: «It flies.»}
          answer: «They race.»
        """,
}
LAYER = {
    "mkdocs.yml": config("Our table", "extends: ../base"),
    "docs/index.md": None,
    "docs/ours.md": "# «Ours»\n\n«We meet on Fridays.»\n",
    "data/sky/system.yml": None,
    "data/sky/ships.yml": """
        entries:
          skiff: {override: true, summary: «Quicker.», stats: {price: 90, armed: true}}
          raft: {name: «Raft», stats: {price: 1}}
        """,
    "data/sky/rules.yml": "entries:\n  mooring: {removed: true}\n",
}


def write_books(folder):
    """A layer, so that there are house rules. Its base has the language's file. «This» is translated."""
    for name, files in (("base", BASE | {f"languages/{CODE}.po": catalog()}), ("layer", LAYER)):
        write_book(folder / name, {path: _translated(text) for path, text in files.items()})
    return folder / "layer"


def _translated(text):
    return re.sub("«(.*?)»", lambda words: said(words[1]), text) if isinstance(text, str) else text
