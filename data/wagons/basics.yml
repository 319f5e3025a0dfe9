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
    summary: >-
      A delver wagon is a Huge object that two draughts pull. Its cabin is [[delver-wagon.width]] wide and
      [[delver-wagon.length]] long.
    aliases: [cabin, wagon size]
    stats: {width: 10, length: 20, height: 10, floor: 5, front: 10}
    text: |
      - The **cabin** is enclosed. It is [[delver-wagon.width]] wide, [[delver-wagon.length]] long and
        [[delver-wagon.height]] high.
      - Its **floor** is [[delver-wagon.floor]] above the ground, and its [[roof|roof]] is
        [[roof.height]] above the ground.
      - In **front**, the [[drivers-seat|driver's seat]] and the [[draught|draughts]] add
        [[delver-wagon.front]] to the length.
    rulings:
      wagon-size:
        name: On the map
        text: >-
          Draw the wagon to its measurements, not as the square of a Huge creature. The wagon counts as Huge
          whenever sizes are compared.
  level:
    name: Level
    kind: statistic
    summary: >-
      A wagon has a level from 1 to [[level.maximum]], which is bought with gold. The crew's average level
      is its cap.
    aliases: [level cap, upgrading, level up]
    stats: {maximum: 20}
    text: |
      A wagon has a sheet of its own, as a character does, and can reach level [[level.maximum]]. It
      earns no experience points: gold pays for upgrades and refits. Keeping high-level components in
      order takes a seasoned [[crew|crew]] working together. For the price, we have [[stopgap-levels|a stopgap]].
    rulings:
      level-cap-drop:
        name: When the crew's average falls
        text: >-
          The source does not say what happens if the crew's average falls below the wagon's level. Leave
          members with no level out of the average. With no crew, the wagon holds its level.
        readings:
          always:
            name: The cap always applies
            text: The wagon works at the capped level, and regains the levels it bought as the average recovers.
          when-upgrading:
            name: The cap applies only to upgrades
            text: The wagon keeps every level that it has. It cannot buy a level above the crew's average.
