driving:
  name: Driving DCs
  summary: It gives the momentum dice and every DC at a given speed.
  aliases: [maneuver calculator]
  rule: maneuvers
  inputs:
    chariot: &class {label: Class, pick: classes, optional: true}
    built: &built {label: Qualities, pick: qualities, many: true, unique: true, fill: chariot.qualities, fold: Team and parts}
    fitted: &fitted {label: Enhancements, choices: loose_parts, many: true, unique: true, fold: Team and parts}
    levitates: {label: The rig levitates, type: toggle, when: "any([built, fitted].can_levitate)", fold: Team and parts}
    team: &team {label: Team (optional), pick: breeds, many: true, fold: Team and parts}
    minimum: &fewest
      label: Smallest team
      optional: true
      min: 1
      max: 40
      when: count(team) > 0
      fill: min(team_range(chariot, team))
      fold: Team and parts
    traits:
      label: Steeds' traits
      pick: traits
      many: true
      unique: true
      fold: Team and parts
    # The class's speeds behind this team, as if it had enough members.
    best_top: &best-top
      hidden: true
      optional: true
      fill: >-
        full_top(chariot.max_speed, [built, fitted], team,
        spares(count(team), minimum, largest_team(chariot, team, minimum)))
    best_base: &best-base {hidden: true, optional: true, fill: "full_base(chariot.base_speed, [built, fitted], team, 0, best_top)"}
    speed: &speed
      label: Current speed
      unit: ft.
      max: 400
      step: 10
      fill: with_team_size(best_top, best_base, listed_size(team), minimum)
      default: 120
    ram_dc: &ram-dc
      label: Ram DC
      max: 50
      fill: ram_dc_with(from_class(chariot, chariot.ram_dc, stand_in_profile.dc), [built, fitted])
      default: 13
    skill_name: {label: Drives with, choices: [Animal Handling, Land Vehicles], when: any(traits.handling)}
    bonus: {label: Driver's bonus, signed: true, min: -30, max: 50, default: 4}
    advantage: {label: Other advantage on the maneuver, type: toggle}
    disadvantage: {label: Disadvantage on the maneuver, type: toggle}
  results:
    favored: {hidden: true, label: Advantage from a trait, formula: skill_name == 'Animal Handling'}
    steady: {hidden: true, label: Advantage on every maneuver, formula: advantage or favored or is_steady(team)}
    momentum_dice: {formula: dice_at(speed), see: [momentum]}
    maneuver_dc: {label: Maneuver DC, formula: maneuver_dc_at(speed), see: [maneuvers]}
    maneuver_chance:
      label: Turning again succeeds
      percent: true
      formula: maneuver_odds(extra_turn, [built, fitted, traits], steady, disadvantage, bonus, maneuver_dc)
      see: [extra-turn, maneuver-fail]
    avoid_chance:
      label: Avoiding succeeds
      percent: true
      formula: maneuver_odds(avoid_an_obstacle, [built, fitted, traits], steady, disadvantage, bonus, maneuver_dc)
      see: [avoid-an-obstacle]
    slow_chance:
      label: Slowing succeeds
      percent: true
      formula: maneuver_odds(slow, [built, fitted, traits], steady, disadvantage, bonus, maneuver_dc)
      see: [slow]
    failed_speed: {label: Speed after a failure, unit: ft., formula: after_failed_maneuver(speed), see: [maneuvers]}
    accelerate_chance:
      label: Accelerating succeeds
      percent: true
      formula: chance(d20(favored or favors(accelerating, [built, fitted, traits]), false) + bonus, accelerating.dc)
      see: [accelerating, traits.handling]
    terrain_dc:
      label: Terrain DC
      formula: none if levitates else terrain_dc_at(speed)
      why: [&floating {when: levitates, say: "It levitates over difficult terrain, with no check and no loss of speed."}]
      see: [difficult-terrain, terrain-stay, enhancements.can_levitate]
    terrain_speed:
      label: Speed after a terrain crash
      unit: ft.
      formula: none if levitates else after_failed_terrain(speed)
      why: [*floating, {when: terrain_fail == 'stops', say: "By our ruling, the collision stops the chariot."}]
      see: [difficult-terrain]
    boarding_dc: {label: Boarding DC, formula: "boarding_dc_at(speed, ram_dc)", see: [mounting, boarding]}
  answer:
    - when: maneuver_chance == 0
      say: Turning again, avoiding or slowing is DC {maneuver_dc}. At {bonus} it cannot succeed.
    - when: maneuver_chance == avoid_chance == slow_chance
      say: >-
        Turning again, avoiding or slowing is DC {maneuver_dc}. The chance to pass is {maneuver_chance},
        and the speed then drops to {speed // 2:ft.}
    - say: >-
        Each maneuver is DC {maneuver_dc}. The chance is {maneuver_chance} to turn again, {avoid_chance} to avoid
        and {slow_chance} to slow. The speed then drops to {speed // 2:ft.}
  warnings:
    - when: drive_action == 'no-maneuvers'
      say: A driver who tries to accelerate can try no maneuver in that round.
    - *floating
    - &short-team
      when: 0 < count(team) < minimum
      say: >-
        The team is {minimum - count(team)} short of the {minimum} that this chariot needs, which cuts its speed.

ramming:
  name: Ram damage
  summary: It gives the damage of a ram, with any enhancements and the Charioteer feat.
  aliases: [ramming calculator]
  rule: ramming
  inputs:
    chariot: *class
    built: {<<: *built, fold: Team and qualities}
    fitted:
      label: Enhancements
      choices: loose_parts
      many: true
      unique: true
      former_toggles: {spikes: ramming-spikes, blades: scything-blades}
    team: {<<: *team, fold: Team and qualities}
    minimum: {<<: *fewest, fold: Team and qualities}
    best_top: *best-top
    best_base: *best-base
    speed: *speed
    die: &die {label: Momentum die, prefix: d, choices: [4, 6, 8, 10, 12], fill: "from_class(chariot, chariot.die, stand_in_profile.die)"}
    ram_dc: *ram-dc
    save_bonus: &save
      label: Target's Dexterity save
      help: With the Charioteer feat, add the proficiency bonus. A proficient save adds it twice in all.
      signed: true
      min: -30
      max: 50
      default: 2
    charioteer: &feat
      {label: Charioteer bonus, help: "Enter the driver's proficiency bonus, or 0 without the feat.", max: 20}
  results:
    damage:
      label: Damage on a failed save
      formula: ram_damage(speed, die, [built, fitted], charioteer)
      see: [ramming, separate-rolls]
    crash_damage:
      label: Own damage in a collision
      formula: momentum_at(speed, die)
      see: [collision, ram-dice-timing]
    hit_chance: {label: Target fails, percent: true, formula: "1 - save_chance(save_bonus, ram_dc)", see: [ramming]}
    average: {label: "Average, with the save", formula: mean(damage) * hit_chance, see: [ramming]}
    team_attacks:
      hidden: true
      say:
        - when: count([team.to_hit]) > 0
          say: >-
            Either way, {ram_attackers(team)} of the team can attack it ({unique([team.ram_attack])}), at
            {[unique(team).to_hit]:+} to hit for {[unique(team).attack_damage]} damage.
        - when: ram_attackers(team) > 0
          say: Either way, {ram_attackers(team)} of the team can attack it ({unique([team.ram_attack])}).
  answer:
    - when: speed == 0
      say: A chariot at rest cannot ram.
    - when: dice_at(speed) == 0
      say: >-
        The chariot is too slow to hurt. It takes {momentum.feet_per_die} of speed to gain a momentum die. A target
        of its size or larger still stops it. {default(team_attacks, '')}
    - say: The target makes a DC {ram_dc} Dexterity save, or takes {damage}. {default(team_attacks, '')}
  warnings: [*short-team]

falling:
  name: Fall and drag damage
  summary: It gives the damage for falling from a moving chariot, and for being dragged behind it.
  rule: falling
  inputs:
    chariot: *class
    built: *built
    fitted: *fitted
    team: *team
    minimum: *fewest
    best_top: *best-top
    best_base: *best-base
    speed: *speed
    ram_dc: *ram-dc
    save_bonus: {<<: *save, label: Dexterity save}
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
      why: >-
        The save passes {saves} of the time, for an average of {mean(fall_damage(speed) // 2)} damage.
        A failure takes an average of {mean(fall_damage(speed))}.
      see: [falling, core/round-down]
  answer:
    - when: max(damage) == 0
      say: With no momentum dice, the fall is harmless.
    - say: The creature takes {damage}, or half with a DC {ram_dc} Dexterity save ({saves} to pass).
  warnings: [*short-team]

hit:
  name: Chariot takes a hit
  summary: It works out the damage threshold, the hit points left and the Fragile save for one hit.
  rule: damage-threshold
  inputs:
    chariot: *class
    built: *built
    fitted: *fitted
    team: *team
    minimum: *fewest
    best_top: *best-top
    best_base: *best-base
    damage: {label: Damage from one hit, max: 10000, default: 12}
    hp:
      label: Hit points now
      help: If it is blank, the chariot is taken to survive.
      optional: true
      min: 1
      max: 20000
      fill: hp_with(from_class(chariot, chariot.hp, stand_in_profile.hp), [built, fitted])
    threshold:
      max: 1000
      fill: threshold_with(from_class(chariot, chariot.threshold, stand_in_profile.threshold), [built, fitted])
      default: 5
    charioteer: {<<: *feat, help: "Enter the attacker's proficiency bonus, or 0 without the feat."}
    speed: *speed
    base_speed:
      help: Include the team's modifiers.
      unit: ft.
      max: 400
      step: 5
      fill: with_team_size(best_base, best_base, listed_size(team), minimum)
      default: 60
    fragile: {type: toggle, fill: "count([built.dc, fitted.dc]) > 0"}
  results:
    hp_lost:
      label: Damage taken
      formula: past_threshold(damage, threshold, charioteer)
      see: [damage-threshold, threshold-total, feat-threshold]
    hp_left:
      label: Hit points left
      formula: max(0, hp - hp_lost)
      why: [{when: hp == none, say: Its hit points are not entered.}]
      see: [wreck, wreck-meaning]
    lowest:
      hidden: true
      label: Lowest DC
      formula: default(lowest_fragile_dc([built, fitted]), usual_fragile_dc) if fragile else none
    fragile_dc:
      label: Fragile save DC
      formula: none if hp_left == 0 else fragile_dc_for(lowest, damage, hp_lost, speed, base_speed)
      why:
        - {when: hp_left == 0, say: "There is no save, since the hit wrecks it outright."}
        - {when: not fragile, say: "There is no save, since the chariot is not Fragile."}
        - {when: speed <= base_speed, say: "There is no save, since {speed} is not above its base speed."}
        - {when: fragile_dc == none, say: "There is no save, since the hit does no damage."}
      see: [qualities.dc, core/round-down]
  answer:
    - when: hp_left == 0 and speed > 0
      say: It drops to 0 hit points and wrecks, with no save. It was moving, so resolve a collision.
    - when: hp_left == 0
      say: It drops to 0 hit points, and is a wreck.
    - when: fragile_dc != none
      say: It loses {hp_lost:hit points}, and the driver makes a DC {fragile_dc} Constitution save or wrecks.
    - when: hp_lost == 0
      say: It takes no damage. One hit must deal {max(1, threshold - charioteer)} or more to harm it.
    - say: It loses {hp_lost:hit points}.
  warnings:
    - *short-team
    - when: any(team.hostile) and (hp_left == 0 or fragile_dc != none)
      say: After a wreck, the {hostile_breeds(team):lower} may turn on the survivors.

team:
  name: Team speeds
  summary: It gives a chariot's base and maximum speed behind a given team.
  rule: team
  inputs:
    chariot: *class
    team: {pick: breeds, many: true, fill: "[item(breeds, 1), item(breeds, 1)]"}
    base_speed: &base-speed
      label: Profile's base speed
      unit: ft.
      max: 400
      step: 5
      fill: default(chariot.base_speed, stand_in_profile.base_speed)
      fold: Type a profile
    max_speed: &max-speed
      {<<: *base-speed, label: Profile's maximum, step: 10, fill: "default(chariot.max_speed, stand_in_profile.max_speed)"}
    minimum: &minimum {label: Smallest team, optional: true, min: 1, max: 40, fill: "smallest_team(chariot, team)"}
    most: &most
      label: Largest team
      help: If it is blank, extra animals add no speed.
      optional: true
      min: 1
      max: 50
      fill: largest_team(chariot, team, minimum)
    traits:
      label: Speed traits that every animal has
      choices: where(traits, traits.bonus != none)
      many: true
      unique: true
      former_toggles: {eager: eager}
    from_traits:
      {label: Base speed from traits, unit: ft., signed: true, fill: "shared_trait_speed(traits, count(team))", fold: Type a profile}
    built: {<<: *built, fold: Qualities and enhancements}
    fitted: {<<: *fitted, fold: Qualities and enhancements}
  results:
    size: {hidden: true, label: Team size, formula: count(team)}
    spare_count: {hidden: true, label: Spares, formula: "spares(size, minimum, most)"}
    best_top:
      hidden: true
      label: Maximum with enough members
      formula: full_top(max_speed, [built, fitted], team, spare_count)
    best_base:
      hidden: true
      label: Base with enough members
      formula: full_base(base_speed, [built, fitted], team, from_traits, best_top)
    base:
      label: Base speed
      unit: ft.
      formula: with_team_size(best_base, best_base, size, minimum)
      see: [base-speed, speed-order, breed-once, mixed-team, eager-ruling]
    top:
      label: Maximum speed
      unit: ft.
      formula: with_team_size(best_top, best_base, size, minimum)
      see: [maximum-speed, speed-order, enhancements.per_spare]
    steady:
      label: Advantage on maneuvers
      formula: is_steady(team)
      why: "{'Every' if steady else 'Not every'} member of the team is of a breed that gives it."
      see: [maneuvers, mixed-team]
  answer:
    - when: size == 0
      say: With no team it cannot move.
    - when: minimum == none
      say: >-
        The GM sets the minimum for this team, so enter it under Smallest team. If {size} is just enough,
        it starts at {base} and can reach {top}.
    - when: size < minimum
      say: The team is {minimum - size} short, so it cannot pass {top}.
    - say: It starts at {base} and can reach {top}{', with advantage to turn, avoid and slow' if steady else ''}.
  warnings:
    - when: size > most
      say: This chariot takes at most {most}, so the others add no speed.
    - when: size > minimum and most == none
      say: Only a team that is listed as a range has spares. With no Largest team, the extra members add no speed.
    - when: count(traits) > 0 and any(team.never_bred)
      say: "{unique(where(team, team.never_bred))} cannot be well-bred, so this team cannot all be {traits}."

steed-price:
  name: Steed price
  summary: It gives the price of one well-bred steed.
  rule: well-bred-steeds
  inputs:
    breed: {pick: breeds}
    tier: {pick: tiers, optional: true, fill: "item(tiers, 1)"}
  results:
    price: {unit: ceramic pieces, formula: "steed_price(breed, tier)", see: [well-bred-steeds, steed-prices, ceramic]}
  answer:
    - when: price == none and breed.never_bred
      say: "{breed} {'have no listed price, and ' if breed.price == none else ''}cannot be well-bred."
    - when: price == none
      say: There is no listed price for {breed:lower}.
    - say: One {breed:lower} costs {price}.

builder:
  name: Chariot builder
  summary: Pick a class, a team and enhancements, and get one stat block and a bill.
  aliases: [build a chariot]
  rule: house-profiles
  own_page: true
  inputs:
    title: {label: Name, type: text, fill: My chariot}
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
          price: {hidden: true, formula: "steed_price(breed, tier)"}
          own_traits: {hidden: true, formula: "[first, second]"}
          quickness: {hidden: true, label: Speed from traits, formula: "sum([own_traits.bonus])"}
          blanks: {hidden: true, formula: "default(tier.selected + tier.random, 0) - count(own_traits)"}
          is_legal:
            hidden: true
            formula: (tier == none or not breed.never_bred) and (first == none or first != second)
          described:
            hidden: true
            say:
              - {when: count(own_traits) > 0, say: "{breed} ({own_traits})"}
              - {say: "{breed}"}
          defense:
            hidden: true
            say:
              - when: breed.hp != none
                say: "{breed} (AC {breed.ac}, {breed.hp:hit points}, Dexterity save {breed.dex_save})"
          billed: {hidden: true, say: [{when: tier != none, say: "{breed}, {tier:lower}"}, say: "{breed}"]}
        warnings:
          - when: tier != none and breed.never_bred
            say: "Steed {row} is not legal: {breed:lower} cannot be well-bred."
          - when: first != none and first == second
            say: "Steed {row} is not legal: its two traits must differ."
          - when: blanks > 0 and not breed.never_bred
            say: Steed {row} has a trait still to {'choose' if tier.random == 0 else 'choose or roll'}.
        actions:
          roll:
            label: Roll traits
            when: not breed.never_bred and tier.random > 0 and (tier.selected == 0 or first != none)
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
    fitted: {label: Enhancements, choices: loose_parts, many: true, unique: true}
    feat: *feat
    frame: {label: Size, type: text, fill: "{default(chariot.size, stand_in_profile.size)}", fold: Type a profile}
    profile_ac: {label: AC, max: 50, fill: "default(chariot.ac, stand_in_profile.ac)", fold: Type a profile}
    hp: {label: Hit points, min: 1, max: 10000, fill: "default(chariot.hp, stand_in_profile.hp)", fold: Type a profile}
    threshold: {max: 1000, fill: "default(chariot.threshold, stand_in_profile.threshold)", fold: Type a profile}
    base_speed: *base-speed
    max_speed: *max-speed
    die: {<<: *die, fill: "default(chariot.die, stand_in_profile.die)", fold: Type a profile}
    ram_dc: {<<: *ram-dc, fill: "default(chariot.ram_dc, stand_in_profile.dc)", fold: Type a profile}
    crew: {label: "Crew, with the driver", min: 1, max: 100, fill: "default(chariot.crew, stand_in_profile.crew)", fold: Type a profile}
    built: {<<: *built, fold: Type a profile}
    raised:
      label: Elevated crew
      max: 100
      fill: default(chariot.elevated_crew, stand_in_profile.elevated_crew)
      when: any(built.elevated)
      fold: Type a profile
    levitates: {label: The rig levitates, type: toggle, when: "any([built, fitted].can_levitate)"}
    minimum: {<<: *minimum, fill: "smallest_team(chariot, steeds.breed)", fold: Type a profile}
    most: {<<: *most, fill: "largest_team(chariot, steeds.breed, minimum)", fold: Type a profile}
    profile_price: {label: Price, unit: ceramic pieces, optional: true, step: 50, fill: chariot.price, fold: Type a profile}
  results:
    spare_count: {hidden: true, label: Spares, formula: "spares(steeds, minimum, most)"}
    from_traits:
      hidden: true
      label: Speed from traits
      formula: trait_speed(worst(steeds.quickness, 0), sum(steeds.quickness))
    best_top:
      hidden: true
      label: Maximum with enough members
      formula: full_top(max_speed, [built, fitted], steeds.breed, spare_count)
    best_base:
      hidden: true
      label: Base with enough members
      formula: full_base(base_speed, [built, fitted], steeds.breed, from_traits, best_top)
    steady: {hidden: true, label: A steady team, formula: is_steady(steeds.breed)}
    unpriced:
      hidden: true
      formula: "[where(fitted, fitted.price == none), unique(where(steeds.breed, steeds.breed.price == none))]"
    all_traits: {hidden: true, formula: "unique([steeds.first, steeds.second])"}
    is_legal: {hidden: true, formula: not steeds > most and count(steeds.is_legal) == steeds}
    ac: {label: AC, formula: "ac_with(profile_ac, [built, fitted])", main: true, see: [house-profiles, enhancements.ac]}
    hit_points: {formula: "hp_with(hp, [built, fitted])", main: true, see: [house-profiles]}
    damage_threshold: {label: Threshold, formula: "threshold_with(threshold, [built, fitted])", see: [damage-threshold]}
    base:
      label: Base speed
      unit: ft.
      formula: with_team_size(best_base, best_base, steeds, minimum)
      main: true
      see: [base-speed, speed-order, mixed-team, eager-ruling]
    top:
      label: Maximum speed
      unit: ft.
      formula: with_team_size(best_top, best_base, steeds, minimum)
      main: true
      see: [maximum-speed, speed-order, enhancements.per_spare]
    ram_save: {label: Ram DC, formula: "ram_dc_with(ram_dc, [built, fitted])", see: [ram-dc]}
    momentum_die: {prefix: d, formula: die, see: [momentum]}
    size: {formula: frame, see: [core/size]}
    passengers: {formula: "passengers_with(crew, [built, fitted])", see: [house-profiles, enhancements.passengers]}
    ram:
      label: Ram at maximum speed
      formula: ram_damage(top, die, [built, fitted], feat)
      see: [ramming, separate-rolls]
    team_attacks:
      label: Team attacks in a ram
      say:
        - when: ram_attackers(steeds.breed) > 0
          say: >-
            {ram_attackers(steeds.breed)} of the team can attack a rammed creature as a bonus action
            ({unique([steeds.breed.ram_attack])}).
      see: [breeds.ram_attack, ramming]
    team_attack:
      label: Each of those attacks
      say:
        - when: count([steeds.breed.to_hit]) > 0
          say: "{[unique(steeds.breed).to_hit]:+} to hit, for {[unique(steeds.breed).attack_damage]} damage"
      see: [breeds.to_hit]
    armor:
      hidden: true
      label: Riders' AC
      signed: true
      formula: sum([where([built, fitted].ac, [built, fitted].rider_ac)])
    all_sides: {hidden: true, label: Cover from all sides, formula: "[built.cover, fitted.cover]"}
    at_ground: {hidden: true, label: Cover at ground level, formula: "[built.ground_cover, fitted.ground_cover]"}
    covers: {hidden: true, formula: "[all_sides, at_ground]"}
    cover_notes:
      hidden: true
      say:
        - {when: count(covers) == 0, say: None.}
        - when: count(where(covers, covers != 'half') != 'three-quarters') > 0
          say: "Its parts give this cover: {covers}. The builder can work out only half and three-quarters."
        - when: cover_bonus(at_ground) > cover_bonus(all_sides) > 0
          say: >-
            {cover_name(at_ground)} cover ({cover_bonus(at_ground):+}) against outside attacks at ground level, and
            {cover_name(all_sides):lower} cover ({cover_bonus(all_sides):+}) against other outside attacks.
        - when: cover_bonus(all_sides) > 0
          say: "{cover_name(all_sides)} cover ({cover_bonus(all_sides):+}) against all outside attacks."
        - say: "{cover_name(at_ground)} cover ({cover_bonus(at_ground):+}) against outside attacks at ground level."
    armor_note:
      hidden: true
      say:
        - {when: armor != 0, say: "Riders also get {armor} AC."}
    cover:
      say: >-
        {cover_notes} {default(armor_note, '')}{' The rider on the ledge gets none of this.'
        if any(fitted.exposed) and (armor != 0 or count(covers) > 0) else ''}
      see: [core/half-cover, qualities.cover, enhancements.rider_ac]
    turns: {hidden: true, label: Turning, formula: "favors_maneuver(extra_turn, [built, fitted, all_traits], steady)"}
    avoids:
      {hidden: true, label: Avoiding, formula: "favors_maneuver(avoid_an_obstacle, [built, fitted, all_traits], steady)"}
    cages: {hidden: true, formula: "where(fitted, fitted.wreck_resistance)"}
    wreck_edge:
      hidden: true
      label: In a wreck
      say:
        - when: favors(wreck, [built, fitted, all_traits]) and count(cages) > 0
          say: saves in a wreck ({cages:lower})
        - when: favors(wreck, [built, fitted, all_traits])
          say: saves in a wreck
    advantages:
      label: Advantage on
      formula: >-
        ['turning again and avoiding' if turns and avoids else 'turning again' if turns else 'avoiding' if avoids else none,
        'slowing' if favors_maneuver(slow, [built, fitted, all_traits], steady) else none,
        'accelerating' if favors(accelerating, [built, fitted, all_traits]) else none,
        'entering difficult terrain' if favors(difficult_terrain, [built, fitted, all_traits]) else none,
        'driving with Animal Handling' if any(all_traits.handling) else none,
        unique([all_traits.advantage]),
        'melee attacks on smaller creatures' if feat > 0 else none,
        unique([[built, fitted].advantage]), wreck_edge]
      see: [core/advantage, mixed-team, traits.handling, enhancements.advantage_on]
    wreck_saves:
      label: Saves in a wreck, and to avoid one
      signed: true
      formula: wreck_save_bonus([built, fitted]) if wreck_save_bonus([built, fitted]) != 0 else none
      see: [wreck]
    wreck_damage:
      label: In a wreck
      say:
        - when: count(cages) > 0
          say: The crew member in the {cages:lower} has resistance to the damage.
      see: [wreck, enhancements.wreck_resistance]
    after_wreck:
      label: After a wreck
      say:
        - when: any(steeds.breed.hostile)
          say: The {hostile_breeds(steeds.breed):lower} may turn on the survivors.
      see: [wreck, breeds.hostile]
    terrain:
      label: Difficult terrain
      say:
        - {when: levitates, say: It levitates clear of difficult terrain.}
      see: [difficult-terrain, enhancements.can_levitate]
    attacks:
      label: Attacks above base speed
      say:
        - when: any([built.stable, fitted.stable])
          say: No disadvantage, except in difficult terrain{' without a harness' if any(fitted.harness) else ''}.
        - when: any(fitted.harness)
          say: Disadvantage, unless harnessed.
        - say: Disadvantage.
      see: [unstable, qualities.stable, enhancements.harness]
    high_crew: {label: Elevated crew, formula: raised, see: [qualities.elevated]}
    has_qualities: {label: Qualities, formula: built, see: [house-profiles]}
    has_enhancements:
      label: Enhancements
      formula: "[fitted, spare_parts if spare_count > 0 else none]"
    hitched: {label: Team, formula: steeds.described, see: [team]}
    has_traits: {label: Traits, formula: all_traits if count(all_traits) > 0 else none, see: [well-bred-steeds]}
    team_defense:
      label: Each of the team
      formula: unique([steeds.defense]) if count([steeds.defense]) > 0 else none
      see: [team]
    chariot_price: {label: Price of the chariot, unit: ceramic pieces, formula: profile_price, see: [house-profiles]}
    parts_price:
      label: Price of the enhancements
      unit: ceramic pieces
      formula: sum([fitted.price]) if count([fitted.price]) > 0 else none
      items: {names: fitted, values: fitted.price}
      see: [house-profiles]
    price:
      label: Price of the team
      unit: ceramic pieces
      formula: sum([steeds.price]) if count([steeds.price]) > 0 else none
      items: {names: steeds.billed, values: steeds.price}
      see: [well-bred-steeds, steed-prices, ceramic]
    total:
      label: Total price
      unit: ceramic pieces
      formula: sum([chariot_price, parts_price, price]) if count([chariot_price, parts_price, price]) > 0 else none
      see: [ceramic-piece]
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
      say: The team is {minimum - steeds} short, so it cannot pass {top}.
    - when: steeds > 0 and minimum == none
      say: >-
        The GM sets the minimum for this team, so enter its Smallest team under Type a profile. Until then,
        the speeds assume that {steeds} is just enough.
    - when: steeds > minimum and most == none
      say: Only a team that is listed as a range has spares. With no Largest team, the extra members add no speed.
    - when: count(unpriced) > 0
      say: The total leaves out what has no listed price ({unpriced:lower}).
    - when: profile_price == none
      say: The total leaves out the chariot itself, until you enter its Price under Type a profile.
  opens:
    driving:
      <<: &carried {chariot: chariot, built: built, fitted: fitted, team: steeds.breed, minimum: minimum, speed: top}
      ram_dc: ram_save
      traits: all_traits
      levitates: levitates
    ramming: {<<: *carried, die: die, ram_dc: ram_save, charioteer: feat}
    falling: {<<: *carried, ram_dc: ram_save}
    hit: {<<: *carried, hp: hit_points, threshold: damage_threshold, base_speed: base, fragile: "count([built.dc, fitted.dc]) > 0"}
    team:
      chariot: chariot
      team: steeds.breed
      built: built
      fitted: fitted
      base_speed: base_speed
      max_speed: max_speed
      minimum: minimum
      most: most
      from_traits: from_traits
    steed-price: {breed: "item(steeds.breed, 1)", tier: "item(steeds.tier, 1)"}
  send:
    label: Open in the race tracker
    to: race
    rows: chariots
    when: is_legal and steeds > 0
    set:
      name: title
      chariot: chariot
      team: steeds.breed
      traits: all_traits
      from_traits: from_traits if count([all_traits.bonus]) > 0 else none
      built: built
      fitted: fitted
      # A blank limit means that the team is just enough, and has no spares.
      minimum: if_typed(default(minimum, steeds), minimum, smallest_team(chariot, steeds.breed))
      most: if_typed(default(most, default(minimum, steeds)), most, largest_team(chariot, steeds.breed, minimum))
      frame: if_typed(frame, frame, chariot.size) if frame in sizes else none
      top: if_typed(best_top, max_speed, chariot.max_speed)
      base: if_typed(best_base, base_speed, chariot.base_speed)
      die: die
      max_hp: if_typed(hit_points, hp, chariot.hp)
      armor_class: if_typed(ac, profile_ac, chariot.ac)
      threshold: if_typed(damage_threshold, threshold, chariot.threshold)
      ram_dc: if_typed(ram_save, ram_dc, chariot.ram_dc)
      skill_name: "'Animal Handling' if any(all_traits.handling) else none"
      levitates: levitates
      feat: feat
