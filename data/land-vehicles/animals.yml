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
  ac: {label: AC}
  hp: {label: Hit points}
  str_save: {label: STR, signed: true, group: Saves}
  dex_save: {label: DEX, signed: true, group: Saves}
  con_save: {label: CON, signed: true, group: Saves}
  int_save: {label: INT, signed: true, group: Saves}
  wis_save: {label: WIS, signed: true, group: Saves}
  cha_save: {label: CHA, signed: true, group: Saves}
  attack: {label: Attack, type: text}
entries:
  camel:
    name: Camel
    summary: It is a desert beast of burden.
    stats:
      {cost: 50, speed: 50, capacity: 480, size: Large, strength: 16, ac: 9, hp: 15,
       str_save: 3, dex_save: -1, con_save: 2, int_save: -4, wis_save: -1, cha_save: -3,
       attack: "Bite +5, 1d4 bludgeoning"}
  draft-horse:
    name: Draft Horse
    summary: It is a heavy horse, bred to pull.
    stats:
      {cost: 50, speed: 40, capacity: 540, size: Large, strength: 18, ac: 10, hp: 19,
       str_save: 4, dex_save: 0, con_save: 1, int_save: -4, wis_save: 0, cha_save: -2,
       attack: "Hooves +6, 2d4 + 4 bludgeoning"}
  elephant:
    name: Elephant
    summary: It is a huge beast of burden.
    stats:
      {cost: 200, speed: 40, capacity: 1320, size: Huge, strength: 22, ac: 12, hp: 76,
       str_save: 6, dex_save: -1, con_save: 3, int_save: -4, wis_save: 0, cha_save: -2,
       attack: "Gore +8, 3d8 + 6 piercing"}
    text: Its full stat block adds a trampling charge and a stomp.
  mastiff:
    name: Mastiff
    summary: It is a large dog.
    aliases: [dog]
    stats:
      {cost: 25, speed: 40, capacity: 195, size: Medium, strength: 13, ac: 12, hp: 5,
       str_save: 1, dex_save: 2, con_save: 1, int_save: -4, wis_save: 1, cha_save: -2,
       attack: "Bite +3, 1d6 + 1 piercing"}
    text: A creature that it bites must pass a DC 11 Strength save, or fall prone.
  mule:
    name: Mule
    summary: It counts as Large for [[core/carrying-capacity|carrying capacity]]. A donkey has the same figures.
    aliases: [donkey]
    stats:
      {cost: 8, speed: 40, capacity: 420, size: Medium, strength: 14, ac: 10, hp: 11,
       str_save: 2, dex_save: 0, con_save: 1, int_save: -4, wis_save: 0, cha_save: -3,
       attack: "Hooves +2, 1d4 + 2 bludgeoning"}
    text: It has advantage on Strength and Dexterity saves against being knocked prone.
  pony:
    name: Pony
    summary: It is a small horse.
    stats:
      {cost: 30, speed: 40, capacity: 225, size: Medium, strength: 15, ac: 10, hp: 11,
       str_save: 2, dex_save: 0, con_save: 1, int_save: -4, wis_save: 0, cha_save: -2,
       attack: "Hooves +4, 2d4 + 2 bludgeoning"}
  riding-horse:
    name: Riding Horse
    summary: It is a horse bred for the saddle.
    stats:
      {cost: 75, speed: 60, capacity: 480, size: Large, strength: 16, ac: 10, hp: 13,
       str_save: 3, dex_save: 0, con_save: 1, int_save: -4, wis_save: 0, cha_save: -2,
       attack: "Hooves +5, 2d4 + 3 bludgeoning"}
  warhorse:
    name: Warhorse
    summary: It is a horse trained for battle.
    stats:
      {cost: 400, speed: 60, capacity: 540, size: Large, strength: 18, ac: 11, hp: 19,
       str_save: 4, dex_save: 1, con_save: 1, int_save: -4, wis_save: 1, cha_save: -2,
       attack: "Hooves +6, 2d6 + 4 bludgeoning"}
    text: Its full stat block adds a trampling charge.
