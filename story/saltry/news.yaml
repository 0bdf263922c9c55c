scenes:
  sa_news:
    text:
      - A salt carter has brought the news from Saltry.
      - {if: visited(sa_assault), text: "They are still finding people from the storming, at low tide."}
      - {if: visited(sa_table_won), text: "The children there play a game with peas, and the smallest has to be Piers."}
      - {if: visited(sa_table_lost), text: "The marsh has given back twenty of your twenty-six."}
      - {if: sa_davy == dead, text: "The pan-master, whose boy was killed on the gate, has let number one pan go out."}
      - {if: sa_davy == hurt, text: "The boy whose arm you broke at the gate has had it set crooked, and will not rake again."}
      - {if: visited(sa_drowning), text: "There is no one to call the tides, and a pedlar was taken on Friday."}
      - {if: sa_starved > 14, text: "The school has one bench where it had three."}
      - {if: sa_starved == 0 and not visited(sa_assault), text: "The town has lost no one to hunger, and is rather boastful about it."}
      - {if: not freed_dabb and sa_war_plan != undecided, text: "Ralph Dabb came off Jolland's roof on the second night, and has been sent back to his wife on two sticks."}
      - {if: not visited(sa_box_home), text: "Piers's old nurse is hemming a flour sack to be buried in."}
      - {if: sa_clerk, text: "Jolland's old clerk is begging at the causeway, with his four."}
      - {if: visited(sa_piers_holds), text: "Piers's beating you has been made into a song."}
      - {if: sa_told_town, text: "The rakers have asked to see the books every quarter."}
      - {if: not visited(sa_shown) and sa_starved <= 14, text: "Jolland has been seen measuring the pans."}
    return: true
