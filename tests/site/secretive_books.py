"""Draws a book that has secrets. Each private part stands between ⟦ and ⟧, and each secret names xyzzy."""

import random
import re

DOT = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><title>Dot</title><circle r="3"/></svg>'
COMMENTS = ("<!-- %s -->", "%%%% %s %%%%", "<!—%s—>")
PAGE_COMMENTS = (*COMMENTS, "{# %s #}", "{#- %s #}")
PAGE_HIDERS = ("draft: true", "publish: false", "exclude_docs", "draft_docs", "hidden folder")
# These show nothing for a draft, so a published page may call them on one.
FORGIVING = (
    '{{ table("%(collection)s") }}',
    '{{ roll_table("%(collection)s") }}',
    '{{ summary("%(collection)s") }}',
    '{%% for e in entries("%(collection)s", sort="-name") %%}{{ e.link }} {{ e.stats.price }}{%% endfor %%}',
)
REPEATING = (
    *FORGIVING,
    '{{ quote("%(entry)s") }}',
    "[[%(entry)s]] costs [[%(entry)s.price]].",
    "[[roll: %(collection)s]] and [[roll: %(system)s/loot]] and [[roll: 2d6]].",
    "![[%(entry)s]]",
    '{{ ruling("%(entry)s-ruling").text }}',
    '{{ calc("%(system)s/fare").results.fare }}',
    '{{ calculators("%(system)s") }}',
    '{{ contents("%(system)s") }}',
    '{{ diagram("%(up)sdot.svg") }}',
    "{{ systems() }}",
    "{{ front_page() }}",
    "{%% for system in all_systems() %%}{{ system.name }} {%% endfor %%}",
    "{{ sources() }}",
    "{{ pdfs() }}",
    "{{ count() }} of {{ files.documentation_pages() | length }} and {{ navigation.pages | length }}.",
)
ONCE_ON_A_PAGE = ("{{ entry_index() }}", "{{ house_rules() }}")
PLACING = (
    '{{ entry("%(entry)s") }}',
    '{{ collection("%(collection)s") }}',
    '{{ calculator("%(system)s/fare") }}',
    '{{ computed_table("%(system)s/prices") }}',
)
COUNTER = "import itertools\ndef define_env(env):\n    env.macro(itertools.count(1).__next__, 'count')"


def whole(files):
    return {re.sub("[⟦⟧]", "", name): re.sub("[⟦⟧]", "", text) for name, text in files.items()}


def public(files):
    """With the private parts deleted."""
    return {name: re.sub("⟦(?:[^⟦⟧]|⟦[^⟧]*⟧)*⟧", "", text) for name, text in files.items() if "⟦" not in name}


class SecretiveBook:
    def __init__(self, seed):
        self.random = random.Random(seed)
        self.files = {"base/main.py": COUNTER, "base/docs/dot.svg": DOT, "base/docs/index.md": "# Home\n"}
        self.public, self.secret = [], []
        """What macros can be called on."""
        self.settings = {
            book: {"exclude_docs": [], "draft_docs": [], "nav": []} for book in ("base", "layer")
        }
        self.folder = "layer" if seed % 2 else "base"
        for system in ("sky", "sea")[: self.random.randint(1, 2)]:
            self.add_system(system)
        self.add_draft_system()
        self.add_pages("base")
        self.add_notes()
        if self.folder == "layer":
            self.add_layer()
        for book in {"base", self.folder}:
            self.add_config(book)

    def chance(self, odds=0.5):
        return self.random.random() < odds

    def comment(self, words="xyzzy", forms=PAGE_COMMENTS):
        return f"⟦ {self.random.choice(forms) % words}⟧" if self.chance() else ""

    def entry(self, slug, more="", is_bare=False):
        text = f"Made of wood{self.comment(forms=COMMENTS)} and rope."
        stats = f"price: {self.random.randint(1, 99)}" + ", xyzzy_power: 3" * ("xyzzy" in slug)
        body = f"text: '{text}', rulings: {{{slug}-ruling: {{name: On {slug}, text: So be it.}}}}, "
        return f"  {slug}: {{name: {slug.title()}, {body * (not is_bare)}stats: {{{stats}}}{more}}}\n"

    def add_system(self, system):
        data, docs = f"base/data/{system}", f"base/docs/{system}"
        self.files[f"{data}/system.yml"] = (
            f"name: {system.title()}\nbooklet: {self.chance()}\n"
            f"sources:\n  main: {{name: The {system} book}}\n"
            "⟦  diary: {name: Xyzzy’s diary, draft: true}\n⟧"
        )
        fields = "fields: {price: {unit: gp}, xyzzy_power: {}}\n"
        for name in ("ships", "gear"):
            way = self.random.choice(["plain", "collection", "entries", "rows", "pages", "roll"])
            slugs = [f"{name}{number}" for number in range(self.random.randint(2, 3))]
            entries = [self.entry(slug, is_bare=way == "rows" and slug != slugs[0]) for slug in slugs]
            secret = f"xyzzy-{name}"
            more = f", draft: true, source: diary, image: {secret}.svg, formerly: [old-{secret}]"
            entries.insert(self.random.randint(0, len(slugs)), f"⟦{self.entry(secret, more)}⟧")
            self.files[f"⟦base/docs/{secret}.svg⟧"] = DOT
            options = {"pages": "page_per_entry: true\n", "roll": "roll: true\n"}.get(way, "")
            self.files[f"{data}/{name}.yml"] = (
                f"name: {name.title()}\ndraft: false\ncards: {self.chance(0.2)}\n{options}{fields}"
                f"entries:\n{''.join(entries)}"
            )
            shown = {
                "collection": f'{{{{ collection("{name}") }}}}',
                "entries": "\n\n".join(f'{{{{ entry("{slug}") }}}}' for slug in slugs)
                + f'⟦\n\n{{{{ entry("{secret}") }}}}⟧' * self.chance(),
                "rows": f'{{{{ table("{name}") }}}}\n\n{{{{ collection("{name}") }}}}',
            }
            if way in shown:
                self.files[f"{docs}/all-{name}.md"] = f"# All {name}\n\n{shown[way]}\n"
            thing = {"system": system, "collection": f"{system}/{name}"}
            self.public.append(thing | {"entry": f"{system}/{slugs[0]}"})
            self.secret.append(thing | {"entry": f"{system}/{secret}"})
        for name, on_file, on_entry in (("plots", "draft: true\n", ""), ("twists", "", ", draft: true")):
            self.files[f"⟦{data}/xyzzy-{name}.yml⟧"] = (
                f"name: Xyzzy {name}\nsummary: Xyzzy.\ncards: true\n{on_file}{fields}"
                f"entries:\n{self.entry(f'xyzzy-{name}', on_entry)}"
            )
            id = f"{system}/xyzzy-{name}"
            self.secret.append({"system": system, "collection": id, "entry": id})
        self.files[f"{data}/rolls.yml"] = (
            "name: Rolls\ndraft: false\nentries:\n"
            "  loot: {name: Loot, generator: '[[roll: gear]] and [[roll: ships where price > 0]]'}\n"
            "  luck: {name: Luck, table: {roll: d4, rows: {1-4: Good}}}\n"
            "⟦  xyzzy-fate: {name: Xyzzy, draft: true, table: {roll: d4, rows: {1-4: '[[roll: luck]]'}}}\n"
            "  xyzzy-hoard: {name: Xyzzy, draft: true, generator: '[[roll: xyzzy-fate]] xyzzy'}\n⟧"
        )
        self.add_tools(data)

    def add_tools(self, data):
        where = self.random.choice(["rule: ships0, ", "own_page: true, ", ""])
        hider = self.random.choice(["draft: true", "rule: xyzzy-ships"])
        parts = "inputs: {hull: {pick: ships}}, results: {fare: {formula: %s}}"
        self.files[f"{data}/calculators.yml"] = (
            f"fare: {{name: Fare, draft: false, {where}{parts % 'hull.price'}}}\n"
            f"⟦xyzzy: {{name: Xyzzy, {hider}, {parts % 'xyzzy_toll(hull.price)'}}}\n⟧"
        )
        self.files[f"⟦{data}/shared-formulas.yml⟧"] = "xyzzy_toll(n): n * xyzzy_ships.price\n"
        parts = "rows: {name: item, values: gear}, columns: {price: {formula: item.price}}"
        self.files[f"{data}/computed-tables.yml"] = (
            f"prices: {{name: Prices, draft: false, {parts}}}\n⟦xyzzy: {{name: Xyzzy, {hider}, {parts}}}\n⟧"
        )

    def add_draft_system(self):
        if self.chance():
            self.files |= {
                "⟦base/data/xyzzy/system.yml⟧": "name: Xyzzy\ndraft: true\nsources: {a: {name: Xyzzy}}",
                "⟦base/data/xyzzy/rites.yml⟧": f"name: Xyzzy\nentries:\n{self.entry('xyzzy')}",
                "⟦base/docs/xyzzy/index.md⟧": "# Xyzzy\n\n[[xyzzy]] [map](map.txt)",
                "⟦base/docs/xyzzy/map.txt⟧": "xyzzy",
            }

    def macros(self, forms, things, path):
        up = {"up": "../" * path.count("/")}
        return [form % (self.random.choice(things) | up) for form in self.random.sample(forms, 3)]

    def add_pages(self, book):
        for number in range(3):
            path = f"{self.random.choice(['', 'sky/'])}{book}{number}.md"
            blocks = self.macros(REPEATING, self.public, path) + [*ONCE_ON_A_PAGE][: number * self.chance()]
            blocks = [f"\n\n{block}" for block in blocks]
            blocks += [f"⟦\n\n{block}⟧" for block in self.macros(FORGIVING, self.secret[2:4], path)]
            blocks += [f"\n\nIt is so{self.comment('{{ count() }} ![](xyzzy-ships.svg) xyzzy')}. Truly."]
            if (book, number) == ("base", 0) and self.chance():
                blocks += [f"\n\n{form % self.public[0]}" for form in PLACING[2:]]
            self.random.shuffle(blocks)
            handout = "handout: true\n" * self.chance(0.1)
            self.files[f"{book}/docs/{path}"] = (
                f"---\n{handout}description: 'A page{self.comment()}'\n"
                f"cast: {{crew: ['Cook{self.comment()}']}}\n---\n"
                f"# Page {number}{self.comment()}{''.join(blocks)}\n\n{{{{ cast.crew[0] }}}}\n"
            )
            self.settings[book]["nav"].append(f"  - {path}\n")
        # Most of these stand where the build has a page.
        paths = ["a-z.md", "credits.md", "sky/index.md", "sky/ships.md", "sky/ships/ships0.md", "sky/fare.md"]
        for number, hider in enumerate(self.random.sample(PAGE_HIDERS, 3)):
            path = paths.pop(self.random.randrange(len(paths))) if ":" in hider else f"xyzzy{book}{number}.md"
            self.add_private_page(book, f".{path[:-3]}/notes.md" if hider == "hidden folder" else path, hider)

    def add_notes(self):
        """Private things share names with published ones, and published text names private things."""
        links = (
            "[[Town]] [[The Square#Well]] ![[Town#^well]] [[Lair]] ![[Lair]] ![[lair#Hoard]] [a](/gm/lair)"
        )
        links += " ![[seal.svg]]"
        links += " [[sky/spy]] [[Spy]] ![[Spy]] [[sky/spy.price]] ![[plan.svg]] [[Old Spy]] ![[dot.svg|20]]"
        hider = self.random.choice(PAGE_HIDERS[:2])
        self.files |= {
            "base/docs/Town.md": "---\naliases: [The Square]\n---\n## Well\n\nIt is deep. ^well\n",
            "base/docs/notes.md": f"# Notes\n\n{links}\n",
            "⟦base/docs/gm/Town.md⟧": f"---\n{hider}\naliases: [The Square]\n---\n# Xyzzy\n\n{links}",
            "⟦base/docs/gm/lair.md⟧": f"---\n{hider}\ntitle: Xyzzy\n---\n## Hoard\n\nXyzzy. ![[plan.svg]]",
            "⟦base/docs/.gm/plan.svg⟧": DOT,
            "⟦base/docs/.gm/seal.svg⟧": DOT,
            "base/docs/art/seal.svg": DOT,
            "base/data/sky/folk.yml": (
                f"name: Folk\ndraft: false\nentries:\n  guard: {{name: Guard, text: '{links}'}}\n"
                "⟦  spy: {name: Xyzzy, aliases: [Town, Guard], from_note: Old Spy.md, draft: true,\n"
                "    stats: {price: 3}, text: 'Hides in the [[lair]].'}\n⟧"
            ),
        }

    def add_private_page(self, book, path, hider):
        blocks = self.macros(REPEATING + ONCE_ON_A_PAGE, self.public + self.secret, path)
        blocks += self.macros(PLACING, self.public + self.secret, path)
        front_matter = f"---\n{hider}\n---\n" if ":" in hider else ""
        self.files[f"⟦{book}/docs/xyzzy-part.txt⟧"] = "Xyzzy."
        body = "\n\n".join(["# Xyzzy", *blocks, '{% include "xyzzy-part.txt" %}', "![](xyzzy-ships.svg)"])
        self.files[f"⟦{book}/docs/{path}⟧"] = front_matter + body
        if hider in self.settings[book]:
            self.settings[book][hider].append(f"  {path}\n")
        if "xyzzy" in path:
            self.settings[book]["nav"].append(f"⟦  - Xyzzy: [{path}]\n⟧")

    def add_layer(self):
        """It hides an entry of the base, and rewrites the text that linked to it."""
        self.files["base/data/sky/crew.yml"] = (
            "name: Crew\nentries:\n"
            "  cook: {name: Cook, text: 'Fears [[xyzzy-spy]], at [[xyzzy-spy.price]].'}\n"
            "  boy: {name: Boy, generator: '[[roll: xyzzy-spy]]', text: 'Sees ![[xyzzy-spy]].'}\n"
            "  mate: {name: Mate, text: 'Xyzzy, who is removed.'}\n"
            "⟦  xyzzy-spy: {name: Xyzzy, stats: {price: 7}, generator: Xyzzy}\n⟧"
        )
        formulas = "base/data/sky/shared-formulas.yml"
        self.files[formulas] = f"⟦{self.files.pop(f'⟦{formulas}⟧')}⟧wage(n): n * xyzzy_spy.price\n"
        self.files["layer/data/sky/calculators.yml"] = (
            "pay: {name: Pay, draft: false, inputs: {n: {}}, results: {r: {formula: wage(n)}}}"
        )
        self.files["layer/data/sky/crew.yml"] = (
            "entries:\n  cook: {text: Fears nothing.}\n  mate: {removed: true}\n"
            "  boy: {generator: '[[roll: 1d6]]', text: Sees nothing.}\n"
            "⟦  xyzzy-spy: {draft: true}\n⟧"
        )
        self.files["layer/data/sky/gear.yml"] = (
            "fields: {xyzzy_curse: {}}\nentries:\n  gear1: {stats: {price: 500}}\n"
            f"{self.entry('kite')}⟦  xyzzy-kite: {{name: Xyzzy, draft: true, stats: {{xyzzy_curse: 1}}}}\n⟧"
        )
        self.files["layer/data/sky/shared-formulas.yml"] = "xyzzy_odds(n): n * 3\nwage(n): n * 2\n"
        self.files["⟦layer/data/sky/trackers.yml⟧"] = (
            "doom: {name: Xyzzy, draft: true, inputs: {n: {}}, results: {r: {formula: xyzzy_odds(n)}}}"
        )
        self.add_pages("layer")

    def add_config(self, book):
        settings = self.settings[book]
        text = (
            f"site_name: The {book}\ntheme: {{name: material}}\nplugins:\n"
            f"  - wainwright: {{missing_links: text, {'extends: ../base' * (book == 'layer')}}}\n"
            "  - macros: {modules: [wainwright.site.macros]}\n"
        )
        for key in ("exclude_docs", "draft_docs"):
            lines = f"{key}: |\n{''.join(settings[key])}" * bool(settings[key])
            # A line may stay, as it does where its file is kept out of git.
            text += f"⟦{lines}⟧" if self.chance() else lines
        self.files[f"{book}/mkdocs.yml"] = text + f"nav:\n{''.join(settings['nav'])}" * self.chance()
