# The tools add up the stats of whatever is fitted, so a new entry needs only the stats that it changes.
name: Qualities
kind: quality
summary: These features are built into a chariot's profile.
cards: true
fields:
  ac: {label: AC, signed: true}
  rider_ac: {label: Riders get its AC too, type: toggle}
  hp: {label: Hit points, signed: true}
  threshold: {label: Threshold, signed: true}
  ram_dc: {label: Ram DC, signed: true}
  base_bonus: {label: Base speed, unit: ft., signed: true}
  speed: {label: Maximum speed, unit: ft., signed: true}
  passengers: {label: Extra passengers}
  cover: {label: Cover from all sides, type: text, choices: [half, three-quarters, total]}
  ground_cover: {label: Cover at ground level, type: text, choices: [half, three-quarters, total]}
  # Any of extra-turn, avoid-an-obstacle, slow, accelerating, difficult-terrain and wreck.
  advantage_on: {label: Advantage on, type: links}
  advantage: {label: Other advantage, type: text}  # Words for the builder's card.
  save_bonus: {label: Saves in a wreck and to avoid one, signed: true}
  ram_share: {label: Share of momentum dice}
  ram_type: {label: Damage type, type: text}
  dc: {label: Lowest DC to avoid a wreck}  # Of the save that a hit forces above base speed.
  stable: {label: Cancels Unstable outside difficult terrain, type: toggle}
  elevated: {label: Raises some of the crew, type: toggle}
  can_levitate: {label: Can levitate the chariot, type: toggle}
entries:
  armored:
    name: Armored
    summary: "The driver and passengers have [[armored.ground_cover]] cover against outside attacks made at ground level."
    stats: {ground_cover: half}
    text: |
      [[core/half-cover|Half cover]] gives [[core/half-cover.bonus]] to AC and Dexterity saves. It is no
      help against a flying or elevated attacker.
  elevated:
    name: Elevated
    summary: Crew on the raised platform usually ignore their targets' half and three-quarters cover.
    stats: {elevated: true}
    text: |
      They can see and shoot over terrain, foot soldiers and other chariots' sides. The profile says
      how many of the crew are elevated, and which.
    rulings:
      elevated-ruling:
        name: What height beats
        text: >-
          Elevated crew ignore [[armored]] and incidental cover. They do not ignore
          [[heavily-armored]] or total cover.
  fragile:
    name: Fragile
    summary: "If it takes damage while faster than its base speed, the chariot wrecks unless the driver passes a Constitution save. The DC is [[fragile.dc]] or half the damage, whichever is higher."
    stats: {dc: 10}
    text: |
      Each time the chariot takes damage while above its [[base-speed|base speed]]:

      1. The driver makes a Constitution save to keep their concentration. The DC is the higher
         of [[fragile.dc]] and half the damage.
      2. On a failure, the chariot stops at once. Roll its [[momentum|momentum dice]], and it takes that much damage.
      3. After that failure, the driver must pass a Dexterity save against the [[ram-dc]] or take
         damage equal to the momentum dice too.

      For which hits count, and who makes the save, see our ruling: [[fragile-trigger]].
  heavily-armored:
    name: Heavily Armored
    summary: "The driver and passengers have [[heavily-armored.cover]] cover against all outside attacks."
    stats: {cover: half}
    text: |
      [[core/half-cover|Half cover]] gives [[core/half-cover.bonus]] to AC and Dexterity saves. Unlike
      [[armored]], this quality is not limited to attacks from ground level.
    rulings:
      heavily-armored-ruling:
        name: Cover from every direction
        text: >-
          The source prints the same amount of cover for both qualities, so the upgrade is its reach. The two do
          not stack. If you suspect a misprint, you could give three-quarters cover instead, which is [[core/three-quarters-cover.bonus]].
  nimble:
    name: Nimble
    summary: The driver has advantage on checks to turn or to avoid an obstacle.
    stats: {advantage_on: [extra-turn, avoid-an-obstacle]}
    text: |
      It helps with [[extra-turn|turning again]] and [[avoid-an-obstacle|avoiding an obstacle]], but not
      with [[slow|slowing]].
  stable:
    name: Stable
    summary: Passengers attack from the chariot without disadvantage, except while it crosses difficult terrain.
    stats: {stable: true}
    text: |
      It is an exception to the [[unstable]] rule.
    rulings:
      stable-scope:
        name: Stable cancels only Unstable
        text: >-
          It does so for everyone aboard, driver included, and lapses in difficult terrain. Other
          causes of disadvantage remain. At or under base speed there is no penalty to cancel, even on
          rough ground.
