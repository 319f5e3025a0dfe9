"""What a phone needs to put the book on its home screen."""

import json
from functools import lru_cache
from pathlib import Path
from tempfile import TemporaryDirectory

import typst

from wainwright.site.model import Settings

ICON = "assets/wainwright/icon.png"
ICON_SIZE = 512
# iOS turns what is clear to black, so the logo stands on the header's color, as it does on a page.
ICON_PAGE = """
#set page(width: 100pt, height: 100pt, margin: 12pt, fill: rgb(sys.inputs.color))
#image("logo", width: 100%, height: 100%, fit: "contain")
"""


def home_screen_files(settings: Settings) -> dict[str, bytes]:
    manifest = {
        "name": settings.title,
        "description": settings.description,
        "start_url": "./",
        "display": "standalone",
        "display_override": ["minimal-ui"],  # Keeps a Back button, where the phone can.
        "theme_color": settings.primary_color,
        "background_color": settings.primary_color,
        "icons": [{"src": ICON, "sizes": f"{ICON_SIZE}x{ICON_SIZE}", "type": "image/png"}],
    }
    try:
        icon = _icon(settings.logo.read_bytes(), settings.primary_color)
    except typst.TypstError:  # Browsers show formats that Typst cannot draw, such as ICO.
        icon = _icon(settings.default_logo.read_bytes(), settings.primary_color)
    return {"manifest.webmanifest": json.dumps(manifest).encode(), ICON: icon}


@lru_cache(maxsize=1)
def _icon(logo: bytes, color: str) -> bytes:
    """A square PNG, which is the one form that both iOS and Chromium take."""
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        Path(folder, "logo").write_bytes(logo)
        Path(folder, "icon.typ").write_text(ICON_PAGE, "utf-8")
        return typst.compile(
            Path(folder, "icon.typ"),
            format="png",
            ppi=ICON_SIZE * 72 / 100,
            sys_inputs={"color": color},
            ignore_system_fonts=True,
        )
