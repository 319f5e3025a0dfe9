name: Rules
kind: rule
stat_blocks: false
fields:
  hours: {label: Time, unit: hours}
entries:
  brewing:
    name: Brewing
    summary: Work for [[brewing.hours]], then make an Intelligence check against the potion's DC.
    stats: {hours: 4}
    text: |
      1. Pay half the potion's price for ingredients.
      2. Work for [[brewing.hours]], and make the check.
      3. On a failure, roll a mishap, such as [[smoke]].
  aftertaste:
    name: Aftertaste
    summary: Every potion leaves one.
    table:
      roll: 2d6
      rows:
        2-6: Chalk
        7-10: Honey
        11+: Pepper, and you sneeze for 1d6 rounds
  stray-bottle:
    name: Stray Bottle
    summary: A generator rolls a whole sentence at one tap.
    generator: |
      A [[roll: potions|potion]] with [[roll: 1d4 + 1]] doses left. Its aftertaste: [[roll: aftertaste]].
