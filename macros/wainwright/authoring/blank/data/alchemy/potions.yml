# A collection. It gets a page by itself, with a table of its stats.
name: Potions
kind: potion
fields:
  rarity: {type: text, choices: [Common, Uncommon, Rare]}     # It sorts in this order.
  price: {label: Price, unit: gp, units: {sp: 1/10}}          # So a price may be typed as 5 sp.
  dc: {label: Brewing DC, group: Brewing}
  ingredients: {unit: gp, group: Brewing, formula: price / 2}  # Worked out, and never typed.
entries:
  glow-tonic:
    name: Glow Tonic
    summary: You shed light like a torch for an hour.
    stats: {price: 10, dc: 10, rarity: Common}
  stoneskin-draft:
    name: Stoneskin Draft
    summary: The next hit on you deals half damage.
    aliases: [stone potion]
    stats: {price: 75, dc: 16, rarity: Rare}
    text: |
      It takes a steadier hand at [[brewing]] than a [[glow-tonic]] does.

      ## Side effects
      You are stiff for 1d4 + 1 minutes. Roll on [[aftertaste]].
