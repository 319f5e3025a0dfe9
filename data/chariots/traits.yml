# A roll table: the order of the entries is their number on the die.
name: Traits
kind: trait
summary: A well-bred steed is born with one or two of these traits.
roll: true
stat_blocks: false
cards: true
fields:
  distance: {label: Distance, unit: ft.}
  bonus: {label: Base speed, unit: ft., signed: true}
  attacks: {label: Melee attack rolls, signed: true}
  charisma: {label: Charisma, signed: true}
  handling: {label: Advantage when driven with Animal Handling, type: toggle}
  # Any of extra-turn, avoid-an-obstacle, slow, accelerating, difficult-terrain and wreck.
  advantage_on: {label: Advantage on, type: links}
  advantage: {label: Other advantage, type: text}  # Words for the builder's card.
entries:
  fierce:
    name: Fierce
    summary: "The steed attacks with advantage after moving more than [[fierce.distance]]."
    stats: {distance: 20}
  friendly:
    name: Friendly
    summary: To train or command it, its rider or charioteer rolls Animal Handling with advantage.
    stats: {handling: true}
    rulings:
      team-traits:
        name: Traits in a team
        text: >-
          One steed is enough for Friendly, Dancer or Gallant to help the driver, and more do
          not stack. Friendly helps driving checks made with Animal Handling. Eager has
          [[eager-ruling|a ruling of its own]]. The other traits affect only their owner, and Sure-Footed is no
          help against ram damage.
  eager:
    name: Eager
    summary: "The steed gets [[eager.bonus]] to its base speed."
    stats: {bonus: 5}
    text: |
      For what it does for a chariot, see our ruling: [[eager-ruling]].
  taciturn:
    name: Taciturn
    summary: The steed has advantage on saves to avoid being frightened.
  dancer:
    name: Dancer
    summary: Opportunity attacks on the steed, or on its rider or charioteer, have disadvantage.
  gallant:
    name: Gallant
    summary: While the steed is above half its maximum hit points, its rider or charioteer has advantage on their first attack roll in a round.
    stats:
      advantage: the driver’s first attack each round (while the Gallant steed is above half its hit points)
    rulings:
      gallant-typo:
        name: The first attack of each round
        text: >-
          The source's sentence has a stray "after", which could be the remains of a lost condition.
          We drop the word and add no condition.
  fearsome:
    name: Fearsome
    summary: "Melee attack rolls against the steed have a [[fearsome.attacks]] penalty."
    stats: {attacks: -1}
  sure-footed:
    name: Sure-Footed
    summary: Against being pushed or knocked prone, the steed rolls checks and saves with advantage.
  beautiful:
    name: Beautiful
    summary: "The steed gets [[beautiful.charisma]] to its Charisma score."
    stats: {charisma: 4}
    text: |
      Its breeding is plain to see, and draws the eye of traders and fanciers.
  seer:
    name: Seer
    summary: "The steed has truesight out to [[seer.distance]]."
    stats: {distance: 10}
    text: |
      It cannot tell anyone what its [[core/truesight|truesight]] shows, but now and then it shies
      for no visible reason.
