odds:
  name: Odds of a check or save
  summary: Find the chance that a d20 roll meets a DC.
  aliases: [probability, chance to succeed]
  rule: checks
  inputs:
    dc: {label: DC, max: 100, default: 15}
    bonus: {label: Bonus, signed: true, min: -30, max: 50, default: 4}
    advantage: {type: toggle}
    disadvantage: {type: toggle}
  results:
    needed: {label: Roll needed, formula: dc - bonus, see: [checks, no-auto-20]}
    chance:
      percent: true
      formula: chance(d20(advantage, disadvantage) + bonus, dc)
      see: [advantage]
  answer:
    - when: chance == 0
      say: It cannot succeed, since it needs a roll of {needed}.
    - when: chance == 1
      say: It cannot fail.
    - say: You need {needed} or more on the d20, so the chance of success is {chance}.
