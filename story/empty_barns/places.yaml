places:
  abbey_gate:
    name: The Dole Gate
    description: The abbey still rings the bell for bread, and people still come.
    picture: place_abbey_gate
    arrive: eb_gate
    known: visited(eb_arrive)
    open: visited(eb_locked_in)
    region: empty_barns
    x: 22
    y: 58
  guest_hall:
    name: The Guest Hall
    description: Small beer, clean straw and a slate.
    picture: place_guest_hall
    arrive: eb_hall
    known: visited(eb_arrive)
    open: visited(eb_locked_in)
    danger:
      - {if: eb_part == guest, text: The bolt is on the outside.}
    region: empty_barns
    x: 38
    y: 28
  scriptorium:
    name: The Scriptorium
    description: Twelve desks, and a great deal of ink for a house with no money.
    picture: place_scriptorium
    known: visited(eb_arrive)
    region: empty_barns
    x: 60
    y: 22
  abbey_garth:
    name: The Garth
    description: The abbey's walled garden. Beehives, bean rows and one winter's graves.
    picture: place_abbey_garth
    arrive: eb_garth
    known: visited(eb_arrive)
    open: visited(eb_locked_in)
    danger:
      - {if: not visited(eb_beans_saved), text: Crows on the beans.}
    region: empty_barns
    x: 50
    y: 78
  great_barn:
    name: The Great Barn
    description: Eleven bays, built for a county's harvest. It echoes.
    picture: place_great_barn
    known: visited(eb_arrive)
    danger:
      - {if: eb_part == knowing, text: The Cellarer is inside with lanterns. Rest before you go in.}
    region: empty_barns
    x: 84
    y: 54
