name: Attachments
kind: attachment
entries:
  attachments:
    name: Attachments
    kind: statistic
    summary: Things fitted to a wagon to alter its statistics or give it special actions.
    text: |
      The wagon's [[model|model]] and [[level|level]] set how many it can have. The three types are
      [[components]], [[fittings]] and [[furnishings]].
  components:
    name: Components
    summary: "The active attachments: weapons, and gear that affects what a crew member can do."
  fittings:
    name: Fittings
    summary: Changes to the wagon's build, often giving a passive trait or benefit.
  furnishings:
    name: Furnishings
    summary: Comforts for the crew, and things that help outside combat.
