pull-on-a-road:
  name: Most weight pulled on a road, in lb.
  summary: Each is the most that a team can pull, counting the vehicle, its cargo and its riders. The size of the team is along the top.
  rule: pulling-capacity
  see: [haul-sum]
  rows: {name: animal, values: animals}
  across: &team-sizes {name: size, prefix: "× ", values: "[1, 2, 4, 6]"}
  columns:
    limit: {formula: "pull_limit(animal.capacity * size, false)"}

pull-in-mud:
  name: Most weight pulled in difficult terrain, in lb.
  summary: Each is the most that a team can pull in mud, snow or sand, counting the vehicle, its cargo and its riders. The size of the team is along the top.
  rule: difficult-terrain
  see: [mud-doubles, core/round-down]
  rows: {name: animal, values: animals}
  across: *team-sizes
  columns:
    limit: {formula: "pull_limit(animal.capacity * size, true)"}

repair-hours:
  name: Average hours to repair
  summary: These times are for one worker, whose check bonus is along the top.
  rule: repairs
  rows: {name: missing, unit: hp, values: "[5, 10, 20, 30, 50, 100]"}
  across: {name: bonus, signed: true, values: "steps(0, 8, 2)"}
  columns:
    hours: {places: 1, formula: "repair_hours(missing, bonus)"}
