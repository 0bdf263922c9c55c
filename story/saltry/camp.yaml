scenes:
  sa_arrive:
    place: salt_causeway
    do: dice_rounds = 0
    text:
      - The land gives up by degrees. At the last dry acre the Captain's host has been camped since autumn, long
        enough to have streets. Two miles out, across shining mud, stand a smoking town and a keep patched with
        white.
      - if: tf_lad_warned
        text: The lad with the scythe comes in a field behind you. He could not think what to tell his master.
      - Somebody is making more ladders.
      - if: hero == knight
        text: They are five feet too short. You tell the carpenter before you have considered whose side that
          puts you on.
      - if: hero == countess
        text: You can see your bedroom window. The shutter still has not been seen to.
      - if: hero == yeoman
        text: The wind has come a long way without meeting anything. You would have to aim at the next parish.
    choices:
      - text: Report to Master Tripp
        goto: sa_briefing
      - text: Ask the carpenter who the ladders are for
        do: give ale
        reply:
          - The town, he says, on Monday. The lord in the keep is the one who has been paying everybody, and means
            to be king, and is also the enemy. He has not had time to fit it together. He gives you the rest of
            his ale.
        goto: sa_briefing

  sa_briefing:
    do:
      - gold += 40
      - defence += 1
    text:
      - tripp: There you are! Forty pence, it's double for a siege, and put this on under. It's only quilting. I don't sleep, with this
          nose, and one may as well sew.
      - tripp: Now. Saltry is owed a third of the whole debt, and without Saltry the roll's a parish outing. Lord
          Piers, in the keep, must sign it. If he hasn't by Monday our people storm the town, and I can't get them
          to promise to be careful.
      - tripp: You'll hear it said that he's the one who pays for all this, and is after the crown. I couldn't
          comment. The three of you might just get in where nine hundred can't.
    choices:
      - text: What happens if they do storm it?
        reply:
          - tripp: People will be killed. The houses at the causeway end first, and those are mostly old people. Then
              a good many of ours, at the wall. I've tried it every way and I can't make it come out under two hundred.
              Please get in before Monday.
        goto: sa_errand
      - text: How do three get in, where nine hundred can't?
        reply:
          - tripp: I don't know. I'm sorry, I'm no good at this part. He has horsemen on the causeway, and the sea
              covers it twice a day. There's an old man at this end who calls the tides. I should start with him.
        goto: sa_errand

  sa_errand:
    branch:
      - if: hero == knight
        goto: sa_price_hamon
      - if: hero == countess
        goto: sa_price_idony
      - goto: sa_price_wat

  sa_price_hamon:
    text:
      - He waits until Idony and Wat have gone to look for the cook, and then he closes the tent flap and ties
        it.
      - tripp: About your forger, Sir Hamon. I said a full roll. I'm afraid I've been told to say a full roll
          and the Saltry tally. The stick itself. It isn't in the keep. I think you've noticed how the young lady
          sits.
      - You noticed in November. It is sewn into her coat, down the back seam, and it is all that her house has left.
    choices:
      - text: You have changed the price.
        do: gold += 4
        reply:
          - tripp: It has been changed, yes. I wrote back quite sharply. Have fourpence, it's my own, it doesn't
              make it better.
          - You have known a good many men who passed on orders. You were generally thought to do it well.
        goto: sa_camp
      - text: I do not rob girls.
        do: sa_scruple = true
        reply:
          - tripp: No. I said you wouldn't. I was told that you always find a way to do what's wanted, and it
              was meant as praise.
          - He unties the flap. It is a granny knot, and in the end you have to do it for him.
        goto: sa_camp

  sa_price_idony:
    text:
      - tripp: And I'm to say that the Captain remembers her promise, my lady. The siege lifts the hour he signs.
      - The promise was that it would lift when you brought in the other towns. You have brought in three, on
        foot, and have a chilblain for each. You mention this.
      - tripp: You have. I'd take your own name and gladly, only you're his ward until you're twenty-one. It's
          a silly law. I've had to look it up for so many people.
    choices:
      - text: Then I am owed for three towns. Itemise it.
        do: gold += 4
        reply:
          - He does, on the spot, with shoe leather as a separate head. It comes to fourpence. You check it twice
            and cannot find the swindle.
        goto: sa_camp
      - text: If one ladder touches my town, I burn your roll.
        do: sa_scruple = true
        reply:
          - tripp: Would you? Would you really?
          - He looks at you over the handkerchief for so long that you wonder whether you have been asked to.
            Then he sneezes and goes back to his columns.
        goto: sa_camp

  sa_price_wat:
    text:
      - He keeps you back after the other two, and asks twice if you are warm enough.
      - tripp: You needn't go over, Wat. I could use you here, on the woodpile. Same money. It's a dismal place,
          and there's a woman at the store who'll talk your ear off with lists.
      - The same money for less work. You walk all round it, looking for the hook.
    choices:
      - text: What's over there that I shouldn't see?
        do: sa_scruple = true
        reply:
          - tripp: Salt, chiefly. Which side of the beck are you, at Nether Clough? The church side?
          - You tell him the far side, under the scar. He nods as though he had hoped you might have moved.
        goto: sa_camp
      - text: I'll go. But I'll do your woodpile first.
        do: gold += 4
        reply:
          - It takes an hour and he pays for a day. When you bring the axe back he has darned your hood, and he
            holds on to it a moment before he lets you have it.
        goto: sa_camp

  sa_camp:
    place: salt_causeway
    travel: true
    text:
      - if: not visited(sa_piers_down)
        first: Where the road goes into the mud there is a hut on legs, and an old man under it with a bell.
        later: Smoke lies flat over the camp. The stack of ladders has grown.
      - if: visited(sa_piers_down)
        text: The host is burning its ladders and frying things over them.
      - if: visited(sa_dabb_cheated)
        text: Mistress Dabb is still on her drum, watching the road. She has laid out a clean shirt.
      - if: gunnora_kept
        first: Three barges from Eel Stairs are unloading acorn meal. Gunnora has chalked on the first that it
          is for the hungry and she still thinks you are all traitors.
      - if: not gunnora_kept
        first: The host was expecting barges from Eel Stairs. They are aground below the second weir, where nobody
          could work the gates, and dinner is whelks.
    choices:
      - text: Speak to the old man with the bell
        goto: sa_tidewaiter
      - text: Listen at the cook-fires
        once: true
        do: give bread
        reply:
          - if: fair_unbloodied
            text: They have heard how you cleared the stage at Tallow Fair and left the crowd standing. A miller
              moves up for you. If anyone can do it without the ladders, he says; and he gives you his bread,
              and goes back to sharpening a hay knife.
          - if: not fair_unbloodied
            text: They have heard about Tallow Fair. One of them has a cousin who went as a daffodil and still
              cannot lift her arm. They pass you some bread along a shovel.
          - if: hero == knight
            text: Their sentries all face the fire. You turn two of them round on your way out.
      - text: Sleep under the ladders (free)
        if: not visited(sa_town)
        do: health = max_health
        reply:
          - first: Somebody has thrown a sail over the stack. You wake mended, to find that a carpenter has measured
              you, in passing, and chalked it on your boot.
            later: There are more ladders over you than when you lay down.
      - text: Speak to the woman counting pennies on a drum
        if: sa_ransom == unasked and not visited(sa_piers_down)
        goto: sa_dabb
      - text: Take Mistress Dabb her answer
        if: sa_ransom == found
        goto: sa_dabb_answer
      - text: Walk out with the Captain, who is asking for you
        if: not visited(sa_lammas)
        goto: sa_lammas
      - text: Cross to Pantown
        if: visited(sa_lammas) and not visited(sa_town)
        goto: sa_crossing
      - text: Cross to Pantown behind the bell
        if: visited(sa_town)
        goto: sa_town
      - text: Take the roll to Master Tripp
        if: visited(sa_piers_down)
        goto: sa_tripp_last

  sa_lammas:
    text:
      - She takes you out along the causeway at dusk until the camp is too small to hear. Close to, the straw
        mask has been mended with wool.
      - lammas: They built a wall of salt, and said, here we are safe. But the sea is patient, friends, and the
          sea is...
      - She stops.
      - lammas: There's another page of that. Are there children in there?
      - if: hero == countess
        text: A hundred and eighty-three, you tell her, and the number who can swim.
      - if: hero != countess
        text: There is washing on the sea wall, and some of it is very small.
    choices:
      - text: What happens on Monday if I fail?
        once: true
        reply:
          - lammas: I say the page, and they go in. I've tried saying it badly. They cheer just the same.
          - lammas: My mother died the first winter, before there was any dole. She'd put her shoes side by side.
              I only wanted somebody to come to the door and be sorry, and now I've got ladders.
      - text: Is it Piers who pays you?
        once: true
        reply:
          - lammas: I've never seen him. A wronged lord, I was told, and it comes on Fridays. I did think, if
              it's this one, he's going to a lot of expense to be shouted at.
      - text: You could go home, Marget.
        if: knows_marget
        once: true
        reply:
          - Her hand goes up to the mask, as if it had slipped.
          - lammas: Valentine told you. Did he say who's doing Noah's wife? No, don't. It'll be that Alison.
          - lammas: I can't go home. They've left their farms. There's a man named his baby Lammas, and it's a
              girl.
      - text: What do you want of me, Captain?
        reply:
          - lammas: Get it signed. Go in by the drains, go down on your knees, I don't care how it looks. And
              ask the old man about the tide, because Piers has horsemen on this road.
          - if: hero == knight
            text: She asks whether it gets easier, sending people up things. You say that you were mainly concerned
              with doors.
          - if: hero == yeoman
            text: She asks what you are owed. Nothing, you say, you're by the week. She says it must be restful.
        goto: sa_aside
