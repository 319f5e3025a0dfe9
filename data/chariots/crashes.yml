name: Rams and crashes
kind: rule
entries:
  ramming:
    name: Ramming
    summary: A rammed creature must pass a Dexterity save against the Ram DC, or take bludgeoning damage equal to a roll of the momentum dice.
    aliases: [ram, run over, trample, ram damage, charge]
    text: |
      When a chariot moves into a creature's space:

      1. **Save.** The creature can make a Dexterity save against the [[ram-dc]].
      2. **Compare [[core/size|sizes]].** A smaller creature does not force the chariot to stop. One of
         the same size or larger causes a [[collision|collision]], and the driver, passengers and team save too.
      3. **Failed saves.** Each creature that failed takes bludgeoning damage equal to a roll of the
         [[momentum|momentum dice]].
      4. **Successful saves.** A creature that passes takes no damage, and is pushed out of the chariot's space.

      A creature that the ram damages also takes the damage of any [[ramming-spikes|ramming spikes]] or
      [[scything-blades|scything blades]]. [[war-crodlu|War crodlu]] and the [[charioteer]] feat add
      to a ram as well.
    rulings:
      ram-push:
        name: Only the target is pushed
        text: >-
          Riders who pass their saves stay aboard, and each beast of the team saves once. A target
          that fails ends in the nearest free space, and is not knocked prone.
      ram-objects:
        name: Ramming objects and other chariots
        text: >-
          The source has chariots hit objects, but gives steps only for creatures. Follow the same steps, and roll
          only the rammer's dice, whatever the target's own speed. An object fails the save, and a rammed chariot's driver saves for it. Spikes and blades
          work on chariots.
      separate-rolls:
        name: Roll each damage type afresh
        text: >-
          A chariot can carry both spikes and blades. Roll the momentum dice separately for
          bludgeoning, piercing and slashing. If the ram itself deals no damage, neither do they.
      spikes-half:
        name: The spikes' share of the dice
        text: >-
          Ramming spikes deal a share of the momentum dice. The source does not say whether that is a share of
          the dice, or of their total.
        readings:
          half-total:
            name: Take a share of the total
            text: >-
              Roll all the momentum dice, take that share of the total, and round down.
          half-dice:
            name: Take a share of the dice
            text: >-
              Roll that share of the momentum dice, rounded down, and use their whole total. If that leaves no
              dice, the part adds nothing.
  collision:
    name: Collision
    summary: A chariot that hits a creature or object of its own size or larger stops, and takes damage equal to its momentum dice. Riders and team must pass Dexterity saves against the Ram DC, or take that damage too.
    aliases: [crash, hit a wall]
    text: |
      1. The chariot stops.
      2. It takes damage equal to a roll of its [[momentum|momentum dice]].
      3. Its momentum drops to 0.
      4. The driver, the passengers and the [[team|team]] make Dexterity saves against the [[ram-dc]].
         Each one who fails takes bludgeoning damage equal to the momentum dice. One who passes takes none.

      The creature that was hit saves as for any [[ramming|ram]]. Objects cause collisions too, as when a chariot is
      [[uncontrolled-chariot|uncontrolled]] or fails a check in [[difficult-terrain|difficult terrain]].

      By our rulings, [[ram-objects|walls and other chariots]] follow the same steps, step 4 uses
      [[ram-dice-timing|the dice from before the stop]], and riders who succeed
      [[ram-push|are not pushed out]]. [[terrain-fail|Another ruling]] says whether terrain stops the chariot.
    rulings:
      ram-dice-timing:
        name: Count the dice at the moment of contact
        text: >-
          Use that number for every step: the target, the chariot, the riders and the team. In the
          source's order momentum is already 0 when creatures take damage, so nobody would be hurt.
      ram-dodge:
        name: A large target stops the chariot even if it saves
        text: >-
          The stop depends on size alone. Some tables may prefer to treat a successful save as a
          clean miss.
  damage-threshold:
    name: Damage Threshold
    summary: Damage under the chariot's threshold costs it no hit points. Damage that meets or beats it counts in full.
    text: |
      The threshold is never subtracted from the damage. A [[charioteer]] who attacks a chariot
      directly ignores part of the threshold.
    rulings:
      threshold-total:
        name: Test the whole hit
        text: >-
          Add up all the damage types of one hit, after resistance, and compare that total. The
          threshold applies to the chariot's own crash damage too.
  wreck:
    name: Wreck
    summary: The source never defines a wreck. By our ruling, a chariot wrecks when it crashes or drops to 0 hit points.
    aliases: [0 hit points, chariot repairs, chariot destroyed]
    text: |
      Five of the source's rules depend on a wreck:

      - A [[fragile]] chariot can wreck when damaged.
      - A [[roll-cage|roll cage]] protects its occupant in a wreck.
      - [[ramming-spikes|Spikes]] and [[scything-blades|blades]] spare their own chariot and its riders.
      - [[inix]] are apt to turn on the survivors.
    rulings:
      wreck-meaning:
        name: Any crash is a wreck
        text: >-
          A chariot wrecks in a collision, on a failed terrain check or Fragile save, and at 0 hit
          points. At 0 hit points it is unusable, and if it was moving, resolve a [[collision|collision]]. The
          source has no repair rule. As a house rule, borrow the land vehicles'
          [[land-vehicles/repairs]] for a chariot that still has hit points.
      fragile-trigger:
        name: When a Fragile chariot must save
        text: |
          - **The save** is a plain Constitution save, which has nothing to do with a spell.
          - **Base speed** includes the team's modifiers.
          - **A busy driver** still rolls. One who is incapacitated, dead or gone fails.
          - **The crash damage** is bludgeoning, and uses the dice from before the crash.
          - **Only the driver is at risk,** and not the passengers or the team.
          - **No save follows** the chariot's own crash, or a hit that takes it to 0 hit points.
        readings:
          hp-lost:
            name: Only lost hit points count
            text: A hit that falls under the damage threshold forces no save.
          any-hit:
            name: Any hit counts
            text: A hit that falls under the damage threshold still forces the save, at the lowest DC.
