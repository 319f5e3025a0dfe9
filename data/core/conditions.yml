name: Conditions and senses
kind: condition
entries:
  exhaustion:
    name: Exhaustion
    summary: Six levels of penalties. You suffer your own level and all those below it.
    text: |
      | Level | Effect |
      |---|---|
      | 1 | Disadvantage on ability checks |
      | 2 | Speed halved |
      | 3 | Disadvantage on attacks and saves |
      | 4 | Hit point maximum halved |
      | 5 | Speed 0 |
      | 6 | Death |

      A [[long-rest|long rest]] with food and drink removes one level.
  frightened:
    name: Frightened
    summary: Disadvantage on checks and attacks while the cause is in sight, and you cannot willingly move closer to it.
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
    summary: You can only crawl, and you attack with disadvantage. Standing up costs half your speed.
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
