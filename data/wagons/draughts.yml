name: Draughts
kind: rule
stat_blocks: false
fields:
  without: {label: Speed without the trait, unit: ft.}
  hitch: {label: Time to hitch, unit: minutes}
  unhitch: {label: Time to unhitch, unit: minute}
entries:
  draught:
    name: Draught
    summary: >-
      Two draughts, such as horses, pull a wagon. In wagon combat a draught is not a creature, and has no
      hit points or saves.
    aliases: [draft, team]
    text: |
      The word is pronounced "draft". Whatever can follow orders and haul will serve, be it a horse, a giant bird or a
      steam engine. In a fight that involves the wagon, a draught:

      - has no hit points, and makes no saves
      - is not a valid target for single-creature spells and abilities
      - uses none of its own statistics, unless a rule says so
    rulings:
      draught-immunity:
        name: Nothing hits a draught separately
        text: >-
          While draughts are hitched in combat, nothing affects them on their own, and areas of effect
          hit the wagon. The exceptions are [[exhaustion|exhaustion]] from travel and the
          [[draught-deaths]] roll. Draughts become targets as soon as a wreck frees them.
  hitched:
    name: Hitched
    kind: condition
    summary: A wagon is hitched while two draughts are in a suitable yoke.
    aliases: [yoke]
    text: |
      The creatures have the condition too, and it is what makes them [[draught|draughts]]. A hitched
      wagon has [[resistances|resistances]] of its own.
    rulings:
      one-draught:
        name: One draught is not enough
        text: >-
          A lone draught can neither hitch nor move a wagon. The times for
          [[hitching|hitching and unhitching]] are for the pair, and riders rest as normal while the
          wagon is hitched.
  unhitched:
    name: Unhitched
    kind: condition
    summary: An unhitched wagon is a structure. It keeps its hit points, and its attachments work unless they say otherwise.
    text: |
      Its [[resistances|resistances and immunities]] change to a structure's.
  hitching:
    name: Hitching and Unhitching
    summary: >-
      Hitching takes [[hitching.hitch]], and unhitching takes [[hitching.unhitch]]. A hitched creature gains
      nothing from a rest.
    stats: {hitch: 10, unhitch: 1}
    text: |
      Free the draughts before a [[core/short-rest|short]] or [[core/long-rest|long rest]], or it will do
      them no good.
  impeccable-draught:
    name: Impeccable Draught
    kind: trait
    summary: >-
      This trait lets a draught move heavy loads. A creature without it usually pulls a loaded wagon at a
      speed of [[impeccable-draught.without]].
    stats: {without: 5}
    text: |
      The usual draught animals have this trait. A creature without it can still be hitched.
