name: Loads
kind: rule
stat_blocks: false
fields:
  multiplier: {label: Multiplier, prefix: "× "}
entries:
  pulling-capacity:
    name: Pulling Capacity
    summary: "A creature can pull up to its base carrying capacity [[pulling-capacity.multiplier]]. A team adds its capacities together."
    aliases: [hauling, draft requirements, pull, how much can a horse pull, towing]
    stats: {multiplier: 5}
    text: |
      Start from the [[core/carrying-capacity|carrying capacity]] of everything in harness. The vehicle
      moves if the pull is at least its loaded [[weight|weight]], riders and cargo included.
      [[difficult-terrain|Difficult terrain]] takes more.
    rulings:
      base-capacity:
        name: Base capacity includes size
        text: >-
          Use the capacity after adjusting for size, as the core table of mounts does. A
          [[draft-horse|draft horse]] counts as [[draft-horse.capacity]].
      haul-sum:
        name: Multiply the whole team's capacity
        text: >-
          The source gives the multiplier only for a lone animal, and we apply it to a team's total
          too. Otherwise two horses would pull less than one.
  weight:
    name: Weight
    kind: statistic
    summary: The listed weight is for the empty vehicle. Add all riders and cargo to see whether its team can pull it.
    aliases: [gross weight, encumbrance]
    text: |
      Compare the total with the team's [[pulling-capacity|pulling capacity]].
    rulings:
      weight-terms:
        name: Two separate tests
        text: >-
          Test the cargo against the [[cargo-capacity|cargo capacity]], and the whole loaded vehicle
          against the team's pull. Worn gear counts with its rider, not as cargo. The source gives no
          penalty for an overloaded hold, so that is the GM's call.
  difficult-terrain:
    name: Difficult Terrain
    summary: "In deep mud, snow, sand and the like, pulling a vehicle takes the usual strength [[difficult-terrain.multiplier]]."
    aliases: [mud, snow, sand]
    stats: {multiplier: 2}
    text: |
      A team that can [[pulling-capacity|pull]] its load on a road may not manage it here.
    rulings:
      mud-doubles:
        name: Multiply the weight, and slow down too
        text: >-
          Count the loaded weight [[difficult-terrain.multiplier]], once, however many kinds of bad
          ground there are. The animals also pay the usual movement cost of
          [[core/difficult-terrain|difficult terrain]].
  cargo-capacity:
    name: Cargo Capacity
    kind: statistic
    summary: The most weight of goods that a vehicle can hold. Creatures aboard do not count toward it.
    aliases: [overloaded]
  creature-capacity:
    name: Creature Capacity
    kind: statistic
    summary: How many creatures can ride in comfort.
    aliases: [how many can ride, seats]
    text: |
      Most of them fill an [[action-stations|action station]], and have a role there. Any more have to
      [[squeezing-and-clinging|squeeze in or cling on]].
  squeezing-and-clinging:
    name: Squeezing and Clinging
    summary: Riders beyond capacity squeeze in or hang on outside, and have disadvantage on the Impact save.
    aliases: [clinging, hanging on]
    text: |
      See [[creature-capacity]] and [[impact]].
    rulings:
      clinging:
        name: How many can hang on
        text: >-
          The GM sets the limit. Extra riders add their weight, and those on the outside have no cover.
