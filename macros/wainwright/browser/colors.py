"""Shades and blends of a color, as `#rrggbb`. Safari 16 cannot work them out in CSS."""

import cmath
import math

Triple = tuple[float, ...]

# Björn Ottosson's matrices for Oklab, a space in which a color keeps its hue as its lightness changes.
RGB_TO_CONES = (
    (0.4122214708, 0.5363325363, 0.0514459929),
    (0.2119034982, 0.6806995451, 0.1073969566),
    (0.0883024619, 0.2817188376, 0.6299787005),
)
CONES_TO_LAB = (
    (0.2104542553, 0.7936177850, -0.0040720468),
    (1.9779984951, -2.4285922050, 0.4505937099),
    (0.0259040371, 0.7827717662, -0.8086757660),
)
LAB_TO_CONES = (
    (1, 0.3963377774, 0.2158037573),
    (1, -0.1055613458, -0.0638541728),
    (1, -0.0894841775, -1.2914855480),
)
CONES_TO_RGB = (
    (4.0767416621, -3.3077115913, 0.2309699292),
    (-1.2684380046, 2.6097574011, -0.3413193965),
    (-0.0041960863, -0.7034186147, 1.7076147010),
)


def shade(color: str, lightness: float, chroma: float = 1, turn: float = 0) -> str:
    """The color at another lightness, with its chroma scaled and its hue turned by so many degrees."""
    cones = _times(RGB_TO_CONES, tuple(map(_to_light, _channels(color))))
    _, a, b = _times(CONES_TO_LAB, tuple(map(math.cbrt, cones)))
    tint = complex(a, b) * cmath.rect(chroma, math.radians(turn))
    roots = _times(LAB_TO_CONES, (lightness, tint.real, tint.imag))
    return "#" + bytes(map(_to_channel, _times(CONES_TO_RGB, tuple(root**3 for root in roots)))).hex()


def faded(color: str, opacity: float) -> str:
    return "#" + bytes([*_channels(color), round(255 * opacity)]).hex()


def blend(color: str, opacity: float, ground: str) -> str:
    pairs = zip(_channels(color), _channels(ground), strict=True)
    return "#" + bytes(round(over * opacity + under * (1 - opacity)) for over, under in pairs).hex()


def _channels(color: str) -> bytes:
    return bytes.fromhex(color[1:] if len(color) == 7 else "".join(digit * 2 for digit in color[1:]))


def _times(matrix: tuple[Triple, ...], vector: Triple) -> Triple:
    return tuple(sum(left * right for left, right in zip(row, vector, strict=True)) for row in matrix)


def _to_light(channel: float) -> float:
    part = channel / 255
    return part / 12.92 if part <= 0.04045 else math.pow((part + 0.055) / 1.055, 2.4)


def _to_channel(light: float) -> int:
    light = min(max(light, 0), 1)
    return round(255 * (light * 12.92 if light <= 0.0031308 else 1.055 * math.pow(light, 1 / 2.4) - 0.055))
