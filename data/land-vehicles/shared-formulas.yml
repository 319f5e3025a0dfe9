load_factor(difficult): difficult_terrain.multiplier if difficult else 1
pull_limit(capacity, difficult): floor(capacity * pulling_capacity.multiplier / load_factor(difficult))

base_ac_of(vehicle): default(vehicle.base_ac, armor_class.base)
vehicle_save(dex, proficiency): dex + proficiency
vehicle_ac(base, dex, proficiency, moving): base + dex + proficiency if moving else base

is_impact(damage, max_hp): damage > max_hp / 2

repair_chance(bonus): chance(dice(1, 20) + bonus, repairs.dc)
repair_hours(missing_hp, bonus): tries_to_reach(repair_chance(bonus), repairs.restores, missing_hp) * repairs.hours
