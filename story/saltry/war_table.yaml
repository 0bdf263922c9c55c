# A day at the council table, clearing Piers's posts off the marsh. The day is spent only if the siege is fought.
vars:
  sa_mill_kept: {start: 0, min: 0, max: 1, help: The tide mill was held and never lost. Cleared once read.}

scenes:
  sa_table:
    text:
      - first: The cheese has been moved back to make room for the marsh, which is a dishcloth. Boys wait by the tent flap with their boots off, to run your orders out. Each pea is a man, and Piers's are beans.
        later: The peas have been put back as they were, less a few.
      - lammas: Clear the causeway, and you can come and go as you like, and on Monday we shan't be shot at for two miles first. I can't do it. I've only ever done the Flood.
      - sa_gaunt: There's a day's meal in that tide mill. Town can have it, if we keep the place. If my lads are put out, they'll fire it.
    siege:
      map: sa_outposts
      twists:
        hawise: signed_hawise
        ede: signed_ede
        perkin: signed_perkin
        grig: signed_grig
        sabeth: signed_sabeth
        oddy: signed_oddy
        millers: sa_millers_quiet
        players: clue_script or knows_marget
        hired: sa_notes
        tide: visited(sa_tide_right)
        paddle: sa_culvert
      report: {kept_mill: sa_mill_kept}
      win: sa_table_won
      lose: sa_table_lost
      leave: sa_table_left

  sa_table_left:
    text: You lay the spoon down. Gaunt eats the left flank.
    goto: sa_camp

  sa_table_won:
    do: days -= 1
    text:
      - At dusk a boy comes in with the bar of the barrier on his shoulder, and asks where you want it. There are seven peas on the floor. You had thought that they rolled off, until Tripp picks them up and writes down a name for each.
      - {if: hero == knight, text: "You have now made war on a lord of the realm. Your flanks were never once in the air."}
      - {if: hero == countess, text: "Three beans are down there too. One of them used to hold your pony."}
      - {if: hero == yeoman, text: "Men keep coming in to look at you. You ask if there is any of that soup, and it is fetched at a run, so there isn't."}
    branch:
      - {if: sa_mill_kept > 0, goto: sa_mill_saved}
      - {goto: sa_mill_burnt}

  sa_mill_saved:
    do: [sa_mill_kept = 0, sa_sacks += 1]
    text: The meal from the tide mill goes over to Pantown in two carts. Gaunt walks behind, to see that it is stood on boards.
    choices:
      - {text: Give back the spoon., goto: sa_camp}

  sa_mill_burnt:
    text: The tide mill burns until morning. The wind is off the land, and all Pantown lies awake, smelling toast.
    choices:
      - {text: Give back the spoon., goto: sa_camp}

  sa_table_lost:
    do: [days -= 1, sa_mill_kept = 0]
    text:
      - By three the boys have stopped coming back for orders. You go on moving peas. When you look outside, the host is walking home across the mud in no particular shape, with the tide behind it. Twenty-six do not get in.
      - {if: hero == knight, text: "You write the report at once, and put your own name in the first line."}
      - {if: hero == countess, text: "They are cheering on your walls. You had got as far as being proud."}
      - {if: hero == yeoman, text: "One of the boys has left his boots. You put them nearer the brazier."}
      - lammas: I'll tell them it was a feint. Give me the spoon, love. No, you have to open your hand.
    choices:
      - {text: Go and help carry., goto: sa_camp}

  sa_open_road:
    text:
      - The host's pickets are sitting along the causeway with their feet tucked up. The old man who calls the tides has come down from his hut on legs, as far as the first stone.
      - {if: not visited(sa_tide_walk), tidewaiter: "Those millers go out on the wrong tide, I'll have to fetch them. Never been over. Don't know the way."}
      - {if: visited(sa_tide_walk), tidewaiter: "Road's yours. Till ten to four."}
    choices:
      - {text: Walk over., goto: sa_landfall}
      - {text: "Take him across, at his own pace. (a day)", if: not visited(sa_tide_walk), do: days -= 1, goto: sa_tide_walk}
      - {text: Stay on this side., goto: sa_camp}

sieges:
  sa_outposts:
    name: The Causeway Posts
    hint: The causeway runs down the middle, and the mud on either side halves your pace. Once you hold the tide mill, in the north, never lose it.
    season: winter
    towns:
      camp: {x: 3, y: 50, side: blue, size: large, troops: 50, label: The camp}
      shed: {x: 14, y: 14, size: small, troops: 5, label: Cart shed}
      fold: {x: 14, y: 86, size: small, troops: 5, label: Sheepfold}
      hut: {x: 28, y: 50, side: blue, size: small, troops: 10, label: Tide hut}
      mill: {x: 44, y: 10, troops: 10, label: Tide mill}
      decoy: {x: 44, y: 90, size: small, troops: 8, label: Duck decoy}
      refuge: {x: 54, y: 50, size: small, troops: 8, label: The refuge}
      beacon: {x: 74, y: 20, side: red, kind: tower, size: small, troops: 14, label: The beacon}
      stable: {x: 72, y: 80, side: red, kind: stable, troops: 16, label: The riders}
      barrier: {x: 95, y: 48, side: red, kind: keep, troops: 18, label: The barrier}
      sluice: {x: 95, y: 94, size: small, troops: 12, label: Brine Gate}
    marshes:
      - {x: 40, y: 30, radius: 22}
      - {x: 56, y: 26, radius: 22}
      - {x: 38, y: 70, radius: 22}
      - {x: 56, y: 74, radius: 22}
    relief:
      - {side: red, to: refuge, from: east, after: 50, troops: 20}
    twists:
      hawise:
        note: Hawise Crake has gone for her drovers. The dog thinks that they will be half a minute.
        relief: [{side: blue, to: hut, from: west, after: 30, troops: 12}]
      ede:
        note: The Moulds' neighbours have got into the sheepfold, from habit.
        towns: {fold: {side: blue, troops: -3}}
      perkin:
        note: Perkin Sallow went to look at the tide mill, and is very sorry, but he seems to have taken it.
        towns: {mill: {side: blue, troops: -8}}
      grig:
        note: Mother Grig's eel-wives are coming up the south creek, and can be heard already.
        relief: [{side: blue, to: decoy, from: south, after: 20, troops: 12, kind: stable}]
      sabeth:
        note: Sabeth Noakes has sold the beacon a winter's candles with no wicks. Its archers cannot see to shoot.
        towns: {beacon: {kind: plain}}
      oddy:
        note: Lambert Oddy has opened his tray upwind of the riders, and some have come over.
        towns: {stable: {troops: -5}, camp: {troops: 5}}
      millers:
        note: The millers are in their cart shed, taking orders.
        towns: {shed: {side: blue}}
      players:
        note: Since you know her trade, the Captain has lent you the Flood's thunder sheet, and the refuge has run from it.
        towns: {refuge: {troops: -8}}
      hired:
        note: In Jolland's wagon you saw when he victuals the barrier. The cart has been stopped, and men have gone to look for it.
        towns: {barrier: {troops: -7}}
      tide:
        note: You have picked the hour when the weed is wet, so the riders must come on foot.
        towns: {stable: {kind: plain}}
      paddle:
        note: A party has gone in under the third paddle, and holds the Brine Gate.
        towns: {sluice: {side: blue}}
