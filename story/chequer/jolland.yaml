# Jolland's knives find the hero once in the night, unless the hero finds them first.
vars:
  ch_jolland:
    words: [untouched, marked, robbed, burnt]
    help: What the hero did with Jolland when they had him alone. Read at dawn and in the endings.

scenes:
  ch_torch:
    text: On the way back a link-boy falls in beside you, a big one, about thirty.
    choices:
      - {text: Keep walking., goto: ch_balcony}

  ch_balcony:
    text:
      - Three turnings on he puts out the torch. The people who were walking home behind you have all stopped. There is a lantern on a balcony, and a chair.
      - jolland: You didn't go to bed. Then you'll want your news first, while you can attend. I've been saving it.
    call: {scene: ch_stake, then: ch_guide}

  ch_guide:
    text:
      - jolland: Now. Not the face, to begin with. I want to be able to see it.
      - {if: tf_branded, jolland: "You'll know the right one by the thumb. I had it lettered."}
      - These have not been told to use the flat. If you fight and lose, you die here.
    choices:
      - {text: Put your back to the wall and fight., goto: ch_cellar}
      - text: Run for the lighted end of the street.
        test: min(speed, 15) + random(1, 12) >= 18
        pass:
          reply:
            - You go through a tripe shop, a bedroom and a rehearsal of handbells. Behind you he has not even stood up.
            - jolland: No, let it run. It's got to come to the Yard.
        fail: ch_dogs
        goto: ch_guide_done
      - text: Put out his lantern, and leave in the dark.
        test: min(accuracy, 14) + random(1, 12) >= 17
        pass:
          reply: The glass goes. In the dark the knives find each other, and there is some bitter whispering. You walk out between them with your shoes in your hand.
        fail: ch_dogs
        goto: ch_guide_done
      - text: Outbid him, with the link-boy. (24 pence)
        if: gold >= 24
        locked: It would take twenty-four pence.
        do: gold -= 24
        reply:
          - The link-boy trips, and brings down the front rank. It is nicely done, but it is done under a lantern.
          - jolland: Never mind that one. Bring me Dickie. Bring the dogs round.
          - You can hear it as far as the conduit.
        goto: ch_guide_done
      - text: Drop into the town drain until they give up. (a watch)
        if: ch_watches >= 1
        do: ch_watches -= 1
        reply: It runs under the tripe shop. He has the chair carried to the grating, and sits there, chatting down to you about your family, until the watch is rung.
        goto: ch_guide_done

  ch_dogs:
    do: [max_health -= 6, health -= 12]
    text:
      - The bigger mastiff has you by the calf before you have gone five yards. The knives start forward.
      - jolland: No, leave the dog. I want to see what she does.
      - What she does is shift her grip, and in that moment you get over a wall, leaving her with some of it. You will be lame on that side tomorrow.
    goto: ch_guide_done

  ch_hunt:
    text:
      - He is not hard to find. He has taken the whole of a corn-chandler's, and the street outside is full of people leaning on things. A shutter opens upstairs.
      - jolland: You've come to me. That's a saving; I was paying them by the mile. You do understand that they'll kill you? Good. I like it to be understood.
    branch:
      - {if: visited(ch_stake), goto: ch_cellar}
      - goto: {text: [{jolland: "Your news first. I've been saving it."}], call: {scene: ch_stake, then: ch_cellar}}

  ch_cellar:
    text: He comes down to the street with his gloves on, to be nearer. He has brought one of your neighbours from the road, on a dog's chain, to hold his coat.
    battle:
      encounter: hired_knives
      allies: {ally_hamon: with_hamon, ally_idony: with_idony, ally_wat: with_wat, drover_dog: has_dog}
      win: ch_cellar_won
      flee: ch_guide_done

  ch_cellar_won:
    text: The knives were hired for an easier evening, and those who can are leaving. Jolland is walking away up an entry, quite slowly, as if it were not possible that anyone should follow.
    choices:
      - {text: Follow him in., if: visited(ch_hunt), goto: ch_cornered}
      - {text: Hunt him through the back courts. (a watch), if: not visited(ch_hunt) and ch_watches >= 1, do: ch_watches -= 1, goto: ch_cornered}
      - {text: Let him go., goto: ch_guide_done}

  ch_cornered:
    text:
      - You get him in a counting room, with the door shut on the dogs. It will not hold them long. There is time for one thing.
      - jolland: You won't kill me. My papers would go to my brother, and he's not so patient.
      - {if: jolland_got == sim, jolland: "The boy's locked up across the river, if you're looking. I never bring anything that could be taken."}
      - He is watching you with real interest. His purse is on the table, and his day-book beside the candle.
    choices:
      - text: Mark him, where people will see it.
        do: ch_jolland = marked
        reply:
          - You open him from the lip to the ear. He looks at what is on his glove for a moment, and then gets out a little mirror.
          - jolland: Four inches. I have a kennel boy about your colouring. I'll have it copied tonight, and I'll tell him who it's from.
        goto: ch_guide_done
      - text: Burn the day-book, with all that he has bought this week.
        do: ch_jolland = burnt
        reply:
          - It is good vellum, and you have to hold it in the flame until your own cuff catches. Houses, looms, a boat, somebody's twins.
          - jolland: That was ninety families. I shall have to go round and frighten them all again. I don't mind. The second time they know what's coming.
        goto: ch_guide_done
      - text: Take his purse. (20 pence)
        do: [ch_jolland = robbed, gold += 20]
        reply:
          - jolland: There. I did wonder what it would turn out to be. That's a widow's, from this afternoon; I'll tell her that she must find it again.
          - He holds the window for you.
        goto: ch_guide_done

  ch_guide_done:
    goto: ch_street
