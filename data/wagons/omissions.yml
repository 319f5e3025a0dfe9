name: What is not here
kind: note
entries:
  published-book:
    name: In the Published Book
    house: true
    summary: >-
      The real models, attachments, Drive checks, maintenance and Breakdown table are in The Delver's Guide to
      Beast World. This book has only our stopgaps for them.
    aliases: [maintenance, tuning, maintenance kit, wainwright]
    text: |
      We worked from an excerpt. It names these things without giving their rules:

      - [[model|models]], their hit points for each level, and the cost of a level
      - the lists of [[attachments|attachments]], and how to draw a [[schematic|schematic]]
      - the [[drive-check|Drive bonus]], and most actions and movement
      - the [[breakdown]] table
      - maintenance, tuning and the maintenance kit
      - wainwrights, and the [[maneuverability]] and [[adaptability]] actions
      - draught stat blocks, and the whole [[impeccable-draught]] trait
      - extraspatial cubes, and the rules for structures
    rulings:
      missing-wagon:
        name: Use the book if you have it
        text: >-
          Nothing in the excerpt lets anyone rebuild these rules, so we invented enough to play with. Our figures
          carry a dagger (†), and our entries are labeled. They are not playtested, and are no guess at what the
          book says. If you own it, type its figures into the builder and the tracker, or put them in a copy of
          this site, as the Author's guide shows.
