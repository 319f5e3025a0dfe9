name: Driving
kind: rule
stat_blocks: false
fields:
  dc: {label: DC}
  gain: {label: Speed gained, unit: ft.}
  cone: {label: Cone, unit: ft.}
  feet_per_die: {label: Speed for each die, unit: ft.}
entries:
  driving:
    name: Driving
    summary: The driver spends an action every round to steer and hold speed.
    aliases: [driver, initiative, steering, backup driver, Dash]
    text: |
      - Every chariot needs a driver. If they spend their action on anything else, the chariot
        is [[uncontrolled-chariot|uncontrolled]].
      - Only with a backup driver aboard can the driver leave their place.
      - Pulling uses up the [[team|team's]] action, so the beasts cannot attack or take any other.
        [[war-crodlu|War crodlu]] have an attack of their own on a ram.
      - Chariots never take the [[core/dash|Dash action]].
    rulings:
      drive-action:
        name: Steering while accelerating
        text: >-
          The driving action covers steering and one optional check to [[accelerating|accelerate]]. There is
          no such check in the round that the chariot starts. A success adds its speed before the chariot
          moves, and a failure holds the speed as it was.
        readings:
          together:
            name: Maneuvers are still allowed
            text: A driver who tries to accelerate can also try [[maneuvers|maneuvers]] in that turn.
          no-maneuvers:
            name: Accelerating forbids maneuvers
            text: >-
              A driver who tries to accelerate keeps the one free turn, but can try no
              [[maneuvers|maneuver]] in that round.
      untrained-driver:
        name: Anyone can take the reins
        text: >-
          You need no proficiency to try a driving check. Add your proficiency bonus only if you
          have the skill or tool that you roll.
      backup-driver:
        name: Handing over
        text: >-
          Any rider next to the reins can take them with an [[core/object-interaction|object interaction]],
          and then drives on their own turn. The chariot still moves only once a round.
      race-order:
        name: Turn order and close finishes
        text: >-
          A chariot moves on its driver's turn. If several cross the line in one round, the winner
          is the one that needed the smallest fraction of that round's move to reach it.
  starting:
    name: Starting
    kind: action
    summary: An action sets the chariot moving at its base speed, which it holds for that round.
    aliases: [stopping, stop, halt]
    rulings:
      start-stop:
        name: Start from rest, halt at a crawl
        text: >-
          Only a chariot at rest can start, so a slowed one has to accelerate. The source gives no way to
          stop on purpose, so we let the driver halt with no check at any speed under [[momentum.feet_per_die]].
          A crashed chariot starts afresh, so it may regain its speed sooner than a slowed one. For a race or a chase, our
          [[race-course|course rules]] make that cost time.
  accelerating:
    name: Accelerating
    kind: action
    summary: "An action and a DC [[accelerating.dc]] Animal Handling or Land Vehicles check add [[accelerating.gain]] of speed, up to the maximum."
    aliases: [speed up, go faster, acceleration]
    stats: {dc: 10, gain: 20}
    text: |
      The driver rolls Wisdom (Animal Handling) or Dexterity (Land Vehicles) against
      DC [[accelerating.dc]]. A success raises the [[current-speed|current speed]] by
      [[accelerating.gain]] a round, as far as the [[maximum-speed|maximum]].

      For how this fits with steering, see our ruling: [[drive-action]].
  turning:
    name: Turning
    summary: "The driver can turn once within a [[turning.cone]] cone, and must then move the chariot its full current speed in a straight line."
    aliases: [cornering, corner, hairpin]
    stats: {cone: 30}
    text: |
      The turn needs a driver, and comes as the driver's action begins. The straight move is not
      optional. To change direction a second time, the driver must pass a check to
      [[extra-turn|turn again]].
    rulings:
      cone:
        name: The cone is 45 degrees each way
        text: >-
          A turn swings the heading by up to 45 degrees left or right, which suits a grid, and costs
          no distance. A hairpin bend takes four such changes of direction.
  momentum:
    name: Momentum
    summary: "A chariot has one momentum die for each full [[momentum.feet_per_die]] of its current speed."
    aliases: [momentum dice]
    stats: {feet_per_die: 20}
    text: |
      The dice rise and fall with the speed, and never pile up from round to round.
      The chariot's class sets the size of the die. It is a [[racing.die]] for a
      [[racing|racing chariot]], which can reach [[racing.max_speed]], and a [[super-heavy.die]] for a
      [[super-heavy|super-heavy]] one, which can reach [[super-heavy.max_speed]].

      - **Roll the dice** for damage from [[ramming|ramming]], a [[collision|collision]] or a failed [[fragile]] save.
      - **Count the dice** for the DC of [[maneuvers|maneuvers]], [[difficult-terrain|difficult terrain]] and
        [[mounting|mounting]], and for damage from [[falling|falling]] or [[being-dragged|being dragged]].
    rulings:
      momentum-count:
        name: Momentum needs no run-up
        text: >-
          A chariot has all the dice for its speed from the first foot of its move, even in the round that it starts.
  uncontrolled-chariot:
    name: Uncontrolled Chariot
    summary: If the driver is down or does something else, the chariot cannot be steered, hits whatever is in its path, and then slows. The source takes off half its maximum speed, and our ruling says how to read that.
    aliases: [no driver, driver dies, runaway, driverless, driver killed]
    text: |
      This happens when the driver spends their action on something else, such as an attack or a
      spell, or is [[core/incapacitated|incapacitated]], [[core/unconscious|unconscious]] or dead.

      1. The chariot makes its move with no steering.
      2. It automatically collides with every creature or object in the way: see [[ramming]].
      3. Then it slows. The source takes off half its [[maximum-speed|maximum speed]], which can be read in
         more than one way. Follow our ruling:
         [[driverless-slowdown]].
    rulings:
      driverless-slowdown:
        name: How an uncontrolled chariot slows
        text: >-
          Work out the new speed after each uncontrolled move, from a maximum that includes the team's
          modifiers. Creatures in its path still get their saves. With nobody to make the check, entering
          difficult terrain counts as a failure.
        readings:
          lose-half-maximum:
            name: Subtract half the maximum
            text: Take half the chariot's maximum speed off its current speed, to no less than 0.
          halve-speed:
            name: Halve the current speed
            text: Halve the chariot's current speed, and round down.
          cap-at-half:
            name: Cap it at half the maximum
            text: >-
              The chariot's speed drops to half its maximum, if it was higher. The team then runs on at that
              speed until something stops it.
