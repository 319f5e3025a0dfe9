"""An invented game in the shape of a big fantasy reference: beasts with thirty fields, spells and gear."""

import json
import random

from tests.support import write_book

SIZES = ["Tiny", "Small", "Medium", "Large", "Huge"]
BREEDS = ["beast", "spirit", "giant", "ooze", "machine", "plant", "wyrm"]
THREATS = ["0", "1/8", "1/4", "1/2", *map(str, range(1, 13))]
ABILITIES = ["might", "grace", "vigor", "wits", "sense", "charm"]
CALLINGS = ["Witch", "Seer", "Tinker", "Warden", "Minstrel"]
SCHOOLS = ["Ember", "Frost", "Glamour", "Ward", "Omen"]
SYLLABLES = ["ka", "lo", "mir", "then", "dra", "vo", "sul", "ny", "gor", "ei", "pha", "rum", "ix", "bel"]
LONG_TEXTS = ["senses", "tongues", "skills", "wards", "weaknesses", "lair", "diet", "lore", "tracks"]

BEAST_FIELDS = {
    "size": {"type": "text", "choices": SIZES},
    "breed": {"type": "text"},
    "armor": {},
    "health": {},
    "health_dice": {"type": "dice"},
    "pace": {"unit": "ft."},
    **{name: {"group": "Abilities"} for name in ABILITIES},
    **{f"{name}_save": {"signed": True, "group": "Saves"} for name in ABILITIES},
    **{name: {"type": "text"} for name in LONG_TEXTS},
    "threat": {},
    "herd": {"type": "range"},
    "spells": {"type": "links"},
}
SPELL_FIELDS = {
    "level": {},
    "school": {"type": "text"},
    "reach": {"unit": "ft."},
    "ritual": {"type": "toggle"},
    "callings": {"type": "list"},
}
GEAR_FIELDS = {"cost": {"unit": "gp"}, "weight": {"unit": "lb."}, "harm": {"type": "dice"}}


def invent(beasts, spells, gear):
    """Each collection's file, as data. The same counts always give the same game."""
    chance = random.Random(1)

    def words(count):
        return " ".join("".join(chance.choices(SYLLABLES, k=chance.randint(1, 3))) for _ in range(count))

    def entry(stats, sections=()):
        text = f"{words(45).capitalize()} 2d6 + 1, as [[spell-{chance.randrange(spells)}]].\n"
        text += "".join(f"\n## {title}\n\n**{words(2).title()}.** {words(50)}.\n" for title in sections)
        return {"name": words(2).title(), "stats": stats, "text": text}

    def beast():
        stats = {
            "size": chance.choice(SIZES),
            "breed": chance.choice(BREEDS),
            "armor": chance.randint(8, 22),
            "health": chance.randint(1, 400),
            "health_dice": f"{chance.randint(1, 30)}d8",
            "pace": chance.randrange(10, 70, 10),
            **{name: chance.randint(1, 30) for name in ABILITIES},
            **{f"{name}_save": chance.randint(-2, 9) for name in ABILITIES if chance.random() < 0.3},
            **{name: words(6) for name in LONG_TEXTS if chance.random() < 0.5},
            "threat": chance.choice(THREATS),
            "herd": f"{chance.randint(1, 3)}-{chance.randint(4, 9)}",
        }
        if chance.random() < 0.3:
            stats["spells"] = [f"spell-{chance.randrange(min(spells, 40))}"]
        return entry(stats, ["Traits", "Actions"])

    def spell():
        stats = {
            "level": chance.randint(0, 5),
            "school": chance.choice(SCHOOLS),
            "reach": chance.randrange(0, 300, 15),
            "ritual": chance.random() < 0.3,
            "callings": chance.sample(CALLINGS, chance.randint(1, 3)),
        }
        return entry(stats)

    def item():
        return entry({"cost": chance.randint(1, 1500), "weight": chance.randint(1, 60), "harm": "1d8"})

    kinds = {
        "beasts": ("beast", beasts, beast, BEAST_FIELDS),
        "spells": ("spell", spells, spell, SPELL_FIELDS),
        "gear": ("item", gear, item, GEAR_FIELDS),
    }
    return {
        slug: {
            "name": slug.title(),
            "kind": kind,
            "fields": fields,
            "entries": {f"{kind}-{number}": make() for number in range(count)},
        }
        for slug, (kind, count, make, fields) in kinds.items()
        if count
    }


def write_game(folder, game, files=None):
    """The game, as the system `wilds` of the small book."""
    data = {f"data/wilds/{slug}.yml": json.dumps(file, separators=(",", ":")) for slug, file in game.items()}
    return write_book(folder, {"data/wilds/system.yml": "name: The Wilds\n", **data, **(files or {})})
