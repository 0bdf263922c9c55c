# Crossing costs a day or a risk, and each risk can be run once.
scenes:
  sa_crossing:
    text:
      - if: hero == knight
        text: The causeway has one picket, an old man with a bell, in a hut on legs. Piers's riders hold it by night. By day he honours a white flag, and keeps it at the barrier until dark, when it can count nothing.
      - if: hero == countess
        text: At the edge of the mud is a hut on legs, and an old man with a bell, whom you have known all your life as Sundry Tides, four shillings. Your uncle's riders hold the causeway by night. By day a white flag may cross, and wait at the barrier until dark.
      - if: hero == yeoman
        text: The road walks out into the mud, past a hut on legs and an old man with a bell. There are fresh hoofmarks, from Piers's riders, who have it by night. By day you can cross with a white flag, and be kept at the barrier till dark, unfed.
      - tidewaiter: "{First quarter hour of the road, weed's wet. Horse goes down, man doesn't. After that, you, I couldn't say.|Wind backing at five.}"
    choices:
      - {text: "Work out tonight's tide, and cross while horses cannot.", if: not visited(sa_tide_right) and not visited(sa_riders), goto: sa_tide_sum}
      - {text: Go now and fight through the riders., if: not visited(sa_riders), goto: sa_riders}
      - text: "{visited(sa_tide_walk) ? Cross under a flag. | Cross under a flag, and take the old man with you.} (a day)"
        do: days -= 1
        goto: sa_flag_in
      - text: What is it like on the other side?
        if: not sa_tide_owned and not visited(sa_tide_walk)
        do: sa_tide_owned = true
        reply:
          - tidewaiter: Came here at eight years old. Meant to go over at ten. Saw a carter taken, twenty past two. Learning to swim since then. Not started.
          - tidewaiter: Those millers go out on the wrong tide, I'll have to fetch them. Don't know the way.
      - {text: Stay on this side., goto: sa_camp}

  sa_flag_in:
    branch:
      - {if: not visited(sa_tide_walk), goto: sa_tide_walk}
      - {goto: sa_landfall}

  sa_tide_walk:
    text:
      - He stands with his toes against the first stone. {sa_tide_owned ? So | In fifty years he has never been past it. So} you call the minutes for him, wrongly, and he is so taken up with correcting you that he walks into Pantown's mooring post. He turns, and looks at a speck on legs, two miles off.
      - tidewaiter: Wants painting.
      - He goes home by himself.
    goto: sa_landfall

  sa_tide_sum:
    text:
      - The door of the hut says when the road came clear, three evenings running. TEN PAST SIX. SEVEN. TEN TO EIGHT. Then comes a space for last night, not yet chalked. Guess wrong, and you will meet the riders.
      - tidewaiter: Tonight, road at? Get that, I'll give you the rest.
    riddle:
      answers: ['9:30', '9.30', '930', 9 30, '21:30', '9:30 pm', '9:30pm', half past nine, half past 9, half nine, nine thirty, thirty past nine, '2130', at half past nine, half past nine at night, half past nine pm, nine thirty pm, half 9, 9 30 at night]
      exact: true
      hints:
        - The road comes later each day by the same number of minutes.
        - Fifty minutes a day. Last night was twenty to nine.
      right: sa_tide_right
      wrong: sa_tide_wrong
      leave: sa_crossing

  sa_tide_right:
    text:
      - tidewaiter: Twenty-three years since anyone got that. Want the job?
      - You follow the sea down the road, ankle deep. The riders come out. The first horse sits, and travels some way like that. By tomorrow they will have sanded the stones.
    goto: sa_landfall

  sa_tide_wrong:
    text: He shuts his eyes. You set out by your own reckoning, and reach the middle when the stones are dry and excellent for horses.
    goto: sa_riders

  sa_riders:
    text:
      - A storm and the riders arrive together. You are the tallest thing for two miles, except for them.
      - {if: hero == knight, text: "You order the other two to keep the roll dry."}
      - {if: hero == countess, text: "You shout who you are. The thunder takes everything after \"I am\"."}
      - {if: hero == yeoman, text: "You get the string out of your shirt, where it has been keeping dry."}
    battle: {encounter: causeway_riders, win: sa_riders_won, flee: sa_camp, lose: sa_riders_lost}

  sa_riders_won:
    text: The horses go home, and their riders limp after them. One stops to ask if it is true that there is bread in the camp.
    goto: sa_landfall

  sa_riders_lost:
    do: [days -= 1, gold /= 2, "health = max(health, max_health / 2 + 1)"]
    text:
      - if: hero == knight
        text: You enter Pantown across a saddle, and are a day in the weigh-house. You give your name and rank, and they take half your money and the crumbs from your pack. They let you go, since a prisoner must be fed.
      - if: hero == countess
        text: You come home across a saddle, and spend a day in your own weigh-house. They take half your money, and go through your pack with a wet finger, for crumbs. Then you are written off, as costing too much to keep.
      - if: hero == yeoman
        text: You enter Pantown across a saddle, like a deer, and spend a day in the weigh-house. They have half your money, and go through your pack for crumbs, but you have been before them. You are turned loose at dinner time.
    goto: sa_landfall

  sa_way_back:
    text: The riders watch this end closest. They do not care who comes in to share the bread, but whoever goes out has seen how little there is.
    choices:
      - {text: Go out under a flag. (a day), do: days -= 1, reply: "You are searched, sworn to silence, and kept until the evening ebb.", goto: sa_camp}
      - text: Run for it between patrols. (a day if you fail)
        if: not sa_slipped
        do: sa_slipped = true
        test: min(speed, 12) + random(1, 12) >= 15
        pass: {text: "Short steps, and never on the green. The hoofs stop where the host's fires begin.", goto: sa_camp}
        fail: sa_refuge
      - text: Wade the creek, up to your neck. (a day if you fail)
        if: not sa_slipped
        do: sa_slipped = true
        test: min(defence, 11) + random(1, 12) >= 14
        pass: {text: "There is ice at the edges. You carry the roll on your head, and cannot say your name until breakfast.", goto: sa_camp}
        fail: sa_refuge
      - {text: Stay in the town., goto: sa_town}

  sa_refuge:
    do: [days -= 1, health -= 6]
    text:
      - The sea gets there first. Halfway over is a barrel on a post, for such cases, and it already holds one of Piers's riders. You spend two tides knee to knee.
      - He is called Wilfred. He ate his horse's oats on Sunday and has not been able to look at her since. At the ebb he arrests you, and you thank him, and you walk off in opposite directions.
    goto: sa_camp
