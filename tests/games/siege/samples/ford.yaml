sieges:
  ford:
    name: The Ford
    hint: Take the mill first.
    season: spring
    towns:
      camp: {x: 8, y: 50, side: blue, size: large, troops: 30}
      mill: {x: 35, y: 20, kind: stable, label: The mill}
      bridge: {x: 55, y: 55, kind: tower, troops: 15}
      castle: {x: 92, y: 50, side: red, kind: keep, troops: 20}
    marshes:
      - {x: 45, y: 90, radius: 30}
    relief:
      - {side: red, to: bridge, from: north, after: 60, troops: 20}
    twists:
      miller:
        note: The miller is with you.
        towns: {mill: {side: blue, troops: 5}}
        relief: [{side: blue, to: camp, from: west, after: 2, troops: 10, kind: stable}]
