# A day in Pantown that is each hero's own.
scenes:
  sa_blount:
    text:
      - You know the back. Sergeant Blount had the king's door at night, until you found him asleep at it and had him out of the gate by noon.
      - sa_blount: Sir. I keep number thirty alight. You can't drop off at it, or you catch fire.
      - He has come to attention with the shovel. You take the other one.
    choices:
      - text: Why were you asleep, Blount?
        once: true
        reply:
          - sa_blount: Wife was dying, sir. I sat up with her days. She went while I was handing in my things. I did put it in the book.
          - You initialled it. The winter after, it was your own Maud, and the king stood the door himself, in a blanket.
      - text: How have you lived?
        once: true
        reply:
          - sa_blount: Fourpence a week from his majesty, private. I was to keep it from you, as you'd be hurt. Only last July it all came at once, twenty years ahead, in a bag. His majesty was getting his desk straight.
          - He has never had a straight desk in his life.
      - {text: "I did you wrong, Sergeant.", goto: sa_blount_sorry}
      - {text: The article was clear. Carry on., goto: sa_blount_stiff}

  sa_blount_sorry:
    do: sa_culvert = true
    text:
      - He feeds the fire, and wipes his face on the rag that he keeps for the shovel.
      - sa_blount: You could have gone in and asked him, sir. That's all I ever thought. It was only the other side of the door.
      - sa_blount: There's one here with no sentry on it, if you want it. Brine Gate, third paddle. I've been meaning to report it to someone.
    goto: sa_town

  sa_blount_stiff:
    do: sa_escort = true
    text:
      - sa_blount: Thank you, sir. I'd not have liked it to be for nothing.
      - His chest comes out. He has drilled the wardens and the levy all winter, unpaid, and when you go up he will walk in front and stand them easy. You had been ready for him to hit you with the shovel, and would have known what to do about that.
    goto: sa_town

  sa_blount_after:
    text:
      - He has shaved, and blacked the shovel. He has a message for whoever has the door now.
      - sa_blount: It's the third board, sir. It creaks, and it wakes him, and he'll never say. You've to go round by the chest.
      - You never told anybody about the third board. For four months some stranger has been treading on it, every hour, all night.
    goto: sa_town

  sa_rags:
    text:
      - Bet Sallis takes you for a lady's maid. At noon she lets you hold one end of the rag while she winds. The cracks go down to the pink.
      - sa_bet: There used to be goose grease, a pot to each pan, Saturdays. Then five years back it stopped. Some clever devil up at the keep.
      - Four pounds six shillings a year. You were fourteen, and found it all by yourself, under Sundries. You got threepence.
    choices:
      - {text: It was me. I thought it was for the hinges., goto: sa_rags_told}
      - {text: "Buy her the last pot in the town, and say nothing. (6 pence)", if: gold >= 6, locked: Grease is sixpence., do: gold -= 6, goto: sa_rags_paid}

  sa_rags_told:
    do: [health -= 3, sa_escort = true]
    text:
      - She begins a curtsey, changes her mind at the bottom of it, and comes up and slaps your face. It hurts her a good deal more than it does you.
      - sa_bet: Hinges. What did you spend it on, the threepence?
      - '"A ruler."'
      - sa_bet: Well, you'll go up there and stop this, and me and the women'll walk in front. There's not a pike in that keep we haven't wiped the nose of.
    goto: sa_town

  sa_rags_paid:
    do: sa_sacks += 1
    text:
      - She looks at her hands, and at the pot. Then she calls the neighbours, and they fry sea kale in it, and the whole row eats.
      - sa_bet: You're a good girl. If you ever meet the one that stopped it, you tell her from me.
      - There are two words in the message that you will have to look up.
    goto: sa_town

  sa_gulls:
    place: brine_gate
    text:
      - She is about eight, with a good arm and no notion. She throws at where the gull is.
      - sa_dot: It's for tea. I'm Dot. I've nearly hit one since Christmas.
      - Behind her, along the sea wall, stand rows of long new sheds with no windows.
    choices:
      - text: Get a gull for every house in the row.
        test: min(accuracy, 13) + random(1, 12) >= 16
        pass: {do: sa_sacks += 1, reply: "Sixty-two, with twelve arrows, and Dot to fetch. It is a day's dinner for half the town."}
        fail: {reply: "The first one screams, and every gull in Saltry goes to live on the mainland. Dot watches them out of sight. She had been saving some of those."}
        goto: sa_gull_supper
      - text: Throw at where he's going, Dot, and a hand into the wind.
        do: sa_culvert = true
        reply: At dusk a stone and a gull arrive at the same place, to the surprise of both. She pays you with the best thing she knows, which is that the third paddle goes to the keep cellar.
        goto: sa_gull_supper

  sa_gull_supper:
    text:
      - It tastes of rope. Her family give you the breast, and watch you eat it. The father cannot close his hands.
      - sa_dot: I needn't go on the pans, because the pledged are coming, to live in the sheds. We're getting one to do Dad's raking. I'm going to learn my letters and have a ribbon. Mam's put a bit of curtain by for it.
      - {if: visited(sa_wat_told), text: "You ask to see the curtain. It is yellow. Annot does not suit yellow."}
    choices:
      - text: They'll be folk like you, I should think.
        reply: The father has been trying not to think so. He offers you the neck.
        goto: sa_town
      - {text: I'll have a look at these sheds., goto: sa_huts}

  sa_huts:
    text:
      - Inside are shelves. The joiner has only been given numbers, and asks if you would mind lying on one, being northern. He chalks your head and heels, and takes off four inches for the women.
      - {if: not visited(sa_wat_told), text: '"Our Tib would want more room at the knee than that," you say, and he thanks you, and gives it an inch. Then he asks where you are from, and drops his chalk.'}
      - {if: visited(sa_wat_told), text: '"It''s for my sister, this one. She sleeps with her knees up." He gives it an inch, and then, not looking at you, another.'}
      - The bolts are very well made. They are on the outside.
    goto: sa_town

  sa_dot_after:
    text:
      - if: great_tally != idony
        text: She is on the staithe with a rake twice her height, being shown how to hold it. The rags are already tied on.
      - if: great_tally != idony
        sa_dot: Mam says the pledged mightn't come now, and we've to get what salt out we can. Somebody's had the
          stick off her ladyship. If I find out who, I'll aim at where he's going.
      - if: great_tally == idony
        text: She is on the staithe with a slate, and has got as far as D.
      - if: great_tally == idony
        sa_dot: They're coming after Lady Day, it's settled. I've asked for one that reads, so she can help me. Do
          you think there's any that read?
      - if: great_tally == idony
        text: '"I know of one. She''s strict."'
      - You cut her a sling out of the tongue of your boot. It gives you something to look at while she talks.
    goto: sa_town
