"""Translates the title that Markdown gives to a callout which has none of its own."""

from wainwright.html.tree import Node, attribute
from wainwright.words import current_words, translatable

TITLES = {
    *(translatable("Abstract"), translatable("Bug"), translatable("Caution"), translatable("Danger")),
    *(translatable("Example"), translatable("Failure"), translatable("Important"), translatable("Info")),
    *(translatable("Note"), translatable("Question"), translatable("Quote"), translatable("Success")),
    *(translatable("Tip"), translatable("Warning")),
}


def translate_callout_titles(root: Node) -> None:
    if not (titles := TITLES & current_words().texts.keys()):
        return
    for title in root.css(".admonition-title, details[class] > summary"):
        types = attribute(title.parent or title, "class").replace("callout-", "").split()
        if (english := title.text()) in titles and english.lower() in types and title.first_child:
            title.first_child.replace_with(current_words().texts[english])
