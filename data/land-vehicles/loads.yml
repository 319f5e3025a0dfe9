name: Loads
kind: rule
stat_blocks: false
fields:
  multiplier: {label: Multiplier, unit: times}
entries:
  pulling-capacity:
    name: Pulling Capacity
    summary: >-
      A creature can pull up to [[pulling-capacity.multiplier]] its base carrying capacity. The members of a
      team add their capacities together.
    aliases: [hauling, draft requirements, pull, how much can a horse pull, towing]
    stats: {multiplier: 5}
    text: |
      Start from the [[core/carrying-capacity|carrying capacity]] of everything in harness. The vehicle
      moves if the pull is at least its loaded [[weight|weight]], riders and cargo included.
      In [[difficult-terrain|difficult terrain]], the same load needs a stronger team.
    rulings:
      base-capacity:
        name: Base capacity includes size
        text: >-
          Use the capacity after adjusting for size, as the core table of mounts does. The animals
          in this book are listed with that figure.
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
    summary: >-
      In difficult terrain, such as thick mud, snow or sand, a team needs [[difficult-terrain.multiplier]]
      the usual strength to pull a vehicle.
    aliases: [mud, snow, sand]
    stats: {multiplier: 2}
    text: |
      A team that can [[pulling-capacity|pull]] its load on a road may not manage it here.
    rulings:
      mud-doubles:
        name: Multiply the weight, and slow down too
        text: >-
          Test the team against [[difficult-terrain.multiplier]] the loaded weight. Multiply only once, however
          many kinds of bad ground there are. The animals also pay the usual movement cost of
          [[core/difficult-terrain|difficult terrain]].
  cargo-capacity:
    name: Cargo Capacity
    kind: statistic
    summary: Cargo capacity is the most weight that a vehicle can carry, not counting the creatures aboard.
    aliases: [overloaded]
  creature-capacity:
    name: Creature Capacity
    kind: statistic
    summary: Creature capacity is the number of creatures that can ride in comfort.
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
