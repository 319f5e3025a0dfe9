name: Driving
kind: action
entries:
  propel-or-stop:
    name: Propel or Stop
    summary: >-
      While a living team is attached, the driver can use an action to move the vehicle up to its speed, or
      to halt it.
    aliases: [driving, steering]
    text: |
      Living [[draft-creatures|draft creatures]] must be attached. While the vehicle moves, the driver
      picks its course.
  dash-or-disengage:
    name: Dash or Disengage
    summary: With a bonus action, the driver has the team Dash or Disengage.
    text: |
      This can take the vehicle farther than the driver's action alone. See [[core/dash]] and
      [[core/disengage]].
    rulings:
      helm-dash:
        name: What each one does
        text: >-
          Dash adds the vehicle's speed once more. Disengage adds no distance, but shields the team,
          the vehicle and its riders from opportunity attacks.
  special-reactions:
    name: Special Reactions
    summary: If a vehicle has a special reaction, the driver can spend their own reaction to use it.
    text: |
      Our copy of the source lists none.
  uncontrolled-vehicle:
    name: Uncontrolled Vehicle
    kind: rule
    summary: >-
      If the driver is incapacitated, leaves the helm or changes nothing, the vehicle keeps its heading and
      speed until something large enough stops it.
    aliases: [no driver, runaway, driverless, coasting]
    text: |
      The vehicle repeats the heading and speed of the driver's last turn. It does so when the driver
      is [[core/incapacitated|incapacitated]], is no longer at the
      [[helm|helm]], or simply makes no change to course or speed.
    rulings:
      coasting:
        name: Coasting is free
        text: >-
          Running straight on repeats last turn's distance and costs nothing, but any change takes
          the driver's action. If the vehicle hits something, the GM sets the damage, which may be enough
          for an [[impact]].
