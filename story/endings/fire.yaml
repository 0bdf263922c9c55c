# Burn the tallies: nobody hangs, is owned or is paid, and nobody lends again.
scenes:
  end_fire:
    music: ending
    call: {scene: end_find_spared, then: end_fire_whose}

  end_fire_whose:
    branch:
      - {if: hero == knight, goto: end_fire_hamon}
      - {if: hero == countess, goto: end_fire_idony}
      - {goto: end_fire_wat}

  end_fire_hamon:
    text:
      - '"I think that there is a fire in the loft, sire."'
      - king: I can't smell anything.
      - '"I am reporting it early."'
      - You know just what ought never to be done. You wedge the iron door{visited(sa_levy_lost) ? , when you have got your bad thigh up the ladder}. {ch_nym_told ? The keeper has taken the owl out | You put the owl out of the window}. You lay the roll along the ridge beam, and stand a naked candle among four thousand dry sticks. It goes up with a sound like a great many people being told something.
    call: {scene: end_fire_buckets, then: end_fire_hamon_carry}

  end_fire_hamon_carry:
    text:
      - You carry the king down, and put him among the people whom he meant to hang. He is given a piece of cake.
      - {if: king_alive, text: "He lasts until Easter, working out how bad it will be. He leaves you the figure in a sealed note, and a second note that says, Don't open it, get some corn in."}
      - {if: not king_alive, text: "He dies there, of the blow that you gave him, with ash on his shawl. The Council finds that it was a falling slate. \"Get some corn in, Hamon,\" he says."}
      - {if: signed_knowing > 0, text: "{ch_owned_lie ? Alderman Pook, who knows what you did, comes to see if this is more of it. | Alderman Pook shakes your hand, as an honest man who was imposed upon. You correct him, and he wipes it on his gown.} At noon the bell rings by itself, from the heat."}
      - {if: signed_knowing == 0 and signers >= 3, text: "The ones who signed for you come and stand near, in case there is to be an explanation. At noon the bell rings by itself, from the heat."}
      - {if: signed_knowing == 0 and signers < 3, text: "They hardly know you, and take you for the man who gave the alarm. At noon the bell rings by itself, from the heat."}
    call: {scene: end_fire_roll, then: end_fire_hamon_pound}

  end_fire_hamon_pound:
    text:
      - You had got some corn in. You roofed the pound at Hungerfold, and for six harvests went round with a barrow, asking for one sheaf in twenty, with nothing written down. You got about one in sixty{flock_saved ? , or one in fifty from those who remembered the sheep}.
      - {if: stake >= 4, text: "Your night watch came with you, all six, and Fulke sits up with the rats."}
      - {if: stake == 2 or stake == 3, text: "Fulke would have known how to keep it dry. He was a farm boy, and died in gaol for want of a few loaves."}
      - {if: stake <= 1, text: "You wrote to Perrin, the boy of your watch, that there was a place for him, and that anyone would have signed. It came back. You had forgotten that he cannot hold a pen to answer."}
      - {if: great_tally == hamon, text: "You measure it in with the Saltry stick, which you took from two friends, and which has come in useful after all."}
      - {if: great_tally == idony, text: "Idony, whom you let keep the Saltry stick and then burnt the other half, audits you every Michaelmas. {with_idony ? She finds errors in your favour, and brings them in a cart. | She charges for it.}"}
      - {if: great_tally == wat, text: "Wat, who had the Saltry stick from you and never needed it, is somewhere on the north road with his sisters and two infants. He has told them that he knows the man at the door."}
      - Yours is the only door in three shires with anything behind it. There is enough for eleven hundred, and there are four thousand in the lane. You could do it through a hatch, by weight. You take the door off, and stand in the gap yourself.
    goto: end_fire_hamon_last

  end_fire_hamon_last:
    text:
      - You look at them, and say yes or no. You tried to find a rule, so that it would be the rule's doing. "By whose order?" they ask.
      - "\"Nobody's. It is what I think.\" You say no two thousand, nine hundred times."
      - {if: flock_to == village, text: "One is Bess Arkle. You decided about her sister, once, over some ewes. She does not bring it up, and she is sixty-eight, and you say it."}
      - {if: flock_to != village, text: "{flock_to == host ? One is Dunstan Mould. He begins a sentence, and you let him get right to the end of it before you answer. | \"The old king would have got it from somewhere,\" says a hedger. \"He would. I am the reason that there is nowhere.\"}"}
      - Eleven hundred and six see the harvest. The six were your own ration. But in September you are out with the barrow, on two sticks, {freed_squire ? with Squire Aylwin pushing | a yard at a time}, and at the first farm the woman has it ready by the gate. It is one sheaf in ten.
      - '"Do you want it written down?"'
      - '"I will remember."'
    ending: {title: The Open Door, for: [knight], picture: ending_fire, failure: false}

  end_fire_idony:
    text:
      - '"I am going to be wrong, on purpose. May I borrow your candle?"'
      - king: There's a figure missing, you know. You can't possibly tell if it comes out.
      - '"The other ways have all their figures in, and look at them."'
      - The king's half of the Saltry tally is on the ridge beam, by itself. You stuff the roll in behind it{co_scorched ? , with the hand that you burnt the last time you tried this}. It is thirteen thousand, one hundred and seven pounds, and it burns for about as long as a herring takes, and then it lights the next rafter.
    call: {scene: end_fire_buckets, then: end_fire_idony_yard}

  end_fire_idony_yard:
    text:
      - You come down with no eyebrows. The king has been carried out{king_alive ? , and has until Easter to be right in | , and dies of your knife while the roof is still falling}. The sworn are standing with their heads back, slowly understanding that they are holding sticks.
      - piers: I suppose that was us, the bright one at the beginning. Nine generations. I believe I have nothing to do on Thursday.
      - {if: ch_piers_parting == paid, piers: "When you called the question badly set, I had not understood that you would burn the paper."}
      - "{great_tally == idony ? The pans are seized in May | The bank has had the pans already, and now takes the rest}. You walk Pantown inland yourself, and place them by ones and twos."
      - {if: stake >= 4, text: "Your flour lasts to the last door. It is the one account of your life that closed."}
      - {if: stake == 2 or stake == 3, text: "The flour just lasts, since the old people went without. You place all but thirty-eight. You know what became of the thirty-eight."}
      - {if: stake <= 1, text: "There is no flour for the road, and it is the children who are hardest to place. You have a list of where you left each, and another of where they stopped."}
    call: {scene: end_fire_roll, then: end_fire_idony_shop}

  end_fire_idony_shop:
    text:
      - By then you are Mistress Pepper in earnest, with a shop in Tallow Fair and Piers in the back. You know the price of a loaf to the farthing, and think it an outrage.
      - {if: ch_vigil_shared, text: "Bess Arkle has the room over the scullery, and has got you as far as gloves."}
      - {if: tf_branded, text: "Customers count their change, because of the F on your thumb. You tell them that it is for Figs."}
      - {if: not tf_branded and fair_unbloodied, text: "The town remembers how careful you were at the pageant, and gave you its custom from the first."}
      - {if: not tf_branded and not fair_unbloodied, text: "The town has not forgotten your night at the pageant, and it was three years before it would buy your string."}
      - {if: great_tally == hamon, text: "Sir Hamon, who begs corn now for a granary, has brought back the Saltry stick that you gave him. It did for hooking down the hams, while there were hams."}
      - {if: great_tally == idony, text: "You measure cloth with the Saltry stick, which you would not give to Wat. It is a quarter of an inch over the yard. You have known that for six years, and have let it go."}
      - {if: great_tally == wat, text: "Wat, to whom you gave the Saltry stick, has sent onions every autumn. This year the carrier has only a message. They are on the road, all of them, and he has told his sisters that he knows a grocer."}
      - Every shop in the kingdom has NO CREDIT over the door. On the first morning of the famine a woman stands under yours, and then comes in for a peck of meal, and has not got it with her.
      - You know exactly what her promise is worth. You are the person who made it worth that. You go out to the yard and cut a piece of hazel.
    goto: end_fire_idony_last

  end_fire_idony_last:
    text:
      - piers: That is the worst piece of business that I ever saw. Cut it deeper, it won't read.
      - You lend the meal, and then the soap money, and then the stool. You go round the farmers with your hat off and the rain going down your neck, and pledge nothing but Piers. Most of them set the dog on you. It feeds a street and a half, in a town of forty streets.
      - Two autumns later the bell goes, and it is the same woman, with a peck of meal and half a twig. You lay the two together on the counter. They fit. You have to go into the back for a moment, and he puts threepence on the desk without looking up.
    ending: {title: No Credit, for: [countess], picture: ending_fire, failure: false}

  end_fire_wat:
    text:
      - "\"Where I come from, when there's a thing in the barn that folk can't agree about, there's sometimes an accident.\""
      - king: It only puts it off, Master Garlick. Six or seven years.
      - "\"I've never been offered six or seven years of anything.\""
      - {if: ch_no_right, king: "I did think it couldn't rain three summers running. I've given up being hopeful."}
      - You leave the roll in the loft window with some shavings, and see the king carried out, and borrow a light. A hundred and ten paces, rising, wind from the left. It is the best shot that they have ever seen, and it costs them every penny they have, and a few of them clap before they can stop themselves.
      - {if: king_alive, text: "The king lasts until Easter, and never stops telling people about the wind."}
      - {if: not king_alive, text: "The king, who has an earlier arrow of yours in him, lives just long enough to see it land."}
    call: {scene: end_fire_buckets, then: end_fire_wat_years}

  end_fire_wat_years:
    text:
      - {if: stake >= 4, text: "You are home in April, smelling of smoke. They have kept the cow, and she is in calf."}
      - {if: stake == 2 or stake == 3, text: "You are home in April. The cow has gone for the arrears, and you walk straight in, since so has the door. You make a better one, and cut the three of you on the edge, from memory."}
      - {if: stake <= 1, text: "You are home in April, and Annot is not. She is bound to Jolland for the arrears, and that paper was in no loft. It takes two years to buy her out, and she never says what they were like."}
      - {if: eb_ye_asked, text: "Your question from the abbey is behind the salt. \"What would I want, if it cost somebody?\" says Tib. \"To be told who. Wipe your feet.\""}
      - They are {stake <= 1 ? four | six} good years. You would like that put down. The oats stand up to your chin. Annot starts a school in the cart shed, with the king's copy-book, and marries a fool, and has twins. You plant the onion that was for having. On Sundays you lie above the beck with your hat over your face, belonging to nobody, and nobody has been hanged for it.
      - {if: great_tally == hamon, text: "Sir Hamon, who had the Saltry stick from you, writes every harvest to advise laying some by. Annot reads it out in his voice, and you all laugh, and you do mean to."}
      - {if: great_tally == idony, text: "Idony, whom you let keep the Saltry stick, is a grocer now. She writes that on her figures it will be the seventh year. You tell Annot to put that the oats are grand."}
      - {if: great_tally == wat, text: "The Saltry stick, that you took off two friends, makes a rail for the twins' cot. They cut their teeth on about four thousand pounds."}
    call: {scene: end_fire_roll, then: end_fire_wat_road}

  end_fire_wat_road:
    text:
      - At Nether Clough the oats go black in the ear. Last time, there was a cart. People go down to the ford every day and look along the road, and you go with them, so as not to be noticed not going.
      - Annot's fool dies in January. He had been putting his dinner in the twins' bowls since harvest. She had been correcting his grammar the night before.
      - {if: ch_vigil_shared, text: "One sack comes, from Alderman Pook, directed to Tibb and Annat. It has been opened at every bridge."}
      - {if: not ch_vigil_shared, text: "\"Bondsmen at least get fed,\" says a neighbour at the burying. They do not look at you. They have all been very good about it."}
      - {if: visited(sa_levy_lost) or visited(tf_mauled), text: "You could have got a hare, once. It takes two sound legs, and you left one down south."}
    goto: end_fire_wat_last

  end_fire_wat_last:
    text:
      - In February Tib puts everybody's boots out in the road. There is said to be an old soldier at Hungerfold with some corn. You can go anywhere that you like.
      - On the second night, behind a wall, you ask her. "It could have been three hundred strangers, and carts for ever. Did I do wrong?"
      - tib: We'd those years, and I never had to thank anybody for them. Ask me again at Hungerfold, when I've counted who's there.
      - She deals out supper. It comes to a quarter of an onion each. There is one more, right at the bottom, and you see her feel it, and leave it where it is.
    ending: {title: A Good Blaze, for: [yeoman], picture: ending_fire, failure: false}

  end_fire_buckets:
    text:
      - {if: with_hamon, text: "The men with the buckets get as far as the landing, where Sir Hamon, who drilled them, finds fault with the buckets."}
      - {if: with_idony and not with_hamon, text: "The men with the buckets get as far as the landing, where Idony has laid out twelve knives and wishes to know who is paying for the water."}
      - {if: with_wat and not with_hamon and not with_idony, text: "The men with the buckets get as far as the landing, and find that Wat has put an arrow through the bottom of each."}
      - {if: not (with_hamon or with_idony or with_wat) and lammas_told, text: "The men with the buckets are met by Marget Dunnock, who gives them twenty minutes of the Flood."}
      - {if: not (with_hamon or with_idony or with_wat or lammas_told), text: "The men with the buckets find Gunnora's barge across the water gate. It is fourpence a bucket, and she has no change."}
      - {if: guessed and (gaps > 0 or forged_dead or forged_jolland), text: "All your work on the roll goes in the first minute{forged_jolland ? , with Jolland's name, which would have hanged him | {forged_dead ? , and the dead are let off with the living}}. {gaps > 0 ? A laundress named Edith Sparrow goes home, and never learns whose place she had.}"}
      - {if: guessed and gaps == 0 and not forged_dead and not forged_jolland, text: "Tripp stands in the ash with his face up. \"You might have thought of that on the bucket,\" he says. \"I did. I do hope I had the weather wrong.\""}
      - {if: guessed_king, text: "\"You saw through me,\" the king calls, through the smoke, \"so I did hope that you had seen further. I thought of this in June.\""}
      - {if: guess_told_idony, idony: "You told me in plain words, and I asked for a document. And now you have burnt all the documents."}
    return: true

  # At most three signers are told, in this order of preference: Hawise, Oddy, Perkin, Orabel, Col, Grig, Sabeth, Ede.
  end_fire_roll:
    text:
      - The lenders take their sticks home, and use them for peas. There are six fair harvests. In the seventh summer it rains from May to September, and Queen Ela, who was six at the fire and is now twelve, goes round with her hat off, as her father did, and a list of what people can spare. Everybody is very sorry.
      - {if: signers <= 1, text: "Hardly any of the sworn were there for your sake, and they do not feel obliged to forgive you. Alderman Pook crosses the road. The gallows that were built for them have been made into three barns, and they stand by the highway with the doors open, so that people need not break them to see."}
      - {if: signed_hawise, text: "Hawise Crake has had five litters out of Dean, whom you brought down from the folds, and has filled the jar again a penny at a time. She has the dog tell the queen that they are not at home, and stands behind the door with the jar in her arms until the child has gone."}
      - {if: signed_ede and signed_hawise + signed_oddy + signed_perkin + signed_orabel + signed_col + signed_grig + signed_sabeth < 3 and flock_to != host, text: "Ede Mould had her baby in the Yard, by the light of it, and called her Cinder. The sack that you got back has become six harvests. \"We could surely spare a,\" says Dunstan, and Ede says no. She has a child now."}
      - {if: signed_ede and signed_hawise + signed_oddy + signed_perkin + signed_orabel + signed_col + signed_grig + signed_sabeth < 3 and flock_to == host, text: "Ede Mould had her baby in the Yard, by the light of it, and called her Cinder. They have had no land since you gave away their ewes, and hired people are the first turned off. Cinder is six, and is not seven."}
      - {if: signed_perkin, text: "Perkin Sallow has ground for six years on the wheel that you freed. He is the one man on the river who lends a second time, all of it, without a stick. \"Sorry. I know it's silly.\" The children along his lane live, and he does not."}
      - {if: signed_grig and signed_hawise + signed_oddy + signed_perkin + signed_orabel + signed_col < 3, text: "Mother Grig{warned_grig ? , who was ready to hang and feels that she was made a fool of,} has billed the crown for the eel every quarter. She feeds the whole quay, calling them names, and has Elver sink a barge that tries to take a keg to strangers."}
    goto: end_fire_roll_south

  end_fire_roll_south:
    text:
      - {if: signed_sabeth and signed_hawise + signed_oddy + signed_perkin + signed_orabel + signed_col + signed_grig < 3, text: "Sabeth Noakes called the fire the first thing that she had seen properly in years. It was also her old age. She dips on by touch, and Linnet moves the bread to where she reaches, and has always just had hers."}
      - {if: sabeth_lied, text: "Sabeth Noakes {ch_owned_lie ? has not forgotten | worked out long ago} what you knew when you held her hand, and will not sell you a candle."}
      - {if: signed_oddy, text: "Lambert Oddy puts the name that you taught him to two hundred begging letters, and gets two hundred civil answers. There were twenty-six at the foundling house. He brings nineteen through, on pies that he will not discuss."}
      - {if: signed_orabel and signed_hawise + signed_oddy + signed_perkin < 3, text: "Dame Orabel, having no burial money, has declined to die. We do not play with fire, and we shall say no more about it. Now she {sa_shroud_spoilt ? finds a child whom her boiled shroud will fit | cuts up the shroud that you fetched her, for other people's babies}, and goes into the ground in her apron."}
      - {if: signed_col and signed_hawise + signed_oddy + signed_perkin + signed_orabel < 3, text: "Col Brannock has been paying the burial club back himself, at a shilling a month. He has cleared three pounds twelve when it is needed by everybody at once. He digs them himself. It is all that he has to lend."}
      - {if: end_spared != no_one, text: "You went to some trouble to keep {end_spared} from being hanged. It comes to six years, and a slower way."}
    goto: end_fire_others

  end_fire_others:
    text:
      - {if: forgave_hawise or forgave_perkin or forgave_oddy, text: "Those who were asked for their debt, and gave it, were robbed of nothing by the fire, and are the only ones who open the door to the queen. {forgave_perkin ? Perkin Sallow's loft brings all Eel Stairs through.} {forgave_oddy ? Lambert Oddy feeds a street.} {forgave_hawise ? Hawise Crake hands over the jar, and says that it gets easier.}"}
      - {if: fair_blame == pinch, text: "Pinch is fifteen, and with a thumb he could have lived through anything. He has worked out a way of doing it with two fingers{eb_fair_lied ? , while he waits to hear the rest of the plan}. He is caught at the first bakery, and this year they do not stop at thumbs."}
      - {if: fair_blame == players, text: "The players whose wagons you gave to Jolland never got others, and have no parish to be refused by. Four of their children are seen at a gate in November, doing the Flood for a turnip. In December they are doing it with two."}
      - {if: es_how == burnt, text: "There is corn abroad, but it cannot come up the river. Gunnora has not held a windlass since the fire raft, and the weirs have gone, one a year."}
      - {if: es_how != burnt and freed_noll, text: "Noll, whose tally you redeemed, uses it to sound the ferry. He takes the hungry over for nothing, in both directions, since each bank has heard well of the other."}
      - {if: es_how != burnt and not freed_noll and last_barge == corn, text: "Ibbot of Pantown sends half of all that she can get to Avice at Eel Stairs, because of the barge, and the boy. Avice puts it in the river."}
      - {if: es_how != burnt and not freed_noll and last_barge == sick, text: "Avice's boy, who had the last barge, is a big lad now. He guards a corn wharf, with a cudgel. One of the people he uses it on is Ibbot of Pantown."}
      - {if: has(mabs_tally) and (signers < 2 or fair_blame == undecided), text: "Mab's twig was in no loft, and you paid her the penny. She is the one person left who thinks well of lending."}
      - {if: has_dog, text: "You did bring Bishop back, that first April. Hawise Crake felt him all over, and told him to tell you that he was thin."}
      - {if: barn_saved, text: "The seed corn that you saved at the abbey has been sown six times over, and carries two shires. Alis Threap and Nan are in one of them."}
      - {if: not barn_saved, text: "The abbey's seed corn would have carried two shires by now, if the Cellarer had not fired the barn. Alis Threap is seen on the road, carrying {visited(eb_lost) ? Nan, who is too big for it, and weighs too little | Nan's clogs}."}
    goto: end_fire_factor

  end_fire_factor:
    text:
      - {if: not forged_jolland and ch_jolland != marked, text: "Factor Jolland lost every stick in the fire, and it put him back four years. He spent the other two buying corn. There is no king to undersell him this time, and he has a chair put out by the barn door."}
      - {if: not forged_jolland and ch_jolland == marked, text: "Factor Jolland lost every stick in the fire, and has spent the good years buying corn. The cut that you gave him has drawn up his mouth, so that he seems to be smiling at the queue. He would have been in any case."}
      - {if: forged_jolland, text: "Factor Jolland, whom you had only to leave on the roll, has spent the good years buying corn. There is no king to undersell him this time. He takes payment in children, by weight, and has a chair put out."}
      - {if: jolland_got == sim, text: "Sim Threap, whom you let him take, works the scales. {eb_sim_term ? He has one year left to run, and his thumb is light on them when he dares. | He has grown very like him.}"}
      - {if: jolland_got == list, text: "{ch_jolland == burnt ? You burnt his day-book, but he has by heart the list that you gave him, and knows whose family to ask after. | The barn stands where {eb_list_short ? Alderman Pook's house | Bess Arkle's pear tree} did. He had it from your list, for a shilling.}"}
      - {if: not freed_squire and visited(hf_last_pence) and signers < 3, text: "Order is kept by a man in a padded suit, with one ear, who calls them good travellers. He could have been had for twenty-five pence."}
      - {if: visited(ch_sounded), text: "The sworn had been waiting, that morning, for you to come down and ask. Bess Arkle had made up her mind to say yes."}
      - {if: proof_lodged and not sworn_sounded and jolland_got != undecided, text: "The Justiciar still has your box of proofs. The Council observes that bondsmen would have been worth feeding."}
      - Nobody ever learns how many starve. It is more than three hundred, and less than forty thousand.
    return: true
