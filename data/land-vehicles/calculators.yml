hauling:
  name: Can the team pull it?
  summary: Test a loaded vehicle against its team's pull, and its cargo against its cargo capacity.
  aliases: [hauling calculator, load calculator]
  rule: pulling-capacity
  inputs:
    vehicle: {pick: vehicles, optional: true}
    vehicle_weight: {label: Empty vehicle, unit: lb., step: 50, fill: vehicle.weight, default: 400}
    cargo: {unit: lb., step: 50, default: 1700}
    riders: {label: Riders and their gear, unit: lb., step: 50, default: 650}
    # The sample pair is found by its place in the list, so that a book can remove any animal.
    team: {pick: animals, many: true, fill: "[item(animals, 2), item(animals, 2)]"}
    difficult: {label: Difficult terrain, type: toggle}
    cargo_capacity:
      help: A vehicle fills this in. A figure with a † gives only a warning, and a blank is not tested.
      unit: lb.
      step: 50
      optional: true
      fill: vehicle.cargo_capacity
      fold: The vehicle's limits
    minimum:
      label: Minimum team
      help: Leave it blank unless the vehicle lists one.
      max: 40
      optional: true
      fill: vehicle.minimum_team
      fold: The vehicle's limits
    capacity:
      label: Team's carrying capacity
      help: This is the total for the whole team. Type over it for an animal that is not listed.
      unit: lb.
      step: 15
      fill: sum(team.capacity)
      fold: Another animal
    pace:
      label: Slowest animal's speed
      unit: ft.
      step: 5
      max: 1000
      fill: min(team.speed)
      default: 40
      fold: Another animal
  results:
    gross:
      label: Gross weight
      unit: lb.
      formula: vehicle_weight + cargo + riders
      meter: {max: limit, marks: {Most it can pull: limit}}
      see: [weight]
    limit:
      label: Most it can pull here
      unit: lb.
      formula: pull_limit(capacity, difficult)
      see: [pulling-capacity, haul-sum, mud-doubles, core/round-down]
    short: {hidden: true, label: Animals short, formula: "max(0, default(minimum, 0) - count(team))"}
    moves:
      label: The team can move it
      formula: capacity > 0 and gross <= limit and short == 0
      why:
        - {when: capacity == 0, say: Nothing is pulling it.}
        - {when: short > 0, say: "It needs a team of at least {minimum}, and has {count(team)}."}
        - say: It weighs {gross}, which is {'within' if moves else 'over'} the {limit} that the team can pull here.
      see: [pulling-capacity, losing-draft-creatures, draft-minimum]
    overload:
      label: Cargo over capacity
      unit: lb.
      formula: max(0, cargo - cargo_capacity)
      why: [{when: cargo_capacity == none, say: No cargo capacity is entered under The vehicle's limits.}]
      see: [cargo-capacity, weight-terms]
    # A capacity that we invented never changes the answer that the source's rule gives.
    hold: {hidden: true, label: Cargo limit, unit: lb., formula: none if is_house(cargo_capacity) else cargo_capacity}
    over_hold: {hidden: true, label: Cargo over that limit, unit: lb., formula: "max(0, cargo - hold)"}
    excess: {label: Weight to shed, unit: lb., formula: "max([0, gross - limit, over_hold])", see: [weight]}
    spare: {hidden: true, unit: lb., formula: "min([limit - gross, hold - cargo])"}
    speed:
      label: Team's speed
      unit: ft.
      formula: pace if capacity > 0 else none
      why: [{when: capacity > 0, say: "The team keeps to its slowest animal's speed, which is {pace}."}, say: Nothing is pulling it.]
      see: [speed]
    animal: {hidden: true, formula: "item(team, 1) if capacity == sum(team.capacity) else none"}
    more:
      hidden: true
      formula: >-
        ceil((gross * load_factor(difficult) / pulling_capacity.multiplier - capacity) / animal.capacity)
        if animal.capacity > 0 else none
    mend:
      hidden: true
      say:
        - {when: more == 1, say: "add another {animal:lower}"}
        - {when: more > 1, say: "add {more} more animals like the {animal:lower}"}
        - {say: add more animals}
  answer:
    - when: capacity == 0
      say: "Stuck: nothing is pulling it."
    - when: short > 0 and more > short
      say: "Stuck: the vehicle needs a team of at least {minimum}, and this load needs more still, so {mend}."
    - when: short > 0 and gross > limit and more == none
      say: >-
        Stuck: the vehicle needs a team of at least {minimum}, so add no fewer than {short:more animals}.
        The team must pull another {gross - limit:lb.}
    - when: short > 0 and gross > limit
      say: "Stuck: the vehicle needs a team of at least {minimum}, so add {short:more animals} like the {animal:lower}."
    - when: short > 0
      say: "Stuck: the vehicle needs a team of at least {minimum}, so add {short:more animals}."
    - when: moves and over_hold > 0
      say: "Overloaded: the team can pull it, but the vehicle holds only {cargo_capacity}, so shed {overload} of cargo."
    - when: moves and difficult
      say: It moves, with {spare} to spare. Each foot costs two feet of its {speed} speed here.
    - when: moves
      say: It moves at {speed}, with {spare} to spare.
    - when: gross - limit > cargo + riders
      say: "Stuck, even when empty: {mend}."
    - when: over_hold >= gross - limit
      say: "Stuck and overloaded: the vehicle holds only {cargo_capacity}, so shed {overload} of cargo."
    - say: "Stuck: shed {excess} or {mend}."
  warnings:
    - when: overload > 0 and hold == none
      say: >-
        By our own figure, the vehicle holds only {cargo_capacity}, so the cargo is {overload} over.
        What comes of that is the GM's call.
    - when: over_hold > 0 and (capacity == 0 or short > 0 or overload < gross - limit)
      say: Whatever pulls it, the cargo is {overload} over the vehicle's cargo capacity.
    - when: vehicle != none and vehicle.weight == none
      say: "{vehicle} lists no weight, so check the figure for the empty vehicle."
    - when: any(team.capacity == none) or any(team.speed == none)
      say: An animal of this team lists no capacity or no speed, so check the figures under Another animal.

defense:
  name: Vehicle Armor Class
  summary: Find a land vehicle's AC, whether it is moving or parked.
  aliases: [AC calculator]
  rule: armor-class
  inputs:
    vehicle: &vehicle {pick: vehicles, optional: true}
    dex: {label: Vehicle's Dexterity modifier, signed: true, min: -10, max: 20, fill: vehicle.dex}
    proficiency: &proficiency
      label: Driver's proficiency bonus
      help: Type 0 if nobody is at the helm, or if the driver is not proficient with land vehicles.
      max: 20
      default: 2
    base: {label: Base AC, help: The listed figure is for wood., max: 50, fill: base_ac_of(vehicle)}
    moving: {type: toggle}
  results:
    ac:
      label: AC
      formula: vehicle_ac(base, dex, proficiency, moving)
      see: [armor-class, moving-state, parked-negative-dex]
  answer:
    - when: moving
      say: It has AC {ac} while it moves.
    - say: It has AC {ac} while parked, and attacks against it have advantage.

impact:
  name: Impact save
  summary: Find whether a hit calls for the Impact save, and the odds of passing it.
  rule: impact
  inputs:
    vehicle: *vehicle
    max_hp: {label: Maximum hit points, min: 1, max: 10000, fill: vehicle.hp, default: 30}
    hp: {label: Hit points now, min: 1, max: max_hp, fill: max_hp}
    damage: {label: Damage from one hit, max: 10000, default: 16}
    save_bonus: {label: Dexterity save bonus, signed: true, min: -30, max: 50, default: 3}
    clinging: {label: Squeezing or clinging, type: toggle}
    proficiency: {<<: *proficiency, when: vehicle.dex != none}
  results:
    triggered:
      label: Save needed
      formula: is_impact(damage, max_hp)
      why: The hit deals {damage}, which is {'more' if triggered else 'not more'} than half of {max_hp}.
      see: [impact, impact-single-hit, wagons/half-exact]
    dc: {label: DC, formula: damage if triggered else none, see: [impact, impact-occupants]}
    chance:
      label: Chance to pass
      percent: true
      formula: chance(d20(false, clinging) + save_bonus, dc)
      see: [impact, core/no-auto-20]
    vehicle_chance:
      label: Vehicle stays upright
      percent: true
      formula: chance(dice(1, 20) + vehicle_save(vehicle.dex, proficiency), dc) if damage < hp else none
      why:
        - {when: vehicle.dex == none, say: Pick a vehicle that lists its Dexterity.}
        - {when: damage >= hp, say: The hit destroys it.}
        - {when: not triggered, say: It needs no save.}
        - say: It rolls a d20 with {vehicle.dex} for its Dexterity and {proficiency:+} for its driver, against DC {dc}.
      see: [impact, helm-proficiency]
  answer:
    - when: not triggered
      say: Nobody has to save. An Impact needs {max_hp // 2 + 1} damage or more from one hit.
    - when: chance == 0
      say: The vehicle and every occupant make a DC {dc} Dexterity save. A bonus of {save_bonus} cannot pass it.
    - say: >-
        The vehicle and every occupant make a DC {dc} Dexterity save. With a bonus of
        {save_bonus}{' and disadvantage' if clinging else ''}, the chance to pass is {chance}.
  warnings:
    - when: damage >= hp and triggered
      say: This hit also destroys the vehicle. By our ruling, its riders still save.
    - when: damage >= hp and not triggered
      say: This hit destroys the vehicle.
    - when: vehicle != none and vehicle.hp == none
      say: "{vehicle} lists no hit points, so check the maximum."

repairs:
  name: Repair time
  summary: Find how long one worker needs to mend a vehicle.
  rule: repairs
  inputs:
    missing_hp: {label: Hit points missing, max: 500, default: 25}
    bonus:
      label: Check bonus
      help: Add the worker's Dexterity modifier and, if they are proficient with the tools, their proficiency bonus.
      signed: true
      min: -30
      max: 50
      default: 4
    hours: {label: Hours to spare, max: 200, default: 8}
  results:
    chance:
      label: Each check succeeds
      percent: true
      formula: repair_chance(bonus)
      see: [repairs, core/no-auto-20]
    expected_hours:
      label: Average hours
      places: 1
      formula: repair_hours(missing_hp, bonus)
      why: >-
        Each try takes {repairs.hours}, passes {chance} of the time and then restores {repairs.restores}.
        This is the exact average time to restore {missing_hp}.
      see: [repairs, repair-crew]
    chance_done:
      label: Done in time
      percent: true
      formula: chance_to_reach(repair_chance(bonus), repairs.restores, missing_hp, hours // repairs.hours)
      why: >-
        There is time for {hours // repairs.hours:checks}. Each passes {chance} of the time and then restores
        {repairs.restores}. This is the chance that they add up to {missing_hp}.
      see: [repairs]
  answer:
    - when: missing_hp == 0
      say: There is nothing to repair.
    - when: chance == 0
      say: A bonus of {bonus} cannot reach DC {repairs.dc}. Find a better worker.
    - say: >-
        Expect {expected_hours:hours} of work.
        The chance of finishing within {hours:hours} is {chance_done}.
