# The tourney. Its prize can be spent in Jolland's court tonight, or kept for two doors in the Chequer.
items:
  tf_glove:
    name: The Fair Glove
    description: Stuffed, and a yard long. It excuses one slip in your answers to Jolland's court, though no bill or sentence. Or else it can go home to the Chequer, where no door may be shut on it.
    max: 1
    picture: item_glove

scenes:
  tf_lists:
    place: butts_field
    text:
      - In the old bailey a stuffed glove, a yard long, is nailed to a pole. It is the king's hand, and while it is up there is peace. Under it, men are filling socks with sand.
      - reeve_bunce: Oyez, companies on foot, last standing has the Glove. Throw it down in court tonight when you're caught in a wrong answer, and you're let off that one. It's no use for a bill or a sentence. Or take it home to the Chequer, and no door there can be shut on you. Not both, it doesn't wash. Loser presents it, kneeling, and that's never yet been Factor Jolland.
    choices:
      - text: Who holds it now?
        once: true
        reply:
          - reeve_bunce: Oyez, Factor Jolland, three years. He doesn't use it. He likes other people not to have it. He's put in his draymen, and Simon, for getting a blot on something.
      - {text: Enter a company, goto: tf_company}
      - {text: Give up your turn, goto: tf_clock}

  tf_company:
    text:
      - The wardens count you out a hundred lead tokens to hire with, and take back a third as the price of yourself. Those for hire sit along a wall, looking as large as they can.
      - {if: hero != knight and trust_hamon >= 1, hamon: "I have been round the ground. The brewhouse has three doors, and any of the windows will take a man. You will want me in front."}
      - {if: hero != knight and trust_hamon < 1, hamon: "I have seen how you use your people. I shall hold the coats."}
      - {if: hero != countess and trust_idony >= 1, idony: "Put me down. I cannot be bent in the middle, and I gather that is most of it."}
      - {if: hero != countess and trust_idony < 1, idony: "I have a penny on the draymen. It isn't personal. Well, it is, but it is also sound."}
      - {if: hero != yeoman and trust_wat >= 1, wat: "Is it paid? Lead. Well, I've stood up now."}
      - {if: hero != yeoman and trust_wat < 1, wat: "I'll watch. I get hit for friends or for money."}
      - {if: hero == knight, text: "You have marshalled twenty of these for the king, from a chair. You ask the nearest ploughman his name and whether he has eaten."}
      - {if: hero == countess, text: "Ten bad men cost the same as one good one. You ask to see the wardens' workings."}
      - {if: hero == yeoman, text: "You have sat on that wall in a dozen towns. It turns out that from this side you can see who is holding his stomach in."}
    tourney:
      ground: butts_field
      twists:
        in_person: true
        hamon: hero == knight or trust_hamon >= 1
        idony: hero == countess or trust_idony >= 1
        wat: hero == yeoman or trust_wat >= 1
        simon: true
      report: {felled: tf_score}
      win: tf_gloved
      lose: tf_trounced

  tf_gloved:
    do: [give tf_glove, tf_score = 0]
    text:
      - The last of Jolland's people lies down by the tilt and asks to be left there. Simon is sitting in the horse trough, holding his pens up out of the wet.
      - reeve_bunce: Oyez! Oh, I say. Oh, he'll be so quiet about it. Fetch the ladder, quick, before I'm told there's a rule.
    choices:
      - {text: I believe that it is brought to me., goto: tf_glove_brought}

  tf_glove_brought:
    text:
      - It is in the charter, and so is the court that he has paid for. He cannot have one without the other. You watch him go through it twice, looking for a way.
      - Factor Jolland comes down three greasy streets on his knees, with a stuffed hand in his arms. The queue leaves its places to see. Not a word is said, until a Hungerfold voice asks him what we say.
      - jolland: Thank you.
      - reeve_bunce: Oyez, I didn't catch that.
      - He says it again. The Glove has a bird's nest in the thumb, and carried under the arm, it pats people. All afternoon they come up to be patted.
    choices:
      - {text: Carry it back to the Cross, goto: tf_clock}

  tf_trounced:
    text:
      - You come round with sand in your teeth, in a row with the rest of your company. The wardens have laid you out by size.
      - reeve_bunce: "Oyez, Factor Jolland again. {tf_score == 0 ? You didn't drop one of them, but you took up their time. | You dropped {tf_score} of his, and he's stopping it out of their wages.} Losers carry the Glove to the winner, on their knees. It's only three streets."
      - Jolland does not come to the door. A dog takes it in.
    choices:
      - {text: Get up off your knees, do: tf_score = 0, goto: tf_clock}
