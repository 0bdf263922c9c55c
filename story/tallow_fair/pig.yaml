scenes:
  tf_court:
    text:
      - The Reeve holds his court of small crimes on an upturned tub. The prisoner is the pig from the town gate, with the stubs still on her back.
      - reeve_bunce: Oyez. She's eaten a tally. Seven pounds, the property of Goodman Farrow, who owns the pig. He wants her opened. His wife says they'll never afford another. I need somebody from out of town, who can be hated afterwards.
    choices:
      - {text: Hear the case, goto: tf_pleadings}
      - {text: Decline the honour, goto: tf_butts}

  tf_pleadings:
    text:
      - Farrow says that it is three years' barley, and he cannot sign the Captain's roll without it. His wife says that the sow is due in March, and she would sooner have ten piglets than one more promise. The clerk mentions that a lost stick can be recut in a year and a day.
      - The prisoner is eating the summons.
    choices:
      - text: Spare the pig. He can wait his year and a day.
        do: give cheese
        goto: tf_pig_spared
      - text: Let the pig stand for the tally. He can swear on her.
        do: gold += 4
        goto: tf_pig_sworn

  tf_pig_spared:
    text:
      - Farrow says that you have ruined him. Everybody he knows will be at the Chequer on Lady Day, with their names on the roll, and he will be at home with a sow. He says that he will remember your face.
      - His wife catches you up behind the tent and gives you a cheese.
      - reeve_bunce: Oyez. Next case. Oh good, there isn't one.
    goto: tf_butts

  tf_pig_sworn:
    text:
      - The clerk can find nothing against it. The tally is present, and in its owner's keeping. Somebody runs to ask Master Tripp, and runs back to say that he asked twice whether Farrow was quite sure, and then said that he would keep a line for him.
      - Farrow weeps, and pays your fee of fourpence. He is going to walk her all the way to the Chequer, in a ribbon.
      - reeve_bunce: Oyez. Everybody's happy. I don't like it.
    goto: tf_butts
