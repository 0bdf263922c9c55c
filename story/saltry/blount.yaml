scenes:
  sa_blount:
    text:
      - You know the back. You inspected it every morning for twelve years. Sergeant Blount had the king's door on
        the night shift, until you found him asleep at it and had him out of the gate by noon.
      - sa_blount: Sir. Nine years in May, sir. I keep number thirty alight. You can't drop off at it, or you
          catch fire.
      - He has come to attention with the shovel.
    choices:
      - text: Why were you asleep, Blount?
        once: true
        reply:
          - sa_blount: Wife was dying, sir. I sat up with her days, and came on at night, and I'd had no sleep
              since the Sunday. She went while I was handing in my things. I did put it in the book.
          - It was in the book. You initialled it. The article said dismissal, and had no second sentence. The
            winter after, it was your own Maud, and the king had a bed carried into the passage and stood the door
            himself, in a blanket.
      - text: How have you lived?
        once: true
        reply:
          - sa_blount: There's the pension, sir. Fourpence a week from his majesty, private, since the day I left.
              I was to keep it from you, as you'd be hurt.
          - sa_blount: Only last July it all came at once. Twenty years ahead, in a bag. The man said his majesty
              was getting his desk straight.
          - He has never had a straight desk in his life. You put it among the things to ask him about.
      - text: I did you wrong, Sergeant.
        goto: sa_blount_sorry
      - text: The article was clear. Carry on.
        goto: sa_blount_stiff

  sa_blount_sorry:
    do: give salve
    text:
      - sa_blount: No, sir. It was the rule.
      - You say that you know it was the rule. He thinks this over, and feeds the fire, and wipes his face on the rag that he keeps for the shovel.
      - sa_blount: You could have gone in and asked him, sir. That's all I ever thought. It was only the other
          side of the door.
      - He gives you the tin that he keeps for burns. He says that you look as if you were going to be standing
        near something.
    goto: sa_town

  sa_blount_stiff:
    do: gold += 4
    text:
      - sa_blount: Sir. Thank you, sir. I'd not have liked it to be for nothing.
      - His chest comes out. He asks if you would run an eye over his fire, and you find a clinker at the
        back, and he is delighted. Then he pays you the fourpence that he has owed the mess since the day he left.
        He has kept it separate.
      - You had been ready for him to hit you with the shovel, and would have known what to do about that.
    goto: sa_town

  sa_blount_after:
    text:
      - He has shaved, and blacked the shovel. He understands that you will be going on to the capital, and
        wonders if you would take a message to whoever has the door now.
      - sa_blount: It's the third board, sir. It creaks, and it wakes him, and he'll never say. You've to go round
          by the chest.
      - You know about the third board. It comes to you that you never told anybody. For four months some stranger
        has been treading on it, every hour, all night.
      - if: visited(sa_blount_sorry)
        sa_blount: And if you should happen to be let in, sir, I'd ask him. Whatever it is. I'd not stand out
          there working it out.
      - if: visited(sa_blount_stiff)
        sa_blount: And tell him you found me smart, sir. Tell him I said it was all quite right. I've had nine
          years to go over it and I've nearly got it so it is.
    goto: sa_town
