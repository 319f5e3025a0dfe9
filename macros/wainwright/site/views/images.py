"""The picture of a system, a collection or an entry, as templates see it."""

from collections.abc import Mapping

from markupsafe import Markup, escape

from wainwright.book.model import Collection, Entry, System
from wainwright.html.drawings import labeled
from wainwright.site.model import Image
from wainwright.site.views.templating import render
from wainwright.site.views.text import Printable, Text

CLASSES = {System: "emblem", Collection: "collection-image", Entry: "entry-image"}


class ImageView(Printable):
    """It prints as a figure."""

    def __init__(self, image: Image, holder: System | Collection | Entry) -> None:
        self._image, self._class = image, CLASSES[type(holder)]
        self.src, self.alt = f"root:{image.url}", Text(image.title or holder.name)

    @property
    def plain(self) -> str:
        return self.alt.plain

    @property
    def markup(self) -> Markup:
        image = self._image
        svg = image.svg if image.title else labeled(image.svg, escape(self.plain))
        return render("image.html", image=image, svg=Markup(svg), alt=self.plain, kind=self._class)


def image_of(holder: System | Collection | Entry, images: Mapping[str, Image]) -> ImageView | str:
    """Empty if it has none."""
    return ImageView(images[holder.image], holder) if holder.image in images else ""
