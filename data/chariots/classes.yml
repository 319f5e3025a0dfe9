# Figures under `stats` are the source's. Those under `house_stats` are invented, and show with a
# dagger. If you have the real profile table, correct each figure and move it up to `stats`:
# the pages, calculators and handbook all follow.
name: Chariot classes
kind: class
summary: Chariots fall into loose families, from farm cart to war engine.
cards: true
fields:
  size: {label: Size, type: text, choices: [Tiny, Small, Medium, Large, Huge, Gargantuan]}
  ac: {label: AC, group: Defense}
  hp: {label: Hit points, group: Defense}
  threshold: {label: Threshold, group: Defense}
  base_speed: {label: Base speed, unit: ft., group: Driving}
  max_speed: {label: Maximum speed, unit: ft., group: Driving}
  die: {label: Momentum die, prefix: d, group: Driving}
  ram_dc: {label: Ram DC, group: Driving}
  crodlu_team: {label: Crodlu team, type: range, group: Teams}
  kank_team: {label: Kank team, type: range, group: Teams}
  inix_team: {label: Inix team, type: range, group: Teams}
  slave_team: {label: Slave team, type: range, group: Teams}
  crew: {label: Crew}
  elevated_crew: {label: Elevated crew}
  qualities: {label: Qualities, type: links}
  price: {label: Price, unit: ceramic pieces}
entries:
  utility:
    name: Utility Chariot
    summary: A farmer uses this cart to sow seed or carry a little produce.
    image: chariots/classes/utility.svg
    house_stats:
      price: 50
      size: Large
      ac: 11
      hp: 20
      threshold: 3
      base_speed: 30
      max_speed: 60
      die: 4
      ram_dc: 10
      crodlu_team: "1"
      kank_team: "1-2"
      inix_team: "1"
      slave_team: "2-4"
      crew: 2
      qualities: []
    text: |
      It races badly, but will do for a chase in a pinch, or for a novelty event.
  racing:
    name: Racing Chariot
    summary: It is light, fast and barely reinforced.
    image: chariots/classes/racing.svg
    stats:
      max_speed: 120
      die: 4
    house_stats:
      price: 300
      size: Large
      ac: 13
      hp: 25
      threshold: 3
      base_speed: 60
      ram_dc: 13
      crodlu_team: "1-3"
      kank_team: "2-4"
      inix_team: "1"
      slave_team: "4-6"
      crew: 1
      qualities: [fragile, nimble]
    text: |
      Its builders give up durability for speed.

      **A warning about our figures.** With the [[house-profiles|house profile]], almost any arrow that hits
      gets past the threshold and, above base speed, forces a save to avoid a wreck. Even one archer
      beside the track can decide a race, so add archers with care.
  light:
    name: Light Chariot
    summary: This war chariot carries scouts and skirmishers quickly over many kinds of ground.
    image: chariots/classes/light.svg
    stats:
      crodlu_team: "1-2"
      kank_team: "2-4"
    house_stats:
      price: 250
      size: Large
      ac: 14
      hp: 40
      threshold: 5
      base_speed: 50
      max_speed: 90
      die: 6
      ram_dc: 13
      inix_team: "1"
      slave_team: "4-8"
      crew: 2
      qualities: [nimble]
    text: |
      Usually the first kind of chariot to go to war, it is too frail for hard fighting.
  medium:
    name: Medium Chariot
    summary: This all-around troop carrier takes a small mobile squad or soldiers in heavy armor.
    image: chariots/classes/medium.svg
    house_stats:
      price: 600
      size: Huge
      ac: 15
      hp: 65
      threshold: 8
      base_speed: 40
      max_speed: 80
      die: 8
      ram_dc: 14
      crodlu_team: "2-4"
      kank_team: "4-6"
      inix_team: "2"
      slave_team: "8-12"
      crew: 5
      elevated_crew: 1
      qualities: [armored, elevated]
    text: |
      The driver often sits in a high, protected pod, to see over the battle. From this class up,
      most chariots have at least two axles, which makes them harder to tip but far heavier and slower.
  heavy:
    name: Heavy Chariot
    summary: This slow, massive chariot breaks battle lines, and hits very hard.
    image: chariots/classes/heavy.svg
    house_stats:
      price: 1200
      size: Huge
      ac: 16
      hp: 100
      threshold: 10
      base_speed: 40
      max_speed: 70
      die: 12
      ram_dc: 15
      crodlu_team: "4-6"
      kank_team: "6-8"
      inix_team: "3"
      slave_team: "12-16"
      crew: 4
      qualities: [heavily-armored, stable]
    text: |
      It is more sluggish than the lighter classes. Its work is to drive its great bulk into the enemy's ranks.
  super-heavy:
    name: Super-Heavy Chariot
    summary: Each is a one-of-a-kind war engine, with a raised gallery for its crew.
    image: chariots/classes/super-heavy.svg
    stats:
      max_speed: 60
      die: 12
    house_stats:
      price: 5000
      size: Gargantuan
      ac: 17
      hp: 160
      threshold: 15
      base_speed: 30
      ram_dc: 16
      crodlu_team: "6-8"
      kank_team: "10-12"
      inix_team: "4"
      slave_team: "16-20"
      crew: 8
      elevated_crew: 4
      qualities: [elevated, heavily-armored, stable]
    text: |
      Warlords, senior templars and even sorcerer-kings commission them as works of art. Few are
      left plain, and the plainest still strikes with enormous force.
