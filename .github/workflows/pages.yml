# Wainwright's workflow, format 3. `wainwright refresh` replaces this file only when that number changes.
# Publishes the book on every push to main.
# First set the repository's Settings > Pages > Source to "GitHub Actions".
name: Publish the book

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: write # To keep the published ids.
  pages: write
  id-token: write

concurrency: pages

# The ids that only this workflow has published are kept under a ref that is no branch.
# So it never gets in the way of your pushes, and branch rules do not get in its way.
env:
  IDS_REF: refs/wainwright/published-ids
  IDS_FILE: published-ids.workflow.txt

jobs:
  publish:
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v5
        with:
          ref: ${{ github.ref }} # The newest commit, so that a re-run cannot publish an older book.
      - uses: actions/setup-python@v6
        with:
          python-version-file: .github/python-version.txt
      - id: pages
        uses: actions/configure-pages@v6
      - name: Install Wainwright
        run: pip install --requirement requirements.txt
      - name: Fetch the published ids
        run: |
          # With a pattern, a first run finds nothing and goes on, but a failed fetch stops the run.
          git fetch origin "+$IDS_REF*:$IDS_REF*"
          if git show-ref --quiet --verify "$IDS_REF"; then git show "$IDS_REF:$IDS_FILE"; fi > "$IDS_FILE"
      - name: Build the book
        run: wainwright build
        env:
          SITE_URL: ${{ steps.pages.outputs.base_url }}
      - name: Keep the published ids
        run: |
          file=$(git hash-object -w "$IDS_FILE")
          tree=$(printf '100644 blob %s\t%s\n' "$file" "$IDS_FILE" | git mktree)
          parent=$(git for-each-ref --format='%(objectname)' "$IDS_REF")
          commit=$(git -c user.name=Wainwright -c user.email= commit-tree "$tree" ${parent:+-p "$parent"} \
            -m "Record the ids of $(git rev-parse HEAD)")
          git push origin "$commit:$IDS_REF"
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site
          include-hidden-files: true # For .well-known/.
      - id: deploy
        uses: actions/deploy-pages@v5
