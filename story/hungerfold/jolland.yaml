vars:
  hf_crossed:
    words: [no_one, held, bitten, snatched]
    help: What came of getting between Jolland's dog and the boy.
  hf_davy_spared:
    start: false
    help: The hero came out from under the barn at Thorn.
  hf_retained:
    start: false
    help: The hero is Jolland's servant in law, and cannot be heard against him at the pound, the toll house or the fair's court.

scenes:
  hf_jolland:
    place: fold_green
    text:
      - if: hero == knight
        text: Every door on the green has an eye at it. By the well a clean, well-fed man sits in a chair, unarmed, with his back to the street. A woman holds out a tally to him. He has two mastiffs, and one has her small boy against the trough, smelling his face.
      - if: hero == countess
        text: A chair has been carried out to the well, for a clean, well-fed man in the best cloth north of Saltry. A woman is offering him a tally. One of his two mastiffs has backed her small boy against the trough, to smell his face. The dog is much the better fed.
      - if: hero == yeoman
        text: The rooks have stopped. A clean, well-fed man has a chair by the well, and a woman before it with a tally. One of his two mastiffs has her little lad against the trough, and is smelling his face. Her tail is dead still. You have seen that at lambing.
      - jolland: Four pounds, Edith, so four shillings. No, leave the dog. I want to see what she does. Wilkin's had nothing since Monday, has he? She can tell.
    choices:
      - text: Put your arm between the dog and the boy, and keep it there.
        test: min(defence, 10) + random(1, 12) >= 13
        pass:
          do: hf_crossed = held
          text:
            - She takes your wrist in her mouth, and holds it like an egg. You do not move. The man watches with his head on one side.
            - jolland: That's a friend of yours, Edith? Three shillings.
          goto: hf_jolland_thanks
        fail:
          do: [hf_crossed = bitten, health -= 10]
          text:
            - You flinch, and she closes. He lets it go on for about as long as a grace.
            - jolland: Drop. Now she's had a taste before her dinner, Edith, and that's a shilling off.
          goto: hf_jolland_thanks
      - text: Snatch the boy up on to the well-head.
        test: min(speed, 12) + random(1, 12) >= 15
        pass:
          do: hf_crossed = snatched
          text:
            - The jaws shut on his shoe. He weighs about what a cat does.
            - jolland: Now he'll be able to see. Three shillings, Edith.
          goto: hf_jolland_thanks
        fail:
          do: [hf_crossed = bitten, health -= 10]
          text:
            - The other dog was behind you. You watch the rest from the ground, with your shoulder in its mouth.
            - jolland: People will interfere, Edith, and it all goes on the price. Three shillings.
          goto: hf_jolland_thanks
      - text: Keep still, like everyone else.
        reply: The dog licks the boy's eye. A stain spreads down his leg, and the man points it out to his mother.
        goto: hf_jolland_thanks

  hf_jolland_thanks:
    text:
      - She gives him the stick. He drops the money in the snow, a coin at a time, and puts his foot on the last.
      - jolland: What do we say?
      - hf_sayer: Thank you, Factor Jolland.
      - jolland: Wilkin didn't hear.
      - She says it again. He lifts his foot. Then, without turning his head, he crooks a finger at you.
    choices:
      - {text: Go over., goto: hf_jolland_asks}

  hf_jolland_asks:
    text:
      - if: hero == knight
        jolland: Hob, is it{kn_carter ? , who carts goods}? I victual the gaol at the Chequer, Hob. I've six new ones. There's an old man with a cough{kn_key ? , and a bad back now, over some key,} who gives his bread to the boy. I've been making the loaves smaller, to see when he'll stop.
      - if: hero == countess
        jolland: Mistress Pepper. {co_spine ? How is the spine? | You were short with my gate-man.} We're in the same trade. I've bought every sack of flour within forty miles of Saltry. I'm not selling yet. I find that it's February before the mothers come out.
      - if: hero == yeoman
        jolland: Walter. You've a look of some people at Nether Clough. I bought their arrears last week. There's a jar, and a cow, and then a girl of fifteen who reads. It will save my clerk reading her the indenture. He mumbles.
      - if: hero == knight
        jolland: Do stand easy. If the king can't pay at Lady Day, each pound of stick is a bondsman for me, only people come back from that camp and won't sell. Your hand keeps going to that oilskin. What is it?
      - if: hero == countess
        jolland: You'll appreciate this. A shilling buys a pound of stick, and if the king can't pay at Lady Day, a pound buys a bondsman. But that camp is spoiling my sellers. What have they given you, in the oilskin?
      - if: hero == yeoman
        jolland: I'll go slowly. I buy sticks. If the king can't pay at Lady Day, I get a bondsman for every pound. But once people have been up to that camp, they won't sell. What are you carrying for it, Walter?
    choices:
      - text: The Captain's roll. Whoever is on it is out of your reach.
        do: told_jolland = truth
        reply:
          - jolland: Thank you. It's so seldom that I'm told where a thing is.
        goto: hf_jolland_offers
      - text: "[Lie] A list of who has fleeces to sell."
        do: told_jolland = wool
        reply:
          - jolland: Fleeces. Here. I shall remember that you said so.
        goto: hf_jolland_offers
      - text: "[Lie] Names to be prayed for, at a shrine down the river."
        do: told_jolland = prayers
        reply:
          - jolland: Put Wilkin down. I shall ask you how it went.
        goto: hf_jolland_offers

  hf_jolland_offers:
    text:
      - He writes it in a small book, and turns to a clean page.
      - if: hero == knight
        jolland: I could make those loaves bigger tonight. You've been somebody's man, it shows in the neck, and you miss it. Put your thumb here and be mine. There are no duties. Only a servant can't be heard against his master, by any officer or in any court.
      - if: hero == countess
        jolland: Ten sacks could go astray, near Saltry. I'd want your thumb here, as my servant. Yes, that's the word; I wondered how you'd take it. There are no duties. But no officer or court will hear a servant against her master. Had you anything to say against me?
      - if: hero == yeoman
        jolland: I could lose Tib's page until Christmas. It's only a thumb, and you've had plenty of masters. This one has no work for you. It says that you're my servant, and can't be heard against me by any officer or court. You'll have to trust me that it says so.
    choices:
      - text: Give him your thumb. (Your people gain. No evidence or argument of yours will ever count against him.)
        if: stake < 6
        do: [hf_retained = true, stake += 1]
        reply:
          - He rolls it in the ink himself, from side to side, and keeps hold of it afterwards.
          - jolland: Edith's watching. Say good afternoon to Edith.
        goto: hf_jolland_goes
      - text: Put your hands behind you.
        reply:
          - jolland: No. I'll tell them that it was offered.
        goto: hf_jolland_goes

  hf_jolland_goes:
    text:
      - if: not hf_retained
        text: Passing the cross, he stops and chalks a J on the young squire who stands guard there.
      - if: not hf_retained
        jolland: Your knight's twenty-five pence, Aylwin, by the day the host goes. Or you. The dogs need something to practise on.
      - if: hf_retained
        text: At the cross, where a young squire stands guard, he hands you a piece of chalk.
      - if: hf_retained
        jolland: No duties, I said. This is a favour. A J, on the breastplate. That's twenty-five pence, Aylwin, by the day the host goes, or I take you for your knight's debt. The dogs need something to practise on.
    choices:
      - {text: Watch him out of sight., goto: hf_asked}

  hf_asked:
    text:
      - if: not hf_retained
        text: The village comes out from behind things. Word has gone round that you are paid to do kindnesses.
      - if: not hf_retained and hf_dean != home and hf_dean != found
        hawise: Tell them Hawise Crake's other dog is on the fell with the wolves, Bishop. We're not asking. We're only telling you.
      - if: hf_retained
        text: The village comes out from behind things, and looks at your thumb. But you are paid to do kindnesses, and there is no one else.
      - if: hf_retained and hf_dean != home and hf_dean != found
        hawise: Tell the Factor's servant that Hawise Crake's other dog is on the fell with the wolves, Bishop. Don't lick it. You don't know who's had it.
      - {if: hf_dean == home, hawise: "Tell them it's true, Bishop. Tell them we've had ours."}
      - if: hf_oats != got and hf_oats != home and not visited(hf_oats_lost)
        dunstan: It's only that the bailiffs {hf_oats == asked ? still have | have} our seed oats, and come next winter we might be a bit...
      - if: hf_oats != got and hf_oats != home and not visited(hf_oats_lost)
        ede: "{visited(hf_moulds) ? Dead. | Dead. Mould, the name is.}"
      - {if: hf_wood != cut and hf_wood != given, text: "The priest goes by with a pew, to burn for the nine sick in his vestry."}
      - {if: hero == knight, text: "Every night another house with no door is robbed of its stick."}
      - {if: hero == countess, text: "Gammage the storekeeper is hugging his slate. Half the village is on it, and Jolland has asked the price."}
      - {if: hero == yeoman, text: "From the end cottage old Simkin calls that they are coming for his bed, and he is still using it."}
    choices:
      - {text: One at a time., if: days > 124, goto: hf_errands}
      - {text: I must see the priest first., goto: hf_odo}

  hf_thorn:
    text:
      - Jolland's barn at Thorn is full to the rafters, and has been all through the famine. You can hear the corn ticking. In a hutch by the door a boy of fourteen sits with the book. The kennel is empty for the present.
      - hf_clerk: I can't show it. I'm in it. Please go away, he's only gone to look at a widow.
    choices:
      - text: Show the thieves' lead token.
        if: visited(hf_thieves_beaten)
        reply: He turns the book round at once, and goes to get your penny. That is what he has been told to do, so he will not be blamed.
        goto: hf_thorn_page
      - text: Show your ticket from the ford. "I'm a Thorn man. Come to see what I owe."
        if: ye_thorn
        reply: Everyone in Thorn is in the book. He is still looking for you under L when you have the page with all the little notches drawn on it.
        goto: hf_thorn_page
      - text: Give him enough to run away on. (8 pence)
        if: gold >= 8
        locked: You have less than eightpence.
        do: gold -= 8
        reply: He cuts out the page himself, and is over the hedge before you have folded it. He has left his shoes, since they are the Factor's.
        goto: hf_thorn_page
      - text: Keep him talking, and slit the page out so that it will not be missed.
        test: min(accuracy, 11) + random(1, 12) >= 14
        pass: {text: "It comes away at the stitching, with its fellow from the other side. The book closes as flat as ever.", goto: hf_thorn_page}
        fail: hf_thorn_caught
      - text: Turn the hutch over, so that he can say it was force.
        test: min(strength, 11) + random(1, 12) >= 14
        pass: {text: '"Could you break the stool as well?" he says, from underneath. You break the stool.', goto: hf_thorn_page}
        fail: hf_thorn_caught

  hf_thorn_caught:
    text:
      - You make a botch of it, and half the page is in your fist when wheels come into the yard. You get the other half and go under the barn. You can see the boy's feet, and a pair of clean boots.
      - jolland: No, don't tell me who. I know who. I expect they can hear. Which hand was on the book, Davy?
    choices:
      - text: Lie still. He has the dogs with him.
        reply: It takes until dark. Between times he lowers his voice and hopes that you are comfortable.
        goto: hf_thorn_page
      - text: Come out, and offer your purse for the damage. (all your money)
        do: [gold = 0, hf_davy_spared = true]
        reply:
          - jolland: There. I thought it would be about now. Keep the page, I have it by heart. I only wanted to know what fetches you.
        goto: hf_thorn_page

  hf_thorn_page:
    text:
      - if: hero != yeoman
        text: You read it on the long road back.
      - if: hero == yeoman
        text: On the long road back you have it read to you by a tinker.
      - It lists the tallies of Hungerfold, bought or "found", and it is most of them. The village is being distrained for holding sticks that it no longer has. The man who holds them is Jolland.
    choices:
      - {text: Put it away somewhere dry., goto: hf_green}
