# The sworn at their tables, and a watch spent only warning them.
vars:
  ch_warning:
    start: none
    words: [none, laughed, believed]
    help: What came of telling the sworn.

scenes:
  ch_sworn:
    text:
      - if: ch_warning == none and signers < 3
        first: Your name goes down the tables, and room is made. A mug is put in your hand by a woman who, but for you, would be at home now, doing nothing.
        later: Your mug is filled again.
      - if: ch_warning == none and signers >= 3
        first: A bench is cleared for you by force. They have been arguing about which of them you asked first, and a woman who has it wrong puts a mug in your hand.
        later: Your mug is filled again.
      - {if: visited(sa_table_won), first: "A boy who ran your orders at Saltry has brought the spoon, in case you want it for the morning. \"Dad wasn't going to go up. I told him, it's all right, it's the one who did the causeway.\""}
      - {if: visited(sa_table_lost), first: "A boy who ran your orders at Saltry has brought you back the spoon. \"Mam says it wasn't your fault. I'm going up instead of Dad. They've let me have his line on the roll.\""}
      - {if: ch_warning == believed, text: "They make room for you, rather more than you need. Several are writing letters, and there is a queue for the one who can spell."}
      - {if: ch_warning == laughed, text: "They are being very nice to you, as to one who has been ill."}
    choices:
      - {text: Look for the people who signed for you., if: signers >= 1 and ch_warning != believed, once: true, goto: ch_friends}
      - text: Mistress Dabb has seen you, and is coming over.
        if: visited(sa_dabb_cheated)
        once: true
        reply:
          - sa_dabb: They never had any ransom, Ralph says. So I said, well, it's been stolen off that poor soul on the way, and they were too ashamed to tell me. That's what it was, wasn't it? I've been so worried you'd been hurt.
          - She has brought you a piece of cake, in a cloth, and waits to see you eat it.
      - text: Find out why Squire Aylwin is following you.
        if: has(mabs_tally) and freed_squire
        once: true
        reply:
          - squire: Hail, good debtor. I am men. Mistress Mab has sent me, touching a penny.
          - You get out your purse, and he backs away from it.
          - squire: Not until the morrow, after dinner. She was most particular. Until then I am only to loom. Is this looming?
      - {text: Talk to the big man with the bed., if: not visited(ch_jankin), goto: ch_jankin}
      - {text: Slip away., goto: ch_street}

  ch_jankin:
    text:
      - es_osbert: They sent for me! I always said somebody would be sure to come.
      - jankin: I walked behind. They wouldn't have me, but then Master Tench's cart wanted pushing, and it turns out that's not joining. He's to be carried up the stair, bed and all. I can do three corners, if you want the other.
    goto: ch_sworn

  ch_friends:
    text:
      - They have got a table together. You are what they have in common.
      - {if: signed_hawise, hawise: "We've got our good shawl on, tell them. It's all going back in the jar."}
      - {if: signed_ede, ede: "It's been kicking since Thorn. I've told it, not till I've been paid."}
      - {if: signed_perkin, perkin: "I've brought him a loaf. Sorry, it's acorn. I thought one of us should bring something."}
      - {if: signed_grig and not warned_grig, grig: "Sevenpence they want here for an eel, and it died of old age. You're thin, you sprat."}
      - {if: signed_grig and warned_grig, grig: "I've not told them. Let them have their dinner."}
      - {if: signed_sabeth, sabeth: "What are they building? I'm told it's a grandstand, and I can't hear any seats."}
      - {if: signed_oddy, oddy: "I've done it on the conduit, and the, hot mutton, the bear. Lambert Oddy. I can't pass a wall."}
      - {if: signed_orabel, orabel: "We have a big day tomorrow and we have not washed our neck."}
      - {if: signed_col, col: "Left the pans. First time."}
    choices:
      - {text: Get up from the table., goto: ch_sworn}

  ch_warn:
    text:
      - You get up on a table and tell them whose rebellion it is, and what the roll is for. It takes about as long as an egg. When you get to the hammering, everybody stops to listen to it.
    branch:
      - {if: fair_unbloodied or proof >= 2 or warned > 0, goto: ch_believed}
      - {goto: ch_doubted}

  ch_doubted:
    text:
      - hf_pook: The king! Who sent us his own bed-curtains! On one bit of paper!
      - A crust hits you, and then a mug.
    choices:
      - {text: Stand there and keep saying it., test: "min(defence, 12) + random(1, 12) >= 15", pass: ch_believed, fail: ch_laughed}
      - {text: Drag them to the Yard wall and tear down a sailcloth., test: "min(strength, 14) + random(1, 12) >= 17", pass: ch_believed, fail: ch_laughed}
      - {text: "Get over the Yard wall and back, with a noose.", test: "min(speed, 13) + random(1, 12) >= 16", pass: ch_believed, fail: ch_laughed}
      - {text: Cut the sailcloth's rope from here., test: "min(accuracy, 13) + random(1, 12) >= 16", pass: ch_believed, fail: ch_laughed}

  ch_laughed:
    do: ch_warning = laughed
    text: You lose your footing, and come down in a dish of pease. It is the success of the evening. They pick you up and wipe you, and a kind woman explains to the rest that you have had a long winter.
    goto: ch_turn

  ch_believed:
    do: ch_warning = believed
    text:
      - It goes in slowly, like rain into a thatch. A man is sick between his boots. Some run to the gate, and walk back. Some are sure that the Captain would never allow it, and will march anyway. Bess Arkle goes on knitting. It is for Master Tripp, and she has only the one sleeve to do.
    goto: ch_turn
