name: Vehicle statistics
kind: note
entries:
  stat-blocks:
    name: House Stat Blocks
    house: true
    summary: Our copy of the source has no vehicle stat blocks, so we invented figures to play with. They are not playtested.
    aliases: [missing stat blocks]
    text: |
      The core rules give only each vehicle's cost and weight. The rest are ours, and carry a dagger (†).

      - **[[hit-points|Hit points]]** and **Dexterity** are the vehicle's own. Dexterity counts toward its
        [[armor-class|AC]] and its [[impact]] save. For any other check or save that the GM allows it, the
        vehicle's own modifier is +0.
      - **Seats** are its [[creature-capacity|creature capacity]]. One is the [[helm|helm]], some may be
        [[guard-station|guard stations]], and the rest are [[passenger-seat|passenger seats]].
      - **[[cargo-capacity|Cargo capacity]]** leaves out the riders.

      We give no vehicle a [[losing-draft-creatures|minimum team]] or any [[special-reactions|special reactions]].
    rulings:
      missing-land:
        name: Use your own figures if you have them
        text: >-
          Ours only stand in, so replace any that you know. For a vehicle that is not made of wood, replace the
          base AC of [[armor-class.base]] as you see fit.
