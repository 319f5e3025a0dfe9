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
