name: Combat and repairs
kind: rule
stat_blocks: false
fields:
  base: {label: Base AC}
  distance: {label: Thrown, unit: ft.}
  dc: {label: DC}
  restores: {label: Hit points restored, type: dice}
  hours: {label: Time, unit: hour}
entries:
  armor-class:
    name: Armor Class
    kind: statistic
    summary: >-
      A moving wooden vehicle has AC [[armor-class.base]] + its Dexterity modifier. A driver who is
      proficient with land vehicles adds their proficiency bonus.
    aliases: [AC]
    stats: {base: 15}
    text: |
      The [[armor-class.base]] is for the usual wooden vehicle. The driver at the [[helm|helm]] adds
      their proficiency bonus only if proficient with land vehicles. A
      [[stationary-vehicle|stationary vehicle]] adds neither Dexterity nor proficiency.
    rulings:
      moving-state:
        name: Moving lasts between turns
        text: >-
          A vehicle counts as moving from when it is propelled until it is stopped, on other
          creatures' turns too. Otherwise the bonuses would hardly ever apply.
  stationary-vehicle:
    name: Stationary Vehicle
    summary: >-
      Attacks on a vehicle at rest have advantage, and a wooden one has only its base AC of
      [[armor-class.base]].
    aliases: [parked]
    text: |
      Its [[armor-class]] includes neither its Dexterity modifier nor the driver's proficiency bonus.
    rulings:
      parked-negative-dex:
        name: A Dexterity penalty goes too
        text: >-
          A parked vehicle has a flat AC [[armor-class.base]], even if that is higher than its AC on
          the move. The attackers' advantage makes up for it.
  hit-points:
    name: Hit Points
    kind: statistic
    summary: At 0 hit points a vehicle stops working, and can never be repaired.
    aliases: [HP, destroyed]
    text: |
      While it has at least 1 hit point, [[repairs|repairs]] restore lost hit points. Enemies can attack the team instead: see
      [[losing-draft-creatures]].
  opportunity-attacks:
    name: Opportunity Attacks
    summary: >-
      A vehicle provokes an opportunity attack when it leaves a creature's reach. The attacker can target
      the vehicle, or a rider who is within reach and not behind total cover.
    aliases: [attack of opportunity, AoO]
    text: |
      It provokes an [[core/opportunity-attack|opportunity attack]] just as a creature would. A rider
      can be the target whether they are on the vehicle or in it, unless they are out of the attacker's
      reach or behind [[core/total-cover|total cover]].
    rulings:
      opportunity-targets:
        name: Who can be hit
        text: >-
          A land vehicle's or a chariot's animals can be attacked as they leave reach, but a delver
          wagon's [[wagons/draught|draughts]] cannot. In all three systems, a rider must be within
          reach, and total cover protects them.
  impact:
    name: Impact
    summary: >-
      If a vehicle takes damage greater than half its maximum hit points, it and everyone aboard make Dexterity
      saves, with the damage as the DC. A failure knocks the vehicle prone, or throws that rider off.
    aliases: [crash, overturning, thrown off, tip over, flip]
    stats: {distance: 10}
    text: |
      When a vehicle takes damage greater than half its hit point maximum:

      1. **The vehicle** makes a Dexterity save, with that damage as the DC. A [[helm|driver]] who
         is proficient with land vehicles adds their proficiency bonus. If the save fails,
         the vehicle is knocked [[core/prone|prone]].
      2. **Each rider** makes the same save, with disadvantage if
         [[squeezing-and-clinging|squeezing or clinging]]. On a failure, the rider is thrown to a
         random space [[impact.distance]] from the vehicle, and lands prone.

      Damage of exactly half is not enough. For a DC too high to meet, see [[core/no-auto-20|our ruling on natural 20s]].
    rulings:
      impact-single-hit:
        name: One hit, not a running total
        text: >-
          Count the damage of a single attack or effect, after resistance.
      impact-occupants:
        name: Riders always save
        text: >-
          Each rolls with their own bonus, whether or not the vehicle tips, and even if the hit
          destroys it. A rider who passes keeps their seat, and one who is thrown takes no extra damage.
      prone-vehicle:
        name: A prone vehicle has overturned
        text: >-
          It stops, and cannot stand itself up. Attacks on it follow the rule for a
          [[stationary-vehicle|stationary vehicle]], not the rule for a prone creature. It is righted when the
          GM agrees that enough lifting power has been applied.
  repairs:
    name: Repairs
    summary: >-
      With the right tools, work for [[repairs.hours]] on a stationary vehicle that has at least 1 hit
      point. Then pass a DC [[repairs.dc]] Dexterity check to restore [[repairs.restores]] hit points.
    aliases: [fixing, mending, fix, heal a vehicle]
    stats: {dc: 15, restores: 2d4 + 2, hours: 1}
    text: |
      The vehicle must be at rest, with at least 1 hit point. The worker must be able to reach the
      damage, have suitable tools (often smith's or woodcarver's), and not be working the
      [[helm|helm]] or a [[guard-station|guard station]].

      1. Work for [[repairs.hours]].
      2. Make a DC [[repairs.dc]] Dexterity check. Add your proficiency bonus if you are proficient
         with the tools.
      3. **Success:** the vehicle gets back [[repairs.restores]] hit points.
      4. **Failure:** the vehicle gets nothing back. The replacement parts are not wasted, and you can try again.
    rulings:
      repair-crew:
        name: Several can work at once
        text: >-
          Each worker with tools and room rolls separately, or Helps another instead. Anyone can try,
          trained or not, once they have left the helm or their guard station.
          Hit points stop at the maximum.
      repair-parts:
        name: Parts are on hand
        text: >-
          The source puts no price on parts, so assume that the crew has them unless the GM is
          tracking supplies. Only a success uses them up.
