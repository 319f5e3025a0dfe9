name: Defenses
kind: statistic
stat_blocks: false
fields:
  base: {label: Base AC}
  hitched: {label: Resistances while hitched, type: list}
entries:
  armor-class:
    name: Armor Class
    summary: "A wagon's AC is [[armor-class.base]] + its driver's Drive bonus."
    aliases: [AC]
    stats: {base: 10}
    text: |
      Use the [[drive-check|Drive bonus]] of whoever holds the reins.
    rulings:
      wagon-no-driver:
        name: Driverless or unhitched
        text: >-
          A wagon that has no driver, or is unhitched, has AC [[armor-class.base]], with any AC that its model or
          attachments give. If it is hitched, roll its Drive checks
          as in [[no-driver]]. If it is unhitched, it fails Strength and Dexterity saves, as
          [[core/objects|objects]] do.
  hit-points:
    name: Hit Points
    summary: Below half its maximum a wagon suffers a breakdown, and at 0 it is wrecked.
    aliases: [HP]
    text: |
      A wagon has no Hit Dice. Its maximum grows by an amount set by its [[model|model]] each time the
      crew puts in the time and gold for a new [[level|level]]. See [[breakdown]] and [[wrecked]].
  saving-throws:
    name: Saving Throws
    summary: A Drive check, at the same DC, replaces the wagon's Strength and Dexterity saves. Abilities that call for any other save cannot affect it.
    aliases: [saves]
    text: |
      See [[drive-check]]. Draughts make saves of their own against exhaustion from
      [[overland-travel|long travel]].
    rulings:
      wagon-other-saves:
        name: Immune to the whole effect
        text: >-
          An effect that calls for any other save, such as *cone of cold*, deals the wagon no damage at
          all. So its resistances matter only for attacks, and for effects with a Strength save, a
          Dexterity save or no save. Riders share neither the immunity nor the resistances.
  resistances:
    name: Resistances and Immunities
    summary: >-
      A hitched wagon resists these damage types: [[resistances.hitched]]. An unhitched one follows the
      rules for structures.
    aliases: [immunities, structure]
    stats:
      hitched: [cold, poison, radiant, necrotic, lightning, psychic]
    text: |
      - A **[[hitched|hitched]]** wagon counts as a carried object, but without the damage immunities of
        [[core/objects|objects]]. It has [[core/resistance|resistance]] to these damage types:
        [[resistances.hitched]].
      - An **[[unhitched|unhitched]]** wagon takes its resistances and immunities from the rules for structures.
    rulings:
      lighting-typo:
        name: Lightning, not "lighting"
        text: >-
          The source's list says "lighting". We read it as lightning, since no other damage type fits.
      structure-rules:
        name: A structure is an ordinary object
        text: >-
          We lack the rules for structures, so an unhitched wagon has an object's immunities
          ([[core/objects.immunities]]), and no resistances or damage threshold. A wrecked wagon is
          always unhitched.
      carried-object:
        name: Areas still hurt a carried wagon
        text: >-
          A hitched wagon takes the damage of an area effect. It escapes only the extras that are
          limited to unattended objects, such as catching fire.
  opportunity-attacks:
    name: Opportunity Attacks
    kind: rule
    summary: >-
      When the wagon provokes an opportunity attack, the attacker can target the wagon, or a creature on
      board that is within range.
    aliases: [attack of opportunity, AoO]
    text: |
      See [[core/opportunity-attack]]. For who can be picked, see
      [[land-vehicles/opportunity-targets|our ruling for all three systems]].
