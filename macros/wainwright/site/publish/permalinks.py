"""Each entry's permalink: a tiny page that describes the entry to a chat app, and forwards a reader to it."""

from wainwright.rules.values import HOUSE_MARK
from wainwright.site.model import Site
from wainwright.site.publish.cards import Card
from wainwright.site.render.templating import render


def permalink_path(id: str) -> str:
    return f"go/{id}/index.html"


def permalink_targets(cards: list[Card]) -> dict[str, str]:
    """Where each permalink's page forwards to."""
    entries = (card for card in cards if card.type == "entry")
    return {permalink_path(id): card.url for card in entries for id in (card.id, *card.formerly)}


def permalink_files(site: Site, cards: list[Card]) -> dict[str, bytes]:
    files = {}
    for card in cards:
        if card.type == "entry":
            page = render("permalink.html", card=card, about=_about(site, card), settings=site.settings)
            files.update(dict.fromkeys(map(permalink_path, (card.id, *card.formerly)), page.encode()))
    return files


def _about(site: Site, card: Card) -> str:
    about = card.summary or card.excerpt or "; ".join(f"{label}: {value}" for label, value in card.figures)
    if HOUSE_MARK in about:
        about += f" ({HOUSE_MARK} {site.settings.house_note})"
    return f"{card.ours}: {about}" if card.ours else about
