name: Modular enhancements
kind: enhancement
summary: Parts that can be added to a chariot.
stat_blocks: false
fields:
  ac: {label: AC, signed: true}
  speed: {label: Maximum speed, unit: ft., signed: true}
  passengers: {label: Passengers, signed: true}
entries:
  additional-armor:
    name: Additional Armor
    summary: "[[additional-armor.ac]] AC for the chariot, its driver and its passengers."
    stats: {ac: 1}
    text: |
      Extra planks or chitin plates strengthen the frame. A rider on a
      [[passenger-ledge|passenger ledge]] is not protected.
    rulings:
      enhancement-stacking:
        name: How enhancements combine
        text: >-
          A chariot can take one of each enhancement, except that every seat can have its own harness
          and roll cage. The [[additional-armor.ac]] AC stacks with cover, and does nothing for
          Dexterity saves. A rider on the ledge gets neither the AC nor the cover.
  additional-team:
    name: Additional Team
    summary: "[[additional-team.speed]] maximum speed for each member above the minimum, where the team is listed as a range."
    aliases: [spares, extra animals]
    stats: {speed: 10}
    text: |
      Where a profile gives the [[team|team]] as a range, the chariot needs only the low number. Each
      member beyond that gives [[additional-team.speed]] [[maximum-speed|maximum speed]], and is a
      spare if another falls.
    rulings:
      spare-team:
        name: The range is the limit
        text: >-
          A team cannot grow past the top of its range, and a team listed as one number takes no
          spares. The bonus never touches base speed, and is lost with the spare. The only cost is
          the animal's price.
  banner:
    name: Banner
    summary: Makes the chariot visible from far away.
    aliases: [flag]
    text: |
      It often shows where an officer or a sorcerer-monarch rides.
  harness:
    name: Harness
    summary: Its wearer has advantage on saves to stay aboard, and no disadvantage on attacks from the chariot.
    aliases: [seat belt]
    text: |
      Leather straps or a rope of giant's hair hold one driver or passenger in place. It does nothing
      until a crew member ties it with an [[core/object-interaction|object interaction]]. See
      [[unstable]].
    rulings:
      harness-ruling:
        name: What a harness does
        text: >-
          It helps only its wearer, and cancels only Unstable, even on rough ground. The advantage is
          against anything that would throw the wearer out, not against crash damage. A wearer thrown
          out while still tied is [[being-dragged|dragged]].
  passenger-ledge:
    name: Passenger Ledge
    summary: "[[passenger-ledge.passengers]] passenger, who gets no protection from the chariot's armor."
    stats: {passengers: 1}
    text: |
      The extra rider stands on it or hangs from it.
      [[armored]], [[heavily-armored]] and [[additional-armor]] give that rider no cover.
  psionic-rig:
    name: Psionic Rig
    summary: An obsidian sphere that dominates the team, or levitates the chariot clear of difficult terrain.
    aliases: [levitation]
    text: |
      The great sphere gives command of the chariot. Some rigs improve control by dominating the
      team. Others lift the chariot off the ground, so that
      [[difficult-terrain|difficult terrain]] does not affect it.
    rulings:
      psionic-banner:
        name: Rigs and banners have no figures
        text: >-
          Choose one kind of rig. Levitation skips both the terrain check and the halving of speed.
          Domination and the [[banner|banner]] are left to the story.
  ramming-spikes:
    name: Ramming Spikes
    summary: A ram that damages a creature adds half the momentum dice as piercing damage.
    aliases: [spikes]
    text: |
      Spikes, bones or the like stick out from the frame and add to a [[ramming|ram]]. In a [[wreck|wreck]],
      they harm neither their own chariot nor its driver and passengers.
    rulings:
      spikes-half:
        name: Halve the total, not the dice
        text: >-
          Roll all the momentum dice, halve the total and round down. That way spikes still work with
          a single die.
  roll-cage:
    name: Roll Cage
    summary: One crew member has advantage on saves, and resistance to momentum damage if the chariot wrecks.
    text: |
      A frame of wood or bone surrounds one position: the driver's, or an important passenger's. See
      [[wreck]] and [[core/resistance]].
    rulings:
      roll-cage-ruling:
        name: Only in a wreck
        text: >-
          Both benefits apply only in a wreck, and only to that seat. A cage is no help against a
          charm.
  scything-blades:
    name: Scything Blades
    summary: A ram that damages a creature adds the momentum dice again as slashing damage.
    aliases: [blades, scythes]
    text: |
      The blades add to a [[ramming|ram]]. In a [[wreck|wreck]], they harm neither their own chariot nor
      its driver and passengers.
