"""A small book with a tracker, a calculator and a builder, for tests of the tools that know no real game."""

FILES = {
    "data/sky/routes.yml": """
        name: Routes
        fields: {length: {unit: ft.}}
        entries:
          strait: {name: Strait, stats: {length: 400}}
          gulf: {name: Gulf, stats: {length: 900}}
        """,
    "data/sky/sails.yml": """
        name: Sails
        fields: {speed: {unit: ft.}, price: {unit: gp}}
        entries:
          jib: {name: Jib, stats: {speed: 10, price: 5}}
          bunting: {name: Bunting, house_stats: {price: 1}}
        """,
    "data/sky/trackers.yml": """
        regatta:
          name: Regatta
          inputs:
            route: {pick: routes, optional: true, resets: [line]}
            line: {label: Finish line, unit: ft., fill: route.length, default: 600}
            storms: {label: Storms at, many: true}
            fleet:
              add: Add a ship
              row_label: Ship
              default: 2
              rows:
                inputs:
                  who: {label: Name, type: text, fill: "Ship {row}"}
                  pace: {max: 120, default: 50}
                  luck: {min: -5, max: 5}
                  flown: {label: Distance, max: 5000}
                results:
                  racing: {hidden: true, formula: flown < line}
                  left: {formula: line - flown}
                track: {at: flown, note: [{when: not racing, say: Home}, say: "{flown}"]}
                actions:
                  fly:
                    label: Fly
                    enabled: racing
                    why_not: "{who} is home already."
                    steps: [{set: {flown: flown + pace}, say: "{who} flies."}]
                  hail:
                    label: Hail
                    steps:
                      - let: {here: flown}
                      - ask: {other: {label: Ship ahead, other_row: true, only: flown > here}}
          answer: "Storms: {count(storms)}."
          actions:
            again:
              label: New race
              on_send: true
              when: fleet > 0 and not any(fleet.racing)
              steps: [{each: fleet, steps: [set: {flown: 0}]}, say: They line up.]
        log:
          name: Ship's log
          inputs:
            title: {label: Name, type: text}
            pace: {default: 50}
            days: {running: true}
          answer: "{title} makes {pace} on day {days}."
        """,
    "data/sky/calculators.yml": """
        lift:
          name: Lift
          rule: skiff
          inputs:
            sails: {pick: sails, many: true, unique: true}
            cargo: {max: 2000, default: 200}
            storms: {label: Storms at, many: true}
            crew: {optional: true, default: 4}
            base: {default: 30, house: true}
          results:
            pace: {formula: "base + sum([sails.speed])", see: [barge]}
            load: {formula: "cargo + sum([storms])", see: [barge]}
            gust: {formula: "dice(cargo // 100, 6) + 3"}
            price: {formula: "sum([sails.price])", items: {names: sails, values: sails.price}}
        yard:
          name: Shipyard
          own_page: true
          inputs: &yard
            title: {label: Name, type: text, fill: Gull}
            pace: {optional: true, default: 70}
          opens: {lift: {crew: pace}}
          send: {label: Enter it, to: regatta, rows: fleet, set: {who: title, pace: pace}}
        dock:
          name: Dock
          own_page: true
          inputs: *yard
          send: {label: Log it, to: log, set: {title: title, pace: pace}}
        """,
}
