vars:
  dice_high:
    start: false
    help: The stake is fourpence and not twopence. Cleared when the game is settled.

scenes:
  dice_table:
    text:
      - first: Every tavern has the same table, with the same burn on it, and somebody behind it who keeps the cup and is known as the house. The floor is deep in hazel shavings.
        later: The house blows the shavings off the table and looks at your purse, in a friendly way.
      - if: hero == knight
        first: You have confiscated this game from four generations of sentries, and never asked how it goes.
      - if: hero == countess
        first: You were taught that dice are a tax on people who cannot multiply. You would like to see it collected.
      - if: hero == yeoman
        first: You lost a ferret at this once. It came home by itself, so you have always counted that as a draw.
    goto: dice_next

  dice_next:
    branch:
      - {if: dice_rounds >= 3, goto: dice_closed}
      - {goto: dice_stakes}

  dice_closed:
    text: The house turns the cup upside down. Three games is a pastime, and four is a gaming house and needs a licence.
    return: true

  dice_stakes:
    text:
      - if: dice_rounds == 0
        text: The game is Notches. You throw a die and cut the score on a stick, as often as you dare. Nearest to ten wins, over ten loses, and the house takes ties. Three games to a customer.
      - if: dice_rounds == 1
        text: The house picks out two more sticks and sights along them. You have {gold} pence.
      - if: dice_rounds == 2
        text: Last game, says the house. You have {gold} pence, and somebody has brought a stool over to watch.
    choices:
      - text: Stake twopence.
        if: gold >= 2
        locked: The house gives no credit.
        do: [gold -= 2, dice_rounds += 1]
        goto: dice_opening
      - text: Stake fourpence.
        if: gold >= 4
        locked: You have not got fourpence.
        do: [gold -= 4, dice_rounds += 1, dice_high = true]
        goto: dice_opening
      - text: How is it played?
        reply:
          - You each get a stick. It will bear ten notches, and the eleventh splits it. The house throws once, to show willing. Then you throw as often as you dare, and cut what you throw.
          - The die gives one to six. The knucklebone gives one to three, but whoever throws it must stand on what it gives.
          - When you stand, the house throws until it has matched you or split. Win, and your stake comes back doubled. Before you stand you may cry off, and keep half.
      - text: Ask an onlooker for advice.
        reply:
          - cycle:
              - A man with no shoes says that on four or less the die cannot hurt you, and on seven the bone cannot. He says that he has made a study of it.
              - A woman shelling beans says that standing on seven is how the house bought that coat.
              - An old carter says that nine wins about as often as it loses, and so did he, and look at him.
              - The pot-boy says that the dice are honest. The house has no need of the other kind, so long as it keeps the ties.
      - text: Ask the house how it came to the trade.
        reply:
          - cycle:
              - It used to cut real tallies, it says, for a corn merchant. The work is much the same, except that here people find out the same evening.
              - Its mother had the cup, and her mother. The knucklebone is said to be the grandmother's, but it is only from a sheep that she was fond of.
              - It says that the game was invented by a bishop, to teach the poor when to stop, and that he died owing it thirty pounds.
              - It was asked to lend to the king, like everybody else, and offered to play him for it. He had a look at the rule about ties, and said that he wished he had thought of that.
      - {text: Leave the table., goto: dice_leave}

  dice_leave:
    return: true
