vars:
  ye_promise:
    start: none
    words: [none, book, wages]
    help: What Wat promised to bring home.
  ye_close:
    start: false
    help: Wat did not tell Tripp where he comes from.

items:
  ye_onion:
    name: Onion
    description: The one for having.
    max: 1
    picture: item_sack

journal:
  ye_goal:
    under: Goal
    if: hero == yeoman
    done: visited(hf_arrive)
    text: Find a winter's wages, and take no sides.

scenes:
  yeoman_start:
    place: drove_road
    text:
      - Your sister Tib has put your boots out in the road, and your bow on top of them, and now she is standing in the gate with the muck fork.
      - It is an hour before dawn. So far as you know, you have done nothing.
      - tib: Wat Garlick, you're going south for the winter. You've been thinking about it for some time.
    choices:
      - text: Is this about the ferret?
        once: true
        reply:
          - tib: It's about three mouths and two mouths' worth of oats. I'd forgotten the ferret. It's about that as well.
      - text: There's the top wall to mend. I'll go next week.
        once: true
        reply:
          - tib: There's a man coming Thursday to count things, and I don't want you here being counted.
          - You ask what he wants to count. Nether Clough is your own land, and always has been.
          - tib: Hens.
      - text: Put the boots on.
        goto: ye_stores

  ye_stores:
    do: [give 2 bread, give ye_onion]
    text:
      - She leans the fork on the wall and starts loading you.
      - tib: That's two loaves. That's Father's other shirt. That's two onions. One's for eating and one's for having.
      - You have been away to work five winters and never had more than one onion. Annot, the youngest, has come out in a blanket. She is the only Garlick with her letters. She has been red round the eyes since Sunday, when she stopped to practise them on a notice on the church door.
    choices:
      - text: What was on that door, Annot?
        once: true
        reply:
          - annot: It's not on the door, it's affixed to it. And it's only law. It says whereas.
          - tib: It was about hens.
          - annot: It was mostly whereas.
      - text: I'll bring you a book, Annot. A whole one.
        do: ye_promise = book
        reply:
          - annot: You won't know if it's whole. Look at the last page, and if it stops in the middle of a line, don't pay.
          - Then she puts her face in your coat, hard, like someone pushing a cart.
        goto: ye_leaving
      - text: I'll be back by Lady Day with ten shillings, Tib.
        do: ye_promise = wages
        reply:
          - tib: You'll be back when I send. Not Lady Day. Any day but that, the roads are shocking.
        goto: ye_leaving
      - text: Right, then.
        do: gold += 1
        reply:
          - tib: Right.
          - It is about as far as Garlicks go. At the first bend you find that she has got the egg penny into your glove.
        goto: ye_leaving

  ye_leaving:
    text:
      - Tib calls after you that you are not to worry, it is only a man coming Thursday about the hens. You had not been worrying.
      - From the top of the clough you look back. They are both still at the gate. Tib has never in her life stood still in daylight.
    choices:
      - text: Wave, and walk on.
        goto: ye_ford

  ye_ford:
    text:
      - Somebody has put a pole across the ford, where there has never been a pole. A clerk sits by it under a sack, with a book and two spearmen. He has turned back the Ormerods, who are standing in the road with their bed on a cart, not looking at anyone.
      - He asks what parish. Tib said something about this, while she was doing up your pack. She said that if anyone asked, you were from Thorn and had only been visiting. You thought that she was ashamed of your coat.
    choices:
      - text: "[Lie] Thorn. I've only been visiting."
        reply:
          - He runs his finger down a page, does not find Thorn, and lifts the pole. Old Ormerod has known you since you were born. He opens his mouth, and his wife treads on his foot.
          - Go on, stranger, she says. Go on, and don't dawdle. You think that it is a funny time of year to be moving a bed.
        goto: ye_south
      - text: Go round by the stepping stones. You never liked a queue.
        do: health -= 4
        reply:
          - The stones are a mile up, and the fourth one rolls, as it has since you were six. You wring out your stockings behind a rowan.
          - From there you can see the Ormerods turning the cart. It takes them a long while. It will be some new toll on beds.
        goto: ye_south

  ye_south:
    text:
      - You eat the eating onion and walk sixty miles. Nobody wants an archer. One farm wants a man to stand in a field, but the man they have is not dead yet.
      - On the fourth evening, wind north-east and no dinner, you hear someone round the next bend being very polite.
    choices:
      - text: String the bow and have a look.
        goto: ye_mule

  ye_mule:
    text:
      - Seventy paces. A small round man in a muffler is holding a mule. The mule is carrying two boxes, and its knees say that they are not full of wool. All round, people with sticks are getting up out of the heather.
      - tripp: I do see that. I'd feel just the same. Only it's counted, you see.
      - He sneezes, and notices you.
    choices:
      - text: Evening. Is this a private robbery, or is there work?
        do: gold += 2
        reply:
          - tripp: Twopence?
          - He has it in the air before you nod. Nobody has ever paid you first. You are so put out that you nearly miss the catch.
        goto: ye_fight
      - text: Put an arrow through the biggest one's hat.
        do: give ale
        reply: The hat goes away over the moor. Its owner drops his ale bottle, which rolls to your feet, and they all turn round. You had hoped they would take it as a hint.
        goto: ye_fight

  ye_fight:
    text: You are no runner and never were. Pick your ground, hit them while they are a long way off, and start moving early.
    battle: {encounter: first_blood, win: ye_ridge}

  ye_ridge:
    text:
      - You went for legs and hats. They limp off, and you get back all your arrows but two.
      - tripp: That was lovely. I'm Tripp. I do the wages for Captain Lammas. The rebels, you know. You've a hole in that glove, give it here.
      - He darns it as he walks. At the top of the ridge the whole next valley is pricked out with fires, in rows, like a sown field.
      - tripp: They tell me archers have eyes. How many suppers is that, would you say?
    goto: ye_fires

  ye_fires:
    text: Four rows, and six fires to a row. The nearest row shivers when the wind blows, and you see that it is lying upside down in a tarn, under the row behind it. Ten men sit to a fire in any army. How many men?
    riddle:
      answers: ["180", one hundred and eighty, a hundred and eighty, one hundred eighty, nine score, 180 men]
      hints:
        - Nobody is cooking in the tarn.
        - Three rows of six fires, and ten men to each.
      right: ye_fires_right
      wrong: ye_fires_wrong

  ye_fires_right:
    do: gold += 3
    text:
      - tripp: Nine score exactly. The crown's scouts always count the pond. We camp by one whenever we can. That's threepence on your rate, for skilled.
    goto: ye_terms

  ye_fires_wrong:
    text:
      - tripp: Nine score. Three rows, and a pond. Don't take it to heart, the crown's scouts have us at two thousand. I'll put you down as ordinary.
    goto: ye_terms

  ye_terms:
    text:
      - tripp: Now, I have to ask. The king borrowed a lot of people's corn in the famine, and gave them each a notched stick for it. A tally. That's who we are, the ones with sticks. Any in the family?
      - You tell him that nobody owes the Garlicks and the Garlicks own their own muck.
      - tripp: Then you can't join. But I could use a pair of legs to carry our roll about and collect names. By the week. Where did you say you were from?
    choices:
      - text: Nether Clough. You'll not know it.
        reply:
          - The needle stops.
          - tripp: There's a rowan by the ford. Or so I should imagine. There generally is.
          - He goes back over the darn and does it again, double.
        do: health += 10
        goto: ye_pay
      - text: North. What's the fighting about?
        do: ye_close = true
        reply:
          - tripp: It all falls due in March, on Lady Day, and he hasn't got it, and they'd like to go and ask for it anyway. We're hoping there won't be any fighting to speak of.
          - It is the best kind of war that you have heard of yet.
        goto: ye_pay

  ye_pay:
    do: [give pay_wrapper, gold += 4]
    text:
      - He opens a box and takes out a twist of paper from the very top. In it are four pennies, so new that they have edges.
      - tripp: Week in advance. Oh, that one's got writing on, I'll find you a clean... no, you've put it away. Never mind. What name?
      - A man who takes rebel money wants a name that his sisters will not hear read out. You feel in your pocket for ideas.
    choices:
      - text: Onion. No. Leek. Walter Leek.
        goto: ye_night

  ye_night:
    text:
      - tripp: Go round by Hungerfold village, Master Leek, and get a dinner, and see what's what. Then come and meet the Captain. She likes people to have seen it first.
      - You sleep under a wall. By moonlight you have a look at the paper. One line, leaning backward. You cannot read, and for all you know it says that this was the pay for two men. You wrap your spare bowstrings in it and resolve to show it to nobody.
      - if: ye_promise == book
        text: At this rate you could have a book by Christmas, if they are sold by weight.
      - if: ye_promise == wages
        text: Ten shillings is a hundred and twenty of these. You lay out four on your knee and try to see the rest.
      - It is Thursday. You hope the hens behaved.
    choices:
      - text: Sleep.
        goto: ye_morning

  ye_morning:
    text:
      - You wake under an inch of snow with somebody going through your pack. It is the big man from the heather, without his friends. He has got as far as the onion, and is holding it in both hands.
      - He says that he was not going to eat it. He says that he only wanted to remember what they were like. He went to join the Captain in September, and they asked what the king owed him, and as it was nothing they gave him a bun and sent him away.
    choices:
      - text: That one's for having. You can have a loaf.
        if: has(bread)
        do: [take bread, health = max_health]
        reply: He puts the onion back as if it were asleep. While he eats he builds you a fire, very well, and you thaw out together and agree that it is a poor sort of war that a man needs savings to get into.
        goto: hf_arrive
      - text: Put it down. I was aiming at your hat, last time.
        reply: He puts it down. You watch him all the way across the moor, getting smaller, stopping now and then to look under things. Then you rub the onion on your sleeve and start down toward the one chimney that is smoking.
        goto: hf_arrive
