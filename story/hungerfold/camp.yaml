scenes:
  hf_camp_way:
    branch:
      - {if: visited(hf_camp_first), goto: hf_camp}
      - goto: hf_camp_first

  hf_camp_first:
    place: lammas_camp
    text:
      - Millers, widows and a fat man in an alderman's gloves are standing in the snow, holding up their tally sticks. On a cart, in a mask of plaited straw, stands Captain Lammas. She has been telling how the bailiff took her bed at Michaelmas, and has had to stop for a moment.
      - lammas: They came to us in the hungry time, and we opened our barns. They cut a stick and called it bread. Well, we have kept the stick. We have kept it dry, when we were not. And at Lady Day we shall carry it up the king's own stair, and what shall we say?
      - '"I am owed," says the whole valley, "and I will come and ask for it."'
      - if: hero == knight
        text: So this is the enemy. You have had nine reports of it, and none mentioned that it has brought stools. Twelve of those people could not get up the king's stair at all without a rest at the turn, where you keep a chair.
      - if: hero == countess
        text: You find that your lips have moved. You are owed more than this whole valley sixty times over, and it had never struck you as a thing that one could shout. The woman next to you lifts her stick higher and asks kindly if you have left yours at home.
      - if: hero == yeoman
        text: You have heard a good many captains, and generally spend the time looking for the cook tent. This one gets as far as the stair before you remember to. The man beside you is crying, and holding up a stick that would not stake a bean.
    choices:
      - text: Follow her to her tent.
        goto: hf_audience

  hf_audience:
    branch:
      - {if: hero == knight, goto: hf_audience_knight}
      - {if: hero == countess, goto: hf_audience_countess}
      - goto: hf_audience_yeoman

  hf_audience_knight:
    text:
      - One flap, no guard, and she sits with her back to it. She keeps the mask on. A small man with a cold is ruling lines in the corner.
      - lammas: A carter, they tell me. Carters sit down when they are asked. What do you want of me?
    choices:
      - text: Do you mean to kill the king?
        once: true
        reply:
          - lammas: Kill him? He owes us money.
          - It came out quick and hoarse, in quite another voice. You have questioned a great many people, and you would swear that the idea is new to her.
      - text: Somebody has put your name in a forgery. And mine.
        reply:
          - You tell her that somebody means to kill the king on Lady Day and lay it at her door. You do not take out the paper.
          - lammas: Then there is a snake in that house, and he would make murderers of us both. I have a friend in a high place. I have never seen his face, but he knows every pen at court. Carry my roll from town to town, carter, and get the lenders to sign it, and you shall have your forger's name.
          - tripp: I can promise you'll know it by Lady Day.
        goto: hf_terms_knight

  hf_terms_knight:
    text: She is asking you to raise the country against the man whose door you keep. It is also the only way that you can see of being in that hall when the sworn come in.
    choices:
      - text: I will carry it. I will not swear to it.
        do: defence += 1
        reply:
          - tripp: Oh, no, you mustn't. You're not owed. You'd only untidy it.
          - You spend the afternoon showing her sentries where to stand, and remember some things about a shield that you had let slip.
        goto: hf_hired
      - text: If any of yours lifts a hand to him, I will take it off.
        do: strength += 1
        reply:
          - lammas: If any of mine does, I will hold him for you.
          - You shake on it. Afterwards you go behind the tents and hit a post until it is dark, and it all comes back.
        goto: hf_hired

  hf_audience_countess:
    text:
      - The tent is new, the stool is new, and her boots have been soled four times. A small man with a cold offers you the stool. You cannot bend, and say that you prefer to stand.
      - lammas: A grocer's widow, with an interest in Saltry. It is a long way to come for a customer.
    choices:
      - text: Who pays for all this? It is not the widows.
        once: true
        reply:
          - lammas: A great man, and a wronged one, who does not care to be thanked.
          - You run through the great men. There are nine, and you know what each of them owes your uncle. None could afford the guy ropes.
      - text: There are children in that keep. Call off the siege.
        reply:
          - lammas: Saltry holds a third of the king's debt. With Saltry we are the realm, and without it we are a queue. But bring me the lenders of the other towns, and I shall have no need of ladders. Carry my roll south and get it signed, and I will lift the siege.
          - The small man is looking at the way your coat hangs. He looks away again, and moves the brazier a little further from you.
        goto: hf_terms_countess

  hf_terms_countess:
    text: A third of the king's debt is within a yard of her, getting damp. You had prepared fourteen clauses. You appear to have been offered a job.
    choices:
      - text: I will have that in writing, with a date.
        do: accuracy += 1
        reply:
          - tripp: Oh, I do like you.
          - You find two loopholes and he thanks you for both. Afterwards you pin his first draft to a post and put twelve knives through the word "reasonable".
        goto: hf_hired
      - text: And flour goes in meanwhile, or I go home.
        do: defence += 1
        reply:
          - lammas: I cannot send it. I can have a boat not noticed.
          - You have stared down an army, and your knees wait until you are outside. A miller's wife, seeing you shake, quilts a flour sack into the front of your coat.
        goto: hf_hired

  hf_audience_yeoman:
    text:
      - Master Tripp waves you in. The Captain has her feet in a bucket of hot water, and takes them out to be impressive.
      - lammas: So this is the bow that saved the wages. You have seen Hungerfold, archer. You have seen the chalk on the doors. Does your blood not cry out?
    choices:
      - text: It's more my stomach, Captain.
        once: true
        reply:
          - A noise comes through the straw, which she turns into a cough. She passes you half a cold dumpling from behind the maps.
        do: health += 10
      - text: It's a shame for them. I don't take sides, as a rule.
        reply:
          - lammas: Good. I have nine score who take sides, and not one can find the next village. I want a man who can knock at a door and be asked in. Carry my roll south and get the lenders to sign it, and you are paid every week until spring, and a pound at the end.
          - A pound. You have seen one, at a distance, at a funeral.
        goto: hf_terms_yeoman

  hf_terms_yeoman:
    text: You have been hired by nine people and cheated by eight; the other died. You go over it for the catch, as you would feel down a horse's leg.
    choices:
      - text: Does anybody get hurt by it? The ones that sign?
        do: defence += 1
        reply:
          - lammas: They get their own again, and hold up their heads.
          - Master Tripp is having trouble with his handkerchief. When he comes out of it he finds you a leather bracer, his own, and will not hear of paying.
        goto: hf_hired
      - text: Arrows found?
        do: accuracy += 1
        reply:
          - tripp: Found, and goose, too.
          - They are all the same length. You had not known that it could be done. You shoot until dark, and learn how much of it, all these years, was the arrows. Then you hand them in, so as not to get a taste for it.
        goto: hf_hired

  hf_hired:
    do: [give oath_roll, give wren_penny, gold += 12]
    text:
      - if: hero != yeoman
        tripp: I'm Tripp, by the way. Wages.
      - tripp: Here's your leaf of the roll. Whoever signs is swearing to come with us in March, on Lady Day, and ask the king for their money. Lenders only, please, and only if they want to. I find it goes best if you do them some little kindness first. And here's a shilling, and one over for luck.
      - The lucky penny is bright as a fish, with a tiny wren under the king's chin.
    choices:
      - text: Where do I start?
        reply:
          - tripp: Back in the village. Get Father Odo to witness it. Then you might try Widow Crake, with the dog, and the Moulds, with the handcart. After that it's south to Eel Stairs, only the road goes through the Crown Pound, and the Distrainer's shut it.
          - lammas: He has taken their sheep for the tax, and will not take the king's own stick in payment. Open that gate. Let them see that it can be done.
        goto: hf_camp

  hf_camp:
    place: lammas_camp
    travel: true
    text:
      - if: not visited(hf_won)
        cycle:
          - The queue at the pay table moves steadily. Nobody in it can get used to that.
          - Behind the Captain's tent a hoarse voice is trying the same sentence three different ways.
      - if: visited(hf_won)
        text: They are striking the tents. People who have never seen you are telling each other what you said to the Distrainer.
    choices:
      - text: Why not send the army against the pound, Captain?
        if: not visited(hf_won)
        once: true
        reply:
          - lammas: Nine score against the king's officer is a war. One is a disagreement. We go to ask, and we shall arrive with clean hands.
          - Her lips go on moving for a moment, like someone checking that she has left nothing out.
      - text: Master Tripp, what is the roll for?
        reply:
          - tripp: So that it's known who came. It's a petition, really, with boots on. It'll all be read out on the day, every name, nice and clear.
      - text: Will you not eat with the others, Master Tripp?
        once: true
        do: give bread
        reply:
          - tripp: Oh, I'd only give them my cold. That's Alderman Pook, he's sixty on Friday, I've got him a little cake. And that's Bess Arkle, who's knitting me something. They're such nice people. You have this, I don't seem to want it.
      - text: Ask the sentry about the pound.
        if: not visited(hf_won)
        reply: He says that the wall is nine feet high, and only two sorts ever get in, valuers and that little girl from the well. The bailiffs drink at the Tup, if you want to know how valuers do it.
      - {text: Take the pickets' path to the village., goto: hf_green}
      - {text: Go to the Crown Pound., goto: hf_pound}
