"""A small invented game with monsters and roll tables."""

MONSTERS = """
    name: Monsters
    fields:
      size: {type: text, choices: [Tiny, Small, Medium, Large]}
      cr: {label: Challenge}
      ac: {label: AC}
      str: {label: STR, group: Abilities}
      str_mod: {signed: true, formula: (str - 10) // 2}
      cost: {unit: gp, units: {sp: 1/10, cp: 1/100}}
      dex: {label: DEX, group: Abilities}
      dex_mod: {signed: true, formula: (dex - 10) // 2}
      flies: {type: toggle}
    entries:
      ogre:
        name: Ogre
        stats: {size: Large, cr: 1/4, ac: 11 (hide), str: 19, cost: 5 sp, flies: no}
        house_stats: {dex: 8}
        text: |
          It is slow to wake.

          ## Actions
          Its club deals 2d8 + [[ogre.cost]] and more.

          ## Lair Habits
          It hoards turnips.
    """

TABLES = """
    name: Tables
    entries:
      weather:
        name: Weather
        table:
          roll: 2d6
          columns: [Sky, Wind]
          rows:
            2-10: [Clear, "**Calm**"]
            11-12: ["Roll on [[roll: storms]]", Gale]
      storms:
        name: Storms
        table: {roll: d4, rows: {1-4: "Hail, then [[roll: omens]]"}}
    """

OMENS = """
    name: Signs
    entries:
      omens:
        name: Omens
        table: {roll: 1d6 + 2, rows: {3+: "Ravens, then [[roll: storms]]"}}
      names:
        name: Names
        table:
          roll: d100
          rows:
""" + "".join(f"            {roll}: Name{roll}\n" for roll in range(1, 101))

BESTIARY = {"data/sky/monsters.yml": MONSTERS, "data/sky/tables.yml": TABLES, "data/sky/signs.yml": OMENS}
