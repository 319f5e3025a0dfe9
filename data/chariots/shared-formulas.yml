dice_at(speed): speed // momentum.feet_per_die
momentum_at(speed, die): dice(dice_at(speed), die)

maneuver_dc_at(speed): maneuvers.dc + dice_at(speed)
terrain_dc_at(speed): difficult_terrain.dc + dice_at(speed)
boarding_dc_at(speed, ram_dc): ram_dc + dice_at(speed) if speed > 0 else none
save_chance(bonus, dc): chance(dice(1, 20) + bonus, dc)

full_damage(pool, feat): pool + feat
spike_damage(pool, feat): pool // 2 + feat
ram_damage(pool, spikes, blades, feat): >-
  0 if max(pool) == 0 else
  typed(full_damage(pool, feat), 'bludgeoning')
  + (typed(spike_damage(pool, feat), 'piercing') if spikes else 0)
  + (typed(full_damage(pool, feat), 'slashing') if blades else 0)
fall_damage(speed): dice(dice_at(speed), falling.die)
drag_damage_at(speed, difficult): >-
  dice(dice_at(speed), being_dragged.die) * being_dragged.multiplier if difficult
  else dice(dice_at(speed), being_dragged.die)

past_threshold(damage, threshold, feat): damage if damage >= threshold - feat else 0
fragile_dc_for(is_fragile, hp_lost, speed, base): >-
  max(fragile.dc, hp_lost // 2) if is_fragile and hp_lost > 0 and speed > base else none

# A team's speeds, in the order of the ruling speed-order. `size` is the number of members.
only_crodlu(team): count(team == crodlu) + count(team == war_crodlu) == count(team)
only_kanks(team): count(team == untrained_kank) + count(team == trained_kank) == count(team)
team_range(chariot, team): chariot.crodlu_team if only_crodlu(team) else chariot.kank_team
spares(size, minimum, most): max(0, min(size, most) - minimum)
with_slaves(speed, team): speed // 2 if slaves in team else speed
full_top(max_speed, team, spare_count): >-
  with_slaves(max_speed + min(default(team.max_bonus, 0)) + spare_count * additional_team.speed, team)
full_base(base_speed, team, all_eager, top): >-
  min(top, with_slaves(base_speed + min(default(team.base_bonus, 0)) + (eager.bonus if all_eager else 0), team))
with_team_size(speed, base, size, minimum): 0 if size == 0 else base // 2 if size < minimum else speed

steed_price(breed, tier): breed.price if tier == none else breed.price * tier.multiplier
