name: Types of attachment
kind: attachment
stat_blocks: false
fields:
  grades: {label: Grades, type: range}
entries:
  attachments:
    name: Attachments
    kind: statistic
    summary: Attachments are fitted to a wagon to alter its statistics or give it special actions.
    text: |
      The wagon's [[model|model]] and [[level|level]] set how many it can have. The three types are
      [[components]], [[fittings]] and [[furnishings]]. The [[published-book|published book]] has the catalog.
  components:
    name: Components
    summary: "Components are the active attachments: weapons, and gear that affects what a crew member can do."
  fittings:
    name: Fittings
    summary: Fittings change how the wagon is built, and often give it a passive trait or benefit.
  furnishings:
    name: Furnishings
    summary: Furnishings make the crew more comfortable, or help outside combat.
  attachment-grades:
    name: Grades and Locations
    kind: note
    source: campaign
    summary: >-
      Components come in grades [[attachment-grades.grades]], and every model has a list of its own. A fitting has a
      grade too, and a location such as the cabin, the wheels or the frame.
    stats: {grades: 1-6}
