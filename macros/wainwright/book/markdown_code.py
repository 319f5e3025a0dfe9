"""The pattern of Markdown's code, inside which a link or a comment is only text, so a page can show one."""

# A fence may stand in a quotation, or start a list item.
_FENCED = (
    r"(?m:^[ \t>]*(?:(?:[-*+]|\d+[.)]) +)?(?P<fence>`{3,20}(?=[^`\n]*$)|~{3,20})"
    r"(?s:.*?)^[ \t>]*(?P=fence))"
)
# A span keeps to one line, so that a stray backtick cannot turn a private comment into published code.
_SPAN = r"(?<![`\\])(?P<ticks>`{1,20})(?!`).*?(?<!`)(?P=ticks)(?!`)"
CODE = f"{_FENCED}|{_SPAN}"
