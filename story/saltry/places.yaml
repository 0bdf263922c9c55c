places:
  salt_causeway:
    name: The Causeway
    description: Two miles of road, twice a day. The host is camped at the dry end.
    picture: place_salt_causeway
    region: saltry
    x: 12
    y: 70
    danger:
    - if: not visited(sa_piers_down) and not visited(sa_table_won)
      text: Riders hold the road while it is dry.
  pan_town:
    name: Pantown
    description: White pans, black smoke and people with cracked hands.
    picture: place_pan_town
    region: saltry
    x: 42
    y: 52
    arrive: sa_town
    known: visited(sa_camp)
  lick_inn:
    name: The Lick
    description: Everything on the board is salted, to help the ale along.
    picture: place_lick_inn
    region: saltry
    x: 36
    y: 28
    arrive: sa_inn
    known: visited(sa_town)
    open: visited(sa_town)
  brine_gate:
    name: The Brine Gate
    description: The sluice that lets the sea into Saltry, and other things after dark.
    picture: place_brine_gate
    region: saltry
    x: 66
    y: 82
    known: visited(sa_town)
    danger:
    - if: not visited(sa_sukey) and not visited(sa_piers_down)
      text: Smugglers.
  saltry_keep:
    name: Saltry Keep
    description: Patched with salt block since the stone money went north.
    picture: place_saltry_keep
    region: saltry
    x: 84
    y: 34
    known: visited(sa_camp)
    danger:
    - if: not visited(sa_piers_down)
      text: Held by Piers and his garrison.
