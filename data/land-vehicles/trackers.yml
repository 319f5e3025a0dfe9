tracker:
  name: Land vehicle tracker
  summary: Track a caravan's hit points, AC, Impact saves and repairs. A vehicle has sample figures until you pick its kind.
  aliases: [caravan, ambush]
  rule: hit-points
  inputs:
    vehicles:
      add: Add a vehicle
      row_label: Vehicle
      default: 1
      most: 12
      rows:
        inputs:
          vehicle: {label: Kind of vehicle, pick: vehicles, optional: true}
          name: {type: text, fill: "Vehicle {row}", fold: Edit}
          max_hp:
            label: Maximum hit points
            help: Pick a kind of vehicle, or type your own figures over this example.
            min: 1
            max: 10000
            fill: vehicle.hp
            default: 40
            house: true
            fold: Edit
          dex:
            {label: Vehicle's Dexterity modifier, signed: true, min: -10, max: 20, fill: vehicle.dex, house: true, fold: Edit}
          proficiency:
            label: Driver's proficiency bonus
            help: Type 0 if nobody is at the helm, or if the driver is not proficient with land vehicles.
            max: 20
            default: 2
            fold: Edit
          base: {label: Base AC, max: 50, fill: base_ac_of(vehicle), fold: Edit}
          lost: {label: Damage taken so far, max: 10000, fold: Edit}
          moving: {type: toggle, hidden: true}
          overturned: {type: toggle, hidden: true}
          hours: {hidden: true}
          last_bonus: {signed: true, hidden: true}
        results:
          hp: {hidden: true, formula: "max(0, max_hp - lost)"}
          hit_points: {say: "{hp} of {max_hp}", meter: {value: hp, max: max_hp}, see: [hit-points]}
          ac:
            label: AC
            formula: vehicle_ac(base, dex, proficiency, moving)
            see: [armor-class, moving-state, parked-negative-dex]
          impact_at: {label: Impact from a hit of, formula: max_hp // 2 + 1, see: [impact, impact-single-hit]}
          save_bonus:
            {label: Dexterity save, signed: true, formula: "vehicle_save(dex, proficiency)", see: [helm, helm-proficiency]}
          seats: {formula: vehicle.seats, see: [creature-capacity]}
          cargo: {label: Cargo capacity, unit: lb., formula: vehicle.cargo_capacity, see: [cargo-capacity]}
          repair_time: {label: Hours on this repair, formula: hours, see: [repairs, repair-crew]}
        answer:
          - {when: hp == 0, say: "Destroyed: it is beyond repair."}
          - {when: overturned, say: "Overturned and stopped: AC {ac}, and attacks against it have advantage."}
          - {when: moving, say: "Moving: AC {ac}."}
          - say: "Parked: AC {ac}, and attacks against it have advantage."
        warnings:
          - when: vehicle != none and vehicle.hp == none
            say: "{vehicle} lists no hit points, so check the maximum of {name} under Edit."
        actions:
          hit:
            label: Take a hit
            see: [impact, impact-single-hit, impact-occupants, prone-vehicle, wagons/half-exact, core/no-auto-20]
            when: hp > 0
            steps:
              - ask:
                  damage: {label: Damage after resistance, min: 1, max: 10000, default: 10}
                set: {lost: "min(max_hp, lost + damage)", hours: 0}
                say: "{name} takes {damage} damage, and has {hp:hit points} left."
              - when: hp == 0
                set: {moving: false}
                say: At 0 hit points it is destroyed for good.
              - when: is_impact(damage, max_hp)
                steps:
                  - say: >-
                      That is an Impact, since {damage} is over half of {max_hp}. Each occupant makes a DC {damage}
                      Dexterity save, with disadvantage if squeezing or clinging. Anyone who fails lands prone
                      {impact.distance} away.
                  - when: hp > 0 and not overturned
                    steps:
                      - roll:
                          name: die
                          dice: dice(1, 20)
                          label: "Dexterity save for {name}: {save_bonus} against DC {damage}"
                        let: {total: die + save_bonus}
                      - when: total >= damage
                        say: The vehicle saves with {total}, and stays upright.
                      - when: total < damage
                        set: {overturned: true, moving: false}
                        say: The vehicle fails with {total} and is knocked prone. By our ruling, it overturns and stops.
          drive:
            label: Drive off
            see: [propel-or-stop, moving-state]
            when: hp > 0 and not moving and not overturned
            steps:
              - set: {moving: true, hours: 0}
                say: "{name} is moving, so its AC is {ac}."
          stop:
            label: Stop
            when: hp > 0 and moving
            steps:
              - set: {moving: false}
                say: "{name} is parked, so its AC is {ac} and attacks against it have advantage."
          right:
            label: Set it upright
            see: [impact, prone-vehicle]
            when: hp > 0 and overturned
            steps:
              - set: {overturned: false}
                say: "{name} is back on its wheels."
          repair:
            label: Repair for [[repairs.hours]]
            see: [repairs, repair-parts, core/no-auto-20]
            enabled: 0 < hp < max_hp and not moving
            why_not:
              - {when: hp == 0, say: "{name} is beyond repair."}
              - {when: hp == max_hp, say: "{name} is not damaged."}
              - say: "{name} must stop first."
            steps:
              - {set: {hours: hours + repairs.hours}, do: one_worker}
          repair_too:
            label: Another worker, same hour
            see: [repairs, repair-crew]
            when: hours > 0 and 0 < hp < max_hp
            steps: [{do: one_worker}]
        routines:
          one_worker:
            - say: A worker tries to mend {name} in hour {hours} of the repair.
            - ask:
                bonus:
                  label: Worker's bonus
                  help: >-
                    Add the worker's Dexterity modifier and, if they are proficient with the tools,
                    their proficiency bonus.
                  signed: true
                  min: -30
                  max: 50
                  fill: last_bonus
              roll: {name: die, dice: "dice(1, 20)", label: "Dexterity check: {bonus} against DC {repairs.dc}"}
              let: {total: die + bonus}
              set: {last_bonus: bonus}
              say: The check {'passes' if total >= repairs.dc else 'fails'} with {total}.
            - when: total >= repairs.dc
              roll: {name: restored, dice: repairs.restores, label: "Roll for the hit points that {name} will regain"}
              set: {lost: "max(0, lost - restored)"}
              say: "{name} is back to {hp} of {max_hp:hit points}."
    beasts:
      label: Draft animals
      add: Add an animal
      row_label: Animal
      default: 0
      most: 24
      rows:
        inputs:
          animal: {label: Kind of animal, pick: animals}
          name: {type: text, fill: "{animal} {row}", fold: Edit}
          max_hp: {label: Maximum hit points, optional: true, min: 1, max: 10000, fill: animal.hp, fold: Edit}
          lost: {label: Damage taken so far, max: 10000, fold: Edit}
        results:
          hp: {hidden: true, formula: "max(0, max_hp - lost)"}
          hit_points: {say: "{hp} of {max_hp}", meter: {value: hp, max: max_hp}, see: [draft-creatures]}
          ac: {label: AC, formula: animal.ac, see: [draft-creatures]}
          speed: {unit: ft., formula: animal.speed, see: [speed]}
          saves:
            say: >-
              Str {animal.str_save}, Dex {animal.dex_save}, Con {animal.con_save}, Int {animal.int_save},
              Wis {animal.wis_save}, Cha {animal.cha_save}
          attack: {formula: animal.attack}
        answer:
          - {when: max_hp == none, say: "{animal} lists no hit points, so enter them under Edit."}
          - {when: hp == 0, say: "Down: check whether the rest of the team can still pull."}
          - say: In harness.
        actions:
          hit:
            label: Take a hit
            see: [losing-draft-creatures, draft-minimum]
            when: hp > 0
            steps:
              - ask:
                  damage: {label: Damage after resistance, min: 1, max: 10000, default: 5}
                set: {lost: "min(max_hp, lost + damage)"}
                say: "{name} takes {damage} damage, and has {hp:hit points} left."
              - when: hp == 0
                say: If that leaves too small a team, its vehicle is unusable until the body is cleared and replaced.
