# A roll table. An entry's weight is how many faces of the die it takes.
name: Mishaps
kind: mishap
roll: true
entries:
  sludge:
    name: Sludge
    summary: The ingredients are wasted.
    weight: 3
  smoke:
    name: Smoke
    summary: Nobody can see across the room for a minute.
    weight: 2
  bang:
    name: Bang
    summary: Your tools break.
