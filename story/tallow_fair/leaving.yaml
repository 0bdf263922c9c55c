scenes:
  tf_sunrise:
    do: gold += 8 * (signed_sabeth + signed_oddy)
    text:
      - if: not guessed
        text: At sunrise Tripp is packing his pens{visited(tf_too_late) ? , with two ribs strapped and a gap in his teeth}.
      - if: guessed
        text: At sunrise Tripp is blotting yesterday's names{visited(tf_too_late) ? , with two ribs strapped}. He shuts the roll when he hears your step, as one would a sickroom door.
      - {if: signed_sabeth or signed_oddy, tripp: "{signed_sabeth and signed_oddy ? Sixteen pence, for the two names | Eightpence, for the name}. I'm sorry it's so cold, it's been in my boot."}
      - {if: tf_branded, text: "He sees your hand, and has the goose grease out before he has finished seeing it."}
      - {if: tf_helped_tripp, tripp: "You picked me up, and I tore your sleeve. I've seen to it."}
      - {if: tf_flogged and hero != yeoman, wat: "I said what we'd said. I thought that was the idea."}
      - {if: tf_flogged and hero == yeoman, hamon: "I told a lie, Garlick. I had understood that it was wanted."}
      - {if: tf_informed, text: "{hero == countess ? Hamon | Idony} is let out of the cage, with frost on {hero == countess ? his | her} eyebrows and your paper in {hero == countess ? his | her} hand, and gives it back to you."}
      - {if: tf_sold and not tf_informed and hero != countess, idony: "It was twelve sacks. I should do it again. He has not sent them."}
      - {if: tf_sold and not tf_informed and hero == countess, hamon: "I signed, my lady. I wish it entered. There were no blankets."}
    goto: tf_leaving

  tf_leaving:
    text:
      - The carriers are loading for all parts.
    choices:
      - text: "Send money {hero == knight ? to the gaol | {hero == countess ? for Saltry's flour | home to Tib}} (20 pence)"
        if: gold >= 20 and stake < 6
        locked: "{stake < 6 ? It would take twenty pence to make a difference. | They have all that money can do.}"
        once: true
        do: [gold -= 20, stake += 1, tf_sent_home = true]
        reply:
          - {if: hero == knight, text: 'You mark it "Bread, six, for the use of", and get a receipt.'}
          - {if: hero == countess, text: "It is ten loaves. You used to think of twenty pence as a rounding."}
          - {if: hero == yeoman, text: "It goes in a candle, with the end stopped. She will know by the weight."}
      - text: Tell the other two what the roll is for
        if: guessed and guess_told_hamon + guess_told_idony + guess_told_wat < 2
        call: guess_tell
      - {text: Walk out to the gate, do: tf_act = 3, goto: tf_gate}

  tf_gate:
    text:
      - {if: tf_sabeth == waiting, text: "Sabeth Noakes the chandler was nine dozen short. The minster's cart is loading next door, and she stands on her step with her face a little to the left of it."}
      - {if: tf_sabeth == told, text: "Half the vats in Wick Lane are cold."}
      - {if: signed_sabeth, text: "Sabeth Noakes waves steadily, a little to the left of you."}
      - {if: tf_pinch != shod, text: "There are small bare footprints in the frost, outside the Moot Hall."}
      - {if: hero != countess and not visited(tf_idony), text: "Jolland's stall has sold out of northerners. Idony tried to wreck it alone, and has a split lip."}
      - {if: hero != yeoman and not visited(tf_wat), text: "Wat watches the north bag go, with nothing of his in it. He had wanted a letter written."}
      - {if: hero == knight and not visited(tf_kn_rehearsal), text: 'Children go by chanting a line from a play about a greedy king, who uses his marshal for a napkin. "Wipe it on Pell!"'}
      - {if: hero == countess and not visited(tf_co_stall), text: "People are going home with tickets in their hats, blue and white. Each is good for one northerner, and Jolland sold them in your name."}
      - {if: hero == yeoman and not visited(tf_ye_rafe), text: "Rafe Ollerton from Over Clough, who taught you to shoot, waited at the Butts till dark with his house door on a handcart. He had something to tell you about home."}
      - {if: guess_named_king, text: "Hamon walks twenty yards ahead, so as not to be told anything."}
      - {if: guess_told_wat, text: "{guess_wat_paid ? Wat hands Tripp a clean leaf, and says he's lost the knack. | Wat draws his eightpences, and washes his hands in the horse trough.}"}
      - {if: visited(tf_missed), text: "The gatekeeper sees the goose on your back, and honks."}
      - {if: visited(tf_fleeced), text: "An uncle wishes you a pleasant journey, in a new hat."}
      - {if: visited(tf_kn_eggs) and tf_frank, tf_henwife: "I'm not signing, sir. You looked so worried. They stopped my order in Advent, you know. Who can't manage an egg?"}
      - {if: visited(tf_kn_eggs) and not tf_frank, tf_henwife: "Seventeen signed on your say-so! I told them, that man never let a bad one through in his life."}
      - {if: visited(tf_co_dowry) and tf_frank, tf_tom: "Nance has broke it off, miss. I knew it was two pound! I cut notches all day. I'd have got her to church if you'd not been clever."}
      - {if: visited(tf_co_dowry) and not tf_frank, tf_tom: "I saw your sleeve, miss. I know it's two pound. I'm putting the rest by, to slip in when the king pays. I've got seven shillings."}
      - {if: visited(tf_ye_beans), text: 'Giffard Hayward is going home in the collar of his own harrow. {tf_frank ? "That''s my beans," he tells people, pointing you out. | He nods to you as to a stranger.}'}
    choices:
      - {text: Take the salt road to Saltry (22 days), goto: tf_salt_road}

  tf_salt_road:
    do: [days = 29, health = max_health]
    text:
      - {if: visited(tf_book) and guess_told_idony, idony: "July, you say? Then there is one thing in writing, at least, and it agrees with your bucket. I had been hoping that you were merely mad."}
      - {if: visited(tf_book) and hero != countess and not guess_told_idony, idony: "July, you say? Then whoever ordered the speech ordered the bailiff. This rebellion has been bought, by a person who wants certain people angry and written down. I shall go as far as Saltry, since nothing else will lift the siege. I shall not ask another soul to sign."}
      - {if: hero == knight and early, text: "Your six statements have gone ahead by the mail."}
      - {if: hero == knight and late, text: "Your name was read from a stage, in a funny voice, as the roll's carrier. The gaoler will have heard by Friday, and has six men to mention it to."}
      - {if: hero == knight and tf_fond, text: "From the first rise you can see the whole town burning away its living. One of those is on a barrel in Wick Lane, and you believe that you can tell which."}
      - {if: hero == knight and tf_warm, text: 'He will see "The door", and know that it is still on its hinges.'}
      - {if: hero == knight and guessed_king, text: "You shut the town gate behind you. You said a name to Tripp, and have not said it since. At Saltry you will get the true one in writing, and it will be another, and you will go and beg his pardon."}
      - {if: hero == knight and not guessed_king, text: "You shut the town gate behind you. For thirty years, when a thing was decided in a room, you were on the other side of the door, and you had supposed that the people inside knew how."}
      - {if: hero == countess and early, text: "Your cart of sweepings is a day ahead, leaving a thin white line."}
      - {if: hero == countess and late, text: "The whole county has heard the Captain's people read out as a joke, and no miller on the road will give them credit. {tf_sent_home ? Your twenty pence will be all the flour that there is this month | There will be no flour boat this month}."}
      - {if: hero == countess and tf_fond, text: "You catch yourself kicking round a train that you have not got."}
      - {if: tf_told_widow, text: "Widow Amory has sent a boy after you with her ticket. She would like it to go back to the mother."}
      - {if: hero == countess and tf_warm, text: "You wish that you had not asked Piers whether he was eating. He may answer."}
      - {if: hero == countess, text: "By the second week the wind has salt in it. You have been composing your first remark to your uncle since November. It was about people who decide things for other people, and it no longer seems to cover the ground."}
      - {if: hero == yeoman and early, text: "The stocking will be at the Cloughs by now, and Tib biting each farthing."}
      - {if: hero == yeoman and late, text: "A man who lost the Captain's roll and let it be read gets no day work on this road. There is nothing {tf_sent_home ? more} to send, and it is the month for the hay to run out."}
      - {if: hero == yeoman and tf_fond, text: "There is a thirteenth arrow in your quiver, grey goose and dead straight. You ask a drover, in a general way, how far it is to Stoke."}
      - {if: hero == yeoman and tf_warm, text: 'You say "notwithstanding" over to yourself, to have it ready.'}
      - {if: hero == yeoman, text: "The north road goes off on your left. A hen a year is rent, and a man who pays rent is a tenant. You have known it since the river, as you know of a stone in your boot. They keep the list of the pledged at Saltry. You will have it read to you, and until then it is not so."}
    choices:
      - {text: Go down to the coast, call: stake_road, goto: sa_arrive}
