# The last talk with each of the other two, and who goes with whom.
scenes:
  eb_hamon_talk:
    text:
      - He has laid out his kit on the bed and is cleaning things that are clean.
      - hamon: I am to stay here and be the man who killed him. It is an order. It was not addressed to me, but I have read it. He has thought it all out and he is cleverer than I am. If I go with you, I spoil the only thing that he ever asked of me.
      - {if: hero == countess, text: "He has hold of a buckle and cannot get the strap through. You take it away from him and do it. Nobody has ever taught you what one says to a servant who has been let go, and he is not yours, and he is fifty-one."}
      - {if: hero == countess, hamon: "You had a letter from him, my lady. I was outside the door the day that he wrote it. I thought that he was asleep."}
      - {if: hero == yeoman, text: "You sit on the next bed. You have been turned off by eight masters and it never took you like this, but then you never liked any of them. You offer him the heel of a loaf, and he cleans it."}
      - {if: hero == yeoman, hamon: "You have had a number of employers, Garlick. I have had the one, so I have nothing to compare him with."}
      - hamon: I should like your opinion. Did he choose me because he was fond of me, or because I would do?
    choices:
      - text: Both. He loves you, and he used you like a doorstop.
        do: trust_hamon += 1
        reply:
          - He puts down the rag.
          - hamon: Yes. That is the report that I would have made. I wanted to hear if it could be said aloud.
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
      - She has covered the floor round her bed with figures, and is sitting in the one clear place.
      - idony: I have done it seven ways and he is right in all of them. And Piers held out for a whole winter, and would be safe now, only we went and rescued him. So I ought to warn them. Then they will go home, and the debt will stand, and I shall own that woman's children.
      - {if: hero == knight, idony: "You stood outside while he did this, Sir Hamon. Every night, with a sword, in case anybody should interrupt. I do not say it to be unkind. I have been unkind to everybody else and you are what is left."}
      - {if: hero == knight, text: "You say that it is accurate. You get down on the floor, by stages, so as not to be talking from above, and find that you are sitting on the interest."}
      - {if: hero == yeoman, idony: "And your sisters. I have looked it up. I should own Tib, and I understand that she would not be good at it. You have every reason to push me down the well, and you have brought me a cup of water."}
      - {if: hero == yeoman, text: "You say that you were passing the well anyway, and thought about both. She moves her feet so that you can stand in a bit that she has finished with."}
      - idony: Tell me that there is an answer. You have a stupid, hopeful sort of face.
    choices:
      - text: I have not got one. I am going anyway.
        do: trust_idony += 1
        reply:
          - idony: That is not a plan. That is hardly a sentence.
          - She blows her nose on the seventh way.
          - idony: It is the first thing anybody has told me since November that I have not had to check.
        goto: eb_idony_decides
      - text: "[Lie] I have a plan. Nobody will be hurt."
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
      - wat: I want it left alone. There. I liked them all, I'd have them to my wedding, and I'd hang them myself. It's my sisters. I'm sorry. Don't look at me like that, you've not got any.
      - {if: hero == knight, wat: "It's all right for you. You've only to choose between him living and him getting his way. You'll have been loyal either road. I've been trying to find a side that I could tell our Annot about."}
      - {if: hero == knight, text: "He has put the bow between you on the bed, unstrung, with the grip toward neither. You have seen envoys do that. You had not thought of him as a foreign power."}
      - {if: hero == countess, wat: "And it's you they'd go to, my lady. I've been looking at you all through dinner, trying to think of you as that. You'd not know what to give them. You'd offer our Tib a shilling for a loaf and she'd never respect you again."}
      - {if: hero == countess, text: "You could tell him that you would free them. But they are mortgaged with the rest of Saltry, and you are a ward, and he has been there when you explained such things to other people."}
      - wat: So if I come with you. Can you tell me my sisters won't pay for it?
    choices:
      - text: No. They might. I will not forget that they are there.
        do: trust_wat += 1
        reply:
          - wat: Say their names.
          - You say Tib, and Annot.
          - wat: Aye. Well. That's two of the forty thousand that you know, then.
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

  eb_parting:
    text:
      - You leave at first light, with the bell ringing for the dole. Kit has the mule. Alis Threap has the children ready and is waiting, some way off, to see which road you take.
      - if: hero == knight
        text: You were promised the forger's name, and you have been paid in full. You make the bed, and leave the second pillow on it. You are going to him, and you have not been sent for.
      - if: hero == countess
        text: You were promised that the siege would be lifted, and so it was. You have looked over the agreement, and there is not a word in it that was not kept. Next time you will ask what a thing is for.
      - if: hero == yeoman
        text: A pound at the end, it was to be, on the twenty-sixth. You are walking off a job with money owing. It would have been half of what they come to.
      - if: with_hamon + with_idony + with_wat == 2
        text: The other two are in the gateway, arguing about who is to carry the cheese. None of you wants the same thing, and you have all got your boots on.
      - if: with_hamon + with_idony + with_wat == 1
        text: One of the feather beds was stripped before dawn, and its blanket folded. There is one set of prints going south, and one person waiting for you.
      - if: with_hamon + with_idony + with_wat == 0
        text: The other two left before dawn, separately. Their prints go south along opposite sides of the road.
      - if: has(mabs_tally)
        text: Feeling for your gloves, you find half a twig. You owe a penny at Lady Day, to somebody who wanted to be a lender like everybody else.
      - if: eb_kn_draft
        text: You have the last draft of your confession, with one correction to show its author.
      - if: eb_kn_bolt
        text: You take the bolt off the guest hall door, and hand it in.
      - if: eb_co_soap
        text: Your note to the ropemaker has gone with the post. You know now what comes in three-yard lengths, and you got them the soap.
      - if: eb_co_run
        text: A pilgrim turns off for the coast, with your one word to Piers in his hat.
      - if: eb_ye_glad
        text: Alis nods to you, as one glad person to another.
      - if: eb_ye_promised
        text: Under the arch somebody is playing the whistle pipe. You told them that it would be all right, and now you are off to see about stopping it.
      - if: eb_ye_asked
        text: Your question has gone north in a carrier's bag.
    choices:
      - {text: Go south., goto: eb_road}
      - {text: Not yet., goto: eb_gate}

  eb_road:
    text:
      - if: eb_told_alis == innocent
        alis: You said that they'd done no wrong. I've been thinking back through Nan's, and I can't find much either.
      - if: eb_told_alis == decent
        alis: You said that they were decent. You can point me out a few, when we get there. I'd like to pick.
      - if: eb_told_alis == free
        alis: You said that she'd not be anybody's. You could have dodged that. I'll walk a bit nearer, if it's all the same.
      - if: eb_alis_loaf
        text: At noon she hands you a quarter of a loaf, rather hard. You have seen it before.
    branch:
      - {if: hero == knight, goto: eb_kn_road}
      - {if: hero == countess, goto: eb_co_road}
      - goto: eb_ye_road

  eb_waving:
    text:
      - On the fourth day you begin to overtake the people who signed. They are in carts and on foot, in their best clothes, with their tallies done up in cloth. Somebody has brought a cake for the king.
      - They see who it is, and they all start waving.
    choices:
      - {text: Wave., goto: ch_arrive}
