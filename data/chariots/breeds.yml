# The source gives no stat blocks, so every figure under `house_stats` is invented.
name: Breeds
kind: breed
summary: These creatures can pull a chariot, and most of them change how it drives.
cards: true
fields:
  price: {label: Base price, unit: ceramic pieces}
  base_bonus: {label: Base speed, unit: ft., signed: true, group: Effect on the chariot}
  max_bonus: {label: Maximum speed, unit: ft., signed: true, group: Effect on the chariot}
  steady: {label: Advantage on maneuvers, type: toggle, group: Effect on the chariot}
  pace: {label: Share of its speeds that it keeps, group: Effect on the chariot}
  ac: {label: AC, group: Defense}
  hp: {label: Hit points, group: Defense}
  str_save: {label: STR, signed: true, group: Saves}
  dex_save: {label: DEX, signed: true, group: Saves}
  con_save: {label: CON, signed: true, group: Saves}
  int_save: {label: INT, signed: true, group: Saves}
  wis_save: {label: WIS, signed: true, group: Saves}
  cha_save: {label: CHA, signed: true, group: Saves}
  ram_attack: {label: Attack, type: text, group: In a ram}
  to_hit: {label: To hit, signed: true, group: In a ram}
  attack_damage: {label: Damage, type: dice, group: In a ram}
  hostile: {label: May turn hostile after a wreck, type: toggle}
  never_bred: {label: Never sold well-bred, type: toggle}
  # Which of a class's team sizes it uses: one of the source's two, or else one that we added. With neither, the GM sets it.
  counts_as: {label: Team size as for, type: text, choices: [Crodlu, Kank]}
  house_team: {label: Team size as for, type: text, choices: [Inix, Slave]}
entries:
  crodlu:
    name: Crodlu
    summary: "A team gives [[crodlu.base_bonus]] base speed and [[crodlu.max_bonus]] maximum speed."
    stats: {price: 100, base_bonus: 10, max_bonus: 20, counts_as: Crodlu}
    house_stats:
      {ac: 12, hp: 22, str_save: 3, dex_save: 2, con_save: 1, int_save: -4, wis_save: 0, cha_save: -2}
    text: |
      These swift riding beasts outrun kanks and stand taller, but are not as steady.
  war-crodlu:
    name: War Crodlu
    summary: They are as fast as crodlu, and each can use a bonus action to bite or claw a creature that the chariot rams.
    stats: {price: 200, base_bonus: 10, max_bonus: 20, ram_attack: bite or claw}
    house_stats:
      {ac: 13, hp: 30, str_save: 4, dex_save: 2, con_save: 2, int_save: -4, wis_save: 1, cha_save: -2,
       to_hit: 6, attack_damage: 1d8 + 4, counts_as: Crodlu}
    text: |
      When the chariot [[ramming|rams]] a creature, every war crodlu in the team can attack it once,
      with a bite or a claw, as a bonus action. They are highly trained and ferocious.

      Our figures serve for both attacks. A bite deals piercing damage, and a claw deals slashing.
    rulings:
      war-crodlu-ruling:
        name: The crodlu's own bonus action
        text: >-
          This is an exception to the rule that a team cannot attack. Each war crodlu spends its own
          bonus action, once a round, whether or not the target saved. The Fierce trait applies to the attack.
  inix:
    name: Inix
    summary: >-
      A team gives [[inix.base_bonus]] base speed, and advantage on the driver's checks to avoid obstacles, turn or
      slow. After a wreck, they are likely to attack the survivors.
    stats: {price: 100, base_bonus: 10, steady: true, hostile: true}
    house_stats:
      {ac: 13, hp: 42, str_save: 4, dex_save: 0, con_save: 3, int_save: -4, wis_save: 0, cha_save: -3,
       house_team: Inix}
    text: |
      The driver has advantage on all three [[maneuvers]]. Inix are very large, quick and steady, but
      after a [[wreck|wreck]] they think that predators are after them, and are likely to turn on the
      survivors.
    rulings:
      inix-ruling:
        name: Steady, but not Stable
        text: >-
          Inix do not give the [[stable]] quality, and do not raise the maximum speed. The GM decides
          whether they turn hostile.
  untrained-kank:
    name: Untrained Kank
    summary: This is the cheapest animal, and it has no effect on the chariot.
    aliases: [kank]
    stats: {price: 50, counts_as: Kank}
    house_stats:
      {ac: 14, hp: 26, str_save: 2, dex_save: 0, con_save: 2, int_save: -5, wis_save: 0, cha_save: -4}
    text: |
      Kanks are many-legged, tough and dependable.
  trained-kank:
    name: Trained Kank
    summary: A team made up wholly of trained kanks gives advantage on the driver's checks to avoid obstacles, turn or slow.
    stats: {price: 120, steady: true, counts_as: Kank}
    house_stats:
      {ac: 14, hp: 26, str_save: 2, dex_save: 0, con_save: 2, int_save: -5, wis_save: 1, cha_save: -4}
    text: |
      The driver has advantage on all three [[maneuvers]]. The chariot goes no faster.
  slaves:
    name: Slaves
    summary: "Behind a team of slaves, a chariot has only [[slaves.pace]] of its base and maximum speeds."
    stats: {pace: 1/2, never_bred: true}
    house_stats:
      {ac: 10, hp: 6, str_save: 1, dex_save: 0, con_save: 1, int_save: 0, wis_save: 0, cha_save: 0,
       house_team: Slave}
    text: |
      They cannot be bought [[well-bred-steeds|well-bred]]. The source gives no price, and nor do we. It says
      only that they usually cost less than beasts to replace, and far more in conscience.
