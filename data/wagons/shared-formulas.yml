damage_taken(damage, type, is_structure, other_save): >-
  0 if other_save
  else (0 if type in core.objects.immunities else damage) if is_structure
  else (damage // 2 if type in resistances.hitched else damage)
below_half(hp, max_hp): hp < max_hp / 2
starts_breakdown(before, after, max_hp): below_half(after, max_hp) and not below_half(before, max_hp)
counts_as_wreck(was_wrecked, hp, max_hp): hp == 0 or (was_wrecked and below_half(hp, max_hp))
risks_razing(is_wreck, taken, level): is_wreck and taken >= level

raze_chance: razed.roll / razed.die

pulling_speed(animal): impeccable_draught.without if animal.impeccable == false else animal.speed

over_the_limit(size): max(0, size - crew.maximum)
cap_for(levels): min(floor(mean(where(levels, levels > 0))), level.maximum)
level_in_play(bought, cap): min(bought, default(cap, bought)) if level_cap_drop == 'always' else bought

# A wagon's figures, which the builder and the tracker share. No formula names a model, an attachment or a
# breakdown: each reads the stats of whatever it is given, and a stat that is missing adds nothing.
hp_for_levels(model, levels): levels * default(model.hp_per_level, 0) if levels > 0 else 0
model_hp(model, level): model.hp + hp_for_levels(model, level - 1)
hp_with(hp, fitted): max(1, hp + sum([fitted.hp]))
grown(first, every, level): first + (level - 1) // every if every > 0 else first
slots_at(model, level): grown(model.slots, model.levels_per_slot, level)
slots_filled(fitted): sum(default(fitted.slots, 1))
uses_at(first, extra, model, level): >-
  none if count([first, extra]) == 0 else max(0, sum([grown(first, model.levels_per_use, level), extra]))
maneuverability_at(model, level, fitted): uses_at(model.maneuverability, fitted.maneuverability, model, level)
adaptability_at(model, level, fitted): uses_at(model.adaptability, fitted.adaptability, model, level)

drive_bonus(ability, proficiency): ability + proficiency * stopgap_drive.proficiency
# `parts` is a list of the model, the attachments and any breakdown.
drive_with(drive, parts): drive + sum([parts.drive])
wagon_ac(drive, parts): armor_class.base + drive + sum([parts.ac])

# `pull` is the slower draught's speed. A team that only crawls gains nothing from the wagon.
wagon_speed(pull, parts): >-
  max(pull + sum([parts.speed]), impeccable_draught.without) if pull > impeccable_draught.without else pull
tired_speed(speed, tiredness): >-
  0 if tiredness >= core.exhaustion.no_speed else speed // 2 if tiredness >= core.exhaustion.half_speed else speed
day_miles(speed): >-
  overland_travel.miles if wagon_travel == 'same-distance' and speed > impeccable_draught.without
  else overland_travel.miles * speed / beylik_draydriver.speed

# Prices. The Draydriver's is listed with the bare wagon's.
model_price(model): default(model.price, prices.bare_wagon)
levels_price(level): stopgap_levels.price * (level * (level + 1) / 2 - 1) if level > 1 else 0
draught_price(animal): prices.draydriver if animal.price == none and animal == beylik_draydriver else animal.price
