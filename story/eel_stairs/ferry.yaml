# The crossing: three false names, Jolland's ambush, and one chance with each of the other heroes.
vars:
  es_lied_to_noll: {start: false, help: The hero gave Noll a false name in so many words.}
scenes:
  es_arrive:
    place: ferry_landing
    do: [days = 110, leave_on = 105, health = max_health, dice_rounds = 0]
    text:
      - if: hero == knight
        text: The south road goes down a bank and under the river, and there is no other way out of the valley. The only sentry is a duck, on a milestone, some way off. It is frozen to its post.
      - if: hero == countess
        text: The south road, for which you pay a rate, goes down a bank and under the river. Some way out there is a milestone, with a duck on it. The duck is frozen to the milestone.
      - if: hero == yeoman
        text: The south road goes down a bank and under the river. Sixty yards out is a milestone with a duck on it, frozen on by the feet. It is a fortnight since you saw a dinner that size, and it would have to be sitting.
      - if: hero == knight
        noll: Five days and she'll be solid, and what's not gone south stops till spring. Get on. It's no use inspecting it, it's the only one.
      - if: hero == countess
        noll: She'll be solid in five days, missus, and nothing goes south after that till spring. No, there's no cabin. There's a drier end.
      - if: hero == yeoman
        noll: Smell that, do you? I give her five days. What's not gone south by then winters here, on eel. Get on, if you're getting.
    choices:
      - {text: Get on., goto: es_aboard}
  es_aboard:
    text:
      - Tripp's other two carriers are on the ferry, each sitting on a leaf of the roll.
      - {if: hero == knight, text: "The girl does not bend in the middle. The archer has taken the seat from which he could shoot."}
      - {if: hero == countess, text: "The carter has four pounds' worth of boots. The archer you put at eightpence, including the onion."}
      - {if: hero == yeoman, text: "One is a soldier got up as a carter. The lass is waiting for the bench to be dusted."}
      - noll: Names and trades. It's for the coroner.
    choices:
      - text: "[Lie] Hob Carter. I cart."
        if: hero == knight
        do: es_lied_to_noll = true
        reply:
          - pepper: And what do you cart?
          - '"Loads."'
        goto: es_rope
      - text: Say nothing, and stand as a carter might
        if: hero == knight
        reply:
          - leek: He's Hob Carter. He's not on guard, it's just how his back goes.
        goto: es_rope
      - text: "[Lie] Mistress Pepper, widow. My husband died of groceries."
        if: hero == countess
        do: es_lied_to_noll = true
        reply:
          - leek: What's onions fetching, mistress?
          - '"It depends on the vintage."'
        goto: es_rope
      - text: I do not give my name to boats.
        if: hero == countess
        reply:
          - noll: I'll put Pepper, like on your bundle. Woman, small, haughty. They like something to go on.
        goto: es_rope
      - text: "[Lie] Walter Leek. Of the, er, Leeks."
        if: hero == yeoman
        do: es_lied_to_noll = true
        reply:
          - pepper: A Pepper and a Leek. If the carter were a Bacon we should be soup.
          - hob: I considered Bacon.
        goto: es_rope
      - text: Put what you like, I can't read it.
        if: hero == yeoman
        reply:
          - hob: He is Walter Leek. I was told so in Hungerfold. It took him two attempts.
        goto: es_rope
  es_rope:
    text:
      - {if: hero != knight, hob: "I am a carter. The cart is elsewhere."}
      - {if: hero != knight and trust_hamon > 0, text: "He remembers the mule, and stands between you and the wind."}
      - {if: hero != knight and trust_hamon < 0, text: "He remembers the Tup, and moves his packet to the other side."}
      - {if: hero != countess, pepper: "I am the widow of a grocer. He died of groceries."}
      - {if: hero != countess and trust_idony > 0, text: "She shows you a loaf, and holds up two fingers for the price."}
      - {if: hero != countess and trust_idony < 0, text: "She has not forgotten the loaf, and counts her change at you."}
      - {if: hero != yeoman, leek: "And I'm Leek. Same as last time, I think."}
      - {if: hero != yeoman and trust_wat > 0, leek: "Now then, it's the one that gave me a wolf."}
      - {if: hero != yeoman and trust_wat < 0, text: "He has made a new hole in his belt since you took his bounty."}
      - if: flock_to != village
        noll: Ten foot here. Had a dean go in here. Thirty-four years I've hauled this rope and not one soul's offered to take a turn.
      - if: flock_to == village
        noll: Ten foot here. Had a dean go in here. Your lot came by yesterday, and ate my bait. Thirty-four years I've hauled this rope, and not one soul's offered to take a turn.
      - {if: has_dog, text: "At the word dean, Bishop looks over the side."}
      - He hangs a red rag on the stern post, to dry. It is sleeting.
    choices:
      - {text: Take a turn on the rope, goto: es_hauled}
      - {text: Watch the reeds, goto: es_reeds}
  es_hauled:
    text:
      - Noll looks at his empty hands. Then he makes a grab to get the rag down.
      - noll: Oh, why'd you have to go and be the one?
      - A string of punts is already out of the reeds.
    goto: es_ambush
  es_reeds:
    text: Punts slide out of them, one behind another. Further back lies a painted barge, with its shutters closed. There is a mastiff on the roof, and you have met her.
    goto: es_ambush
  es_ambush:
    text:
      - if: hero == knight
        text: Boathooks, cudgels, no steel. The first man hooks on, and passes over three purses without a glance. He has been told what you are sitting on.
      - if: hero == countess
        text: A boathook bites into the deck. You get out your purse, understanding that to be the custom, and the man waves it aside. He wants what you are sitting on.
      - if: hero == yeoman
        text: A boathook goes into the deck a hand from your foot. These have had breakfast, so they are on wages, and it is your packet that they are looking at.
      - {if: hero != knight, hob: "Two ranks. Archer behind me. Close up, there! As we say in carting."}
      - {if: hero != countess, text: "The grocer's widow has produced four knives."}
      - {if: hero != yeoman, leek: "Could you all stand a bit more still? Not you lot, you're grand."}
      - Another hook comes over the side, and closes on your packet.
    choices:
      - {text: Pull him out of his punt by it (+1 strength), do: strength += 1, goto: es_bank}
      - {text: Whip it away and get behind the mast (+1 speed), do: speed += 1, goto: es_bank}
      - {text: Hit the knuckles at the far end (+1 accuracy), do: accuracy += 1, goto: es_bank}
      - {text: "Lie on it, and be hooked instead (+1 defence)", do: defence += 1, goto: es_bank}
  es_bank:
    text: The packet is still yours. The rest of them have come alongside.
    battle:
      encounter: ferry_ambush
      allies: {ally_hamon: hero != knight, ally_idony: hero != countess, ally_wat: hero != yeoman}
      win: es_ambush_won
      lose: es_ambush_lost
  es_ambush_won:
    do: give card_net
    text: The punts make off, leaving a good casting net. The last man out kicks the ferry, and the deck stands on its edge.
    branch:
      - {if: hero == countess, goto: es_co_overboard}
      - goto: es_overboard
  es_ambush_lost:
    do:
      - {if: visited(es_hauled), do: gold /= 2, else: gold = 0}
      - health = max(health, (max_health + 1) / 2)
    text:
      - They hold your head over the side and go through your clothes.
      - {if: visited(es_hauled), text: "They have had half your money when Noll takes a hatchet to his own rope."}
      - {if: not visited(es_hauled), text: "They have had every penny, and are starting on the packet, when a floe comes down and parts the rope."}
      - The ferry spins out of their hands, strikes the landing stage and stands on its edge.
    branch:
      - {if: hero == countess, goto: es_co_overboard}
      - goto: es_overboard
  es_overboard:
    text:
      - Mistress Pepper goes in without a sound. She comes up among the ice, with her great coat filling.
      - noll: Slip the coat, missus! Fourteen foot!
      - pepper: No, thank you.
    choices:
      - text: Lift her out, coat and all
        test: min(strength, 12) + random(1, 12) >= 15
        do: trust_idony += 1
        pass:
          do: health -= 4
          reply:
            - It is like landing a wardrobe. Something a yard long runs down the back seam, and cracks you on the jaw. She waits for the question. You wring out your hat.
            - pepper: You have not asked. I notice that. I shall go on noticing it.
        fail:
          do: health -= 14
          reply:
            - The coat is the stronger, and you join it. You spend a long minute underneath, being stood on, by something with a yard of timber down its back.
            - pepper: That was of no use whatever, and you knew that it might not be. I shall not forget it.
        goto: es_notice_gate
      - text: Get a noose over her as she goes by
        test: min(accuracy, 12) + random(1, 12) >= 15
        do: trust_idony += 1
        pass:
          do: health -= 4
          reply:
            - It takes the skin off both your palms. She comes in stiff as a hatch, with something a yard long down her back seam, and you look only at the knot.
            - pepper: You have not asked. I notice that.
        fail:
          do: health -= 14
          reply:
            - You noose a passing tree, and are taken to see her. She holds your head up by the hair until Noll can reach.
            - pepper: It was meant for me, I think. I shall count it.
        goto: es_notice_gate
      - text: Tell me what's in the coat, and I'll pull.
        do: trust_idony -= 1
        reply:
          - pepper: A tally. It is worth more than this river, and a town will starve without it. I hope that you enjoy knowing.
          - You pull. She sits as far off as the ferry allows.
        goto: es_notice_gate
      - text: Leave it to Noll's boathook
        reply: He lands her by the collar at the third try. She thanks the boathook.
        goto: es_notice_gate
  es_notice_gate:
    branch:
      - {if: hero == knight, goto: es_kn_notice}
      - goto: es_notice
  es_notice:
    text:
      - A sack has fallen off the mast. Under it is a drawing of a man like a gatepost.
      - noll: Sir Hamon Pell, traitor. Five pounds. Red beard, only that's been crossed out. Stands very straight.
      - Hob Carter tries to slouch. On the landing, a toll-man is checking faces.
      - hob: Traitor. They have spelt it correctly.
    choices:
      - text: Have it down before the toll-man turns round
        test: min(speed, 11) + random(1, 12) >= 14
        do: trust_hamon += 1
        pass:
          reply:
            - There is nowhere to put it. You eat it.
            - hob: That was crown property. I am obliged to you. I expect that the man is, too, wherever he is.
        fail:
          do: health -= 9
          reply:
            - He turns round with the thing half off. It is three strokes of the stick, and he is so taken up with giving them that the carter walks ashore behind him.
            - hob: I counted. They were properly mine.
        goto: es_pledge_gate
      - text: Tear it down openly, and pay the fine (3 pence)
        if: gold >= 3
        locked: The fine is threepence.
        do: [trust_hamon += 1, gold -= 3]
        reply:
          - '"I needed something to be sick in," you tell the toll-man, who does not want it back.'
          - hob: I am obliged to you. On the man's behalf.
        goto: es_pledge_gate
      - text: Five pounds, Hob. What's my silence worth?
        do: [trust_hamon -= 1, gold += 4]
        reply:
          - He counts fourpence into your hand. It leaves him a button.
          - hob: I shall remember the rate.
        goto: es_pledge_gate
      - text: Look at the scenery
        reply: He goes ashore behind a tub of eels, carrying it at the height of his face.
        goto: es_pledge_gate
  es_pledge_gate:
    branch:
      - {if: hero == yeoman, goto: es_ye_pledged}
      - goto: es_pledged
  es_pledged:
    text:
      - Up the bank is a brazier, and you cannot feel your feet. Walter Leek catches your sleeve.
      - if: hero == knight
        leek: You've stood about near gentry, Hob. Carting. Folk keep saying pledged, and then they hear how I talk and go on about the weather. What is it?
      - if: hero == countess
        leek: You'll have had long words in the grocery. Folk keep saying pledged, and then they hear how I talk and go on about the weather. You've gone a bit red. What is it?
    choices:
      - text: Stand in the sleet and explain it all (6 health)
        do: [trust_wat += 1, health -= 6]
        reply:
          - '"The crown''s northern tenants are security for the debt. If the king does not pay at Lady Day, they belong to the lenders."'
          - leek: Belong. Like a cow does? Well, we own ours. There's only a hen, at Michaelmas. That's just manners, a hen. Isn't it? You're the first that's not gone on about the weather.
          - {if: hero == countess, text: "You have left out only that a third of them would come to you."}
          - {if: hero == knight, text: "You kept the door while it was signed. It had seemed to be chiefly about corn."}
        goto: es_landed
      - text: Tell the men at the brazier what he asked, and get a place by it
        do: [trust_wat -= 1, health += 12]
        reply:
          - It goes down so well that they give you the stool.
          - leek: Aye, it's a good one. I'll ask a cleverer body, when I meet one.
        goto: es_landed
      - text: It's law. Ask a lawyer.
        reply: He stays on the ferry a while, looking at the writing on things.
        goto: es_landed
