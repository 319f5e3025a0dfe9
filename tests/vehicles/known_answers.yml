# Known answers for the shipped calculators, to six places. Profile figures here are made-up inputs.
core/odds:
  - inputs: {dc: 16, bonus: 5, advantage: true}
    results: {chance: 0.75}
  - inputs: {dc: 14, bonus: 4, advantage: true, disadvantage: true}
    results: {chance: 0.55}
  - inputs: {dc: 26, bonus: 5}
    results: {chance: 0}
land-vehicles/hauling:
  - inputs: {vehicle_weight: 400, cargo: 2300, riders: 0, team: [draft-horse]}
    results: {gross: 2700, limit: 2700, moves: true, excess: 0, speed: 40}
  - inputs: {vehicle_weight: 400, cargo: 1700, riders: 650, team: [draft-horse, draft-horse], difficult: true}
    results: {gross: 2750, limit: 2700, moves: false, excess: 50, speed: 40}
  - inputs: {vehicle_weight: 200, cargo: 1000, riders: 300, team: [warhorse, mule]}
    results: {gross: 1500, limit: 4800, moves: true, excess: 0, speed: 40}
  - inputs: {vehicle_weight: 300, cargo: 188, riders: 0, team: [mastiff], difficult: true}
    results: {gross: 488, limit: 487, moves: false, excess: 1, speed: 40}
land-vehicles/defense:
  - inputs: {dex: 2, proficiency: 3, moving: true}
    results: {ac: 20}
  - inputs: {dex: -2, proficiency: 3}
    results: {ac: 15}
land-vehicles/impact:
  - inputs: {max_hp: 40, damage: 20, save_bonus: 3}
    results: {triggered: false, dc: null, chance: null}
  - inputs: {max_hp: 30, damage: 16, save_bonus: 3, clinging: true}
    results: {triggered: true, dc: 16, chance: 0.16}
land-vehicles/repairs:
  - inputs: {missing_hp: 25, bonus: 4, hours: 8}
    results: {chance: 0.5, expected_hours: 8.069578, chance_done: 0.62165}
  - inputs: {missing_hp: 5, bonus: 4, hours: 1}
    results: {chance: 0.5, expected_hours: 2.125, chance_done: 0.46875}
  - inputs: {missing_hp: 5, bonus: -6, hours: 8}
    results: {chance: 0, expected_hours: null, chance_done: 0}
chariots/driving:
  - inputs: {speed: 119, ram_dc: 13, bonus: 3, advantage: true}
    results: {momentum_dice: 5, maneuver_dc: 15, maneuver_chance: 0.6975, terrain_dc: 10, boarding_dc: 18}
  - inputs: {speed: 80, ram_dc: 13, bonus: 4}
    results: {momentum_dice: 4, maneuver_dc: 14, maneuver_chance: 0.55, terrain_dc: 9, boarding_dc: 17}
  - inputs: {chariot: racing, speed: 120, bonus: 4}
    results: {maneuver_chance: 0.6975, avoid_chance: 0.6975, slow_chance: 0.45}
  - inputs: {chariot: heavy, team: [inix, inix], speed: 120, bonus: 4}
    results: {maneuver_chance: 0.6975, avoid_chance: 0.6975, slow_chance: 0.6975}
chariots/ramming:
  - inputs: {ram_dc: 13, save_bonus: 2, charioteer: 0, speed: 120, die: 4}
    results: {damage: {min: 6, max: 24, mean: 15}, crash_damage: {min: 6, max: 24, mean: 15}, hit_chance: 0.5, average: 7.5}
  - inputs: {ram_dc: 13, save_bonus: 2, charioteer: 3, speed: 60, die: 12, spikes: true, blades: true}
    results: {damage: {min: 16, max: 99, mean: 57.5}, crash_damage: {min: 3, max: 36, mean: 19.5}, hit_chance: 0.5, average: 28.75}
  - inputs: {ram_dc: 13, save_bonus: 2, charioteer: 0, speed: 20, die: 4, spikes: true}
    results: {damage: {min: 1, max: 6, mean: 3.5}, crash_damage: {min: 1, max: 4, mean: 2.5}, hit_chance: 0.5, average: 1.75}
  - inputs: {ram_dc: 13, save_bonus: 2, charioteer: 3, speed: 15, die: 12, spikes: true, blades: true}
    results: {damage: {min: 0, max: 0, mean: 0}, crash_damage: {min: 0, max: 0, mean: 0}, hit_chance: 0.5, average: 0}
chariots/falling:
  - inputs: {speed: 120, ram_dc: 12, save_bonus: 2}
    results: {damage: {min: 6, max: 36, mean: 21}, average: 15.0875, drag_damage: {min: 6, max: 24, mean: 15}}
  - inputs: {speed: 80, ram_dc: 12, save_bonus: 2, difficult: true}
    results: {damage: {min: 4, max: 24, mean: 14}, average: 10.0125, drag_damage: {min: 8, max: 32, mean: 20}}
chariots/hit:
  - inputs: {damage: 9, threshold: 10, charioteer: 0, fragile: true, speed: 120, base_speed: 60}
    results: {hp_lost: 0, fragile_dc: null}
  - inputs: {damage: 7, threshold: 10, charioteer: 3, fragile: true, speed: 60, base_speed: 60}
    results: {hp_lost: 7, fragile_dc: null}
  - inputs: {damage: 23, threshold: 5, charioteer: 0, fragile: true, speed: 65, base_speed: 60}
    results: {hp_lost: 23, fragile_dc: 11}
chariots/team:
  - inputs: {base_speed: 40, max_speed: 80, minimum: 1, team: [crodlu, crodlu]}
    results: {base: 50, top: 110, steady: false}
  - inputs: {base_speed: 40, max_speed: 80, minimum: 2, team: [trained-kank]}
    results: {base: 20, top: 20, steady: true}
  - inputs: {base_speed: 40, max_speed: 80, minimum: 4, team: [slaves, slaves, slaves, slaves, slaves, slaves]}
    results: {base: 20, top: 50, steady: false}
  - inputs: {base_speed: 40, max_speed: 80, minimum: 1, team: [crodlu, trained-kank]}
    results: {base: 40, top: 90, steady: false}
  - inputs: {base_speed: 60, max_speed: 120, minimum: 1, team: [crodlu, crodlu], eager: true}
    results: {base: 75, top: 150, steady: false}
chariots/steed-price:
  - inputs: {breed: untrained-kank, tier: one-random}
    results: {price: 75}
  - inputs: {breed: war-crodlu, tier: two-selected}
    results: {price: 2000}
wagons/damage:
  - inputs: {level: 5, max_hp: 60, hp: 40, damage: 21, type: lightning}
    results: {taken: 10, hp_after: 30, breakdown: false, wrecks: false, raze_roll: false}
  - inputs: {level: 5, max_hp: 45, hp: 23, damage: 1, type: fire}
    results: {taken: 1, hp_after: 22, breakdown: true, wrecks: false, raze_roll: false}
  - inputs: {level: 5, max_hp: 60, hp: 60, damage: 70, type: fire}
    results: {taken: 70, hp_after: 0, breakdown: true, wrecks: true, raze_roll: false}
  - inputs: {level: 5, max_hp: 60, hp: 0, damage: 5, type: cold, wrecked: true}
    results: {taken: 5, hp_after: 0, breakdown: false, wrecks: false, raze_roll: true}
wagons/crew:
  - inputs: {levels: [5, 5, 5, 4]}
    results: {level_cap: 4, dropped: 0}
  - inputs: {levels: [5, 5, 5, 6, 1, 2, 2, 2, 3]}
    results: {level_cap: 3, dropped: 1}
wagons/travel:
  - inputs: {speeds: [60, 60], miles: 60}
    results: {miles_per_day: 24, hours: 20}
  - inputs: {speeds: [60, 40], miles: 60}
    results: {miles_per_day: 16, hours: 30}
