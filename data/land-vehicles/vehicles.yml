name: Drawn vehicles
kind: vehicle
summary: The core rules' drawn vehicles, with their empty weights.
source: core/srd
stat_blocks: false
fields:
  cost: {label: Cost, unit: gp}
  weight: {label: Weight, unit: lb.}
entries:
  carriage:
    name: Carriage
    summary: "Costs [[carriage.cost]], and weighs [[carriage.weight]] empty."
    aliases: [coach]
    stats: {cost: 100, weight: 600}
  cart:
    name: Cart
    summary: "Costs [[cart.cost]], and weighs [[cart.weight]] empty."
    stats: {cost: 15, weight: 200}
  chariot:
    name: Chariot
    summary: "Costs [[chariot.cost]], and weighs [[chariot.weight]] empty."
    stats: {cost: 250, weight: 100}
  sled:
    name: Sled
    summary: "Costs [[sled.cost]], and weighs [[sled.weight]] empty."
    aliases: [sleigh, sledge]
    stats: {cost: 20, weight: 300}
  wagon:
    name: Wagon
    summary: "Costs [[wagon.cost]], and weighs [[wagon.weight]] empty."
    stats: {cost: 35, weight: 400}
