name: Maneuvers and terrain
kind: action
stat_blocks: false
fields:
  dc: {label: Base DC}
entries:
  maneuvers:
    name: Maneuvers
    kind: rule
    summary: "To turn again, avoid an obstacle or slow, roll Animal Handling or Land Vehicles against DC [[maneuvers.dc]] + the number of momentum dice. A success halves the speed."
    stats: {dc: 10}
    text: |
      The driver rolls Wisdom (Animal Handling) or Dexterity (Land Vehicles). The DC is
      [[maneuvers.dc]] + the number of [[momentum|momentum dice]]. A success with any of the three halves
      the [[current-speed|current speed]], and the dice drop to match. The source does not say what a
      failed check does, so see our ruling: [[maneuver-fail]].

      | Maneuver | Advantage from |
      |---|---|
      | [[extra-turn]] | [[nimble]], [[inix|inix]], [[trained-kank|trained kanks]] (whole team) |
      | [[avoid-an-obstacle]] | [[nimble]], [[inix|inix]], [[trained-kank|trained kanks]] (whole team) |
      | [[slow]] | [[inix]], [[trained-kank|trained kanks]] (whole team) |
    rulings:
      maneuver-cost:
        name: Maneuvers are part of driving
        text: >-
          They take no further action. In a turn that [[drive-action|allows them]], the driver can try several. Halving the speed also
          halves the distance still to go this turn.
        readings:
          before-halving:
            name: Count the dice before halving
            text: A maneuver's DC counts the dice that the chariot has just before the check.
          after-halving:
            name: Count the dice after halving
            text: A maneuver's DC counts the dice that the chariot would have at half its speed.
      maneuver-fail:
        name: A failed maneuver
        text: >-
          The chariot does not turn, and the driver cannot try again at that spot. It hits whatever lies
          ahead.
        readings:
          holds:
            name: The speed holds
            text: The chariot keeps its speed, which halves only on a success.
          halves:
            name: The speed halves anyway
            text: The chariot's speed halves, just as it does on a success.
  extra-turn:
    name: Turn Again
    summary: "To turn a second time within a [[turning.cone]] cone, pass a check at DC [[maneuvers.dc]] + the number of momentum dice. The speed halves."
    aliases: [extra turn, additional turn]
    text: |
      This [[maneuvers|maneuver]] comes on top of the one [[turning|turn]] that needs no check.
  avoid-an-obstacle:
    name: Avoid an Obstacle
    summary: "Pass a check at DC [[maneuvers.dc]] + the number of momentum dice, with disadvantage if the obstacle is larger than the chariot. The speed halves."
    aliases: [swerve, dodge an obstacle]
    text: |
      This is a [[maneuvers|maneuver]]. An obstacle of the chariot's own size brings no disadvantage.
  slow:
    name: Slow
    summary: "To halve the chariot's speed, pass a check at DC [[maneuvers.dc]] + the number of momentum dice."
    aliases: [brake, slow down, decelerate]
    text: |
      This is a [[maneuvers|maneuver]]. For coming to a full stop, see our ruling: [[start-stop]].
  difficult-terrain:
    name: Difficult Terrain
    kind: rule
    summary: "On entering it, the driver must pass a Dexterity (Land Vehicles) check at DC [[difficult-terrain.dc]] + the number of momentum dice, or crash. The speed halves either way."
    aliases: [rough ground, sand, dunes, mud]
    stats: {dc: 5}
    text: |
      1. As the chariot enters, the driver rolls Dexterity (Land Vehicles) against
         DC [[difficult-terrain.dc]] + the number of [[momentum|momentum dice]].
      2. A failure is a [[collision|collision]] with an object of the chariot's own size.
      3. Last, pass or fail, halve the current speed. The dice drop to match.

      A levitating [[psionic-rig|psionic rig]] frees a chariot from difficult terrain.
    rulings:
      terrain-fail:
        name: After a failed terrain check
        text: >-
          A collision stops a chariot, yet the source halves its speed "either way". Resolve the damage
          and the saves at the speed that the chariot entered with.
        readings:
          stops:
            name: The chariot stops
            text: The collision stops the chariot, so the halving matters only on a success.
          goes-on:
            name: It goes on at half speed
            text: The chariot takes the damage, and then goes on at half its speed.
      terrain-stay:
        name: One check for each patch
        text: >-
          Roll once on entering a patch, and charge no extra movement inside it. Animal Handling
          cannot stand in for the check, and [[nimble]], [[inix|inix]] and
          [[trained-kank|trained kanks]] give no advantage on it.
