# Three watches: telling the sworn the truth, hearing what they have to say, and asking for their trust.
vars:
  ch_owned_lie:
    start: false
    help: The hero owned to having taken names while knowing. Read at dawn and in the endings.

scenes:
  ch_round:
    do: ch_warning = believed
    text:
      - You do it from a table in each of six inns, with those who know you standing round the legs. Whose rebellion it is; what the roll is for; what the hammering is.
      - {if: hero == knight, text: "You give it as a report, and at the end, from habit, you name the officer responsible. You say his name and then your own."}
      - {if: hero == countess, text: "You had meant to leave out that Saltry gains if they believe you. You put it in. Your voice goes up like a kettle."}
      - {if: hero == yeoman, text: "You have never spoken to more than five people at once. Every word is a word against Tib, and it comes out in her accent."}
      - At the sixth they believe you all at once, and go for the door. There is one stair, with old people on it, and a barred gate at the end.
    choices:
      - text: Get into the doorway and hold it.
        test: min(strength, 13) + random(1, 12) >= 16
        pass:
          reply: You take a doorpost in each hand. It is like holding a gate against sheep, and like sheep they presently forget what it was, and stand breathing on you.
        fail: ch_crush
        goto: ch_voices
      - text: Go out by the window and head them off.
        test: min(speed, 14) + random(1, 12) >= 17
        pass:
          reply: When the first of them reach the stairhead you are sitting on the third step, with a candle, asking them to mind it. They have been brought up to mind steps.
        fail: ch_crush
        goto: ch_voices
      - text: Call each one by name, and what they lent.
        test: min(accuracy, 14) + random(1, 12) >= 17
        pass:
          reply: Arkle, two pounds. Pook, sixty. Each one that you get right turns round. By the thirtieth, the rest are waiting to hear if you know theirs.
        fail: ch_crush
        goto: ch_voices

  ch_crush:
    do: max_health -= 4
    text:
      - They go over you. You spend the worst of it on the stair, curled round a very small old woman, being trodden on by people in their best boots.
      - They get as far as Pay Gate, and try it, and come back. The old woman shows them your ribs. It does you more good than the speech.
    goto: ch_voices

  ch_voices:
    text:
      - Your own people have waited until last.
      - {if: signed_hawise, hawise: "Ask them if a paw counts. That's all we want to know. He didn't understand what it was."}
      - {if: forgave_hawise, hawise: "I broke mine. I'm telling you myself. You don't miss it as much as you'd think."}
      - {if: signed_ede, ede: "They can't, can they? Not with a baby? Dunstan can't feed it. I waited twenty years."}
      - {if: signed_perkin, perkin: "Forty thousand, though. It's a lot of bowls. Sorry, you've gone to such trouble, and I'm seeing his side."}
      - {if: warned_perkin and not forgave_perkin, perkin: "I was told at my own mill, and it lost them eightpence. Sorry. I came to say so."}
      - {if: forgave_perkin, perkin: "I'm not owed anything now. I can recommend it. I keep forgetting to be sorry."}
      - {if: signed_grig and not warned_grig, grig: "You stood in my shed and held the ink. Who's to have Elver?"}
      - {if: signed_grig and not warned_grig, text: "She does not call you any kind of fish."}
      - {if: warned_grig, grig: "This sprat told me before I'd wet the pen. Anyone wants to throw something, I'm nearer."}
      - {if: struck_hawise or struck_ede, text: "A woman from Hungerfold has found that she is not on the list after all, and cannot look at her neighbours."}
    choices:
      - {text: Hear the rest., goto: ch_voices_more}

  ch_voices_more:
    text:
      - {if: signed_sabeth and not sabeth_lied, sabeth: "I asked you one question. No, you didn't know, I could feel that in your hand. I'll say so."}
      - {if: warned_sabeth, sabeth: "I asked could it hurt me, and I was told yes. I've had a lot of answers, being blind, and that's the one I kept."}
      - {if: signed_oddy, oddy: "I lent him the flour, so how's it me that's done wrong? There's twenty-six foundlings expecting me Thursday."}
      - {if: warned_oddy and not forgave_oddy, oddy: "I'd learnt it all, hot mutton, and they wouldn't let me write it. I was that hurt."}
      - {if: forgave_oddy, oddy: "Twenty-six foundlings eating that one's dinner, and never a, hot mutton, word about it. I'd trust that."}
      - {if: signed_orabel, orabel: "He has got into a muddle and is too proud to call out. Somebody must go up and be firm."}
      - {if: signed_col, col: "Just my name on it? Not the club's? Right."}
      - {if: warned_col, col: "Told me. Didn't have to."}
      - Then they all look at Alderman Pook, who has a chain.
    branch:
      - {if: signed_knowing > 0, goto: ch_lied_to}
      - {goto: ch_asking}

  ch_lied_to:
    text:
      - hf_pook: One moment. How long have you known?
      - {if: sabeth_lied, sabeth: "Since Candlemas, at least. I had hold of the wrist. \"It's nothing that can hurt me?\" I said, and it jumped like a frog, and I thought, no, that's a friend, that's only the cold. I talked myself out of it. I did that for you."}
      - {if: not sabeth_lied, text: "{signed_knowing == 1 ? One of your own has | Some of your own have} been counting back, and remembering how you did not stay to supper."}
    choices:
      - text: I knew, and I held the ink. Do what you like.
        do: ch_owned_lie = true
        test: min(defence, 12) + random(1, 12) >= 15
        pass:
          reply: They come up one at a time and say it to your face, and one of them uses a pewter pot. You keep your hands behind you. When they have all had a turn you are still there, which they had not planned for.
        fail:
          do: max_health -= 6
          reply: A son does it, a big mild boy who has never hit anyone and does not know when one stops. His mother has to tell him. She holds your head afterwards, not gently, so that you shall not choke before you have been some use.
        goto: ch_asking
      - text: "[Lie] Only since the abbey."
        if: not sabeth_lied
        locked: Sabeth had hold of your wrist.
        test: min(speed, 14) + random(1, 12) >= 17
        pass:
          reply: It is out before anyone can finish counting. They beg your pardon. One of them pats your arm, and you ask them to trust you.
        fail:
          do: [max_health -= 6, ch_owned_lie = true]
          reply: You were a breath too long about it. They put you out in the yard, by way of the window, and you have to climb back up on what is left of your knees and say it properly.
        goto: ch_asking

  ch_asking:
    text:
      - You put the rest of it. Two witnesses, and a stick handed over, three hundred times.
      - hf_pook: I see. We give you all that we have in the world. We have borrowed on it, so our creditors will have the houses, and then the grandchildren. And you promise to go and be a traitor with it. And if you should think better of it on the stairs, you are the richest person in the kingdom. I was forty years in drains. What are you putting down?
    choices:
      - text: Empty your purse on the table. (all of it, 20 pence or more)
        if: gold >= 20
        locked: Less than twenty pence would be an insult.
        do: gold = 0
        reply: He counts it. It would not buy one of his buttons, but he has seen you turn the purse inside out, and pick the seam.
        goto: ch_sounded
      - text: Sit with them, and write their letters home. (a watch)
        if: ch_watches >= 1
        locked: There is no watch left to do it in.
        do: ch_watches -= 1
        reply: "{hero == yeoman ? You cannot write, so you learn them by heart. | You do sixty.} They are nearly all about where things are kept."
        goto: ch_sounded
      - text: Have a T cut in your hand, so that there is no going back. (-6 to full health)
        do: max_health -= 6
        reply: A pork butcher does it, with a good clear serif. There is not a gate in the country that you could show that at and be let collect a debt.
        goto: ch_sounded

  ch_sounded:
    do: sworn_sounded = true
    text:
      - hf_pook: We shall march, you know. Most of us will want to hear it from the Captain. But if you come down those stairs tomorrow and ask, and you have not hurt any of us, I do not say that we shall refuse.
      - Bess Arkle has gone on knitting throughout. It is for Master Tripp, and she has only the one sleeve to do.
    choices:
      - {text: Leave them to sleep if they can., goto: ch_turn}
