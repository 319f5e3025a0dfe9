name: Price tiers
kind: price tier
summary: A well-bred steed costs a multiple of its breed's base price.
stat_blocks: false
fields:
  multiplier: {label: Price, prefix: "× "}
  selected: {label: Selected traits}
  random: {label: Random traits}
entries:
  one-random:
    name: One Random Trait
    summary: "It costs the base price [[one-random.multiplier]]. Roll for the trait."
    stats: {multiplier: 1.5, selected: 0, random: 1}
  one-selected:
    name: One Selected Trait
    summary: "It costs the base price [[one-selected.multiplier]]. Choose the trait."
    stats: {multiplier: 2, selected: 1, random: 0}
  two-random:
    name: Two Random Traits
    summary: "It costs the base price [[two-random.multiplier]]. Roll twice, and reroll a repeat."
    stats: {multiplier: 3, selected: 0, random: 2}
  selected-and-random:
    name: One Selected, One Random
    summary: "It costs the base price [[selected-and-random.multiplier]]. Choose one trait and roll the other, rerolling a repeat."
    stats: {multiplier: 5, selected: 1, random: 1}
  two-selected:
    name: Two Selected Traits
    summary: "It costs the base price [[two-selected.multiplier]]. Choose both traits. Such a steed is a prize, and most people proficient in Animal Handling will probably recognize it."
    stats: {multiplier: 10, selected: 2, random: 0}
