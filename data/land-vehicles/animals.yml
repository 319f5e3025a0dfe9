name: Draft animals
kind: animal
summary: These mounts and beasts of burden come from the core rules.
source: core/srd
fields:
  cost: {label: Cost, unit: gp}
  speed: {label: Speed, unit: ft.}
  capacity: {label: Carries, unit: lb.}
  size: {label: Size, type: text}
  strength: {label: Strength}
entries:
  camel:
    name: Camel
    summary: It is a desert beast of burden.
    stats: {cost: 50, speed: 50, capacity: 480, size: Large, strength: 16}
  draft-horse:
    name: Draft Horse
    summary: It is a heavy horse, bred to pull.
    stats: {cost: 50, speed: 40, capacity: 540, size: Large, strength: 18}
  elephant:
    name: Elephant
    summary: It is a huge beast of burden.
    stats: {cost: 200, speed: 40, capacity: 1320, size: Huge, strength: 22}
  mastiff:
    name: Mastiff
    summary: It is a large dog.
    aliases: [dog]
    stats: {cost: 25, speed: 40, capacity: 195, size: Medium, strength: 13}
  mule:
    name: Mule
    summary: It counts as Large for [[core/carrying-capacity|carrying capacity]]. A donkey has the same figures.
    aliases: [donkey]
    stats: {cost: 8, speed: 40, capacity: 420, size: Medium, strength: 14}
  pony:
    name: Pony
    summary: It is a small horse.
    stats: {cost: 30, speed: 40, capacity: 225, size: Medium, strength: 15}
  riding-horse:
    name: Riding Horse
    summary: It is a horse bred for the saddle.
    stats: {cost: 75, speed: 60, capacity: 480, size: Large, strength: 16}
  warhorse:
    name: Warhorse
    summary: It is a horse trained for battle.
    stats: {cost: 400, speed: 60, capacity: 540, size: Large, strength: 18}
