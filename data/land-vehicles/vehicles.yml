name: Drawn vehicles
kind: vehicle
summary: These vehicles come from the core rules. Each weight is for the empty vehicle.
source: core/srd
stat_blocks: false
fields:
  cost: {label: Cost, unit: gp}
  weight: {label: Weight, unit: lb.}
  # The core rules give neither of these. The hauling calculator uses them if a vehicle has them.
  cargo_capacity: {label: Cargo capacity, unit: lb.}
  minimum_team: {label: Minimum team}
entries:
  carriage:
    name: Carriage
    summary: "It costs [[carriage.cost]], and weighs [[carriage.weight]] empty."
    aliases: [coach]
    stats: {cost: 100, weight: 600}
  cart:
    name: Cart
    summary: "It costs [[cart.cost]], and weighs [[cart.weight]] empty."
    stats: {cost: 15, weight: 200}
  chariot:
    name: Chariot
    summary: "It costs [[chariot.cost]], and weighs [[chariot.weight]] empty."
    stats: {cost: 250, weight: 100}
  sled:
    name: Sled
    summary: "It costs [[sled.cost]], and weighs [[sled.weight]] empty."
    aliases: [sleigh, sledge]
    stats: {cost: 20, weight: 300}
  wagon:
    name: Wagon
    summary: "It costs [[wagon.cost]], and weighs [[wagon.weight]] empty."
    stats: {cost: 35, weight: 400}
