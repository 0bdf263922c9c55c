# Sister Petronel, the false pilgrims, and Jolland's buying book.
vars:
  es_ledger: {start: false, help: The hero has read Jolland's buying book.}
scenes:
  es_petronel:
    place: ferry_landing
    text:
      - At the towpath gate a square old woman is greasing her feet. Ten pewter badges are sewn to her hat.
      - petronel: Saint Wendreda's Well, six miles. A fair cure and a poor breakfast, I'm told. Still, it can't be worse than Saint Ninian. You queue four hours and it's a sandal.
      - petronel: There's a party on the path who rob bargemen, and then offer to buy their tallies. They write it all in a book, for that Factor. And there are true pilgrims in among them, so look before you hit.
    choices:
      - text: Go ahead through the willows, and look them over
        test: min(accuracy, 11) + random(1, 12) >= 14
        pass: es_knees
        fail: es_broth
      - {text: Walk straight up to them, goto: es_towpath}
  es_knees:
    text:
      - There is a wayside cross every half mile, and it is December. Some of that company are caked to the thigh. The rest have clean knees.
      - Petronel's are like two loaves.
    goto: es_towpath
  es_broth:
    do: gold = gold - 6
    text:
      - You pick out the one honest face, a poor lame soul gathering sticks, and ask him quietly which are the thieves. He is a great help. He holds your arm all the way down the bank, and you are sixpence lighter at the bottom, if you had it.
    goto: es_towpath
  es_towpath:
    text:
      - A company in grey is singing round a fire. The one who gets up has the kindest face that you have seen in weeks, and a book on a strap.
      - es_palmer: Friends! Put down those heavy things and have some broth. We'll mind them for you.
    choices:
      - {text: "Gladly. Let us all kneel for grace first.", if: visited(es_knees), goto: es_grace}
      - text: Snatch the book, and draw them off down the bank
        test: min(speed, 12) + random(1, 12) >= 15
        pass:
          text: They are dressed for standing about looking holy. You lose the last at the second stile, and Petronel strolls through the empty camp and has the broth.
          goto: es_buying_book
        fail:
          do: health -= 8
          text: The strap is round his neck. You tow him some distance, still blessing you, until he gets the thing out of his sleeve.
          goto: es_pilgrim_fight
      - {text: Take the book by force, goto: es_pilgrim_fight}
      - {text: "Leave the book, and get her round by the ditch", reply: "It is half a mile of ice and brambles. Petronel rates it above Saint Ninian.", goto: es_shrine}
  es_grace:
    text:
      - The muddy ones drop where they stand. The rest look about for somewhere dry, and one, going down, is stabbed in the thigh by his own sleeve.
      - The true pilgrims have walked three hundred miles and carry ash staves. It is soon over.
    goto: es_buying_book
  es_pilgrim_fight:
    text: Grey cloaks scatter in all directions, and some of them are only frightened.
    battle:
      encounter: false_pilgrims
      twists: {knows_tell: visited(es_knees)}
      allies: {drover_dog: has_dog}
      win: es_buying_book
      lose: es_pilgrims_lost
  es_pilgrims_lost:
    do: [gold /= 2, "health = max(health, (max_health + 1) / 2)"]
    text:
      - The kind one sits on your chest and writes you in the book. He takes half your money, since Master Jolland likes people left with enough to worry about.
      - Petronel buys your life with the badge of Saint Osyth, which she walked to Scarside for. She does the rest of the way with a gap in her hat.
    goto: es_shrine
  es_buying_book:
    do: es_ledger = true
    text:
      - "{hero == yeoman ? Petronel reads it out. | It is beautifully kept.} Forty-three bargemen have sold their tallies since the chain went up, at a shilling in the pound. Inside the cover is a note. *The toll woman is worth twenty of you, and costs nothing. See that she is not disturbed. J.*"
    goto: es_shrine
  es_shrine:
    text:
      - At the well she kneels, reads five names off her cuff, and is up again before you have your hat off.
      - petronel: Clients. A shilling each, and they stay in bed. No, I don't believe a word of it. But one's a girl with a bad hip, so I do the kneeling properly, in case. Anyone you want mentioned?
      - {if: hero == knight, text: '"Aumery," you say, as if it might be any Aumery. She has three clients paying for that one already.'}
      - {if: hero == countess, text: "She does your father, at cost. You ask for a receipt, and stand a little way off."}
      - {if: hero == yeoman, text: '"Tib and Annot. There''s nowt wrong with them."'}
      - {if: hero == yeoman, petronel: "Those are the dear ones."}
    choices:
      - {text: Walk back in the dark, goto: es_quay}
