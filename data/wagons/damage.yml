name: From breakdown to razed
kind: condition
stat_blocks: false
fields:
  enter: {label: Movement to enter, unit: ft.}
  height: {label: Height off the ground, unit: ft.}
  die: {label: Die, prefix: d}
  both: {label: Both die on}
  one: {label: One dies on this or less}
  roll: {label: Razed on}
entries:
  breakdown:
    name: Breakdown
    summary: A wagon that drops below half its maximum hit points suffers a breakdown, which lasts until it is fixed in maintenance.
    aliases: [half hit points, broken wheel]
    text: |
      - A wagon at exactly half has not dropped below it.
      - The effect comes from the Breakdown table, in the [[published-book|published book]]. Without it, roll on
        our stopgap table.
      - It is random, unless an intelligent attacker caused the breakdown on purpose.
      - A wagon has only one breakdown at a time.
      - It ends only when it is fixed in maintenance. The book has the rules for that, and we have
        [[stopgap-maintenance|a stopgap]].
    rulings:
      half-exact:
        name: Half of an odd maximum is not rounded
        text: >-
          With a maximum of 45, a wagon at 22 hit points is below half, and a wreck needs 23 to recover.
          Compare damage with half exactly for a land vehicle's [[land-vehicles/impact]] too.
      breakdown-once:
        name: One breakdown, until maintenance
        text: >-
          The source's sentence on the limit has lost a word, which we read as "one". A breakdown starts
          when hit points cross below half, even if they drop straight to 0. If a rise in its maximum leaves
          the wagon below half, the next damage starts one. Later hits never replace it. An attacker who declared that they meant to cause a
          breakdown chooses its effect.
  wrecked:
    name: Wrecked
    summary: >-
      A wagon that drops to 0 hit points is wrecked. It cannot move or use its attachments until it is
      repaired to at least half its maximum.
    aliases: [0 hit points, crash]
    stats: {enter: 5, height: 1}
    text: |
      When a wagon is wrecked, its draughts come [[unhitched|unhitched]] at once, and the crew rolls
      for [[draught-deaths]]. Until it is back to half its hit point maximum or more:

      - It cannot move, and nothing can be hitched to it.
      - Nobody can use its [[attachments|attachments]].
      - The [[interior|interior]] gives only [[core/half-cover|half cover]].
      - Creatures that are Small or larger drop through the [[roof|roof]], to the nearest free space
        inside.
      - It lies just [[wrecked.height]] off the ground, and [[wrecked.enter]] of movement gets you in
        from any side.
      - Further damage may leave it [[razed|razed]].
    rulings:
      wrecked-details:
        name: Falling in, and mending a wreck
        text: >-
          The drop through the roof deals 1d6 bludgeoning damage and leaves you prone. A partly mended
          wreck is still wrecked, so there is no second draught roll if it returns to 0 hit points. Without the
          published rules, mend it by our [[stopgap-maintenance|stopgap maintenance]], which works even at 0.
  draught-deaths:
    name: Draught Deaths
    kind: rule
    summary: "When a wagon is wrecked, roll a [[draught-deaths.die]]. On [[draught-deaths.one]] or lower one draught dies, and on a [[draught-deaths.both]] both do."
    aliases: [horses die]
    stats: {die: 20, both: 1, one: 5}
    text: |
      One crew member (crew's choice) rolls the [[draught-deaths.die]].

      - On a **[[draught-deaths.both]]**, both draughts die.
      - On any other roll of **[[draught-deaths.one]] or lower**, one draught dies.
      - On a **higher** roll, both live.
    rulings:
      draught-roll:
        name: The crew picks the roller, not the victim
        text: >-
          Nothing modifies the roll, and a single death falls on a random draught. The roll covers the
          draughts that were hitched when the blow landed.
  razed:
    name: Razed
    summary: >-
      When one attack or effect deals a wrecked wagon damage equal to its level or more, roll a
      [[razed.die]]. On a [[razed.roll]], the wagon is destroyed forever.
    aliases: [destroyed, extraspatial cubes]
    stats: {die: 20, roll: 1}
    text: |
      1. One attack or effect damages the structure of a [[wrecked|wrecked]] wagon, and the damage is
         at least the wagon's [[level|level]].
      2. One crew member (crew's choice) rolls a [[razed.die]].
      3. On a [[razed.roll]], the wagon is razed: destroyed for good.

      Its [[attachments|attachments]] can be taken off, at half their value, and the rest is scrap.
      Any **extraspatial cubes** in the cabin slip into normal space and are lost. Whatever and
      whoever was in them appears at once outside the wagon, in the nearest free space.
    rulings:
      raze-trigger:
        name: Only hits after the wreck count
        text: >-
          The blow that wrecks a wagon never razes it. Roll once for each later attack or effect whose
          damage, after reductions, reaches the wagon's level. That holds for as long as the wagon is
          wrecked, even if it has regained some hit points. A bigger hit does not change the odds.
