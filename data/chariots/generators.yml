# All of this is invented. It rolls on whole collections, so whatever a layer adds to them can come up.
name: Random steeds and rivals
kind: generator
summary: One tap makes a steed to sell or a rival to race. The source has no such tables.
entries:
  random-steed:
    name: Random Steed
    summary: Roll a well-bred steed with one trait.
    house: true
    generator: |
      [[roll: random-steed-names|A name]], a well-bred [[roll: breeds where not never_bred|breed]] with the
      [[roll: traits|rolled]] trait. It costs its breed's base price [[one-random.multiplier]].
  random-rival:
    name: Random Rival Chariot
    summary: Roll a driver, a chariot and a team to race against.
    house: true
    generator: |
      - Driver: [[roll: random-drivers.Driver|name]], who [[roll: random-drivers.Habit|has a habit]]
      - Land Vehicles bonus: [[roll: 1d4 + 2]]
      - Chariot: [[roll: classes|class]]
      - Team: [[roll: breeds|breed]], as few as the chariot needs
      - Fitted with: [[roll: enhancements where not per_spare|enhancement]]
  random-steed-names:
    name: Names for Steeds
    summary: Roll a name for a steed.
    kind: table
    house: true
    table:
      roll: d8
      rows:
        1: Cinder
        2: Dust Devil
        3: Flint
        4: Last Well
        5: Mirage
        6: Old Thirst
        7: Saltback
        8: Two Moons
  random-drivers:
    name: Rival Drivers
    summary: Roll a name and a habit for a rival.
    kind: table
    house: true
    table:
      roll: d6
      columns: [Driver, Habit]
      rows:
        1: [Berrek the Unpaid, rams whoever is in the lead]
        2: [Ishka of the Salt, hangs back until the last stretch]
        3: [One-Eared Tolo, takes every turn too fast]
        4: [Maruun the Younger, blocks anyone who tries to pass]
        5: [Sefa Glasshand, plays to the crowd]
        6: [The Masked Potter, keeps clear of every fight]
