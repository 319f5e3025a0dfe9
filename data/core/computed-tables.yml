odds:
  name: Chance of success, by DC and bonus
  summary: Each chance is for one d20 plus the bonus along the top.
  rule: checks
  see: [no-auto-20]
  rows: {name: dc, label: DC, values: "[5, 8, 10, 12, 13, 14, 15, 16, 18, 20, 25]"}
  across: {name: bonus, signed: true, values: "steps(0, 10, 2)"}
  columns:
    chance: {percent: true, formula: "chance(dice(1, 20) + bonus, dc)"}
