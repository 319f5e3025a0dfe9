damage_taken(damage, type, is_structure): >-
  (0 if type in core.objects.immunities else damage) if is_structure
  else (damage // 2 if type in resistances.hitched else damage)
below_half(hp, max_hp): hp < max_hp / 2
starts_breakdown(before, after, max_hp): below_half(after, max_hp) and not below_half(before, max_hp)
risks_razing(is_wreck, taken, level): is_wreck and taken >= level

raze_chance: razed.roll / razed.die

over_the_limit(size): max(0, size - crew.maximum)
cap_for(levels): floor(mean(levels))
