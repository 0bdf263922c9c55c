vars:
  ch_warning:
    start: none
    words: [none, laughed, believed]
    help: What came of telling the sworn.

scenes:
  ch_sworn:
    text:
      - if: ch_warning == none
        first: Somebody shouts your name, and it goes down the tables. Room is made. A mug is put in your hand by a woman who says that but for you she would be at home now, doing nothing.
        later: Somebody fills your mug again.
      - {if: ch_warning == believed, text: "They make room for you, rather more than you need."}
      - {if: ch_warning == laughed, text: "They are being very nice to you, as to somebody who has been ill."}
    choices:
      - {text: Look for the people you know., if: signers >= 1, goto: ch_friends}
      - {text: Get up on a table and tell them., if: ch_warning == none, goto: ch_warn}
      - {text: "Tell them again, with the die to show.", if: ch_warning == laughed and proof >= 2, goto: ch_believed}
      - {text: Talk to the big man with the bed., goto: ch_jankin}
      - text: Mistress Dabb has seen you, and is coming over.
        if: visited(sa_dabb_cheated)
        once: true
        reply:
          - sa_dabb: He came home by himself. He says they never had any ransom. So I said, well, it's been stolen off that poor soul on the way, and they were too ashamed to tell me. That's what it was, wasn't it? I've been so worried you'd been hurt.
          - She has brought you a piece of cake, in a cloth, and waits to see you eat it.
      - text: Find out why Squire Aylwin is following you.
        if: has(mabs_tally)
        once: true
        reply:
          - squire: Hail, good debtor. I am men. Mistress Mab has sent me, touching a penny.
          - You get out your purse, and he backs away from it.
          - squire: Not until the morrow, after dinner. She was most particular. Until then I am only to loom. Is this looming?
      - {text: Slip away., goto: ch_street}

  ch_jankin:
    text:
      - speaker: jankin
        first: I walked behind. They wouldn't have me through the gate, but then Master Tench's cart wanted pushing, and it turns out that's not joining.
        later: Same as I said. There's a corner of the bed going, in the morning.
      - {speaker: es_osbert, first: "They sent for me! He said that somebody would be sure to come."}
      - speaker: jankin
        first: It's sworn only in the Yard tomorrow, and bearers. He's to be carried up the stair, bed and all. I can do three corners. If you took the other, with the quilt over your head, that'd be fair.
    goto: ch_sworn

  ch_warn:
    text:
      - You tell them whose rebellion it is, and what the roll is for. It takes about as long as an egg. When you get to the hammering, everybody stops to listen to it.
      - {if: hero == knight, text: "You give it as a report, and at the end, from habit, you name the officer responsible. You say his name and then your own."}
      - {if: hero == countess, text: "You had meant to leave out that Saltry gains if they believe you. You put it in. Your voice goes up like a kettle."}
      - {if: hero == yeoman, text: "You have never spoken to more than five people at once. Every word of it is a word against Tib, and it comes out in her accent."}
    branch:
      - {if: fair_unbloodied or proof >= 2, goto: ch_believed}
      - {goto: ch_laughed}

  ch_laughed:
    do: ch_warning = laughed
    text:
      - Then Alderman Pook laughs. The king! Who sent his own bed-curtains! A man from Tallow Fair says that you laid about you pretty freely at the pageant, too, and some people cannot be at a party without spoiling it.
      - One paper is not enough. They would believe something that they could bite, such as the Mint might have.
    goto: ch_sworn

  ch_believed:
    do: ch_warning = believed
    text:
      - {if: proof >= 2, text: "What you have brought goes from hand to hand, and comes back very carefully."}
      - {if: proof < 2, text: "A woman from Tallow Fair says that you went through a whole pageant with a weapon out and hardly scratched a soul, and she will take your word."}
      - A man is sick between his boots. A woman keeps saying, but we only lent him some corn. Some run to the gate, and walk back; some say that the Captain would never allow it, and will march anyway. Bess Arkle goes on knitting. It is for Master Tripp, and she has only the one sleeve to do.
    goto: ch_sworn

  ch_friends:
    text:
      - first: They have found each other, your people, and got a table together. You are what they have in common.
        later: They have kept your place with a hat.
    choices:
      - text: Hawise Crake.
        if: signed_hawise
        reply:
          - {if: has_dog, text: "Bishop goes under the table like a thrown sack and comes up in her lap."}
          - {if: ch_warning != believed, hawise: "We've got our good shawl on, tell them. We're going to put it back in the jar, every penny, and then we're going to go and show Crake."}
          - {if: ch_warning == believed, hawise: "Tell them we're not blaming anybody. Ask them if a paw counts. That's all we want to know. He didn't understand what it was."}
      - text: The Moulds.
        if: signed_ede
        reply:
          - Ede has come in the handcart, and fills it.
          - {if: ch_warning != believed, ede: "I said I'd be wheeled. It's been kicking since Thorn. I've told it, not till I've been paid."}
          - {if: ch_warning == believed, ede: "They can't, can they? Not with a baby? Who's going to feed it? Dunstan can't feed it. I waited twenty years for this baby. I want to go home."}
          - {if: ch_warning == believed, dunstan: "It should have been my name. If I'd only been a bit quicker at getting to the..."}
          - {if: ch_warning == believed, text: "He waits. She is looking at her hands, and lets it hang."}
      - text: Perkin Sallow.
        if: signed_perkin
        reply:
          - {if: ch_warning != believed, perkin: "I've brought him a loaf. Sorry, it's acorn. I thought, if we're all asking him for something, one of us should bring something."}
          - {if: ch_warning == believed, perkin: "Forty thousand, though. It's a lot of bowls. I'm not saying I'd like it. Sorry, you've gone to such trouble, and I'm seeing his side."}
      - text: Mother Grig.
        if: signed_grig
        reply:
          - {if: ch_warning != believed, grig: "Sevenpence they want here for an eel, and it died of old age. You're thin, you sprat. Who's been upsetting you? Point him out."}
          - {if: ch_warning == believed, grig: "I did it for you. I said so. I'd never have touched the thing, and you stood there in my shed and held the ink. Who's to have Elver? No, get off. Get off me. Go and do something about it."}
          - {if: ch_warning == believed, text: "She does not call you any kind of fish."}
      - text: Sabeth Noakes.
        if: signed_sabeth
        reply:
          - {if: ch_warning != believed, sabeth: "I know that step, and it's dragging. What are they building? Everybody tells me it's a grandstand, and I can't hear any seats."}
          - {if: ch_warning == believed, sabeth: "I asked you one question. No, you didn't know, I could feel that in your hand. It's two candles till dawn. Don't burn them here."}
      - text: Lambert Oddy.
        if: signed_oddy
        reply:
          - {if: ch_warning != believed, oddy: "I've done it on the conduit, and the inn, and the, hot mutton, the bear. Lambert Oddy. I can't pass a wall."}
          - {if: ch_warning == believed, oddy: "I don't follow it. They've explained it twice. I lent him the flour, so how's it me that's done wrong? It'll be a mix-up. If I just go up and say who I am? Only there's twenty-six at the foundling house expecting me Thursday."}
      - text: Dame Orabel.
        if: signed_orabel
        reply:
          - {if: ch_warning != believed, orabel: "We have a big day tomorrow and we have not washed our neck. I have brought my box. One never knows, with strange beds."}
          - {if: ch_warning == believed, orabel: "He has got into a muddle and is too proud to call out. They do, at that age. Somebody must go up and be firm."}
      - text: Col Brannock.
        if: signed_col
        reply:
          - {if: ch_warning != believed, col: "Left Davy the pans. First time. He'll scorch them."}
          - {if: ch_warning != believed, text: "He is as near to smiling as you have seen him."}
          - {if: ch_warning == believed, col: "Just my name on it? Not the club's?"}
          - {if: ch_warning == believed, text: "You say just his. He nods, and finishes his ale."}
      - {text: Get up from the table., goto: ch_sworn}
