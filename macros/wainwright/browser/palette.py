"""The site's colors in light and dark, as CSS variables. Some follow from a book's own two."""

from wainwright.browser.colors import blend, faded, shade

UNDERLINE_OPACITY = 0.45
STRIPE_OPACITY = 0.09


def palette_styles(primary: str, accent: str) -> str:
    """The page follows the device until the reader picks a scheme. Paper is always light."""
    pairs = {
        "paper": ("#fbf6ea", "#1c1714"),
        "panel": ("#f3ead3", "#29221d"),
        "field": ("#fffdf7", "#14100e"),
        "glow": ("#fff9dc", "#2a2216"),
        "ink": ("#2a211b", "#ece3d3"),
        "soft-ink": ("#62544a", "#b9ab98"),
        "hairline": ("#d9cbab", "#473b31"),
        "outline": ("#857560", "#8d7e6b"),
        "ours": ("#1d5661", "#8fd0d8"),
        "ours-panel": ("#e6eeea", "#1b2829"),
        "alarm": ("#a3160e", "#ffa79c"),
        "title": (primary, shade(primary, lightness=0.8, chroma=0.95, turn=18)),
        "band": (primary, shade(primary, lightness=0.27, chroma=0.7)),
        "gilt": (accent, shade(accent, lightness=0.8)),
    }
    light, dark = (
        _declarations({name: pair[side] for name, pair in pairs.items()}, accent) for side in (0, 1)
    )
    # With `:where`, a book's own `:root` rule wins in both schemes.
    return (
        f":root{{--primary:{primary};--accent:{accent};color-scheme:light;{light}}}"
        f"@media screen{{:root:where([data-scheme=dark]){{color-scheme:dark;{dark}}}}}"
        "@media screen and (prefers-color-scheme:dark)"
        f"{{:root:where(:not([data-scheme=light])){{color-scheme:dark;{dark}}}}}"
    )


def _declarations(colors: dict[str, str], accent: str) -> str:
    tints = {
        "underline": faded(colors["title"], UNDERLINE_OPACITY),
        "gilt-underline": faded(colors["gilt"], UNDERLINE_OPACITY),
        "ours-underline": faded(colors["ours"], UNDERLINE_OPACITY),
        "highlight": faded(colors["gilt"], 0.25),
        "stripe": faded(accent, STRIPE_OPACITY),
        "solid-stripe": blend(accent, STRIPE_OPACITY, colors["paper"]),
    }
    return ";".join(f"--{name}:{color}" for name, color in (colors | tints).items())
