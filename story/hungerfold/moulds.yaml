vars:
  hf_oats:
    start: none
    words: [none, asked, got, home]
    help: The Moulds' seed oats.

journal:
  hf_lead_oats:
    if: hf_oats != none
    done: hf_oats == got or hf_oats == home or visited(hf_depart)
    text: The bailiff's men have the Moulds' seed oats, on a cart behind the Tup.
  hf_lead_oats_got:
    if: hf_oats == got
    done: visited(hf_depart)
    text: Take the seed oats back to the Moulds, the farmer and his wife on the green.

extend:
  hf_tup:
    - text: See the bailiff's men about the Moulds' oats.
      if: hf_oats == asked
      goto: hf_cart

scenes:
  hf_moulds:
    text:
      - if: not visited(hf_won) and hf_oats != home
        first: They are looking at the place on the handcart where something was.
        later: The Moulds are where you left them.
      - if: not visited(hf_won) and hf_oats != home
        speaker: dunstan
        first: Morning. You find us a bit, well, it's not so much that we're, as you might say...
        later: We've been thinking it over, and on the whole, taking one thing with another, it could be...
      - if: not visited(hf_won) and hf_oats != home
        speaker: ede
        first: Ruined, he means.
        later: It couldn't.
      - if: not visited(hf_won) and hf_oats == home
        text: The sack is on the handcart, and Ede is on the sack, in case anyone should want it back.
      - if: visited(hf_won)
        text: Dunstan is wheeling Ede about the green in the handcart, avoiding the bumps.
    choices:
      - text: What did they take?
        if: hf_oats == none
        do: hf_oats = asked
        reply:
          - ede: Seed oats. We lent the king three pounds ten of oats, and kept back one sack to sow, and they've had that for the tax on the three pounds ten.
          - dunstan: It's only behind the Tup, on their cart, so I daresay come spring something will...
          - ede: Eat it.
      - text: Here are your oats.
        if: hf_oats == got
        do: [hf_oats = home, give card_barricade]
        goto: hf_oats_home
      - text: Will you put your name to the Captain's roll?
        if: hf_oats == home and has(oath_roll) and not signed_ede
        do: [signed_ede = true, signers += 1]
        reply:
          - dunstan: I am owed, and I will, that is, if it's no trouble, I thought I might...
          - ede: Give it here. I'll sign, since he'd never get to the end of it.
          - She prints EDE MOULD, pressing hard, and blows on it.
          - ede: Lady Day, is it? I've something else on about then. But I'll come if I have to be wheeled.
          - if: hero == knight
            text: You tell her to keep to the left in the hall, where there is a bench and no draught. She asks how a carter would know. You say that you delivered the bench.
          - if: hero == countess
            text: You have watched your uncle get signatures with a dinner, a threat and once a horse. This one cost a sack of oats that was hers already. You look for the place where you cheated her, and cannot find it.
          - if: hero == yeoman
            text: You hold it the way up that she gave it to you, and tell her that it's a good clear hand. She says that you're the first to come to that gate and leave them better off. You say it's only a job.
      - text: Why did you lend it, with so little?
        once: true
        reply:
          - ede: He asked. He stood where you are, with his hat off and the rain going down his neck, and said there were folk on the river eating their thatch. He'd a list of what we could spare. It was right to the peck.
          - dunstan: And I will say, he did look at the pig, and he said it was the finest, well, one of the, for its age...
          - ede: We'd do it again. That's what makes me so wild.
      - text: Is there any paid work?
        once: true
        reply:
          - dunstan: There's the parish hurdles, under the drift, if a person didn't mind a bit of...
          - ede: Frostbite. Eightpence the forty.
        goto: hf_hurdles
      - text: You look well, Mistress Mould.
        if: visited(hf_won)
        once: true
        reply:
          - ede: I've told him. Forty-four years old and five months gone. I thought he'd fall down.
          - dunstan: I have known since August, and I have mended the cradle, and I am very happy.
          - There is a silence. Ede has her mouth open, ready, and nothing to put in it.
      - {text: Leave them to it., goto: hf_people}

  hf_oats_home:
    text:
      - Ede goes to lift the sack, stops, and puts a hand to the small of her back. Dunstan has it off her before she can say anything, and goes away with it, whistling.
      - if: not visited(hf_won)
        ede: You saw nothing. He's enough to fret about. I've told him it's wind.
      - if: not visited(hf_won)
        text: Through the barn door you can see Dunstan pushing something further under the straw with his foot. It rocks.
      - He comes back with a hurdle for you to shelter behind in a fight, light and very tightly woven. He has been practising small work.
    goto: hf_moulds

  hf_hurdles:
    text:
      - The drift is chest high. Somewhere in it are forty hurdles, and the churchwarden pays by the hurdle.
      - if: hero == knight
        text: You have organised this sort of thing many times, and look round for the men.
      - if: hero == countess
        text: You have authorised this sort of thing many times. The spade is a surprise. It has no good end.
      - if: hero == yeoman
        text: At last, something that makes sense.
    choices:
      - text: Dig out all forty, if it takes the skin off.
        do: [gold += 8, health -= 8]
        reply: It does. The last one is frozen to a gate that has been missing since the old king's time. Eightpence.
        goto: hf_green
      - text: Dig until you cannot feel your hands, and stop.
        do: gold += 5
        reply: Twenty-five hurdles, fivepence. The churchwarden says that the rest will turn up in April, as they always do, along with one or two parishioners.
        goto: hf_green

  hf_cart:
    text:
      - The bailiff's men have a brazier in the yard, and the cart, and a sergeant with a list. He says that the sack can be redeemed for tenpence.
      - if: visited(hf_won)
        text: Nobody has told them that it is over, in writing.
      - He says that everything is on the list and the list is never wrong. If it were wrong, the item would have to go back, and Master Rudd would have to be told, and he would sooner pay you himself.
    choices:
      - {text: Let me hear this list., goto: hf_list}
      - text: Pay the tenpence.
        if: gold >= 10
        locked: You have less than tenpence.
        do: [gold -= 10, hf_oats = got]
        reply: He writes you a receipt, and then distrains the receipt, as paper. You get the sack.
        goto: hf_green
      - {text: Take the sack off the cart., goto: hf_bailiffs}
      - {text: Leave it for now., goto: hf_tup}

  hf_list:
    text:
      - He reads it out. "From Mould, owing twelve pence. One ladder, threepence. One goose, grey, fourpence. One churn, twopence. One sack oats, fourpence. One bench, threepence. One bird, large, that bit Alan, fourpence. Total twenty, less eight for our trouble."
      - On the cart are a ladder, a churn, a sack, a bench and one wicker cage. What has been counted twice?
    riddle:
      answers: [goose, grey goose, bird, large bird, the goose and the bird, goose and bird, gander]
      hints:
        - Six things on the list, and five on the cart.
        - What is large and grey, and would bite Alan?
      right: hf_list_right
      wrong: hf_list_wrong
      leave: hf_cart

  hf_list_wrong:
    text: The sergeant goes and looks, and comes back, and says that there is one of those and one written down. Something in the cage hisses. A man with a bandaged hand moves further off.
    goto: hf_cart

  hf_list_right:
    do: [hf_oats = got, gold += 8]
    text:
      - The sergeant looks at the cage. He looks at Alan. A wrong list is void from top to bottom, and Master Rudd goes through them at night, for pleasure.
      - He says that if the sack had never been on the cart, he could write it all out fresh. He says that this eightpence was never on the cart either.
      - if: hero == countess
        text: You point out that his trouble is also overcharged. He asks you, quite humbly, to go away.
    goto: hf_green

  hf_bailiffs:
    text: The sergeant says that this is rescue of goods, and puts the list somewhere safe. He whistles, and every bailiff in Hungerfold comes out of the Tup, wiping his mouth. They have only had the soup, and the mutton will be rung in at any moment.
    battle: {encounter: bailiffs_men, win: hf_bailiffs_beaten, flee: hf_tup}

  hf_bailiffs_beaten:
    do: hf_oats = got
    text: The bell goes, and they retire into the Tup in good order. In the confusion a cage has come open, and as you shoulder the sack a grey goose walks past you and in at the tavern door, looking for Alan.
    goto: hf_green
