name: Riding and falling
kind: rule
stat_blocks: false
fields:
  die: {label: Die, prefix: d}
  multiplier: {label: Multiplier in difficult terrain}
entries:
  unstable:
    name: Unstable
    summary: Above base speed, attacks from a chariot on targets outside it have disadvantage. A tied harness prevents that, and so does the Stable quality, except in difficult terrain.
    aliases: [attacking from a chariot, shooting from a chariot]
    text: |
      This is a rule for every chariot. The exceptions are a [[harness|harness]] and the [[stable]] quality.
  mounting:
    name: Mounting
    summary: To board a moving chariot, ready an action and pass an Athletics or Acrobatics check at its Ram DC + its number of momentum dice. On a failure you take ram damage.
    aliases: [boarding, get on, jump on]
    text: |
      Anyone can simply climb into a chariot at rest. If it is moving:

      1. [[core/ready|Ready an action]] to jump on as it reaches you.
      2. Roll Strength (Athletics) or Dexterity (Acrobatics) against its [[ram-dc]] + its number of
         [[momentum|momentum dice]].
      3. **Success:** you are aboard, and [[core/prone|prone]] until your next turn starts.
      4. **Failure:** you take damage as though it had [[ramming|rammed]] you.
    rulings:
      boarding:
        name: A failed boarding allows no save
        text: >-
          A failed check deals the ram damage outright, with any spikes and blades but without the
          [[charioteer]] bonus, and the chariot carries on. Between two chariots, use the Ram DC and
          dice of the one you jump to.
  jumping:
    name: Jumping from a Chariot
    summary: A long or high jump from a moving chariot needs no run-up.
    aliases: [dismounting, get off, jump off]
    text: |
      This covers a [[core/jumping|jump]] to another moving chariot or to the ground, and stunts of
      the same sort. For the landing, see our ruling: [[fall]].
  falling:
    name: Falling
    summary: "A creature that falls takes 1[[falling.die]] bludgeoning damage for each momentum die. A Dexterity save against the Ram DC halves it."
    aliases: [thrown off, fall damage]
    stats: {die: 6}
    text: |
      A creature that falls off a chariot makes a Dexterity save against that chariot's [[ram-dc]].

      - **Failure:** it takes 1[[falling.die]] bludgeoning damage for each [[momentum|momentum die]].
      - **Success:** it takes half as much.
    rulings:
      fall:
        name: When you fall, and how you land
        text: >-
          Falls come from shoves, missed jumps and the GM's call, and a jump to the ground takes the
          same save. The die is a [[falling.die]] whatever the chariot's class, and with no momentum
          dice a fall is harmless. You land prone if you take damage.
  being-dragged:
    name: Being Dragged
    summary: "On top of the fall, a dragged creature takes 1[[being-dragged.die]] slashing damage for each momentum die. In difficult terrain, multiply that damage by [[being-dragged.multiplier]]."
    aliases: [dragging]
    stats: {die: 4, multiplier: 2}
    text: |
      A creature hauled along behind a chariot, by a rope, a chain or anything else, takes
      1[[being-dragged.die]] slashing damage for each [[momentum|momentum die]], on top of the damage
      for [[falling|falling]]. In difficult terrain, multiply the slashing damage by
      [[being-dragged.multiplier]].
    rulings:
      drag:
        name: Every round, with no save
        text: >-
          Roll the slashing damage in each round of dragging, with the dice that the chariot has in that round. Difficult
          terrain multiplies only the slashing total, never the fall.
