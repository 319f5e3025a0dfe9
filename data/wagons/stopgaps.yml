# Each of these stands in for a rule of the published book that our excerpt lacks.
name: Our stopgaps
kind: rule
stat_blocks: false
fields:
  proficiency: {label: Times that proficiency counts}
  speed: {label: Extra speed, unit: ft.}
  hours: {label: Time, unit: hours}
  dc: {label: DC}
  restores: {label: Hit points restored, type: dice}
  price: {label: Price for each level, unit: gp}
  days: {label: Time for a level, unit: days}
  run_up: {label: Run-up, unit: ft.}
  base_dc: {label: DC before the Drive bonus}
  damage: {label: Damage, type: dice}
entries:
  stopgap-drive:
    name: Stopgap Drive Bonus
    house: true
    summary: >-
      Use the driver's Dexterity or Wisdom modifier, plus their proficiency bonus if they are proficient with
      land vehicles.
    house_stats: {proficiency: 1}
    text: |
      A [[drive-check|Drive check]] is a d20 plus that bonus, and counts as an ability check. A model or an
      attachment that raises the Drive bonus raises the wagon's [[armor-class|AC]] with it, as long as someone drives.
  stopgap-uses:
    name: Stopgap Maneuverability and Adaptability
    house: true
    summary: >-
      The driver can spend a use of Maneuverability to roll a failed Drive check again. With an action, a crew member
      on board can spend a use of Adaptability to add [[stopgap-uses.speed]] to the wagon's speed on its next turn.
    house_stats: {speed: 20}
    text: |
      The second roll stands. The extra speed does nothing for a wagon that cannot move.
      [[stopgap-maintenance|Tuning]] restores the uses of both [[maneuverability]] and [[adaptability]].
  stopgap-maintenance:
    name: Stopgap Maintenance
    house: true
    summary: >-
      Work on a stopped wagon with tools for [[stopgap-maintenance.hours]], then make a DC [[stopgap-maintenance.dc]]
      Dexterity check. A success restores [[stopgap-maintenance.restores]] + its level in hit points, or ends its
      breakdown, or tunes it.
    aliases: [tuning, wagon repairs]
    house_stats: {hours: 1, dc: 12, restores: 2d6}
    text: |
      Use carpenter's or smith's tools, and add your proficiency bonus if you are proficient with them. Choose one
      job before you roll. A failure wastes only the time.

      - **Repair** restores hit points. It works on a [[wrecked|wreck]], even at 0 hit points, but not on a
        [[razed|razed]] wagon.
      - **Fixing** ends a [[breakdown|breakdown]].
      - **Tuning** restores all uses of [[maneuverability]] and [[adaptability]].
  stopgap-ram:
    name: Stopgap Ram
    house: true
    summary: >-
      After [[stopgap-ram.run_up]] in a straight line, a wagon that is driven into a creature rams it. The creature must
      pass a Dexterity save at DC [[stopgap-ram.base_dc]] + the Drive bonus, or take [[stopgap-ram.damage]] + the
      wagon's level in bludgeoning damage.
    house_stats: {run_up: 20, base_dc: 8, damage: 2d6}
    text: |
      It takes no more than an [[orders|order]], and the wagon can ram once a turn. An object fails the save.

      - **A Large or smaller creature** ends in the nearest free space, and the wagon drives on.
      - **Anything larger, or a wall,** stops the wagon, which takes the same damage even if the target saves.
  stopgap-levels:
    name: Stopgap Price of a Level
    house: true
    summary: A new level costs [[stopgap-levels.price]] × that level, and takes [[stopgap-levels.days]] in a workshop.
    aliases: [cost to level up]
    house_stats: {price: 100, days: 1}
    text: |
      Levels are bought one after another, up to the [[level|crew's cap]].
