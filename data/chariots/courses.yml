name: Ready courses
kind: course
summary: These courses are our own invention.
fields:
  length: {unit: ft.}
  sand: {label: Sand at (ft.), type: list}
  bends: {label: Bends at (ft.), type: list}
  unwalled: {label: No walls, type: toggle}
entries:
  salt-flat-sprint:
    name: Salt Flat Sprint
    house: true
    summary: One drift of sand breaks a short, straight run.
    stats: {length: 400, sand: [250]}
  arena-circuit:
    name: Arena Circuit
    house: true
    summary: Two walled bends each need a check, and a miss is a crash.
    stats: {length: 600, bends: [200, 420]}
  dune-road:
    name: Dune Road
    house: true
    summary: A long road winds through open desert.
    stats: {length: 900, sand: [180, 560], bends: [350, 740], unwalled: true}
