# A chariot's figures are worked out here, and every tool uses them. No formula names a part: each reads
# the stats of whatever it is given. `parts` is a list of the qualities and enhancements, `[built, fitted]`.

# With no class picked, a calculator keeps its own sample figure.
from_class(chariot, figure, stand_in): none if chariot == none else default(figure, stand_in)
sizes: "['Tiny', 'Small', 'Medium', 'Large', 'Huge', 'Gargantuan']"
size_rank(size): sum(where(steps(1, count(sizes), 1), sizes == size))

# Momentum and checks
dice_at(speed): speed // momentum.feet_per_die
momentum_at(speed, die): dice(dice_at(speed), die)
maneuver_dc_at(speed): maneuvers.dc + dice_at(speed // 2 if maneuver_cost == 'after-halving' else speed)
terrain_dc_at(speed): difficult_terrain.dc + dice_at(speed)
boarding_dc_at(speed, ram_dc): ram_dc + dice_at(speed) if speed > 0 else none
save_chance(bonus, dc): chance(dice(1, 20) + bonus, dc)
favors(check, parts): check in parts.advantage_on
favors_maneuver(maneuver, parts, steady): steady or favors(maneuver, parts)
maneuver_odds(maneuver, parts, steady, disadvantage, bonus, dc): >-
  chance(d20(favors_maneuver(maneuver, parts, steady), disadvantage) + bonus, dc)
is_steady(team): all(team.steady)

# What becomes of the speed
after_failed_maneuver(speed): speed // 2 if maneuver_fail == 'halves' else speed
after_failed_terrain(speed): speed // 2 if terrain_fail == 'goes-on' else 0
after_no_driver(speed, top): >-
  max(0, speed - top // 2) if driverless_slowdown == 'lose-half-maximum'
  else speed // 2 if driverless_slowdown == 'halve-speed'
  else min(speed, top // 2)

# A course. `spots` are the distances at which a chariot's turns began, and then where it is now.
next_spot(spots, run, line): min(where(where(spots, spots > run), not where(spots, spots > run) >= line))
share_to(line, start, end): (line - start) / (end - start)
finish_time(line, spots, turns): >-
  turns - count(spots >= line) + share_to(line, max(where(spots, spots < line)), min(where(spots, spots >= line)))
  if any(spots < line) else turns
latest(items, most): where(items, steps(count(items), 1, -1) <= most)

# A profile's figures, with its parts
ac_with(ac, parts): max(0, ac + sum([parts.ac]))
hp_with(hp, parts): max(1, hp + sum([parts.hp]))
threshold_with(threshold, parts): max(0, threshold + sum([parts.threshold]))
ram_dc_with(ram_dc, parts): max(0, ram_dc + sum([parts.ram_dc]))
passengers_with(crew, parts): max(0, crew - 1 + sum([parts.passengers]))
wreck_save_bonus(parts): sum([parts.save_bonus])
cover_bonus(kinds): >-
  core.three_quarters_cover.bonus if 'three-quarters' in kinds else core.half_cover.bonus if 'half' in kinds else 0
cover_name(kinds): "'Half' if cover_bonus(kinds) == core.half_cover.bonus else 'Three-quarters'"

# A team's speeds, in the order of the ruling speed-order. `size` is the number of members.
team_range(chariot, team): >-
  chariot.crodlu_team if all(team.counts_as == 'Crodlu')
  else chariot.kank_team if all(team.counts_as == 'Kank')
  else chariot.inix_team if all(team.house_team == 'Inix')
  else chariot.slave_team if all(team.house_team == 'Slave') else none
smallest_team(chariot, team): stand_in_profile.smallest_team if chariot == none else min(team_range(chariot, team))
# A team that is listed as one number stays one number, even if the reader types another.
largest_team(chariot, team, minimum): >-
  minimum + stand_in_profile.spares if chariot == none
  else minimum if max(team_range(chariot, team)) == min(team_range(chariot, team)) != none
  else max(team_range(chariot, team))
# Only a range gives spares, so with either end blank there are none.
spares(size, minimum, most): default(max(0, min(size, most) - minimum), 0)
spare_parts: where(enhancements, enhancements.per_spare)
loose_parts: where(enhancements, not enhancements.per_spare)
spare_speed(spare_count): spare_count * default(max([spare_parts.speed]), 0)
worst(figures, usual): default(min(default(figures, usual)), usual)
paced(speed, team): floor(speed * worst(team.pace, 1))
trait_speed(least, total): least if eager_ruling == 'whole-team' else total if eager_ruling == 'each' else 0
shared_trait_speed(traits, size): trait_speed(sum([traits.bonus]), size * sum([traits.bonus]))
full_top(max_speed, parts, team, spare_count): >-
  paced(max(0, max_speed + sum([parts.speed]) + worst(team.max_bonus, 0) + spare_speed(spare_count)), team)
full_base(base_speed, parts, team, from_traits, top): >-
  min(top, paced(max(0, base_speed + sum([parts.base_bonus]) + worst(team.base_bonus, 0) + from_traits), team))
with_team_size(speed, base, size, minimum): >-
  0 if size == 0 else (base if short_team == 'half-base' else speed) // 2 if size < minimum else speed

# The same for a class as listed. A team that is left blank is taken to be enough.
listed_size(team): count(team) if count(team) > 0 else none
class_full_top(chariot, fitted, team): >-
  full_top(chariot.max_speed, [chariot.qualities, fitted], team,
  spares(count(team), min(team_range(chariot, team)), max(team_range(chariot, team))))
class_full_base(chariot, fitted, team): >-
  full_base(chariot.base_speed, [chariot.qualities, fitted], team, 0, class_full_top(chariot, fitted, team))
# A layer's own calculators can use this one.
class_speed(speed, chariot, fitted, team): >-
  with_team_size(speed, class_full_base(chariot, fitted, team), listed_size(team), min(team_range(chariot, team)))

# Rams. A part's share of the momentum dice is a share of the total rolled, or of the dice themselves.
full_damage(rolled, feat): typed(rolled + feat, 'bludgeoning')
whole_shares(parts): max(1, ceil(parts.ram_share))
part_dice(parts, speed, die): >-
  dice(dice_at(speed) * whole_shares(parts) if spikes_half == 'half-total'
  else floor(dice_at(speed) * parts.ram_share), die)
part_type(parts): default(parts.ram_type, 'bludgeoning')
part_damage(parts, rolled, bonus): >-
  typed((rolled * (parts.ram_share / whole_shares(parts)) if spikes_half == 'half-total' else rolled)
  + bonus * min(1, max(rolled)), part_type(parts))
extra_damage(parts, rolled, feat): >-
  sum([part_damage(parts, rolled, feat)] if feat_damage == 'every-type' else
  [where(part_damage(parts, rolled, 0), not parts.ram_feat), where(part_damage(parts, rolled, feat), parts.ram_feat)])
ram_damage(speed, die, parts, feat): >-
  0 if dice_at(speed) == 0 else
  full_damage(momentum_at(speed, die), feat) + extra_damage(parts, part_dice(parts, speed, die), feat)
ram_attackers(team): count([team.ram_attack])
attacking_breeds(team): unique(where(team, team.ram_attack != none))
hostile_breeds(team): unique(where(team, team.hostile))

# Falls and hits
fall_damage(speed): dice(dice_at(speed), falling.die)
drag_damage_at(speed, difficult): >-
  dice(dice_at(speed), being_dragged.die) * being_dragged.multiplier if difficult
  else dice(dice_at(speed), being_dragged.die)
past_threshold(damage, threshold, feat): damage if damage >= threshold - feat else 0
usual_fragile_dc: item([qualities.dc], 1)
# The usual DC is the source's, and keeps no dagger for being reached through a house profile.
lowest_fragile_dc(parts): usual_fragile_dc if max([parts.dc]) == usual_fragile_dc else max([parts.dc])
fragile_dc_for(lowest, damage, hp_lost, speed, base): >-
  max(lowest, hp_lost // 2) if (damage if fragile_trigger == 'any-hit' else hp_lost) > 0 and speed > base else none

steed_price(breed, tier): breed.price if tier == none else none if breed.never_bred else breed.price * tier.multiplier

# The builder sends the race a figure only if the class would not give it.
if_typed(figure, typed, listed): figure if typed != listed else none
