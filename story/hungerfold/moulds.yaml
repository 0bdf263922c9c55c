vars:
  hf_oats:
    start: none
    words: [none, asked, got, home]
    help: The Moulds' seed oats.

scenes:
  hf_moulds:
    text:
      - if: hf_oats != home and hf_oats != got
        speaker: dunstan
        first: Morning. You find us a bit, well, it's not so much that we're, as you might say...
        later: We've been thinking it over, and on the whole, taking one thing with another, it could be...
      - if: hf_oats != home and hf_oats != got
        speaker: ede
        first: Ruined, he means.
        later: It couldn't.
      - if: hf_oats == home or hf_oats == got
        text: The sack is on the handcart, and Ede is on the sack, in case anyone should want it back.
    choices:
      - text: What did they take?
        if: hf_oats == none and not visited(hf_oats_lost)
        do: hf_oats = asked
        reply:
          - ede: Seed oats. We lent the king three pounds ten of oats, and kept back one sack to sow, and they've had that for the tax on the three pounds ten.
          - dunstan: It's only on their cart, going round the farms, so I daresay come spring something will...
          - ede: Eat it.
      - text: I will go after the cart. (a day)
        if: hf_oats == asked and visited(hf_hired) and days > 124 and not visited(hf_oats_lost)
        do: days -= 1
        goto: hf_cart
      - text: Will you put your name to the Captain's roll?
        if: (hf_oats == home or hf_oats == got) and not signed_ede and has(oath_roll) and flock_to != host
        do: [signed_ede = true, signers += 1]
        reply:
          - dunstan: I am owed, and I will, that is, if it's no trouble, I thought I might...
          - ede: Give it here. I'll sign, since he'd never get to the end of it. Lady Day, is it? I've something else on about then. But I'll come if I have to be wheeled.
          - if: hero == knight
            text: '"Keep to the left in the hall. There is a bench." She looks at you. "I delivered it," you say.'
          - if: hero == countess
            text: Your uncle gets signatures with a dinner, a threat and once a horse. You look for the place where you cheated her, and cannot find it.
          - if: hero == yeoman
            text: '"That''s a good clear hand," you say, holding it the way up that she gave it to you.'
      - text: Why did you lend it, with so little?
        if: hf_oats == home
        once: true
        reply:
          - ede: He asked. He stood where you are, with his hat off and the rain going down his neck. He'd a list of what we could spare, and it was right to the peck.
          - dunstan: And I will say, he did look at the pig, and he said it was the finest, well, one of the, for its age...
          - ede: We'd do it again. That's what makes me so wild.
      - text: You look well, Mistress Mould.
        if: visited(hf_won) and flock_to != host
        once: true
        reply:
          - ede: I've told him. Forty-four years old and five months gone. I thought he'd fall down.
          - dunstan: I have known since August, and I have mended the cradle, and I am very happy.
          - Ede has her mouth open, ready, and nothing to put in it.
      - text: I am sorry about the ewes.
        if: flock_to == host
        once: true
        reply:
          - dunstan: Well, you had to, it's only right that, with the old lady so...
          - Ede lets him go on until he stops by himself.
      - {text: Leave them to it., goto: hf_people}

  hf_cart:
    text:
      - first: You come up with the cart at dusk, in the yard of the last farm in the parish. The sack is on top. The bailiff's men are round a brazier, waiting to be rung in to supper.
      - speaker: hf_sergeant
        first: Tenpence redeems it. It's on the list, and the list is never wrong. If it was wrong, Master Rudd would have to be told, and I'd sooner give you the sack.
        later: Still tenpence.
    choices:
      - {text: Let me hear this list., if: not visited(hf_list_wrong), goto: hf_list}
      - text: Redeem the sack. (10 pence)
        if: gold >= 10
        locked: You have less than tenpence.
        do: [gold -= 10, hf_oats = got]
        reply: He writes you a receipt, and then distrains the receipt, as paper.
        goto: hf_oats_home
      - text: Shoulder it, and walk off as though you were a bailiff.
        if: not visited(hf_sack_burst)
        test: min(strength, 12) + random(1, 12) >= 15
        pass: {do: hf_oats = got, text: "It is two hundredweight, and you carry it as if it bored you. One of them holds the gate.", goto: hf_oats_home}
        fail: hf_sack_burst
      - text: Flick the peg out of that wicker cage, from here.
        if: not visited(hf_sack_burst)
        test: min(accuracy, 12) + random(1, 12) >= 15
        pass: {do: hf_oats = got, text: "A grey goose steps down and looks about for a man called Alan. You have the yard to yourself for a quarter of an hour, and the loan of a barrow.", goto: hf_oats_home}
        fail: hf_sack_burst
      - {text: Fight them for it., goto: hf_bailiffs}
      - text: Give it up.
        reply: It is a long way back with nothing to carry.
        goto: hf_oats_lost

  hf_sack_burst:
    do: health -= 8
    text:
      - What comes off the cart is the cage. It bursts, and you are underneath, with a goose. The bailiffs gather round and give it advice.
      - hf_sergeant: That's Alan's goose, that is. He'll be glad to see it go for another.
    goto: hf_cart

  hf_list:
    text:
      - hf_sergeant: From Mould. One ladder. One goose, grey. One churn. One sack oats. One bench. One bird, large, that bit Alan.
      - They took a ladder, a churn, a sack, a bench and one wicker cage. What has been counted twice?
    riddle:
      answers: [goose, grey goose, bird, large bird, the goose and the bird, goose and bird, gander]
      hints:
        - Six things on the list, and five on the cart.
        - What is large and grey, and would bite Alan?
      right: hf_list_right
      wrong: hf_list_wrong
      leave: hf_cart

  hf_list_wrong:
    text:
      - hf_sergeant: One of those, and one written down. That's your audit. You only get the one.
    goto: hf_cart

  hf_list_right:
    do: hf_oats = got
    text:
      - The sergeant looks at the goose. He looks at Alan. Master Rudd goes through these lists at night, for pleasure.
      - hf_sergeant: If that sack had never been on the cart, I could write it all out fresh.
    choices:
      - {text: What sack?, goto: hf_oats_home}

  hf_bailiffs:
    text:
      - hf_sergeant: That's rescue of goods.
      - He puts the list somewhere safe, and whistles. You have only to stay on your feet until the supper bell.
    battle: {encounter: bailiffs_men, win: hf_bailiffs_beaten, lose: hf_bailiffs_won, flee: hf_oats_lost}

  hf_bailiffs_beaten:
    do: hf_oats = got
    text: The bell goes, and they retire indoors in good order. As you shoulder the sack a grey goose walks past you and in at the door, looking for Alan.
    choices:
      - {text: Carry it home., goto: hf_oats_home}

  hf_bailiffs_won:
    do: [gold = gold / 2, health = max_health / 2]
    text:
      - They fine you half your purse, and tie you to the wheel to watch the horse have its supper.
      - hf_sergeant: We'd not have opened it. Only now it's evidence, and evidence has to be tested.
    goto: hf_oats_lost

  hf_oats_lost:
    place: fold_green
    text:
      - The Moulds have waited up, with the handcart.
      - dunstan: Well, it was good of you to, and there's always...
      - ede: No, there isn't.
    choices:
      - {text: Go back to the green., goto: hf_green}

  hf_oats_home:
    place: fold_green
    do: hf_oats = home
    text:
      - Back at the Bottoms, Ede goes to lift the sack, and stops, with a hand in the small of her back. Dunstan has it off her at once.
      - if: not visited(hf_won)
        ede: You saw nothing. I've told him it's wind.
      - In the barn he pushes something further under the straw with his foot. It rocks.
    choices:
      - {text: He keeps jerking his head at the barn. Go and see., if: hero == yeoman and not visited(hf_cradle) and not visited(hf_won), goto: hf_cradle}
      - {text: Have a word with them both., goto: hf_moulds}
