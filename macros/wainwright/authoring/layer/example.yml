## Your changes to this collection. Whatever you leave out stays as it is in the book that you extend.
## To try an example, delete the # at the start of its line, and keep the two spaces after it.
entries:

## Add an entry of your own:
#  my-rule: {name: My Rule, summary: What it does.}

## Change one, by giving only what differs:
#  CHANGED: {summary: What it does at our table.}

## Remove one:
#  REMOVED: {removed: true}
