name: Reading a profile
kind: statistic
fields:
  size: {label: Size, type: text}
  ac: {label: AC, group: Defense}
  hp: {label: Hit points, group: Defense}
  threshold: {label: Threshold, group: Defense}
  base_speed: {label: Base speed, unit: ft., group: Driving}
  max_speed: {label: Maximum speed, unit: ft., group: Driving}
  die: {label: Momentum die, prefix: d, group: Driving}
  dc: {label: Ram DC, group: Driving}
  smallest_team: {label: Smallest team, group: Team and crew}
  spares: {label: Most spares, group: Team and crew}
  crew: {label: Crew, group: Team and crew}
  elevated_crew: {label: "Elevated crew, if any", group: Team and crew}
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
      - **A team** is the fewest and the most of that breed that it takes. One number allows no spares.
      - **Crew** is how many can ride, driver included.
      - **Elevated crew** is how many of those have the [[elevated]] quality: the driver of a medium
        chariot, and passengers in the gallery of a super-heavy one.

      The prices of chariots and enhancements are ours too. A chariot's price leaves out its team.
    rulings:
      missing-chariot:
        name: Use the real table if you have it
        text: >-
          The house profiles only stand in for the source's, so replace any figure that you know.
          We treat the Ram DC as fixed for each class, since [[mounting|mounting]] adds the momentum dice to
          it separately.
  stand-in-profile:
    name: Stand-In Profile
    kind: note
    house: true
    summary: The tools use these figures for a chariot with no class, or for one whose class lacks a figure.
    stats:
      {size: Large, ac: 14, hp: 40, threshold: 5, base_speed: 40, max_speed: 80, die: 4, dc: 13,
       smallest_team: 1, spares: 3, crew: 2, elevated_crew: 1}
  base-speed:
    name: Base Speed
    summary: >-
      A chariot starts at this speed. Above it, the Unstable rule applies, and so does the Fragile quality if
      the chariot has it.
    text: |
      See [[starting]], [[unstable]] and [[fragile]]. [[crodlu]], [[war-crodlu|war crodlu]] and
      [[inix|inix]] raise it, and [[slaves|slaves]] lower it.
  maximum-speed:
    name: Maximum Speed
    summary: A chariot cannot accelerate past this speed.
    aliases: [top speed, max speed]
    text: |
      See [[accelerating]]. [[crodlu]], [[war-crodlu|war crodlu]] and an
      [[additional-team|additional team]] raise it, and [[slaves|slaves]] lower it.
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
