name: Maneuvers and terrain
kind: action
stat_blocks: false
fields:
  dc: {label: Base DC}
entries:
  maneuvers:
    name: Maneuvers
    kind: rule
    summary: "Animal Handling or Land Vehicles, DC [[maneuvers.dc]] + momentum dice, to turn again, avoid or slow. Each halves the speed."
    stats: {dc: 10}
    text: |
      The driver rolls Wisdom (Animal Handling) or Dexterity (Land Vehicles). The DC is
      [[maneuvers.dc]] + the number of [[momentum|momentum dice]]. Each of the three maneuvers halves
      the [[current-speed|current speed]], and the dice drop to match.

      | Maneuver | Advantage from |
      |---|---|
      | [[extra-turn]] | [[nimble]], [[inix|inix]], [[trained-kank|trained kanks]] (whole team) |
      | [[avoid-an-obstacle]] | [[nimble]], [[inix|inix]], [[trained-kank|trained kanks]] (whole team) |
      | [[slow]] | [[inix]], [[trained-kank|trained kanks]] (whole team) |
    rulings:
      maneuver-cost:
        name: Maneuvers are part of driving
        text: >-
          They take no further action, and the driver can try several in a turn. Count the dice just
          before each check. A success halves both the speed and the distance still to go this turn.
      maneuver-fail:
        name: A failed maneuver changes nothing
        text: >-
          The chariot neither turns nor slows, and the driver cannot try again at that spot. It hits
          whatever lies ahead.
  extra-turn:
    name: Extra Turn
    summary: "DC [[maneuvers.dc]] + momentum dice to turn again within a [[turning.cone]] cone. Speed halves."
    aliases: [additional turn]
    text: |
      A [[maneuvers|maneuver]], on top of the one [[turning|turn]] that needs no check.
  avoid-an-obstacle:
    name: Avoid an Obstacle
    summary: "DC [[maneuvers.dc]] + momentum dice, with disadvantage if the obstacle is larger than the chariot. Speed halves."
    aliases: [swerve, dodge an obstacle]
    text: |
      A [[maneuvers|maneuver]]. An obstacle of the chariot's own size brings no disadvantage.
  slow:
    name: Slow
    summary: "DC [[maneuvers.dc]] + momentum dice to halve the chariot's speed."
    aliases: [brake, slow down, decelerate]
    text: |
      A [[maneuvers|maneuver]]. For coming to a full stop, see our ruling: [[start-stop]].
  difficult-terrain:
    name: Difficult Terrain
    kind: rule
    summary: "On entering, pass Dexterity (Land Vehicles) at DC [[difficult-terrain.dc]] + momentum dice or crash. Speed halves either way."
    aliases: [rough ground]
    stats: {dc: 5}
    text: |
      1. As the chariot enters, the driver rolls Dexterity (Land Vehicles) against
         DC [[difficult-terrain.dc]] + the number of [[momentum|momentum dice]].
      2. A failure is a [[collision|collision]] with an object of the chariot's own size.
      3. Last, pass or fail, halve the current speed. The dice drop to match.

      A levitating [[psionic-rig|psionic rig]] frees a chariot from difficult terrain.
    rulings:
      terrain-fail:
        name: A failure is a full crash
        text: >-
          Resolve the collision at the speed that the chariot entered with. It ends at speed 0, so
          the halving matters only on a success.
      terrain-stay:
        name: One check for each patch
        text: >-
          Roll once on entering a patch, and charge no extra movement inside it. Animal Handling
          cannot stand in for the check, and [[nimble]], [[inix|inix]] and
          [[trained-kank|trained kanks]] give no advantage on it.
