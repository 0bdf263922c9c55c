journal:
  tf_goal_open:
    under: Goal
    if: visited(tf_arrive) and tf_act == 0
    text: You have until dusk, and time for about half of what wants doing. Jolland means to question you tonight. Keep the last three hours, or the road out will cost {hero == knight ? your men in gaol | {hero == countess ? Saltry's flour | the rent at home}} a point.
  tf_goal_recover:
    under: Goal
    if: tf_act >= 1
    done: tf_act >= 2
    text: Get the roll back{guessed ? , since you can scrape no name off it until you do}. The Pageant Master will have it on stage at dusk, and means to read it out.
  tf_goal_leave:
    under: Goal
    if: tf_act >= 2 and (tf_act == 2 or visited(tf_blame))
    done: visited(tf_blame)
    text: Answer Jolland's summons to the Moot Hall.
  tf_goal_road:
    under: Goal
    if: tf_act == 3 or visited(tf_blame)
    done: visited(sa_arrive)
    text: Take the salt road, and join the Captain's host before Saltry.
  tf_lead_isaac:
    if: visited(tf_absent) and tf_act == 0
    done: visited(tf_assay)
    text: The Captain's pennies look too good. Isaac Touch assays coin until noon. An hour.
  tf_lead_sabeth:
    if: visited(tf_absent) and tf_act < 2 and tf_hours <= 5
    done: tf_sabeth != waiting
    text: Sabeth Noakes, owed 88 pounds, cannot fill the minster's order alone. Two hours, starting by two.
  tf_lead_oddy:
    if: visited(tf_absent) and tf_act < 2 and tf_hours <= 6
    done: visited(tf_lines)
    text: Lambert Oddy, owed 31 pounds, plays God at dusk and does not know his lines. Two hours, after noon.
  tf_lead_pinch:
    if: tf_pinch != unmet and tf_act < 2
    done: tf_pinch == shod
    text: Pinch has no shoes, and knows the back ways. An hour.
  tf_lead_joan:
    if: visited(tf_absent) and tf_act < 3 and tf_hours < 6
    done: freed_joan
    text: Jolland auctions a child's ticket at three. Thirty-five pence would buy it first.
  tf_lead_ham:
    if: tf_act == 1 and tf_hours < 8
    done: visited(tf_contest)
    text: Twelve hits out of twenty at the Butts wins the ham, or a shilling. An hour.
  tf_lead_glove:
    if: tf_act == 1 and tf_hours < 8
    done: visited(tf_company)
    text: The last company standing in the lists wins the Fair Glove, which excuses one wrong answer in tonight's court, or else opens doors at the Chequer. Friends who trust you will fight. An hour.
  tf_lead_letter:
    if: visited(tf_absent) and tf_act < 2
    done: wrote_home
    text: The Snuffers has the last post for a month. A letter takes an hour.
  tf_lead_tell:
    if: tf_tell and tf_act < 3
    done: tf_act >= 2
    text: The Pageant Master's paid roughs have white rag stuffed in their bells. The other dancers are harmless.
  tf_lead_back:
    if: tf_back_way and tf_act < 3
    done: tf_act >= 2
    text: The third plank behind Hell lifts. There are dogs, and the Snuffers sells pies.
  tf_lead_casting:
    if: tf_casting and tf_act < 3
    done: tf_act >= 2
    text: You can go on at dusk as a damned soul.
