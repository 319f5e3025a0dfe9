name: Types of draught
kind: draught
fields:
  speed: {label: Speed, unit: ft.}
  # Set it to false for a creature that lacks the trait, and the journey calculator slows it down.
  impeccable: {label: Impeccable Draught, type: toggle}
  fills_both: {label: Fills both places in the hitch, type: toggle}
  price: {label: Price, unit: gp}
  # These count only once a draught is unhitched, or against exhaustion.
  ac: {label: AC}
  hp: {label: Hit points}
  hit_dice: {label: Hit Dice}
  str_save: {label: STR, signed: true, group: Saves}
  dex_save: {label: DEX, signed: true, group: Saves}
  con_save: {label: CON, signed: true, group: Saves}
  int_save: {label: INT, signed: true, group: Saves}
  wis_save: {label: WIS, signed: true, group: Saves}
  cha_save: {label: CHA, signed: true, group: Saves}
entries:
  beylik-draydriver:
    name: Beylik Draydriver
    summary: "This breed of horse pulls most wagons. Its walking speed is [[beylik-draydriver.speed]]."
    aliases: [Draydriver]
    stats: {speed: 60, impeccable: true}
    house_stats:
      {ac: 11, hp: 30, hit_dice: 4, str_save: 5, dex_save: 0, con_save: 2, int_save: -4, wis_save: 1, cha_save: -2}
    text: |
      A pair gives a wagon a [[speed|speed]] of [[beylik-draydriver.speed]]. See [[overland-travel]]. Its AC, hit
      points and saves do not count in a fight while it is a [[draught|draught]].
  steam-engine:
    name: Steam Engine
    source: campaign
    summary: >-
      A steam engine pulls at a speed of [[steam-engine.speed]]. The campaign site has one engine replace
      both draughts, but the book counts an engine as one of the two.
    stats: {speed: 30, fills_both: true, ac: 19, hp: 200}
    house_stats:
      {price: 700, hit_dice: 16, str_save: 6, dex_save: -3, con_save: 7, int_save: -5, wis_save: -5, cha_save: -5}
    text: |
      Our two sources disagree, so the GM chooses between them.

      - **The campaign site** says that one engine fills both places in the hitch, and gives it
        AC [[steam-engine.ac]] and [[steam-engine.hp]] hit points.
      - **The book** names an engine as one thing that can be a [[draught|draught]]. There a wagon needs
        two draughts, and a draught has no hit points of its own in combat.
