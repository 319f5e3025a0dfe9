name: Running a course
kind: rule
stat_blocks: false
fields:
  wide_share: {label: Share of its speed that it keeps after running wide}
  restart_share: {label: Share of its base speed at which it restarts}
entries:
  race-course:
    name: Race Course
    house: true
    summary: A course is one line from start to finish, with sand and bends at set distances.
    aliases: [racetrack, bend, hazard]
    stats: {wide_share: 1/4, restart_share: 1/2}
    text: |
      The source has no courses, so this way to lay one out is ours. Each chariot keeps to its own lane.

      - **Sand** is a patch of [[difficult-terrain|difficult terrain]].
      - **A bend** is one change of direction. If a move reaches it with distance still to go, the driver must
        [[extra-turn|turn again]]. A chariot that begins its move on a bend takes it as its free [[turning|turn]].
      - **A missed bend** is a [[collision|collision]] with the wall. On a course with no walls, the chariot runs wide.
        It keeps only [[race-course.wide_share]] of the speed that it came with, and the rest of that move gains no ground.
      - **A chariot that is stopped by a wall, by difficult terrain or after a failed [[maneuvers|maneuver]]** must drag
        itself clear, so it next [[starting|starts]] at only [[race-course.restart_share]] of its base speed. Otherwise
        a crash could be quicker than a passed check. This holds in a chase too.
      - **A ram** can cross lanes, to hit a chariot that is level or ahead, and within what is left of the move.
      - **The race ends** when every chariot has finished or is out. One that cannot go on may drop out.
        A chariot that crosses the line completes its
        move and stops racing. For close finishes, see our ruling: [[race-order]].
