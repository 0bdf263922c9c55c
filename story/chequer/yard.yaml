# Chequer Yard by night: two watches for the loft key, or one for the carpenter or the princess.
vars:
  ch_nym_told:
    start: false
    help: Nym was told what the key is wanted for. Read at dawn and in the endings.

scenes:
  ch_curfew:
    text:
      - The under-keeper of the tallies lodges inside Chequer Yard, and the Yard is shut. Over the wall you can see tall shapes under sailcloth, with bunting on them. One stands close enough to step on to. At the wicket, carpenters are still going in.
    choices:
      - text: Go over the wall and along the top of the shapes.
        test: min(speed, 13) + random(1, 12) >= 16
        pass:
          reply: It is a beam, with ten hooks in it. Then there is a short jump, and another beam. You do fifteen of them, and come down by a flight of shallow steps with a handrail.
        fail:
          do: max_health -= 4
          reply:
            - You drop from the beam on to a good plank floor, which opens. It does so beautifully, without a sound. You lie underneath with your ankle the wrong way, and a face looks down through the hole.
            - wright: Oh, that one's working. I'd not been able to try it with a person.
        goto: ch_lodge
      - text: Shoulder a keg of pegs, and walk in swearing.
        test: min(strength, 13) + random(1, 12) >= 16
        pass:
          reply: It weighs as much as a calf. The wicket is held for you. You set it down under the sailcloth, among ten hanging ropes, each with the end neatly whipped.
        fail:
          do: gold = gold - 12
          reply:
            - It gets away from you in the wicket, and two thousand pegs go down the Yard drain. The master carpenter takes what she can find in your purse, up to a shilling.
            - wright: Well, don't stand there, get in and whittle. No, not like that. Oh, go away. Not out, you'll let the draught in.
        goto: ch_lodge
      - text: Buy a carpenter's apron off its owner. (12 pence)
        if: gold >= 12
        do: gold -= 12
        reply: He throws in the mallet. He has been wanting a reason to go home since he saw the ropes.
        goto: ch_lodge

  ch_lodge:
    text:
      - nym: Hush. They're just overhead. The king's half of every tally in the land, three years seasoned. Hungerfold, third rafter, behind the owl. Saltry, ridge beam, by itself. Have you come to see the filing? People don't.
      - {if: hero == countess, text: "By itself. All winter you have thought of your stick as a whole thing, and it has had another half the entire time, lying up there with the same knot in it."}
      - He is in his nightshirt, and tied to the bed by one ankle.
    choices:
      - {text: Do you keep the schedule for the Cloughs?, goto: ch_schedule}
      - {text: Why are you tied to the bed?, goto: ch_well}

  ch_schedule:
    secret: Tripp's own name
    text:
      - nym: Bay seven, under the slates. I've a copy, it's so often asked for. Always by the same gentleman.
      - It falls open by itself, where the paper has been thumbed soft. "Over Clough. Tripp, Widow, eighty, blind. Tripp, Osmund, her son, gone for a clerk. To be fetched back."
      - {if: hero == yeoman, text: "You have to have it read to you. Over Clough is a mile and a half from your bed. You have had plums off that old woman."}
    goto: ch_well

  ch_well:
    text:
      - nym: You'll have noticed the cord. I dream that it's on fire, you see. It starts in bay four and goes through the whole system in order. And I wake so rested. And last month I woke at the loft door, with a taper. So now I file the key down the well.
      - It hangs thirty feet down, on a hook, just clear of the water. The well-man fetches it up at eight.
    choices:
      - text: Fish for it with a bent nail.
        test: min(accuracy, 14) + random(1, 12) >= 17
        pass:
          reply: It takes most of a watch, lying on your stomach, with Nym whispering "left a bay". It comes up turning round and round.
        fail: ch_key_sunk
        goto: ch_key
      - text: Go down the chain, in the cold.
        test: min(defence, 12) + random(1, 12) >= 15
        pass:
          reply: The last ten feet are ice. You leave some of each palm on the chain, and come up with the key in your teeth.
        fail: ch_key_sunk
        goto: ch_key

  ch_key_sunk:
    text:
      - You touch it. It swings, thinks, and drops off the hook. The splash is very small.
      - nym: Oh. Oh, that's bay nought. There's eight feet of water in bay nought.
    choices:
      - text: Knock up the well-man. (18 pence)
        if: gold >= 18
        locked: He would want eighteen pence.
        do: gold -= 18
        reply: He has a rake for it. He brings up the key, and then, since he is there, a crown of laurel, a wooden leg and last year's key.
        goto: ch_key
      - text: Bail the well. (a watch)
        if: ch_watches >= 1
        locked: There is no watch left to do it in.
        do: ch_watches -= 1
        reply: Two hundred and twelve buckets. Nym numbers them.
        goto: ch_key
      - text: Dive for it. (-6 to full health)
        do: max_health -= 6
        reply: There is no room to turn, so you go down head first and are pulled out by the feet. It takes four tries. Afterwards there is a noise in your chest like a saw, and it stays.
        goto: ch_key

  ch_key:
    do: give loft_key
    text:
      - He dries it on his nightshirt, and gives it to you, and keeps hold of the other end.
      - nym: If a lender loses his half, it can be cut again. If we lose ours, that's the end of it. It's nineteen years' work. You do only want to look?
    choices:
      - text: I may burn it, Nym. Starting in bay four.
        do: ch_nym_told = true
        reply:
          - He makes a small noise, and lets go.
          - nym: I shall have to get the owl out. Don't tell me when. Leave the north louvre open, it'll draw better. Oh, what a wicked thing to know.
        goto: ch_turn
      - text: "[Lie] I only want to admire it."
        reply:
          - nym: Nineteen years, and somebody's asked. I'll go up first thing and dust. I'll do labels for you. You'll want to allow the whole day.
          - He is still thanking you when you go over the wall.
        goto: ch_turn

  ch_wright:
    text:
      - wright: Mind your head. Thirty frames, ten hooks to a frame, to bear twelve stone a hook. I said, is it for beans? Ordered last June. He came down himself, and asked could I make the steps shallow, as a lot of them would be getting on.
      - {if: hero == knight, text: "You have never seen a gallows with a handrail. He will have lain awake over that."}
      - {if: hero == countess, text: "About nine shillings each. You are glad to have got the price so quickly, because for a moment there was nothing else in your head at all."}
      - {if: hero == yeoman, text: "It is better joinery than any house that you were ever in. There is enough oak in one of them to roof Nether Clough."}
    choices:
      - text: Carry beams for her. (earns 12 pence)
        do: gold += 12
        reply: You walk a crossbeam up a ladder, and it drops into its mortises as sweetly as a lid. You have built a thirtieth of it.
        goto: ch_turn
      - {text: "It is for people. {not ch_bray_off ? Come and tell Sergeant Bray so.}", goto: ch_wright_told}

  ch_wright_told:
    text:
      - wright: I know it's for people. I've known since the steps. But I've nineteen men, and they've all got children, and there's been no other work, not a shelf. It's all pegged, no nails. Thirty frames is three good barns, if anybody was to change the order.
      - {if: not ch_bray_off, text: "She takes off her apron and fetches Bray herself, and holds up the sailcloth for her."}
      - {if: not ch_bray_off, sergeant_bray: "I was told a grandstand. I ticked them in. I told one of them where to get a good pie. My twelve won't be in the hall tomorrow."}
    goto: ch_bray_shown

  ch_bray_shown:
    do: ch_bray_off = true
    goto: ch_turn

  ch_ela:
    text:
      - speaker: ela
        first: We are the Princess Ela and we are six and we are in bed. You may sit on the next step down. Papa won't get up. When we're queen we shan't owe anybody anything, and it's a present. I asked for a rabbit.
        later: We are still in bed.
    choices:
      - {text: This was your mother's., if: has(ch_queens_ring), goto: ch_ring_given}
      - {text: Bow and withdraw., if: not has(ch_queens_ring), goto: ch_turn}

  ch_ring_given:
    do: take ch_queens_ring
    text:
      - She tries it on every finger, and it stays on the thumb.
      - ela: He said it was being cleaned. I knew it wasn't, because he said it to the wall.
      - ela: There's a door behind the woodpile, and a ladder, and you needn't go past the soldiers. We are not allowed up there. I go on Tuesdays. I'll undo the bolt. If you see him, tell him to get up.
    goto: ch_ela
