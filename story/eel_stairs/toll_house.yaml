# The ways past the chain, which close as the river freezes, and what comes of each.
vars:
  es_how: {words: [fought, talked, ducked, burnt], help: How the chain came down.}
scenes:
  es_toll:
    place: toll_house
    branch:
      - {if: visited(es_won) or days <= 105, goto: es_quay}
      - goto: es_ways
  es_ways:
    place: toll_house
    travel: true
    text:
      - {speaker: gunnora, cycle: ["Still no!", "I can see you!", "Get off that coping, it's loose!"]}
      - Once the chain is down, there will be no more errands. Two days in hand would be enough to do something for {hero == knight ? your men | {hero == countess ? Saltry | the jar at home}}, and going today would leave {days - 106 == 0 ? none | {days - 106}}.
    choices:
      - text: Talk her round, with no fight (a day)
        if: days > 106 and es_elver_home + (es_ledger and not hf_retained) + visited(es_vigil) + es_sworn >= 2
        locked: "{days > 106 ? It needs {es_sworn ? one more | two} of these, with two days still left: Grig's grandson home, the weir shored{hf_retained ? . She will not take Jolland's papers from his servant | , Jolland's papers}. | She has nailed up the shutters.}"
        do: days -= 1
        goto: es_parley
      - text: Go in by boat, with two eel-wives to fight beside you (a day)
        if: (es_elver_home or visited(es_weir_settled)) and days + visited(es_punt_right) > 108
        locked: "{days + visited(es_punt_right) > 108 ? The eel-wives want their boy home, or their traps left alone. | The boats are frozen in.}"
        do: days -= 1
        goto: es_by_boat
      - text: Wade in, and try to jam a sluice (one try)
        if: days + visited(es_floods_right) > 107 and not visited(es_jammed) and not visited(es_flushed)
        goto: es_sluices
      - text: Climb the sluice ladder, and fight her with half a river (a day)
        if: visited(es_jammed) and days + visited(es_floods_right) > 107
        do: days -= 1
        goto: es_by_ladder
      - {text: "Go at the front, and fight her with all of it (a day)", do: days -= 1, goto: es_by_front}
      - text: Why hold the river for a king who won't pay?
        once: true
        reply:
          - gunnora: Second famine year! Ninety barges came through here, his corn, going north! I counted them! Nobody else sent any!
          - {if: hero == knight, text: "It is what you would have said, at a lower volume."}
          - {if: hero == countess, text: "Thirty of them were Saltry's. You ruled the columns yourself, and were given a pear."}
          - {if: hero == yeoman, text: "One of them got as far as Nether Clough, in sacks. Annot was down to five stone by then."}
      - {text: Go back up to the quay, goto: es_quay}
  es_sluices:
    text:
      - "{es_elver_home ? Grig's grandson has followed you. | The boy on the toll barge stops bailing.}"
      - elver: You're not to go under there Auntie says because if you stick a pole in the gate she draws last she's only got half a river to throw at you and Glutton goes some time before Parson and Widow's never first and Parson's never last and I'm not to say.
      - Three gates stand in the dark, carved with a fat man, a priest and a woman in a hood. In what order do they go?
    riddle:
      options: ["Parson, Glutton, Widow", "Glutton, Widow, Parson", "Widow, Glutton, Parson", "Glutton, Parson, Widow", "Parson, Widow, Glutton"]
      answers: ["Glutton, Parson, Widow"]
      hints: [Parson is neither first nor last. That leaves him one place.]
      right: es_jammed
      wrong: es_flushed
      leave: es_toll
  es_flushed:
    do: health -= 8
    text: The gate that you are leaning on goes up. You leave the building at about the speed of a horse, and are handed ashore by a washerwoman. Behind you, a grating is being padlocked.
    goto: es_toll
  es_jammed:
    text: You ram the pole into Widow's rack. Behind her an iron ladder goes up to a trapdoor. It will serve {days + visited(es_floods_right) - 107 == 1 ? today only | for {days + visited(es_floods_right) - 107} days, counting today}, and then the ice will have it.
    goto: es_toll
  es_by_ladder:
    text:
      - You come up through the floor. Gunnora is hauling on the third windlass with one foot against the wall.
      - gunnora: That's a pole! Who told you about the pole? That gate's two hundred years old!
    goto: es_boss
  es_by_boat:
    text:
      - The boats come without lights, rowed by grandmothers, who break the ice ahead with frying pans. They put you on the weir under the very window, and two climb out after you with spears.
      - grig: On the arms, you hear? Not the head. And she was always chesty, so don't get her wet.
      - gunnora: I know that rowing! You wicked old woman, go home!
    goto: es_boss_boats
  es_by_front:
    text: It is sixty yards of {days >= 107 ? wet coping | bare ice} to the steps, and over the door is a spout that can deliver half a ton of river.
    choices:
      - {text: "Go round by the shutter that you did not report", if: hero == knight and not es_fair_dealing, reply: "It comes off in your hand. You lean it where it will be found.", goto: es_boss_front}
      - {text: "Go round to the back door, with a basket", if: hero == countess and not es_fair_dealing, reply: '"Nutmeg," you say, and she has it open before she thinks.', goto: es_boss_front}
      - {text: "Put out the lantern that you marked, and walk over in the dark", if: hero == yeoman and not es_fair_dealing, reply: "It is on the same hook. You hear the spout go off, at where you were.", goto: es_boss_front}
      - text: Run for it
        test: min(speed, 12) + random(1, 12) >= 15
        pass: {text: "It comes down behind you like a dropped wall.", goto: es_boss_front}
        fail: es_spouted
      - text: Hit the catch of the spout from here, and let it empty
        test: min(accuracy, 12) + random(1, 12) >= 15
        pass: {text: "Half a ton of river falls on her own doormat. You wipe your feet on it.", goto: es_boss_front}
        fail: es_spouted
      - text: Put your head down and walk through it
        test: min(defence, 11) + random(1, 12) >= 14
        pass: {text: "When it is over you are still there, somewhat shorter. You knock.", goto: es_boss_front}
        fail: es_spouted
  es_spouted:
    do: health -= 12
    text:
      - It takes you back the whole sixty yards, on your face, past a number of people who have come to watch. Your clothes have set by the time that you get there again, and you go up the steps like a pair of tongs.
      - gunnora: It takes ten minutes to fill! Come in if you're coming!
    goto: es_boss_front
  es_boss:
    text: She takes a spear from the rack and kicks the pin out of the first windlass.
    battle:
      encounter: gunnora
      twists: {sluice_jammed: visited(es_jammed)}
      allies: {drover_dog: has_dog}
      win: es_beaten
      lose: es_ducked
  es_boss_boats:
    text: She hangs up her lantern where it will not get broken, and lets in the river.
    battle:
      encounter: gunnora
      twists: {sluice_jammed: visited(es_jammed), eelers_help: es_elver_home or visited(es_weir_settled)}
      allies: {drover_dog: has_dog}
      win: es_beaten
      lose: es_ducked
  es_boss_front:
    text: All three windlasses are greased and ready. She spits on her hands.
    battle:
      encounter: gunnora
      allies: {drover_dog: has_dog}
      win: es_beaten
      lose: es_ducked
  es_beaten:
    text:
      - The chain runs out with a noise that wakes the town. Gunnora sits against the windlass, holding her wrist.
      - {if: es_fair_dealing, gunnora: "You dealt straight, at the start. I'd hoped you'd come and talk."}
      - {if: not es_fair_dealing, gunnora: "I knew you were sly, the first day. I never thought you'd be any good."}
    goto: es_lesson
  es_ducked:
    do: [es_how = ducked, "days = max(105, days - 2)", {if: not es_fair_dealing, do: gold /= 2}]
    text:
      - if: hero == knight
        text: You have watched the wrong sluice. The third takes your legs, and you go down the race and under the ice, and feel along it for a way out. It is very well fitted.
      - if: hero == countess
        text: The third sluice takes your legs, and the coat takes the rest. Under the ice it is green and quiet. The tally would like to float, and holds you against the roof.
      - if: hero == yeoman
        text: The third sluice has your legs, and you go down the race and under the ice. It is green, with boots running about on it. So this is how you look to a trout.
      - A spear comes through beside your ear, and then an arm in a leather sleeve. She has left her windlass to do it. Behind her, the other two are letting down the chain.
      - gunnora: I saw them! I know! Breathe, you fool!
      - You are not let up {days == 105 ? until the boat is due to go | for two days}. {es_fair_dealing ? She pays the leech herself, because you dealt straight with her, and sits | The leech has half your money, and she sits} on the end of the bed.
    goto: es_lesson
  es_parley:
    do: es_how = talked
    text:
      - She lets you as far as the mat.
      - {if: visited(es_vigil), text: '"You have seen me work. If the chain stays up they will send a fire raft, and there will be no keeper for the third weir."'}
      - {if: es_sworn, es_ibbot: "You did my sums, Gunnora, and I did your fighting. This one's sworn me the barge. I've children at home eating samphire."}
      - {if: es_ledger and not hf_retained, text: "You open Jolland's book at the note. She reads *costs nothing* twice, and then goes down the forty-three names with her thumb. She knows every boat."}
      - {if: es_elver_home, grig: "You've been right for six years, girl, and look at the state of you. He fed folk, your king. Would he thank you for a quay full of them starving? Your hair wants washing."}
      - gunnora: I can't lower it for rebels. I swore.
    choices:
      - text: When was it last taken down to be greased?
        reply:
          - gunnora: Michaelmas. It's not due till...
          - She looks at it for a long moment. It is the best-kept chain in the kingdom.
          - gunnora: That's a disgrace. That'll have to come down tonight.
        goto: es_lesson
      - text: You have his order. Obey it, and let him answer for it.
        if: clue_seal
        reply:
          - She gets it out, and looks at what she wrote across it.
          - gunnora: If it's forged, I'm a fool. If it's not, I don't know who I've been working for. I'd sooner be a fool.
          - She knocks out the pin herself.
        goto: es_lesson
  es_raft:
    place: toll_house
    do: [es_how = burnt, late = true]
    text:
      - Alderman Pook has read about it. The raft is to burn through the post that holds the chain, and he has worked out that it cannot possibly touch the house.
      - The house is alight by noon. Gunnora could walk out along the weir. She stays to wind all three sluices open, so that the town will not flood when the gear is gone, and by the third the handle is red.
    choices:
      - text: Go in and get her
        test: min(defence, 11) + random(1, 12) >= 14
        pass: {text: "You have to wait until she has finished. Then you have to get her hands off the handle.", goto: es_burnt}
        fail: {do: max_health -= 3, text: "You get as far as the mat, and take one breath. She comes out when she has finished, and drags you with her by the crook of her elbow. You will have that breath for the rest of your life.", goto: es_burnt}
      - {text: Stay with the bucket line, reply: "The buckets all face the same way, and are frozen solid. She comes out when she has finished.", goto: es_burnt}
  es_burnt:
    text:
      - The chain goes down, hissing. She sits on the weir with her arms in the river. She will not turn a key again.
      - gunnora: Five days you had. I watched you going up and down.
    goto: es_lesson
  es_lesson:
    text:
      - if: es_how != talked
        text: The chain has frozen where it fell, across the only lock that still has water in it. Gunnora watches the bargemen pick at it for as long as she can bear.
      - if: es_how == talked
        text: Gunnora lets the chain go herself, and it freezes where it falls, across the only lock with water in it. She has given her word that the river is open, and takes this personally.
      - gunnora: Not like that! You! Come here, I'll tell you how!
    choices:
      - {text: "Put your back under it, where she says (+1 strength)", do: strength += 1, reply: "It comes up a link at a time, like a bad tooth with relations.", goto: es_won}
      - {text: Run a line over the thin ice (+1 speed), do: speed += 1, reply: "It breaks behind you all the way. She calls that about right.", goto: es_won}
      - {text: Find the one link that is holding the rest (+1 accuracy), do: accuracy += 1, reply: "One tap, and the whole length goes over the sill like an eel off a plate.", goto: es_won}
      - {text: Go in and feel for the shackle (+1 defence), do: defence += 1, reply: "She tells you when your fingers have got it, since you cannot.", goto: es_won}
  es_won:
    do: [max_health += 6, health = max_health]
    text:
      - Your two fellow passengers have come up, and are standing about.
      - if: es_how != talked
        gunnora: All three. Good. Saves shouting twice. I've a hue-and-cry here with three real names on, and it's my duty to read it.
      - if: es_how != talked
        text: "{es_how == burnt ? She has it by heart, which is as well. | She feels in her apron.} There is just time to say it yourself."
      - if: es_how == talked
        gunnora: I've been reasonable once today and I didn't care for it. So here's a hue-and-cry, with three real names on, and I'm going to read it out.
      - if: es_how == talked
        text: She is a long while finding the place. She may be giving you time to say it yourself.
    choices:
      - text: I am Hamon Pell. I have never had a cart.
        if: hero == knight
        do: gave_name = true
        reply:
          - leek: We'd wondered. You salute the mule.
          - pepper: You might have let her say it, and denied it. I should have. I shall remember that you did not.
        goto: es_names
      - text: I am Idony of Saltry. There was no grocer.
        if: hero == countess
        do: gave_name = true
        reply:
          - leek: I'm glad. I'd been feeling sorry for him.
          - hob: That name is worth a ransom, madam, and you have handed it to two armed strangers. It will be kept safe.
        goto: es_names
      - text: It's Garlick. Wat. I panicked at the vegetable.
        if: hero == yeoman
        do: gave_name = true
        reply:
          - pepper: You had the whole language to choose from.
          - hob: He went first, madam. You and I were waiting to be caught.
        goto: es_names
      - {text: Let her read, reply: "All three of you take an interest in the weather.", goto: es_names}
  es_names:
    text:
      - gunnora: Sir Hamon Pell, marshal, for treason! Idony, Countess of Saltry, strayed! Wat Garlick, a hare, two years ago!
      - {if: hero != yeoman, wat: "A marshal and a countess. And I've been telling them to budge up."}
      - {if: hero != countess, idony: "Strayed. Like a heifer."}
      - {if: hero != knight, hamon: "I did not do it. It has not been done yet. It is difficult to explain."}
      - {if: hero == knight and es_confided, idony: "And to think that they named the horse after you."}
      - {if: hero == countess and es_confided, text: "Sir Hamon, who has known since supper, does his best to look astonished. It is like watching a barn try."}
      - {if: hero == yeoman and es_confided, text: "That will be the one that starts with two valleys."}
      - gunnora: You're all arrested. There. That's done.
    branch:
      - {if: es_how == burnt, goto: es_quay}
      - goto: es_keys
  es_keys:
    text:
      - if: hero == knight
        text: Then the bargemen come, with staves, and you find that you have moved in front of her. They have burnt their own decks for warmth. They want her locked up and the toll chest shared.
      - if: hero == countess
        text: A deputation of bargemen follows, who have been burning their own decks, at ten times the price of logs. They move that she be locked up and the toll chest divided.
      - if: hero == yeoman
        text: Up come the bargemen, smelling of burnt paint. It is their own decks that they have been keeping warm with. They want her locked up, and the toll chest shared out before dark.
      - gunnora: There's thirty shillings in it. It's for stone. Third weir's hollow, whoever has these.
    choices:
      - text: Keep your keys, and your stone. They will have to be cold.
        do: gunnora_kept = true
        reply:
          - She has the ring back on her belt before they have finished groaning.
          - gunnora: You're still a rebel. If you're ever in trouble on water, send word. I'll come and tell you it's your own fault.
          - {if: visited(es_mother), text: "At the back, a small old woman hits a groaning bargeman with an eel."}
        goto: es_quay
      - text: Give the town the keys, and spend the chest on firewood
        reply:
          - They cheer you. She walks to the lock-up by herself, stopping once to look at a crack.
          - gunnora: It wants watching every night it rains. Somebody write that down.
          - Nobody has a pen.
        goto: es_quay
