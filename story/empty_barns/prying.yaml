# Days spent prying: the account book, the drain and the scriptorium.
scenes:
  eb_office:
    place: great_barn
    text:
      - You spend the day learning his habits. He sits in the chaff at the far end of eleven bays, and leaves the book only once, to wash his hands before Vespers. One page of it would outlast anything that happened to the rest.
    choices:
      - text: Walk up to him, and say whose name is in it.
        if: guessed_king
        reply:
          - cellarer: Oh. Without the book? Just from the shape of it?
          - He has been alone with it since June. He tears out a page for you himself, the best one, and watches your face while you {hero == yeoman ? hold it the right way up | read}.
          - cellarer: I shall have to go on with the lanterns, you understand. But I'd like one bit to have been seen.
        goto: eb_leaf
      - text: Run the length of the barn and back while he is at the trough.
        test: min(speed, 12) + random(1, 12) >= 15
        pass: eb_leaf
        fail: eb_office_run
      - text: Fish for it from the rafters, with a hook and line.
        test: min(accuracy, 12) + random(1, 12) >= 15
        pass: eb_leaf
        fail: eb_office_hook
      - text: Pull a plank out of the wall behind his seat, and reach in.
        test: min(strength, 12) + random(1, 12) >= 15
        pass: eb_leaf
        fail: eb_office_plank
      - text: Lie under the chaff beside him from dawn, and do not sneeze.
        test: min(defence, 12) + random(1, 12) >= 15
        pass: eb_leaf
        fail: eb_office_plank
      - text: "{fair_blame == pinch ? Send Pinch. He thinks that it is the plan. | Have the players stage a fit at the trough. They think you a friend.}"
        if: eb_fair_lied
        reply:
          - {if: fair_blame == pinch, text: "He tears it out with his teeth. \"That's what it was for, wasn't it?\" he says. \"So's they'd never suspect me.\""}
          - {if: fair_blame == players, text: "The baby's mother does it. She has only to begin, and it is half an hour before four monks can stop her."}
        goto: eb_leaf

  eb_leaf:
    text:
      - "{hero == yeoman ? You have a page, and a pilgrim reads it to you in the privy. | You have a page.}"
      - '"To O. Tripp, for the Captain''s people, 40 weeks. To the same, lozenges. To a pageant master, speeches. To a mask." And on the other side, all the money coming in, from one giver, who has initialled it. "Of BVNFSZ, plate."'
      - "{guessed_king ? Six letters. You know a name with six letters, but a court would want it spelt. | Six letters, and no lord that you ever heard of.}"
    goto: eb_evening

  eb_office_run:
    text:
      - Chaff is like running in a dream. You are at the eighth bay when he comes back, drying his fingers.
      - cellarer: Do sit down, you're winded. This is where the heap was. The first winter I had enough for one in three, and a hatch. I did it by weight, in the end. The lightest weren't going to live in any case. It was quite the best method. I've checked it a great many times.
    goto: eb_found_out

  eb_office_hook:
    do: health -= 8
    text:
      - You hook his cushion, his dinner and, as he sits down again, his hood. He rises a few inches. Then the rafter turns over.
      - cellarer: Is anything broken? I should like to show it to you, you know. It's the best thing I ever did, and it's got to be burnt. Have you ever been right about something, and not been able to keep food down?
    goto: eb_found_out

  eb_office_plank:
    text:
      - You have a finger and thumb on the corner when he comes back for his towel. He sits down, and moves the inkpot so that you shall not get it on your cuff.
      - cellarer: That's only February, it's very dull. Do keep your arm there, if it's comfortable. I so seldom have anyone by me.
      - He does the day's figures across your wrist, and then rings the bell.
    goto: eb_found_out

  eb_drain_mouth:
    place: great_barn
    text:
      - A drain runs from the fishpond under the barn floor, with a board across it, thirty feet in. Between you and the board are all the rats that used to live on a county's harvest. They have been down here since it ran out, thinking.
    choices:
      - text: Use the dry culvert that Giles spoke of. (no time)
        if: eb_drain
        goto: eb_flooded
      - text: Let Bishop work through them. (a day)
        if: has_dog
        do: days -= 1
        reply: He has been moving sheep all his life and has never been allowed to bite one. He comes out at dusk with an expression that you will not mention to Hawise.
        goto: eb_flooded
      - text: Lure them off with a cheese, a crumb at a time. (a day)
        if: has(cheese)
        locked: They sell cheese at the hatch.
        do: [take cheese, days -= 1]
        reply: Toward evening the floor of the drain gets up and goes after the rind.
        goto: eb_flooded
      - text: Dig down from above, and heave up the slab. (a day; you may be caught)
        do: days -= 1
        test: min(strength, 13) + random(1, 12) >= 16
        pass: eb_flooded
        fail: eb_drain_shut
      - {text: "Go in now, on your hands and knees. (a fight)", goto: eb_rats}
      - {text: Back out., goto: eb_hall}

  eb_drain_shut:
    text: You get the slab as high as your knees, and can neither raise it nor let go. You are still there when the community files by to Vespers. Two of them take it from you, and after the service they come back with mortar.
    goto: eb_found_out

  eb_rats:
    text: The drain opens into an undercroft, and the undercroft turns round to look at you.
    battle: {encounter: granary_rats, win: eb_flooded, lose: eb_rats_lost, flee: eb_hall}

  eb_rats_lost:
    do: [days -= 1, take 5 bread, take 3 cheese, take 3 pie, take 3 smoked_eel, "health = max(health, max_health / 2)"]
    text: You are drawn out by the ankles, with the top gone from one ear and nothing left in your pack that could be eaten. It takes the infirmarer the rest of the day to count the bites. The drain is bricked up.
    goto: eb_found_out

  eb_flooded:
    text: The board comes out like a tooth. Half the fishpond goes past you and spreads away under the chaff, with a carp in it. From above, the floor looks as dry as ever.
    goto: eb_evening

  eb_ruled:
    place: scriptorium
    do: gold += 12
    text:
      - novice_kit: You're them. I've seen your thumbmarks, on the edges. I'm Kit. I only copy. Six lines a skin, please, and leave a gap in the second, about as long as a name.
      - {if: not guessed, text: "You get quite good. On the last few you put a little double line under the gap, to set the name off. Kit looks at that, and asks to be excused."}
      - {if: guessed, text: "You know what goes in the gap. You rule thirty, for a shilling, and your lines are perfectly straight. Kit looks at them, and asks to be excused."}
      - He has left his key on the desk, beside a cake of wax.
      - novice_kit: You're the first who's sat with me. If there's ever anything that I could leave out for you, I'm quite good at turning over two at once.
    choices:
      - text: Take a print, and whittle a key for the guest hall from a pen.
        test: min(accuracy, 13) + random(1, 12) >= 16
        pass: eb_key_cut
        fail: eb_key_stuck
      - {text: Go and see what ails him., goto: eb_ye_kit}

  eb_key_cut:
    text: One key does the whole house, the founder having been against property. Yours looks like something that a dog has had, but it slides the pin of the guest hall bolt from inside.
    goto: eb_evening

  eb_key_stuck:
    text:
      - The wax is harder than it looks, and then softer. You are found by the precentor with the key sunk in it, and your thumb.
      - novice_kit: I told {hero == countess ? her | him} to, Brother. It's for a seal.
      - He is not believed, and is given thirty strokes for it, on the legs, so as not to spoil his hand.
    goto: eb_found_out

  eb_ye_kit:
    text:
      - He is being sick in the borage. You hold back his hood.
      - novice_kit: It's only copying, isn't it, if another person has thought of the words? Please don't be nice to me, it makes it wobble. My mother's a lender. She sends me stockings. There's a man at the coast who takes people over for five shillings, and I've got fifteen pence, and I can't tell her why.
    goto: eb_evening

extend:
  eb_supper:
    - text: Go to bed, and try your whittled key.
      if: visited(eb_key_cut)
      reply: It breaks, but afterwards.
      goto: eb_night
