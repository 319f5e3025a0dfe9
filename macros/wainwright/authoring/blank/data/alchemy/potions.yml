# A collection. It gets a page by itself, with a table of its stats.
name: Potions
kind: potion
fields:
  price: {label: Price, unit: gp}
  dc: {label: Brewing DC}
entries:
  glow-tonic:
    name: Glow Tonic
    summary: You shed light like a torch for an hour.
    stats: {price: 10, dc: 10}
  stoneskin-draft:
    name: Stoneskin Draft
    summary: The next hit on you deals half damage.
    aliases: [stone potion]
    stats: {price: 75, dc: 16}
    text: |
      It takes a steadier hand at [[brewing]] than a [[glow-tonic]] does.
