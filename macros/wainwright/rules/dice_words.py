"""Every English word that is read around dice. Each is a pattern that ignores case."""

import re
from collections.abc import Iterable


def any_of(english: str, own: Iterable[str]) -> str:
    """A pattern for the English words, or for those of the book's language."""
    return "|".join([*map(re.escape, sorted(own, key=len, reverse=True)), english])


# In a table's rows.
TO = "to"
OR = "or|and|&"
OR_MORE = "(?:or|and) (?:more|higher|above|over|up|greater|better)"
OR_LESS = "(?:or|and) (?:less|lower|below|under|fewer)"
UP_TO = "up to"
AT_LEAST = "at least"

# In running text.
UNITS = "[cegps]p|hp|xp|ft|k?m|mi|lbs?|kg|s"
"""They may touch the dice, as in `3d6gp`. Other letters may be a notation that is not ours."""
ORDINALS = "st|nd|rd|th"
LABELS = "level|lvl|room|area|hex|floor|page|step|stage|tier|rank|round|turn|day|dc|cr|ac"
"""A number after one of these may be a name, as in `Room 12 - 1d4 goblins`."""
RATES = (
    r"per|(?:for )?every|for each"
    r"|(?:\w+ ){0,3}(?:per|an?|each) (?:\w+ )?(?:level|tier|rank)|\w+/(?:level|lvl)"
)
"""A number before one of these may not be added just once."""
MEASURES = r"(?:points? of )?(?:\w+ )?(?:damage|hit points|hp|rounds?|minutes?|hours?|days?|feet)"
"""A sum may go on after one of these, as in `1d8 damage + your level`."""
DIVISORS = "level|lvl|hd"
"""The dice are not rolled just once in `1d6/level`."""
_ENDS = "highest|higher|lowest|lower|best|better|worst|worse|greater|lesser|largest|smallest|top"
_PICKS = "drop|keep|discard|tak|us|ignor|remov|choos|pick|count|total|sum|add|record|less"
_NUMBERS = r"\d+|one|two|three|four|five|six|ten|twenty|(?:an? )?(?:hundred|thousand)"
SUM_BEFORE = (
    rf"(?:{_ENDS})(?: \w+)?(?: \w+)? (?:of|from)(?: \w+ (?:and|or))?|(?:half|twice|double|triple)(?: of)?"
    rf"|(?:third|quarter) of|(?:{_NUMBERS}|level|modifier|bonus|score) (?:plus|minus|less|times)"
)
"""Words before dice which show that the dice are not the whole result."""
SUM_AFTER = (
    rf"plus|minus|less \d+|times (?:{_NUMBERS}|your|the|its|their|his|her|level)|(?:multiplied|divided) by"
    r"|halved|doubled|tripled|squared|exploding|(?:with|at) (?:dis)?advantage|k[hl]?\d+"
    r"|at (?:least|most) \d+(?=[).,;])"
    rf"|(?:to a )?(?:min|minimum|(?:max|maximum)(?: of)? \d+)|(?:{_ENDS})(?: (?:{_NUMBERS}|of)|(?=\)))"
    rf"|(?:(?:and|then|but) )?(?:(?:{_PICKS})\w*(?: \w+){{0,4}} (?:{_ENDS})|re-?roll\w*"
    rf"|(?:drop|keep|pick|choos)\w* (?:{_NUMBERS}|high|low|either))"
    r"|(?:and|then) (?:add|subtract|multiply|divide)(?! (?:it|that|this|the (?:number|result))\b)"
    r"|(?:adding|subtracting)"
)
"""The same, after dice."""
