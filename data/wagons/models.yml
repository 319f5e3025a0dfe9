# The names are the campaign site's. Every figure is invented, and shows with a dagger. If you own the published
# book, give its figures in a layer: see docs/guide/own-figures.md. A model needs only `hp` and `hp_per_level`.
name: Models
kind: model
summary: Each model has its own strength.
source: campaign
fields:
  hp: {label: Hit points at level 1}
  hp_per_level: {label: Hit points per level, signed: true}
  ac: {label: AC, signed: true}
  drive: {label: Drive bonus, signed: true}
  speed: {label: Speed bonus, unit: ft., signed: true}
  slots: {label: Attachments, group: At level 1}
  maneuverability: {label: Maneuverability, group: At level 1}
  adaptability: {label: Adaptability, group: At level 1}
  levels_per_slot: {label: One more attachment every, unit: levels}
  levels_per_use: {label: One more of each use every, unit: levels}
  price: {label: Price, unit: gp}  # Left out, it is the price of a bare wagon.
entries:
  windsprinter:
    name: Windsprinter
    summary: This is the fast model.
    house_stats:
      hp: 50
      hp_per_level: 12
      speed: 10
      slots: 2
      maneuverability: 3
      adaptability: 1
      levels_per_slot: 4
      levels_per_use: 6
  rocksteady:
    name: Rocksteady
    summary: This is the dependable model.
    house_stats:
      hp: 55
      hp_per_level: 13
      drive: 2
      slots: 3
      maneuverability: 2
      adaptability: 2
      levels_per_slot: 3
      levels_per_use: 6
  ironaxle:
    name: Ironaxle
    summary: This is the tough model.
    house_stats:
      hp: 80
      hp_per_level: 20
      slots: 3
      maneuverability: 1
      adaptability: 1
      levels_per_slot: 4
      levels_per_use: 6
