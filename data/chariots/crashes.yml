name: Rams and crashes
kind: rule
entries:
  ramming:
    name: Ramming
    summary: The target makes a Dexterity save against the Ram DC, or takes the momentum dice as bludgeoning damage.
    aliases: [ram, run over, trample, ram damage, charge]
    text: |
      When a chariot moves into a creature's space:

      1. **Save.** The creature can make a Dexterity save against the [[ram-dc]].
      2. **Compare [[core/size|sizes]].** A smaller creature does not force the chariot to stop. One of
         the same size or larger causes a [[collision|collision]], and the driver, passengers and team save too.
      3. **Failed saves.** Each creature that failed takes the [[momentum|momentum dice]] as
         bludgeoning damage.
      4. **Successful saves.** A success means no damage, and a push out of the chariot's space.

      A rammed creature that takes damage also suffers any [[ramming-spikes|ramming spikes]] or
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
          Compare sizes as usual, and roll only the rammer's dice, whatever the target's own speed.
          An object fails the save, and a rammed chariot's driver saves for it. Spikes and blades
          work on chariots.
      separate-rolls:
        name: Roll each damage type afresh
        text: >-
          A chariot can carry both spikes and blades. Roll the momentum dice separately for
          bludgeoning, piercing and slashing. If the ram itself deals no damage, neither do they.
  collision:
    name: Collision
    summary: A chariot that hits something its own size or larger stops and takes its momentum dice. Riders and team make Dexterity saves against the Ram DC, or take them too.
    aliases: [crash, hit a wall]
    text: |
      1. The chariot stops.
      2. It takes its [[momentum|momentum dice]] as damage.
      3. Its momentum drops to 0.
      4. The driver, the passengers and the [[team|team]] make Dexterity saves against the [[ram-dc]].
         Each one who fails takes the momentum dice as bludgeoning damage, and a success avoids it.

      The creature that was hit saves as for any [[ramming|ram]]. By our rulings, step 4 uses
      [[ram-dice-timing|the dice from before the stop]], and riders who succeed
      [[ram-push|are not pushed out]].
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
    summary: Damage under the chariot's threshold does nothing. Damage that meets or beats it counts in full.
    text: |
      The threshold is never subtracted from the damage. A [[charioteer]] who attacks a chariot
      directly ignores part of it.
    rulings:
      threshold-total:
        name: Test the whole hit
        text: >-
          Add up all the damage types of one hit, after resistance, and compare that total. The
          threshold applies to the chariot's own crash damage too.
  wreck:
    name: Wreck
    summary: The source never defines a wreck. By our ruling, it is any forced stop, or dropping to 0 hit points.
    aliases: [0 hit points, chariot repairs, chariot destroyed]
    text: |
      Five of the source's rules depend on one:

      - A [[fragile]] chariot can wreck when damaged.
      - A [[roll-cage|roll cage]] protects its occupant in a wreck.
      - [[ramming-spikes|Spikes]] and [[scything-blades|blades]] spare their own chariot and its riders.
      - [[inix]] are apt to turn on the survivors.
    rulings:
      wreck-meaning:
        name: Any forced stop is a wreck
        text: >-
          A chariot wrecks in a collision, on a failed terrain check or Fragile save, and at 0 hit
          points. At 0 it is unusable, and if it was moving, resolve a [[collision|collision]]. The
          source has no repair rule. As a house rule, borrow the land vehicles'
          [[land-vehicles/repairs]].
