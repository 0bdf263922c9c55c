vars:
  eb_stair:
    start: false
    help: The abbot has told of his night stair.

scenes:
  eb_garth:
    place: abbey_garth
    travel: true
    text:
      - first: Most of the graves are short. They are from the first bad winter, before the king began borrowing, and there are none from the second or third. In the church wall is a slot with an eye in it.
        later: The bees are out. The eye in the wall follows you round.
    choices:
      - {text: Talk to the old man wandering in the beans., goto: eb_abbot}
      - {text: Talk to the eye., goto: eb_ursel}
      - {text: Talk to the beekeeper., goto: eb_mede}
      - {text: Talk to the boy with the clapper., goto: eb_sim}
      - text: Read the one long gravestone.
        if: not visited(eb_knuckle)
        goto: eb_grave
      - {text: Go to the great barn., goto: eb_barn}
      - {text: Go to the guest hall., goto: eb_hall}
      - {text: Go to the gate., goto: eb_gate}

  eb_abbot:
    text:
      - if: eb_part == guest
        speaker: abbot
        first: Ah, Brother Luke. You'll have come about the locked room, behind the scriptorium. You were always dead so early. They go in after Compline, you know, and the little one comes out and is sick.
        later: Still dead, Luke? Try after supper.
      - if: eb_part == knowing
        abbot: Luke, you look worse than when we buried you. They tell me that everything is going on nicely. They have told me so every day since June.
      - if: eb_part == after
        abbot: Good morning, {hero}. Yes, I always knew who you were. One hears so much more as a ruin.
    do: eb_room = true
    choices:
      - text: It is not going nicely, Father. Tell him all of it.
        if: eb_part == knowing and not eb_stair
        do: [eb_stair = true, gold += 12]
        reply:
          - It takes ten minutes. He does not wander once.
          - {if: hero == knight, text: "You give it as a report, with the times. When you come to who ordered it you find that you have said \"a senior person\". He waits, and you go back and put in the name."}
          - {if: hero == countess, text: "You give him the figures first, as they are the part that you can get through. He asks what you did, yourself. You say that you were efficient."}
          - {if: hero == yeoman, text: "You tell it the way that you would tell a farmer about his dog, starting a long way off. You leave out that you were glad. He asks if that is all, and you put it in."}
          - abbot: Thank you. I had it all but the number. I gave that boy the keys when he was thirty, because I could not bear the hatch, and I went off and was old.
          - abbot: There is a night stair from my chamber to the barn loft. It passes the lantern cupboard. And take this shilling, I have been losing it on purpose for years.
      - text: "[Lie] Everything is going on nicely."
        if: eb_part == knowing and not eb_stair
        reply:
          - abbot: Ah. Well, come and haunt me if it should stop.
      - text: Who is Brother Luke?
        if: eb_part != after
        once: true
        reply:
          - abbot: Why, you kept the shrine. You're over there, with the verse. I never thought that it scanned, but you would have the lines begin just so.
      - {text: Good day to you., goto: eb_garth}

  eb_grave:
    text:
      - Here lies Luke, who had the saint in charge.
      - In the hungry year we sold the shrine for meal.
      - Vainly the dealers asked him for the bone.
      - Enquire of those who work and do not tell.
      - Where did he put it?
    riddle:
      answers: [hive, hives, beehive, beehives, bee hive, in the hive, in a hive, in the hives, in the beehive, bees, the bees, with the bees, ask the bees, skep, in the beehives, in a beehive, honeycomb]
      hints:
        - The mason has cut the start of each line deeper than the rest.
        - Read the four first letters downward.
      right: eb_knuckle
      wrong: eb_grave_wrong
      leave: eb_garth

  eb_grave_wrong:
    text: You have a look, and find an earwig.
    goto: eb_garth

  eb_knuckle:
    secret: The saint's knuckle
    do: give saints_knuckle
    text:
      - It is in the fourth hive, sealed up in wax like any other intruder.
      - brother_mede: We wondered when somebody would, didn't we, ladies? Let them keep it. There's thirteen more in the diocese.
    goto: eb_garth

  eb_ursel:
    text:
      - if: eb_part != after
        speaker: dame_ursel
        first: Are you new? Have you been anywhere? Do you know that I was walled up in here twenty-two years ago to be free of the world, and that nobody has told me a thing since Tuesday?
        later: Well? What else?
      - if: eb_part == after
        dame_ursel: Do you see that I've had a brick out? Was that always a tree? Why did nobody say?
    choices:
      - text: Tell her the whole winter, from the beginning.
        once: true
        do: accuracy += 1
        reply:
          - if: has_dog
            text: It takes three hours. She has Bishop held up to the slot.
          - if: not has_dog
            text: It takes three hours, and she makes you do the voices.
          - dame_ursel: And which hand was it in? And where were you looking? Why weren't you looking at his feet? Do you never notice anything until it has hit you?
          - {if: hero == knight, dame_ursel: "And thirty years outside one door, and you never once wondered what he was doing in there? Did you think that he went out, like a candle? What did you suppose all the ink was for?"}
          - {if: hero == countess, dame_ursel: "And what colour were the miller's eyes? You can tell me what he lent, can't you, to the bushel? Did you never look up from the column? How do you expect to hit people?"}
          - {if: hero == yeoman, dame_ursel: "And what did you have at Eel Stairs? With what sauce? Do you know that you've told me thirty dinners and left out a siege? What was going on behind the pie?"}
          - By the end you are seeing things that you missed at the time, and your aim is the better for it.
      - text: Some great lord is behind the Captain. Which?
        if: eb_part == guest
        reply:
          - dame_ursel: Wasn't it to be Piers? And it wasn't? Then why do you keep asking who gains if she wins? Has she the look of someone who is meant to win? Who is better off, if it all goes wrong?
      - text: Did you ever know the king?
        if: eb_part != guest
        once: true
        reply:
          - dame_ursel: Didn't we share a nurse? And when there were five cakes and six children, who do you suppose had always just eaten? Do you think that he was ever once asked to? Do you know how hard it is to enjoy a cake, with that going on?
          - The eye goes away, and comes back wet.
          - {if: hero == countess, text: "You were the only child at Saltry, and had all five cakes. You ask what the others ought to have done. She asks whether it would have killed them to cut one."}
          - {if: hero == yeoman, text: "Tib has always just eaten, too. She has been not fancying the last egg since your mother died. You are twenty-seven, and it has only this minute struck you."}
          - dame_ursel: Will you ask him whether it has ever crossed his mind to let somebody else see the sum?
      - {text: That is all the news., goto: eb_garth}

  eb_mede:
    text:
      - if: eb_part != after
        speaker: brother_mede
        first: Here's a visitor, ladies. We don't stop, do we? We've the weekly bottle to get off, and we're behind, what with the crows.
        later: It's that one again, ladies. Nobody sting.
      - if: eb_part == after
        brother_mede: We've made up the last one, ladies, and sent it on, and we shan't need to sow poppies this year. We thought of marigolds.
    choices:
      - text: What is in the weekly bottle?
        if: not visited(eb_beans_saved)
        reply:
          - brother_mede: Poppy, isn't it, ladies? For the Chequer. We don't say who. We might say more to somebody who'd saved our beans.
      - text: The beans are safe. Who is the weekly bottle for?
        if: visited(eb_beans_saved) and not visited(eb_poppy)
        goto: eb_poppy
      - {text: Back away from the hives., goto: eb_garth}

  eb_poppy:
    secret: The poppy
    do: give salve
    text:
      - He turns his back on you and lifts the lid of a hive.
      - brother_mede: Four drops of poppy last spring, ladies, when his right hand went. Twenty by harvest. It's sixty now, and he sends half back, because he wants a clear head for his figures. We don't say who. We say Easter at the latest. We say he writes to thank us every week, and asks after you all by name.
      - if: hero == knight
        text: The king has been leaving his dinner since harvest. You put it down to the cook. A bee walks the whole way across your hand.
      - {if: hero == countess, text: "Sixty drops would fell a carthorse. He is sending back thirty of them a night, and lying there with what they were for, in order to get his sums right. You would have liked him so much."}
      - {if: hero == yeoman, text: "You had a dog that went like that, and would not take the stuff in her dinner, because there were still sheep out."}
      - He passes a pot of salve backward, without looking.
    goto: eb_garth

  eb_sim:
    text:
      - if: eb_part != after
        speaker: sim
        first: I'm eightpence. Our Nan's only fivepence, but she's little. It's a pound a head on average, but that's with blacksmiths in. What are you?
        later: I've been thinking, if I lost a leg I might go down to fourpence, and Mam could save up.
      - if: eb_part == after
        sim: I've got a crow. He's hurt his wing. I've not had him valued, I'm just keeping him.
    choices:
      - text: Your clapper is broken. Give it here.
        if: not visited(eb_beans_saved)
        goto: eb_clapper
      - text: Stand back. I will see to the crows.
        if: not visited(eb_beans_saved)
        goto: eb_crows
      - text: Who told you eightpence?
        once: true
        reply:
          - sim: The man who came about the hens. He looked at my teeth. He said I'd be a shilling if I didn't answer back, so I've been answering back.
      - {text: Leave him to it., goto: eb_garth}

  eb_clapper:
    text:
      - The thong has perished. Sim has been making the noise with his mouth, and the crows have started doing it back.
      - sim: It wants a bootlace. Or there's cord at the hatch, but that's twopence, that's a quarter of me.
    choices:
      - text: Send him for the cord.
        if: gold >= 2
        locked: Twopence.
        do: gold -= 2
        reply: It goes off like a barn falling down. The crows leave for another county.
        goto: eb_beans_saved
      - text: Give him your bootlace.
        do: health -= 6
        reply: The crows go up in a sheet. You run cheering after them, out of your boot and into a hive.
        goto: eb_beans_saved
      - {text: Think again., goto: eb_sim}

  eb_crows:
    text: They have had a tenth of everything for three years, and some of the village boys have gone in with them.
    battle:
      encounter: tithe_crows
      allies: {drover_dog: has_dog}
      win: eb_beans_saved
      flee: eb_garth

  eb_beans_saved:
    do: [gold += 10, speed += 1]
    text:
      - You spend the afternoon running the rows with Sim, to see that they stay gone, and he shows you how to turn without slowing. Brother Mede tells the bees to give you tenpence.
      - sim: That's me and twopence over. You could have me now, if you wanted. I'd sooner it was somebody I'd met.
    goto: eb_garth
