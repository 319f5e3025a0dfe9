"""Says each thing once, with the notes that it is true of."""

from collections import defaultdict

MOST_NAMED = 12


class Listing(defaultdict[str, list[str]]):
    def __init__(self) -> None:
        super().__init__(list)

    def lines(self) -> list[str]:
        lines = []
        for what, found in self.items():
            names = list(dict.fromkeys(found))
            shown = names if len(names) <= MOST_NAMED else names[:3]
            more = f" and {len(names) - len(shown):,} more" * (shown is not names)
            lines.append(f"  {what}: {', '.join(shown)}{more}")
        return lines
