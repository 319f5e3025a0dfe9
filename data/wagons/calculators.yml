damage:
  name: Wagon takes a hit
  summary: Find how much one hit hurts a wagon, and whether it breaks down, is wrecked or may be razed.
  aliases: [wagon damage calculator]
  rule: breakdown
  inputs:
    model: {pick: models, optional: true}
    level: {label: Wagon's level, min: 1, max: wagons.level.maximum, default: 5}
    fitted: {label: Attachments, pick: attachments, many: true, unique: true, when: model != none, fold: Attachments}
    max_hp:
      {label: Maximum hit points, min: 1, max: 10000, fill: "hp_with(model_hp(model, level), fitted)", default: 60}
    wrecked: {label: Already wrecked, type: toggle}
    hp: {label: Hit points now, max: max_hp, fill: 0 if wrecked else max_hp}
    damage: {max: 10000, default: 35}
    type: {choices: core.damage_types.types, default: fire}
    other_save:
      label: Calls for a save other than Strength or Dexterity
      help: Cone of cold does, since its save is Constitution.
      type: toggle
    unhitched: {type: toggle}
    broken: {label: Already has a breakdown, type: toggle}
  results:
    is_wreck: {hidden: true, formula: "counts_as_wreck(wrecked, hp, max_hp)"}
    taken:
      label: Damage taken
      formula: damage_taken(damage, type, unhitched or is_wreck, other_save)
      why:
        - {when: other_save, say: A wagon is immune to an ability that calls for such a save.}
        - {when: taken == damage, say: "Nothing reduces this {type} damage."}
        - {when: unhitched or is_wreck, say: "By our ruling, an unhitched or wrecked wagon is immune to {type} damage."}
        - say: A hitched wagon resists {type} damage, so {damage} is halved and rounded down.
      see: [resistances, saving-throws, wagon-other-saves, lighting-typo, structure-rules, core/round-down]
    hp_after: {label: Hit points left, formula: "max(0, hp - taken)", meter: {max: max_hp}, see: [hit-points]}
    breakdown:
      label: Starts a breakdown
      formula: not broken and starts_breakdown(hp, hp_after, max_hp)
      why:
        - {when: broken, say: "It has a breakdown already, and can have only one."}
        - {when: breakdown, say: "It falls from {hp} to {hp_after}, which is below half of {max_hp}."}
        - {when: "below_half(hp, max_hp)", say: "It was below half of {max_hp} before this hit."}
        - say: It keeps {hp_after:hit points}, which is not below half of {max_hp}.
      see: [breakdown, half-exact, breakdown-once]
    wrecks:
      label: Wrecks it
      formula: hp_after == 0 and not is_wreck
      why:
        - {when: is_wreck, say: It was a wreck before this hit.}
        - {when: wrecks, say: The hit takes it to 0 hit points.}
        - say: It still has {hp_after:hit points}.
      see: [wrecked, wrecked-details]
    raze_roll:
      label: Raze roll
      formula: risks_razing(is_wreck, taken, level)
      why:
        - {when: not is_wreck, say: Only a wagon that is already a wreck can be razed.}
        - say: The wreck takes {taken} damage, which {'reaches' if raze_roll else 'is less than'} its level of {level}.
      see: [razed, raze-trigger]
  answer:
    - when: other_save
      say: It takes no damage. A wagon is immune to an ability that calls for any save but Strength or Dexterity.
    - when: raze_roll
      say: The wreck takes {taken} damage. Roll a {razed.die}, and on a {razed.roll} it is razed.
    - when: is_wreck
      say: The wreck takes {taken} damage. That is less than its level, so there is no raze roll.
    - when: wrecks and unhitched
      say: It takes {taken} damage and is wrecked{', with a breakdown' if breakdown else ''}.
    - when: wrecks
      say: >-
        It takes {taken} damage and is wrecked{', with a breakdown' if breakdown else ''}.
        Roll a {draught_deaths.die} for the draughts.
    - when: breakdown
      say: It takes {taken} damage, drops to {hp_after:hit points} and suffers a breakdown.
    - say: It takes {taken} damage, and has {hp_after:hit points} left.
  warnings:
    - when: wrecked and not is_wreck
      say: Repairs to half its hit points or more ended the earlier wreck, so this counts as an ordinary hit.
    - when: model != none and model.hp == none
      say: "{model} lists no hit points, so check the maximum."

crew:
  name: Crew and level cap
  summary: Find the highest level that a crew allows its wagon, and who loses their place in a full crew.
  rule: joining-a-crew
  inputs:
    levels:
      label: Members' levels
      help: Start with the earliest to join, and put commas between. Type 0 for someone with no level.
      many: true
      fewest: 1
      max: 30
      default: [5, 5, 5, 4]
    bought: {label: Wagon's level, min: 1, max: level.maximum, optional: true}
  results:
    members: {hidden: true, formula: "where(levels, steps(1, count(levels), 1) > dropped)"}
    level_cap:
      formula: cap_for(members)
      why:
        - when: level_cap != none
          say: >-
            The levels that count are {where(members, members > 0)}. Their average is {mean(where(members, members > 0))}.
            Round it down, and go no higher than {level.maximum}.
      see: [level, level-cap-drop]
    working_level:
      label: Works at level
      formula: level_in_play(bought, level_cap)
      why: [{when: bought == none, say: The wagon's level is not entered.}]
      see: [level, level-cap-drop]
    dropped:
      label: Lose their place
      formula: over_the_limit(count(levels))
      why: A crew has at most {crew.maximum} members, and this one lists {count(levels)}.
      see: [joining-a-crew, ninth-member]
    cap_in_words:
      hidden: true
      say:
        - when: level_cap == none
          say: No member has a level, so by our ruling the wagon holds its level.
        - when: working_level < bought
          say: The wagon can be level {level_cap} at most. By our ruling, it works at that level until the average recovers.
        - when: bought > level_cap
          say: The crew's cap is level {level_cap}. By our ruling, the wagon keeps level {bought}, but cannot be upgraded.
        - say: The wagon can be level {level_cap} at most.
  answer:
    - when: dropped == 1
      say: The earliest member loses their place. {cap_in_words}
    - when: dropped > 1
      say: The {dropped} earliest members lose their places. {cap_in_words}
    - say: "{cap_in_words}"

travel:
  name: Wagon journey
  summary: Find how far a wagon goes in a day, and how long a trip takes.
  aliases: [travel time]
  rule: overland-travel
  inputs:
    team: {label: Draughts, pick: draught-types}
    speeds:
      label: Draughts' walking speeds
      help: >-
        For any other team, type its speeds with a comma between. A creature without Impeccable Draught
        usually pulls a loaded wagon at [[impeccable-draught.without]].
      unit: ft.
      many: true
      fewest: 1
      most: 2
      min: 1
      max: 1000
      fill: "[pulling_speed(team), pulling_speed(team)]"
    miles: {label: Distance, unit: miles, decimals: true, step: 5, max: 100000, default: 60}
    difficult: {label: Difficult terrain, type: toggle}
  results:
    pace:
      hidden: true
      label: Miles on good ground
      formula: day_miles(min(speeds))
    miles_per_day:
      label: Miles in a day
      places: 1
      formula: pace / 2 if difficult else pace
      see: [overland-travel, wagon-travel]
    hours:
      label: Hours on the road
      formula: miles / miles_per_day * overland_travel.hours
      see: [overland-travel]
    # Rounded up, so that a trip which runs into another day never reads as whole days.
    minutes: {hidden: true, formula: ceil(hours * 60)}
    duration:
      hidden: true
      say:
        - when: minutes < 60
          say: "{minutes:minutes}"
        - when: minutes % 60 == 0
          say: "{minutes // 60:hours}"
        - say: "{minutes // 60:hours} and {minutes % 60:minutes}"
  answer:
    - when: hours <= overland_travel.hours
      say: The trip takes {duration}, which is within one day's travel.
    - say: >-
        The trip takes {duration}. At {miles_per_day:miles} a day,
        you arrive on day {ceil(hours / overland_travel.hours)}.
  warnings:
    - when: team.impeccable == false and min(speeds) == impeccable_draught.without
      say: "{team} lacks Impeccable Draught, so the wagon crawls at {impeccable_draught.without}."

builder:
  name: Wagon builder
  summary: Pick a model, a level, draughts and attachments, and get a stat block and a bill.
  aliases: [build a wagon, wagon sheet]
  rule: model
  own_page: true
  inputs:
    title: {label: Name, type: text, fill: My wagon}
    model: {pick: models}
    level: {min: 1, max: wagons.level.maximum, default: 1}
    first_draught: {pick: draught-types}
    second_draught:
      {pick: draught-types, optional: true, fill: none if first_draught.fills_both else first_draught}
    fitted: {label: Attachments, pick: attachments, many: true, unique: true}
    ability:
      {label: Driver's modifier, help: Our stopgap uses Dexterity or Wisdom., signed: true, min: -5, max: 10, default: 2}
    proficiency:
      label: Proficiency bonus
      help: Type 0 if not proficient with land vehicles.
      max: 10
      fill: core.proficiency_bonus.lowest + (level - 1) // core.proficiency_bonus.every
    drive:
      label: Driver's Drive bonus
      help: Leave out what the model and attachments add.
      signed: true
      min: -10
      max: 30
      fill: drive_bonus(ability, proficiency)
      fold: &own Type your own figures
    bare_hp:
      {label: Hit points without attachments, optional: true, min: 1, max: 10000, fill: "model_hp(model, level)", fold: *own}
    first_speed: &pull
      label: First draught's speed
      unit: ft.
      step: 5
      max: 1000
      optional: true
      fill: pulling_speed(first_draught)
      fold: *own
    second_speed:
      {<<: *pull, label: Second draught's speed, fill: pulling_speed(second_draught), when: second_draught != none}
  results:
    team: {hidden: true, label: Draughts, formula: "[first_draught, second_draught]"}
    is_hitched: {hidden: true, label: Hitched, formula: second_draught != none or first_draught.fills_both}
    pull:
      hidden: true
      label: Slower draught
      unit: ft.
      formula: >-
        0 if not is_hitched else first_speed if second_draught == none else min(first_speed, second_speed)
    ac:
      label: AC
      formula: wagon_ac(drive_checks if is_hitched else 0, [model, fitted])
      main: true
      see: [armor-class, wagon-no-driver]
    hp: {label: Hit points, formula: "hp_with(bare_hp, fitted)", main: true, see: [hit-points]}
    speed: {unit: ft., formula: "wagon_speed(pull, [model, fitted])", main: true, see: [speed, speed-changes]}
    drive_checks:
      {label: Drive checks, signed: true, formula: "drive_with(drive, [model, fitted])", see: [drive-check]}
    breakdown_at:
      label: Breakdown at
      unit: hp
      formula: ceil(hp / 2) - 1
      why: This is the most hit points that are still below half of {hp}.
      see: [breakdown, half-exact]
    miles_per_day: {label: Miles in a day, places: 1, formula: day_miles(speed), see: [overland-travel, wagon-travel]}
    stunts: {hidden: true, label: Maneuverability, formula: "maneuverability_at(model, level, fitted)"}
    adaptations: {hidden: true, label: Adaptability, formula: "adaptability_at(model, level, fitted)"}
    room: {hidden: true, label: Attachment limit, formula: "slots_at(model, level)"}
    uses:
      say:
        - {when: "count([stunts, adaptations]) > 0", say: "Maneuverability {stunts}, Adaptability {adaptations}"}
      see: [maneuverability, adaptability]
    defenses:
      say: >-
        While hitched, it resists {resistances.hitched}. A Drive check replaces a Strength or Dexterity save, and
        it is immune to an ability that calls for any other.
      see: [resistances, saving-throws]
    draughts: {formula: team, see: [draught]}
    places:
      label: Attachment limit
      say: [{when: room != none, say: "{slots_filled(fitted)} of {room} used"}]
      see: [attachments]
    has_attachments:
      label: Attachments
      formula: fitted if count(fitted) > 0 else none
      items: {names: "where(fitted, fitted.effect != none)", values: "[fitted.effect]"}
      see: [attachments]
    wagon_price:
      label: Price of the wagon
      unit: gp
      formula: model_price(model) + levels_price(level)
      items:
        names: "['Bare wagon', 'Levels' if level > 1 else none]"
        values: "[model_price(model), levels_price(level)]"
      see: [prices]
    first_price: {hidden: true, label: First draught, unit: gp, formula: draught_price(first_draught)}
    second_price: {hidden: true, label: Second draught, unit: gp, formula: draught_price(second_draught)}
    priced_team:
      hidden: true
      formula: "[first_draught if first_price != none else none, second_draught if second_price != none else none]"
    draughts_price:
      label: Price of the draughts
      unit: gp
      formula: sum([first_price, second_price]) if count(priced_team) > 0 else none
      items: {names: priced_team, values: "[first_price, second_price]"}
      see: [prices]
    attachments_price:
      label: Price of the attachments
      unit: gp
      formula: sum([fitted.price]) if count([fitted.price]) > 0 else none
      items: {names: fitted, values: fitted.price}
      see: [attachments]
    price:
      label: Total price
      unit: gp
      formula: sum([wagon_price, draughts_price, attachments_price])
      see: [prices]
    unpriced:
      hidden: true
      formula: >-
        [first_draught if first_price == none else none, second_draught if second_price == none else none,
        where(fitted, fitted.price == none)]
    too_soon: {hidden: true, formula: "where(fitted, fitted.min_level > level)"}
    other_models: {hidden: true, formula: "where([fitted.only_for], [fitted.only_for] != model)"}
  answer: "{title}: level {level} {model}"
  warnings:
    - when: slots_filled(fitted) > room
      say: "Too many attachments: it has room for {room} at this level, and these count as {slots_filled(fitted)}."
    - when: count(too_soon) > 0
      say: The wagon's level is too low for {too_soon}. It needs level {max(too_soon.min_level)}.
    - when: count([fitted.only_for] == model) < count(fitted.only_for != none)
      say: An attachment does not suit this model. Some of those fitted are only for {unique(other_models)}.
    - when: not is_hitched
      say: With one draught it is not hitched, so it cannot move, and its AC has no Drive bonus.
    - when: second_draught == none and first_draught.fills_both
      say: One {first_draught:lower} fills both places only by the campaign site. The book wants two draughts.
    - when: any(team.impeccable == false) and pull <= impeccable_draught.without
      say: >-
        {unique(where(team, team.impeccable == false))} lacks Impeccable Draught, so the wagon crawls
        at {speed}.
    - when: bare_hp == none
      say: "{model} lists no hit points, so enter them under Type your own figures."
    - when: level > 1 and model.hp_per_level == none and bare_hp != none and bare_hp == model.hp
      say: "{model} lists no hit points per level, so these are its hit points at level 1."
    - when: pull == none
      say: A draught lists no speed, so enter it under Type your own figures.
    - when: count(unpriced) > 0
      say: There is no listed price for {unique(unpriced)}, so the total leaves that out.
  opens:
    damage: {max_hp: hp, level: level, unhitched: not is_hitched}
    travel: {speeds: "[speed, speed]"}
    crew: {bought: level}
  send:
    label: Open in the tracker
    to: tracker
    when: hp != none and is_hitched
    # A figure is sent only if it was typed, so that the tracker's own can follow a new level.
    set:
      title: title
      model: model
      bought: level
      fitted: fitted
      max_hp: hp if bare_hp != model_hp(model, level) else none
      drive: drive
      first_draught: first_draught
      second_draught: second_draught
      first_speed: first_speed if first_speed != pulling_speed(first_draught) else none
      second_speed: >-
        second_speed if second_speed != pulling_speed(second_draught)
        else first_speed if second_draught == none and first_speed != pulling_speed(first_draught) else none
