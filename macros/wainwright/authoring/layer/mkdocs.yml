site_name: Our House Rules
# Where the book is published. The GitHub Pages workflow fills it in; for another host, type the address.
site_url: !ENV SITE_URL

theme:
  name: material
  features: [navigation.indexes, navigation.footer]

plugins:
  - wainwright:
      # The book that this one builds on. Your data/ and docs/ hold only what differs from it.
      extends: BASE
  - macros:
      modules: [wainwright.site.macros]
