# The tools add up the stats of whatever is fitted, so a new entry needs only the stats that it changes.
name: Modular enhancements
kind: enhancement
summary: These parts can be added to a chariot.
cards: true
fields:
  price: {label: Price, unit: ceramic pieces}
  ac: {label: AC, signed: true}
  rider_ac: {label: Riders get its AC too, type: toggle}
  hp: {label: Hit points, signed: true}
  threshold: {label: Threshold, signed: true}
  ram_dc: {label: Ram DC, signed: true}
  base_bonus: {label: Base speed, unit: ft., signed: true}
  speed: {label: Maximum speed, unit: ft., signed: true}
  passengers: {label: Extra passengers}
  exposed: {label: They get no armor or cover, type: toggle}
  cover: {label: Cover from all sides, type: text, choices: [half, three-quarters, total]}
  ground_cover: {label: Cover at ground level, type: text, choices: [half, three-quarters, total]}
  # Any of extra-turn, avoid-an-obstacle, slow, accelerating, difficult-terrain and wreck.
  advantage_on: {label: Advantage on, type: links}
  advantage: {label: Other advantage, type: text}  # Words for the builder's card.
  save_bonus: {label: Saves in a wreck and to avoid one, signed: true}
  wreck_resistance: {label: Resistance to damage in a wreck, type: toggle}
  ram_share: {label: Share added}
  ram_share_words:
    formula: >-
      none if ram_share == none else 'half the momentum dice' if ram_share == 1/2
      else 'the momentum dice' if ram_share == 1 else 'a share of the momentum dice'
  ram_type: {label: Type, type: text}
  ram_noun: {label: Name in the race log, type: text}  # A plural.
  ram_feat: {label: Named by the Charioteer feat, type: toggle}
  dc: {label: Lowest DC to avoid a wreck}  # Of the save that a hit forces above base speed.
  stable: {label: Cancels Unstable outside difficult terrain, type: toggle}
  harness: {label: Cancels Unstable for its wearer, type: toggle}
  can_levitate: {label: Can levitate the chariot, type: toggle}
  per_spare: {label: For each spare, type: toggle}
entries:
  additional-armor:
    name: Additional Armor
    summary: "The chariot, its driver and its passengers get [[additional-armor.ac]] AC."
    stats: {ac: 1, rider_ac: true}
    house_stats: {price: 150}
    text: |
      Extra planks or chitin plates strengthen the frame. A rider on a
      [[passenger-ledge|passenger ledge]] is not protected.
    rulings:
      enhancement-stacking:
        name: How enhancements combine
        text: >-
          A chariot can take one of each enhancement, except that every seat can have its own harness
          and roll cage, and the price is for one. The [[additional-armor.ac]] AC stacks with cover, and does nothing for
          Dexterity saves. A rider on the ledge gets neither the AC nor the cover.
  additional-team:
    name: Additional Team
    summary: "Where the team is listed as a range, each member above the minimum gives [[additional-team.speed]] maximum speed."
    aliases: [spares, extra animals]
    stats: {speed: 10, per_spare: true}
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
    summary: A banner makes the chariot visible from far away.
    aliases: [flag]
    house_stats: {price: 10}
    text: |
      It often shows where an officer or a sorcerer-monarch rides.
  harness:
    name: Harness
    summary: Once it is tied on, its wearer has advantage on saves to stay aboard, and no disadvantage on attacks from the chariot.
    aliases: [seat belt]
    stats: {harness: true, advantage: saves to stay aboard (harness)}
    house_stats: {price: 5}
    text: |
      Leather straps or a rope of giant's hair hold one driver or passenger in place. It does nothing
      until a crew member ties it, which the source says takes an "object interaction action". It is an
      exception to the [[unstable]] rule.
    rulings:
      harness-ruling:
        name: What a harness does
        text: >-
          Tying it is a free [[core/object-interaction|object interaction]], and does not use up the
          action. It helps only its wearer, and cancels only Unstable, even on rough ground. The advantage is
          against anything that would throw the wearer out, not against crash damage. A wearer thrown
          out while still tied is [[being-dragged|dragged]].
  passenger-ledge:
    name: Passenger Ledge
    summary: "The chariot can carry [[passenger-ledge.passengers]] more on the ledge, where its armor gives no protection."
    stats: {passengers: 1, exposed: true}
    house_stats: {price: 25}
    text: |
      The extra rider stands on it or hangs from it.
      [[armored]], [[heavily-armored]] and [[additional-armor]] give that rider no cover.
  psionic-rig:
    name: Psionic Rig
    summary: An obsidian sphere dominates the team, or levitates the chariot clear of difficult terrain.
    aliases: [levitation]
    stats: {can_levitate: true}
    house_stats: {price: 2000}
    text: |
      The great sphere gives command of the chariot. Some rigs improve control by dominating the
      team. Others lift the chariot off the ground, so that
      [[difficult-terrain|difficult terrain]] does not affect it.
    rulings:
      psionic-banner:
        name: Rigs and banners have no figures
        text: >-
          Choose one kind of rig. Levitation skips both the terrain check and the halving of speed.
          Domination and banners are left to the story.
  ramming-spikes:
    name: Ramming Spikes
    summary: >-
      A creature that is damaged by a ram also takes [[ramming-spikes.ram_type]] damage equal to
      [[ramming-spikes.ram_share_words]].
    aliases: [spikes]
    stats: {ram_share: 1/2, ram_type: piercing, ram_noun: spikes}
    house_stats: {price: 75}
    text: |
      Spikes, bones or the like stick out from the frame and add to a [[ramming|ram]]. In a [[wreck|wreck]],
      they harm neither their own chariot nor its driver and passengers.

      For the share, see [[spikes-half|our ruling]].
  roll-cage:
    name: Roll Cage
    summary: One crew member has advantage on saves, and resistance to momentum damage if the chariot wrecks.
    stats: {advantage_on: [wreck], wreck_resistance: true}
    house_stats: {price: 60}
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
    summary: >-
      A creature that is damaged by a ram also takes [[scything-blades.ram_type]] damage equal to
      [[scything-blades.ram_share_words]].
    aliases: [blades, scythes]
    stats: {ram_share: 1, ram_type: slashing, ram_noun: blades, ram_feat: true}
    house_stats: {price: 200}
    text: |
      The blades add to a [[ramming|ram]]. In a [[wreck|wreck]], they harm neither their own chariot nor
      its driver and passengers.
