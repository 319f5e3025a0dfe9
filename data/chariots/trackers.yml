race:
  name: Race and chase tracker
  summary: It runs a race or a chase for up to eight chariots, turn by turn.
  aliases: [race tracker, chase]
  rule: driving
  see: [race-course, race-order, speed-order, breed-once, mixed-team, traits.handling, enhancements.per_spare]
  inputs:
    round: {default: 1, hidden: true}
    layout:
      label: Ready course
      pick: courses
      optional: true
      resets: [course, sand, bends, unwalled]
      fold: &course Set up the course
    course:
      label: Finish line
      help: Leave it blank for a chase.
      unit: ft.
      optional: true
      min: 1
      step: 100
      fill: layout.length
      default: 600
      fold: *course
    sand: &spots
      label: Sand at
      help: Put a comma and a space between the distances. Each must come before the finish line.
      unit: ft.
      many: true
      min: 1
      max: 99999
      max_typed: min([course - 1, 99999])
      fill: to_number(layout.sand)
      fold: *course
    bends: {<<: *spots, label: Bends at, fill: to_number(layout.bends)}
    unwalled: {label: No walls at the bends, type: toggle, fill: layout.unwalled, when: count(bends) > 0, fold: *course}
    chariots:
      add: Add a chariot
      row_label: Chariot
      default: 2
      most: 8
      rows:
        inputs:
          name: {type: text, fill: "Chariot {row}", fold: &build Class and team}
          chariot: {label: Class, pick: classes, optional: true, default: racing, fold: *build}
          team: {help: "If it is blank, the team is taken to be enough.", pick: breeds, many: true, fold: *build}
          minimum: &team-size
            label: Smallest team
            optional: true
            min: 1
            max: 40
            when: count(team) > 0
            fill: smallest_team(chariot, team)
            fold: *build
          fitted:
            label: Enhancements
            choices: loose_parts
            many: true
            unique: true
            former_toggles: {spikes: ramming-spikes, blades: scything-blades}
            fold: *build
          vehicles: &bonus {label: Land Vehicles bonus, signed: true, min: -30, max: 50, default: 3, fold: Driver}
          initiative: {help: The highest goes first., signed: true, optional: true, min: -30, max: 50, fold: Driver}
          skill_name: {label: Drives with, choices: [Land Vehicles, Animal Handling], fold: Driver}
          handling: {<<: *bonus, label: Animal Handling bonus, when: skill_name == 'Animal Handling'}
          con: {<<: *bonus, label: Constitution save, default: 1}
          feat: {label: Charioteer bonus, help: "Enter the proficiency bonus, or 0 without the feat.", max: 20, fold: Driver}
          traits:
            {label: Steeds' traits, pick: traits, many: true, unique: true, former_toggles: {is_friendly: friendly}, fold: *build}
          from_traits:
            label: Base speed from traits
            help: It assumes that every steed has them. Type over it if only some do.
            unit: ft.
            signed: true
            step: 5
            when: count([traits.bonus]) > 0
            fill: shared_trait_speed(traits, default(listed_size(team), 1))
            fold: *build
          built: {label: Qualities, pick: qualities, many: true, unique: true, fill: chariot.qualities, fold: *build}
          levitates: {label: The rig levitates, type: toggle, when: "any([built, fitted].can_levitate)", fold: *build}
          steady: {label: Advantage on every maneuver, type: toggle, fill: is_steady(team), fold: *build}
          most: {<<: *team-size, label: Largest team, max: 50, fill: "largest_team(chariot, team, minimum)"}
          frame: {label: Size, choices: sizes, fill: "default(chariot.size, stand_in_profile.size)", fold: *build}
          # These figures include the team and the parts.
          top: &feet
            label: Maximum speed
            unit: ft.
            max: 1000
            step: 5
            fill: >-
              full_top(default(chariot.max_speed, stand_in_profile.max_speed), [built, fitted], team,
              spares(count(team), minimum, most))
            fold: *build
          base:
            <<: *feet
            label: Base speed
            fill: >-
              full_base(default(chariot.base_speed, stand_in_profile.base_speed), [built, fitted], team,
              default(from_traits, 0), top)
          die:
            {label: Momentum die, prefix: d, choices: [4, 6, 8, 10, 12], fold: *build,
             fill: "default(chariot.die, stand_in_profile.die)"}
          ram_dc:
            {label: Ram DC, max: 50, fold: *build,
             fill: "ram_dc_with(default(chariot.ram_dc, stand_in_profile.dc), [built, fitted])"}
          max_hp:
            {label: Maximum hit points, min: 1, max: 10000, fold: *build,
             fill: "hp_with(default(chariot.hp, stand_in_profile.hp), [built, fitted])"}
          armor_class:
            {label: AC, max: 100, fold: *build, fill: "ac_with(default(chariot.ac, stand_in_profile.ac), [built, fitted])"}
          threshold:
            {max: 1000, fold: *build,
             fill: "threshold_with(default(chariot.threshold, stand_in_profile.threshold), [built, fitted])"}
          # A change of team can leave a chariot above its maximum. It then slows as its next turn begins.
          speed: {label: Current speed, unit: ft., max: 1000 if count(team) > 0 else top, step: 5, fold: Correct}
          run: {label: Distance run, unit: ft., step: 10, fold: Correct}
          lost: {label: Damage taken so far, max: 10000, fold: Correct}
          fallen:
            label: Team members lost
            help: A mixed team keeps its breeds' pace. If a whole breed is gone, take it off the team instead.
            max: 40
            running: false
            when: count(team) > 0
            fold: Correct
          quick_fallen: {hidden: true}  # How many of those are known to have had a speed trait.
          withdrawn: {label: Dropped out of the race, type: toggle, fold: Correct}
          driverless: {type: toggle, hidden: true}
          played: {hidden: true, fill: round - 1}  # The turns that it has begun.
          starts: {hidden: true, many: true, most: 100, decimals: true, min: -1000000000}  # Where each one began.
          left: {hidden: true, optional: true}  # The feet left to move. It is blank between turns.
          accelerated: {type: toggle, hidden: true}
          stuck: {type: toggle, hidden: true}  # A wall, terrain or a failed maneuver has stopped it.
          failed_at: {hidden: true, optional: true}  # Where it last failed a maneuver.
          swerve_failed: {type: toggle, hidden: true}  # Its last maneuver of this turn failed.
        results:
          hp: {hidden: true, formula: "max(0, max_hp - lost)"}
          driven: {hidden: true, formula: hp > 0 and not driverless}
          skill: {hidden: true, signed: true, formula: "default(handling, vehicles)"}
          favored: {hidden: true, formula: any(traits.handling) and skill_name == 'Animal Handling'}
          size: {hidden: true, formula: "max(0, listed_size(team) - fallen)"}
          lost_spares: {hidden: true, formula: "spares(count(team), minimum, most) - spares(size, minimum, most)"}
          best_top: {hidden: true, formula: "max(0, top - paced(spare_speed(lost_spares), team))"}
          quickness: {hidden: true, formula: "sum([traits.bonus]) if eager_ruling == 'each' else 0"}  # From one steed.
          quick_left:
            hidden: true
            formula: min(from_traits - min(quick_fallen, fallen) * quickness, size * quickness) if quickness > 0 else none
          best_base: {hidden: true, formula: "max(0, min(best_top, base - paced(default(from_traits - max(0, quick_left), 0), team)))"}
          base_now: {hidden: true, formula: "with_team_size(best_base, best_base, size, minimum)"}
          top_now: {hidden: true, unit: ft., formula: "with_team_size(best_top, best_base, size, minimum)"}
          time: {hidden: true, formula: "finish_time(course, [starts, run], played) if run >= course else none"}
          racing: {hidden: true, formula: time == none and hp > 0 and size != 0 and not withdrawn}
          waiting: {hidden: true, formula: racing and (played < round or left != none)}
          fresh: {hidden: true, formula: waiting and driven and left == none}
          may_maneuver: {hidden: true, formula: not driverless and not (accelerated and drive_action == 'no-maneuvers')}
          turns_done: {hidden: true, formula: "(played if left == none else played - 1) if racing else none"}
          to_go: {hidden: true, unit: ft., formula: "min(left, speed) if left != none else top_now if speed > top_now else speed"}
          hazard: {hidden: true, formula: "next_spot([sand, bends], run, course)"}
          clear: {hidden: true, formula: "min([to_go, hazard - run - 1])"}
          ahead: {hidden: true, say: "{'No driver. ' if driverless else ''}{to_go} to move."}
          idle:  # Why it cannot act.
            hidden: true
            say:
              - {when: hp == 0, say: "{name} is wrecked."}
              - {when: not racing, say: "{name} is no longer racing."}
              - say: "{name} has had its turn. To ram or maneuver during a move, use that button before Move."
          current_speed: {label: Speed, say: "{speed:bare} of {top_now}", see: [current-speed, maximum-speed]}
          hit_points: {say: "{hp} of {max_hp}", meter: {value: hp, max: max_hp}, see: [wreck, wreck-meaning]}
          momentum_dice: {label: Momentum, say: "{momentum_at(speed, die)}", see: [momentum]}
          maneuver_dc: {label: Maneuver DC, formula: maneuver_dc_at(speed), see: [maneuvers]}
          terrain_dc: {label: Terrain DC, formula: none if levitates else terrain_dc_at(speed), see: [difficult-terrain]}
          defense: {label: AC / Ram DC, say: "{armor_class} / {ram_dc}", see: [ram-dc]}
          distance: {unit: ft., formula: run, see: [driving], fold: More}
          boarding_dc: {label: Boarding DC, formula: "boarding_dc_at(speed, ram_dc)", see: [mounting], fold: More}
          applies:
            label: Applies now
            formula: >-
              [where([built, fitted], [built, fitted].stable) if any([built, fitted].stable) else [unstable],
              where(fitted, fitted.harness), where([built, fitted], [built, fitted].dc != none)]
              if speed > base_now else []
            see: [unstable, qualities.stable]
            fold: More
          attacks:
            label: Attacks from it
            say:
              - {when: speed <= base_now, say: No disadvantage at this speed.}
              - when: any([built, fitted].stable)
                say: No disadvantage, except in difficult terrain{' without a harness' if any(fitted.harness) else ''}.
              - {when: any(fitted.harness), say: "Disadvantage, unless harnessed."}
              - say: Disadvantage.
            see: [unstable, enhancements.harness]
            fold: More
          team_defense:
            label: Each of the team
            say:
              - when: count([team.hp]) > 0
                say: "{unique(team)}: AC {unique(team).ac}; hit points {unique(team).hp}; Dexterity save {unique(team).dex_save}"
            see: [team]
            fold: More
        answer:
          - {when: time != none, say: "Finished in round {max(1, ceil(time))}."}
          - {when: hp == 0, say: Wrecked and out.}
          - {when: size == 0, say: With no team it cannot move.}
          - {when: withdrawn, say: It has dropped out.}
          - {when: not waiting, say: It has had its turn.}
          - {when: speed == 0, say: "At rest{', with no driver' if driverless else ''}."}
          - {when: hazard == none, say: "{ahead:name}"}
          - {when: hazard in bends, say: "{ahead:name} Bend in {hazard - run:ft.}"}
          - say: "{ahead:name} Sand in {hazard - run:ft.}"
        warnings:
          - when: count(team) > 0 and minimum == none
            say: The GM sets the minimum for the team of {name}, so enter its Smallest team.
          - when: 0 < size < minimum
            say: The team of {name} is {minimum - size} short, so it cannot pass {top_now}.
        track:
          at: run
          end: course
          marks: {Sand: sand, Bend: bends}
          note:
            - {when: time != none, say: Finished}
            - {when: not racing, say: Out}
            - say: "{run}"
          places: {when: racing or time != none, by: [time, -run if racing else none]}
          turns: {when: waiting, by: [0 if left != none else 1, played, -initiative]}
        routines:
          # Opens the turn, unless it is already open.
          begin:
            - when: left == none
              steps:
                - {when: speed > top_now, set: {speed: top_now}, say: "What is left of its team slows {name} to {speed}."}
                - set: {left: speed, played: played + 1, starts: "latest([min(starts, run), run], 100)"}
          # Moves on. A chariot that crosses the line completes its move, since its time is a share of the whole.
          advance(feet):
            - do: begin
            - let: {gone: to_go if run + feet >= course else feet}
              set: {run: run + gone, left: to_go - gone}
              say:
                - {when: gone > 0 and time != none, say: "{name} runs {gone:ft.} and crosses the line."}
                - {when: gone > 0, say: "{name} runs {gone:ft.}, to {run}."}
          # Holds, halves or ends the speed, and with it what is left of the move.
          slow_to(new_speed):
            - when: new_speed < speed
              set: {speed: new_speed, left: left // 2 if new_speed > 0 else left * 0}
          # Sets off at base speed.
          start:
            - {when: stuck, say: "By our course rules, {name} must drag itself clear."}
            - let: {pace: floor(base_now * race_course.restart_share) if stuck else base_now}
              set: {speed: pace, stuck: none}
              say: "{name} starts at {pace:ft.}"
              do: begin
          # Rolls to gain speed.
          accelerate:
            - roll:
                name: face
                dice: d20(favored or favors(accelerating, [built, fitted, traits]), false)
                label: "{name} accelerates: {skill_name} {skill} against DC {accelerating.dc}"
              let: {total: face + skill}
              set:
                accelerated: true
                speed: min(top_now, speed + accelerating.gain) if total >= accelerating.dc else speed
              say:
                - {when: total >= accelerating.dc, say: "Passes with {total}, and is now at {speed}."}
                - say: Fails with {total}, and holds {speed}.
              do: begin
          # Runs toward a spot, as far as the move allows, and stops for a check at each hazard.
          move_to(spot):
            - do: begin
            - {when: driverless and run in bends and spot > run, do: miss_bend(speed)}
            - as_long_as: to_go > 0 and min(spot, run + to_go) >= hazard
              steps:
                - do: advance(hazard - run)
                - {when: run in bends and to_go > 0, do: take_bend}
                - {when: run in sand and speed > 0, do: cross_terrain}
                - {when: speed == 0, set: {stuck: true}}
            - do: advance(min(to_go, spot - run))
          # Runs the rest of the move.
          move:
            - do: move_to(run + to_go)
          # Tries to turn again at a bend.
          take_bend:
            - let: {entered: speed}
              say: It reaches a bend{'' if may_maneuver else ', and cannot turn again'}.
            - {when: may_maneuver, do: "maneuver(extra_turn, 'turn again', false)"}
            - {when: not may_maneuver or failed_at == run, do: miss_bend(entered)}
          # Runs wide or hits the wall.
          miss_bend(entered):
            - when: unwalled
              set: {left: 0, speed: floor(entered * race_course.wide_share)}
              say: "{name} runs wide, and gains no more ground this turn. It leaves the bend at {speed}."
            - {when: not unwalled, set: {stuck: true}, say: "{name} hits the wall.", do: collide(0)}
          # Rolls to turn again, avoid or slow.
          maneuver(tried, words, is_hard):
            - let: {dc: maneuver_dc}
            - roll:
                name: face
                dice: d20(favored or favors_maneuver(tried, [built, fitted, traits], steady), is_hard)
                label: "{name} tries to {words:lower}: {skill_name} {skill} against DC {dc}"
              let: {total: face + skill}
              set: {failed_at: run if total < dc else none, swerve_failed: total < dc}
            - {when: total >= dc, do: pass_check(total)}
            - {when: total < dc, do: slow_to(after_failed_maneuver(speed))}
            - when: total < dc
              say:
                - when: maneuver_fail == 'halves'
                  say: Fails with {total}, so it holds its course. Speed halves to {speed}, with {to_go} still to go.
                - {when: run in bends, say: "Fails with {total}, so it does not turn."}
                - say: Fails with {total}, so it holds its course and speed.
          # Halves the speed after a passed maneuver or terrain check.
          pass_check(total):
            - do: slow_to(speed // 2)
            - say: Passes with {total}. Speed halves to {speed}, with {to_go} still to go.
          # Rolls to enter difficult terrain. With no driver there is no roll, and it fails.
          cross_terrain:
            - {when: levitates, say: "{name} levitates over the difficult terrain."}
            - when: not levitates
              let: {dc: terrain_dc}
              steps:
                - when: not driverless
                  roll:
                    name: face
                    dice: d20(favors(difficult_terrain, [built, fitted, traits]), false)
                    label: "{name} enters difficult terrain: Land Vehicles {vehicles} against DC {dc}"
                - let: {total: face + vehicles}
                - {when: total >= dc, do: pass_check(total)}
                - when: not total >= dc
                  say:
                    - {when: driverless, say: "With no driver to make the check, {name} hits the terrain."}
                    - say: Fails with {total}, and hits the terrain.
                  do: collide(after_failed_terrain(speed))
                  steps: [{when: speed == 0, set: {stuck: true}}]
          # Damages the chariot with its own momentum dice, and slows or stops it.
          wreck(pool, new_speed):
            - roll: {name: rolled, dice: pool, label: "{name} crashes, and takes damage from its momentum dice"}
              let: {harm: "past_threshold(rolled, threshold, 0)"}
              set: {lost: "min(max_hp, lost + harm)"}
              do: slow_to(new_speed if hp > 0 else 0)
            - say:
                - {when: hp == 0, say: "It stops at 0 hit points, and is out."}
                - {when: speed > 0, say: "It goes on at {speed}, with {hp:hit points} left and {to_go} still to go."}
                - {when: max(pool) == 0, say: "It stops, and with no momentum dice nobody is hurt."}
                - {when: harm == 0, say: "It stops, but {rolled} is under its threshold of {threshold}."}
                - say: It stops, with {hp:hit points} left.
          # Wrecks, and calls for saves from the riders and the team.
          collide(new_speed):
            - let: {pool: "momentum_at(speed, die)"}
              do: wreck(pool, new_speed)
            - {when: speed == 0 and swerve_failed, set: {stuck: true}}
            - when: max(pool) > 0
              say: Driver, passengers and team make DC {ram_dc} Dexterity saves, or take {pool} bludgeoning.
              do: protections
            - when: max(pool) > 0 and size > 0
              steps:
                - {when: "count([team.hp]) > 0", say: "{team_defense}."}
                - say: If any of the team go down, use Lose an animal, under More.
            - do: stampede
          # Says which of the team may attack after a wreck.
          stampede:
            - {when: any(team.hostile) and size > 0, say: "The {hostile_breeds(team):lower} may turn on the survivors."}
          # Says what the Charioteer feat adds to a save against a Ram DC.
          reflexes:
            - say: As a Charioteer, the driver adds {feat:+}, or {2 * feat:+} in all if proficient in Dexterity saves.
          # Says what helps the crew in a wreck.
          protections:
            - {when: feat > 0, do: reflexes}
            - when: wreck_save_bonus([built, fitted]) != 0
              say: The crew add {wreck_save_bonus([built, fitted]):+} to the save.
            - when: favors(wreck, [built, fitted, traits])
              say: A protected crew member has advantage on the save.
            - when: any(fitted.wreck_resistance)
              say: The one in the {where(fitted, fitted.wreck_resistance):lower} has resistance to the damage.
          # Asks how far the chariot got before a hit stopped it.
          move_before_the_hit:
            - when: waiting
              ask:
                after: {label: Feet moved first, help: Count only as far as the next sand or bend., unit: ft., max: clear, step: 10}
              steps: [{when: after > 0, do: advance(after)}]
          # Applies one hit. `attacker` is the Charioteer bonus of whoever dealt it.
          take_hit(damage, attacker, may_be_moving):
            - let: {harm: "past_threshold(damage, threshold, attacker)", mid_move: "may_be_moving and speed > 0"}
            - {when: harm >= hp and mid_move, do: move_before_the_hit}
            - set: {lost: "min(max_hp, lost + harm)"}
              say:
                - {when: harm == 0, say: "{name} ignores {damage} damage: its threshold is {threshold - attacker}."}
                - say: "{name} takes {harm} damage, and has {hp:hit points} left."
            - {when: hp == 0 and speed > 0, do: collide(0)}
            - let: {dc: "fragile_dc_for(lowest_fragile_dc([built, fitted]), damage, harm, speed, base_now)"}
            - {when: dc != none, do: "fragile_save(dc, mid_move)"}
          # Rolls the save of a Fragile chariot, which wrecks on a failure.
          fragile_save(dc, mid_move):
            - let: {save: "con + wreck_save_bonus([built, fitted])"}
            - when: driverless
              ask: {driver: {label: "Why is nobody driving?", choices: [The driver is down, The driver is only busy]}}
            - when: driver != 'The driver is down'
              roll:
                name: face
                dice: dice(1, 20)
                label: "Fragile, and above base speed: the driver's Constitution save, {save:+} against DC {dc}"
              let: {total: face + save}
            - {when: total >= dc, say: "Passes with {total}, and keeps control."}
            - when: not total >= dc
              let: {pool: "momentum_at(speed, die)"}
              say:
                - {when: total == none, say: "It is Fragile, and a driver who is down fails the save."}
                - say: Fails with {total}.
              steps:
                - {when: mid_move, do: move_before_the_hit}
                - do: wreck(pool, 0)
                - say: >-
                    {'If still aboard, the' if total == none else 'The'} driver makes a DC {ram_dc} Dexterity save,
                    or takes {pool} bludgeoning.
                  do: protections
                - do: stampede
          # Rolls each type of ram damage, and applies the total if the target is in the race.
          deal_ram_damage(target):
            - roll: {name: blunt, dice: "momentum_at(speed, die)", label: "Ram damage from {name}"}
            - roll:
                name: rolled
                dice: typed(part_dice([built, fitted], speed, die), part_type([built, fitted]))
                label: >-
                  Extra damage{', before any halving' if spikes_half == 'half-total'
                  and any([built, fitted].ram_share % 1 > 0) else ''}
              let:
                edge: 0 if driverless else feat
                extra: extra_damage([built, fitted], dice(rolled), edge)
                total: max(full_damage(blunt, edge) + extra)
              say:
                - {when: target != none, say: "It deals {full_damage(blunt, edge)}."}
                - say: The target makes a DC {ram_dc} Dexterity save, or takes {full_damage(blunt, edge)}.
            - when: max(extra) > 0
              say: >-
                The {default(item([fitted.ram_noun], 1), 'parts') if count([rolled]) == 1 else 'parts'} add {extra}.
                That is {total} in all.
            - {each: chariots, steps: [{when: row == target and hp > 0, do: "take_hit(total, edge, false)"}]}
          # Runs up to a spot, and rams what is there. `target` is blank for something outside the race.
          ram_at(spot, target, its_size, can_save):
            - do: move_to(spot)
            - {when: not (run == spot and speed > 0 and racing), say: The ram does not land.}
            - when: run == spot and speed > 0 and racing
              steps:
                - let: {rammer: name, dc: ram_dc, can_hurt: dice_at(speed) > 0}
                  each: chariots
                  steps:
                    - when: row == target
                      say:
                        - {when: not can_hurt or hp == 0, say: "{rammer} rams {name}."}
                        - {when: driverless, say: "{rammer} rams {name}, which has no driver to save for it."}
                        - say: "{rammer} rams {name}, whose driver makes a DC {dc} Dexterity save."
                    - {when: row == target and can_hurt and driven and feat > 0, do: reflexes}
                - {when: not can_hurt, say: "With no momentum dice, the ram deals no damage."}
                - when: can_hurt and can_save
                  ask: {outcome: {label: "How does the save go?", choices: [It fails, It saves]}}
                  say: "{outcome}."
                - {when: can_hurt and outcome != 'It saves', do: deal_ram_damage(target)}
                - when: ram_attackers(team) > 0 and size > 0
                  say: >-
                    {'Any' if fallen > 0 else 'Each'} {attacking_breeds(team):lower}{' still standing'
                    if fallen > 0 else ''} can attack it once as a bonus action ({unique([team.ram_attack])}).
                  steps:
                    - when: count([team.to_hit]) > 0
                      say: That is {[unique(team).to_hit]:+} to hit, for {[unique(team).attack_damage]} damage.
                - when: target == none
                  ask: {bulk: {label: "Is the target smaller than this chariot?", choices: [Smaller, Same size or larger]}}
                - let: {stops: bulk != 'Smaller' if target == none else size_rank(its_size) >= size_rank(frame)}
                - when: target != none
                  say: The target is {its_size} and {name} is {frame}, so {'they collide' if stops else 'it drives on':name}.
                - {when: stops, do: collide(0)}
        actions:
          start_and_move:
            label: Start and move
            main: true
            when: speed == 0 and not driverless
            enabled: fresh and top_now > 0
            why_not: &no-start
              - {when: not waiting, say: "{idle:name}"}
              - {when: driverless, say: "{name} has no driver. Use Take the reins, under More."}
              - {when: not fresh, say: "{name} has begun its move. Starting and accelerating come first."}
              - {when: top_now == 0, say: "{name} has a maximum speed of 0."}
              - say: "{name} is at its maximum speed."
            see: [start-stop]
            steps: [do: start, do: move]
          drop_out:
            label: Drop out
            main: true
            when: speed == 0 and driverless
            enabled: racing
            why_not: &done "{idle:name}"
            steps: [{set: {withdrawn: true}, say: "{name} drops out."}]
          accelerate_and_move:
            label: Accelerate and move
            main: true
            when: speed > 0
            enabled: fresh and speed < top_now
            why_not: *no-start
            see: [drive-action]
            steps: [do: accelerate, do: move]
          move: {label: Move, main: true, when: speed > 0, enabled: waiting, why_not: *done, see: [terrain-stay], steps: [do: move]}
          wait:
            {label: Stay put, main: true, when: speed == 0, enabled: waiting, why_not: *done,
             steps: [{do: begin, say: "{name} stays put."}]}
          start: {label: Start only, when: speed == 0, enabled: fresh and top_now > 0, why_not: *no-start, steps: [do: start]}
          accelerate:
            {label: Accelerate only, when: speed > 0, enabled: fresh and speed < top_now, why_not: *no-start, steps: [do: accelerate]}
          maneuver:
            label: Maneuver
            enabled: waiting and may_maneuver and speed > 0 and (failed_at != run or to_go > 0)
            why_not:
              - {when: not waiting, say: "{idle:name}"}
              - {when: speed == 0, say: "{name} is at rest."}
              - {when: driverless, say: "{name} has no driver."}
              - {when: not may_maneuver, say: "By our ruling, a driver who tried to accelerate can try no maneuver."}
              - say: A failed maneuver cannot be tried again at the same spot.
            steps:
              - ask:
                  attempt: {label: Maneuver, choices: [Turn again, Avoid, Avoid something larger, Slow]}
                  after:
                    <<: &after
                      {label: Feet moved first, help: It must be within what is left of the move., unit: ft., max: to_go, step: 10}
                    min: 1 if failed_at == run else 0
                    fill: min(10, to_go) if failed_at == run else 0
                let: {spot: run + after}
                do: move_to(spot)
              - let: {in_time: run == spot and speed > 0 and racing and failed_at != run}
              - {when: not in_time, say: It gets no chance to try.}
              - when: in_time
                let: {tried: extra_turn if attempt == 'Turn again' else slow if attempt == 'Slow' else avoid_an_obstacle}
                do: maneuver(tried, attempt, attempt == 'Avoid something larger')
                steps: [{when: failed_at == run, say: "If anything is in the way, use Ram or Crash."}]
          ram:
            label: Ram
            enabled: waiting and speed > 0
            why_not: &still [{when: not waiting, say: "{idle:name}"}, say: "{name} is at rest."]
            see: [separate-rolls, ram-objects, ram-dodge, breeds.ram_attack]
            steps:
              - let: {me: row, here: run, reach: run + to_go}
              - ask:
                  target:
                    help: Only a chariot that is level or ahead, and within this move, can be rammed.
                    other_row: true
                    optional: true
                    only: here <= run <= reach and time == none
                  after: {<<: *after, when: target == none}
              - {when: target == none, do: "ram_at(run + after, none, none, false)"}
              # Only the target's row knows where it is, so it hands its figures back to this one.
              - each: chariots
                steps:
                  - when: row == target
                    let: {spot: run, its_size: frame, can_save: driven}
                    each: chariots
                    steps: [{when: row == me, do: "ram_at(spot, target, its_size, can_save)"}]
          hit:
            label: Take a hit
            enabled: hp > 0
            why_not: *done
            see: [threshold-total, feat-threshold]
            steps:
              - ask:
                  damage: {label: Damage from one hit, min: 1, max: 10000, default: 8}
                  attacker: {label: Attacker's Charioteer bonus, max: 20}
                do: take_hit(damage, attacker, true)
          terrain:
            label: Difficult terrain
            enabled: waiting and speed > 0
            why_not: *still
            see: [enhancements.can_levitate]
            steps:
              - {ask: {after: *after}, let: {spot: run + after}, do: move_to(spot)}
              - {when: run == spot and speed > 0 and not (after > 0 and run in sand), do: cross_terrain}
          crash:
            label: Crash
            enabled: hp > 0 and speed > 0
            why_not: "{name} is at rest."
            see: [ram-dice-timing, enhancements.wreck_resistance]
            steps:
              - {when: waiting, ask: {after: *after}, let: {spot: run + after}, do: move_to(spot)}
              - {when: speed > 0 and not run < spot, do: collide(0)}
          lose_driver:
            label: Lose the driver
            fold: More
            when: not driverless
            enabled: hp > 0
            why_not: *done
            steps: [{set: {driverless: true}, say: "{name} is uncontrolled. It runs straight, and hits whatever is in its path."}]
          take_reins:
            label: Take the reins
            fold: More
            when: driverless
            enabled: hp > 0
            why_not: *done
            steps: [{set: {driverless: false}, say: "{name} has a driver again."}]
          lose_animal:
            label: Lose an animal
            fold: More
            when: size > 0
            steps:
              - when: 0 < quick_left < size * quickness
                ask: {which: {label: "Did it have a trait that adds speed?", choices: [It did, It did not]}}
              - when: quickness > 0 and which != 'It did not'
                set: {quick_fallen: quick_fallen + 1}
              - {set: {fallen: fallen + 1}, say: "{name} has {size} left in its team, and can reach {top_now}."}
              - {when: size == 0, do: slow_to(0)}
          halt:
            label: Halt
            fold: More
            when: waiting and driven and speed > 0 and dice_at(speed) == 0
            steps: [do: begin, {do: slow_to(0), say: "{name} halts. At a crawl, our ruling asks for no check."}]
          end_turn:
            label: End the turn
            auto: true
            when: left != none and (to_go == 0 or not racing)
            steps:
              - when: driverless and speed > 0 and racing
                set: {speed: "after_no_driver(speed, top_now)"}
                say: With no driver, its speed is now {speed}.
              - set: {left: none, accelerated: false, swerve_failed: none}
        # The first version moved every chariot at the end of a round, and stored each finishing time.
        upgrade:
          retired: {pushed: {type: toggle}, moved: {}, given_up: {signed: true}, finish: {optional: true, decimals: true}}
          steps:
            - when: pushed or moved > 0
              set: {played: round, starts: "[run - moved]", left: "max(0, speed - given_up)"}
            - when: finish != none and run >= course
              set: {run: "run + default(left, 0)", left: none, played: "max(round - 1, ceil(finish))"}
              steps:
                - let:
                    share: finish + 1 - ceil(finish)
                    end: run if share < 1 else course
                    start: (course - share * end) / (1 - share) if share < 1 else course - 1
                  set: {starts: "[start, steps(1, min(99, played - ceil(finish)), 1) * 0 + end]"}
  results:
    # A winner is known only once the others have had that round's turn, since one may need less of its move.
    best: {hidden: true, formula: "min([chariots.time])"}
    winners:
      hidden: true
      formula: where(chariots.name, chariots.time == best) if best != none and not any(chariots.turns_done < best) else []
    verdict:
      hidden: true
      say:
        - {when: count(winners) == 1, say: "{winners:name} wins."}
        - {when: count(winners) > 1, say: "A dead heat: {winners:name}."}
    is_over: {hidden: true, formula: chariots > 0 and not any(chariots.racing)}
  answer:
    - {when: is_over, say: "The race is over. {default(verdict, 'Every chariot is out.'):name}"}
    - {when: verdict != none, say: "Round {round}. {verdict:name}"}
    - {when: course != none, say: "Round {round} of a {course} race."}
    - say: Round {round} of the chase.
  warnings:
    - when: any([sand, bends] >= course)
      say: >-
        The race ends at {course}, so it ignores the sand or bend at {where([sand, bends], [sand, bends] >= course):ft.}
  routines:
    # Puts the same chariots back on the start line.
    line_up:
      - each: chariots
        steps:
          - set: {speed: 0, run: 0, lost: 0, fallen: 0, quick_fallen: none, driverless: false, withdrawn: none}
          - set: {played: none, starts: none, left: none, accelerated: none, failed_at: none}
          - set: {stuck: none, swerve_failed: none}
      - {set: {round: 1}, say: "The same chariots line up again, fully repaired."}
  actions:
    next:
      label: Next round
      main: true
      auto: true
      when: not any(chariots.waiting) and any(chariots.played >= round)
      steps:
        - {when: ceil(best) == round, say: "{verdict:name}"}
        # A wreck loses its turns for good. A finisher gets them back if the line is moved.
        - {each: chariots, steps: [{when: not racing and time == none, set: {played: round}}]}
        - set: {round: round + 1}
          say: [{when: is_over, say: The race is over.}, say: "Round {round} begins."]
    again: {label: New race, main: true, on_send: true, when: is_over, steps: [do: line_up]}
    restart: {label: Restart the race, fold: *course, when: any(chariots.played > 0) and not is_over, steps: [do: line_up]}
