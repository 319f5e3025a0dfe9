name: Rolls
kind: term
stat_blocks: false
fields:
  lowest: {label: Lowest, signed: true}
  highest: {label: Highest, signed: true}
  every: {label: Rises every, unit: levels}
entries:
  checks:
    name: Ability Checks and Saves
    summary: Roll a d20 and add your modifiers. A total that meets the DC succeeds.
    aliases: [DC, saving throw, ability check, natural 20, nat 20]
    text: |
      Add the ability modifier that the roll names. Add your [[proficiency-bonus|proficiency bonus]]
      too if you are proficient in the skill, tool or save.
    rulings:
      no-auto-20:
        name: A natural 20 is only a 20
        text: >-
          A 1 or a 20 on the die is an ordinary number on a check or save, and DCs have no cap. So
          some rolls cannot succeed, as often happens with a big [[land-vehicles/impact]].
  advantage:
    name: Advantage and Disadvantage
    summary: Roll two d20s. Keep the higher if you have advantage, or the lower if you have disadvantage.
    aliases: [disadvantage]
    text: |
      Neither stacks. If you have both, from however many causes, they cancel and you roll one d20.
  proficiency-bonus:
    name: Proficiency Bonus
    summary: >-
      You add this bonus to rolls that you are trained in. It grows from [[proficiency-bonus.lowest]] to
      [[proficiency-bonus.highest]] as you gain levels.
    aliases: [PB]
    stats: {lowest: 2, highest: 6, every: 4}
    text: |
      It is [[proficiency-bonus.lowest]] at level 1, and rises by one every [[proficiency-bonus.every]] to
      [[proficiency-bonus.highest]].
  rounding:
    name: Rounding
    house: true
    summary: The vehicle rules halve many things and never say how to round. We round down.
    aliases: [halving, fractions]
    rulings:
      round-down:
        name: Round down each time
        text: >-
          Whenever you halve a speed, damage or a DC, round down to a whole number: 70 becomes 35,
          then 17. Asking whether something is over or under half is
          [[wagons/half-exact|an exact comparison]], with nothing to round.
