name: Vehicle statistics
kind: note
entries:
  stat-blocks:
    name: Missing Stat Blocks
    house: true
    summary: Our copy of the source has no vehicle stat blocks, so the GM supplies the figures.
    text: |
      A vehicle needs a Dexterity modifier, [[hit-points|hit points]], a
      [[creature-capacity|creature capacity]], a [[cargo-capacity|cargo capacity]] and its
      [[action-stations|stations]] with their cover. It may also have a minimum team and
      [[special-reactions|special reactions]]. The core rules give only each vehicle's cost and weight.
    rulings:
      missing-land:
        name: Bring your own figures
        text: >-
          We have invented no stat blocks. For a vehicle that is not made of wood, replace the base AC of
          [[armor-class.base]] as you see fit.
