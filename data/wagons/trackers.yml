tracker:
  name: Delver wagon tracker
  summary: Track one wagon's damage, driver, draughts and crew. It has sample figures until you set up or build your own.
  aliases: [wagon fight]
  rule: wrecked
  inputs:
    title: {label: Name, type: text, fill: My wagon, fold: &setup Set up the wagon}
    model: {pick: models, optional: true, fold: *setup}
    bought: {label: Wagon's level, min: 1, max: level.maximum, default: 3, fold: *setup}
    fitted: {label: Attachments, pick: attachments, many: true, unique: true, fold: *setup}
    max_hp:
      label: Maximum hit points
      help: With no model, type your own total.
      min: 1
      max: 10000
      fill: hp_with(model_hp(model, bought), fitted)
      default: 60
      house: true
      fold: *setup
    drive:
      label: Driver's Drive bonus
      help: Leave out what the model and attachments add.
      signed: true
      min: -10
      max: 30
      default: 4
      fold: *setup
    first_draught: {pick: draught-types, fold: *setup}
    second_draught: {pick: draught-types, fill: first_draught, fold: *setup}
    first_speed: &pull
      label: First draught's speed
      unit: ft.
      step: 5
      max: 1000
      optional: true
      fill: pulling_speed(first_draught)
      fold: *setup
    second_speed: {<<: *pull, label: Second draught's speed, fill: pulling_speed(second_draught)}
    lost: {label: Damage taken so far, max: 10000, fold: *setup}
    broken:
      label: Has a breakdown
      help: Tick it if the damage that you typed has already caused one.
      type: toggle
      fold: *setup
    fault: {label: Breakdown, pick: breakdowns, optional: true, when: broken}
    effect:
      label: Breakdown effect
      help: Or type one from the published book's Breakdown table.
      type: text
      when: broken and fault == none
    # What the buttons last did. Typed damage can overrule these, so formulas ask `wreck` and `in_yoke`.
    is_hitched: {type: toggle, default: true, hidden: true}
    is_wrecked: {type: toggle, hidden: true}
    is_razed: {type: toggle, hidden: true}
    is_driven: {type: toggle, default: true, hidden: true}
    fixed_below_half: {type: toggle, hidden: true}  # Its fall below half has had its one breakdown.
    stunts_spent: {hidden: true}
    adaptations_spent: {hidden: true}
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
    capped_hp: {hidden: true, formula: "max(1, max_hp - hp_for_levels(model, bought - working_level))"}
    stage:
      hidden: true
      formula: 3 if is_razed else 2 if counts_as_wreck(is_wrecked, after_damage, capped_hp) else 1 if broken else 0
    wreck: {hidden: true, formula: stage >= 2}
    working: {hidden: true, formula: "[] if wreck else fitted"}
    in_yoke: {hidden: true, formula: is_hitched and not wreck}
    drained:
      hidden: true
      formula: (first_hit_dice + second_hit_dice) * exhaustion.per_hit_die if in_yoke else 0
    maximum: {hidden: true, formula: "max(1, capped_hp - drained)"}
    hp: {hidden: true, formula: "min(after_damage, maximum)"}
    hit_points:
      say: "{hp} of {maximum}"
      meter: {value: hp, max: maximum, marks: {Breakdown: maximum / 2}}
      see: [hit-points, exhaustion, wagon-exhaustion]
    condition:
      say: "{item(['Sound', 'Broken down', 'Wrecked', 'Razed'], stage + 1)}"
      meter: {value: stage, max: 3, marks: {Breakdown: 1, Wrecked: 2, Razed: 3}}
      see: [breakdown, wrecked, razed]
    bonus:
      hidden: true
      signed: true
      formula: drive_with(drive, [model, working, fault]) if is_driven else no_driver.bonus
    hampered:
      hidden: true
      formula: not is_driven or fault.disadvantage or max(first_exhaustion, second_exhaustion) >= core.exhaustion.checks
    ac:
      label: AC
      formula: wagon_ac(bonus if in_yoke and is_driven else 0, [model, working, fault])
      see: [armor-class, wagon-no-driver]
    pull:
      hidden: true
      formula: min(tired_speed(first_speed, first_exhaustion), tired_speed(second_speed, second_exhaustion))
    speed:
      unit: ft.
      formula: floor(wagon_speed(pull, [model, working, fault]) * default(fault.pace, 1)) if in_yoke else 0
      see: [speed, speed-changes, wagon-exhaustion]
    drive_checks:
      say:
        - {when: not in_yoke, say: Unhitched}
        - {when: hampered, say: "{bonus} with disadvantage"}
        - say: "{bonus}"
      see: [drive-check, no-driver, exhaustion, wagon-no-driver]
    stunts: {hidden: true, formula: "max(0, maneuverability_at(model, working_level, fitted) - stunts_spent)"}
    adaptations: {hidden: true, formula: "max(0, adaptability_at(model, working_level, fitted) - adaptations_spent)"}
    uses:
      label: Uses left
      say:
        - {when: "count([stunts, adaptations]) > 0", say: "Maneuverability {stunts}, Adaptability {adaptations}"}
      fold: &details Details
      see: [maneuverability, adaptability]
    living: {label: Draughts alive, formula: alive, see: [draught-deaths, draught-roll]}
    tiredness:
      label: Exhaustion
      say:
        - {when: not in_yoke, say: No effect}
        - {when: first_exhaustion + second_exhaustion == 0, say: None}
        - say: Levels {first_exhaustion} and {second_exhaustion}
      see: [exhaustion, wagon-exhaustion]
    level_cap: {formula: cap_for(members.their_level), fold: *details, see: [level, level-cap-drop]}
    working_level:
      {label: Works at level, formula: "level_in_play(bought, level_cap)", fold: *details, see: [level, level-cap-drop]}
    defenses:
      say:
        - {when: in_yoke, say: "Resists {resistances.hitched}"}
        - say: Immune to {core.objects.immunities}, by our ruling
      fold: *details
      see: [resistances, structure-rules]
    called: {hidden: true, say: [{when: model != none, say: "{title}, a level {bought} {model}."}]}
    has_attachments:
      label: Attachments
      formula: fitted
      items: {names: "where(working, working.effect != none)", values: "[working.effect]"}
      fold: *details
      see: [attachments]
    trouble:
      hidden: true
      say:
        - {when: fault != none, say: ", with a breakdown: {fault:lower}"}
        - {when: broken, say: ", with a breakdown"}
  answer:
    - when: is_razed
      say: "Razed: the wagon is destroyed for good."
    - when: wreck
      say: >-
        Wrecked until it is back to {ceil(capped_hp / 2):hit points}.
        A hit for {working_level} damage or more may raze it.
    - when: in_yoke and not is_driven
      say: "{default(called, '')} Hitched{default(trouble, '')}. Nobody is driving."
    - say: "{default(called, '')} {'Hitched' if in_yoke else 'Unhitched'}{default(trouble, '')}."
  warnings:
    - when: capped_hp < max_hp and not is_razed
      say: The crew's average caps it at level {working_level}, which lowers its maximum hit points.
    - {when: fault.effect != none and not wreck, say: "{fault.effect}"}
    - when: in_yoke and max(first_exhaustion, second_exhaustion) >= core.exhaustion.no_speed
      say: A draught is too exhausted to move, so the wagon cannot.
    - when: in_yoke and any([first_draught, second_draught].impeccable == false) and 0 < pull <= impeccable_draught.without
      say: A draught lacks Impeccable Draught, so the wagon crawls.
    - when: model != none and model.hp == none
      say: "{model} lists no hit points, so check the maximum under Set up the wagon."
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
            breaks: >-
              not broken and (starts_breakdown(hp, max(0, hp - taken), maximum)
              or taken > 0 and below_half(hp, maximum) and not wreck and not fixed_below_half)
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
          say: That is below half of {old_maximum}, so it suffers a breakdown.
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
    roll_breakdown:
      label: Roll the breakdown
      see: [breakdown, breakdown-once, missing-wagon]
      when: broken and fault == none and effect == '' and not is_razed
      steps:
        - roll: {name: die, dice: "dice(1, count(breakdowns))", label: Breakdown roll}
          set: {fault: "item(breakdowns, die)"}
          say: "It has this breakdown: {fault:lower}."
        - when: not wreck
          steps:
            - {when: "in_yoke and count([fault.pace, fault.speed]) > 0", say: "Its speed is now {speed}."}
            - {when: "count([fault.ac, fault.drive]) > 0", say: "Its AC is now {ac}."}
            - {when: in_yoke and (fault.disadvantage or fault.drive != none), say: "Drive checks are now at {drive_checks}."}
            - {when: fault.effect != none, say: "{fault.effect}"}
    # For a wreck that was typed in, and not played out with Take a hit.
    draught_roll:
      label: Roll for the draughts
      see: [draught-deaths, draught-roll]
      when: wreck and is_hitched
      steps: [{do: free_draughts}]
    check:
      label: Drive check
      see: [drive-check, saving-throws, core/no-auto-20]
      when: in_yoke
      steps:
        - ask:
            dc: {label: DC, max: 100, default: 13}
            advantage: {help: A wagon that Dodges has it on Dexterity saves., type: toggle}
            disadvantage: {label: Other disadvantage, type: toggle}
          roll:
            name: total
            dice: d20(advantage, disadvantage or hampered) + bonus
            label: Drive check against DC {dc}
          say: The check {'passes' if total >= dc else 'fails'}.
    repair:
      label: Repair
      see: [wrecked, half-exact, wrecked-details]
      when: not is_razed and hp < maximum
      steps:
        - ask:
            restored: {label: Hit points to restore, min: 1, max: 10000, default: 10}
          do: restore(restored)
    work:
      label: Maintenance check
      see: [stopgap-maintenance, core/no-auto-20]
      when: not is_razed and (hp < maximum or broken or stunts_spent + adaptations_spent > 0)
      fold: More
      steps:
        - ask:
            job:
              choices: [Repair, Fix the breakdown, Tune]
              fill: "'Repair' if hp < maximum else 'Fix the breakdown' if broken else 'Tune'"
            skill:
              label: Worker's bonus
              help: Add the worker's Dexterity modifier and, if they are proficient with the tools, their proficiency bonus.
              signed: true
              min: -30
              max: 50
              default: 4
          roll:
            name: total
            dice: dice(1, 20) + skill
            label: Dexterity check against DC {stopgap_maintenance.dc}, after {stopgap_maintenance.hours} of work
          say: [{when: total >= stopgap_maintenance.dc, say: The check passes.}, say: The check fails.]
        - when: total >= stopgap_maintenance.dc
          steps:
            - when: job == 'Repair'
              roll: {name: regained, dice: stopgap_maintenance.restores + working_level, label: Hit points restored}
              do: restore(regained)
            - {when: job == 'Fix the breakdown' and not broken, say: It has no breakdown to fix.}
            - {when: job == 'Fix the breakdown' and broken, do: end_breakdown}
            - {when: job == 'Tune', do: restore_uses}
    maintain:
      label: Fix the breakdown
      see: [breakdown, breakdown-once]
      when: broken and not is_razed
      steps: [do: end_breakdown]
    stunt:
      label: Use a stunt
      see: [maneuverability, stopgap-uses]
      when: stunts > 0 and in_yoke
      fold: &more More
      steps:
        - set: {stunts_spent: stunts_spent + 1}
          say: That leaves {stunts:uses} of Maneuverability. By our stopgap, roll a failed Drive check again.
    adapt:
      label: Use Adaptability
      see: [adaptability, stopgap-uses]
      when: adaptations > 0 and not is_razed
      fold: *more
      steps:
        - set: {adaptations_spent: adaptations_spent + 1}
          say: >-
            That leaves {adaptations:uses} of Adaptability. By our stopgap, a wagon that can move gains
            {stopgap_uses.speed} of speed on its next turn.
    tune:
      label: Tune the wagon
      see: [maneuverability, adaptability]
      when: stunts_spent + adaptations_spent > 0 and not is_razed
      fold: *more
      steps: [do: restore_uses]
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
        - {when: alive == 0, do: "forget(true, true)"}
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
    afresh:
      label: Start afresh
      on_send: true
      when: >-
        lost > 0 or broken or not is_hitched or not is_driven
        or first_exhaustion + second_exhaustion + stunts_spent + adaptations_spent > 0
      fold: *more
      steps:
        - ask:
            wear:
              label: Damage and wear so far
              help: Keep them if this is the same wagon, refitted. The crew stays either way.
              choices: [Clear them, Keep them]
        - when: wear == 'Clear them'
          set:
            {lost: none, broken: none, fault: none, effect: none, fixed_below_half: none, is_hitched: none,
             is_wrecked: none, is_razed: none, is_driven: none, alive: none, stunts_spent: none, adaptations_spent: none}
          say: "{title} is sound and hitched."
          do: forget(true, true)
  routines:
    end_breakdown:
      - set: {broken: false, fault: none, effect: none, fixed_below_half: "below_half(hp, maximum)"}
        say: Maintenance ends the breakdown.
    restore_uses:
      - set: {stunts_spent: 0, adaptations_spent: 0}
        say: Tuning restores its Maneuverability and, by our stopgap, its Adaptability.
    restore(amount):
      - let: {was_wrecked: wreck}
        set: {lost: "max_hp - min(maximum, hp + amount)", is_wrecked: wreck, is_hitched: in_yoke}
        say: The wagon is repaired to {hp} of {maximum:hit points}.
      - when: was_wrecked and not wreck
        set: {is_wrecked: false}
        say: At half its hit points or more, it is no longer wrecked.
      - {when: "not below_half(hp, maximum)", set: {fixed_below_half: none}}
    # A dead draught's exhaustion does not pass to its replacement.
    forget(the_first, the_second):
      - {when: the_first, set: {first_exhaustion: none, first_hit_dice: none}}
      - {when: the_second, set: {second_exhaustion: none, second_hit_dice: none}}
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
      - {when: dead == 2, do: "forget(true, true)"}
      - when: dead == 1 and (first_exhaustion + second_exhaustion > 0 or first_draught != second_draught)
        roll: {name: which, dice: "dice(1, 2)", label: "Which draught dies: 1 for the first, 2 for the second"}
        say: The {'first' if which == 1 else 'second'} draught is dead.
        do: forget(which == 1, which == 2)
    set_exhaustion:
      - ask:
          first: {label: First draught's level of exhaustion, max: core.exhaustion.death, fill: first_exhaustion}
          first_dice:
            label: First draught's Hit Dice
            help: Take the number from its stat block.
            min: 1
            max: 100
            fill: first_hit_dice if first_hit_dice > 0 else default(first_draught.hit_dice, 1)
            when: core.exhaustion.half_hp <= first < core.exhaustion.death
          second: {label: Second draught's level of exhaustion, max: core.exhaustion.death, fill: second_exhaustion}
          second_dice:
            label: Second draught's Hit Dice
            min: 1
            max: 100
            fill: second_hit_dice if second_hit_dice > 0 else default(second_draught.hit_dice, 1)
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
              the speed is {speed}, and the wagon's hit point maximum is {maximum}.
