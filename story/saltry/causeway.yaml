scenes:
  sa_tidewaiter:
    text:
      - if: not visited(sa_tide_walk)
        speaker: tidewaiter
        first: Road at dark. Sea by three. You, I couldn't say.
        later: Wind backing at five. Rain at ten past.
      - if: visited(sa_tide_walk)
        tidewaiter: Across at noon. Back at one. Across again Thursday.
    choices:
      - text: When can a walker cross, and a horse not?
        if: not visited(sa_town)
        reply:
          - tidewaiter: First quarter hour of the road. Weed's wet. Horse goes down in a minute, man in about
              ten.
          - So you must start the moment that the sea leaves the road. He will not say when that is tonight. He is
            looking for a successor, and when you are ready to cross you may work it out from the times chalked on
            his door.
      - text: What is it like on the other side?
        once: true
        if: not visited(sa_tide_walk)
        do: sa_tide_owned = true
        reply:
          - He is silent for what he afterwards says was forty seconds.
          - tidewaiter: Came here at nine years old. Meant to go over at ten. Saw a carter taken, that spring,
              twenty past two. Learning to swim since then. Not started.
          - He has sent half a century of people across a road that he has never stood on.
          - if: hero == knight
            text: You tell him that somebody has to stay at the door. He asks if you ever went in. You say that
              there were thirty years in which it never came up.
      - text: Come across with me. I'll watch the time.
        if: sa_tide_owned and visited(sa_town) and not visited(sa_tide_walk)
        goto: sa_tide_ask
      - text: Leave him to his bell
        goto: sa_camp

  sa_crossing:
    text:
      - Thunder is walking about offshore. Halfway over, a dozen lanterns wait at the height of a man on a horse, with more behind them on foot.
    choices:
      - text: Work out the tide from the chalk on the hut
        goto: sa_tide_sum
      - text: Go when the road is dry, and meet them
        goto: sa_riders
      - text: Not tonight
        goto: sa_camp

  sa_tide_sum:
    text:
      - The door of the hut says when the road came clear each evening. MONDAY, TEN PAST SIX. TUESDAY, SEVEN.
        WEDNESDAY, TEN TO EIGHT. Rain has had the rest. Guess wrong, and you will meet the riders.
      - tidewaiter: Friday now. Road at?
    riddle:
      answers:
        - '9:30'
        - '9.30'
        - '930'
        - 9 30
        - '21:30'
        - 9:30 pm
        - 9:30pm
        - half past nine
        - half past 9
        - half nine
        - nine thirty
        - thirty past nine
        - '2130'
        - at half past nine
        - half past nine at night
        - half past nine pm
        - nine thirty pm
        - half 9
        - 9 30 at night
      exact: true
      hints:
        - The road comes later each day by the same number of minutes.
        - Fifty minutes a day. Thursday was twenty to nine.
      right: sa_tide_right
      wrong: sa_tide_wrong
      leave: sa_crossing

  sa_tide_right:
    do: gold += 8
    text:
      - tidewaiter: Twenty-three years since anyone got that. Start Monday?
      - He presses the first week's wages on you in case you should think it over. At half past nine you follow the sea down the road, ankle deep. The riders come out. The first horse sits,
        and travels some way like that, and the others decide to have seen nothing.
    goto: sa_landfall

  sa_tide_wrong:
    text:
      - He shuts his eyes. You set out by your own reckoning, and what with one thing and another reach the middle
        when the stones are dry and excellent for horses.
    goto: sa_riders

  sa_riders:
    text:
      - The storm and the riders arrive together. You are the tallest thing for two miles, except for them, and there is nothing for it but to run for the far side.
      - if: hero == knight
        text: You tell the other two to lie flat and keep the roll dry.
      - if: hero == countess
        text: You shout who you are. The thunder takes everything after "I am".
      - if: hero == yeoman
        text: You get the string out from under your hat, where it has been keeping dry.
    battle:
      encounter: causeway_riders
      win: sa_riders_won
      flee: sa_camp

  sa_riders_won:
    text:
      - The horses go home, and their riders limp after them. One stops to ask whether it is true that there is
        bread in the camp.
    goto: sa_landfall

  sa_tide_ask:
    text:
      - He gets as far as the first stone and stands with his toes against it.
      - tidewaiter: Sea in five hours. Could be early. Was early once.
    choices:
      - text: Call the minutes for him, all the way
        reply:
          - You call them. At eleven he corrects you, and at nineteen he corrects you again, and he is so taken
            up with how badly you do it that he walks into Pantown's mooring post.
        goto: sa_tide_walk
      - text: Carry him
        do: [health -= 4, gold += 3]
        reply:
          - He weighs about as much as a chair, and you will have his finger marks until Easter. He pays
            threepence, which is the rate for parcels.
        goto: sa_tide_walk

  sa_tide_walk:
    do: speed += 1
    text:
      - He turns round and looks for a long while at a speck on legs, two miles off.
      - tidewaiter: Wants painting.
      - Then he notices the hour, and you learn on the way back how a man can move over wet weed who has watched
        it done wrong for fifty years. Short steps, and never on the green.
    goto: sa_camp
