vars:
  hf_flour:
    words: [none, wages, threat]
    help: How Idony got the first flour boat filled.
  hf_sent_home:
    start: false
    help: The hero sent money to their own people by Tripp's rider.

scenes:
  hf_camp_way:
    branch:
      - {if: visited(hf_camp_first), goto: hf_camp}
      - goto: hf_camp_first

  hf_camp_first:
    place: lammas_camp
    text:
      - if: hero == knight
        text: You walk in unchallenged. Millers and widows stand in no order, presenting tally sticks, to a cart. On it, masked in plaited straw, is Captain Lammas.
      - if: hero == countess
        text: There is no one to announce you. You stand in the snow behind a miller, among people holding up very short tallies, until Captain Lammas mounts a cart in a straw mask.
      - if: hero == yeoman
        text: Captain Lammas has picked a cart upwind, so that it will carry. Her mask is good plaited straw. All round you, millers and widows put their tally sticks in the air.
      - lammas: They came to us in the hungry time, and we opened our barns. They cut a stick and called it bread. Well, we have kept the stick. At Lady Day we shall carry it up the king's own stair, and what shall we say?
      - '"I am owed," says the whole valley, "and I will come and ask for it."'
      - if: hero == knight
        text: You have had nine reports of the enemy, and none mentioned that it has brought stools.
      - if: hero == countess
        text: You are owed more than this whole valley, and it had never struck you as a thing that one could shout.
      - if: hero == yeoman
        text: You generally spend speeches looking for the cook tent. She gets as far as the stair before you remember to.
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
      - One flap, no guard, and she sits with her back to it. A small man with a cold is ruling lines in the corner.
      - lammas: A carter, they tell me. Carters sit down when they are asked. What do you want of me?
    choices:
      - text: Do you mean to kill the king?
        once: true
        reply:
          - lammas: Kill him? He owes us money.
          - It came out quick and hoarse, in quite another voice. You would swear that the idea is new to her.
      - text: The king is to be murdered on Lady Day. Your name has been forged to it, and mine.
        goto: hf_terms_knight

  hf_terms_knight:
    text:
      - lammas: Then there is a snake in that house. I have a friend in a high place, who knows every pen at court. Carry my roll from town to town, get the lenders to sign it, and you shall have your forger's name.
      - It is raising the country against the man whose door you keep. It is also the only way of being in that hall when the sworn come in.
    choices:
      - text: I will carry it. I will not swear to it.
        reply:
          - tripp: Oh, no, you mustn't. You're not owed. You'd only untidy it.
        goto: hf_hired

  hf_audience_countess:
    text:
      - The tent is new, and her boots have been soled four times. A small man with a cold offers you a stool, and you prefer to stand.
      - lammas: A grocer's widow, with an interest in Saltry. It is a long way to come for a customer.
    choices:
      - text: Who pays for all this? It is not the widows.
        once: true
        reply:
          - lammas: A great man, and a wronged one, who does not care to be thanked.
          - You know what each of the great men owes your uncle. None could afford the guy ropes.
      - text: There are children in that keep. Call off the siege.
        goto: hf_terms_countess

  hf_terms_countess:
    text:
      - lammas: With Saltry we are the realm, and without it we are a queue. But carry my roll south, bring me the lenders of the other towns, and I shall have no need of ladders. Meanwhile I can have a boat not noticed. I cannot fill it.
    choices:
      - text: Then fill it with my first wages. All of them. (12 pence)
        do: [hf_flour = wages, stake += 1]
        reply:
          - tripp: I know a miller who'll do a sack for that, if I look ill enough. It'll be at the postern on Sunday.
          - One sack. You divide it by the keep, and then by Cook's little girl alone, which comes out better.
        goto: hf_hired
      - text: Show her your hand. "The Countess has had that tally in a fire once. Fill the boat."
        if: co_scorched
        do: [hf_flour = threat, stake += 1]
        reply:
          - The small man looks at the blisters, and at the way your coat hangs, and moves the brazier further from you.
          - tripp: I think we might find a sack, Captain. Just the once. I think she would, you know.
        goto: hf_hired
      - text: It must wait, then. I shall need my wages to get there alive.
        reply: The small man writes "boat", and leaves a space after it.
        goto: hf_hired

  hf_audience_yeoman:
    text:
      - The Captain has her feet in a bucket of hot water, and takes them out to be impressive.
      - lammas: So this is the bow that {visited(ye_beaten) ? saved half | saved} the wages. You have seen the chalk on the doors, archer. Does your blood not cry out?
    choices:
      - text: It's more my stomach, Captain. I don't take sides, as a rule.
        goto: hf_terms_yeoman

  hf_terms_yeoman:
    text:
      - lammas: Good. I have nine score who take sides, and not one can find the next village. Carry my roll south and get the lenders to sign it, and you are paid until spring, with a pound at the end.
      - A pound. You have seen one, at a distance, at a funeral. You go over it for the catch, as you would feel down a horse's leg.
    choices:
      - text: Does anybody get hurt by it? The ones that sign?
        once: true
        reply:
          - lammas: They get their own again, and hold up their heads.
          - Master Tripp is having trouble with his handkerchief.
      - {text: I'm your man., goto: hf_hired}

  hf_hired:
    do: [give oath_roll, give wren_penny, {if: hf_flour != wages, do: gold += 12}]
    text:
      - if: hero == knight
        tripp: I'm Tripp. Wages. Here's your leaf of the roll; no, you needn't salute it. A shilling a town and eightpence a name, lenders only. Do them some little kindness first, and try not to knock as if you'd come to search. Twenty pence will send something to anyone you've left behind. And one for luck.
      - if: hero == countess
        tripp: I'm Tripp. Your leaf of the roll, madam. It's a shilling a town{hf_flour == wages ? , after this one,} and eightpence for each lender who signs. That's called wages; you get them afterwards. People sign best after a little kindness. Twenty pence will send something home. And this one's for luck, so don't enter it.
      - if: hero == yeoman
        tripp: Here's your leaf of the roll, Walter. That's the top. A shilling a town and eightpence a name, lenders only, and I find it goes best if you mend something for them first. Twenty pence will get a parcel over the tops, as far as the last wall. And have one for luck.
      - if: hero == knight
        text: It is a new penny, with a tiny wren under the king's chin. They have made him look well.
      - if: hero == countess
        text: The penny has a tiny wren under the king's chin, and has not been clipped. You did not know that they came round.
      - if: hero == yeoman
        text: You bite it. It is bright as a fish, with a wren under the king's chin.
    choices:
      - text: Where do I start?
        goto: hf_orders

  hf_orders:
    text:
      - if: hero == knight
        tripp: Would you like it as orders? One, Father Odo, to witness it. Two, Widow Crake and the Moulds. Three, be away with two days in hand, for men in gaol go down a little with every road unless there's time to stop for them. There, you look better already.
      - if: hero == countess
        tripp: Father Odo must witness it. Then call on Widow Crake and the Moulds, at the back door. And put two days by, if you can. Every road we take will cost Saltry a little flour, unless you've time in hand to go and find more.
      - if: hero == yeoman
        tripp: Get Father Odo to witness it, then try Widow Crake and the Moulds. Don't let them feed you, they haven't any. And finish two days early if you can. Things slip at home with every road, and two days' hedging would just about hold them.
      - if: hero == knight
        lammas: And open the Crown Pound, carter, for it lies across our road. You look as if you knew gates. If it is shut when we march, nine score will open it, and I cannot call them off.
      - if: hero == countess
        lammas: And our road runs through the Crown Pound. Have it open by the day we march, mistress, or nine score will do it their way, and the village will get the bill.
      - if: hero == yeoman
        lammas: And the Crown Pound, archer, which stops our road. One quiet man might open it this week. On marching day nine score will, and I cannot say who will be underneath.
      - Outside, an old woman has dropped her knitting and is screaming. Out on the tarn there are two pails, and a hole.
    choices:
      - {text: Run a wagon pole out to her. (+1 strength), do: strength += 1, goto: hf_mildred}
      - {text: Cross the ice too fast to go through. (+1 speed), do: speed += 1, goto: hf_mildred}
      - {text: Drop a guy rope over her head and arm. (+1 accuracy), do: accuracy += 1, goto: hf_mildred}
      - {text: Wade. (+1 defence), do: defence += 1, goto: hf_mildred}

  hf_mildred:
    text:
      - What you land is about as heavy as a wet cat, and apologises for the pails.
      - hf_bess: That's my sister Mildred. I'm Bess Arkle, two pounds. She will fetch water, to show she's worth her dinner. You'll look out for her on the road, won't you? Now that you've started.
    choices:
      - {text: "Get her to a fire, and start back for the village.", goto: hf_jolland}

  hf_camp:
    place: lammas_camp
    travel: true
    text:
      - if: not visited(hf_won)
        cycle:
          - The queue at the pay table moves steadily. The people in it cannot get used to that.
          - Behind the Captain's tent a hoarse voice is trying the same sentence three different ways.
      - if: visited(hf_won)
        text: They are striking the tents.
    choices:
      - text: Master Tripp, what is the roll for?
        reply:
          - tripp: So that it's known who came. It's a petition, really, with boots on. It'll all be read out on the day, every name, nice and clear.
      - text: Will you not eat with the others, Master Tripp?
        once: true
        reply:
          - tripp: Oh, I'd only give them my cold. That's Alderman Pook, I've got him a little cake for Friday. And Bess Arkle's knitting me something, and Mildred oughtn't to be walking at all. They're such nice people.
      - {text: Take the pickets' path to the village., goto: hf_green}
      - {text: Go to the Crown Pound., goto: hf_pound}

  hf_camp_day:
    place: lammas_camp
    branch:
      - {if: hero == knight, goto: hf_muster}
      - {if: hero == countess, goto: hf_supper}
      - goto: hf_old_hands

  hf_drilled:
    text: In the morning you are stiff in one place more than the others.
    choices:
      - {text: The shoulders. (+1 strength), do: strength += 1, goto: hf_camp}
      - {text: The calves. (+1 speed), do: speed += 1, goto: hf_camp}
      - {text: The wrist. (+1 accuracy), do: accuracy += 1, goto: hf_camp}
      - {text: Wherever the alderman hit you. (+1 defence), do: defence += 1, goto: hf_camp}
