site_name: Wainwright’s Handbook
site_description: "An unofficial reference to D&D 5e vehicle rules, such as land vehicles, delver wagons and Athasian chariots."
# Where the book is published. The GitHub Pages workflow fills it in; for another host, type the address.
site_url: !ENV SITE_URL
copyright: An unofficial summary. The rules belong to their authors, who are named in the credits.

theme:
  name: material
  logo: logo.svg
  features: [navigation.indexes, navigation.footer]

plugins:
  - wainwright:
      house_note: "House figure: our invention, not the source’s, and not playtested."
  - macros:
      modules: [wainwright.site.macros]

nav:
  - Home: index.md
  - Compare: compare.md
  - Land vehicles:
      - land-vehicles/index.md
      - land-vehicles/hauling.md
      - land-vehicles/stations.md
      - land-vehicles/combat.md
      - land-vehicles/vehicles.md
      - land-vehicles/example.md
      - land-vehicles/quick-reference.md
      - land-vehicles/calculators.md
      - land-vehicles/tracker.md
  - Wagons:
      - wagons/index.md
      - wagons/crew.md
      - wagons/driving.md
      - wagons/positions.md
      - wagons/combat.md
      - wagons/building.md
      - wagons/stopgaps.md
      - wagons/example.md
      - wagons/quick-reference.md
      - wagons/calculators.md
      - wagons/builder.md
      - wagons/tracker.md
  - Chariots:
      - chariots/index.md
      - chariots/driving.md
      - chariots/combat.md
      - chariots/classes.md
      - chariots/equipment.md
      - chariots/teams.md
      - chariots/example.md
      - chariots/quick-reference.md
      - chariots/calculators.md
      - chariots/builder.md
      - chariots/race.md
  - 5e core:
      - core/index.md
      - core/calculators.md
  - a-z.md
  - print.md
  - Credits: credits.md
  - Author’s guide:
      - guide/index.md
      - guide/notes.md
      - guide/homebrew.md
      - guide/own-figures.md
      - guide/data.md
      - guide/dice.md
      - guide/spreadsheets.md
      - guide/pages.md
      - guide/markdown.md
      - guide/privacy.md
      - guide/lists.md
      - guide/macros.md
      - guide/calculators.md
      - guide/trackers.md
      - guide/links-and-search.md
      - guide/offline.md
      - guide/search.md
      - guide/languages.md
      - guide/handbook.md
      - guide/publishing.md
