name: Conditions and senses
kind: condition
stat_blocks: false
fields:
  checks: {label: Level that hampers ability checks}
  half_speed: {label: Level that halves speed}
  half_hp: {label: Level that halves the hit point maximum}
  no_speed: {label: Level that stops movement}
  death: {label: Level that kills}
entries:
  exhaustion:
    name: Exhaustion
    summary: >-
      Exhaustion has [[exhaustion.death]] levels. You suffer the effect of your own level, and of every
      level below it.
    stats: {checks: 1, half_speed: 2, half_hp: 4, no_speed: 5, death: 6}
    text: |
      | Level | Effect |
      |---|---|
      | [[exhaustion.checks]] | You have disadvantage on ability checks. |
      | [[exhaustion.half_speed]] | Your speed is halved. |
      | 3 | You have disadvantage on attacks and saves. |
      | [[exhaustion.half_hp]] | Your hit point maximum is halved. |
      | [[exhaustion.no_speed]] | Your speed is 0. |
      | [[exhaustion.death]] | You die. |

      A [[long-rest|long rest]] with food and drink removes one level.
  frightened:
    name: Frightened
    summary: >-
      You have disadvantage on ability checks and attacks while you can see what frightens you, and you
      cannot willingly move closer to it.
  grappled:
    name: Grappled
    summary: Your speed is 0, and no bonus raises it.
    text: |
      It ends if the grappler is [[incapacitated]] or an effect moves you out of its reach. A creature
      can grapple a target up to one [[size]] larger than itself.
  incapacitated:
    name: Incapacitated
    summary: You can take no actions or reactions.
  prone:
    name: Prone
    summary: >-
      Until you stand, you can move only by crawling, and you attack with disadvantage. Standing up costs
      half your speed.
    text: |
      Attacks on you have advantage from within 5 ft., and disadvantage from farther away.
  restrained:
    name: Restrained
    summary: Your speed is 0, you have disadvantage on attacks and Dexterity saves, and attackers have advantage.
    text: |
      No bonus raises your speed.
  unconscious:
    name: Unconscious
    summary: You are incapacitated and unaware, drop what you hold and fall prone.
    text: |
      You cannot move or speak, and you fail Strength and Dexterity saves. Attackers have advantage,
      and a hit from within 5 ft. is a critical hit.
  truesight:
    name: Truesight
    kind: term
    summary: Within its range, you see in any darkness, see the invisible, and spot visual illusions.
    text: |
      You automatically pass saves against those illusions. You also see the true form of any creature
      that is shapechanged or magically transformed, and see into the Ethereal Plane.
