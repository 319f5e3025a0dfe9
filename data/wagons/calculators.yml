damage:
  name: Wagon takes a hit
  summary: Find how much one hit hurts a wagon, and whether it breaks down, is wrecked or may be razed.
  aliases: [wagon damage calculator]
  rule: breakdown
  inputs:
    max_hp: {label: Maximum hit points, min: 1, max: 10000, default: 60}
    wrecked: {label: Already wrecked, type: toggle}
    hp: {label: Hit points now, max: max_hp, fill: 0 if wrecked else max_hp}
    damage: {max: 10000, default: 35}
    type: {choices: core.damage_types.types, default: fire}
    other_save:
      label: Calls for a save other than Strength or Dexterity
      help: Cone of cold does, since its save is Constitution.
      type: toggle
    level: {label: Wagon's level, min: 1, max: wagons.level.maximum, default: 5}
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
      see: [breakdown, half-exact, breakdown-once]
    wrecks: {label: Wrecks it, formula: hp_after == 0 and not is_wreck, see: [wrecked, wrecked-details]}
    raze_roll: {label: Raze roll, formula: "risks_razing(is_wreck, taken, level)", see: [razed, raze-trigger]}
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
      formula: >-
        overland_travel.miles if wagon_travel == 'same-distance' and min(speeds) > impeccable_draught.without
        else overland_travel.miles * min(speeds) / beylik_draydriver.speed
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
