name: The crew
kind: rule
stat_blocks: false
fields:
  designed_for: {label: Designed for}
  maximum: {label: Largest crew}
  smallest: {label: Smallest usual crew}
  comfortable: {label: Most in comfort}
  priced_for: {label: Prices assume, type: range}
  split_at: {label: Players for two wagons}
entries:
  crew:
    name: Crew
    summary: >-
      The crew are the characters who drive and ride a wagon. It has at most [[crew.maximum]] members,
      though more creatures can ride along.
    aliases: [crew size, maximum crew]
    stats: {designed_for: 4, maximum: 8}
    text: |
      A wagon is built for a party of [[crew.designed_for]], and its crew cannot exceed
      [[crew.maximum]]. Any number of creatures can be [[on-board|on board]] if they fit. Some
      [[attachments|attachments]] care who has [[joining-a-crew|joined the crew]].
  joining-a-crew:
    name: Joining a Crew
    summary: Finish a long rest on board to join a wagon's crew.
    aliases: [ninth member]
    text: |
      The [[core/long-rest|long rest]] gets a creature used to the wagon's own magic.

      - Joining another wagon's crew gives up your place in this one.
      - If someone joins a full crew of [[crew.maximum]], effects that target the crew stop helping
        its earliest member.
    rulings:
      ninth-member:
        name: The earliest member is out
        text: >-
          That member leaves the crew, no longer counts toward its average level, and can rejoin as the
          newest member. If several joined at the same time, the players choose who leaves.
          Joining is voluntary, and resting again does not renew a place. Membership also
          ends by choice or by death.
  party-size:
    name: Party Size Advice
    kind: note
    summary: >-
      Prices assume a party of [[party-size.priced_for]]. With [[party-size.split_at]] or more players, two
      wagons are recommended.
    stats: {smallest: 2, comfortable: 6, priced_for: "3-4", split_at: 6}
    text: |
      Crews of [[party-size.smallest]] to [[crew.maximum]] are known, but the cabin is a hard place to live
      for more than [[party-size.comfortable]].
    rulings:
      crew-sizes:
        name: Only the maximum is a rule
        text: >-
          The other sizes are advice, and a crew of one is allowed. Riding along does not make you
          crew: only the long rest does.
