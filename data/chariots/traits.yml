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
    summary: To train or command it, its rider or charioteer rolls Animal Handling with advantage. For a team, see [[team-traits|our ruling]].
    stats: {handling: true}
  eager:
    name: Eager
    summary: "The steed gets [[eager.bonus]] to its base speed. For what that does for a chariot, see [[eager-ruling|our ruling]]."
    stats: {bonus: 5}
  taciturn:
    name: Taciturn
    summary: The steed has advantage on saves to avoid being frightened.
  dancer:
    name: Dancer
    summary: Opportunity attacks on the steed, or on its rider or charioteer, have disadvantage.
  gallant:
    name: Gallant
    summary: While the steed is above half its maximum hit points, its rider or charioteer has advantage on their first attack roll in a round. For a stray word in the source, see [[gallant-typo|our ruling]].
    stats:
      advantage: the driver’s first attack each round (while the Gallant steed is above half its hit points)
  fearsome:
    name: Fearsome
    summary: "Melee attack rolls against the steed have a [[fearsome.attacks]] penalty."
    stats: {attacks: -1}
  sure-footed:
    name: Sure-Footed
    summary: Against being pushed or knocked prone, the steed rolls checks and saves with advantage.
  beautiful:
    name: Beautiful
    summary: "The steed gets [[beautiful.charisma]] to its Charisma score. Its breeding is plain to see, and draws the eye of traders and fanciers."
    stats: {charisma: 4}
  seer:
    name: Seer
    summary: "The steed has [[core/truesight|truesight]] out to [[seer.distance]]. It cannot tell anyone what it sees, but now and then it shies for no visible reason."
    stats: {distance: 10}
