# The tools add up the stats of whatever is fitted, so a new entry needs only the stats that it changes.
# `stats` are the campaign site's, and `house_stats` are invented. So is all of an entry with `house: true`.
name: Sample attachments
kind: attachment
summary: These few attachments show how each type works. The published book has the catalog.
cards: true
fields:
  type: {label: Type, type: text, choices: [Component, Fitting, Furnishing]}
  grade: {label: Grade}
  location: {label: Location, type: text}
  only_for: {label: Only for, type: links}  # Models.
  min_level: {label: Lowest wagon level}
  price: {label: Price, unit: gp}
  weight: {label: Weight, unit: lb.}
  slots: {label: Counts as, unit: attachments}  # Left out, it counts as one.
  ac: {label: AC, signed: true}
  hp: {label: Hit points, signed: true}
  speed: {label: Speed, unit: ft., signed: true}
  drive: {label: Drive bonus, signed: true}
  maneuverability: {label: Maneuverability, signed: true}
  adaptability: {label: Adaptability, signed: true}
  effect: {label: Effect, type: text}  # Whatever the figures above do not say. It prints on the wagon's sheet.
entries:
  absorbing-ram:
    name: Absorbing Ram
    source: campaign
    summary: It soaks up fire, lightning or thunder, and hits the harder for it.
    stats:
      type: Component
      grade: 1
      only_for: [ironaxle]
      effect: >-
        With a reaction, the driver cuts fire, lightning or thunder damage by 2d6. A ram in the next minute then
        deals an extra 2d6.
    house_stats: {price: 300}
  roof-ballista:
    name: Roof Ballista
    house: true
    summary: A rider on the roof can shoot this heavy crossbow.
    house_stats:
      type: Component
      min_level: 3
      price: 500
      effect: >-
        Once a round, a crew member on the roof can use an action to shoot it: +6 to hit, range 120/480 ft.,
        2d10 piercing damage.
  fine-reins:
    name: Fine Reins
    house: true
    summary: They answer the driver's lightest touch.
    house_stats: {type: Component, min_level: 5, price: 800, drive: 1}
  rain-wheels:
    name: Rain Wheels
    source: campaign
    summary: These wheels roll freely through mud and shallow water.
    stats:
      type: Fitting
      grade: 1
      location: Wheels
      effect: Mud, and water no deeper than 1 ft., are not difficult terrain for the wagon.
    house_stats: {price: 150}
  armored-storage:
    name: Armored Storage
    source: campaign
    summary: This strongbox is built into the cabin.
    stats:
      type: Fitting
      grade: 1
      location: Cabin
      effect: The box measures 2 ft. It has AC 19, 50 hit points, a damage threshold of 4 and a DC 17 lock.
    house_stats: {price: 100}
  retrieval-band:
    name: Retrieval Band
    source: campaign
    summary: It brings a rider up from the ground to the roof.
    stats:
      type: Fitting
      grade: 1
      location: Frame
      effect: >-
        The band is 120 ft. long, and clipping it on takes an action. You can then go from the ground to the roof
        for 5 ft. of movement.
    house_stats: {price: 150}
  bronze-cladding:
    name: Bronze Cladding
    house: true
    summary: Bronze sheets turn blows aside, but weigh the wagon down.
    house_stats: {type: Fitting, location: Cabin, price: 400, ac: 2, speed: -10}
  oak-bracing:
    name: Oak Bracing
    house: true
    summary: Extra timbers strengthen the frame.
    house_stats: {type: Fitting, location: Frame, price: 200, hp: 20}
  racing-wheels:
    name: Racing Wheels
    house: true
    summary: These thin wheels trade strength for speed.
    house_stats: {type: Fitting, location: Wheels, price: 250, hp: -10, speed: 10}
  single-bed:
    name: Single Bed
    source: campaign
    summary: It sleeps one.
    stats: {type: Furnishing, price: 50, weight: 70}
    house_stats: {slots: 0}
  triple-bunk:
    name: Triple Bunk
    source: campaign
    summary: It sleeps three.
    stats: {type: Furnishing, price: 120, weight: 150}
    house_stats: {slots: 0}
  hanging-pole:
    name: Hanging Pole
    source: campaign
    summary: You can hang a load from it.
    stats: {type: Furnishing, price: 15, weight: 20, effect: It holds 300 lb.}
    house_stats: {slots: 0}
