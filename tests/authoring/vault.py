"""A small invented game, as notes."""

from textwrap import dedent

from tests.support import invoke

BESTIARY = """
    # Bestiary

    Beasts of the fen. Fear the [[#Bog Hound]].

    ## Habits

    All of them hunt by night.

    ## Bog Hound

    4 HP, 1 Armor, 8 STR, bite (d6)

    - Its leader wears a collar (2 Armor). {# It is the miller's dog. #}

    ## Reed Witch

    **HP:** 9 (in water, 12) | **STR:** 11

    Keeps a [Bog Hound](#bog-hound).
    """
NEWT = """
    ---
    aliases: [Eft]
    level: 2
    created: 2020-01-02
    publish:
    tags: [fen/beast]
    lair: "[[Mudwick]]"
    ---
    ```statblock
    layout: Fen
    name: Giant Newt
    level: "2"
    hp: "14"
    actions:
      - name: Tongue +4
        desc: "`dice: 1d6` damage, and <i>stuck</i>"
        traits:
          - {name: Miss, desc: 1 damage}
    ```
    """
FEN = {
    "Mudwick.md": "# Mudwick\n\nSee [[Giant-Newt]], [it](Beasts/Wet/Giant-Newt.md) "
    "and [[Bestiary#Reed Witch]].\n",
    "Bestiary.md": BESTIARY,
    "Beasts/Beasts.md": "# Beasts\n\n- [[Toad]]\n- [[Eft]]\n",
    "Beasts/Toad.md": "---\nlevel: 1\nhp: 3\n---\n# Toad\n\nEaten by the [newt](Wet/Giant-Newt.md).\n",
    "Beasts/Wet/Giant-Newt.md": NEWT,
}


def write_notes(folder, notes):
    for name, content in notes.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(
            content if isinstance(content, bytes) else dedent(content).lstrip("\n").encode()
        )
    return folder


def new_from(tmp_path, notes, *options):
    write_notes(tmp_path / "the-fen", notes)
    return invoke(tmp_path, "new", "book", "--from", "the-fen", *options)


def book_from(tmp_path, notes, *options):
    result = new_from(tmp_path, notes, *options)
    assert result.exit_code == 0, result.output
    return tmp_path / "book"


def contents_of(folder):
    return {
        path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()
    }
