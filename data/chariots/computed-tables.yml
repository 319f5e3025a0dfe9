speeds:
  name: Momentum dice and DCs, by speed
  summary: Each row holds from its speed up to the next. The boarding figure is added to the Ram DC, and a chariot at rest needs no check.
  rule: momentum
  see: [momentum-count]
  rows: {name: speed, unit: ft., values: "steps(0, 160, momentum.feet_per_die)"}
  columns:
    dice: {formula: dice_at(speed)}
    maneuver: {label: Maneuver DC, formula: maneuver_dc_at(speed)}
    terrain: {label: Terrain DC, formula: terrain_dc_at(speed)}
    boarding: {signed: true, formula: "boarding_dc_at(speed, 0)"}

ram-damage:
  name: Ram damage, by speed and die
  summary: A target that fails its save takes this much bludgeoning damage. Averages are in parentheses.
  rule: ramming
  rows: &moving {name: speed, unit: ft., values: "steps(momentum.feet_per_die, 160, momentum.feet_per_die)"}
  across: {name: die, prefix: d, values: "[4, 6, 8, 10, 12]"}
  columns:
    damage: {say: "{momentum_at(speed, die)} ({mean(momentum_at(speed, die))})"}

fall-damage:
  name: Fall and drag damage, by speed
  summary: A fall deals bludgeoning damage, which a save halves. Dragging deals slashing damage. Averages are in parentheses.
  rule: being-dragged
  see: [fall, drag]
  rows: *moving
  columns:
    fall: {say: "{fall_damage(speed)} ({mean(fall_damage(speed))})"}
    dragged: {say: "{drag_damage_at(speed, false)} ({mean(drag_damage_at(speed, false))})"}
    rough:
      label: Dragged in difficult terrain
      say: "{drag_damage_at(speed, true)} ({mean(drag_damage_at(speed, true))})"

steed-prices:
  name: Price of a well-bred steed, in ceramic pieces
  rule: well-bred-steeds
  see: [steed-prices, ceramic]
  rows: {name: tier, values: tiers}
  across: {name: breed, values: "where(breeds, breeds.price != none)"}
  columns:
    price: {formula: "steed_price(breed, tier)"}

trait-odds:
  name: Chance of the traits that you want
  rule: well-bred-steeds
  rows: {name: tier, values: tiers}
  columns:
    one:
      label: One wanted trait
      percent: true
      formula: 1 if tier.selected > 0 else tier.random / count(traits)
    two:
      label: Both of two
      percent: true
      formula: >-
        0 if count(traits) < 2 else 1 if tier.selected > 1
        else tier.random / (count(traits) - 1) if tier.selected == 1
        else tier.random * (tier.random - 1) / (count(traits) * (count(traits) - 1))

team-speeds:
  name: Base / maximum speed in ft., by class and breed
  summary: These speeds are for the smallest full team, with no traits or enhancements.
  rule: team
  see: [speed-order, breed-once]
  rows: {name: chariot, label: Class, values: classes}
  across: {name: breed, values: breeds}
  columns:
    speeds:
      say: >-
        {class_full_base(chariot, [], [breed])} / {class_full_top(chariot, [], [breed])}
