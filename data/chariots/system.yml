name: Athasian chariots
short_name: Chariots
summary: In these races and battles, speed becomes dice and every crash hurts.
order: 3
image: chariots/emblem.svg
booklet: true
sources:
  athas:
    name: Athasian Chariots, Part 2 - Rules for Charioteering
    by: The Burnt World of Athas
    url: https://wanderer.athas.org/articles/athasian-chariots-part-2-rules-for-charioteering-5e
    note: The text that we worked from lacks the table of chariot profiles.
