# A roll table: the order of the entries is their number on the die. All of it is invented.
name: Stopgap Breakdown table
kind: breakdown
summary: We invented this table to stand in for the published book's.
roll: true
stat_blocks: false
fields:
  # The tracker applies these. It shows `effect` for whatever they do not cover.
  pace: {label: Share of its speed}
  speed: {label: Speed, unit: ft., signed: true}
  ac: {label: AC, signed: true}
  drive: {label: Drive bonus, signed: true}
  disadvantage: {label: Disadvantage on Drive checks, type: toggle}
  effect: {label: Effect, type: text}
entries:
  split-wheel:
    name: Split Wheel
    house: true
    summary: The wagon moves at [[split-wheel.pace]] of its speed.
    house_stats: {pace: 1/2}
  bent-axle:
    name: Bent Axle
    house: true
    summary: "[[bent-axle.effect]]"
    house_stats: {effect: The wagon cannot Dash.}
  cracked-yoke:
    name: Cracked Yoke
    house: true
    summary: Drive checks have disadvantage.
    house_stats: {disadvantage: true}
  sprung-planks:
    name: Sprung Planks
    house: true
    summary: The wagon takes [[sprung-planks.ac]] to its AC.
    house_stats: {ac: -2}
  broken-springs:
    name: Broken Springs
    house: true
    summary: "[[broken-springs.effect]]"
    house_stats: {effect: Riders attack with disadvantage if the wagon moved on its last turn.}
  burst-wall:
    name: Burst Wall
    house: true
    summary: "[[burst-wall.effect]]"
    house_stats: {effect: "The interior gives only half cover, and can be seen into."}
