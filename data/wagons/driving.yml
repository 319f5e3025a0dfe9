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
    summary: >-
      Whoever holds the reins makes the wagon's Drive checks. The published book says how to work out the
      Drive bonus. Without it, use [[stopgap-drive|our stopgap]].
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
    summary: >-
      The driver can spend half their movement to order the wagon to Dash, Disengage or Dodge, and must end
      in the seat. With no order, the wagon Dodges. It then also moves away from threats if its draughts are
      creatures, and stays still if they are not.
    aliases: [wagon's turn]
    text: |
      The wagon shares its driver's turn. A driver who gives an order must end in the
      [[drivers-seat|driver's seat]]. See [[core/dash]], [[core/disengage]] and [[core/dodge]].
    rulings:
      wagon-moves:
        name: An order also steers
        text: >-
          We lack the book's rules for movement. With any order, the wagon moves up to its [[speed|speed]] on a
          course that the driver picks, or stops. A Dash doubles the distance. With no order, a wagon that moves away
          from threats goes up to its speed, on a course that the GM picks.
  no-driver:
    name: No Driver
    source: campaign
    summary: >-
      While nobody drives a hitched wagon, the GM rolls its Drive checks at [[no-driver.bonus]], with
      disadvantage.
    aliases: [driverless]
    stats: {bonus: 0}
    text: |
      This covers every [[drive-check|Drive check]] while nobody is driving. For the AC, see our ruling:
      [[wagon-no-driver]].
  speed:
    name: Speed
    kind: statistic
    summary: >-
      A wagon moves at the walking speed of its slower draught. A draught without Impeccable Draught usually
      pulls a loaded wagon at only [[impeccable-draught.without]].
    text: |
      Behind [[beylik-draydriver|Draydrivers]], its speed is [[beylik-draydriver.speed]]. The usual draught
      animals have the [[impeccable-draught]] trait.
    rulings:
      speed-changes:
        name: When a model or an attachment changes the speed
        text: >-
          Start from the slower draught, after any exhaustion, and add each change. These never take the speed below
          [[impeccable-draught.without]], and do nothing for a team that is that slow already. Apply a breakdown's
          share of the speed last.
  overland-travel:
    name: Overland Travel
    summary: "Behind Draydrivers, a wagon normally covers [[overland-travel.miles]] in a day of [[overland-travel.hours]]."
    aliases: [miles per day, travel pace]
    stats: {miles: 24, hours: 8}
    text: |
      If the wagon travels for more than [[overland-travel.hours]] in a day, the draughts must save against
      [[exhaustion|exhaustion]], each with its own stat block.
    rulings:
      wagon-travel:
        name: Other teams, long days and bad ground
        text: >-
          The source gives a day's distance only for Draydrivers. Whatever the team, difficult terrain halves
          the distance. After [[overland-travel.hours]], use the core [[core/forced-march|forced march]] saves.
        readings:
          by-speed:
            name: Distance follows speed
            text: >-
              Scale the [[overland-travel.miles]] by the wagon's speed, compared with a Draydriver's
              [[beylik-draydriver.speed]]. A wagon with half that speed goes half as far.
          same-distance:
            name: Every team goes as far
            text: >-
              A team covers [[overland-travel.miles]] in a day, whether it is faster or slower than Draydrivers.
              The exception is a team that crawls at [[impeccable-draught.without]] or less, whose distance
              shrinks in proportion to its speed.
  maneuverability:
    name: Maneuverability
    kind: statistic
    summary: >-
      You spend a use of Maneuverability to make the wagon pull off an extraordinary stunt. Tuning the wagon
      with a maintenance kit restores spent uses.
    text: |
      The wagon's [[model|model]] and [[level|level]] set the number of uses. The stunts, which strain
      its timbers and axles, are in the [[published-book|published book]]. Without it, use [[stopgap-uses|our stopgap]].
  adaptability:
    name: Adaptability
    kind: statistic
    summary: >-
      A wainwright spends a use of Adaptability to rearrange parts in a hurry, and push the wagon well
      beyond its normal limits.
    text: |
      The wagon's [[model|model]] and [[level|level]] set the number of uses. The actions are in the
      [[published-book|published book]], and our excerpt does not say how uses come back. Without the book, use
      [[stopgap-uses|our stopgap]].
