tracker:
  name: Delver wagon tracker
  summary: Damage, wrecking and crew for one wagon. It starts on sample figures, so set up your own first.
  aliases: [wagon fight]
  rule: wrecked
  inputs:
    max_hp:
      label: Maximum hit points
      help: Type the figures from your wagon's sheet over this example.
      min: 1
      max: 10000
      default: 60
      fold: Set up the wagon
    bought: {label: Wagon's level, min: 1, max: level.maximum, default: 3, fold: Set up the wagon}
    drive: {label: Driver's Drive bonus, signed: true, min: -10, max: 30, default: 4, fold: Set up the wagon}
    lost: {label: Damage taken so far, max: 10000, fold: Set up the wagon}
    broken:
      label: Has a breakdown
      help: Tick it if the damage that you typed has already caused one.
      type: toggle
      fold: Set up the wagon
    effect: {label: Breakdown effect, help: From the published book's Breakdown table., type: text, when: broken}
    is_hitched: {type: toggle, default: true, hidden: true}
    is_wrecked: {type: toggle, hidden: true}
    is_razed: {type: toggle, hidden: true}
    alive: {default: 2, hidden: true}
    members:
      label: Crew, in joining order
      most: 20
      rows:
        inputs:
          who: {label: Name, type: text, fill: "Member {row}", fold: Edit}
          their_level: {label: Level, help: 0 for someone with no level., max: 30, default: 1, fold: Edit}
        answer:
          - {when: their_level == 0, say: No level.}
          - say: Level {their_level}.
        warnings:
          - when: row == 1 and members >= crew.maximum and not is_razed
            say: The crew is full. {who} joined first, and loses their place if anyone else joins.
  results:
    hp: {hidden: true, formula: "max(0, max_hp - lost)"}
    hit_points: {say: "{hp} of {max_hp}", see: [hit-points]}
    ac:
      label: AC
      formula: armor_class.base + drive if is_hitched else armor_class.base
      see: [armor-class, wagon-no-driver]
    living: {label: Draughts alive, formula: alive, see: [draught-deaths, draught-roll]}
    level_cap:
      formula: min(cap_for(where(members.their_level, members.their_level > 0)), level.maximum)
      see: [level, level-cap-drop]
    working_level: {label: Works at level, formula: "min(bought, default(level_cap, bought))", see: [level]}
    defenses:
      say:
        - {when: is_hitched, say: "Resists {resistances.hitched}"}
        - say: Immune to {core.objects.immunities}, by our ruling
      see: [resistances, structure-rules]
  answer:
    - when: is_razed
      say: "Razed: the wagon is destroyed for good."
    - when: is_wrecked
      say: Wrecked until it is back to {ceil(max_hp / 2)} hit points. A hit of {working_level} or more may raze it.
    - say: "{'Hitched' if is_hitched else 'Unhitched'}{', with a breakdown' if broken else ''}."
  warnings:
    - when: hp == 0 and not is_wrecked
      say: At 0 hit points it is wrecked. Use Take a hit to play that out.
  actions:
    hit:
      label: Take a hit
      when: not is_razed
      steps:
        - ask:
            damage: {min: 1, max: 10000, default: 10}
            type: {choices: core.damage_types.types, default: bludgeoning}
            more: {label: Second damage in the same hit, max: 10000}
            more_type: {label: Its type, choices: core.damage_types.types, default: fire, when: more > 0}
          let:
            taken: >-
              damage_taken(damage + more, type, not is_hitched) if more_type == type
              else damage_taken(damage, type, not is_hitched) + damage_taken(more, more_type, not is_hitched)
            before: hp
            was_wrecked: is_wrecked
          set: {lost: "min(max_hp, lost + taken)"}
          say:
            - when: taken < damage + more
              say: >-
                {'Resistance' if is_hitched else 'Immunity'} cuts {damage + more} damage to {taken}.
                It has {hp} hit points left.
            - say: Takes {taken} damage, and has {hp} hit points left.
        - when: not broken and starts_breakdown(before, hp, max_hp)
          set: {broken: true}
          say: Below half of {max_hp}, it suffers a breakdown. See the published book's Breakdown table.
        - when: hp == 0 and not was_wrecked
          let: {had_draughts: is_hitched}
          set: {is_wrecked: true, is_hitched: false}
          say: At 0 hit points it is wrecked{', and the draughts come free' if had_draughts else ''}.
          steps:
            - when: had_draughts
              roll:
                name: die
                dice: dice(1, draught_deaths.die)
                label: "Draught roll: one dies on {draught_deaths.one} or less, and both on {draught_deaths.both}"
              let: {dead: "2 if die <= draught_deaths.both else 1 if die <= draught_deaths.one else 0"}
              set: {alive: alive - dead}
              say: "{item(['Both draughts live', 'One draught dies', 'Both draughts die'], dead + 1)}."
        - when: risks_razing(was_wrecked, taken, working_level)
          roll:
            name: die
            dice: dice(1, razed.die)
            label: "Raze roll, since {taken} damage reaches level {working_level}: a {razed.roll} razes it"
          set: {is_razed: die <= razed.roll, lost: max_hp if die <= razed.roll else lost}
          say:
            - {when: is_razed, say: "Razed. Its attachments can be removed at half their value, and the rest is scrap."}
            - say: The wreck holds together.
    repair:
      label: Repair
      when: not is_razed and lost > 0
      steps:
        - ask:
            restored: {label: Hit points restored, min: 1, max: 10000, default: 10}
          set: {lost: "max(0, min(lost, max_hp) - restored)"}
          say: Repaired to {hp} of {max_hp} hit points.
        - when: is_wrecked and not below_half(hp, max_hp)
          set: {is_wrecked: false}
          say: At half its hit points or more, it is no longer wrecked.
    maintain:
      label: Fix the breakdown
      when: broken and not is_razed
      steps:
        - set: {broken: false, effect: none}
          say: Maintenance ends the breakdown.
    unhitch:
      label: Unhitch
      when: is_hitched
      steps:
        - set: {is_hitched: false}
          say: Unhitched in {hitching.unhitch}. It is now a structure.
    hitch:
      label: Hitch two draughts
      when: not is_hitched and not is_wrecked
      steps:
        - let: {fresh: 2 - alive}
          set: {is_hitched: true, alive: 2}
          say:
            - {when: fresh > 0, say: "Hitched in {hitching.hitch}, with {fresh} replaced."}
            - say: Hitched in {hitching.hitch}.
    join:
      label: Add a crew member
      when: not is_razed
      steps:
        - ask:
            who: {label: Name, type: text, fill: "Member {members + 1}"}
            their_level: {label: Level, help: 0 for someone with no level., max: 30, fill: bought}
          add: members
          say: "{who} joins the crew."
        - each: members
          steps:
            - when: row <= over_the_limit(members)
              say: "{who} joined first and loses their place, since a crew has at most {crew.maximum} members."
              remove: true
        - when: working_level < bought
          say: The crew's average caps the wagon at level {working_level}.
