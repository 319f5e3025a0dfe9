name: Delver wagons
short_name: Wagons
summary: A magical home on wheels that levels up with its crew and fights as one with its team.
order: 2
sources:
  guide:
    name: The Delver's Guide to Beast World
    by: Heartleaf Games
    note: A commercial book. You need it for models, attachments, Drive checks and the Breakdown table.
  campaign:
    name: Beast World campaign site
    url: https://beastworld.one/houserules-and-more/the-delver-wagon
    note: >-
      A campaign site that follows the book. It is our only source for orders, driverless Drive checks,
      climbing, model names, prices and the steam engine's figures, and we could not check them against
      the book.
