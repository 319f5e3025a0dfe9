name: The wagon
kind: rule
stat_blocks: false
fields:
  width: {label: Cabin width, unit: ft.}
  length: {label: Cabin length, unit: ft.}
  height: {label: Cabin height, unit: ft.}
  floor: {label: Floor height, unit: ft.}
  front: {label: Seat and draughts, unit: ft.}
  maximum: {label: Highest level}
entries:
  delver-wagon:
    name: Delver Wagon
    kind: vehicle
    summary: "A Huge object behind two draughts, with a cabin [[delver-wagon.width]] wide and [[delver-wagon.length]] long."
    aliases: [cabin, wagon size]
    stats: {width: 10, length: 20, height: 10, floor: 5, front: 10}
    text: |
      - **Cabin:** enclosed, [[delver-wagon.width]] wide, [[delver-wagon.length]] long and
        [[delver-wagon.height]] high.
      - **Above the ground:** the floor is at [[delver-wagon.floor]], and the [[roof|roof]] at
        [[roof.height]].
      - **In front:** the [[drivers-seat|driver's seat]] and the [[draught|draughts]] add
        [[delver-wagon.front]] to the length.
    rulings:
      wagon-size:
        name: On the map
        text: >-
          Use the measurements, not the usual square of a Huge creature. The wagon counts as Huge
          whenever sizes are compared.
  level:
    name: Level
    kind: statistic
    summary: "From 1 to [[level.maximum]], bought with gold, and never above the crew's average level."
    aliases: [level cap, upgrading, level up]
    stats: {maximum: 20}
    text: |
      A wagon has a sheet of its own, as a character does, and can reach level [[level.maximum]]. It
      earns no experience points: gold pays for upgrades and refits. Keeping high-level components in
      order takes a seasoned [[crew|crew]] working together.
    rulings:
      level-cap-drop:
        name: The cap always applies
        text: >-
          If the average falls, the wagon works at the capped level, and regains the levels it bought
          as the average recovers. Leave members with no level out of the average. With no crew, the
          wagon holds its level.
