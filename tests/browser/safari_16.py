"""What Safari 16.0 lacks, by MDN's compatibility data, and how to take it away from Chromium."""

import re
import shutil


def functions(names):
    return rf"(?<![\w-])(?:{'|'.join(names.split())})\("


def words(names, before=r"(?<![\w-])", after=r"(?![\w-])"):
    return f"{before}(?:{'|'.join(names.split())}){after}"


STYLES = {
    "a newer function": functions(
        "light-dark color-mix contrast-color alpha anchor anchor-size xywh shape linear if progress random "
        "sibling-count sibling-index"
    ),
    "a relative color": r"\(\s*from\s",
    "a gradient's color space": r"gradient\([^,]*\bin\s",
    "a newer unit": r"\d(?:r?lh|r?cap|rch|rex|ric)\b",
    "a media query's range or logic": r"@media[^{]*?(?:[<>]|\(\s*not\b|\bor\b|\bscripting\b)",
    "a container's style query": r"@container[^{]*?\bstyle\(",
    "a newer at-rule": words(
        "counter-style function position-try property scope starting-style view-transition", "@"
    ),
    "a newer selector": words(
        "dir fullscreen heading highlight open popover-open state target-text user-invalid user-valid", ":"
    ),
    "a newer property": words(
        r"anchor-name animation-timeline backdrop-filter contain-intrinsic-[\w-]+ counter-set field-sizing "
        r"font-size-adjust hyphens margin-trim overflow-(?:anchor|block|inline) position-(?:anchor|area) "
        r"scrollbar-(?:color|gutter|width) text-box text-wrap[\w-]* transition-behavior user-select "
        "view-transition-name white-space-collapse",
        after=r"\s*:",
    ),
    "a style, color or thickness in text-decoration": (
        r"(?<![\w-])text-decoration:\s*(?!\s|(?:none|underline|line-through|inherit)\s*[!;}])"
    ),
    "other words for generated content": r"""(?<![\w-])content:[^;{}]*["')]\s*/""",
    "the last baseline": r"\blast baseline\b",
    "nesting": r"(?m)^\s*&|\s&[\s.:\[]",
}
# Each is a path from the global object.
APIS = """
    Array.fromAsync CloseWatcher CompressionStream DecompressionStream Highlight Iterator OffscreenCanvas
    URLPattern AbortSignal.any Map.groupBy Object.groupBy Promise.try Promise.withResolvers RegExp.escape
    URL.canParse URL.parse Response.json cookieStore requestIdleCallback scheduler
    Document.prototype.adoptedStyleSheets Document.prototype.startViewTransition
    Element.prototype.checkVisibility Element.prototype.moveBefore Element.prototype.requestFullscreen
    Element.prototype.setHTMLUnsafe HTMLDialogElement.prototype.closedBy
    HTMLDialogElement.prototype.requestClose HTMLElement.prototype.attachInternals
    HTMLElement.prototype.hidePopover HTMLElement.prototype.popover HTMLElement.prototype.showPopover
    HTMLElement.prototype.togglePopover Navigator.prototype.userActivation Navigator.prototype.vibrate
    Navigator.prototype.wakeLock Set.prototype.difference Set.prototype.intersection
    Set.prototype.isDisjointFrom Set.prototype.isSubsetOf Set.prototype.isSupersetOf Set.prototype.union
    Set.prototype.symmetricDifference String.prototype.isWellFormed String.prototype.toWellFormed
    """
# These share their names with older things, so only a run without them shows a use.
QUIET_APIS = ["navigation", "URLSearchParams.prototype.size", "StorageManager.prototype.estimate"]
SYNTAX = {
    "a regular expression's lookbehind": r"\(\?<[=!]",
    "a regular expression's v flag": r"(?<=[\])+*}$])/[dgimsy]*v[dgimsy]*[.,;)]",
    "a class's static block": r"\bstatic\s*\{",
}
SCRIPTS = SYNTAX | {
    "a newer event": r'"(?:beforematch|beforetoggle|scrollend|pagereveal|pageswap)"',
    "a newer API": "|".join(
        rf"\b{re.escape(api)}\b" if ".prototype" not in api else rf"\.{api.split('.')[-1]}\b"
        for api in APIS.split()
    ),
}
MARKUP = {
    "a newer attribute": r"<[a-z][^<>]*?\s(?:popover(?:target)?|commandfor|closedby|hidden=.until-found)\b",
    "a newer element": r"<search\b|<details\b[^>]*\sname=",
}

# Safari's iterators have none of the helpers, such as `map`, that arrays have.
REMOVAL = f"""
    for (const name of Object.getOwnPropertyNames(globalThis.Iterator?.prototype ?? {{}})) {{
      delete Iterator.prototype[name];
    }}
    for (const path of {APIS.split() + QUIET_APIS}) {{
      const names = path.split("."), last = names.pop();
      delete names.reduce((owner, name) => owner?.[name], globalThis)?.[last];
    }}
    """


def uses(text, features):
    return [
        f"{name}: {match[0]}" for name, pattern in features.items() for match in re.finditer(pattern, text)
    ]


def broken(text, features):
    """With each use made into something that Chromium cannot read either."""
    for pattern in features.values():
        text = re.sub(pattern, lambda use: f"{use[0][:-1]}@@{use[0][-1]}", text)
    return text


def copy_as_safari_reads_it(site, folder):
    shutil.copytree(site, folder)
    rewriters = {
        ".css": lambda text: broken(text, STYLES),
        # After "use strict", which has to come first.
        ".js": lambda text: broken(text, SYNTAX).replace('"use strict";', f'"use strict";{REMOVAL}', 1),
        ".html": _page_as_safari_reads_it,
    }
    for path in folder.rglob("*"):
        if rewrite := rewriters.get(path.suffix):
            path.write_text(rewrite(path.read_text("utf-8")), "utf-8")
    return folder


def _page_as_safari_reads_it(page):
    page = re.sub(r"(?s)<style>.*?</style>", lambda style: broken(style[0], STYLES), page)
    page = re.sub(r"(?s)<script>.*?</script>", lambda script: broken(script[0], SYNTAX), page)
    return broken(page, MARKUP).replace("<script", f"<script>{REMOVAL}</script><script", 1)
