name: Driving
kind: rule
stat_blocks: false
fields:
  miles: {label: A day's travel, unit: miles}
  hours: {label: A day on the road, unit: hours}
  bonus: {label: Drive bonus, signed: true}
entries:
  drive-check:
    name: Drive Check
    summary: The roll that whoever holds the reins makes for the wagon. Its bonus is worked out in the published book.
    aliases: [Drive bonus]
    text: |
      The driver's Drive bonus sets the wagon's [[armor-class]]. A Drive check replaces the wagon's
      Strength and Dexterity [[saving-throws|saves]], and resists a [[grappled|grapple]]. Being
      [[restrained|restrained]] and [[exhaustion|exhaustion]] both hamper it. For the rest, see the
      [[published-book|published book]].
  orders:
    name: Orders
    kind: action
    source: campaign
    summary: For half their movement, the driver orders the wagon to Dash, Disengage or Dodge. With no order, it Dodges.
    aliases: [wagon's turn]
    text: |
      The wagon shares its driver's turn. A driver who gives an order must end in the
      [[drivers-seat|driver's seat]]. See [[core/dash]], [[core/disengage]] and [[core/dodge]].
  no-driver:
    name: No Driver
    source: campaign
    summary: "The GM rolls a hitched wagon's Drive checks at [[no-driver.bonus]], with disadvantage."
    aliases: [driverless]
    stats: {bonus: 0}
    text: |
      This covers every [[drive-check|Drive check]] while nobody is driving. For the AC, see our ruling:
      [[wagon-no-driver]].
  speed:
    name: Speed
    kind: statistic
    summary: A wagon moves at the walking speed of its slower draught.
    text: |
      That is [[beylik-draydriver.speed]] behind [[beylik-draydriver|Draydrivers]], but usually
      [[impeccable-draught.without]] for a loaded wagon if a draught lacks [[impeccable-draught]].
  overland-travel:
    name: Overland Travel
    summary: "Behind Draydrivers, a wagon normally covers [[overland-travel.miles]] in a day of [[overland-travel.hours]]."
    aliases: [miles per day, travel pace]
    stats: {miles: 24, hours: 8}
    text: |
      Travel for more than [[overland-travel.hours]] in a day, and the draughts must save against
      [[exhaustion|exhaustion]], each with its own stat block.
    rulings:
      wagon-travel:
        name: Other teams, long days and bad ground
        text: >-
          Scale the [[overland-travel.miles]] by the wagon's speed against a Draydriver's
          [[beylik-draydriver.speed]], so half the speed goes half as far. Difficult terrain halves
          the distance too. Past [[overland-travel.hours]], use the core
          [[core/forced-march|forced march]] saves.
  maneuverability:
    name: Maneuverability
    kind: statistic
    summary: Uses spent on extraordinary stunts. Tuning the wagon with a maintenance kit restores them.
    text: |
      The wagon's [[model|model]] and [[level|level]] set the number of uses. The stunts, which strain
      its timbers and axles, are in the [[published-book|published book]].
  adaptability:
    name: Adaptability
    kind: statistic
    summary: Uses that let a wainwright improvise, and drive a wagon well beyond its normal limits.
    text: |
      The wagon's [[model|model]] and [[level|level]] set the number of uses. The actions are in the
      [[published-book|published book]], and our excerpt does not say how uses come back.
