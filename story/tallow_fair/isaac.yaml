scenes:
  tf_isaac:
    text:
      - if: tf_act < 2
        first: An old man in a booth the size of a coffin is telling a halfpenny that it has been clipped, and that it was not its fault.
        later: Isaac Touch looks up as far as your purse.
      - if: tf_act == 2
        text: Isaac has one shutter up, and is packing his weights in wool. He has seen his interesting penny, and is going to his sister's.
    choices:
      - {text: Put the wren penny on his scales, if: not visited(tf_assay), goto: tf_assay}
      - {text: What was my penny before it was a penny?, if: visited(tf_assay) and not clue_coin, goto: tf_gilding}
      - {text: Ask about the nine pennies in the saucer, if: not visited(tf_nine_right), goto: tf_nine}
      - text: Who could tell me more about the wrens?
        if: tf_act == 2
        reply:
          - isaac: If you're ever at the Mint door, my dear, get whoever's carrying you to say "spoons". It's what we said when the kettle was on. And ask Gervase if he's happy.
      - {text: Leave the booth, goto: tf_cross}

  tf_assay:
    text:
      - He rings it, weighs it, and rubs it on a black stone. Then he takes off his cap. He speaks only to the coin.
      - isaac: Now who's been feeding you, my dear? You're finer than the king's own. And those are true Mint dies, I'd know that ear anywhere. What's this under your wing? That's never a fleck of gilding.
      - He tells the square that the coin is good. A cheer goes round, the price of buns goes up, and Tripp waves a pen at you to say that he is ready.
      - if: hero == knight
        text: The king's ear on the coin is exact. You have stood behind it for thirty years.
      - if: hero == countess
        text: Finer than it need be. Whoever pays the Captain is losing a farthing on every penny, and either cannot count or has stopped caring.
      - if: hero == yeoman
        text: You ask if that makes it worth more than a penny. He tells the coin no.
    choices:
      - {text: Why would there be gilding in a penny?, goto: tf_gilding}
      - text: So long as it spends.
        reply:
          - isaac: Somebody's melting down his table silver to pay the Captain, and they don't even wonder. Some great lord, I suppose, with a friend at the Mint. Go along, my dear.
        goto: tf_cross

  tf_gilding:
    text:
      - isaac: Shall we see if they can guess? You never came out of a mine, nor a merchant's bag. You were very fine silver, gilded on the inside only, so as not to spoil the taste. What were you?
    riddle:
      answers: [cup, cups, wine cup, goblet, goblets, chalice, plate, silver plate, tableware, spoon, spoons, bowl, dish, tankard, drinking cup, flagon, beaker, dishes, platter, jug, mug, ladle, cutlery, silverware, dinner service]
      hints: [You stood on a rich man's table., He drank out of you.]
      right: tf_cups
      wrong: tf_not_cups
      leave: tf_isaac

  tf_not_cups:
    text:
      - isaac: No, you weren't, were you? They'll think of it at dinner.
    goto: tf_isaac

  tf_cups:
    do: clue_coin = true
    text:
      - isaac: Off somebody's table. Cups, dishes, the lot, and enough of you to pay an army. Some great lord's eating off wood tonight, and he has a friend at the Mint. It isn't me. Forty years I cut dies there, and last summer they gave me a pension and an hour to pack.
      - if: hero == knight
        text: You know five lords with that much plate, and where each sits. One is Lord Piers of Saltry, who has not come to court in a year.
      - if: hero == countess
        text: Saltry has a service of sixty pieces. You have not seen it since your father's funeral. Your uncle said that it was being cleaned.
      - if: hero == yeoman
        text: So you have been paid since Martinmas in another man's crockery. You have had worse. One autumn it was turnips.
    goto: tf_isaac

  tf_nine:
    text:
      - isaac: Nine little sisters, and one of you's light, though you all look alike. My balance is good for two more weighings before it wants oiling. Sixpence to whoever can be sure of finding her. How many of you go in each pan, the first time?
    riddle:
      answers: ["3", three, three each, 3 each, three in each, 3 in each, three and three, 3 and 3]
      hints:
        - A balance can tip left, tip right or stay level. The coins left on the table are being tested too.
        - One weighing will find the light coin among three.
      right: tf_nine_right
      wrong: tf_nine_wrong
      leave: tf_isaac

  tf_nine_right:
    do: gold += 6
    text:
      - Three against three, then one against one. The light penny is lead, with a smile scratched on the king.
      - isaac: There you are, you hussy. Six of you go with this person. Be good.
    goto: tf_isaac

  tf_nine_wrong:
    text:
      - isaac: They might be lucky that way, my dears, but they couldn't be sure. Back in the saucer.
    goto: tf_isaac
