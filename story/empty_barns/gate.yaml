# Arriving, and those who wait under the arch.
vars:
  eb_alis_loaf:
    start: false
    help: The hero gave Alis a loaf.
  eb_part:
    start: guest
    words: [guest, knowing, after]
    help: Before the night in the scriptorium, after it, and after the Cellarer.
  eb_fair_lied:
    start: false
    help: The hero lied to whoever paid for the theft at the fair, and so has their help.

scenes:
  eb_arrive:
    place: abbey_gate
    do: [dice_rounds = 0, days = 10, leave_on = 7, health = max_health]
    text:
      - if: hero == knight and signers < 3
        text: The abbey has walls of twenty feet, and one gate. On the fifteenth of March, when every promise is to be kept, you bring the party up to it in open order.
      - if: hero == knight and signers >= 3
        text: You reach the abbey on the fifteenth of March, as ordered, with a good return of names to your credit. You have had your boots off and blacked them. You expect to be thanked.
      - if: hero == countess and signers < 3
        text: Every promise falls due at the abbey on the fifteenth of March. You have brought a list. The three of you are walking a little apart, like people who have been to a will.
      - if: hero == countess and signers >= 3
        text: Everything falls due at the abbey on the fifteenth of March. You have brought in the hardest accounts in four towns, and have prepared a few modest words.
      - if: hero == yeoman and signers < 3
        text: It is the fifteenth of March, and there is the abbey, where every promise is to be kept. The three of you have been eating at separate fires.
      - if: hero == yeoman and signers >= 3
        text: The fifteenth of March, and there is the abbey, where you are to be paid. You turn out to have a way with a kitchen door, and have been wondering if there might be more work in that line.
      - if: hero != knight and great_tally == hamon
        text: Hamon carries the Saltry tally at the slope, like a halberd.
      - if: hero != yeoman and great_tally == wat
        text: Wat has the Saltry tally in his quiver, and sleeps on it.
      - if: hero != countess and great_tally == idony
        text: Idony wears the Saltry tally where people can see it.
      - if: not guessed
        text: Since noon there have been dogs somewhere behind you, casting about. They are not after you.
      - if: guessed
        text: Tripp has asked you here to be out of the way, and you have come, because whatever he has in writing will be here too. Dogs have been casting about behind you since noon.
    goto: eb_queue

  eb_queue:
    branch:
      - {if: fair_blame == pinch, goto: eb_pinch}
      - {if: fair_blame == players, goto: eb_players}
      - goto: eb_welcome

  eb_pinch:
    text:
      - In the dole queue a boy keeps dropping his bowl. It is Pinch, from the fair. He has not learnt to hold things with four fingers, and the rag has gone green.
      - pinch: I can't lift nothing now, so they've put me out. I never told, though. I've been waiting to hear what the plan was.
    choices:
      - text: There was no plan. It was you or the wagons, and I chose you.
        reply:
          - pinch: Oh.
          - He thinks it through, as far as the wink. Then he gives up his place, which he has held since Tuesday, and goes to the far end of the queue.
        goto: eb_welcome
      - text: "[Lie] It is still going on. I may need you inside."
        do: eb_fair_lied = true
        reply:
          - pinch: I knew it. I said, they'd never, not for nothing.
          - He tries to put up his thumb.
        goto: eb_welcome

  eb_players:
    text:
      - The dole queue is oddly well spoken. It is the players from the fair, twenty-six of them. The old Eve got as far as the second night, and the baby a week further.
      - pageant_master: You were in that court. A voice gave the cue, from the window. I have been casting it ever since. Did you see whose it was?
    choices:
      - text: It was mine. It was you, or a child's thumb.
        reply:
          - pageant_master: A thumb.
          - He looks along the queue to where the baby's mother is sitting.
          - pageant_master: It carried beautifully. Do not come near my company.
        goto: eb_welcome
      - text: "[Lie] One of Jolland's men."
        do: eb_fair_lied = true
        reply:
          - pageant_master: I thought so. No breeding in the vowels. Bless you, dear heart. If ever you want anything staged, you have only to ask.
        goto: eb_welcome

  eb_welcome:
    do: gold += 12
    text:
      - if: not guessed
        text: A thin monk with chaff in his eyebrows has the gate open before you can knock.
      - if: guessed
        text: The gate opens before you knock. A thin monk with chaff in his eyebrows looks the three of you over, and picks you out at once. He has had a letter.
      - if: hero == knight
        cellarer: Sir Hamon. I had you down for four o'clock, and you're so exactly as described. Brother Anselm, cellarer; I do Master Tripp's wages. Here's your shilling. The rest is on the twenty-sixth, and you're to stay until then.
      - if: hero == countess
        cellarer: Four o'clock, as I thought. Brother Anselm, cellarer. I do Master Tripp's wages, and I've so admired your sevens. Here's your shilling. The balance is on the twenty-sixth, and you're to stay until then.
      - if: hero == yeoman
        cellarer: I had you down for four o'clock, and two loaves. Brother Anselm, cellarer; I do Master Tripp's wages. Here's your shilling. Your pound is on the twenty-sixth, it's in a drawer, and you're to stay until then.
      - if: not guessed
        text: He lets in the queue, out of the rain, and two brothers begin winding down the grating, on account of the draught.
      - if: guessed
        text: The dole queue is let in out of the rain. Two brothers start winding down the grating, and you do not trouble to ask what for.
    choices:
      - text: Lady Day is the twenty-fifth. We shall miss it.
        if: not guessed
        reply:
          - cellarer: Yes. We thought you might be spared the crowds. Three hundred names, and every one willing! I never thought it could be done by kindness.
        goto: eb_grating
      - text: (Quietly.) I know what happens on the twenty-sixth.
        if: guessed
        reply:
          - cellarer: Yes, he wrote. I don't think you know all of it. {guess_told_hamon or guess_told_idony or guess_told_wat ? And you've been telling people. Did they believe you? No, it does need the figures. | Have you told your friends? No. One keeps waiting for a good moment.}
        goto: eb_grating
      - text: Say nothing, and count the monks.
        reply: Forty, and all looking at you with great sweetness. Several have been threshers.
        goto: eb_grating

  eb_grating:
    text:
      - A woman in the queue has counted her children, and counted again.
      - alis: Sim. Sim!
      - if: fair_blame != pinch
        text: He is fifty yards down the road, going back for a clog. Beyond him two mastiffs have come round the bend, without a sound. The grating is at the height of your chest, and the brothers have been told not to stop it for anything.
      - if: fair_blame == pinch
        text: He has gone back fifty yards for a clog. He is just the size of Pinch. Two mastiffs come round the bend behind him, without a sound, and the grating is down to your chest, with orders not to stop for anything.
    choices:
      - {text: Get under it and stand up. (+1 strength), do: strength += 1, reply: He comes in between your legs., goto: eb_sim_in}
      - {text: Go out and fetch him. (+1 speed), do: speed += 1, reply: "You come back under it on your side, with a boy and most of your coat.", goto: eb_sim_in}
      - {text: Throw a stone into the winch. (+1 accuracy), do: accuracy += 1, reply: "It holds for a count of six, and he needs five.", goto: eb_sim_in}
      - {text: Give the first dog your arm to be going on with. (+1 defence), do: defence += 1, reply: "She has the sleeve, and has to be left it.", goto: eb_sim_in}

  eb_sim_in:
    text:
      - if: not hf_retained
        text: The dogs lie down outside, with their chins on their paws. You know the collars. No one comes to call them off.
      - if: not hf_retained
        sim: I got the clog. They're Master Jolland's. He's got a paper on me, but he can't serve it while the gate's shut.
      - if: hf_retained
        text: The dogs pull up at the bars. One knows you for a member of the household, and thumps her tail, without taking her eyes off the boy.
      - if: hf_retained
        sim: I got the clog. Master Jolland's got a paper on me, but he can't serve it through a gate. Why does his dog like you?
      - if: not guessed
        text: An abbot of ninety has come out to bless you, and takes you for a dead man named Luke. Brother Giles, who serves the dole, brings the boy a crust, and has to hold on to the wall.
      - if: guessed
        text: An abbot of ninety blesses you, under the name of Luke, and says that you look as if you had been told. Brother Giles of the dole brings the boy a crust, holding on to the wall.
    choices:
      - {text: Ask when the gate is opened., goto: eb_locked_in}

  eb_locked_in:
    text:
      - if: hero == knight and not guessed
        text: On the twenty-sixth. You have confined enough noblemen to know it when it is done nicely. The Chequer is six days' march, which leaves three to get out in.
      - if: hero == knight and guessed
        text: On the twenty-sixth, when it has all been done. It is what you would have ordered for a man who knew. Allow six days' march to the Chequer, and you have three.
      - if: hero == countess and not guessed
        text: On the twenty-sixth. Ten days to Lady Day, less six for the road and one for the night before, leaves three to get out in.
      - if: hero == countess and guessed
        text: On the twenty-sixth. You ask at what time, and he says, not before the afternoon, it will take until then. The road is six days. You have three.
      - if: hero == yeoman and not guessed
        text: On the twenty-sixth. You have gone into the snare after the bean, like any other hare. The Chequer is six days' walk, so there are three to get out in.
      - if: hero == yeoman and guessed
        text: On the twenty-sixth. You knew it for a snare, and put your head in to see how it was tied. Six days' walk to the Chequer leaves three to get it out again.
      - if: hero == knight
        text: No guard has been set on the queue's beans, and the crows are in them. Brothers are carrying lanterns into the great barn, which is empty, and thatched. The Cellarer follows with an account book.
      - if: hero == countess
        text: Crows are eating the queue's beans in the garth, since every brother is busy carrying lanterns into an empty barn. The Cellarer goes after them with an account book, held as you would hold it.
      - if: hero == yeoman
        text: Crows are walking down the queue's bean rows, one to a row. The brothers leave them to it, and carry lanterns into the great barn, which rings empty. The Cellarer follows with his account book.
    choices:
      - {text: "{guessed_king ? Ask him to tell you that it is not the king. | Ask him for the forger's name.}", if: hero == knight, goto: eb_kn_cell}
      - {text: Ask to see his books., if: hero == countess and not guessed, goto: eb_co_books}
      - {text: Ask to see the sum., if: hero == countess and guessed, goto: eb_co_knows}
      - {text: Catch his sleeve., if: hero == yeoman, goto: eb_ye_rows}
      - {text: Go in and see whether there is any post., goto: eb_post}

  eb_post:
    place: guest_hall
    branch:
      - {if: hero == knight, goto: eb_kn_post}
      - {if: hero == countess, goto: eb_co_post}
      - goto: eb_ye_post

  eb_carter:
    call: {scene: sa_news, then: eb_hall}

  eb_gate:
    place: abbey_gate
    travel: true
    text:
      - if: eb_part == guest
        first: The gate has a dole hatch in it, worn pale by three years of wrists.
        later: The queue under the arch has not moved. It does not expect to.
      - {if: eb_part == knowing, text: "The queue makes room for you, as it would for anyone who looked like that."}
      - {if: eb_part == after, text: "The gate stands open, with a brick against it."}
    choices:
      - {text: Talk to the woman from the north., if: jolland_got != sim, goto: eb_alis}
      - text: That man on the bench is the Distrainer.
        if: eb_part == guest and not visited(eb_rudd)
        goto: eb_rudd
      - text: Sit with the nun who is writing on her cuff.
        if: eb_part == guest and not visited(eb_petronel)
        goto: eb_petronel
      - {text: Go back to the guest hall., goto: eb_hall}

  eb_rudd:
    text:
      - distrainer: Offices applied to, six. Referred onward, six. The last said that my instruction was drafted here, so I have been on this bench since February. I ask why at ten and at three.
      - if: distrainer_spared
        distrainer: They let me do the locks, to keep me quiet. Item, guest hall, door behind the woodbox. I have a poor memory for that one. Obligation, one, and I think that I have found the column.
      - if: not distrainer_spared
        distrainer: Toes, eight. I do not sleep much, with them, so I am made night watchman. Persons out of bed will be noted. I should enjoy that.
    goto: eb_gate

  eb_petronel:
    text:
      - petronel: Dry beds, civil staff, no relic. They had Saint Botolph's knuckle, and the sacrist put it somewhere safe and died. His gravestone is worth a look, if you read it downward. And I mark them down for the bolts. I've stayed at twelve houses and never had them on the outside.
    goto: eb_gate

  eb_alis:
    text:
      - if: eb_part == guest
        speaker: alis
        first: Alis Threap. Scarside. We're not begging, we're only being somewhere else on the twenty-fifth. That's Nan, under the shawl. Sim's on the beans.
        later: We're still here. There's no need to keep looking.
      - if: eb_part == knowing
        alis: I've not told the children there's a chance. So you needn't think of that.
      - if: eb_part == after
        alis: I'm coming to the Chequer. I'll not get in your way. I'd just like to be where you can see me.
    choices:
      - text: Will it help, being somewhere else?
        once: true
        reply:
          - alis: No. We're on a list. But they'll have to fetch us, and that might take till June. Nan's birthday is in May.
      - text: You have three pairs of clogs on that string.
        once: true
        reply:
          - alis: Yes.
          - She goes on picking over the shawl.
          - alis: Robin. At Thorn, in January. It was only a cough. He was seven, and he liked ducks. If we'd stopped at home he'd have been warm. I don't know why I'm carrying them, they don't fit Sim.
      - text: Give her a loaf.
        if: has(bread)
        once: true
        do: [take bread, eb_alis_loaf = true]
        reply:
          - She breaks it in two and puts both halves away.
          - alis: That's a loaf. I'll not have it be anything else.
      - {text: Leave her be., goto: eb_gate}

  eb_couriers:
    text:
      - The king's couriers are saddling in the long court. On horses like those you would reach the Chequer with time to spare for your own affairs.
      - {if: hero == knight, text: "You picked the sergeant yourself, for never asking what was in things. The third horse has a loose shoe. It takes all you have not to mention it."}
      - eb_courier: Sheriffs' post. Stand clear. No, I don't know what's in it. It's generally about bridges.
    choices:
      - {text: "Take the horses. (A fight. Lose, and they fine you half your purse.)", goto: eb_couriers_fight}
      - {text: Stand clear., goto: eb_couriers_gone}

  eb_couriers_fight:
    text: He looks pleased. It has been bridges ever since he joined. Three satchels go out of the court at a gallop, and you go after them.
    battle:
      encounter: kings_couriers
      allies: {drover_dog: has_dog}
      win: eb_couriers_beaten
      lose: eb_couriers_lost
      flee: eb_couriers_gone

  eb_couriers_beaten:
    do: {if: late, do: late = false, else: early = true}
    text:
      - You tie up the horses, slit the satchels, and stamp the warrants into a ditch until the ink comes off in clouds.
      - {if: hero == knight, text: "Robbing the king's post is a hanging matter. At last you are wanted for something that you did."}
      - eb_courier: Those are the copies. The roll went the day before you came, with the firsts. Little man with a cold. He'd been crying, or it may have been the cold.
    goto: eb_hall

  eb_couriers_lost:
    do: [gold /= 2, "health = max(health, max_health / 2)"]
    text:
      - They ride you into the ditch, and the sergeant comes back to read you the penalty for delaying the post. He takes half your purse, and gives a receipt.
      - eb_courier: And they're only the copies. The firsts went with the roll, before you came.
    goto: eb_hall

  eb_couriers_gone:
    text: They are carrying only copies, a groom tells you. The roll went on ahead, the day before you came.
    goto: eb_hall
