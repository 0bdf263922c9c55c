vars:
  ye_promise:
    start: none
    words: [none, book, wages]
    help: What Wat promised to bring home.
  ye_close:
    start: false
    help: Wat did not tell Tripp where he comes from.
  ye_thorn:
    start: false
    help: Wat was written down at the ford as a Thorn man, and has a ticket to say so.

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
    text: Get over the ford and away south, and find work for the winter.

scenes:
  yeoman_start:
    place: drove_road
    text:
      - Your sister Tib wakes you by throwing your boots out of the back window. Your bow goes after them. There are torches coming up the clough, and dogs.
      - tib: Wat Garlick, you're going south for the winter. You've been thinking about it for some time.
      - It is an hour before dawn. So far as you know, you have done nothing.
    choices:
      - text: Is this about the ferret?
        once: true
        reply:
          - tib: It's men come to count things, and I don't want you here being counted.
          - '"Count what? It''s our own land."'
          - tib: Hens.
      - text: Go out by the window.
        goto: ye_stores

  ye_stores:
    do: [give 2 bread, give ye_onion]
    text:
      - She loads you over the sill. Behind her, Annot, who is fifteen and the only Garlick with her letters, has got the jar down from the beam.
      - tib: It's only the hens they're counting, mind. That's two loaves. That's two onions. One's for eating and one's for having. There's a bit owing, and when that jar's empty they'll have the cow. After the cow there's only us. So send.
    choices:
      - text: You've been crying since Sunday, Annot. What was on that church door?
        once: true
        reply:
          - annot: It's not on the door, it's affixed to it. And it's only law. It says whereas.
          - tib: It was about hens.
          - annot: It was mostly whereas.
      - text: I'll bring you a book, Annot. A whole one.
        do: ye_promise = book
        reply:
          - annot: You won't know if it's whole. Look at the last page, and if it stops in the middle of a line, don't pay.
        goto: ye_leaving
      - text: I'll be back by Lady Day with ten shillings, Tib.
        do: ye_promise = wages
        reply:
          - tib: You'll be back when I send. Not Lady Day. Any day but that, the roads are shocking.
        goto: ye_leaving

  ye_leaving:
    text: From behind the byre you see Tib go round to the gate and stand in it with the muck fork. A man leans down from a horse and takes her by the jaw, to look at her teeth. Another has started round the side, with a lantern and a dog.
    choices:
      - text: Shoot out the lantern. Forty yards.
        test: min(accuracy, 12) + random(1, 12) >= 15
        pass:
          text: It goes out like a sneeze. "Moths," you hear Tib say, and you are over the top wall.
          goto: ye_ford
        fail:
          do: [health -= 6, take bread]
          text: You hit the bucket. The dog has your calf at the top wall, and you buy it off with a loaf. Below, a voice asks who that was. You hear the slap, and Tib not answering.
          goto: ye_ford
      - text: Lie down in the midden until he has gone by.
        test: min(defence, 9) + random(1, 12) >= 12
        pass:
          text: The dog stands on you, and thinks no more about it. You go up the beck, and wash as you go.
          goto: ye_ford
        fail:
          do: health -= 6
          text: You cough. He has put his spear in twice, once into you, when Annot lets out all the hens and screams that they are getting away uncounted. You go while he is hitting her.
          goto: ye_ford

  ye_ford:
    text:
      - There is a pole across the ford, where there has never been a pole. The Ormerods have been turned back from it, with their bed on a cart.
      - ye_clerk: Parish?
    choices:
      - text: "[Lie] Thorn. I've only been visiting. (3 days)"
        do: [ye_thorn = true, days = 131]
        reply: He writes it down, and gives you a ticket to say so. Old Ormerod has known you since you were born. He opens his mouth, and his wife treads on his foot.
        goto: ye_south
      - text: Go round by the stepping stones, and stay out of his book. (3 days)
        do: [health -= 4, days = 131]
        reply: The fourth one rolls, as it has since you were six. From behind a rowan you watch the Ormerods turning the cart. It will be some new toll on beds.
        goto: ye_south

  ye_south:
    text: You eat the eating onion and walk sixty miles. One farm wants a man to stand in a field, but the man they have is not dead yet. On the third evening, wind north-east and no dinner, you hear a voice round the next bend being very polite.
    choices:
      - text: String the bow and have a look.
        goto: ye_mule

  ye_mule:
    text:
      - Seventy paces. A small round man in a muffler is holding a mule, whose knees say that its boxes are not full of wool. All round, people with sticks are getting up out of the heather.
      - tripp: I do see that. I'd feel just the same. Only it's counted, you see.
    choices:
      - text: Evening. Is this a private robbery, or is there work?
        reply: They all turn round.
        goto: ye_fight

  ye_fight:
    text: You are no runner and never were. Hit them while they are a long way off, and start moving early.
    battle: {encounter: first_blood, win: ye_ridge, lose: ye_beaten}

  ye_beaten:
    do: [gold = 0, take 2 bread, health = max_health / 2]
    text:
      - You come round across the mule. They have had your sixpence and Tib's bread, and one of the two boxes.
      - tripp: They were so busy kicking you that I got away with the other. I'm Tripp. I do the wages for Captain Lammas. The rebels, you know. I'd have said skilled, but I'll have to put you down as willing.
    choices:
      - {text: Put me down as what?, goto: ye_terms}

  ye_ridge:
    text:
      - You went for legs and hats. They limp off.
      - tripp: That was lovely. I'm Tripp. I do the wages for Captain Lammas. The rebels, you know. You've a hole in that glove, give it here.
      - He darns it as he walks. Beyond the ridge the whole valley is pricked out with fires.
      - tripp: How many suppers is that, would you say?
    goto: ye_fires

  ye_fires:
    text: Four rows, and six fires to a row. The nearest row shivers when the wind blows, and is lying upside down in a tarn. Ten men sit to a fire in any army. How many men?
    riddle:
      answers: ["180", one hundred and eighty, a hundred and eighty, one hundred eighty, nine score, 180 men]
      hints:
        - There is no cooking going on in the tarn.
        - Three rows of six fires, and ten men to each.
      right: ye_fires_right
      wrong: ye_fires_wrong

  ye_fires_right:
    do: hf_warned = true
    text:
      - tripp: Nine score exactly. The crown's scouts always count the pond. Since you've eyes, use them on the east road at Hungerfold. Some of the snowdrifts are thieves.
    goto: ye_terms

  ye_fires_wrong:
    text:
      - tripp: Nine score. Three rows, and a pond. Don't take it to heart, the crown's scouts have us at two thousand.
    goto: ye_terms

  ye_terms:
    text:
      - tripp: The king borrowed people's corn in the famine, and gave them each a notched stick for it. A tally. That's who we are, the ones with sticks. You've none, so you can't join. But I could use a pair of legs, by the week. Where did you say you were from?
    choices:
      - text: Nether Clough. You'll not know it.
        reply:
          - tripp: There's a rowan by the ford. Or so I should imagine. There generally is.
        goto: ye_pay
      - text: North. Is there much fighting?
        do: ye_close = true
        reply:
          - tripp: We're hoping not, to speak of.
        goto: ye_pay

  ye_pay:
    do: [give pay_wrapper, gold += 4]
    text:
      - He hands you four pennies in a twist of paper, so new that they have edges.
      - tripp: In advance. Oh, that one's got writing on, I'll find you a clean... no, you've put it away. Never mind. What name?
      - It had better be one that your sisters will not hear read out. You feel in your pocket for ideas.
    choices:
      - text: Onion. No. Leek. Walter Leek.
        goto: ye_night

  ye_night:
    text:
      - tripp: Go round by Hungerfold village, Master Leek, and then come and meet the Captain. She likes people to have seen it first.
      - The paper has one line on it, leaning backward. For all you know it says that this was the pay for two men. You wrap your bowstrings in it, and resolve never to show it.
      - if: ye_promise == book
        text: You could have a book by Christmas, if they are sold by weight.
      - if: ye_promise == wages
        text: Ten shillings is a hundred and twenty of these. You lay out four on your knee and try to see the rest.
    choices:
      - text: Sleep under the wall.
        goto: ye_morning

  ye_morning:
    text:
      - You wake under an inch of snow. One of last night's robbers has your pack open, and is holding the onion in both hands.
      - ye_big_man: I wasn't going to eat it. I went to join the Captain, but the king didn't owe me anything. They gave me a bun.
    choices:
      - text: That one's for having. Put it back, and I'll say no more.
        reply: He puts it back as if it were asleep. You start down toward the one chimney that is smoking.
        goto: hf_arrive
