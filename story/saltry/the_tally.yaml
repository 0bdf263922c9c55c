scenes:
  sa_clough_heard:
    text:
      - {if: not guess_told_wat, wat: "Go on. I've had folk going quiet at me since the ferry. I'd like to hear it from one who doesn't round."}
      - {if: guess_told_wat, wat: "Go on, then."}
      - emmot: Nether Clough. Crown land. Garlick, Tib, thirty-one, sound. Garlick, Annot, fifteen, sound, reads.
      - wat: I kept thinking, it can't be, we only give a hen.
      - emmot: The hen is the rent. You were on it too, until your sister told the bailiff you'd gone away.
      - wat: She gave me two onions. I thought it was about the ferret.
      - {if: guess_told_wat, text: "Then he comes to the rest of it, and drops his voice."}
      - {if: guess_told_wat, wat: "So that's which bit of the north. If yon three hundred swing, our Annot's let off, isn't she? I wish you'd not told me. I'd have liked one night of only being frightened."}
    branch:
      - {if: hero == knight, goto: sa_seal}
      - {goto: sa_security}

  sa_seal:
    text:
      - wat: That's the king's seal. You know him. Did he read as far as us?
    choices:
      - text: He read every name. It took him three nights.
        do: sa_owned = true
        reply:
          - wat: So he's said our Annot's name, out loud, and then gone and got the wax.
          - '"I got the wax."'
        goto: sa_unpicking
      - text: I cannot discuss the king's business.
        reply:
          - wat: No. Well. It's only that it's turned out to be mine.
        goto: sa_unpicking

  sa_security:
    text:
      - You have had his sisters down your back since November, and complained of the chafing.
      - wat: Did you know?
    choices:
      - text: I knew the number. I took care not to know more.
        do: sa_owned = true
        reply:
          - wat: Aye, well. I never asked what the hen was for.
        goto: sa_unpicking
      - text: How could I? There are thirteen thousand of them.
        reply:
          - wat: There's only two, where I come from.
        goto: sa_unpicking

  sa_clough:
    text:
      - She is looking at you.
      - emmot: Nether Clough. Crown land. Garlick, Tib, thirty-one, sound. Garlick, Annot, fifteen, sound, reads.
      - {if: not visited(sa_wat_told), text: '"We''re freehold. We only give a hen."'}
      - {if: not visited(sa_wat_told), emmot: "The hen is the rent."}
      - {if: not visited(sa_wat_told), text: "You have carried it down to the bailiff yourself, every Michaelmas. You used to pick a good one."}
      - {if: visited(sa_wat_told), text: "You have known since Tuesday, and thought that you had got used to it. Tripp did not say \"sound\". A man has looked in their mouths."}
      - if: sa_confided
        text: She turns it round. There is the sickle, and there is the man kicking. It is the one word in the
          world that you can read, and it is there twice.
      - if: sa_scruple and not visited(sa_wat_told)
        text: The far side of the beck, you told Tripp. Under the scar.
      - if: es_ye_pitied
        text: You asked a woman at the ferry whether there was owt to be done for these people.
    choices:
      - text: Why am I not on it?
        once: true
        reply:
          - emmot: You were. There is a correction, which came in with the flour. "Brother gone away." Your sister told
              the bailiff so on the twelfth of November.
          - You left on the eleventh. She had your bundle packed before you were up, and stood in the gate with
            the muck fork until you were over the top. A man coming to count hens, she said. You thought it was
            about the ferret.
      - text: What do they come to?
        reply:
          - emmot: Two pounds, at the average. I'm sorry. I don't like averages.
        goto: sa_clough_after

  sa_clough_after:
    text:
      - Four hundred and eighty pence, to buy your own sisters. You have been on good wages all winter, and have spent some of it on pies.
      - {if: visited(sa_huts), text: "You got Tib an extra inch at the knee."}
      - {if: ye_promise == book, text: "You promised Annot a book. Somebody has put her in one."}
    goto: sa_unpicking

  sa_unpicking:
    text:
      - if: hero == knight
        text: You face the wall while the blue coat is unpicked. When you are let turn round, Idony has a paper up her sleeve, and on the table is a yard of dark hazel. Whoever hands in the Saltry tally on Lady Day can claim everybody on the schedule. All three of you are armed, and within reach of it.
      - if: hero == countess
        text: They unpick the blue coat, and you can bend. You stoop, and slip the king's letter up your sleeve. The Saltry tally lies on the table, a yard of hazel, dark from your back. Whoever hands it in on Lady Day can claim everybody on the schedule. The other two have not sat down.
      - if: hero == yeoman
        text: "The blue coat is unpicked, and Idony whisks some paper up her sleeve. So that is the Saltry tally: a yard of hazel, such as you would cut for beans. Whoever hands it in on Lady Day can claim everybody on the schedule. You look along the notches, and wonder which bit is Annot."
    choices:
      - text: Emmot, which notch is Nether Clough?
        once: true
        reply:
          - emmot: It hasn't one to itself. It's about there.
      - {text: Who wants it?, goto: sa_claims}

  sa_claims:
    text:
      - {if: guess_told_wat, wat: "No stick, no collecting, for a year and a day. I've heard of another way they might be let off. I'd like not to have to hope for it."}
      - {if: hero != yeoman and not guess_told_wat, wat: "If that's not handed in, they've to cut a new one. Year and a day. That's a year and a day for our Tib."}
      - {if: hero != countess, idony: "My uncle has borrowed against it. If I don't collect, the pans are seized in May, and six hundred people here starve. You have walked down their street."}
      - {if: guess_told_idony, idony: "I have been told that it will be firewood by April. I have still not been shown a document, and the bank has not been told at all."}
      - {if: hero != knight and not guess_told_hamon, hamon: "If I bring it to Tripp, I get the name of the man who means to kill the king. I ought to have said so before."}
      - {if: guess_told_hamon, hamon: "Tripp will give me a name for it. If what I have been told about the roll is true, it is the name of a man who means to hang three hundred people, and the king must be warned of him."}
      - {if: hero == knight and not guessed_king, text: "\"Tripp will trade it for the forger's name. That may be the king's life.\" It sounded larger in the tent."}
      - {if: hero == knight and guessed_king, text: "\"Tripp will trade it for a way in to the king. I have something to ask him.\" They wait to hear what could be worth a town or two sisters, and you cannot get it past your teeth."}
      - {if: hero == countess, text: "\"Piers has borrowed against it. Unless I collect, the pans are seized in May and Pantown starves.\" You hear how well you have the figures."}
      - {if: hero == yeoman, text: "\"No stick, no collecting, till a new one's cut. That's a year and a day for Tib and Annot.\" It comes out quite friendly."}
      - {if: guessed, text: "If the roll does what Tripp means it to, the stick will be firewood. But you have only his word, and you have been hoping to stop it."}
    goto: sa_quarrel

  sa_quarrel:
    text:
      - if: signers < 3 and not guessed
        text: The roll is in your pack, so it has come to be understood that you settle things.
      - if: signers >= 3
        text: You have talked so many people into signing things, so it is felt that you are the one to settle it.
      - if: signers < 3 and guessed
        text: You have been so quiet lately that they suppose you have the answer.
    choices:
      - text: Idony, could you free them once you had them?
        if: hero != countess
        once: true
        reply:
          - idony: They're mortgaged. About forty a year, out of income. I could put the Garlicks first. Then I should have to go and tell the Bells of Aikrigg why.
          - {if: hero == knight and sa_stitch, idony: "And one stitch had been cut already. With something cheesy."}
      - text: Wat, I could free your sisters first.
        if: hero == countess
        once: true
        reply:
          - wat: And Annot's friend Sib? And old Matty, that taught me walling? I'd have to walk up that street after.
          - {if: sa_stitch, wat: "Widely scattered, you said. They sleep in the one bed."}
      - text: Wat, what happens after the year and a day?
        if: hero != yeoman
        once: true
        reply:
          - wat: I don't know. I'd have had a year of them not being anybody's, and I could start walking them somewhere.
      - text: Hamon, what is one name against all these?
        if: hero != knight
        once: true
        reply:
          - hamon: If he is killed there is a child on the throne and no debt is paid. That is the reason I give. Also he is my friend. He has bad feet, and he gave away his dinner for three years, and somebody has written down the day.
      - text: Hamon, you do not want this name.
        if: guessed_king and guess_told_hamon and not sa_hamon_waived
        do: sa_hamon_waived = true
        reply:
          - {if: not guess_named_king, hamon: "You have it already, then. You have been looking at me as one looks at a horse that is going to be sold."}
          - {if: guess_named_king, hamon: "You gave me one for nothing, and I told you not to repeat it. I had thought that if I paid enough I might be given a different one."}
          - He puts his hands behind him.
          - hamon: I withdraw. I shall be told at the abbey, and I find that I can wait.
      - {text: It has to be settled., goto: sa_settle}

  sa_settle:
    text:
      - if: hero == knight
        text: For thirty years, at about this point, somebody has told you what he has decided. You catch yourself
          listening at the door.
      - if: hero == countess
        text: Six hundred and four now, for certain, or thirteen thousand put off for a year. You wish that you could not multiply.
      - if: hero == yeoman
        text: You have always said that you don't take sides. It turns out that you had one all along, and it
          was kept at home.
      - if: visited(sa_gull_supper)
        text: You wish that you had not eaten those people's gull.
      - if: visited(sa_blount_sorry)
        text: You could have gone in and asked, Blount said. There is no door.
      - The town, the king or the sisters. {hero != knight ? Hamon is used to being refused.} {hero == knight ? Refuse Idony or Wat | {hero == countess ? Refuse Wat | Refuse Idony}}, and the winter's friendship goes with it. Who has the stick?
    choices:
      - text: Idony keeps it. Pantown must eat.
        if: hero != countess
        do:
          - great_tally = idony
          - trust_idony += 1
        reply:
          - She picks it up and does not seem to know where to put it.
          - idony: Thank you. I had been rather hoping that you would stop me.
          - if: hero == knight
            text: That is the {guessed_king ? door shut | name gone}. You will have to ask Tripp to take your word instead, and you know what
              it fetches.
          - if: hero == yeoman
            text: You have seen these people's hands. You hear yourself being fair, and think
              what Tib would say, and the worst of it is that she would say the same.
        goto: sa_refusals
      - text: Hamon takes it, and buys the forger's name.
        if: hero != knight and not sa_hamon_waived
        do:
          - great_tally = hamon
          - trust_hamon += 1
          - take saltry_tally
        reply:
          - He takes it across both palms, like a sword.
          - hamon: It will be kept dry. I will ask for a receipt. I do not know what else to say; I had prepared
              for the other answer.
          - if: hero == countess
            text: If the king lives, he may yet pay, and then nobody need be collected. You have seen the crown's
              figures. For one evening you do not look at them.
          - if: hero == yeoman
            text: A live king might pay up, and then it's all off. It is a long shot with a cross wind, but it
              is the only one that hits everything.
        goto: sa_refusals
      - text: Wat takes it. Let them have their year.
        if: hero != yeoman
        do:
          - great_tally = wat
          - trust_wat += 1
          - take saltry_tally
        reply:
          - He slides it into his quiver, among the arrows, and has two tries at speaking.
          - wat: It's a bad bit of hazel, that. It'd never have made anything.
          - if: hero == countess
            text: Tomorrow you will have to walk down Pantown street, and they will take their caps off.
          - if: hero == knight
            text: You have just put two women whom you never saw before the king. You wait for the roof to fall.
              Some salt trickles down.
        goto: sa_refusals
      - text: It is mine, and Pantown must eat.
        if: hero == countess
        do: great_tally = idony
        reply:
          - You put it through your belt, on the outside, where people can see what you are. You ask Emmot to
            leave the schedule. You will begin at Aikrigg, and learn ten a night.
        goto: sa_refusals
      - text: "I must have it. {guessed_king ? I have to see him. | It is the king's life.}"
        if: hero == knight
        do:
          - great_tally = hamon
          - give saltry_tally
        reply:
          - Neither of them could stop you, and all three of you know it, so you pick it up as slowly as you can.
            It is the first thing that you ever took without a warrant.
        goto: sa_refusals
      - text: I'm having it. They're my sisters.
        if: hero == yeoman
        do:
          - great_tally = wat
          - give saltry_tally
        reply:
          - It weighs about the same as three arrows. Down in the town they are banking the fires for the night,
            so that there will be work in the morning. You wish the window were shut.
        goto: sa_refusals

  sa_refusals:
    branch:
      - {if: hero != countess and great_tally != idony and not visited(sa_no_idony), goto: sa_no_idony}
      - {if: hero != knight and great_tally != hamon and not sa_hamon_waived and not visited(sa_no_hamon), goto: sa_no_hamon}
      - {if: hero != yeoman and great_tally != wat and not visited(sa_no_wat), goto: sa_no_wat}
      - {if: sa_war_plan != undecided and not sa_millers_quiet and not visited(sa_assault), goto: sa_raid}
      - {goto: sa_morning}

  sa_no_idony:
    text:
      - Later there is a light in the counting room. Idony is working out how long six hundred people can live
        on four hundred tons of salt.
    choices:
      - text: Go in, and give her your reasons to her face.
        if: gave_name
        do: [{if: trust_idony > 0, do: trust_idony = 0}, sa_tried_idony = true]
        reply:
          - idony: You told us your name on the river, before you had to. So I suppose this is true as well. It
              makes no difference to the ninth of June. I have ruled off your account, and we shall begin again from nothing. Leave the candle.
        goto: sa_refusals
      - text: Go in, and try to explain.
        if: not gave_name
        do: [trust_idony -= 1, {if: trust_idony > 0, do: trust_idony = 0}, sa_tried_idony = true]
        reply:
          - idony: I had to learn your name from a toll-keeper. I expect I shall hear your reasons from one in due course. They can last until the ninth of June, if you were wondering.
        goto: sa_refusals
      - text: Leave her to it.
        do: [{if: trust_idony > 0, do: trust_idony = 0}, trust_idony -= 1]
        reply:
          - In the morning the answer has been pushed under your door, with the working.
        goto: sa_refusals

  sa_no_hamon:
    text:
      - Hamon has taken a stool to the hall door and is guarding it, though there is nothing left inside.
    choices:
      - text: Sit down by him and say why.
        if: gave_name
        reply:
          - hamon: You gave your name first, at the Stairs. I noted it. I have been refused things by the best
              man living, and he also came and told me himself. There is room on the stool.
        goto: sa_refusals
      - text: I am sorry, Sir Hamon.
        if: not gave_name
        do: [trust_hamon -= 1, sa_tried_hamon = true]
        reply:
          - hamon: Yes. You were also somebody else for some weeks. So was I. I should like to attend to this
              door now.
        goto: sa_refusals
      - text: Use the other stair.
        do: trust_hamon -= 1
        reply:
          - He hears you, of course. He knows what it means when people use the other stair.
        goto: sa_refusals

  sa_no_wat:
    text:
      - Wat is out on the wall, facing north. He has left his supper.
    choices:
      - text: Take it out to him, and say it to his face.
        if: gave_name
        do: [{if: trust_wat > 0, do: trust_wat = 0}, sa_tried_wat = true]
        reply:
          - wat: You were straight with us on the river, and you're straight now. I know that. It's just she's
              fifteen. She's only fifteen, and she's frightened of the dark, and she'll not tell them. I'll walk with you, but I'll not be eating with you. Take the plate.
        goto: sa_refusals
      - text: Take it out to him, and try to explain.
        if: not gave_name
        do: [trust_wat -= 1, {if: trust_wat > 0, do: trust_wat = 0}, sa_tried_wat = true]
        reply:
          - wat: It's all right. You don't owe me anything. I didn't know what you were called till Gunnora read
              it out.
        goto: sa_refusals
      - text: Let him be.
        do: [{if: trust_wat > 0, do: trust_wat = 0}, trust_wat -= 1]
        reply:
          - The supper is still there in the morning. You had not thought that anything could put Wat off his food.
        goto: sa_refusals
