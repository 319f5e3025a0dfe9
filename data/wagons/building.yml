name: Building a wagon
kind: statistic
stat_blocks: false
fields:
  bare_wagon: {label: Bare wagon, unit: gp}
  draydriver: {label: Beylik Draydriver, unit: gp}
  starter_wagon: {label: Starter wagon, unit: gp}
  starter_level: {label: Starter wagon's level}
entries:
  model:
    name: Model
    summary: >-
      A model is to a wagon what a class is to a character. It sets the wagon's statistics, its features and
      the attachments that only it can take.
    text: |
      The models themselves are in the [[published-book|published book]].
  model-names:
    name: The Three Models
    kind: note
    source: campaign
    summary: The Windsprinter is fast, the Rocksteady is dependable and the Ironaxle is tough.
    aliases: [Windsprinter, Rocksteady, Ironaxle]
  schematic:
    name: Schematic
    summary: A schematic maps a wagon's doors, ladders and other parts. It decides how you move around on board.
    text: |
      The rules for drawing one are in the [[published-book|published book]].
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
