name: Qualities
kind: quality
summary: Features built into a chariot's profile.
stat_blocks: false
fields:
  dc: {label: Lowest DC}
entries:
  armored:
    name: Armored
    summary: Half cover for driver and passengers, against outside attacks made at ground level.
    text: |
      [[core/half-cover|Half cover]] is [[core/half-cover.bonus]] to AC and Dexterity saves. It is no
      help against a flying or elevated attacker.
  elevated:
    name: Elevated
    summary: Crew on the raised platform usually ignore half and three-quarters cover.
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
    summary: "Damaged above base speed, it wrecks unless the driver passes a Constitution save: DC [[fragile.dc]] or half the damage, if higher."
    stats: {dc: 10}
    text: |
      Each time the chariot takes damage while above its [[base-speed|base speed]]:

      1. The driver makes a Constitution save to keep their concentration. The DC is the higher
         of [[fragile.dc]] and half the damage.
      2. On a failure, the chariot stops at once and takes its [[momentum|momentum dice]] as damage.
      3. After that failure, the driver must pass a Dexterity save against the [[ram-dc]] or take the
         momentum dice too.
    rulings:
      fragile-trigger:
        name: Only lost hit points count
        text: >-
          It is a plain Constitution save, not spell concentration, made only if the chariot loses hit
          points while above its base speed, the team's modifiers included. The crash damage forces no second
          save, and there is none if a collision has already stopped the chariot. Use the dice from
          before the crash, as bludgeoning damage; passengers and team are not at risk. An uncontrolled chariot
          still gets the save.
  heavily-armored:
    name: Heavily Armored
    summary: Half cover for driver and passengers, against all outside attacks.
    text: |
      [[core/half-cover|Half cover]] is [[core/half-cover.bonus]] to AC and Dexterity saves. Unlike
      [[armored]], it is not limited to attacks from ground level.
    rulings:
      heavily-armored-ruling:
        name: Half cover, as printed
        text: >-
          The upgrade is cover from every direction, and it does not stack with Armored. If you
          suspect a misprint, a variant is three-quarters cover, [[core/three-quarters-cover.bonus]].
  nimble:
    name: Nimble
    summary: The driver has advantage on checks to turn or to avoid an obstacle.
    text: |
      That means an [[extra-turn|extra turn]] or [[avoid-an-obstacle|avoiding an obstacle]], but not
      [[slow|slowing]].
  stable:
    name: Stable
    summary: Passengers attack from the chariot without disadvantage, except while it crosses difficult terrain.
    text: |
      It is one of the two exceptions to [[unstable]].
    rulings:
      stable-scope:
        name: Stable cancels only Unstable
        text: >-
          It does so for everyone aboard, driver included, and lapses in difficult terrain. Other
          causes of disadvantage remain. At or under base speed there is no penalty to cancel, even on
          rough ground.
