name: Action stations
kind: station
stat_blocks: false
fields:
  exit: {label: Movement to leave, unit: ft.}
entries:
  action-stations:
    name: Action Stations
    kind: rule
    summary: >-
      A station is a place built for a rider. It holds one creature unless it needs several to work it, and
      leaving it costs [[action-stations.exit]] of movement.
    aliases: [crew, dismounting]
    stats: {exit: 15}
    text: |
      - Stations make up the vehicle's [[creature-capacity|creature capacity]]. Those who fill them
        are its **crew**.
      - A station holds more than one creature only if it needs several to work it.
      - Leaving one is like dismounting, and costs [[action-stations.exit]] of movement.
    rulings:
      stations:
        name: The same cost in and out
        text: >-
          Entering a station also costs [[action-stations.exit]], whatever your speed. Every
          comfortable seat counts as a station.
  helm:
    name: Helm
    summary: >-
      The helm is the driver's station. A driver who is proficient with land vehicles adds their proficiency
      bonus to the vehicle's checks and saves, and to its AC while it moves.
    aliases: [driver]
    text: |
      From here the driver steers both vehicle and team. The
      [[core/proficiency-bonus|proficiency bonus]] needs proficiency with land vehicles.

      - **Action:** [[propel-or-stop]].
      - **Bonus action:** [[dash-or-disengage]].
      - **Reaction:** the vehicle's [[special-reactions|special reactions]], if it has any.
    rulings:
      helm-proficiency:
        name: Only AC depends on moving
        text: >-
          The bonus applies to the vehicle's checks and saves whether it is moving or not. It never
          applies to the driver's own checks and saves.
  guard-station:
    name: Guard Station
    summary: A guard fights from the vehicle with normal reach and range.
    text: |
      A vehicle runs without guards, but is much better defended with them.
  passenger-seat:
    name: Passenger Seat
    summary: >-
      A passenger can fight, but targets outside the vehicle get the same cover that the passenger has
      against attacks from outside.
    aliases: [cover]
    text: |
      Passengers ride on or in the vehicle, and have no part in running it.
    rulings:
      passenger-cover:
        name: The GM sets each seat's cover
        text: >-
          The source does not say how much cover a seat gives, and our [[stat-blocks|house figures]] only suggest
          it. A guard's own cover does not protect the
          guard's targets. A passenger in [[core/total-cover|total cover]] cannot attack anything outside.
