name: Drawn vehicles
kind: vehicle
summary: The core rules give each vehicle's cost and its weight when empty. The other figures are ours.
source: core/srd
fields:
  cost: {label: Cost, unit: gp}
  weight: {label: Weight, unit: lb.}
  # The core rules give none of the rest. The tools use whichever of them a vehicle has.
  hp: {label: Hit points}
  dex: {label: Dexterity modifier, signed: true}
  base_ac: {label: Base AC}  # For a vehicle that is not made of wood.
  seats: {label: Seats}  # Its creature capacity, with the helm.
  guards: {label: Guard stations}
  cargo_capacity: {label: Cargo capacity, unit: lb.}
  cover: {label: Passengers' cover, type: text}
  minimum_team: {label: Minimum team}
entries:
  carriage:
    name: Carriage
    summary: It is made for passengers.
    aliases: [coach]
    stats: {cost: 100, weight: 600}
    house_stats: {hp: 45, dex: 0, seats: 6, guards: 1, cargo_capacity: 600, cover: Three-quarters}
  cart:
    name: Cart
    summary: It is made for light loads.
    stats: {cost: 15, weight: 200}
    house_stats: {hp: 25, dex: 0, seats: 2, guards: 0, cargo_capacity: 1000, cover: None}
  chariot:
    name: Chariot
    summary: Its riders stand.
    stats: {cost: 250, weight: 100}
    house_stats: {hp: 25, dex: 3, seats: 2, guards: 1, cargo_capacity: 100}
  sled:
    name: Sled
    summary: It slides on runners.
    aliases: [sleigh, sledge]
    stats: {cost: 20, weight: 300}
    house_stats: {hp: 30, dex: 1, seats: 3, guards: 0, cargo_capacity: 1200, cover: None}
  wagon:
    name: Wagon
    summary: It is made for heavy loads.
    stats: {cost: 35, weight: 400}
    house_stats: {hp: 55, dex: -1, seats: 4, guards: 1, cargo_capacity: 4000, cover: Half}
