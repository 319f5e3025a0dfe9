## Your changes to the chariot enhancements. Whatever you leave out stays as it is in the vehicle book.
## To try an example, delete the # at the start of its line, and keep the two spaces after it.
entries:

## Add an enhancement of your own:
#  plating: {name: Plating, stats: {ac: 2, speed: -10}}

## Change one, by giving only what differs:
#  additional-armor: {stats: {ac: 2}}

## Remove one:
#  banner: {removed: true}
