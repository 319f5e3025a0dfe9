"""Works out what Excel shows for a value, since its files store only the value and the format.

A format has up to four parts, for a positive number, a negative one, zero and text.
"""

import re
from decimal import ROUND_HALF_UP, Decimal
from fractions import Fraction

# Quoted text, an escaped character, a currency, then unseen padding and colors.
LITERAL = re.compile(r'"([^"]*)"|\\(.)|\[\$([^\]-]*)[^\]]*\]|[_*].|\[[A-Za-z]+\d*\]')
WORDS = rf'(?:{LITERAL.pattern}|[^\w#?"\\\[*,.@])*'
NUMBER_FORMAT = re.compile(
    rf"(?P<before>{WORDS})(?:(?P<general>General|@)|(?:[#0]\\? )?\?+/(?P<under>\?+)"
    rf"|(?P<whole>[#0,]*[#0])(?:\.(?P<decimals>[0#]{{1,9}}))?(?P<thousands>,*))(?P<after>{WORDS})"
)


def is_percent(format: str) -> bool:
    return "%" in LITERAL.sub("", format)


def format_text(text: str, format: str) -> str:
    parts = format.split(";")
    is_for_text = (len(parts) > 3 and parts[-1] != "General") or "@" in LITERAL.sub("", parts[-1])
    return _literal(parts[-1]).replace("@", text) if is_for_text else text


def format_number(value: Decimal, format: str) -> str:
    """As it shows in English. Empty for a format that is not understood."""
    parts = format.split(";")
    index = 0 if value > 0 else 1 if value < 0 else 2
    part, sign = (parts[index], "") if index < len(parts) else (parts[0], "-" * (value < 0))
    if not (match := NUMBER_FORMAT.fullmatch(part)):
        return _literal(part).strip("? ") if re.fullmatch(rf"{WORDS}\?*{WORDS}", part) else ""
    number = abs(value) * (100 if is_percent(part) else 1) / Decimal(1000) ** len(match["thousands"] or "")
    if number >= 10**15:
        return ""
    return f"{sign}{_literal(match['before'])}{_digits(number, match)}{_literal(match['after'])}"


def _digits(number: Decimal, format: re.Match[str]) -> str:
    if format["under"]:
        whole, rest = divmod(Fraction(number).limit_denominator(10 ** len(format["under"]) - 1), 1)
        return " ".join(str(piece) for piece in (whole, rest) if piece) or "0"
    whole_part, decimals = format["whole"] or "", "#" * 9 if format["general"] else format["decimals"] or ""
    number = number.quantize(Decimal(10) ** -len(decimals), ROUND_HALF_UP).normalize()
    places = max(decimals.count("0"), len(f"{number:f}".partition(".")[2]))
    return f"{number:{',' * (',' in whole_part)}.{places}f}".zfill(whole_part.count("0"))


def _literal(format: str) -> str:
    return LITERAL.sub(lambda match: "".join(match.groups("")), format)
