"""Works out, from what each page's Jinja printed, where everything is shown."""

import re

from wainwright.book.model import Calculator, Entry, Named, Tool
from wainwright.book.problems import Place
from wainwright.book.text.comments import blanked, comments_in, has_unclosed_comment
from wainwright.errors import UserError
from wainwright.site.model import Page, Site
from wainwright.site.place.calls import PLACEHOLDER, Caller

MOST_NAMED = 5
ANY_PLACEHOLDER = re.compile(PLACEHOLDER.format(r"(\d+)"))


def record_embeds(caller: Caller, markdown: str) -> str:
    """Gives the page the embeds whose placeholders it printed, and numbers those placeholders afresh."""
    page = caller.page

    uncommented = blanked(markdown)
    if has_unclosed_comment(markdown):
        lines = (
            page.place.text[:start].count("\n") + 1 for start, end in comments_in(page.place.text) if not end
        )
        caller.site.problems.add(
            page.place, "this comment is not closed; end it with -->", line=next(lines, 1)
        )

    def record(placeholder: re.Match[str]) -> str:
        if uncommented.startswith(placeholder[0], placeholder.start()):
            result, place = caller.results[int(placeholder[1])]
            with caller.site.problems.caught(place):
                if isinstance(result, UserError):
                    raise result
                page.embeds.append((result, place))
                return PLACEHOLDER.format(len(page.embeds) - 1)
        return ""

    return ANY_PLACEHOLDER.sub(record, markdown)


def claim_homes(site: Site, page: Page) -> None:
    """Makes the page the home of all that it shows in full."""
    for embed, place in page.embeds:
        for shown in () if embed.is_list else embed.shows:
            _claim(site, page, shown, place)


def place_newcomers(site: Site) -> None:
    """A draft, or a layer's entry, that no page shows goes after the last of its collection that one does.

    The pages were written without it, perhaps by someone else.
    """
    embeds = {
        named: embed for page in site.pages.values() for embed, _ in page.embeds for named in embed.shows
    }
    for collection in site.book.collections.values():
        shown = [entry for entry in collection.entries if entry.anchor in site.homes and entry in embeds]
        shown = [entry for entry in shown if not site.homes[entry.anchor].is_private] or shown
        unshown = [entry for entry in collection.entries if entry.anchor not in site.homes]
        for entry in unshown if shown else ():
            if entry.draft or site.settings.bases:
                home, embed = site.homes[shown[-1].anchor], embeds[shown[-1]]
                embed.shows.append(entry)
                _claim(site, home, entry, entry.place)


def place_followers(site: Site) -> None:
    """A tool that no page places goes after its rule. One with a page of its own is linked from there."""
    tools: list[Tool] = [*site.book.calculators.values(), *site.book.tables.values()]
    for tool in tools:
        has_own_page = isinstance(tool, Calculator) and tool.own_page
        if tool.rule and (has_own_page or tool.anchor not in site.homes):
            site.followers.setdefault(tool.rule, []).append(tool)
            if home := site.homes.get(tool.rule.anchor):
                site.homes.setdefault(tool.anchor, home)


def check_all_shown(site: Site) -> None:
    # A page with a mistake may well show what it names, once it is mended.
    named = {word for page in site.pages.values() if site.problems.has(page.place) for word in words_in(page)}
    for collection in site.book.collections.values():
        unshown = [e for e in collection.entries if e.anchor not in site.homes and e.slug not in named]
        for entry in unshown[:MOST_NAMED] if collection.slug not in named else ():
            mend = f'add {{{{ entry("{entry.slug}") }}}} to a page in docs/{entry.system_id}/'
            if len(unshown) > MOST_NAMED:
                whole = f'{{{{ collection("{collection.slug}") }}}}'
                mend = f"{len(unshown)} in this file are not, so use {whole}"
            site.problems.add(entry.place, f"'{entry.id}' is shown on no page; {mend}")


def words_in(page: Page) -> set[str]:
    return set(re.findall(r"[\w-]+", page.place.text))


def _claim(site: Site, page: Page, shown: Named, place: Place) -> None:
    if home := site.homes.get(shown.anchor):
        if not page.is_private:
            message = f"'{shown.id}' is already shown in full in {home.path}; link to it, or use quote()"
            site.problems.add(place, message)
        return
    settle(site, page, shown)


def settle(site: Site, page: Page, shown: Named) -> None:
    """Makes the page the home of an entry and its rulings, or of a tool."""
    for named in (shown, *(shown.rulings if isinstance(shown, Entry) else ())):
        site.homes[named.anchor] = page
