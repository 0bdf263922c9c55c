# The tables at the Lick, the abbey's guest hall and the Last Penny.
scenes:
  cards_samphire:
    text:
      - speaker: gaffer_samphire
        first: That's Hodder's stool. He'll not need it. I play for dinners as a rule, but there's no call to be cruel. Sit. Or don't. It'll be the same board tomorrow.
        later: I've not moved.
      - if: hero == knight
        first: His walls are salt cellars, and correctly sited. You would not care to send men at them.
      - if: hero == countess
        first: He taught you this game when you were six, and did not let you win. You owe him four of the dinners.
      - if: hero == yeoman
        first: The stake is chalked on the table as a small fish. You look at it until he covers it with his hand.
    choices:
      - {text: Take Hodder's stool., goto: cards_samphire_game}
      - text: Would you sell one, Gaffer? (2 pence)
        if: gold >= 2
        once: true
        do: [gold -= 2, give pack_shield_wall]
        reply:
          - He goes through the pack twice, and gives you the one that he looked at longest.
          - gaffer_samphire: Twopence was a loaf, once. I like to have it by me.
      - {text: Tomorrow it is., goto: cards_leave}

  cards_samphire_game:
    cards:
      against: gaffer_samphire
      win:
        do: give pack_sanctuary
        text:
          - speaker: gaffer_samphire
            first: Seventy-nine dinners, then. Take this on account. We tried it in the soup, and there's nothing in it. If you're by the abbey, ask for Pegg. He grabs every town he sees, and there's never a soul at home.
            later: Seventy-eight, or thereabouts. I'm in no hurry.
        goto: cards_leave
      lose:
        text:
          - gaffer_samphire: You would come at my walls. So will that lot outside. Go round, and take what I'm not sitting on. It's towns that count at closing time.
        goto: cards_samphire
      draw: cards_drawn
      leave: cards_samphire

  cards_pegg:
    text:
      - first: His is the only table in the hall that does not rock.
      - speaker: corrody_pegg
        first: Forty-seven. There were forty-eight until the floor was relaid. Thirty pounds I paid them, for bed and board till death, and I coughed all through the signing. I've seen off three abbots. Do you play?
        later: Still here. Tell the Cellarer, it upsets him.
      - if: hero == knight
        first: He has the seat out of the draught, with its back to the wall. It took him until the second abbot.
      - if: hero == countess
        first: Nineteen years at fourpence a day. You tell him what he has cleared, and he asks to hear it again.
      - if: hero == yeoman
        first: Three meals a day for ever, for one bit of coughing. You take off your cap.
    choices:
      - {text: I play., goto: cards_pegg_game}
      - text: Look under the table leg.
        once: true
        do: give pack_iron_host
        reply:
          - Six men-at-arms have been holding it up. The table tips, and Pegg catches his ale without looking.
          - corrody_pegg: Keep it. Now they'll have to find me a new table. It's in the deed.
      - {text: Not just now., goto: cards_leave}

  cards_pegg_game:
    cards:
      against: corrody_pegg
      win: cards_pegg_won
      lose:
        text:
          - corrody_pegg: You let me get fat. Everybody does, they think it can't go on. Come for me early, while I'm still counting.
        goto: cards_pegg
      draw: cards_drawn
      leave: cards_pegg

  cards_pegg_won:
    do: give pack_armoury
    text:
      - speaker: corrody_pegg
        first: Take it, before I've a seizure and they get the room. There's only Quatrain left for you, at the Last Penny. I nearly married her. Open with one archer, backwards, and say nothing. She'll know who sent you.
        later: That took a week off me. Don't let them hear.
    goto: cards_leave

  cards_quatrain:
    text:
      - first: A page in the palace's livery lays a sealed slip on the empty stool, and goes. She reads it, moves a red army one square, and covers that board with a napkin. There is a second board under her chair.
      - {if: hero == knight, first: "You let that page out every night for years, and took it for a note to the apothecary."}
      - {if: hero == countess, first: "The slip has been cut from the margin of an old account. Whoever sent it is saving parchment."}
      - {if: hero == yeoman, first: "The page's shoes are wet to the ankle. He has come straight across the Yard, under the frames."}
      - speaker: widow_quatrain
        first: That is a private game. It has been going on for some years. I discuss it with my equals, and so it has stayed private.
        later: You are persistent. It is so often mistaken for a style.
    choices:
      - {text: Set out the second board., goto: cards_quatrain_game}
      - {text: I have a long night ahead., goto: cards_leave}

  cards_quatrain_game:
    cards:
      against: widow_quatrain
      twists: {forewarned: visited(cards_pegg_won)}
      win: cards_napkin
      draw: cards_napkin
      lose:
        text:
          - widow_quatrain: You were lost on the fourth turn, but you seemed so happy. Do stay behind a wall when I have four gold.
        goto: cards_quatrain
      leave: cards_quatrain

  cards_napkin:
    secret: The other board
    do: give pack_ransom
    text:
      - first: She gives you her best card, and lifts the napkin. Red's hall is empty, and its gate has been left unbarred. Blue's whole army stands one square off.
      - speaker: widow_quatrain
        first: The king. One move a night since the queen died, and no closing time. In June he marched everybody out of doors, and he has been waiting ever since for me to walk in. I have not. I have been going round and round a wood.
        later: You have seen it. I have nothing else under napkins.
    choices:
      - text: What was on tonight's slip?
        once: true
        reply:
          - She turns it to the fire. The hand leans backward. *One man home to the hall. Foolish, I know. Do not wait up tomorrow.*
          - widow_quatrain: One man, against eight. It cannot possibly save him. But a player who has done with his hall does not send anyone back to it. I shall wait up.
      - {text: Put the napkin back., goto: cards_leave}
