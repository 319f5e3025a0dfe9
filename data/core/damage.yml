name: Damage and cover
kind: term
stat_blocks: false
fields:
  bonus: {label: AC and Dexterity saves, signed: true}
  types: {label: Types, type: list}
  immunities: {label: Immunities, type: list}
entries:
  half-cover:
    name: Half Cover
    summary: "Half cover gives [[half-cover.bonus]] to AC and Dexterity saves."
    aliases: [cover]
    stats: {bonus: 2}
    text: |
      An obstacle that hides at least half your body gives [[half-cover.bonus]] against whatever
      comes from its far side. Cover never adds up: only the best applies.
  three-quarters-cover:
    name: Three-Quarters Cover
    summary: "Three-quarters cover gives [[three-quarters-cover.bonus]] to AC and Dexterity saves."
    aliases: [3/4 cover]
    stats: {bonus: 5}
    text: |
      An obstacle that hides about three-quarters of you, such as an arrow slit, gives
      [[three-quarters-cover.bonus]].
  total-cover:
    name: Total Cover
    summary: No attack or spell can target you directly.
    aliases: [full cover]
    text: |
      You have it when an obstacle hides you completely. Some areas of effect can still reach you.
  damage-types:
    name: Damage Types
    summary: All damage has a type, which decides whether resistance or immunity applies.
    stats:
      types: [acid, bludgeoning, cold, fire, force, lightning, necrotic, piercing, poison, psychic,
              radiant, slashing, thunder]
    text: |
      The types are these: [[damage-types.types]].
  resistance:
    name: Resistance
    summary: Halve the damage of a type that you resist.
    text: |
      Halve it after all other modifiers, and only once, however many things give you the resistance.
  objects:
    name: Objects
    summary: "An object is immune to these damage types: [[objects.immunities]]."
    aliases: [object immunities]
    stats:
      immunities: [poison, psychic]
    text: |
      It always fails Strength and Dexterity saves, and is immune to effects that call for any other
      save.
  light-weapon:
    name: Light Weapon
    summary: A light weapon is a small one with the light property, such as a dagger, handaxe or shortsword.
  reach-weapon:
    name: Reach Weapon
    summary: >-
      A reach weapon, such as a glaive, pike or whip, adds 5 ft. to your reach when you attack with it. The
      longer reach also counts for your opportunity attacks with it.
