vars:
  co_parting:
    start: cold
    words: [cold, kind, sharp]
    help: What Idony last said to Piers.
  co_paid:
    start: false
    help: Idony paid the boatman what he asked.

journal:
  co_goal:
    under: Goal
    if: hero == countess
    done: visited(hf_arrive)
    text: Get clear of Saltry with the coat, and find someone who can lift the siege.

scenes:
  countess_start:
    place: saltry_postern
    text:
      - Your uncle wakes you at two in the morning and tells you that you are wearing thirteen thousand pounds.
      - It is your old blue coat. He has put you into it half asleep, as if you were six, and now you cannot bend. Something a yard long has been sewn down the back seam.
      - You are Idony, Countess of Saltry. Until you are twenty-one, Uncle Piers decides what that means.
      - piers: Stairs. Quietly. There are nine hundred of Captain Lammas's rebels on the causeway, and they want a word with the head of the family.
    choices:
      - text: I am the head of the family.
        once: true
        reply:
          - piers: In two years. Until then you're luggage, and I am getting you out of the wet.
      - text: What do they want?
        once: true
        reply:
          - piers: Our name on her roll. Everyone who lent to the king is to go and ask for it back, in a body. They have brought ladders, to help us decide.
          - piers: I've told them no. The debt falls due in March, on Lady Day. If we sit still we are paid, one way or the other.
      - text: Follow him down, through the dining hall.
        reply: You take the table knives off the sideboard in passing, all twelve. He hears them clink and does not turn round.
        goto: co_postern

  co_postern:
    do: [give saltry_tally, give kings_letter]
    text:
      - The postern stands open on black water. He shutters the lantern, turns you by the shoulders and puts your hand up under your own collar. A hazel stick, notched and split, with paper wrapped round it.
      - piers: The Saltry tally. The king had our barley for three bad harvests, and that is our whole receipt. You may have to prove it in the dark some day. A cut of a palm's width is a hundred pounds, a thumb's is twenty, a little finger's is one. The thousands are down by your kidneys. Read me the top end.
    goto: co_notches

  co_notches:
    text: Your fingers find one cut as wide as a palm. Then a smooth stretch, and a knot in the wood as broad as a thumb. Then seven cuts that just take a little finger. How many pounds?
    riddle:
      answers: ["107", one hundred and seven, a hundred and seven, one hundred seven, 107 pounds]
      hints:
        - A palm is a hundred, a thumb twenty, a little finger one. Only cuts count.
        - Nobody cut the knot. Add a hundred and seven ones.
      right: co_notches_right
      wrong: co_notches_wrong

  co_notches_right:
    do: gold += 3
    text:
      - piers: Thirteen thousand, one hundred and seven. Your father always counted the knot. He died thinking that we were twenty pounds better off, and I hadn't the heart.
      - He pays you threepence, as he has for every right answer since you were four.
    goto: co_boat

  co_notches_wrong:
    text:
      - piers: A hundred and seven. Count the cuts and leave the knot; the tree did that for nothing. Thirteen thousand, one hundred and seven, in all.
      - He has paid you threepence for every right answer since you were four. You hear it go back in his purse.
    goto: co_boat

  co_boat:
    do: give 2 bread
    text:
      - A boat nudges the step. He drops two loaves into it, and then holds it steady with his foot, looking at the foot.
      - piers: You'll go to your aunt's convent and be bored until April. If anyone asks, you knew nothing about any of it. You were away. Whatever is done here on Lady Day, you were away.
    choices:
      - text: What is the paper round it?
        once: true
        reply:
          - piers: The king's letter about your father. It was the right width.
          - You had it by heart in May. It is in his own writing, all tipped over backward. "Forgive the pen. I am learning to do without things. Aumery." He sent no money, and it was the only one of the letters that you kept.
      - text: And if the king cannot pay?
        once: true
        reply:
          - piers: Then we take what he pledged. His tenants in the north become our bondsmen, a head for a pound. It's a form of words. Mind the step, it's green.
          - You have seen it in the accounts, under Securities, between the plate and the boats.
      - text: Come with me, Uncle.
        do: co_parting = kind
        reply:
          - piers: There are six hundred at the salt pans who eat on Fridays because I sign something on Thursdays.
          - He does up your top button, which is already done up.
        goto: co_afloat
      - text: You are stealing my house.
        do: co_parting = sharp
        reply:
          - piers: Good. Say that. Say it to as many people as you can.
        goto: co_afloat
      - text: Get into the boat without a word.
        reply: You cannot sit, so you are laid in it at a slope, like an oar. He takes his foot away.
        goto: co_afloat

  co_afloat:
    text:
      - The boatman rows you under the causeway, so close that you can smell the army's supper. It is nettles. Someone up there is telling someone else that they are here for the winter, since only the Captain can call off the siege, and she is away at Hungerfold.
      - if: co_parting == kind
        text: Behind you the postern stays open, a grey slot, long after it is safe.
      - if: co_parting == sharp
        text: Behind you the postern shuts at once. Then, very faintly, somebody kicks it.
      - if: co_parting == cold
        text: Behind you a lantern is unshuttered for a moment, in full view of nine hundred people, to light you past the rocks.
      - You do the sum. Eleven weeks of flour in the keep. Nineteen weeks to Lady Day. He has put you out of a house that is going to starve. He taught you arithmetic himself, and he must have hoped that just once you would not check.
    choices:
      - text: Boatman, which way is Hungerfold?
        goto: co_fare

  co_fare:
    text: North, he says, and the convent is south, and he has been paid for south. To be paid for south and go north would be fourpence. You have never bought anything. You have no idea whether this is an outrage.
    choices:
      - text: Pay the fourpence.
        do: [gold -= 4, co_paid = true]
        reply: He is so shaken that he rows you nine miles up the creek and gives you his hat. The fare is a halfpenny.
        goto: co_road
      - text: You have been paid to row. Direction is a detail.
        do: health -= 5
        reply: He thinks it over, and puts you out on the north bank, which is a detail four hundred yards wide and made of mud.
        goto: co_road

  co_road:
    place: drove_road
    text:
      - if: co_paid
        text: You walk for eight days in a boatman's hat, sleeping upright in barns.
      - if: not co_paid
        text: You walk for nine days in one shoe and a bundle of reeds, sleeping upright in barns.
      - On the way you pass a gate where the king's dole is given out, and are swept into the line, and handed a bowl. The sack behind the ladle has the Saltry mark on it. It is your own barley, the last of it. You had always pictured it as a column of figures. It is grey, and the man next to you says God bless the king, and licks his sleeve where some has spilt.
    choices:
      - text: Eat it. You have paid for it.
        do: health += 5
        reply: It needs salt. You very nearly say so.
        goto: co_ambush
      - text: Give the bowl to the man with the sleeve.
        do: give ale
        reply: He asks what is wrong with it. Then he eats it, watching you, and afterwards makes you take his bottle, so as not to be beholden.
        goto: co_ambush

  co_ambush:
    text:
      - You know this country well, from the account books, which did not mention that it is uphill. On the last afternoon a motherly woman falls in beside you, asks if you are all alone, and remarks on how nicely you carry yourself.
      - Then she says that she will have the coat. Her family are getting over the wall, and it is a large family, with lodgers.
    choices:
      - text: It is a very old coat. Take sixpence instead.
        do: [gold -= 6, give salve]
        reply: She takes it. She says that anyone who would give sixpence to keep that coat has something in it. But she was honestly brought up, and hands you a pot of salve for your money, since you will be needing it.
        goto: co_fight
      - text: Madam, I have twelve knives and no governess.
        reply: It comes out a good deal higher than you meant. She laughs, and calls to the boys to mind the lining.
        goto: co_fight

  co_fight:
    text: There is a portrait of your great-grandfather in the dining hall at Saltry, and on wet days since you were eight you have been putting the cutlery in his left eye. Keep moving. Keep throwing.
    battle: {encounter: first_blood, win: co_after}

  co_after:
    text:
      - Great-grandfather never screamed. You are sick, tidily, over the wall. Then you go round collecting the knives, because it is a set.
      - The motherly woman has the last one, through her sleeve and into a gatepost. She says there was no call for that. She says they had a shop, until the second harvest, and asks who you think you are.
    choices:
      - text: What did you sell?
        do: give cheese
        reply: Pepper, she says, and soap, and a nice line in string. She had a stool behind the counter. She talks about the stool for some time, and when you pull out the knife she pushes a rind of cheese at you, crossly, like change.
        goto: co_name
      - text: Your creditor. I make it threepence, for the alarm.
        do: gold += 3
        reply: She counts it out of her stocking with her free hand. It is all there is in the stocking. The little bag that she kept it in still smells of pepper, and you can smell it on the coins for miles.
        goto: co_name

  co_name:
    text:
      - That night, in a lime kiln, you reach up under your collar to be sure that nothing is broken. The notches are all there. You go over them as you might say your prayers, down as far as your arm will reach.
      - It has occurred to you that you could end the siege tomorrow, by dropping this in the kiln. Then there would be nothing at Saltry worth a ladder, and nothing to buy flour with either. You lie and look at the fire-hole for a while. Then you turn over, all in one piece.
      - In the morning a shepherd, who has seen a pair of feet sticking out and was hoping for the stockings, asks who is in there.
    choices:
      - text: Nobody. One moment.
        goto: co_alias

  co_alias:
    text:
      - You cannot go among rebels as Idony of Saltry. You think of the woman's shop. You will be a Mistress Pepper, in groceries, and a widow, since widows are allowed to know what they want.
      - You will find this Captain and get the siege lifted, on terms. You have read a great many terms. It begins to snow, and the thirteen thousand pounds lets it in at the neck.
    choices:
      - text: Go down into Hungerfold.
        goto: hf_arrive
