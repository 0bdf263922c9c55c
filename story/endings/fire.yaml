# Burn the tallies: nobody hangs, is owned or is paid, and nobody lends again.
scenes:
  end_fire:
    music: ending
    branch:
      - {if: hero == knight, goto: end_fire_hamon}
      - {if: hero == countess, goto: end_fire_idony}
      - {goto: end_fire_wat}

  end_fire_hamon:
    text:
      - You tell him that you think there is a fire in the loft. He says that he cannot smell anything. You say that you are reporting it early.
      - You have had charge of the fire buckets in that building for thirty years, and you know just what ought never to be done. You unlock the iron door and wedge it. You open both gable shutters, for the draught. You lay the roll along the ridge beam, with the dry end down, and you put the loft's owl out of the window, and then you stand a naked candle among four thousand dry sticks.
      - It goes up with a sound like a great many people being told something.
    call: {scene: end_fire_buckets, then: end_fire_hamon_carry}

  end_fire_hamon_carry:
    text:
      - Then you go down and pick up the king. He weighs about what your shield does. He says that this is the most irresponsible thing that he ever saw, that thousands will die of it, and that you are to mind his feet on the turn.
      - You put him down on the mounting block, in the middle of the three hundred people whom he meant to hang. Somebody gives him a piece of cake. They all watch the roof fall in together, and at noon the bell rings by itself, from the heat.
      - {if: king_alive, text: "He lasts until Easter, working out how bad it will be. He leaves you the figure in a sealed note, and a second note that says, Don't open it, get some corn in."}
      - {if: not king_alive, text: "He dies there, of the blow that you gave him, with ash on his shawl. The Council finds that it was a falling slate. The last thing he says is, get some corn in, Hamon."}
    call: {scene: end_fire_roll, then: end_fire_hamon_pound}

  end_fire_hamon_pound:
    text:
      - You had got some corn in, as you were told. You went to Hungerfold, where there was a stout wall standing empty, and you and Squire Aylwin roofed the Crown Pound. For six harvests you went round the farms with a barrow, asking for one sheaf in twenty, as a gift, with nothing written down. You were thought to be cracked. You got about one in sixty.
      - {if: flock_saved, text: "They remembered the sheep that you had brought out of that place alive, and some of them made it one in fifty."}
      - So in the wet year you have nine hundred sacks, and the only door in three shires with anything behind it. By Advent there are four thousand people in the lane. Nine hundred sacks will bring eleven hundred to the next harvest. You have had it checked.
      - You could shut the door, and do it through a hatch, by weight, as the Cellarer did. You take the door off and burn it. You stand in the gap yourself.
    goto: end_fire_hamon_last

  end_fire_hamon_last:
    text:
      - They come up one at a time, and you look at them, and say yes or no. There is no rule. You tried to find one, so that it would be the rule's doing, and could not. They ask who says so, and you say that you do. They ask by whose order, and you say nobody's, it is what you think.
      - You say no two thousand, nine hundred times. Some of them curse you and some say that they quite understand. A hedger, whose children lived on the king's barley, says that the old king would have got it from somewhere, and you say yes, he would; and that you are the reason that there is nowhere.
      - Eleven hundred and six see the harvest. The six were your own ration, and you are not much use for the barrow afterwards. But in September you are out with it, on two sticks, with Aylwin pushing, and at the first farm the woman has seen you coming and has it ready by the gate. It is one sheaf in ten.
      - She asks if you want it written down. You say that you will remember.
    ending: {title: The Open Door, for: [knight], picture: ending_fire, failure: false}

  end_fire_idony:
    text:
      - You tell him that you are going to be wrong, on purpose, and ask if you may borrow his candle.
      - king: There's a figure missing, you know. You can't possibly tell if it comes out.
      - You say that that is what you like about it. The other ways have all their figures in, and look at them.
      - The king's half of the Saltry tally is on the ridge beam, by itself. You have to stand on the keeper's stool. You have known its other half so long that you could have cut it from memory, and there is the knot that your father always counted as twenty pounds, going the other way. You stuff the roll in behind it, and hold the flame under the knot. It is thirteen thousand, one hundred and seven pounds, and it burns for about as long as a herring takes, and then it lights the next rafter.
    call: {scene: end_fire_buckets, then: end_fire_idony_yard}

  end_fire_idony_yard:
    text:
      - You come down with no eyebrows. Dace has carried the king out, and the sworn are standing with their heads back and their sticks in their hands, slowly understanding that they are holding sticks.
      - piers: I suppose that was us, the bright one at the beginning. Nine generations. I thought it would have more of a smell.
      - You say that you are sorry. He says that he has been trying to think how he feels, and he believes it may be that he has nothing to do on Thursday.
      - {if: ch_piers_parting == paid, text: "You did tell him that the question was badly set. He says that he had not understood you to be proposing to burn the paper."}
      - {if: ch_piers_parting == promised, text: "It is two minutes to noon, and you have kept your appointment. He goes through his waistcoat, and says that he will have to owe it to you."}
      - The pans are seized in May. You walk Pantown inland yourself, six hundred people with handcarts, and place them, one and two at a time, with everybody who ever gave you a cup of water. You place all but thirty-eight. You know what became of the thirty-eight.
    call: {scene: end_fire_roll, then: end_fire_idony_shop}

  end_fire_idony_shop:
    text:
      - By then you are Mistress Pepper in earnest, with a shop in Tallow Fair. You sell pepper, and soap, and a nice line in string. There is a stool. Piers does the books in the back, and is rude to travellers. You know the price of a loaf to the farthing, and think it an outrage.
      - {if: ch_vigil_shared, text: "Bess Arkle, whom the wool man sold up, has the room over the scullery, and has got you as far as gloves."}
      - {if: visited(sa_rags), text: "You stock goose grease, and lose on it. Bet Sallis was one of the thirty-eight."}
      - {if: fair_unbloodied, text: "The town remembers how careful you were at the pageant, and gave you its custom from the first."}
      - {if: not fair_unbloodied, text: "Some people still limp from your night at the pageant, and it was three years before they would buy your string."}
      - Every shop in the kingdom has the same two words over the door, NO CREDIT. You have them too; they came with the premises. On the first morning of the famine a woman stands under them for a long time, and then comes in and asks for a peck of meal, and says that she has not got it with her.
      - You know exactly what her promise is worth. You are the person who made it worth that. You go out to the yard and cut a piece of hazel.
    goto: end_fire_idony_last

  end_fire_idony_last:
    text:
      - piers: That is the worst piece of business that I ever saw. Cut it deeper, it won't read.
      - You lend the meal, and then the soap money, and then the stool. When the shop is bare you go to the farmers who are sitting on their corn with pitchforks, and you take off your hat, and stand there with the rain going down your neck. Most of them set the dog on you. One in nine does not. It feeds about a street and a half, in a town of forty streets.
      - The sticks are kept in the loft over the shop, four hundred and twelve of them. You do not allow candles up there. You have pledged nothing against them but Piers.
      - {if: ch_bank != none, text: "The accounts are in the first volume of the ledger that your bankers ruled for your bondsmen. Under Teeth you put what they had."}
      - Two autumns later the bell goes, and it is the same woman, with a peck of meal and the short half of a twig. You lay the two together on the counter. They fit. You have to go into the back for a moment, and he puts threepence on the desk without looking up.
    ending: {title: No Credit, for: [countess], picture: ending_fire, failure: false}

  end_fire_wat:
    text:
      - You tell him that where you come from, when there is a thing in the barn that nobody can agree about, there is sometimes an accident.
      - king: It only puts it off, Master Garlick. Six or seven years.
      - You say that you have never been offered six or seven years of anything.
      - {if: ch_no_right, text: "He did say that it could not rain three summers running. You ask how he is so sure of the seventh, and he says that he has given up being hopeful."}
      - You go up and unlock the loft, and open the little round window in the gable, and leave the roll on the sill with some shavings. Then you see the king carried out, and walk to the far end of the Yard, because a thing like that should be done properly. A hundred and ten paces, rising, wind across from the left. You tie on a bit of Father's other shirt, and borrow a light. It is the best shot that anybody there has ever seen, and it costs them every penny they have, and a few of them clap before they can stop themselves.
    call: {scene: end_fire_buckets, then: end_fire_wat_years}

  end_fire_wat_years:
    text:
      - You are home by the middle of April, smelling of smoke. Tib says that she told you any day but Lady Day. You say that you were held up.
      - {if: ch_sixpence, text: "You hand over Matty's sixpence, which makes him the only man in the country to have paid anybody."}
      - {if: ch_job == taken, text: "You still have the hangman's shilling. He never asked for it back, being so thankful, and it buys a gate."}
      - They are six good years. You would like that put down. The oats stand up to your chin. You do the top wall, all of it, with throughstones. Annot gets the king's copy-book and starts a school in the cart shed, and marries a fool, and has twins. You plant the onion that was for having, and let it seed, and by the third summer there are four rows of it. Nobody comes to count anything. On Sundays you lie on the bank above the beck with your hat over your face, belonging to nobody, and nobody has been hanged for it.
      - {if: wrote_home, text: "The goat, which you wrote to save, has seven kids and eats the letter."}
    call: {scene: end_fire_roll, then: end_fire_wat_road}

  end_fire_wat_road:
    text:
      - At Nether Clough the oats go black in the ear. Last time, there was a cart. It came up the dale in the second week of November with a bed-curtain over it, and you never wondered how. People go down to the ford every day and look along the road, and you go with them, so as not to be noticed not going.
      - Old Matty dies at Christmas, free. The Ormerods' grandchildren go in January, within a week of each other, and then Annot's fool, who turns out to have been putting his dinner in the twins' bowls since harvest and saying that he had eaten at work. She had been correcting his grammar the night before.
      - {if: ch_vigil_shared, text: "One sack does come, from Alderman Pook, who has not lent the queen a grain. It is directed to Tibb and Annat. It has been opened at every bridge, and there is about a hatful left."}
      - Somebody says at the burying that bondsmen at least get fed. Nobody looks at you. They have all been very good about it.
    goto: end_fire_wat_last

  end_fire_wat_last:
    text:
      - On the first of February Tib puts everybody's boots out in the road. There is said to be an old soldier at Hungerfold with some corn, and a grocer further on who will take your word. It is sixty miles to the first. She shuts the gate, and then goes back and props it open, for whoever wants it.
      - You go in front with the bow, and a twin on your shoulders. There is no pole at the ford. You can go anywhere that you like.
      - On the second night, behind a wall, you ask her. You have been meaning to for six years. You say that it could have been three hundred strangers, and carts for ever, and did she think you did wrong. She goes on sorting the pack for so long that you think she has not heard.
      - tib: We'd six years, and I never had to thank anybody for them. Ask me again at Hungerfold, when I've counted who's there.
      - She deals out supper. It comes to a quarter of an onion each. There is one more, right at the bottom, and you see her feel it, and leave it where it is.
    ending: {title: A Good Blaze, for: [yeoman], picture: ending_fire, failure: false}

  end_fire_buckets:
    text:
      - {if: with_hamon, text: "The men with the buckets get as far as the landing, where Sir Hamon, who drilled them, finds fault with the buckets."}
      - {if: with_idony and not with_hamon, text: "The men with the buckets get as far as the landing, where Idony has laid out twelve knives and wishes to know who is paying for the water."}
      - {if: with_wat and not with_hamon and not with_idony, text: "The men with the buckets get as far as the landing, and find that Wat has put an arrow through the bottom of each."}
      - {if: not (with_hamon or with_idony or with_wat) and lammas_told, text: "The men with the buckets are met by Marget Dunnock, who gives them twenty minutes of the Flood."}
      - {if: not (with_hamon or with_idony or with_wat or lammas_told), text: "The men with the buckets find Gunnora's barge across the water gate. It is fourpence a bucket, and she has no change."}
    return: true

  end_fire_roll:
    text:
      - There is nothing left to hang anybody for, and nothing to collect. The keeper of the loft sleeps for two days, smiling. The lenders go home with their sticks, and use them for peas.
      - There are six fair harvests. In the seventh summer it rains from May to September. Queen Ela, who is twelve, goes round the country with her hat off, as her father did, with a list of what people can spare. It is right to the peck. Everybody is very sorry, and nobody lends her a grain.
      - {if: ch_ela_lesson and hero == yeoman, text: "She set out in July, a month before her Council saw any need. Somebody once showed her how to read a sky."}
      - {if: signed_hawise, text: "Hawise Crake had thrown her tally for the dog. She has five litters out of Dean, whom you brought down from the folds, and fills the jar again a penny at a time. When the queen's man comes round, so civil, she has the dog tell him that they are not at home; and she stands behind the door with the jar in her arms until he has gone."}
      - {if: signed_ede, text: "Ede Mould has her baby in the Yard, by the light of it, and calls her Cinder. The sack that you got back becomes six harvests. When they come asking, Dunstan says that they could surely spare a, and Ede says no. She said once that she would do it again. She has a child now."}
      - {if: signed_perkin, text: "Perkin Sallow grinds for six years on the wheel that you freed. He is the one man on the river who lends a second time, all of it, without a stick. He says sorry, he knows that it's silly. The Pask children live, and he does not."}
      - {if: signed_grig, text: "Mother Grig bills the crown for the eel every quarter until she dies. Elver, whom you fetched home, grows up to keep the sluices. In the bad year she feeds the whole quay, calling them names, and sinks a barge that tries to take a keg to strangers."}
    goto: end_fire_roll_south

  end_fire_roll_south:
    text:
      - {if: signed_sabeth, text: "Sabeth Noakes felt it on her face from across the Yard, and said that it was the first thing she had seen properly in years. It was also her old age. She dips until she is seventy-four, by touch, as you saw her do, and Linnet moves the bread to where she reaches and says that she has had hers."}
      - {if: signed_oddy, text: "Lambert Oddy sells out that morning, to the crowd. Later he uses the name that you taught him on two hundred begging letters for the foundling house, and gets two hundred civil answers. There were twenty-six children. He brings nineteen through, on pies that he will not discuss."}
      - {if: signed_orabel, text: "Dame Orabel says that we do not play with fire, and that we shall say no more about it. Having no burial money, she declines to die. In the end she cuts up the shroud that you fetched her, for other people's babies, and goes into the ground in her apron."}
      - {if: signed_col, text: "Col Brannock pays the club back himself, at a shilling a month, with Davy, whom you saved for him, on the other handle of the rake. He has cleared three pounds twelve when the club is needed by everybody at once. He digs them himself. It is all that he has to lend."}
      - {if: signers == 0, text: "None of them had signed for you, and none of them feels obliged to forgive you. Alderman Pook crosses the road."}
      - The carpenter makes her gallows into three barns, which stay empty. Marget Dunnock tours a play about it. Tripp takes his mother a rowan in a pot, and goes on delivering birthday presents to the people on the roll, and is let in at about one door in four.
    goto: end_fire_others

  end_fire_others:
    text:
      - {if: hero != knight and king_alive, text: "The king had lasted until the Easter after the fire. Sir Hamon buried him and went off to Hungerfold with a barrow, begging corn against a bad year."}
      - {if: hero != knight and not king_alive, text: "The king had died of your blow while the roof was still burning. Sir Hamon buried him and went off to Hungerfold with a barrow, begging corn against a bad year."}
      - {if: hero != countess, text: "Saltry was sold up long ago. Idony keeps a grocer's at Tallow Fair, with Piers in the back, and is said to be dangerously soft about the slate."}
      - {if: hero != yeoman, text: "Wat had six years at home with his sisters, and sent word that it was a grand blaze. Now they are all on the road."}
      - {if: has_dog, text: "Bishop, who was handed back singed, has had the sense to die of old age the spring before."}
      - {if: has(mabs_tally), text: "Your half of Mab's twig was in your pocket, so hers was the only debt in the kingdom to survive. You paid it. She is the one person in Hungerfold who still thinks well of lending."}
      - {if: barn_saved, text: "The seed corn that you kept from burning at the abbey has been sown and saved six times over, and it carries two shires. Alis Threap's children are in one of them."}
      - {if: not barn_saved, text: "The abbey's seed corn would have carried two shires by now, if you had kept the barn from burning. Alis Threap has Sim still. He carries Nan's clogs."}
      - {if: ch_alis_promised, text: "You had gone to her at the pump, as you promised, with the ash still falling, and told her that they were free. She asked who would be paying, and you said nobody. She said that she would wait and see."}
      - Nobody ever learns how many starve. It is more than three hundred, and less than forty thousand.
    return: true
