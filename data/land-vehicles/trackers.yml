tracker:
  name: Land vehicle tracker
  summary: Hit points, AC, Impact saves and repairs for a caravan. Each vehicle starts on sample figures.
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
          name: {type: text, fill: "Vehicle {row}", fold: Edit}
          max_hp:
            label: Maximum hit points
            help: The source lists no stat blocks, so type your vehicle's figures over this example.
            min: 1
            max: 10000
            default: 40
            fold: Edit
          dex: {label: Vehicle's Dexterity modifier, signed: true, min: -10, max: 20, fold: Edit}
          proficiency:
            label: Driver's proficiency bonus
            help: 0 if not proficient with land vehicles.
            max: 20
            default: 2
            fold: Edit
          base: {label: Base AC, max: 50, fill: armor_class.base, fold: Edit}
          lost: {label: Damage taken so far, max: 10000, fold: Edit}
          moving: {type: toggle, hidden: true}
          overturned: {type: toggle, hidden: true}
          hours: {hidden: true}
          last_bonus: {signed: true, hidden: true}
        results:
          hp: {hidden: true, formula: "max(0, max_hp - lost)"}
          hit_points: {say: "{hp} of {max_hp}", see: [hit-points]}
          ac:
            label: AC
            formula: vehicle_ac(base, dex, proficiency, moving)
            see: [armor-class, moving-state, parked-negative-dex]
          impact_at: {label: Impact from a hit of, formula: max_hp // 2 + 1, see: [impact, impact-single-hit]}
          save_bonus: {label: Vehicle's save, signed: true, formula: dex + proficiency, see: [helm, helm-proficiency]}
          repair_time: {label: Hours of repair, formula: hours, see: [repairs, repair-crew]}
        answer:
          - {when: hp == 0, say: "Destroyed: it is beyond repair."}
          - {when: overturned, say: "Overturned and stopped: AC {ac}, and attacks against it have advantage."}
          - {when: moving, say: "Moving: AC {ac}."}
          - say: "Parked: AC {ac}, and attacks against it have advantage."
        actions:
          hit:
            label: Take a hit
            when: hp > 0
            steps:
              - ask:
                  damage: {label: Damage after resistance, min: 1, max: 10000, default: 10}
                set: {lost: "min(max_hp, lost + damage)"}
                say: "{name} takes {damage} damage, and has {hp} hit points left."
              - when: hp == 0
                set: {moving: false}
                say: At 0 hit points it is destroyed for good.
              - when: is_impact(damage, max_hp)
                steps:
                  - say: >-
                      Impact: {damage} is over half of {max_hp}. Each occupant makes a DC {damage} Dexterity save,
                      with disadvantage if squeezing or clinging, or lands prone {impact.distance} away.
                  - when: hp > 0 and not overturned
                    steps:
                      - roll:
                          name: die
                          dice: dice(1, 20)
                          label: "The vehicle's Dexterity save: {save_bonus} against DC {damage}"
                        let: {total: die + save_bonus}
                      - when: total >= damage
                        say: The vehicle saves with {total}, and stays upright.
                      - when: total < damage
                        set: {overturned: true, moving: false}
                        say: The vehicle fails with {total} and is knocked prone. Our ruling has it overturned and stopped.
          drive:
            label: Drive off
            when: hp > 0 and not moving and not overturned
            steps:
              - set: {moving: true}
                say: "{name} is moving, so its AC is {ac}."
          stop:
            label: Stop
            when: moving
            steps:
              - set: {moving: false}
                say: "{name} is parked, so its AC is {ac} and attacks against it have advantage."
          right:
            label: Set it upright
            when: hp > 0 and overturned
            steps:
              - set: {overturned: false}
                say: "{name} is back on its wheels."
          repair:
            label: Repair for [[repairs.hours]]
            enabled: 0 < hp < max_hp and not moving
            steps:
              - ask:
                  bonus:
                    label: Worker's bonus
                    help: Dexterity, plus proficiency with the tools.
                    signed: true
                    min: -30
                    max: 50
                    fill: last_bonus
                roll: {name: die, dice: "dice(1, 20)", label: "Repairing {name}: {bonus} against DC {repairs.dc}"}
                let: {total: die + bonus}
                set: {hours: hours + repairs.hours, last_bonus: bonus}
              - when: total < repairs.dc
                say: "Hour {hours}: {total} misses DC {repairs.dc}, so nothing is restored."
              - when: total >= repairs.dc
                roll: {name: restored, dice: repairs.restores, label: Hit points restored}
                set: {lost: "max(0, lost - restored)"}
                say: "Hour {hours}: {total} meets DC {repairs.dc}, and it is back to {hp} of {max_hp} hit points."
