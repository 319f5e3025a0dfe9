name: Well-bred steeds
kind: rule
stat_blocks: false
fields:
  hatchling_price: {label: Top price of a hatchling, unit: ceramic pieces}
entries:
  well-bred-steeds:
    name: Well-Bred Steeds
    summary: A steed with one or two traits costs a multiple of its breed's base price.
    aliases: [bloodlines, Nibenay, breeding, steed traits]
    stats: {hatchling_price: 1000}
    text: |
      The multiple runs from [[one-random.multiplier]] for [[one-random|one random trait]] to
      [[two-selected.multiplier]] for [[two-selected|two that you choose]]. [[slaves]] are never sold
      this way.

      Some charioteers keep large stables and breed for traits. Nibenay is famous for its crodlu,
      and a hatchling from its best lines can fetch as much as [[well-bred-steeds.hatchling_price]].
    rulings:
      steed-prices:
        name: Prices are for one animal
        text: >-
          Use the multiples as printed, and give a steed with two traits two different ones. The price
          of Nibenay's hatchlings is only background, and sets no upper limit.
      eager-ruling:
        name: Eager steeds in a team
        text: >-
          The source gives an Eager steed a bonus to its base speed, and does not say what that does for its
          chariot. The chariot's maximum speed never changes.
        readings:
          whole-team:
            name: The whole team must be Eager
            text: If every animal has the trait, the chariot adds the bonus to its base speed once.
          each:
            name: Each Eager steed counts
            text: The chariot adds the bonus to its base speed once for each animal that has the trait.
          none:
            name: It helps only a rider
            text: The trait does nothing for a chariot.
      team-traits:
        name: Traits in a team
        text: >-
          One steed is enough for Friendly, Dancer or Gallant to help the driver, and more do
          not stack. Friendly helps driving checks made with Animal Handling. Eager has
          [[eager-ruling|a ruling of its own]]. The other traits affect only their owner, and Sure-Footed is no
          help against ram damage.
      gallant-typo:
        name: Gallant helps the first attack of each round
        text: >-
          The source's sentence for [[gallant]] has a stray "after", which could be the remains of a lost
          condition. We drop the word and add no condition.
