name: Attachments
kind: attachment
entries:
  attachments:
    name: Attachments
    kind: statistic
    summary: Attachments are fitted to a wagon to alter its statistics or give it special actions.
    text: |
      The wagon's [[model|model]] and [[level|level]] set how many it can have. The three types are
      [[components]], [[fittings]] and [[furnishings]].
  components:
    name: Components
    summary: "Components are the active attachments: weapons, and gear that affects what a crew member can do."
  fittings:
    name: Fittings
    summary: Fittings change how the wagon is built, and often give it a passive trait or benefit.
  furnishings:
    name: Furnishings
    summary: Furnishings make the crew more comfortable, or help outside combat.
