places:
  city_gate:
    name: Pay Gate
    description: The way into the capital, under a beam that has just been replaced.
    picture: place_city_gate
    danger:
      - {if: not visited(ch_inside), text: The watch has orders to keep you out.}
    region: chequer
    x: 16
    y: 76
  counter_street:
    name: Counter Street
    description: Pawnshops, cookshops and the sound of carpenters.
    picture: place_counter_street
    arrive: ch_street
    known: visited(ch_arrive)
    region: chequer
    x: 40
    y: 56
  last_penny:
    name: The Last Penny
    description: Where the Chequer's clerks drink, and split the bill exactly.
    picture: place_last_penny
    arrive: ch_penny
    known: visited(ch_inside)
    open: visited(ch_inside)
    region: chequer
    x: 26
    y: 30
  royal_mint:
    name: The Mint
    description: Its chimney has been warm all winter.
    picture: place_royal_mint
    arrive: ch_mint
    known: visited(ch_inside)
    open: visited(ch_inside)
    danger:
      - {if: not visited(ch_mint_in), text: "Guards on the door, who fight only if you do."}
    region: chequer
    x: 66
    y: 80
  chequer_yard:
    name: Chequer Yard
    description: Room for three hundred, with a gate at each end.
    picture: place_chequer_yard
    known: visited(ch_arrive)
    danger:
      - {if: not visited(ch_lammas_beaten), text: "At dawn, Captain Lammas and everyone who signed."}
    region: chequer
    x: 66
    y: 40
  counting_hall:
    name: The Counting Hall
    description: A floor of black and white squares, under a loft full of dry hazel.
    picture: place_counting_hall
    known: visited(ch_arrive)
    danger:
      - The king and his guard.
    region: chequer
    x: 86
    y: 16
