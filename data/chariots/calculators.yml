driving:
  name: Driving DCs
  summary: Momentum dice and every DC at a given speed.
  aliases: [maneuver calculator]
  rule: maneuvers
  inputs:
    chariot: &class {label: Class, pick: classes, optional: true}
    speed: &speed {label: Current speed, unit: ft., max: 400, step: 10, fill: chariot.max_speed, default: 120}
    ram_dc: &ram-dc {label: Ram DC, max: 50, fill: chariot.ram_dc, default: 13}
    bonus: {label: Driver's bonus, signed: true, min: -30, max: 50, default: 4}
    advantage: {label: Advantage on the maneuver, type: toggle}
    disadvantage: {label: Disadvantage on the maneuver, type: toggle}
  results:
    momentum_dice: {formula: dice_at(speed), see: [momentum, momentum-count]}
    maneuver_dc: {label: Maneuver DC, formula: maneuver_dc_at(speed), see: [maneuvers, maneuver-cost]}
    maneuver_chance:
      label: Maneuver succeeds
      percent: true
      formula: chance(d20(advantage, disadvantage) + bonus, maneuver_dc)
      see: [maneuvers, maneuver-fail]
    terrain_dc: {label: Terrain DC, formula: terrain_dc_at(speed), see: [difficult-terrain, terrain-stay]}
    boarding_dc: {label: Boarding DC, formula: "boarding_dc_at(speed, ram_dc)", see: [mounting, boarding]}
  answer:
    - when: maneuver_chance == 0
      say: Turning again, avoiding or slowing is DC {maneuver_dc}. At {bonus} it cannot succeed.
    - say: >-
        Turning again, avoiding or slowing is DC {maneuver_dc}: {maneuver_chance} to pass,
        and the speed then drops to {speed // 2} ft.

ramming:
  name: Ram damage
  summary: What a ram deals, with spikes, blades and the Charioteer feat.
  aliases: [ramming calculator]
  rule: ramming
  inputs:
    chariot: *class
    speed: *speed
    die: &die {label: Momentum die, prefix: d, choices: [4, 6, 8, 10, 12], fill: chariot.die}
    ram_dc: *ram-dc
    save_bonus: {label: Target's Dexterity save, signed: true, min: -30, max: 50, default: 2}
    charioteer: {label: Charioteer bonus, help: "The driver's proficiency bonus, or 0 without the feat.", max: 20}
    spikes: {label: Ramming spikes, type: toggle}
    blades: {label: Scything blades, type: toggle}
  results:
    pool: {hidden: true, label: Momentum, formula: "momentum_at(speed, die)"}
    damage:
      label: Damage on a failed save
      formula: ram_damage(pool, spikes, blades, charioteer)
      see: [ramming, spikes-half, separate-rolls, feat-damage]
    crash_damage:
      label: Own damage in a collision
      formula: pool
      see: [collision, ram-dice-timing]
    hit_chance: {label: Target fails, percent: true, formula: "1 - save_chance(save_bonus, ram_dc)", see: [ramming]}
    average: {label: "Average, with the save", formula: mean(damage) * hit_chance, see: [ramming]}
  answer:
    - when: max(pool) == 0
      say: Too slow to hurt. It takes {momentum.feet_per_die} of speed to gain a momentum die.
    - say: The target makes a DC {ram_dc} Dexterity save, or takes {damage}.

falling:
  name: Fall and drag damage
  summary: What a fall from a moving chariot deals, and being dragged behind it.
  rule: falling
  inputs:
    chariot: *class
    speed: *speed
    ram_dc: *ram-dc
    save_bonus: {label: Dexterity save, signed: true, min: -30, max: 50, default: 2}
    difficult: {label: Difficult terrain, type: toggle}
  results:
    saves: {hidden: true, label: Saves, percent: true, formula: "save_chance(save_bonus, ram_dc)"}
    damage:
      label: Fall on a failed save
      formula: typed(fall_damage(speed), 'bludgeoning')
      see: [falling, fall]
    drag_damage:
      label: Each round dragged
      formula: typed(drag_damage_at(speed, difficult), 'slashing')
      see: [being-dragged, drag]
    average:
      label: "Average fall, with the save"
      places: 1
      formula: saves * mean(fall_damage(speed) // 2) + (1 - saves) * mean(fall_damage(speed))
      see: [falling, core/round-down]
  answer:
    - when: max(damage) == 0
      say: With no momentum dice, the fall is harmless.
    - say: Take {damage}, or half with a DC {ram_dc} Dexterity save ({saves} to pass).

hit:
  name: Chariot takes a hit
  summary: The damage threshold and the Fragile save for one hit.
  rule: damage-threshold
  inputs:
    chariot: *class
    damage: {label: Damage from one hit, max: 10000, default: 12}
    threshold: {max: 1000, fill: chariot.threshold, default: 5}
    charioteer: {label: Charioteer bonus, help: "The attacker's proficiency bonus, or 0 without the feat.", max: 20}
    speed: *speed
    base_speed: {help: With the team's modifiers., unit: ft., max: 400, step: 5, fill: chariot.base_speed, default: 60}
    fragile: {type: toggle, fill: chariots.fragile in chariot.qualities}
  results:
    hp_lost:
      label: Hit points lost
      formula: past_threshold(damage, threshold, charioteer)
      see: [damage-threshold, threshold-total, feat-threshold]
    fragile_dc:
      label: Fragile save DC
      formula: fragile_dc_for(fragile, hp_lost, speed, base_speed)
      see: [fragile, fragile-trigger, core/round-down]
  answer:
    - when: hp_lost == 0
      say: No damage. It takes {max(1, threshold - charioteer)} or more from one hit.
    - when: fragile_dc != none
      say: It loses {hp_lost} hit points, and the driver makes a DC {fragile_dc} Constitution save or wrecks.
    - say: It loses {hp_lost} hit points.

team:
  name: Team speeds
  summary: A chariot's base and maximum speed behind a given team.
  rule: team
  inputs:
    chariot: *class
    team: {pick: breeds, many: true, default: [crodlu, crodlu]}
    base_speed: &base-speed
      {label: Profile's base speed, unit: ft., max: 400, step: 5, fill: chariot.base_speed, default: 40}
    max_speed: &max-speed
      {label: Profile's maximum, unit: ft., max: 400, step: 10, fill: chariot.max_speed, default: 80}
    minimum: {label: Smallest team, min: 1, max: 40, fill: "min(team_range(chariot, team))"}
    most: {label: Largest team, optional: true, min: 1, max: 40, fill: "max(team_range(chariot, team))"}
    eager: {label: Every animal is Eager, type: toggle}
  results:
    size: {hidden: true, label: Team size, formula: count(team)}
    spare_count: {hidden: true, label: Spares, formula: "spares(size, minimum, default(most, size))"}
    best_top: {hidden: true, label: Maximum with enough members, formula: "full_top(max_speed, team, spare_count)"}
    best_base:
      hidden: true
      label: Base with enough members
      formula: full_base(base_speed, team, eager, best_top)
    base:
      label: Base speed
      unit: ft.
      formula: with_team_size(best_base, best_base, size, minimum)
      see: [base-speed, speed-order, breed-once, mixed-team, eager-ruling]
    top:
      label: Maximum speed
      unit: ft.
      formula: with_team_size(best_top, best_base, size, minimum)
      see: [maximum-speed, speed-order, spare-team, short-team]
    steady: {label: Advantage on maneuvers, formula: all(team.steady), see: [maneuvers, mixed-team]}
  answer:
    - when: size == 0
      say: With no team it cannot move.
    - when: size < minimum
      say: The team is {minimum - size} short, so it cannot pass {top}.
    - say: It starts at {base} and can reach {top}{', with advantage to turn, avoid and slow' if steady else ''}.
  warnings:
    - when: size > most
      say: This chariot takes at most {most}, so the others add no speed.
    - when: eager and slaves in team
      say: Slaves cannot be well-bred, so this team cannot all be Eager.
    - when: chariot != none and not only_crodlu(team) and not only_kanks(team)
      say: The GM sets the size of this team. The kanks' range stands in until you type over it.

steed-price:
  name: Steed price
  summary: The price of one well-bred steed.
  rule: well-bred-steeds
  inputs:
    breed: {pick: breeds}
    tier: {pick: tiers, optional: true, default: one-random}
  results:
    price: {unit: cp, formula: "steed_price(breed, tier)", see: [well-bred-steeds, steed-prices, ceramic]}
  answer:
    - when: price == none
      say: "{breed} have no listed price, and cannot be well-bred."
    - say: One {breed:lower} costs {price:bare} ceramic pieces.

builder:
  name: Chariot builder
  summary: A class, a team and enhancements, worked into one stat block.
  aliases: [build a chariot]
  rule: house-profiles
  own_page: true
  inputs:
    title: {label: Name, type: text, default: My chariot}
    chariot: {label: Class, pick: classes, optional: true, default: light}
    steeds:
      label: Team
      add: Add a steed
      row_label: Steed
      default: 2
      most: 20
      rows:
        inputs:
          breed: {pick: breeds}
          tier: {label: Well-bred, pick: tiers, optional: true}
          first: {label: First trait, pick: traits, optional: true, when: tier != none}
          second: {label: Second trait, pick: traits, optional: true, when: tier.selected + tier.random > 1}
        results:
          price: {hidden: true, unit: cp, formula: "steed_price(breed, tier)"}
          own_traits: {hidden: true, formula: "[first, second]"}
          is_eager: {hidden: true, formula: eager in own_traits}
          blanks: {hidden: true, formula: "default(tier.selected + tier.random, 0) - count(own_traits)"}
          is_legal:
            hidden: true
            formula: (tier == none or breed != slaves) and (first == none or first != second)
          described:
            hidden: true
            say:
              - {when: count(own_traits) > 0, say: "{breed} ({own_traits})"}
              - {say: "{breed}"}
        warnings:
          - when: tier != none and breed == slaves
            say: "Steed {row} is not legal: slaves cannot be well-bred."
          - when: first != none and first == second
            say: "Steed {row} is not legal: its two traits must differ."
          - when: blanks > 0 and breed != slaves
            say: Steed {row} has a trait still to {'choose' if tier.random == 0 else 'choose or roll'}.
        actions:
          roll:
            label: Roll traits
            when: breed != slaves and tier.random > 0 and (tier.selected == 0 or first != none)
            steps:
              - when: tier.selected == 0
                roll: {name: face, dice: "dice(1, count(traits))", label: First trait}
                set: {first: "item(traits, face)"}
                say: Steed {row} is {first}.
              - when: tier.selected + tier.random > 1
                roll:
                  name: face
                  dice: dice(1, count(traits))
                  label: Second trait, rolling again on {first}
                  again: item(traits, face) == first
                set: {second: "item(traits, face)"}
                say: Steed {row} is also {second}.
    fitted:
      label: Enhancements
      choices: where(enhancements, enhancements != additional_team)
      many: true
      unique: true
    levitates: {label: The rig levitates, type: toggle, when: psionic_rig in fitted}
    feat: {label: Charioteer bonus, help: "The driver's proficiency bonus, or 0 without the feat.", max: 20}
    frame: {label: Size, type: text, fill: "{default(chariot.size, 'Large')}", fold: Type a profile}
    profile_ac: {label: AC, max: 50, fill: chariot.ac, default: 14, fold: Type a profile}
    hp: {label: Hit points, min: 1, max: 10000, fill: chariot.hp, default: 40, fold: Type a profile}
    threshold: {max: 1000, fill: chariot.threshold, default: 5, fold: Type a profile}
    base_speed: {<<: *base-speed, fold: Type a profile}
    max_speed: {<<: *max-speed, fold: Type a profile}
    die: {<<: *die, fold: Type a profile}
    ram_dc: {<<: *ram-dc, fold: Type a profile}
    minimum:
      {label: Smallest team, min: 1, max: 40, fill: "min(team_range(chariot, steeds.breed))", fold: Type a profile}
    most:
      label: Largest team
      min: 1
      max: 40
      fill: max(team_range(chariot, steeds.breed))
      default: 4
      fold: Type a profile
    crew: {label: "Crew, with the driver", min: 1, max: 100, fill: chariot.crew, default: 2, fold: Type a profile}
    built: {label: Qualities, pick: qualities, many: true, unique: true, fill: chariot.qualities, fold: Type a profile}
    raised:
      label: Elevated crew
      max: 100
      fill: chariot.elevated_crew
      default: 1
      when: elevated in built
      fold: Type a profile
  results:
    armor: {hidden: true, signed: true, formula: additional_armor.ac if additional_armor in fitted else 0}
    spare_count: {hidden: true, label: Spares, formula: "spares(steeds, minimum, most)"}
    best_top:
      hidden: true
      label: Maximum with enough members
      formula: full_top(max_speed, steeds.breed, spare_count)
    best_base:
      hidden: true
      label: Base with enough members
      formula: full_base(base_speed, steeds.breed, all(steeds.is_eager), best_top)
    steady: {hidden: true, formula: all(steeds.breed.steady)}
    all_traits: {hidden: true, formula: "unique([steeds.first, steeds.second])"}
    is_legal: {hidden: true, formula: steeds <= most and count(steeds.is_legal) == steeds}
    ac: {label: AC, formula: profile_ac + armor, see: [additional-armor]}
    hit_points: {formula: hp, see: [house-profiles]}
    damage_threshold: {label: Threshold, formula: threshold, see: [damage-threshold]}
    base:
      label: Base speed
      unit: ft.
      formula: with_team_size(best_base, best_base, steeds, minimum)
      see: [base-speed, speed-order, mixed-team, eager-ruling]
    top:
      label: Maximum speed
      unit: ft.
      formula: with_team_size(best_top, best_base, steeds, minimum)
      see: [maximum-speed, speed-order, spare-team, short-team]
    ram_save: {label: Ram DC, formula: ram_dc, see: [ram-dc]}
    momentum_die: {prefix: d, formula: die, see: [momentum]}
    size: {formula: frame, see: [core/size]}
    passengers:
      formula: crew - 1 + (passenger_ledge.passengers if passenger_ledge in fitted else 0)
      see: [passenger-ledge]
    price:
      label: Price of the team
      unit: ceramic pieces
      formula: sum(default(steeds.price, 0)) if any(steeds.breed != slaves) else none
      see: [well-bred-steeds, steed-prices, ceramic]
    ram:
      label: Ram at maximum speed
      formula: ram_damage(momentum_at(top, die), ramming_spikes in fitted, scything_blades in fitted, feat)
      see: [ramming, spikes-half, separate-rolls, feat-damage]
    armor_note:
      hidden: true
      say:
        - {when: armor != 0, say: "Riders also get {armor} AC."}
    cover_note:
      hidden: true
      say:
        - when: heavily_armored in built
          say: Half cover ({core.half_cover.bonus}) against all outside attacks.
        - when: armored in built
          say: Half cover ({core.half_cover.bonus}) against outside attacks at ground level.
        - say: None.
    cover:
      say: >-
        {cover_note} {default(armor_note, '')}{' The rider on the ledge gets none of this.'
        if passenger_ledge in fitted and (armor != 0 or armored in built or heavily_armored in built) else ''}
      see: [core/half-cover, heavily-armored-ruling, enhancement-stacking]
    edges:
      hidden: true
      formula: >-
        ['turning again and avoiding' if steady or nimble in built else none,
        'slowing' if steady else none,
        'driving with Animal Handling' if friendly in all_traits else none,
        'the driver’s first attack each round (while the Gallant steed is above half its hit points)'
        if gallant in all_traits else none,
        'melee attacks on smaller creatures' if feat > 0 else none,
        'saves to stay aboard (harness)' if harness in fitted else none,
        'saves in a wreck (roll cage)' if roll_cage in fitted else none]
    advantages: {label: Advantage on, formula: edges, see: [core/advantage, mixed-team, team-traits, roll-cage-ruling]}
    attacks:
      label: Attacks above base speed
      say:
        - when: stable in built
          say: No disadvantage, except in difficult terrain{' without a harness' if harness in fitted else ''}.
        - when: harness in fitted
          say: Disadvantage, unless harnessed.
        - say: Disadvantage.
      see: [unstable, stable-scope, harness-ruling]
    high_crew: {label: Elevated crew, formula: raised, see: [elevated, elevated-ruling]}
    has_qualities: {label: Qualities, formula: built, see: [house-profiles]}
    has_enhancements:
      label: Enhancements
      formula: "[fitted, additional_team if spare_count > 0 else none]"
      see: [enhancement-stacking]
    hitched: {label: Team, formula: steeds.described, see: [team]}
    has_traits: {label: Traits, formula: all_traits if count(all_traits) > 0 else none, see: [well-bred-steeds]}
  answer:
    - {when: not is_legal, say: "{title}: not a legal build"}
    - {when: chariot != none, say: "{title}: {chariot:lower}"}
    - {say: "{title}"}
  warnings:
    - when: steeds > most
      say: "Too many animals: this chariot takes at most {most}, and has {steeds}."
    - when: minimum > most
      say: The profile's smallest team is larger than its largest.
    - when: base_speed > max_speed
      say: The profile's base speed is above its maximum, so the maximum stands in for it.
    - when: steeds == 0
      say: With no team it cannot move.
    - when: 0 < steeds < minimum
      say: The team is {minimum - steeds} short, so it cannot pass half its base speed.
    - when: chariot != none and not only_crodlu(steeds.breed) and not only_kanks(steeds.breed)
      say: The GM sets the size of this team. The kanks' range stands in until you type over it.
    - when: slaves in steeds.breed
      say: Slaves have no listed price, so the price leaves them out.
  send:
    label: Open in the race tracker
    to: race
    rows: chariots
    when: is_legal and steeds > 0
    set:
      name: title
      chariot: chariot
      base: base
      top: top
      die: die
      max_hp: hp
      armor_class: ac
      threshold: threshold
      ram_dc: ram_dc
      built: built
      steady: steady
      is_friendly: friendly in all_traits
      skill_name: "'Animal Handling' if friendly in all_traits else none"
      spikes: ramming_spikes in fitted
      blades: scything_blades in fitted
      levitates: default(levitates, false)
      feat: feat
