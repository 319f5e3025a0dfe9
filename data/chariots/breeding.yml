name: Well-bred steeds
kind: rule
stat_blocks: false
fields:
  hatchling_price: {label: Top price of a hatchling, unit: cp}
entries:
  well-bred-steeds:
    name: Well-Bred Steeds
    summary: Pay a multiple of the breed's base price for a steed with one or two traits.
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
          of Nibenay's hatchlings is color, not a cap.
