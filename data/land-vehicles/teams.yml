name: The team
kind: rule
entries:
  speed:
    name: Speed
    kind: statistic
    summary: A vehicle moves at the speed of the slowest creature pulling it.
    aliases: [special movement, flying, swimming]
    text: |
      It gains a special kind of movement, such as flying or swimming, only when the whole team has it.
  draft-creatures:
    name: Draft Creatures
    summary: >-
      The team acts together on the driver's turn and follows the driver's orders, unless a creature is
      clever enough to act on its own.
    aliases: [team]
    text: |
      Enemies can attack the team: see [[losing-draft-creatures]].
    rulings:
      independent-draft:
        name: Clever and unliving teams
        text: >-
          The GM decides which creatures can act on their own, as for independent mounts. Where the
          rules ask for a living team we read "not killed", so an animated one works.
  losing-draft-creatures:
    name: Losing Draft Creatures
    summary: >-
      If the team falls below the vehicle's minimum, the vehicle is unusable until the bodies are cleared
      and replacements are hitched.
    aliases: [dead horse, horse killed, minimum team]
    rulings:
      draft-minimum:
        name: What the minimum is
        text: >-
          Use the vehicle's listed minimum if it has one, and otherwise the
          [[pulling-capacity|weight test]]. Run that test again after cutting bodies free or dumping
          cargo: the survivors may be enough.
