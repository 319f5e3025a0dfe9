"""Gives Material's own templates their words. It has translations too, for fewer languages than CLDR."""

from pathlib import Path

from markupsafe import escape
from mkdocs.config.defaults import MkDocsConfig

from wainwright.host.material import MATERIAL
from wainwright.words import current_words, language_tags, translatable

COMMON_WORDS = {
    "action.skip": translatable("Skip to content"),
    "footer": translatable("Footer"),
    "footer.next": translatable("Next"),
    "footer.previous": translatable("Previous"),
    "header": translatable("Header"),
    "nav": translatable("Navigation"),
    "tabs": translatable("Tabs"),
    "toc": translatable("Table of contents"),
    "top": translatable("Back to top"),
}


def material_languages(config: MkDocsConfig) -> list[str]:
    folders = [MATERIAL, *([Path(config.theme.custom_dir)] if config.theme.custom_dir else [])]
    return [path.stem for folder in folders for path in folder.glob("partials/languages/*.html")]


def language_variables(config: MkDocsConfig) -> dict[str, object]:
    """For `partials/language.html`."""
    words, known = current_words(), material_languages(config)
    nearest = next(code for code in (*language_tags(words.language), "en") if code in known)
    own = {key: escape(words.texts[text]) for key, text in COMMON_WORDS.items() if text in words.texts}
    if nearest != words.language:
        own["language"] = escape(words.language)
    return {"material_language": nearest, "material_words": own}
