site_name: My Rulebook
site_description: House rules for our table.
# Where the book is published. The GitHub Pages workflow fills it in; for another host, type the address.
site_url: !ENV SITE_URL

theme:
  name: material
  features: [navigation.indexes, navigation.footer]
  # logo: logo.svg          # a file in docs/

plugins:
  - wainwright:
      primary_color: "#23503f"
      accent_color: "#8a5a12"
      paper: letter         # or a4
      # cover: cover.jpg    # a file in docs/
  - macros:
      modules: [wainwright.site.macros]
