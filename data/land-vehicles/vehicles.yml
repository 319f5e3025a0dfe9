name: Drawn vehicles
kind: vehicle
summary: These vehicles come from the core rules. Each weight is for the empty vehicle.
source: core/srd
fields:
  cost: {label: Cost, unit: gp}
  weight: {label: Weight, unit: lb.}
  # The core rules give neither of these. The hauling calculator uses them if a vehicle has them.
  cargo_capacity: {label: Cargo capacity, unit: lb.}
  minimum_team: {label: Minimum team}
entries:
  carriage:
    name: Carriage
    summary: It is made for passengers.
    aliases: [coach]
    stats: {cost: 100, weight: 600}
  cart:
    name: Cart
    summary: It is made for light loads.
    stats: {cost: 15, weight: 200}
  chariot:
    name: Chariot
    summary: Its riders stand.
    stats: {cost: 250, weight: 100}
  sled:
    name: Sled
    summary: It slides on runners.
    aliases: [sleigh, sledge]
    stats: {cost: 20, weight: 300}
  wagon:
    name: Wagon
    summary: It is made for heavy loads.
    stats: {cost: 35, weight: 400}
