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
