draught-deaths:
  name: Draught deaths in a wreck
  rule: draught-deaths
  see: [draught-roll]
  rows: {name: dead, label: Draughts killed, values: "[2, 1, 0]"}
  columns:
    roll:
      say:
        - when: dead == 2
          say: "{draught_deaths.both}{' or less' if draught_deaths.both > 1 else ''}"
        - when: dead == 1
          say: "{draught_deaths.both + 1}–{draught_deaths.one}"
        - say: "{draught_deaths.one + 1}–{draught_deaths.die:bare}"
    chance:
      percent: true
      formula: >-
        (draught_deaths.both if dead == 2
        else draught_deaths.one - draught_deaths.both if dead == 1
        else draught_deaths.die - draught_deaths.one) / draught_deaths.die

razing:
  name: Chance that a wreck is razed
  summary: Count only the hits on the wreck whose damage reaches its level.
  rule: razed
  see: [raze-trigger]
  rows: {name: hits, values: "[1, 2, 3, 5, 10, 20]"}
  columns:
    chance: {label: Razed by then, percent: true, formula: 1 - (1 - raze_chance) ** hits}

growth:
  name: Hit points by model and level
  summary: These are each model's maximum hit points, without attachments.
  rule: model
  rows: {name: at_level, label: Level, values: "steps(1, level.maximum, 1)"}
  across: {name: wagon_model, values: models}
  columns:
    hp: {formula: "model_hp(wagon_model, at_level)"}
