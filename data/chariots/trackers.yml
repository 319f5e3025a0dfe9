race:
  name: Race and chase tracker
  summary: Speed, distance, dice, DCs and damage for up to eight chariots.
  aliases: [race tracker, chase]
  rule: driving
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
          feat: {label: Charioteer bonus, help: "Proficiency bonus, or 0 without the feat.", max: 20, fold: Edit}
          base: &feet {label: Base speed, unit: ft., max: 1000, step: 5, fill: chariot.base_speed, default: 40, fold: Edit}
          top: {<<: *feet, label: Maximum speed, fill: chariot.max_speed, default: 80}
          die: {label: Momentum die, prefix: d, choices: [4, 6, 8, 10, 12], fill: chariot.die, fold: Edit}
          ram_dc: {label: Ram DC, max: 50, fill: chariot.ram_dc, default: 13, fold: Edit}
          max_hp: {label: Maximum hit points, min: 1, max: 10000, fill: chariot.hp, default: 40, fold: Edit}
          armor_class: {label: AC, max: 100, fill: chariot.ac, default: 14, fold: Edit}
          threshold: {max: 1000, fill: chariot.threshold, default: 5, fold: Edit}
          speed: {label: Current speed, unit: ft., max: top, step: 5, fold: Edit}
          run: {label: Distance run, unit: ft., step: 10, fold: Edit}
          lost: {label: Damage taken so far, max: 10000, fold: Edit}
          built: {label: Qualities, pick: qualities, many: true, unique: true, fill: chariot.qualities, fold: Edit}
          steady: {label: Team of inix or trained kanks, type: toggle, fold: Edit}
          is_friendly: {label: A Friendly steed, type: toggle, fold: Edit}
          spikes: {label: Ramming spikes, type: toggle, fold: Edit}
          blades: {label: Scything blades, type: toggle, fold: Edit}
          levitates: {type: toggle, fold: Edit}
          driverless: {type: toggle, hidden: true}
          # These three last for one round.
          pushed: {type: toggle, hidden: true}
          moved: {hidden: true}
          given_up: {hidden: true, signed: true}
          finish: {optional: true, decimals: true, hidden: true}
        results:
          hp: {hidden: true, formula: "max(0, max_hp - lost)"}
          to_go: {hidden: true, unit: ft., formula: "max(0, speed - given_up)"}
          driven: {hidden: true, formula: hp > 0 and not driverless}
          skill: {hidden: true, signed: true, formula: "default(handling, vehicles)"}
          favored: {hidden: true, formula: is_friendly and skill_name == 'Animal Handling'}
          rank: {hidden: true, formula: "finish - 1000000 if finish != none else -run if hp > 0 else 1"}
          standing:
            hidden: true
            say:
              - {when: finish != none, say: "{name} (finished)"}
              - {when: lost > 0 and hp == 0, say: "{name} (out)"}
              - say: "{name} ({run})"
          current_speed: {label: Speed, say: "{speed:bare} of {top}", see: [current-speed, maximum-speed]}
          distance: {unit: ft., formula: run, see: [driving, race-order]}
          hit_points: {say: "{hp} of {max_hp}", see: [wreck, wreck-meaning]}
          momentum_dice: {label: Momentum, say: "{momentum_at(speed, die)}", see: [momentum]}
          maneuver_dc: {label: Maneuver DC, formula: maneuver_dc_at(speed), see: [maneuvers, maneuver-cost]}
          terrain_dc: {label: Terrain DC, formula: terrain_dc_at(speed), see: [difficult-terrain, terrain-fail]}
          boarding_dc: {label: Boarding DC, formula: "boarding_dc_at(speed, ram_dc)", see: [mounting]}
          defense: {label: AC / Ram DC, say: "{armor_class} / {ram_dc}", see: [ram-dc]}
          applies:
            label: Applies now
            formula: >-
              [unstable if stable not in built else stable, fragile if fragile in built else none]
              if speed > base else []
            see: [unstable, stable-scope, fragile-trigger]
        answer:
          - when: finish != none
            say: Finished in round {ceil(finish)}.
          - when: hp == 0
            say: Wrecked and out.
          - when: speed == 0
            say: At rest{', with no driver' if driverless else ''}.
          - say: "{'No driver. ' if driverless else ''}{to_go} to go this round."
        actions:
          start:
            label: Start
            when: speed == 0
            enabled: driven and not pushed
            steps:
              - set: {speed: "min(base, top)", pushed: true, given_up: 0}
                say: "{name} starts at {speed}."
          accelerate:
            label: Accelerate
            when: speed > 0
            enabled: driven and speed < top and not pushed and moved == 0
            steps:
              - roll:
                  name: face
                  dice: d20(favored, false)
                  label: "{name} accelerates: {skill_name} {skill} against DC {accelerating.dc}"
                let: {total: face + skill}
                set:
                  pushed: true
                  speed: min(top, speed + accelerating.gain) if total >= accelerating.dc else speed
                say:
                  - {when: total >= accelerating.dc, say: "Passes with {total}, and is now at {speed}."}
                  - say: Fails with {total}, and holds {speed}.
          maneuver:
            label: Maneuver
            enabled: driven and speed > 0
            steps:
              - ask:
                  attempt:
                    label: Maneuver
                    choices: [Turn again, Avoid, Avoid something larger, Slow]
                  after: &after {label: Feet moved first, unit: ft., max: to_go, step: 10}
                steps: &advance
                  - when: finish == none and after > 0 and run + after >= course
                    set:
                      finish: round - 1 + (moved + max(0, course - run)) / (moved + to_go)
                    say: "{name} crosses the line."
                  - set: {run: run + after, moved: moved + after, given_up: given_up + after}
              - let:
                  dc: maneuver_dc
                  edge: favored or steady or (nimble in built and attempt != 'Slow')
              - roll:
                  name: face
                  dice: d20(edge, attempt == 'Avoid something larger')
                  label: "{name} tries to {attempt:lower}: {skill_name} {skill} against DC {dc}"
                let: {total: face + skill}
              - when: total >= dc
                set: &halve {speed: speed // 2, given_up: speed // 2 - to_go // 2, pushed: true}
                say: Passes with {total}. Speed halves to {speed}, with {to_go} still to go.
              - when: total < dc
                set: {pushed: true}
                say: Fails with {total}, so it holds its course and speed. If anything is in the way, use Ram or Crash.
          terrain:
            label: Difficult terrain
            enabled: hp > 0 and speed > 0
            steps:
              - when: levitates
                say: "{name} levitates over the difficult terrain."
              - when: not levitates
                ask: {after: *after}
                steps:
                  - steps: *advance
                  - let: {dc: terrain_dc}
                  - when: not driverless
                    roll:
                      name: face
                      dice: dice(1, 20)
                      label: "{name} enters difficult terrain: Land Vehicles {vehicles} against DC {dc}"
                  - let: {total: face + vehicles}
                  - when: total >= dc
                    set: *halve
                    say: Passes with {total}. Speed halves to {speed}, with {to_go} still to go.
                  - when: not total >= dc
                    set: {pushed: true}
                    say:
                      - {when: driverless, say: "With no driver to make the check, {name} hits the terrain."}
                      - say: Fails with {total}, and hits the terrain.
                    steps: &collide
                      - let: {pool: "momentum_at(speed, die)"}
                        steps: &wreck
                          - roll: {name: rolled, dice: pool, label: "{name} crashes, and takes its momentum dice"}
                            let: {harm: "past_threshold(rolled, threshold, 0)"}
                            set: {speed: 0, given_up: 0, pushed: pushed or moved > 0, lost: "min(max_hp, lost + harm)"}
                            say:
                              - {when: hp == 0, say: "It stops at 0 hit points, and is out."}
                              - {when: harm == 0, say: "It stops, but {rolled} is under its threshold of {threshold}."}
                              - say: It stops, with {hp} hit points left.
                      - when: max(pool) > 0
                        say: Driver, passengers and team make DC {ram_dc} Dexterity saves, or take {pool} bludgeoning.
          hit:
            label: Take a hit
            enabled: hp > 0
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
                steps: [steps: *advance, steps: *collide]
              - let: {dc: "fragile_dc_for(fragile in built, harm, speed, base)"}
              - when: dc != none
                roll:
                  name: face
                  dice: dice(1, 20)
                  label: "Fragile, and above base speed: the driver's Constitution save, {con} against DC {dc}"
                let: {total: face + con}
              - when: total >= dc
                say: Passes with {total}, and keeps control.
              - when: total < dc
                let: {pool: "momentum_at(speed, die)"}
                say: Fails with {total}.
                steps:
                  - {ask: *so-far, steps: *advance}
                  - steps: *wreck
                  - say: The driver makes a DC {ram_dc} Dexterity save, or takes {pool} bludgeoning.
          crash:
            label: Crash
            enabled: hp > 0 and speed > 0
            steps:
              - ask: {after: *after}
                steps: *advance
              - {set: {pushed: true}, steps: *collide}
          ram:
            label: Ram
            enabled: hp > 0 and dice_at(speed) > 0
            steps:
              - let: {pool: "momentum_at(speed, die)", edge: 0 if driverless else feat}
              - roll: {name: blunt, dice: pool, label: "{name} rams"}
              - when: spikes
                roll: {name: sharp, dice: pool, label: "Spikes, before halving"}
              - when: blades
                roll: {name: keen, dice: pool, label: Blades}
              - let:
                  piercing: spike_damage(sharp, edge)
                  slashing: full_damage(keen, edge)
                say: The target makes a DC {ram_dc} Dexterity save, or takes {full_damage(blunt, edge)} bludgeoning.
              - {when: spikes, say: "The spikes add {piercing} piercing."}
              - {when: blades, say: "The blades add {slashing} slashing."}
              - say: If it is at least as large as the chariot, use Crash too.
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
              steps: *advance
            - when: after > 0
              say: "{name} runs {after}, to {run}."
            - when: driverless and speed > 0
              set: {speed: "max(0, speed - top // 2)"}
              say: With no driver it loses half its maximum, and slows to {speed}.
            - set: {pushed: false, moved: 0, given_up: 0}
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
            - set: {speed: 0, run: 0, lost: 0, driverless: false, pushed: false, moved: 0, given_up: 0, finish: none}
        - set: {round: 1}
          say: The same chariots line up again, fully repaired.
