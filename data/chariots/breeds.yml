name: Breeds
kind: breed
summary: These creatures can pull a chariot, and most of them change how it drives.
cards: true
fields:
  price: {label: Base price, unit: ceramic pieces}
  base_bonus: {label: Base speed, unit: ft., signed: true, group: Effect on the chariot}
  max_bonus: {label: Maximum speed, unit: ft., signed: true, group: Effect on the chariot}
  steady: {label: Advantage on maneuvers, type: toggle, group: Effect on the chariot}
  pace: {label: Both speeds, prefix: "× ", group: Effect on the chariot}
  ram_attack: {label: Attack in a ram, type: text, group: Effect on the chariot}
  never_bred: {label: Never sold well-bred, type: toggle}
  counts_as: {label: Counts as, type: text, choices: [Crodlu, Kank]}  # Left out, the GM sets it.
entries:
  crodlu:
    name: Crodlu
    summary: "A team gives [[crodlu.base_bonus]] base speed and [[crodlu.max_bonus]] maximum speed."
    stats: {price: 100, base_bonus: 10, max_bonus: 20, counts_as: Crodlu}
    text: |
      These swift riding beasts outrun kanks and stand taller, but are not as steady.
  war-crodlu:
    name: War Crodlu
    summary: They are as fast as crodlu, and each can use a bonus action to bite or claw a creature that the chariot rams.
    stats: {price: 200, base_bonus: 10, max_bonus: 20, ram_attack: bite or claw, counts_as: Crodlu}
    text: |
      When the chariot [[ramming|rams]] a creature, every war crodlu in the team can attack it once,
      with a bite or a claw, as a bonus action. They are highly trained and ferocious.
    rulings:
      war-crodlu-ruling:
        name: The crodlu's own bonus action
        text: >-
          This is an exception to the rule that a team cannot attack. Each war crodlu spends its own
          bonus action, once a round, whether or not the target saved. The Fierce trait applies to the attack.
  inix:
    name: Inix
    summary: "A team gives [[inix.base_bonus]] base speed, and advantage on the driver's checks to avoid obstacles, turn or slow."
    stats: {price: 100, base_bonus: 10, steady: true}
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
    text: |
      Kanks are many-legged, tough and dependable.
  trained-kank:
    name: Trained Kank
    summary: A team made up wholly of trained kanks gives advantage on the driver's checks to avoid obstacles, turn or slow.
    stats: {price: 120, steady: true, counts_as: Kank}
    text: |
      The driver has advantage on all three [[maneuvers]]. The chariot goes no faster.
  slaves:
    name: Slaves
    summary: A team of slaves halves the chariot's base and maximum speeds.
    stats: {pace: 1/2, never_bred: true}
    text: |
      They cannot be bought [[well-bred-steeds|well-bred]]. The source gives no price. It says only that they
      usually cost less than beasts to replace, and far more in conscience.
