name: Delver wagons
short_name: Wagons
summary: A magical home on wheels levels up with its crew, and relies on its driver's skill in a fight.
order: 2
image: wagons/emblem.svg
booklet: true
sources:
  guide:
    name: The Delver's Guide to Beast World
    by: Heartleaf Games
    note: This is a commercial book. You need it for the real models, attachments, Drive checks and Breakdown table.
  campaign:
    name: Beast World campaign site
    url: https://beastworld.one/houserules-and-more/the-delver-wagon
    note: >-
      This site follows the book. It is our only source for orders, driverless Drive checks,
      climbing, windows and doors, model names, some attachments, prices and the steam engine's figures, and we
      could not check them against the book.
