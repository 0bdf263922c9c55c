# The tables at the Tup, the Drowned Man and the Snuffers.
scenes:
  cards_peter:
    text:
      - speaker: daft_peter
        first: I've never lost. Mam says it's because nobody's asked. Have the Wolf pack, it was Grandad's, and there's a wolf in it who's missed going out.
        later: They've all been asking after you.
      - if: hero == knight
        first: The hall on your side has one door and no postern. You move a mug to cover it.
      - if: hero == countess
        first: Each of his men has a bed in the box, made of wool. It is better than the terms at Saltry.
      - if: hero == yeoman
        first: The words on the cards are no use to you, so Peter says them. He has them by heart, and holds some upside down.
    choices:
      - {text: Sit down to a game., goto: cards_peter_game}
      - text: What is the game, Peter?
        reply:
          - daft_peter: It's war, only everybody gets up after. You tell your men where to go, and I tell mine, in whispers. Then we look. If you get in my hall, you've won, and wipe your feet.
      - text: Buy the card that is nailed over the barrels. (2 pence)
        if: gold >= 2
        once: true
        do: [gold -= 2, give pack_ram]
        reply:
          - joan_tupp: A drover left it against a pie. Twopence, and I keep the nail.
      - {text: "Another time, Peter.", goto: cards_leave}

  cards_peter_game:
    cards:
      against: daft_peter
      win:
        do: give pack_knights
        text:
          - speaker: daft_peter
            first: So that's losing. It's quite interesting. You'd best have Tom and Other Tom, they like to be with the winner. There's a widow at Eel Stairs plays. She goes over the water, and it's allowed.
            later: Twice now! I'm getting the hang of it.
        goto: cards_leave
      lose:
        text:
          - daft_peter: You left your men in little heaps. They get lonely. I keep mine all together, and take the houses, and more men come out.
        goto: cards_peter
      draw: cards_drawn
      leave: cards_peter

  cards_loach:
    text:
      - speaker: widow_loach
        first: I'm playing my third husband's hand as well, dear, but he won't mind stopping. He's losing. We've been a barge short since the spring of the two bridges. It floated off the table, and the water went down without it.
        later: The chair's still damp from you.
      - if: hero == knight
        first: She asks whether your cart is paid for, and if there is a Mistress Carter. You study the board.
      - if: hero == countess
        first: The dead man has been dealt five good cards. She has given herself six.
      - if: hero == yeoman
        first: She feels your forearm as she passes the pack, and asks if you can swim. It seems to count against you.
    choices:
      - {text: Take the third husband's hand., goto: cards_loach_game}
      - text: Feel along the chimney breast, at the mark for the two bridges.
        once: true
        do: give pack_barge
        reply:
          - It is on a ledge a foot above your head, with a snail shell and a spoon.
          - widow_loach: No, you have it. I never take them back once they've been in the river.
      - {text: I'll leave you both to it., goto: cards_leave}

  cards_loach_game:
    cards:
      against: widow_loach
      win:
        do: give pack_pickled
        text:
          - speaker: widow_loach
            first: Have that one. It brings things back that you'd thought were gone, so I don't care for it. At the fair there's a long girl called Meg. When it's your turn to strike first, dear, don't count on it.
            later: Again! And I had the banns half written.
        goto: cards_leave
      lose:
        text:
          - widow_loach: They all look at the roads. Alfred looked at the roads. Leave two at home next time, and something in the pot.
        goto: cards_loach
      draw: cards_drawn
      leave: cards_loach

  cards_meg:
    text:
      - first: The family of five move up. The board is chalked on the floor, and the mountains are Hodge's feet.
      - speaker: long_meg
        first: I don't cheat. I want that understood, because it's going to look as if I do.
        later: Back for the other leg? In you get.
      - if: hero == knight
        first: Your knees go off like two crossbows. Under here you can watch both doors, by the boots.
      - if: hero == countess
        first: You cannot bend in this coat. You go in flat, like a loaf, and are propped on a child.
      - if: hero == yeoman
        first: You watch her hands as you would a hare's ears. They do nothing at all, and your cap is on her knee.
    choices:
      - {text: Get under the table and play., goto: cards_meg_game}
      - text: Buy a card out of her winnings. (3 pence)
        if: gold >= 3
        once: true
        do: [gold -= 3, give pack_siege_train]
        reply:
          - long_meg: Three engines. Dear to play, and they've never heard of armour. Don't look at him, he's got four children and shouldn't have staked it.
      - {text: Back out on your hands and knees., goto: cards_leave}

  cards_meg_game:
    cards:
      against: long_meg
      win:
        do: give pack_drummer
        text:
          - first: She shakes her sleeve, and a card falls out. It is the Drummer.
          - speaker: long_meg
            first: That's only where I keep it. Set a town to wine, and he'll let you hit first when it's not your go. Old Samphire at Saltry taught me. He won't come out. Take the middle and let *him* fret.
            later: Keep your voice down. I have to work here.
        goto: cards_leave
      lose:
        text:
          - long_meg: You walked up to me on my initiative, like a lamb to a gate. Stop three squares off, and come when it's yours. That's free. The curtain I'm keeping.
        goto: cards_meg
      draw: cards_drawn
      leave: cards_meg

  cards_drawn:
    text: "{&The armies go back in the box with nothing settled.|Honours are even, and the pot-boy wants the table.}"
    goto: cards_leave

  cards_leave:
    return: true
