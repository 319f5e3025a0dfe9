name: Teams
kind: rule
entries:
  team:
    name: Team
    summary: A chariot needs a minimum number of creatures to pull it. With fewer its speed is halved, and with none it cannot move.
    aliases: [short team, draft beasts, minimum team, too few animals]
    text: |
      A team can be animals or slaves. Where a chariot needs more than one and has too few, its speed
      is halved.

      For example, a [[light|light chariot]] usually takes [[light.crodlu_team]] crodlu or
      [[light.kank_team]] kanks. It moves at its listed speed as long as it has the smaller number in its
      breed's range. With one kank too few, it starts at only half its [[base-speed|base speed]], and
      [[short-team|our ruling]] says whether it can go faster. With no team it cannot move.

      When a [[collision|collision]] stops the chariot, the team must pass Dexterity saves against
      the [[ram-dc]] or take the ram damage.
    rulings:
      short-team:
        name: The speed of a short team
        text: >-
          The source's rule halves "speed", but its example allows only half the base speed. It makes no
          difference how many members are missing, as long as one is left. Any speed above the new
          maximum is lost at the start of the driver's next turn.
        readings:
          half-base:
            name: It cannot pass half its base speed
            text: Half the base speed becomes both the chariot's base speed and its maximum.
          both-halve:
            name: Both speeds halve
            text: The chariot starts at half its base speed, and can accelerate to half its maximum.
      light-example:
        name: Minimums and the breed bonus
        text: >-
          The low end of each range is that breed's minimum, and a minimum team still gives its
          breed's speed bonus. War crodlu count as crodlu. The team sizes for inix and slaves are ours, and the
          GM sets the minimum for other creatures.
      breed-once:
        name: A breed's bonus comes once
        text: >-
          The speed bonus is for the team, not for each animal. Extra animals have their own rule,
          [[additional-team]].
      mixed-team:
        name: A mixed team goes at its worst member's pace
        text: >-
          A team gets a breed's bonus or advantage only as far as every member gives it, and even one slave
          slows it as a team of slaves would. Any inix may still turn hostile, and each war crodlu keeps its attack.
          The GM sets the minimum. Well-bred traits have [[team-traits|a ruling of their own]].
      speed-order:
        name: Add first, then halve
        text: >-
          Take the profile's speeds and add the bonuses for its parts, breed, traits and spares. Then cut
          them for slaves, and last apply the rule for a short team. Round down at each step, and never let base speed exceed the
          maximum. Every other rule uses the results as the base and maximum speeds.
  other-creatures:
    name: Other Creatures
    kind: breed
    summary: Riding lizards and giant beetles pull many civilian chariots. The source gives no figures for them.
    aliases: [giant beetle, riding lizard, tembo, tigone]
    text: |
      A few exotic chariots run behind far more dangerous beasts, such as tembo and tigones. Use a
      creature's own stat block if you have one, or else borrow our figures for the breed that is most like it.
  ceramic-piece:
    name: Ceramic Piece
    kind: term
    summary: The ceramic piece is a coin of Athas, and steeds are priced in it.
    aliases: [cp, money]
    rulings:
      ceramic:
        name: Ceramic, not copper
        text: >-
          The source prices steeds in "cp". We read that as ceramic pieces, the coin that it names elsewhere.
          It gives no rate of exchange, so we never convert to gold.
