race:
  name: Race and chase tracker
  summary: It tracks speed, distance, dice, DCs and damage for up to eight chariots.
  aliases: [race tracker, chase]
  rule: driving
  see: [speed-order, breed-once, mixed-team, traits.handling, enhancements.per_spare]
  inputs:
    round: {default: 1, hidden: true}
    course:
      label: Finish line
      help: Leave it blank for a chase.
      unit: ft.
      optional: true
      min: 1
      step: 100
      default: 600
      fold: Set up the course
    chariots:
      add: Add a chariot
      row_label: Chariot
      default: 2
      most: 8
      rows:
        inputs:
          name: {type: text, fill: "Chariot {row}", fold: Edit}
          chariot: {label: Class, pick: classes, optional: true, default: racing, fold: Edit}
          vehicles: &bonus {label: Land Vehicles bonus, signed: true, min: -30, max: 50, default: 3, fold: Edit}
          skill_name: {label: Drives with, choices: [Land Vehicles, Animal Handling], fold: Edit}
          handling: {<<: *bonus, label: Animal Handling bonus, when: skill_name == 'Animal Handling'}
          con: {<<: *bonus, label: Driver's Constitution save, default: 1}
          feat: {label: Charioteer bonus, help: "Enter the proficiency bonus, or 0 without the feat.", max: 20, fold: Edit}
          team:
            help: If it is left blank, the team is taken to be enough, and changes no speed.
            pick: breeds
            many: true
            fold: Edit
          fallen: {label: Team members lost, max: 40, when: count(team) > 0, fold: Edit}
          minimum: &team-size
            label: Smallest team
            optional: true
            min: 1
            max: 40
            when: count(team) > 0
            fill: 1 if chariot == none else min(team_range(chariot, team))
            fold: Edit
          most: {<<: *team-size, label: Largest team, fill: "max(team_range(chariot, team))"}
          traits:
            {label: Steeds' traits, pick: traits, many: true, unique: true, former_toggles: {is_friendly: friendly}, fold: Edit}
          from_traits:
            label: Base speed from traits
            help: It assumes that every steed has them. Type over it if only some do.
            unit: ft.
            signed: true
            step: 5
            when: count([traits.bonus]) > 0
            fill: shared_trait_speed(traits, default(listed_size(team), 1))
            fold: Edit
          built: {label: Qualities, pick: qualities, many: true, unique: true, fill: chariot.qualities, fold: Edit}
          fitted:
            label: Enhancements
            choices: loose_parts
            many: true
            unique: true
            former_toggles: {spikes: ramming-spikes, blades: scything-blades}
            fold: Edit
          levitates: {type: toggle, fold: Edit}
          steady: {label: Advantage on every maneuver, type: toggle, fill: is_steady(team), fold: Edit}
          # These figures include the team and the parts. The defaults stand in for a class that lacks one.
          top: &feet
            label: Maximum speed
            unit: ft.
            max: 1000
            step: 5
            fill: full_top(default(chariot.max_speed, 80), [built, fitted], team, spares(count(team), minimum, most))
            fold: Edit
          base:
            <<: *feet
            label: Base speed
            fill: full_base(default(chariot.base_speed, 40), [built, fitted], team, default(from_traits, 0), top)
          die: {label: Momentum die, prefix: d, choices: [4, 6, 8, 10, 12], fill: chariot.die, fold: Edit}
          ram_dc: {label: Ram DC, max: 50, fill: "ram_dc_with(default(chariot.ram_dc, 13), [built, fitted])", fold: Edit}
          max_hp:
            {label: Maximum hit points, min: 1, max: 10000, fill: "hp_with(default(chariot.hp, 40), [built, fitted])", fold: Edit}
          armor_class: {label: AC, max: 100, fill: "ac_with(default(chariot.ac, 14), [built, fitted])", fold: Edit}
          threshold: {max: 1000, fill: "threshold_with(default(chariot.threshold, 5), [built, fitted])", fold: Edit}
          speed: {label: Current speed, unit: ft., max: top, step: 5, fold: Edit}
          run: {label: Distance run, unit: ft., step: 10, fold: Edit}
          lost: {label: Damage taken so far, max: 10000, fold: Edit}
          driverless: {type: toggle, hidden: true}
          # These four last for one round.
          accelerated: {type: toggle, hidden: true}
          pushed: {type: toggle, hidden: true}
          moved: {hidden: true}
          given_up: {hidden: true, signed: true}
          finish: {optional: true, decimals: true, hidden: true}
        results:
          hp: {hidden: true, formula: "max(0, max_hp - lost)"}
          to_go: {hidden: true, unit: ft., formula: "max(0, speed - given_up)"}
          driven: {hidden: true, formula: hp > 0 and not driverless}
          skill: {hidden: true, signed: true, formula: "default(handling, vehicles)"}
          favored: {hidden: true, formula: any(traits.handling) and skill_name == 'Animal Handling'}
          size: {hidden: true, formula: "max(0, listed_size(team) - fallen)"}
          lost_spares: {hidden: true, formula: "spares(count(team), minimum, most) - spares(size, minimum, most)"}
          best_top: {hidden: true, formula: "max(0, top - paced(spare_speed(lost_spares), team))"}
          base_now: {hidden: true, formula: "with_team_size(min(base, best_top), min(base, best_top), size, minimum)"}
          top_now: {hidden: true, unit: ft., formula: "with_team_size(best_top, min(base, best_top), size, minimum)"}
          rank: {hidden: true, formula: "finish - 1000000 if finish != none else -run if hp > 0 else 1"}
          standing:
            hidden: true
            say:
              - {when: finish != none, say: "{name} (finished)"}
              - {when: lost > 0 and hp == 0, say: "{name} (out)"}
              - say: "{name} ({run})"
          current_speed: {label: Speed, say: "{speed:bare} of {top_now}", see: [current-speed, maximum-speed]}
          distance: {unit: ft., formula: run, see: [driving, race-order]}
          hit_points: {say: "{hp} of {max_hp}", see: [wreck, wreck-meaning]}
          momentum_dice: {label: Momentum, say: "{momentum_at(speed, die)}", see: [momentum]}
          maneuver_dc: {label: Maneuver DC, formula: maneuver_dc_at(speed), see: [maneuvers]}
          terrain_dc: {label: Terrain DC, formula: terrain_dc_at(speed), see: [difficult-terrain]}
          boarding_dc: {label: Boarding DC, formula: "boarding_dc_at(speed, ram_dc)", see: [mounting]}
          defense: {label: AC / Ram DC, say: "{armor_class} / {ram_dc}", see: [ram-dc]}
          applies:
            label: Applies now
            formula: >-
              [where([built, fitted], [built, fitted].stable) if any([built, fitted].stable) else [unstable],
              where([built, fitted], [built, fitted].dc != none)]
              if speed > base_now else []
            see: [unstable, qualities.stable]
        answer:
          - when: finish != none
            say: Finished in round {ceil(finish)}.
          - when: hp == 0
            say: Wrecked and out.
          - when: size == 0
            say: With no team it cannot move.
          - when: speed == 0
            say: At rest{', with no driver' if driverless else ''}.
          - say: "{'No driver. ' if driverless else ''}{to_go} to go this round."
        warnings:
          - when: count(team) > 0 and minimum == none
            say: The GM sets the minimum for the team of {name}, so enter its Smallest team.
          - when: 0 < size < minimum
            say: The team of {name} is {minimum - size} short, so it cannot pass {top_now}.
        routines:
          advance(feet):
            - when: finish == none and feet > 0 and run + feet >= course
              set:
                finish: round - 1 + (moved + max(0, course - run)) / (moved + to_go)
              say: "{name} crosses the line."
            - set: {run: run + feet, moved: moved + feet, given_up: given_up + feet}
          # The speed holds, halves or drops to 0, and so does what is left of this round's move.
          slow_to(new_speed):
            - when: new_speed < speed
              set: {speed: new_speed, given_up: new_speed - to_go // 2 if new_speed > 0 else 0}
          wreck(pool, new_speed):
            - roll: {name: rolled, dice: pool, label: "{name} crashes, and takes damage from its momentum dice"}
              let: {harm: "past_threshold(rolled, threshold, 0)"}
              set: {pushed: pushed or moved > 0, lost: "min(max_hp, lost + harm)"}
              do: slow_to(new_speed if hp > 0 else 0)
            - say:
                - {when: hp == 0, say: "It stops at 0 hit points, and is out."}
                - {when: speed > 0, say: "It goes on at {speed}, with {hp} hit points left and {to_go} still to go."}
                - {when: harm == 0, say: "It stops, but {rolled} is under its threshold of {threshold}."}
                - say: It stops, with {hp} hit points left.
          collide(new_speed):
            - let: {pool: "momentum_at(speed, die)"}
              do: wreck(pool, new_speed)
            - when: max(pool) > 0
              say: Driver, passengers and team make DC {ram_dc} Dexterity saves, or take {pool} bludgeoning.
              do: protections
            - when: max(pool) > 0 and size > 0
              say: If any of the team go down, use Lose an animal.
          protections:
            - when: wreck_save_bonus([built, fitted]) != 0
              say: The crew add {wreck_save_bonus([built, fitted]):+} to the save.
            - when: favors(wreck, [built, fitted, traits])
              say: A protected crew member has advantage on the save.
            - when: any(fitted.wreck_resistance)
              say: The one in the {where(fitted, fitted.wreck_resistance):lower} has resistance to the damage.
        actions:
          start:
            label: Start
            when: speed == 0
            enabled: driven and not pushed and top_now > 0
            see: [start-stop]
            steps:
              - set: {speed: base_now, pushed: true, given_up: 0}
                say: "{name} starts at {speed}."
          accelerate:
            label: Accelerate
            when: speed > 0
            enabled: driven and speed < top_now and not pushed and moved == 0
            see: [drive-action]
            steps:
              - roll:
                  name: face
                  dice: d20(favored or favors(accelerating, [built, fitted, traits]), false)
                  label: "{name} accelerates: {skill_name} {skill} against DC {accelerating.dc}"
                let: {total: face + skill}
                set:
                  pushed: true
                  accelerated: true
                  speed: min(top_now, speed + accelerating.gain) if total >= accelerating.dc else speed
                say:
                  - {when: total >= accelerating.dc, say: "Passes with {total}, and is now at {speed}."}
                  - say: Fails with {total}, and holds {speed}.
          maneuver:
            label: Maneuver
            enabled: driven and speed > 0 and not (accelerated and drive_action == 'no-maneuvers')
            steps:
              - ask:
                  attempt:
                    label: Maneuver
                    choices: [Turn again, Avoid, Avoid something larger, Slow]
                  after: &after {label: Feet moved first, unit: ft., max: to_go, step: 10}
                do: advance(after)
              - let:
                  dc: maneuver_dc
                  tried: extra_turn if attempt == 'Turn again' else slow if attempt == 'Slow' else avoid_an_obstacle
                  edge: favored or favors_maneuver(tried, [built, fitted, traits], steady)
                set: {pushed: true}
              - roll:
                  name: face
                  dice: d20(edge, attempt == 'Avoid something larger')
                  label: "{name} tries to {attempt:lower}: {skill_name} {skill} against DC {dc}"
                let: {total: face + skill}
                do: slow_to(speed // 2 if total >= dc else after_failed_maneuver(speed))
              - say:
                  - when: total >= dc
                    say: Passes with {total}. Speed halves to {speed}, with {to_go} still to go.
                  - when: maneuver_fail == 'halves'
                    say: >-
                      Fails with {total}, so it holds its course. Speed halves to {speed}, with {to_go} still to go.
                      If anything is in the way, use Ram or Crash.
                  - say: Fails with {total}, so it holds its course and speed. If anything is in the way, use Ram or Crash.
          terrain:
            label: Difficult terrain
            enabled: hp > 0 and speed > 0
            see: [terrain-stay, enhancements.can_levitate]
            steps:
              - when: levitates
                say: "{name} levitates over the difficult terrain."
              - when: not levitates
                ask: {after: *after}
                do: advance(after)
                steps:
                  - {let: {dc: terrain_dc}, set: {pushed: true}}
                  - when: not driverless
                    roll:
                      name: face
                      dice: d20(favors(difficult_terrain, [built, fitted, traits]), false)
                      label: "{name} enters difficult terrain: Land Vehicles {vehicles} against DC {dc}"
                  - let: {total: face + vehicles}
                  - when: total >= dc
                    do: slow_to(speed // 2)
                    steps:
                      - say: Passes with {total}. Speed halves to {speed}, with {to_go} still to go.
                  - when: not total >= dc
                    say:
                      - {when: driverless, say: "With no driver to make the check, {name} hits the terrain."}
                      - say: Fails with {total}, and hits the terrain.
                    do: collide(after_failed_terrain(speed))
          hit:
            label: Take a hit
            enabled: hp > 0
            see: [threshold-total, feat-threshold]
            steps:
              - ask:
                  damage: {label: Damage from one hit, min: 1, max: 10000, default: 8}
                  attacker: {label: Attacker's Charioteer bonus, max: 20}
                let: {harm: "past_threshold(damage, threshold, attacker)"}
                set: {lost: "min(max_hp, lost + harm)"}
                say:
                  - {when: harm == 0, say: "{name} ignores {damage} damage: its threshold is {threshold - attacker}."}
                  - say: "{name} takes {harm} damage, and has {hp} hit points left."
              - when: hp == 0 and speed > 0
                ask: &so-far {after: {<<: *after, label: Feet moved before the hit}}
                do: advance(after)
                steps: [do: collide(0)]
              - let:
                  dc: fragile_dc_for(lowest_fragile_dc([built, fitted]), damage, harm, speed, base_now)
                  save: con + wreck_save_bonus([built, fitted])
              - when: dc != none and driverless
                ask: {driver: {label: "Why is nobody driving?", choices: [The driver is down, The driver is only busy]}}
              - when: dc != none and driver != 'The driver is down'
                roll:
                  name: face
                  dice: dice(1, 20)
                  label: "Fragile, and above base speed: the driver's Constitution save, {save:+} against DC {dc}"
                let: {total: face + save}
              - when: total >= dc
                say: Passes with {total}, and keeps control.
              - when: dc != none and not total >= dc
                let: {pool: "momentum_at(speed, die)"}
                say:
                  - {when: total == none, say: "It is Fragile, and a driver who is down fails the save."}
                  - say: Fails with {total}.
                steps:
                  - {ask: *so-far, do: advance(after)}
                  - do: wreck(pool, 0)
                  - say: >-
                      {'If still aboard, the' if total == none else 'The'} driver makes a DC {ram_dc} Dexterity save,
                      or takes {pool} bludgeoning.
                    do: protections
          crash:
            label: Crash
            enabled: hp > 0 and speed > 0
            see: [ram-dice-timing, enhancements.wreck_resistance]
            steps:
              - {ask: {after: *after}, do: advance(after)}
              - {set: {pushed: true}, do: collide(0)}
          ram:
            label: Ram
            enabled: hp > 0 and dice_at(speed) > 0
            see: [separate-rolls, ram-dodge, breeds.ram_attack]
            steps:
              - roll: {name: blunt, dice: "momentum_at(speed, die)", label: "{name} rams"}
              - roll:
                  name: rolled
                  dice: typed(part_dice([built, fitted], speed, die), part_type([built, fitted]))
                  label: Extra damage{', before any halving' if spikes_half == 'half-total' else ''}
                let:
                  edge: 0 if driverless else feat
                  extra: extra_damage([built, fitted], dice(rolled), edge)
                say: The target makes a DC {ram_dc} Dexterity save, or takes {full_damage(blunt, edge)}.
              - when: max(extra) > 0
                say: >-
                  The {default(item([fitted.ram_noun], 1), 'parts') if count([rolled]) == 1 else 'parts'} add {extra}.
              - when: ram_attackers(team) > 0 and size > 0
                say: >-
                  {'Any' if fallen > 0 else 'Each'} {unique(where(team, team.ram_attack != none)):lower}{' still standing'
                  if fallen > 0 else ''} can attack it once as a bonus action ({unique([team.ram_attack])}).
              - say: If it is at least as large as the chariot, use Crash too.
          lose_animal:
            label: Lose an animal
            when: size > 0
            steps:
              - set: {fallen: fallen + 1}
                say: "{name} has {size} left in its team, and can reach {top_now}."
              - {when: size == 0, do: slow_to(0)}
          lose_driver:
            label: Lose the driver
            when: not driverless
            enabled: hp > 0
            steps:
              - set: {driverless: true}
                say: "{name} is uncontrolled. It runs straight, and hits whatever is in its path."
          take_reins:
            label: Take the reins
            when: driverless
            enabled: hp > 0
            steps:
              - set: {driverless: false}
                say: "{name} has a driver again."
          halt:
            label: Halt
            when: driven and speed > 0 and dice_at(speed) == 0
            steps:
              - set: {speed: 0, given_up: 0, pushed: true}
                say: "{name} halts. At a crawl, our ruling asks for no check."
  results:
    # A winner is known only once the round is over, since a later mover may need less of its move.
    best: {hidden: true, formula: "min(where(chariots.finish, chariots.finish <= round - 1))"}
    winners: {hidden: true, formula: "where(chariots.name, chariots.finish == best) if best != none else []"}
    standings:
      label: Standings, leader first
      formula: sort_by(chariots.standing, chariots.rank)
      see: [driving]
  answer:
    - when: count(winners) == 1
      say: Round {round}. {winners} wins.
    - when: count(winners) > 1
      say: "Round {round}. A dead heat: {winners}."
    - when: all(chariots.hp == 0)
      say: Round {round}. Every chariot is out.
    - when: course != none
      say: Round {round} of a {course} race.
    - say: Round {round} of the chase.
  actions:
    next:
      label: Next round
      main: true
      when: chariots > 0
      steps:
        - each: chariots
          steps:
            - let: {after: to_go if hp > 0 else 0}
              do: advance(after)
            - when: after > 0
              say: "{name} runs {after}, to {run}."
            - when: driverless and speed > 0
              set: {speed: "after_no_driver(speed, top_now)"}
              say: With no driver, its speed is now {speed}.
            - when: speed > top_now
              set: {speed: top_now}
              say: What is left of its team slows it to {speed}.
            - set: {accelerated: false, pushed: false, moved: 0, given_up: 0}
        - set: {round: round + 1}
          say:
            - {when: count(winners) == 1 and best > round - 2, say: "{winners} wins."}
            - {when: count(winners) > 1 and best > round - 2, say: "A dead heat: {winners}."}
            - say: Round {round} begins.
    again:
      label: New race
      when: round > 1
      steps:
        - each: chariots
          steps:
            - set: {speed: 0, run: 0, lost: 0, fallen: 0, driverless: false, finish: none}
            - set: {accelerated: false, pushed: false, moved: 0, given_up: 0}
        - set: {round: 1}
          say: The same chariots line up again, fully repaired.
