# The last barge, what was left undone, and the river south.
vars:
  es_bailed: {start: false, help: The hero bailed the boat on the way to Tallow Fair.}
scenes:
  es_leaving:
    place: toll_house
    text:
      - if: hero == knight
        text: The town holds that the toll barge is yours, as a prize of war. It is the only one free of the ice. Below the weir the river forks, and it can go down one arm, once. They are waiting for orders.
      - if: hero == countess
        text: You have acquired a barge, by conquest, and it is the only one not frozen in. Below the weir the river forks. It can make one journey, down one arm, and two people have got up early to apply.
      - if: hero == yeoman
        text: You have never owned anything bigger than a ferret, and the town has decided that the toll barge is yours. The rest are frozen in. The river forks below the weir, and by the sky there is one trip left, down one arm.
      - if: hero == knight
        es_ibbot: Forty sacks, for Pantown, by Saltry. I've stood guard on them three weeks, sir, with a ladle. Six hundred of us put in, and it's all there is till spring.
      - if: hero == countess
        es_ibbot: Forty sacks, for Pantown. I know who you are now, my lady, and I'll not take back what I said. Six hundred of us put in for it. Bet sold her bed.
      - if: hero == yeoman
        es_ibbot: Forty sacks, for Pantown, by Saltry. Six hundred of us, till spring. I've slept on it three weeks and not had a handful. You'll know what that took.
      - if: not es_sworn
        text: Fourteen fever cases have been carried down on doors. The smallest is Avice Dunk's, from the alehouse.
      - if: not es_sworn
        avice: It's a day to the infirmary at Withy. They can turn it, if it's caught. He won't last here. His name's Lob. Say how do you do, Lob.
      - if: es_sworn
        text: Ibbot has the first sack on her shoulder when fourteen fever cases are carried down on doors. The smallest is the boy who was sweeping while you swore.
      - if: es_sworn
        avice: I know what you said. I was there, I thought it was handsome. Only it's a day to the infirmary at Withy, and they can turn it. His name's Lob.
    choices:
      - text: Load the sick. Pantown will get no corn.
        if: not es_sworn
        locked: You swore. Four bargemen saw it, and they have the first sacks aboard.
        do: last_barge = sick
        goto: es_barge_sick
      - {text: "{es_sworn ? Tell Avice that it is promised. | Load the corn.} The boy will die here.", do: last_barge = corn, goto: es_barge_corn}
      - text: Could the boy not come in our boat?
        once: true
        reply:
          - noll: Open boat, in this, going the wrong way? He'd be dead by the second lock. And she'd not float with one sack, before you ask.
      - {text: I need a moment. I shall come back., goto: es_quay}
  es_barge_sick:
    text:
      - Avice goes aboard without looking at anyone, in case it is changed. Ibbot helps to carry the last door. Then she goes back and sits on her sacks.
      - es_ibbot: I'd have done the same, if I'd seen ours and not yours. You've not seen ours.
      - {if: hero == countess, text: "You have. You have given them prizes for scripture."}
      - Jolland's clerk is already walking towards her, with a very small purse.
    choices:
      - {text: Get into the boat, goto: es_gone}
  es_barge_corn:
    text:
      - {if: es_sworn, es_ibbot: "I heard him cough, when I asked you. It's why I asked so early. You can put that on me."}
      - It takes an hour to load, and the doors have to be moved to let the sacks by. Avice does not shout. She has got in under the blanket with him, and is going through the floods.
      - avice: And then what came? That's right, the pike. And then what came? Lob? And then what came?
      - {if: hero == countess, text: "Six hundred is more than fourteen. They are also yours, and you will never know whether that was in the sum."}
      - The chair has been brought down to the steps, and this time Jolland is in it. He nods to you, as to another in the trade.
    choices:
      - {text: Get into the boat, goto: es_gone}
  es_gone:
    do: [take es_nolls_tally, early = days >= 107]
    text:
      - {if: visited(es_redeemed) and not visited(es_noll_free), text: "You remember to give Noll his tally. He puts it inside his shirt."}
      - {if: freed_noll, noll: "I'll see you through the locks. No charge. It's deeper there."}
      - {if: not freed_noll, text: "Noll sees you through the last lock. On the bank a man is waiting for him, with a collar."}
      - {if: not es_elver_home, text: "A scoop is still going, slowly. They have found Grig's grandson another boat to bail."}
      - {if: signed_grig, text: "An eel hits you in the back, wrapped in a clean cloth and still warm."}
      - {if: not visited(es_stood), text: "The mill wheel is a block of ice. Mistress Pask's old men are still sitting against its wall."}
      - {if: not visited(es_vigil), text: "The third weir is still spouting over Cockle Row."}
      - {if: visited(es_cockle_row), text: "There is a dresser in the third weir."}
      - {if: visited(es_weir_won), text: "Under a willow, the poachers are digging a short hole."}
      - {if: not visited(es_shrine), text: "The nun has tried the towpath alone. Her hat goes by, without its badges."}
      - {if: es_jankin_trade != none, text: "Jankin waves from {es_jankin_trade == thatch ? a roof | the ferry}."}
      - {if: hero == knight and not visited(es_kn_freed), text: "The eel cage is going to the Chequer by sledge. The real Hob Carter is asking who will walk his mare."}
      - {if: hero == countess and not visited(es_co_morning), text: "The tally has dried with a bend in it. So, for the winter, have you."}
      - {if: hero == yeoman and not visited(es_ye_line_over), text: "Jossy Thwaite has sold your mother's kettle, and is leading his horse out on to the ice."}
      - Water is coming in.
    choices:
      - {text: "Take the bailer, and go south (54 days)", do: es_bailed = true, goto: es_downriver}
      - text: Is it meant to do that? Go south anyway (54 days)
        reply:
          - noll: No. I knocked her, in the fifth lock. {es_lied_to_noll ? I'll let the coroner have that name you gave me.}
        goto: es_downriver
  es_downriver:
    do: health = max_health
    text:
      - {if: hero == knight and early, text: "With the days in hand you stop at Marlode, and swear before a magistrate, as a carter who happened to be passing, that six men of the night watch knew nothing. It gets them straw, and a window."}
      - {if: hero == knight and not early and not late, text: "There is a magistrate at Marlode, who could take a statement for six men in gaol. With the ice behind you, you watch his chimney go by."}
      - {if: hero == knight and late, text: "The post for the Chequer left Marlode yesterday, and was the last. Six men will go from now to Candlemas {es_sent_home ? on what you sent by Tripp, which was meant for a fortnight | without a word from you or a crust}."}
      - {if: hero == countess and early, text: "With the days in hand you find a baker at Marlode who has been cheating on his weights, and explain what your silence costs. You drive it to the flour boat yourself, badly."}
      - {if: hero == countess and not early and not late, text: "There is flour at Marlode, at a price that two days' haggling would bring down. You price it from the boat, going past."}
      - {if: hero == countess and late, text: "The flour boat waited at Marlode until yesterday for your instructions. It is frozen in {es_sent_home ? there, after the one trip that you paid for | there, empty}, and Saltry will be watching the sea for it."}
      - {if: hero == yeoman and early, text: "With the days in hand you cut reed at Marlode, and send the money north by the last carrier, less a pie."}
      - {if: hero == yeoman and not early and not late, text: "They are hiring reed-cutters at Marlode, at fourpence a day. You work out what two days would have looked like, in the jar."}
      - {if: hero == yeoman and late, text: "The last carrier north left Marlode yesterday. {es_sent_home ? Tib will have to make your twenty pence last until Candlemas | Tib will go down to meet him, with the jar, and walk back}."}
      - {if: hero == knight and visited(es_vigil) and not late, text: "Gunnora has had {es_weir_answer ? a note put in the boat. If you find who means to kill him, she has a spare chain | a milking stool put in the boat, without a message}."}
      - {if: hero == countess and visited(es_vigil) and not late, text: "Gunnora {es_weir_answer ? is sending word up the locks that the stray is found, and is eating | has let you keep the hue-and-cry. You have no use for it, and have put it where it will stay dry}."}
      - {if: hero == yeoman and visited(es_vigil) and not late, text: "{es_weir_answer ? A voice comes down the river after you, offering thirteen pence | A log keeps pace with the boat. You watch to see which bank it will fetch up on}."}
      - {if: visited(es_kn_price), text: "{es_owned_up ? Wat keeps one boot out of the wet, on account of the five pounds in it | You doze, and wake cold. The blanket is folded beside Wat}."}
      - {if: visited(es_co_yard), text: "{es_owned_up ? By the second bend Wat has forgotten himself, and tells you to shift your feet | Wat has taken the far end of the boat, and waits to be told when to eat}."}
      - {if: visited(es_ye_court), text: "{es_owned_up ? The other two have put their purses in your charge. The marshal wants a receipt | Their denunciation is in your shirt. They are careful not to look at the place}."}
      - {if: visited(es_co_settled), text: "{es_co_struck ? Tansy will be in bed by now, at the expense of a roof in Saltry | It is one of Tansy's nights}."}
      - {if: hero == knight and guess_favour == taken, text: "A bargeman has it from his cousin, the turnkey. Six blankets came, by return. They were the king's own, and had been aired."}
      - {if: es_ye_sent, text: "Your money will be over the hills by now, rattling round a kettle."}
      - {if: es_ye_itch, text: "The marshal has begun to scratch, from suggestion."}
      - if: not early
        text: "{es_bailed ? You keep just ahead of the water, but | Below Marlode} the ice catches up, in a reed bed, and keeps you five weeks."
      - if: early
        text: You are well ahead of the frost, until a bargeman shows you a short cut. It is a reed bed, and you are in it for five weeks.
    choices:
      - {text: Wait for the thaw, call: stake_road, goto: tf_arrive}
