name: Changed conditions
kind: condition
stat_blocks: false
fields:
  roll: {label: Counts as a roll of}
  per_hit_die: {label: Maximum hit points lost for each Hit Die}
entries:
  grappled:
    name: Grappled
    summary: A hitched wagon resists or escapes a grapple with its driver's Drive check.
    text: |
      The [[drive-check|Drive check]] takes the place of Strength (Athletics) or Dexterity
      (Acrobatics). See the [[core/grappled|core condition]].
    rulings:
      wagon-grapple:
        name: Who can grapple a wagon
        text: >-
          The usual size limit applies, so the grappler must be Large or bigger. An unhitched wagon is
          simply an object.
  restrained:
    name: Restrained
    summary: "A restrained, hitched wagon has speed 0. Its driver's Drive checks count as a roll of [[restrained.roll]]."
    stats: {roll: 1}
    text: |
      No bonus can raise its speed. See [[drive-check]] and the [[core/restrained|core condition]].
    rulings:
      restrained-one:
        name: The figure is the die roll, not the total
        text: >-
          A Drive check comes to [[restrained.roll]] + the Drive bonus. The wagon's AC does not
          change, and attackers have their usual advantage.
  exhaustion:
    name: Exhaustion
    summary: >-
      An exhausted draught gives Drive checks disadvantage. If exhaustion would halve a hitched draught's
      hit point maximum, the wagon's maximum drops instead, by [[exhaustion.per_hit_die]] for each of that
      draught's Hit Dice.
    stats: {per_hit_die: 1}
    text: |
      [[drive-check|Drive checks]] have disadvantage as soon as [[core/exhaustion|exhaustion]] gives either
      draught disadvantage on ability checks, which is at level [[core/exhaustion.checks]]. A hit point maximum
      is halved at level [[core/exhaustion.half_hp]].
    rulings:
      wagon-exhaustion:
        name: Both draughts count
        text: >-
          If both draughts are exhausted enough to lower the wagon's maximum, subtract the Hit Dice of
          both. Use the lowered maximum to tell whether the wagon is below half its hit points.
          The other effects of exhaustion apply to the draught as usual.
