"""Stage 6: adds the files that are not pages, and moves the build into the site folder."""
