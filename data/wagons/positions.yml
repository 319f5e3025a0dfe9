name: Positions
kind: position
stat_blocks: false
cards: true
fields:
  # The quick reference lists every entry that has this stat.
  cover: {label: Cover, type: text}
  height: {label: Height, unit: ft.}
  counts_as: {label: Counts as, unit: ft.}
  reach: {label: Reach, unit: ft.}
  close: {label: Close range, unit: ft.}
  climb: {label: Movement to climb through, unit: ft.}
  seats: {label: Seats}
  ground_to_roof: {label: Ground to roof, unit: ft.}
  seat_to_roof: {label: Seat or hatch to roof, unit: ft.}
  door: {label: In by a door, unit: ft.}
  dc: {label: DC}
  overhang: {label: Under an overhang, signed: true}
  running_board: {label: With a running board, signed: true}
entries:
  on-board:
    name: On Board
    kind: term
    summary: You are on board if the wagon carries you along when it moves.
    aliases: [positions]
    text: |
      You are then in one of four positions: [[roof]], [[window]], [[drivers-seat]] or [[interior]].
  roof:
    name: Roof
    summary: >-
      The roof is [[roof.height]] up and gives [[roof.cover]]. A Medium or smaller creature on the ground
      beside the wagon counts as [[roof.counts_as]] away. While you lie prone, a [[roof.reach]] reach is
      enough for melee attacks on targets on the ground.
    aliases: [on top]
    stats: {cover: no cover, height: 15, counts_as: 10, reach: 5}
    text: |
      The [[roof.counts_as]] works both ways, so that creature also treats the roof as [[roof.counts_as]] away.
    rulings:
      roof-reach:
        name: Reaching down from the roof
        text: >-
          Use [[roof.height]] for falls and [[roof.counts_as]] for reach. The prone attack works only
          on targets next to the wagon, and keeps the disadvantage for being prone. Lying prone does not
          let those targets reach you in return.
  window:
    name: Window
    summary: >-
      A window gives you [[window.cover]], but you have disadvantage on attacks against creatures
      [[window.close]] outside it.
    stats: {cover: half cover, close: 5, climb: 15}
    text: |
      Both effects apply while you fight through a window of the cabin: see [[core/half-cover]]. Climbing
      through the window takes [[window.climb]] of movement.
    rulings:
      window-range:
        name: Only adjacent targets are awkward
        text: >-
          The disadvantage applies to every kind of attack on a creature next to the window, and to
          none farther off. The [[running-board|running board]] is a variant of this position, not a
          fifth one.
  running-board:
    name: Running Board
    summary: >-
      On a running board you have [[running-board.cover]], but you attack creatures within [[window.close]]
      without the window's disadvantage.
    stats: {cover: no cover}
    text: |
      Not every wagon has one. You climb out of a [[window|window]] to stand on it, and you stay in the
      same space.
  drivers-seat:
    name: Driver's Seat
    summary: >-
      The seat gives you [[drivers-seat.cover]], but you have disadvantage on melee weapon attacks unless
      you wield a light or reach weapon.
    aliases: [driver, reins]
    stats: {cover: half cover, seats: 2}
    text: |
      It seats [[drivers-seat.seats]] creatures, Medium or smaller. Whoever has the reins rolls the
      wagon's [[drive-check|Drive checks]]. See [[core/half-cover]], [[core/light-weapon]] and
      [[core/reach-weapon]].
    rulings:
      seat-weapons:
        name: The weapon you swing must qualify
        text: >-
          A light weapon in your other hand does not help. The penalty applies to both sitters,
          and never to ranged or spell attacks.
  interior:
    name: Interior
    summary: "Inside the cabin you have [[interior.cover]] from creatures outside, but no line of sight to them."
    aliases: [inside]
    stats: {cover: full cover}
    rulings:
      full-cover:
        name: Nobody sees in or out
        text: >-
          Full cover is the core rules' [[core/total-cover|total cover]], and nobody can see in or
          out. Move to a [[window|window]] to fight.
  climbing:
    name: Climbing Aboard
    kind: rule
    source: campaign
    summary: >-
      Climbing from the ground to the roof takes [[climbing.ground_to_roof]] of movement. With no ladder, it
      also takes a DC [[climbing.dc]] Athletics check, which has disadvantage while the wagon moves.
    aliases: [boarding, ladder, hatch, door]
    stats: {ground_to_roof: 30, seat_to_roof: 15, door: 10, dc: 11, overhang: 2, running_board: -2}
    text: |
      | Move | Movement |
      |---|---|
      | Ground to roof | [[climbing.ground_to_roof]] |
      | Seat or hatch to roof | [[climbing.seat_to_roof]] |
      | In by a door | [[climbing.door]] |

      With no ladder, the climb from the ground takes a DC [[climbing.dc]] Strength (Athletics)
      check. Adjust the DC by [[climbing.overhang]] under an overhang, and by
      [[climbing.running_board]] with a [[running-board|running board]]. The check has disadvantage
      while the wagon is moving.
