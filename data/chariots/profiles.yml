name: Reading a profile
kind: statistic
entries:
  house-profiles:
    name: House Profiles
    kind: note
    house: true
    summary: Our copy of the source lacks its profile table, so we invented figures to play with. They are not playtested.
    aliases: [chariot AC, chariot hit points, chariot size, chariot crew, chariot prices, chariot stats, chariot HP]
    text: |
      Five figures survive in the source's prose: the maximum speed and momentum die of the
      [[racing|racing]] and [[super-heavy|super-heavy]] chariots, and the team of the
      [[light|light chariot]]. All the rest are ours, and carry a dagger (†).

      - **Size** decides what the chariot can [[ramming|ram]] without stopping.
      - **AC**, **hit points** and **[[damage-threshold|threshold]]** are the chariot's own, not its
        riders' or its team's.
      - **Speeds** are listed without the [[team|team's]] modifiers.
      - **Crew** is how many can ride, driver included.
      - **Elevated crew** is how many of those have the [[elevated]] quality: the driver of a medium
        chariot, and passengers in the gallery of a super-heavy one.

      Our copy of the source has no prices for chariots or enhancements, and we have invented none.
    rulings:
      missing-chariot:
        name: Use the real table if you have it
        text: >-
          The house profiles only stand in for the source's, so replace any figure that you know.
          We treat the Ram DC as fixed for each class, since [[mounting|mounting]] adds the momentum dice to
          it separately.
  base-speed:
    name: Base Speed
    summary: >-
      A chariot starts at this speed. Above it, the Unstable rule applies, and so does the Fragile quality if
      the chariot has it.
    text: |
      See [[starting]], [[unstable]] and [[fragile]]. [[crodlu]], [[war-crodlu|war crodlu]] and
      [[inix|inix]] raise it, and [[slaves|slaves]] halve it.
  maximum-speed:
    name: Maximum Speed
    summary: A chariot cannot accelerate past this speed.
    aliases: [top speed, max speed]
    text: |
      See [[accelerating]]. [[crodlu]], [[war-crodlu|war crodlu]] and an
      [[additional-team|additional team]] raise it, and [[slaves|slaves]] halve it.
  current-speed:
    name: Current Speed
    summary: The chariot must move this far each round. The speed also sets the number of momentum dice.
    text: |
      [[accelerating]] raises it. [[maneuvers]] and [[difficult-terrain|difficult terrain]] halve it,
      and a [[collision|collision]] stops the chariot. See [[momentum]].
  ram-dc:
    name: Ram DC
    summary: This is the DC of Dexterity saves against a chariot's rams, crashes and falls.
    text: |
      Use it for [[ramming|ramming]], a [[collision|collision]], [[falling|falling]] and the driver's Dexterity save when a
      [[fragile]] chariot wrecks. [[mounting]] adds the number of momentum dice to it.
