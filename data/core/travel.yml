name: Size, movement and rest
kind: term
stat_blocks: false
fields:
  dc: {label: Base DC}
  hours: {label: Time, unit: hours}
  per_strength: {label: For each point of Strength, unit: lb.}
entries:
  size:
    name: Size
    summary: From smallest to largest, the sizes are Tiny, Small, Medium, Large, Huge and Gargantuan.
  carrying-capacity:
    name: Carrying Capacity
    summary: >-
      A creature can carry its Strength score × [[carrying-capacity.per_strength]]. Double that for each
      size above Medium, and halve it for a Tiny creature.
    stats: {per_strength: 15}
    text: |
      A Small or Medium creature carries [[carrying-capacity.per_strength]] for each point of
      Strength. A Tiny one carries half as much.
  difficult-terrain:
    name: Difficult Terrain
    summary: Each foot that you move costs two feet of movement, and a day's travel covers half the distance.
  jumping:
    name: Jumping
    summary: >-
      After a 10 ft. run-up, a long jump covers up to your Strength score in feet. A high jump lifts you 3 +
      your Strength modifier in feet.
    aliases: [long jump, high jump]
    text: |
      Without the run-up you jump half as far. Each foot jumped costs a foot of movement.
  forced-march:
    name: Forced March
    summary: "After each hour of travel past [[forced-march.hours]], make a Constitution save or gain a level of exhaustion."
    stats: {dc: 10, hours: 8}
    text: |
      The DC is [[forced-march.dc]], plus one for each hour past [[forced-march.hours]] that day. See
      [[exhaustion]].
  short-rest:
    name: Short Rest
    summary: A short rest is at least an hour of downtime, after which you can spend Hit Dice to heal.
  long-rest:
    name: Long Rest
    summary: >-
      A long rest is at least 8 hours of sleep and light activity. It restores all your hit points, and up
      to half your total Hit Dice.
    text: |
      You always get back at least one spent Hit Die. You need at least 1 hit point when the rest
      starts, and can benefit from only one in 24 hours. An hour of fighting, walking or other exertion
      means starting over.
