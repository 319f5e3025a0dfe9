"""What a tap rolls. «This» is a whole roll, and ‹this› is dice that say they are rolled alone."""

import pytest

from wainwright.rules.dice import dice_of
from wainwright.rules.dice_in_text import find_dice

LINES = """
Hit: 12 («2d6 + 5») damage, and 3 («1d6») more.
It moves «20 - 2d6» feet, or «20-2d6», or «20 − 2d6».
«3 x 1d6», «3x1d6», «3xd6», «2d6x10», «d6xd6» and «1d10 x 1d10» percent
«(2d6 + 3) × 10» gp, («(2d6 + 3) × 10» gp), «10 × (1d4 + 1)» and «2d6×10»gp
«1d6 × 1 000», «1d6 × 1,000», «1d6 × 10\u202f000», «1d6 × 2 500» and «1d6 + 1,000»
«1d4»-«1d6» goblins, «d4»–«d12»
‹1d4› - ‹1d6› goblins, ‹d6›-‹d6›, 1-‹1d6›, but «1d20 - 1d4» and «1d4 − 1d6»
«4d6kh3», «2d20kl1», «4dF», «d%», «d66», «D20», «4d6dl1», «2d20kh1 + 5»
‹4d6› drop lowest; ‹4d6›, dropping the lowest die; ‹4d6› (keep the three highest); ‹2d20› and take the higher
the higher of ‹2d20›, the best 3 of ‹4d6›, half of ‹2d6›, a ‹d20› with advantage, ‹3d6›, rerolling ones
roll a «d4» and add the number rolled; roll ‹1d6› and add your level
‹1d6› + ‹1d6› per level; ‹1d4› - 1 (minimum 1); (level)‹d6›; ‹3d6› ± 2; ‹1d6› + 1/level; DC «10 + 1d6»
«1d3» times, «1d4 + 1» times a day, «1d6»/round, «1d6» per level
‹1d6› times your level, ‹1d6› times 10, ‹2d6› plus your level, ‹1d6›/level, ‹1d6›/2, ‹1d6› ÷ 2
Take «2d6»! «1d6»/«1d8», «1d6»,«1d8», «1d6+1»/«1d8+1», «1d6+1»,«2d6»
«2d6»点, 伤害«1d8+2»点, «3d6»gp, «1d4+1»hp, «1d6» xp, two «d6»s
‹2d6› + your level; Strength + ‹2d6›; ‹2d6› + 3 + level; STR-‹1d4›; ‹1d6›-STR
‹1d6› + 12 per level; ‹1d6› + 2 × level; ‹1d6› + 1/2 level; ‹1d6› + 1.5; ‹1d6› + 10%; ‹1d6› × 1.000
(‹1d8› x Level) + 2; (level + ‹2d6›) × 10; (‹1d6›) + level; 1.5 × ‹1d6›
Room 12 - ‹1d4› goblins; 1-2 - ‹1d4› goblins; ‹1d6› + 2 100 gp pearls; roll 3 ‹d6›; 1/‹2d6›
after «1d3 – 1» rounds—«2d4» fire, and «1d4 + 1» 7th level ghouls in a «d20»-based game
‹4d6› and record the sum of the highest; ‹4d6› and total the highest three; ‹4d6› less the lowest
‹4d6› (drop low), ‹2d20› keep high, ‹2d20› (highest), ‹3d6›, best two, ‹2d10› and pick one, «2d6» lesser imps
‹1d8› damage + your level; ‹1d4› rounds + 1 round/level; «1d8 + 2» fire damage + ‹1d6› cold
‹1d4› + 1 round/level; ‹1d8› + 1 hp per level; ‹1d6› + 1 every 2 levels; «1d6 + 1» damage per round
‹1d4› - 1 damage (minimum 1); ‹1d4› - 2, to a minimum of 1; ‹1d6› (max 4); «2d6» maximum hit points
ten times ‹1d6›, one plus ‹1d4›, a quarter of ‹4d6›, ‹1d6› times a hundred, [‹1d6› + 2]x10, «1d6» xp
‹1d4›+1 x 10 feet, ‹2D6›+6 × 5, but «1d6 × 10 + 5» and «1d4 + 2 × 1d6»
‹1d6›-2 (at least 1); 2(‹1d6›); ‹1d6› · 10; ‹8d6›>4; 12(«2d6 + 5»); «1d8» · 10 gp; «1d4» at least 1 mile off
‹2d4› +1 arrows, but «1d4 +1» rounds and «2d4 + 1» arrows
add6 1.5d6 0d6 999d6 3d6r1 d1 1d5000 PDF df 3d6ab12 a3d6 2d6x
""".strip().split("\n")


@pytest.mark.parametrize("line", LINES)
def test_a_roll_is_a_whole_sum_or_says_that_it_is_not(line):
    marked = text = line.translate(str.maketrans("", "", "«»‹›"))
    for start, end, _, is_alone in reversed(find_dice(text)):
        opening, closing = "‹›" if is_alone else "«»"
        marked = marked[:start] + opening + marked[start:end] + closing + marked[end:]
    assert marked == line


@pytest.mark.parametrize(
    ("text", "lowest", "highest"),
    [
        ("20 - 2d6 feet", 8, 18),
        ("(2d6 + 3) × 10 gp", 50, 150),
        ("1d6 × 1 000", 1000, 6000),
        ("Take 2d6!", 2, 12),
    ],
)
def test_what_is_found_has_the_totals_of_its_text(text, lowest, highest):
    [found] = find_dice(text)
    assert (dice_of(found.roll).lowest, dice_of(found.roll).highest) == (lowest, highest)
