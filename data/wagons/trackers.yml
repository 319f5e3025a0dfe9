tracker:
  name: Delver wagon tracker
  summary: Track one wagon's damage, driver, draughts and crew. It starts on sample figures, so set up your own first.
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
    effect:
      label: Breakdown effect
      help: Take it from the published book's Breakdown table.
      type: text
      when: broken
    # What the buttons last did. Typed damage can overrule these, so formulas ask `wreck` and `in_yoke`.
    is_hitched: {type: toggle, default: true, hidden: true}
    is_wrecked: {type: toggle, hidden: true}
    is_razed: {type: toggle, hidden: true}
    is_driven: {type: toggle, default: true, hidden: true}
    alive: {default: 2, hidden: true}
    first_exhaustion: {hidden: true}
    second_exhaustion: {hidden: true}
    first_hit_dice: {hidden: true}
    second_hit_dice: {hidden: true}
    members:
      label: Crew, in joining order
      most: 20
      rows:
        inputs:
          who: {label: Name, type: text, fill: "Member {row}", fold: Edit}
          their_level: {label: Level, help: Type 0 for someone with no level., max: 30, default: 1, fold: Edit}
        answer:
          - {when: their_level == 0, say: No level.}
          - say: Level {their_level}.
        warnings:
          - when: row == 1 and members >= crew.maximum and not is_razed
            say: The crew is full. {who} joined first, and loses their place if anyone else joins.
  results:
    after_damage: {hidden: true, formula: "0 if is_razed else max(0, max_hp - lost)"}
    wreck: {hidden: true, formula: "counts_as_wreck(is_wrecked, after_damage, max_hp)"}
    in_yoke: {hidden: true, formula: is_hitched and not wreck}
    drained:
      hidden: true
      formula: (first_hit_dice + second_hit_dice) * exhaustion.per_hit_die if in_yoke else 0
    maximum: {hidden: true, formula: "max(1, max_hp - drained)"}
    hp: {hidden: true, formula: "min(after_damage, maximum)"}
    hit_points:
      say: "{hp} of {maximum}"
      meter: {value: hp, max: maximum, marks: {Breakdown: maximum / 2}}
      see: [hit-points, exhaustion, wagon-exhaustion]
    stage: {hidden: true, formula: 3 if is_razed else 2 if wreck else 1 if broken else 0}
    condition:
      say: "{item(['Sound', 'Broken down', 'Wrecked', 'Razed'], stage + 1)}"
      meter: {value: stage, max: 3, marks: {Breakdown: 1, Wrecked: 2, Razed: 3}}
      see: [breakdown, wrecked, razed]
    ac:
      label: AC
      formula: armor_class.base + drive if in_yoke and is_driven else armor_class.base
      see: [armor-class, wagon-no-driver]
    drive_checks:
      say:
        - {when: not in_yoke, say: None while it is unhitched}
        - {when: not is_driven, say: "{no_driver.bonus} with disadvantage"}
        - when: max(first_exhaustion, second_exhaustion) >= core.exhaustion.checks
          say: "{drive} with disadvantage"
        - say: "{drive}"
      see: [drive-check, no-driver, exhaustion, wagon-no-driver]
    living: {label: Draughts alive, formula: alive, see: [draught-deaths, draught-roll]}
    tiredness:
      label: Exhaustion
      say:
        - {when: not in_yoke, say: No effect while it is unhitched}
        - {when: first_exhaustion + second_exhaustion == 0, say: None}
        - say: Levels {first_exhaustion} and {second_exhaustion}
      see: [exhaustion, wagon-exhaustion]
    level_cap: {formula: cap_for(members.their_level), see: [level, level-cap-drop]}
    working_level: {label: Works at level, formula: "level_in_play(bought, level_cap)", see: [level, level-cap-drop]}
    defenses:
      say:
        - {when: in_yoke, say: "Resists {resistances.hitched}"}
        - say: Immune to {core.objects.immunities}, by our ruling
      see: [resistances, structure-rules]
  answer:
    - when: is_razed
      say: "Razed: the wagon is destroyed for good."
    - when: wreck
      say: >-
        Wrecked until it is back to {ceil(max_hp / 2):hit points}.
        A hit for {working_level} damage or more may raze it.
    - when: in_yoke and not is_driven
      say: Hitched{', with a breakdown' if broken else ''}. Nobody is driving.
    - say: "{'Hitched' if in_yoke else 'Unhitched'}{', with a breakdown' if broken else ''}."
  actions:
    hit:
      label: Take a hit
      see: [resistances, lighting-typo, wagon-other-saves, structure-rules, core/round-down, half-exact,
            breakdown-once, wrecked-details, draught-roll, raze-trigger]
      when: not is_razed
      steps:
        - ask:
            damage: {min: 1, max: 10000, default: 10}
            type: {choices: core.damage_types.types, default: bludgeoning}
            other_save:
              label: Calls for a save other than Strength or Dexterity
              help: Cone of cold does, since its save is Constitution.
              type: toggle
            more: {label: Second damage in the same hit, max: 10000}
            more_type: {label: Its type, choices: core.damage_types.types, default: fire, when: more > 0}
          let:
            taken: >-
              damage_taken(damage + more, type, not in_yoke, other_save) if more_type == type
              else damage_taken(damage, type, not in_yoke, other_save)
              + damage_taken(more, more_type, not in_yoke, other_save)
            breaks: not broken and starts_breakdown(hp, max(0, hp - taken), maximum)
            old_maximum: maximum
            was_wrecked: wreck
          set: {lost: "max_hp - max(0, hp - taken)", is_wrecked: wreck}
          say:
            - when: other_save
              say: >-
                The wagon takes no damage, since it is immune to an ability that calls for any save but
                Strength or Dexterity.
            - when: taken < damage + more
              say: >-
                {'Resistance' if is_hitched and not was_wrecked else 'By our ruling, immunity'} cuts
                {damage + more} damage to {taken}. The wagon has {hp:hit points} left.
            - say: The wagon takes {taken} damage, and has {hp:hit points} left.
        - when: breaks
          set: {broken: true}
          say: That is below half of {old_maximum}, so it suffers a breakdown. See the published book's Breakdown table.
        - when: wreck and not was_wrecked
          set: {is_wrecked: true}
          say: At 0 hit points it is wrecked.
        - {when: wreck and is_hitched, do: free_draughts}
        - when: risks_razing(was_wrecked, taken, working_level)
          roll:
            name: die
            dice: dice(1, razed.die)
            label: "Raze roll, since {taken} damage reaches level {working_level}: a {razed.roll} razes the wagon"
          set: {is_razed: die <= razed.roll}
          say:
            - when: is_razed
              say: The wagon is razed. Its attachments can be removed at half their value, and the rest is scrap.
            - say: The wreck holds together.
    # For a wreck that was typed in, and not played out with Take a hit.
    draught_roll:
      label: Roll for the draughts
      see: [draught-deaths, draught-roll]
      when: wreck and is_hitched
      steps: [{do: free_draughts}]
    repair:
      label: Repair
      see: [wrecked, half-exact, wrecked-details]
      when: not is_razed and hp < maximum
      steps:
        - ask:
            restored: {label: Hit points to restore, min: 1, max: 10000, default: 10}
          let: {was_wrecked: wreck}
          set: {lost: "max_hp - min(maximum, hp + restored)", is_wrecked: wreck, is_hitched: in_yoke}
          say: The wagon is repaired to {hp} of {maximum} hit points.
        - when: was_wrecked and not wreck
          set: {is_wrecked: false}
          say: At half its hit points or more, it is no longer wrecked.
    maintain:
      label: Fix the breakdown
      see: [breakdown, breakdown-once]
      when: broken and not is_razed
      steps:
        - set: {broken: false, effect: none}
          say: Maintenance ends the breakdown.
    lose_driver:
      label: Lose the driver
      see: [no-driver, wagon-no-driver]
      when: in_yoke and is_driven
      steps:
        - set: {is_driven: false}
          say: >-
            Nobody is driving. The GM rolls Drive checks at {no_driver.bonus} with disadvantage,
            and by our ruling the wagon's AC is {ac}.
    take_reins:
      label: Take the reins
      when: in_yoke and not is_driven
      steps:
        - ask:
            new_drive: {label: Driver's Drive bonus, signed: true, min: -10, max: 30, fill: drive}
          set: {is_driven: true, drive: new_drive}
          say: A driver takes the reins, so the wagon's AC is {ac}.
    exhaust:
      label: Set exhaustion
      see: [exhaustion, wagon-exhaustion, one-draught]
      when: in_yoke
      steps: [{do: set_exhaustion}]
    unhitch:
      label: Unhitch
      see: [hitching, structure-rules]
      when: in_yoke
      steps:
        - set: {is_hitched: false}
          say: Unhitching takes {hitching.unhitch}. The wagon is now a structure.
    hitch:
      label: Hitch two draughts
      see: [hitching, one-draught]
      when: not in_yoke and not wreck
      steps:
        - let: {fresh: 2 - alive}
          set: {is_hitched: true, is_wrecked: false, alive: 2}
          say:
            - when: fresh > 0
              say: Hitching takes {hitching.hitch}, with {fresh:new draughts} in the yoke.
            - say: Hitching takes {hitching.hitch}.
        # The last team was exhausted, and may have rested or been replaced since.
        - when: first_exhaustion + second_exhaustion > 0
          do: set_exhaustion
    join:
      label: Add a crew member
      see: [joining-a-crew, ninth-member, level-cap-drop]
      when: not is_razed
      steps:
        - ask:
            who: {label: Name, type: text}
            their_level: {label: Level, help: Type 0 for someone with no level., max: 30, fill: bought}
          add: members
          say: "{item(members.who, members)} joins the crew."
        - each: members
          steps:
            - when: row <= over_the_limit(members)
              say: "{who} joined first and loses their place, since a crew has at most {crew.maximum} members."
              remove: true
        - when: working_level < bought
          say: By our ruling, the crew's average now caps the wagon at level {working_level}.
  routines:
    free_draughts:
      - set: {is_wrecked: true, is_hitched: false}
        say: The draughts come free.
      - roll:
          name: die
          dice: dice(1, draught_deaths.die)
          label: "Draught roll: one dies on {draught_deaths.one} or less, and both die on {draught_deaths.both}"
        let: {dead: "2 if die <= draught_deaths.both else 1 if die <= draught_deaths.one else 0"}
        set: {alive: alive - dead}
        say: "{item(['Both draughts live', 'One draught dies', 'Both draughts die'], dead + 1)}."
    set_exhaustion:
      - ask:
          first: {label: First draught's level of exhaustion, max: core.exhaustion.death, fill: first_exhaustion}
          first_dice:
            label: First draught's Hit Dice
            help: Take the number from its stat block.
            min: 1
            max: 100
            fill: max(1, first_hit_dice)
            when: core.exhaustion.half_hp <= first < core.exhaustion.death
          second: {label: Second draught's level of exhaustion, max: core.exhaustion.death, fill: second_exhaustion}
          second_dice:
            label: Second draught's Hit Dice
            min: 1
            max: 100
            fill: max(1, second_hit_dice)
            when: core.exhaustion.half_hp <= second < core.exhaustion.death
        let: {dead: "count([first, second] == core.exhaustion.death)"}
        set:
          first_exhaustion: first if first < core.exhaustion.death else 0
          second_exhaustion: second if second < core.exhaustion.death else 0
          first_hit_dice: first_dice
          second_hit_dice: second_dice
          alive: alive - dead
          is_hitched: dead == 0
      # Hit points above a lowered maximum are lost, and do not come back with it.
      - set: {lost: max_hp - hp}
        say:
          - when: dead > 0
            say: "{'One draught dies' if dead == 1 else 'Both draughts die'} of exhaustion, so the wagon is no longer hitched."
          - say: >-
              The draughts' levels of exhaustion are {first} and {second}. Drive checks are at {drive_checks},
              and the wagon's hit point maximum is {maximum}.
