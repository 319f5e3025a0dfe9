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
    summary: "It carries [[camel.capacity]], and has a speed of [[camel.speed]]."
    stats: {cost: 50, speed: 50, capacity: 480, size: Large, strength: 16}
  draft-horse:
    name: Draft Horse
    summary: "It carries [[draft-horse.capacity]], and has a speed of [[draft-horse.speed]]."
    stats: {cost: 50, speed: 40, capacity: 540, size: Large, strength: 18}
  elephant:
    name: Elephant
    summary: "It carries [[elephant.capacity]], and has a speed of [[elephant.speed]]."
    stats: {cost: 200, speed: 40, capacity: 1320, size: Huge, strength: 22}
  mastiff:
    name: Mastiff
    summary: "It carries [[mastiff.capacity]], and has a speed of [[mastiff.speed]]."
    aliases: [dog]
    stats: {cost: 25, speed: 40, capacity: 195, size: Medium, strength: 13}
  mule:
    name: Mule
    summary: "It carries [[mule.capacity]], and has a speed of [[mule.speed]]."
    aliases: [donkey]
    stats: {cost: 8, speed: 40, capacity: 420, size: Medium, strength: 14}
    text: |
      It counts as Large for [[core/carrying-capacity|carrying capacity]]. A donkey has the same figures.
  pony:
    name: Pony
    summary: "It carries [[pony.capacity]], and has a speed of [[pony.speed]]."
    stats: {cost: 30, speed: 40, capacity: 225, size: Medium, strength: 15}
  riding-horse:
    name: Riding Horse
    summary: "It carries [[riding-horse.capacity]], and has a speed of [[riding-horse.speed]]."
    stats: {cost: 75, speed: 60, capacity: 480, size: Large, strength: 16}
  warhorse:
    name: Warhorse
    summary: "It carries [[warhorse.capacity]], and has a speed of [[warhorse.speed]]."
    stats: {cost: 400, speed: 60, capacity: 540, size: Large, strength: 18}
