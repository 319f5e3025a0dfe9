name: Types of draught
kind: draught
stat_blocks: false
fields:
  speed: {label: Speed, unit: ft.}
  # Set it to false for a creature that lacks the trait, and the journey calculator slows it down.
  impeccable: {label: Impeccable Draught, type: toggle}
  ac: {label: AC}
  hp: {label: Hit points}
entries:
  beylik-draydriver:
    name: Beylik Draydriver
    summary: "This breed of horse pulls most wagons. Its walking speed is [[beylik-draydriver.speed]]."
    aliases: [Draydriver]
    stats: {speed: 60, impeccable: true}
    text: |
      A pair gives a wagon a [[speed|speed]] of [[beylik-draydriver.speed]]. See [[overland-travel]].
  steam-engine:
    name: Steam Engine
    source: campaign
    summary: >-
      A steam engine pulls at a speed of [[steam-engine.speed]]. The campaign site has one engine replace
      both draughts, but the book counts an engine as one of the two.
    stats: {speed: 30, ac: 19, hp: 200}
    text: |
      Our two sources disagree, so the GM chooses between them.

      - **The campaign site** says that one engine fills both places in the hitch, and gives it
        AC [[steam-engine.ac]] and [[steam-engine.hp]] hit points.
      - **The book** names an engine as one thing that can be a [[draught|draught]]. There a wagon needs
        two draughts, and a draught has no hit points of its own in combat.
