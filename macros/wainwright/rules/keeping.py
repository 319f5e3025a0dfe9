"""The odds of the highest few of some dice. `browser/scripts/tools/engine/keeping.js` is its twin."""

from collections import Counter
from math import comb, prod

from wainwright.errors import UserError
from wainwright.rules.work import spend

MAX_WORK = 500_000


def kept_weights(groups: list[tuple[dict[int, int], int]], keep: int) -> dict[int, int]:
    """Each group is the weights of a die, and how many there are. A negative `keep` keeps the lowest.

    Faces are dealt out from the best down. Once enough dice have one, the rest may show any that is left.
    """
    faces = [(face, nth) for nth, (die, _) in enumerate(groups) for face in die]
    faces.sort(key=lambda pair: -pair[0] * keep)
    ways_left = [sum(die.values()) for die, _ in groups]
    spare = sum(count for _, count in groups) - abs(keep)
    # By how many dice of each group have no face yet, the weights of the sum of the others.
    states = {tuple(count for _, count in groups): Counter({0: 1})}
    done, work = Counter[int](), 0
    for face, nth in faces:
        ways = groups[nth][0][face]
        ways_left[nth] -= ways
        before, states = states, {}
        for waiting, sums in before.items():
            wanted = sum(waiting) - spare
            steps = (waiting[nth] + 1) * (len(sums) + len(groups))
            spend(steps)
            if (work := work + steps) > MAX_WORK:
                raise UserError("that is too many dice to keep and still work out their odds")
            for showing in range(waiting[nth] + 1):
                rest = (*waiting[:nth], waiting[nth] - showing, *waiting[nth + 1 :])
                times = comb(waiting[nth], showing) * ways**showing
                if showing >= wanted:
                    times *= prod(map(pow, ways_left, rest))
                if times:
                    into = done if showing >= wanted else states.setdefault(rest, Counter())
                    for total, count in sums.items():
                        into[total + face * min(showing, wanted)] += count * times
    return dict(done)
