# A roll table: the order of the entries is their number on the die.
name: Traits
kind: trait
summary: What a well-bred steed can be born with.
roll: true
stat_blocks: false
fields:
  distance: {label: Distance, unit: ft.}
  bonus: {label: Base speed, unit: ft., signed: true}
  attacks: {label: Melee attack rolls, signed: true}
  charisma: {label: Charisma, signed: true}
entries:
  fierce:
    name: Fierce
    summary: "The steed attacks with advantage after moving more than [[fierce.distance]]."
    stats: {distance: 20}
  friendly:
    name: Friendly
    summary: To train or command it, its rider or charioteer rolls Animal Handling with advantage.
    rulings:
      team-traits:
        name: Traits in a team
        text: >-
          One steed is enough for Friendly, [[dancer]] or [[gallant]] to help the driver, and more do
          not stack. Friendly helps driving checks made with Animal Handling. Apart from [[eager]],
          other traits affect only their owner, and [[sure-footed]] is no help against ram damage.
  eager:
    name: Eager
    summary: "[[eager.bonus]] to the steed's base speed."
    stats: {bonus: 5}
    rulings:
      eager-ruling:
        name: The whole team must be Eager
        text: >-
          If every animal has the trait, the chariot gets [[eager.bonus]] base speed, once. Its
          maximum speed does not change.
  taciturn:
    name: Taciturn
    summary: The steed has advantage on saves to avoid being frightened.
  dancer:
    name: Dancer
    summary: Opportunity attacks on the steed, or on its rider or charioteer, have disadvantage.
  gallant:
    name: Gallant
    summary: While the steed is above half its maximum hit points, its rider or charioteer has advantage on their first attack roll in a round.
    rulings:
      gallant-typo:
        name: The first attack of each round
        text: >-
          The source's sentence has a stray "after", which could be the remains of a lost condition.
          We drop the word and add none.
  fearsome:
    name: Fearsome
    summary: "Melee attack rolls against the steed take [[fearsome.attacks]]."
    stats: {attacks: -1}
  sure-footed:
    name: Sure-Footed
    summary: Against being pushed or knocked prone, the steed rolls checks and saves with advantage.
  beautiful:
    name: Beautiful
    summary: "[[beautiful.charisma]] to the steed's Charisma score."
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
