scenes:
  tf_assay:
    text:
      - Isaac Touch has a booth the size of a coffin, and the line for it is most of your hour. He rings the wren penny from your first wages, and rubs it on a black stone. Then he takes off his cap.
      - isaac: The king's penny is eighteen parts silver in twenty. I'm about twelve, myself. This is nineteen and a half, from true Mint dies. And there's a fleck of gilding under the wing.
      - {if: hero == knight, text: "The king's ear on the coin is exact. You have stood behind it for thirty years."}
      - {if: hero == countess, text: "Whoever pays the Captain is losing on every penny, and either cannot count or has stopped caring."}
      - {if: hero == yeoman, text: '"Does that make it worth more than a penny?" It does not.'}
    goto: tf_gilding

  tf_gilding:
    text:
      - isaac: It never came out of a mine. Very fine silver, gilded on the inside only, so as not to spoil the taste. Let's see what you assay at. What was it, before it was a penny?
    riddle:
      answers: [cup, cups, wine cup, goblet, goblets, chalice, plate, silver plate, tableware, spoon, spoons, bowl, dish, tankard, drinking cup, flagon, beaker, dishes, platter, jug, mug, ladle, cutlery, silverware, dinner service]
      hints: [It stood on a rich man's table., He drank out of it.]
      right: tf_cups
      wrong: tf_not_cups
      leave: tf_clock

  tf_not_cups:
    text:
      - isaac: That answer's mostly tin. Melt it down and try again.
    goto: tf_gilding

  tf_cups:
    do: clue_coin = true
    text:
      - isaac: Sterling. Cups, dishes, the lot, and enough to pay an army. Some great lord's eating off wood tonight, and he has a friend at the Mint. Forty years I cut dies there, and last summer they gave me an hour to pack.
      - {if: hero == knight and not guessed_king, text: "You know five lords with that much plate. One is Piers of Saltry, who has not come to court in a year."}
      - {if: hero == countess and not guessed_king, text: "Saltry has a service of sixty pieces. You have not seen it since your father's funeral. It was being cleaned."}
      - {if: hero == yeoman and not guessed_king, text: "So you have been paid since Martinmas in another man's crockery. You have had worse. One autumn it was turnips."}
      - {if: guessed_king, text: "You know whose table it was."}
      - isaac: If you're ever at the Mint door, say "spoons". It's what we said when the kettle was on. And ask Gervase if he's happy.
    goto: tf_clock
