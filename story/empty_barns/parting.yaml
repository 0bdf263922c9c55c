# The last talk with each of the other two, and who goes with whom.
scenes:
  eb_hamon_talk:
    text:
      - if: hero == countess
        text: He has laid out his kit on the bed. It would fetch eight shillings, and is all that he has to show for thirty years.
      - if: hero == yeoman
        text: He has his kit out on the bed, and has let his dinner go cold. You find that you do not want it.
      - hamon: I am to stay here and be the man who killed him. It is an order. It was not addressed to me, but I have read it. I should like your opinion. Did he choose me because he was fond of me, or because I would do?
      - {if: eb_denied, hamon: "The true one, this time."}
      - {if: guess_told_hamon, hamon: "You reported it to me, and I said that he had never hanged a man. I should like to amend that. It was a good report."}
    choices:
      - text: Both. He loves you, and he used you like a doorstop.
        do: trust_hamon += 1
        reply:
          - hamon: Yes. That is the report that I would have made. I wanted to hear if it could be said aloud.
        goto: eb_hamon_decides
      - text: Both. And he is in pain, and sends back half his poppy. He is alone with it.
        if: visited(eb_poppy)
        do: trust_hamon += 2
        reply:
          - He puts down the rag.
          - hamon: Half. He will be awake at three, then. I have had that cook spoken to twice. Thank you. There is no one on that door who knows to go in.
        goto: eb_hamon_decides
      - text: "[Lie] He meant you to find out, and stop him."
        do: trust_hamon -= 1
        reply:
          - hamon: No. When he wants to be stopped he says, Hamon, stop me. It was generally cake. I have been managed for my own good since June, and I know the sound now.
        goto: eb_hamon_decides

  eb_hamon_decides:
    branch:
      - {if: trust_hamon >= 2, goto: eb_hamon_stays}
      - goto: eb_hamon_goes

  eb_hamon_stays:
    do: [with_hamon = true, proof += 1, give murder_order]
    text:
      - He takes the order out of his shirt. It has worn to the shape of him.
      - if: gave_name
        hamon: You gave your name at the Stairs before you were made to. I have been thinking that one might do other things on that principle.
      - hamon: Keep that dry. I am going to disobey him. I do not know what one wears. I shall walk on your left, and if I start to go back you are to speak sharply.
    goto: eb_hall

  eb_hamon_goes:
    text:
      - He buckles the pack, with the order inside it.
      - hamon: I have known you four months, and it has been mixed. I have known him thirty years. He wants those people to get up the stair, so I shall go to the Captain and see that they do.
      - hamon: You drop your guard after a thrust. I mention it because I shall be using it.
    goto: eb_hall

  eb_idony_talk:
    text:
      - if: not guessed and great_tally == idony
        text: She has covered the floor with figures, and is sitting in the one clear place.
      - if: not guessed and great_tally == idony
        idony: I have done it seven ways and he is right in all of them. If I do nothing, Piers hangs. If I warn them, I shall own {hero == yeoman ? your sisters | that woman's children}. Tell me that there is an answer. You have a stupid, hopeful sort of face.
      - if: guessed
        text: She has done it seven ways, on seven sheets, and is starting on the wall.
      - if: guessed
        idony: You have had weeks with this sum, and I have had since four. Either Piers hangs or I own {hero == yeoman ? your sisters | that woman's children}. You must have an answer by now. What else were you doing, on those long walks?
      - if: not guessed and great_tally != idony
        text: She is sitting on the floor among her figures, and does not move her skirt for you.
      - if: not guessed and great_tally != idony
        idony: I have not forgiven you the stick. But he is right, seven ways, and there is no one else awake. Piers hangs, or else {hero == yeoman ? your sisters | that woman's children} are sold. You are so good at settling things. Is there an answer?
      - {if: great_tally != idony, idony: "Not that I am speaking to you. You gave away my town. I should want something a good deal better than conversation."}
    choices:
      - text: I have not got one. I am going anyway.
        do: trust_idony += 1
        reply:
          - She blows her nose on the seventh way.
          - idony: That is not a plan. But it is the first thing I have been told since November that I have not had to check.
        goto: eb_idony_decides
      - text: I have not got one. I have a page that I stole. Will you check it?
        if: visited(eb_leaf)
        do: trust_idony += 2
        reply:
          - She goes down it twice, and her breathing slows.
          - idony: He has carried the lozenges wrong. It is only a halfpenny. But he can be wrong, do you see? You stole me a mistake. I have never had a nicer present.
        goto: eb_idony_decides
      - text: "[Lie] I have a plan, and no one will be hurt."
        do: trust_idony -= 1
        reply:
          - idony: How nice. Show me the working.
          - She waits for exactly as long as it would take.
          - idony: The last person who told me that put me in a boat.
        goto: eb_idony_decides

  eb_idony_decides:
    branch:
      - {if: trust_idony >= 2, goto: eb_idony_stays}
      - goto: eb_idony_goes

  eb_idony_stays:
    do: [with_idony = true, proof += 1, give kings_letter]
    text:
      - She holds out the king's letter, and it is a moment before she lets go of her end.
      - if: great_tally == idony
        idony: The stick comes too. I may as well be ruined in company.
      - if: great_tally != idony
        idony: You did not let me have my own tally, and I am still here. I should like that noted somewhere.
      - idony: I want it back. It is a wicked man's evidence and it is the only nice thing anybody said about Father.
    goto: eb_hall

  eb_idony_goes:
    text:
      - She folds the letter small and puts it in her shoe.
      - idony: I have been through your account, and on the whole I cannot extend you anything further. Saltry's people will be in that yard, and they will not go home for a letter. I shall stand with them and the Captain, and if anybody comes at them, for whatever excellent reason, I have twelve knives.
    goto: eb_hall

  eb_wat_talk:
    text:
      - He is waxing a string. He has eaten his dinner and, you notice, yours.
      - if: hero == knight
        wat: I want it left alone. There. I liked them all, and I'd hang them myself. You've done as you were bid for thirty years, and you pick now to stop. It's my sisters. If I come with you, can you tell me they won't pay for it?
      - if: hero == countess
        wat: I want it left alone. There. I liked them all, and I'd hang them myself. If it's stopped, it's you that gets our Tib, you know. She'll not curtsey. So if I come with you, can you tell me my sisters won't pay for it?
      - {if: great_tally != wat, wat: "I ask because you'd the chance at Saltry, and they did. It'll take more than a straight answer."}
      - {if: jolland_got == sim, wat: "Only I've just seen what you do with one of ours, when it's him or a lot of lenders."}
    choices:
      - text: No. They might. I will not forget that they are there.
        do: trust_wat += 1
        reply:
          - wat: Say their names.
          - '"Tib. Annot."'
          - wat: Aye. Well. That's two of the forty thousand that you know, then.
        goto: eb_wat_decides
      - text: No. But I have had a day at that hatch, and I know who they would be queuing with.
        if: visited(eb_giles_fed)
        do: trust_wat += 2
        reply:
          - wat: I saw. You gave Ormerod the thick, from the bottom. He's from our end. You'd no call to, you didn't know I was looking.
        goto: eb_wat_decides
      - text: "[Lie] I swear that they will be safe."
        do: trust_wat -= 1
        reply:
          - wat: That's handsome. That's just how Tripp would have put it, only he'd have found a way for it to be true.
        goto: eb_wat_decides

  eb_wat_decides:
    branch:
      - {if: trust_wat >= 2, goto: eb_wat_stays}
      - goto: eb_wat_goes

  eb_wat_stays:
    do: [with_wat = true, proof += 1, give pay_wrapper]
    text:
      - He unwinds his bowstrings from the paper and puts them in his hat.
      - wat: That's the only thing I ever owned that could hurt them, and I'm giving it you. I must want my head felt. I'll be stood just behind you, all the way, and you can take that how you like.
      - wat: I wasn't overpaid, any road.
    goto: eb_hall

  eb_wat_goes:
    text:
      - He wraps the string up in its paper, and puts the paper away.
      - wat: If it were a ham I'd risk it on you. I'm off to the Captain, to see that it all goes ahead and nobody gets in her road. I'll go for legs and hats, as long as I can. Don't make it so I can't.
    goto: eb_hall

  eb_left_undone:
    place: abbey_gate
    text:
      - {if: visited(eb_third_night), text: "They are digging a long grave in the garth. The abbot never got warm. He knew everybody, at the end, and they thought that he was wandering."}
      - if: not visited(eb_third_night)
        text: The abbot has taken back his keys, and is calling people by their right names. It is causing great alarm.
      - {if: not visited(eb_giles_fed) and not visited(eb_dole), text: "The dole bell does not ring. Brother Giles was found under it, with a crust in his hand for whoever was next. He may see April."}
      - {if: not visited(eb_beans_saved), text: "The crows have finished the beans, which were to have fed the queue until harvest."}
      - if: not freed_kits_mother and signers < 3
        text: Kit has the mule, and is going to swear to what he copied. He has on the stockings that his mother sent.
      - if: not freed_kits_mother and signers >= 3
        text: Kit rides off on the mule, to swear to what he copied. He asks whether it was you who got his mother, and you cannot remember.
      - {if: freed_kits_mother, text: "Kit has the mule, and is going to swear to what he copied. He keeps asking which way the wind is, for Friday."}
    choices:
      - {text: See who is coming., goto: eb_parting}

  eb_parting:
    text:
      - {if: hero == knight and not guessed_king, text: "You were promised the forger's name, and you have been paid in full. You are going to him, and you have not been sent for."}
      - {if: hero == knight and guessed_king, text: "You have spent the winter's end looking for one person to tell you that you were wrong. There is one left to try, and you have not been sent for."}
      - {if: hero == countess, text: "You have looked over your agreement with the Captain, and there is not a word in it that was not kept. Next time you will ask what a thing is for."}
      - {if: hero == yeoman, text: "A pound on the twenty-sixth, it was to be. You are walking off a job with money owing."}
      - if: with_hamon + with_idony + with_wat == 2
        text: The other two are in the gateway, arguing about who is to carry the cheese. None of you wants the same thing, and you have all got your boots on.
      - if: with_hamon + with_idony + with_wat == 1
        text: There is one set of prints going south, and one person waiting for you.
      - if: with_hamon + with_idony + with_wat == 0
        text: The other two left before dawn. Their prints go south along opposite sides of the road.
      - {if: eb_kn_draft, text: "You have the last draft of your confession, with one correction to show its author."}
      - {if: eb_kn_bolt, text: "You take the bolt off the guest hall door, and hand it in."}
      - {if: eb_co_soap, text: "You know now what comes in three-yard lengths, and you got them the soap."}
      - {if: eb_co_run, text: "A pilgrim turns off for the coast, with your one word to Piers in his hat."}
      - {if: eb_ye_promised, text: "Under the arch they are playing the whistle pipe. You promised them, and now you are off to see about stopping it."}
      - {if: eb_ye_asked, text: "Your question has gone north in a carrier's bag."}
      - {if: early, text: "{hero == knight ? There is time to go round by the assize town, and swear for your six once more. | {hero == countess ? There is time to go round by a mill, and bully a load of flour on to the Pantown road. | There is time for two days' ditching on the way, and it goes north.}}"}
      - {if: late, text: "{hero == knight ? The assize that might have bailed your six sat yesterday. | {hero == countess ? The last corn market before Easter was yesterday, and Jolland's man was at it. | The rent man calls at Nether Clough on the twentieth, and {eb_sent ? your twenty pence is all that will be there to meet him | nothing of yours can get there first}.}}"}
    choices:
      - {text: Take the road to the Chequer. (6 days), do: [days = 7, leave_on = 0], call: stake_road, goto: eb_road}
      - {text: Not yet., goto: eb_hall}

  eb_road:
    do: [days -= 2, health = max_health]
    text:
      - {if: jolland_got == sim, text: "Alis Threap follows with Nan, ten yards back. She has not said a word to you, and she does not let you out of her sight."}
      - {if: jolland_got != sim, text: "Alis Threap follows with the children, ten yards back, to see what you do."}
      - {if: eb_told_alis == innocent and jolland_got != sim, alis: "They'd done no wrong, you said. I've been thinking back through Nan's, and I can't find much either."}
      - {if: eb_told_alis == decent and jolland_got != sim, alis: "You can point me out a few of those decent ones, when we get there. I'd like to pick."}
      - {if: eb_told_alis == free and jolland_got != sim, alis: "You could have dodged, when I asked about Nan. I'll walk a bit nearer, if it's all the same."}
      - {if: eb_alis_loaf, text: "At noon {jolland_got == sim ? you find on your pack | she hands you} half a loaf, rather hard. You have seen it before."}
    choices:
      - {text: Stop at the cowshed where she is stopping., if: hero == knight, goto: eb_kn_road}
      - {text: Stop at the cowshed where she is stopping., if: hero == countess, goto: eb_co_road}
      - {text: Stop at the fork. The right-hand road goes home., if: hero == yeoman, goto: eb_ye_road}
      - {text: Keep walking., goto: eb_waving}

  eb_waving:
    text:
      - if: hero == knight and not guessed
        text: On the fourth day you come up with the rear of the column. The people who signed have put on their best clothes, and are trying to keep step, badly. One has a cake for the king.
      - if: hero == knight and guessed
        text: On the fourth day you come up with the sworn, in their best clothes, escorting a cake for the king. You had thought that having proof would make it easier to look at them.
      - if: hero == countess and not guessed
        text: On the fourth day you begin to overtake the people who signed. They have bought new clothes, on the strength of being paid. One has brought a cake for the king, with six eggs in it.
      - if: hero == countess and guessed
        text: You overtake the sworn on the fourth day. They have new clothes, and a cake for the king. At Saltry you could still tell yourself that Tripp might be mad.
      - if: hero == yeoman and not guessed
        text: On the fourth day you smell cake. It is for the king, and is being carried in turns by the people who signed, all in their best, with their tallies done up in cloth.
      - if: hero == yeoman and guessed
        text: The fourth day brings you up behind the sworn, in their best, carrying a cake for the king. You have got into the way of going round by the hedge when you see them. Here it is all open field.
      - {if: jolland_got == list, text: "{eb_list_short ? The better dressed | A good many} have a new shilling. Such a civil man, and he mentioned you."}
      - {if: has_dog and signed_hawise, text: "Bishop goes and sits on Hawise Crake's foot, until she tells him that he has not finished with you."}
      - They see who it is, and they all start waving.
    choices:
      - text: Go in among them, and ask those whom you have helped to forgive the debt.
        call: forgive_ask
        goto: {do: [days = 1, leave_on = 0], goto: ch_arrive}
      - {text: Wave., do: [days = 1, leave_on = 0], goto: ch_arrive}

  eb_news:
    text:
      - if: jolland_got != sim
        text: Under the arch is a pilgrim who has come on from the abbey.
      - if: jolland_got == sim
        text: A pilgrim from the abbey knows who you are, and gives you its news without stopping.
      - {if: visited(eb_third_night), text: "They have buried the abbot who drew your bolt."}
      - {if: not visited(eb_giles_fed), text: "Brother Giles, of the dole hatch, died on Saturday. He thought it good news, as it freed a crust."}
      - {if: visited(eb_giles_fed), text: "Brother Giles has been seen eating, in public."}
      - {if: barn_saved, text: "The seed corn is going out by the hatful, to anyone with a field."}
      - {if: not barn_saved, text: "The queue has been sieving the ashes of the barn, and eating what stays in the sieve."}
      - {if: not visited(eb_beans_saved), text: "There will be no beans."}
      - {if: visited(eb_rats_lost) or visited(eb_tucked_in), text: "There is a new sign in the finger-talk, for a guest who has to be carried."}
      - {if: fair_blame == pinch, text: "{eb_fair_lied ? A boy with one thumb is still at the gate, waiting for the next part of the plan. | A boy with one thumb has gone off alone, no one saw where.}"}
    return: true
