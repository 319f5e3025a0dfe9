damage:
  name: Wagon takes a hit
  summary: Resistances, breakdown, wrecking and razing for one hit.
  aliases: [wagon damage calculator]
  rule: breakdown
  inputs:
    max_hp: {label: Maximum hit points, min: 1, max: 10000, default: 60}
    hp: {label: Hit points now, max: max_hp, fill: max_hp}
    damage: {max: 10000, default: 35}
    type: {choices: core.damage_types.types, default: fire}
    level: {label: Wagon's level, min: 1, max: wagons.level.maximum, default: 5}
    unhitched: {type: toggle}
    wrecked: {label: Already wrecked, type: toggle}
    broken: {label: Already has a breakdown, type: toggle}
  results:
    is_wreck: {hidden: true, formula: wrecked or hp == 0}
    taken:
      label: Damage taken
      formula: damage_taken(damage, type, unhitched or is_wreck)
      see: [resistances, lighting-typo, structure-rules, core/round-down]
    hp_after: {label: Hit points left, formula: "max(0, hp - taken)", see: [hit-points]}
    breakdown:
      label: Starts a breakdown
      formula: not broken and starts_breakdown(hp, hp_after, max_hp)
      see: [breakdown, half-exact, breakdown-once]
    wrecks: {label: Wrecks it, formula: hp_after == 0 and not is_wreck, see: [wrecked, wrecked-details]}
    raze_roll: {label: Raze roll, formula: "risks_razing(is_wreck, taken, level)", see: [razed, raze-trigger]}
  answer:
    - when: raze_roll
      say: The wreck takes {taken}. Roll a {razed.die}, and on a {razed.roll} it is razed.
    - when: wrecks and unhitched
      say: It takes {taken} and is wrecked{', with a breakdown' if breakdown else ''}.
    - when: wrecks
      say: >-
        It takes {taken} and is wrecked{', with a breakdown' if breakdown else ''}.
        Roll a {draught_deaths.die} for the draughts.
    - when: breakdown
      say: It takes {taken}, drops to {hp_after} and suffers a breakdown.
    - say: It takes {taken}, and has {hp_after} hit points left.
  warnings:
    - when: wrecked and not below_half(hp, max_hp)
      say: At half its hit points or more, a wagon is no longer wrecked.

crew:
  name: Crew and level cap
  summary: The highest level that a crew can keep up, and who loses their place.
  rule: joining-a-crew
  inputs:
    levels:
      label: Members' levels
      help: Earliest to join first, with commas between.
      many: true
      fewest: 1
      min: 1
      max: 30
      default: [5, 5, 5, 4]
  results:
    members: {hidden: true, formula: "where(levels, steps(1, count(levels), 1) > dropped)"}
    level_cap: {formula: "min(cap_for(members), level.maximum)", see: [level, level-cap-drop]}
    dropped: {label: Lose their place, formula: over_the_limit(count(levels)), see: [joining-a-crew, ninth-member]}
  answer:
    - when: dropped == 1
      say: The earliest member loses their place. The wagon can be level {level_cap} at most.
    - when: dropped > 1
      say: The {dropped} earliest members lose their places. The wagon can be level {level_cap} at most.
    - say: The wagon can be level {level_cap} at most.

travel:
  name: Wagon journey
  summary: Miles in a day, and hours for a trip.
  aliases: [travel time]
  rule: overland-travel
  inputs:
    speeds:
      label: Draughts' walking speeds
      help: >-
        With a comma between; a steam engine needs just one. Without Impeccable Draught, a creature
        usually makes [[impeccable-draught.without]] with a loaded wagon.
      unit: ft.
      many: true
      fewest: 1
      most: 2
      min: 1
      max: 1000
      fill: "[beylik_draydriver.speed, beylik_draydriver.speed]"
    miles: {label: Distance, unit: miles, decimals: true, step: 5, max: 100000, default: 60}
    difficult: {label: Difficult terrain, type: toggle}
  results:
    pace: {hidden: true, formula: overland_travel.miles * min(speeds) / beylik_draydriver.speed}
    miles_per_day:
      label: Miles in a day
      places: 1
      formula: pace / 2 if difficult else pace
      see: [overland-travel, wagon-travel]
    hours:
      label: Hours on the road
      places: 1
      formula: miles / miles_per_day * overland_travel.hours
      see: [overland-travel]
  answer:
    - when: hours <= overland_travel.hours
      say: The trip takes {hours} {'hour' if hours == 1 else 'hours'}, within one day's travel.
    - say: >-
        The trip takes {hours} hours. At {miles_per_day} miles a day,
        you arrive on day {ceil(hours / overland_travel.hours)}.
