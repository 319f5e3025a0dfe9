name: Building a wagon
kind: statistic
stat_blocks: false
fields:
  bare_wagon: {label: Bare wagon, unit: gp}
  draydriver: {label: Beylik Draydriver, unit: gp}
  starter_wagon: {label: Starter wagon, unit: gp}
  starter_level: {label: Starter wagon's level}
  windows: {label: Windows}
  beds: {label: Single beds}
  lock_dc: {label: Lock DC}
  ac: {label: Window's AC}
  hp: {label: Window's hit points}
  break_dc: {label: Break DC}
  save_dc: {label: Save DC}
  damage: {label: Damage, type: dice}
  clearing: {label: Time to clear, unit: minutes}
entries:
  model:
    name: Model
    summary: >-
      A model is to a wagon what a class is to a character. It sets the wagon's statistics, its features and
      the attachments that only it can take.
    text: |
      The real figures and features are in the [[published-book|published book]]. Ours carry a dagger (†).
  model-names:
    name: The Three Models
    kind: note
    source: campaign
    summary: The Windsprinter is fast, the Rocksteady is dependable and the Ironaxle is tough.
  schematic:
    name: Schematic
    summary: A schematic maps a wagon's doors, ladders and other parts. It decides how you move around on board.
    text: |
      The rules for drawing one are in the [[published-book|published book]].
  new-wagon:
    name: Standard Equipment
    kind: note
    source: campaign
    summary: >-
      A new wagon comes with up to [[new-wagon.windows]] windows, a door, a ladder, a hatch and [[new-wagon.beds]]
      single beds. Running boards and an overhang are optional.
    stats: {windows: 2, beds: 4}
  windows-and-doors:
    name: Windows and Doors
    kind: rule
    source: campaign
    summary: >-
      Picking a lock with thieves' tools is DC [[windows-and-doors.lock_dc]]. A window has AC [[windows-and-doors.ac]]
      and [[windows-and-doors.hp]] hit points, and breaking it is DC [[windows-and-doors.break_dc]].
    aliases: [lock, broken glass]
    stats: {lock_dc: 15, ac: 7, hp: 2, break_dc: 5, save_dc: 11, damage: 1d4, clearing: 1}
    text: |
      Whoever climbs in through a broken window must pass a DC [[windows-and-doors.save_dc]] Dexterity save, or take
      [[windows-and-doors.damage]] slashing damage. Clearing the glass first takes [[windows-and-doors.clearing]], and
      makes it safe.
  prices:
    name: Prices
    kind: note
    source: campaign
    summary: "A bare wagon costs [[prices.bare_wagon]], and a Draydriver costs [[prices.draydriver]]."
    aliases: [cost]
    stats: {bare_wagon: 500, draydriver: 500, starter_wagon: 1000, starter_level: 3}
    text: |
      | Item | Price |
      |---|---|
      | Bare wagon | [[prices.bare_wagon]] |
      | [[beylik-draydriver]] | [[prices.draydriver]] |
      | Level [[prices.starter_level]] starter wagon | [[prices.starter_wagon]] |
