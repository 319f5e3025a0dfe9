name: Teams
kind: rule
entries:
  team:
    name: Team
    summary: The fewest creatures that can pull a chariot at base speed. Too few halves its speed, and with none it cannot move.
    aliases: [short team, draft beasts, minimum team, too few animals]
    text: |
      A team can be animals or slaves. Where a chariot needs more than one and has too few, its speed
      is halved.

      For example, a [[light|light chariot]] usually takes [[light.crodlu_team]] crodlu or
      [[light.kank_team]] kanks. The low number of either is enough for its listed speed. One kank
      short of that, it manages only half its [[base-speed|base speed]], and with no team it cannot move.

      When a [[collision|collision]] stops the chariot, the team must pass Dexterity saves against
      the [[ram-dc]] or take the ram damage.
    rulings:
      short-team:
        name: A short team cannot pass half base speed
        text: >-
          That ceiling is the same however many are missing, as long as one is left. Any speed above
          it is lost at the start of the driver's next turn.
      light-example:
        name: Minimums and the breed bonus
        text: >-
          The low end of each range is that breed's minimum, and a minimum team still gives its
          breed's speed bonus. The GM sets the minimum for inix, slaves and other creatures.
      breed-once:
        name: A breed's bonus comes once
        text: >-
          The speed bonus is for the team, not for each animal. Extra animals have their own rule,
          [[additional-team]].
      mixed-team:
        name: A mixed team goes at its worst member's pace
        text: >-
          A team gets a bonus or an advantage only as far as every member gives it, and one slave
          brings the halving. Any inix may still turn hostile, and each war crodlu keeps its attack.
          The GM sets the minimum.
      speed-order:
        name: Add first, then halve
        text: >-
          Take the profile's speeds and add the breed, [[eager]] and spares; then halve for slaves,
          and last apply a short team. Round down at each halving, and never let base speed exceed the
          maximum. Every other rule uses the results as the base and maximum speeds.
  other-creatures:
    name: Other Creatures
    kind: breed
    summary: Riding lizards and giant beetles pull many civilian chariots. The source gives no figures for them.
    aliases: [giant beetle, riding lizard, tembo, tigone]
    text: |
      A few exotic chariots run behind far more dangerous beasts, such as tembo and tigones.
  ceramic-piece:
    name: Ceramic Piece
    kind: term
    summary: A coin of Athas. Steed prices are given in cp.
    aliases: [cp, money]
    rulings:
      ceramic:
        name: Ceramic, not copper
        text: >-
          We read every cp in the chariot rules as a ceramic piece, the coin that the source names.
          It gives no rate of exchange, so we never convert to gold.
