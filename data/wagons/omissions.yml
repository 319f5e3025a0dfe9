name: What is not here
kind: note
entries:
  published-book:
    name: In the Published Book
    house: true
    summary: Models, attachments, Drive checks, maintenance and the Breakdown table are in The Delver's Guide to Beast World, not here.
    aliases: [maintenance, tuning, maintenance kit, wainwright, Breakdown table, wagon repairs]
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
        name: We invent none of it
        text: >-
          Nothing in the excerpt lets anyone rebuild these rules. Take your wagon's maximum hit
          points, Drive bonus and breakdown effects from the published book.
