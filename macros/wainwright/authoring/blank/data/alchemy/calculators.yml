# A calculator is shown after its rule. Results are formulas, as in a spreadsheet.
brewing:
  name: Is it worth brewing?
  rule: brewing
  inputs:
    potion: {pick: potions}
    bonus: {label: Intelligence bonus, signed: true, min: -5, max: 20, default: 3}
  results:
    chance:
      percent: true
      formula: chance(dice(1, 20) + bonus, potion.dc)
      see: [brewing]
    cost:
      label: Average cost of one potion
      unit: gp
      formula: potion.price / 2 / chance if chance > 0 else none
  answer:
    - when: cost < potion.price
      say: "Brew it: {cost} on average, against {potion.price} in a shop."
    - say: Buy it for {potion.price}.
