# Mother Grig, and her grandson on the toll barge.
vars:
  es_elver_home: {start: false, help: Elver is off the toll barge.}
scenes:
  es_grig:
    place: stairs_quay
    text:
      - {if: not es_elver_home, speaker: grig, first: "Come in, you long streak of bait, you're letting the damp out. The king has nine pounds of mine and an eel, and I'm the one in arrears, and my grandson's bailing the toll barge for it. In this. Him ten. I'll sign nothing till he's home."}
      - {if: not es_elver_home, text: "Two bowls are laid on the table, and the small one has dust in it."}
      - {if: es_elver_home, text: "Elver is in the rinsing trough, steering it."}
      - {if: visited(es_won), grig: "That soup's for the {gunnora_kept ? toll house | {es_how == burnt ? woman with the hands | lock-up}}. It was going off. Take your great cod's eyes off me."}
    choices:
      - text: Will you sign the Captain's roll? (Tripp pays 8 pence)
        if: es_elver_home and not guessed and not signed_grig
        goto: es_grig_signs
      - text: "[Lie] Sign here, and you'll get your nine pounds. (Tripp pays 8 pence)"
        if: es_elver_home and guessed and not signed_grig and not struck_grig
        do: signed_knowing += 1
        goto: es_grig_signs
      - text: Everyone on this roll is going to hang. I want you to know it.
        if: es_elver_home and guessed and not warned_grig and not struck_grig
        goto: es_grig_warned
      - {text: Elver calls the toll-keeper Auntie., if: (es_elver_home or visited(es_sluices)) and not visited(es_mother), goto: es_mother}
      - {text: Back out into the air, goto: es_quay}
  es_mother:
    secret: Gunnora's mother
    text:
      - The knife stops.
      - grig: Twelve pound she weighed, and came out shouting. Six years ago she fined me for an undersized trap. Her own mother. In front of people.
      - '"Was it undersized?"'
      - grig: Course it was. I taught her to measure. Best on the river, the stiff-necked great sturgeon, and if you tell her I'll have your skin for garters.
    goto: es_grig
  es_grig_signs:
    do: [signed_grig = true, signers += 1, gold += 8]
    text:
      - grig: Nine pounds and an eel. Put the eel. The king's man ate it while he was cutting the tally, and said it was the best he'd had.
      - She takes the pen in her fist and draws her mark, which is another eel, with an eye.
      - grig: There. I'd not do that for the Captain. That's for you, you soft lamprey.
      - {if: guessed, text: "You hold the ink. Elver wants to know if he can come and watch, on Lady Day, and she tells him that he can if he's good."}
      - {if: hero == knight and not guessed, text: '"You understand that this oath is against the king?" It is against his eel, apparently. You ought to press the point, and the pen is already wiped.'}
      - {if: hero == countess and not guessed and not clue_seal, text: "An eel has no place in a column of pounds. You rule it a column of its own, and would fight anyone who rounded it off."}
      - {if: hero == countess and not guessed and clue_seal, text: "You rule the eel a column of its own. Some person at court has spent a shilling's worth of wax to get this mark, and you have sold it to him without asking why, because of the siege."}
      - {if: hero == yeoman and not guessed, text: "So you can sign with a picture. You try to think what yours would be, and it keeps coming out a pie."}
    goto: es_grig
  es_grig_warned:
    do: [warned_grig = true, warned += 1]
    text:
      - She sends Elver for a bucket that she does not need. You tell her all of it, and she skins eels throughout.
      - grig: And if it's not me, it's some other old trout, that's not been told. And if it's none of us, it's all them in the north. Children, is it?
      - '"Yes."'
      - grig: I'm seventy-four. Then they'll want somebody there who can swear. {signed_grig ? You leave my eel where it is. | Give it here. Nine pounds and an eel. Put the eel.}
    branch:
      - {if: signed_grig, goto: es_grig_knows}
      - goto: es_grig_signs_anyway
  es_grig_signs_anyway:
    do: [signed_grig = true, signers += 1]
    text: Her mark is another eel, with an eye. It takes her two goes to get the eye.
    goto: es_grig_knows
  es_grig_knows:
    text:
      - grig: You'll take no eightpence for it. And you'll spend from now till March finding some other way, you soft lamprey, or I'll come back and live in your well.
    goto: es_grig
  es_barge:
    place: toll_house
    text:
      - It takes until noon to be let aboard. Slush comes over the rail in regular scoops, and now and then the top of a head. The hands on the scoop are the colour of slate.
      - es_bargemaster: The boy goes when the old woman's arrears are cleared. Twelve pence. It's all written down.
      - elver: I'm not cold I can't even feel them.
    choices:
      - {text: Let me see that slate. (one try), if: not visited(es_slate_wrong), goto: es_slate}
      - {text: Pay the arrears (12 pence), if: gold >= 12, locked: You need twelve pence., do: gold -= 12, goto: es_elver_freed}
      - text: Put the boy under your arm and run along the chain
        test: min(speed, 13) + random(1, 12) >= 16
        pass: es_snatched
        fail: es_dropped
      - {text: Take him by force, goto: es_barge_fight}
  es_slate:
    text:
      - es_bargemaster: Rent, twelve sticks, at twenty-five eels the stick. Paid at Michaelmas, a hundred and sixty eels. Paid at Martinmas, five sticks. Boy's bailing, an eel a day for forty days. The boy adds it up for me.
      - Grig has paid too much. By how many eels?
    riddle:
      answers: ["25", twenty-five, twenty five, 25 eels, twenty-five eels, twenty five eels, a stick, one stick, 1 stick]
      hints: ["Turn it all into eels. The rent is 300.", "She has paid 160, and 125, and 40."]
      right: es_slate_right
      wrong: es_slate_wrong
      leave: es_barge
  es_slate_wrong:
    text:
      - es_bargemaster: That's not what I get. I don't get anything, but it's not that.
      - He puts the slate down his shirt.
    goto: es_barge
  es_slate_right:
    text:
      - The bargemaster does it again on his crew's fingers. Then he looks down into the bilge.
      - elver: I only carried it wrong a bit because if it's paid I have to go home and they let me hold the tiller Sundays.
    goto: es_elver_freed
  es_snatched:
    text:
      - It is thirty links to the bank, all glazed. He gives advice on each.
      - gunnora: Stop thief! Mind his head! Left foot, you fool, that one's loose!
    goto: es_elver_freed
  es_dropped:
    do: health -= 10
    text:
      - You get four links. The fifth turns over, and you sit down astride it. Elver walks back to the barge by himself, for his scoop.
      - es_bargemaster: That's piracy, that is. I've always wondered when it'd come.
    goto: es_barge_fight
  es_barge_fight:
    text: The flood swings the barge round. The boy puts the bucket on his head and keeps talking. The bargemaster sends the crew, and goes to look for his oar.
    battle: {encounter: toll_barge, allies: {drover_dog: has_dog}, win: es_barge_won, lose: es_barge_lost}
  es_barge_won:
    text: The bargemaster, from the water, agrees to regard the slate as wiped.
    goto: es_elver_freed
  es_barge_lost:
    do: [gold = gold - 24, "health = max(health, (max_health + 1) / 2)"]
    text:
      - You wake in the bilge, with the scoop tied to your wrist. The fine for boarding is two shillings, or what you have. They take it, and keep you until midnight.
      - es_bargemaster: You bail better than the boy, and you're quieter. I'm calling that square. Take him away, I've had forty days of it.
    goto: es_elver_freed
  es_elver_freed:
    place: stairs_quay
    do: es_elver_home = true
    text:
      - elver: Do I have to have a wash because I've been in water the whole time and Auntie says.
      - Grig looks him over, back and front, calls him a maggot, and rubs his hands with goose grease until the feeling comes back and he yells.
      - grig: Well, don't stand there. {days + visited(es_punt_right) >= 109 ? You can have the boats, while they'll float. | You'd have had the boats, if you'd come when there was water.} {days > 106 ? And if it's talking to that toll woman you want, I'll stand behind you.}
    goto: es_grig
