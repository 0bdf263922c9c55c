vars:
  hf_dean:
    start: lost
    words: [lost, asked, found, home]
    help: Hawise's other dog.
  hf_lambs_lost:
    start: 0
    min: 0
    max: 3
    help: Lambs lost to the wolves at the High Folds.

scenes:
  hf_hawise:
    text:
      - if: hf_dean != home
        first: She wears a man's hat. The dog is black and white and sits on her foot, facing the west fell.
        later: The dog is still watching the fell.
      - if: hf_dean != home
        hawise: Somebody's stopped, Bishop. Tell them we're not at home.
      - if: hf_dean == home
        hawise: We're at home to this one, Bishop. I suppose you'd better wag.
    choices:
      - text: What is he looking for, Bishop?
        if: hf_dean == lost
        do: hf_dean = asked
        reply:
          - hawise: Your Dean, isn't it, Bishop? That stopped up at the High Folds when the bailiffs drove the flock. Twelve days, and we can't go and look, with this hip. We'd want her fetched either way. We'd just like to stop listening.
      - text: I will go and look. (a day)
        if: hf_dean == asked and visited(hf_hired) and days > 124
        do: days -= 1
        goto: hf_pen
      - text: Open your coat, and let the sheepdog put her head out.
        if: hf_dean == found
        goto: hf_dean_home
      - text: Bishop, would your mistress sign the Captain's roll?
        if: hf_dean == home and has(oath_roll) and not signed_hawise
        do: [signed_hawise = true, signers += 1]
        reply:
          - hawise: Six pounds four shillings, Bishop. We'd like to look him in the face and ask for it, wouldn't we?
          - She makes a crook for her mark. Then she inks the dog's paw and sets it down alongside.
          - if: hero == knight
            text: You blot it with care. You have now recruited one widow and a dog against your sovereign.
          - if: hero == countess
            text: You reckon her, without meaning to, at rather less than a two-thousandth of your coat.
          - if: hero == yeoman
            text: Now there is something on the roll that you can read. You show the paw to several people.
      - text: How did you come to lend it?
        if: hf_dean == home
        once: true
        reply:
          - hawise: Out of the jar, tell them. There were children eating bark at Eel Stairs, and Crake was away droving and didn't have to know. Then Crake came home with a chest on him, and said, it's all right, lass, get the doctor, there's the jar.
          - Bishop moves his weight further on to her foot.
      - {text: "Good day, Bishop.", goto: hf_people}

  hf_dean_home:
    place: fold_green
    do: hf_dean = home
    text:
      - hawise: Dean. Oh, Dean, you stupid, stupid article.
      - Bishop makes a noise like a gate. Hawise gets down in the snow, hip and all, and for a while there is only a heap with a hat on it.
      - if: not visited(hf_won)
        hawise: You'll go with them to that pound, Bishop, and keep the sheep out of harm.
    goto: hf_hawise

  hf_folds:
    place: high_folds
    travel: true
    text:
      - first: "{visited(hf_pen) ? The wind drops. | The west road climbs all day and meets no thieves, who have more sense.} From the top there is a long view of tents on one side and roofs on the other."
        later: The wind is going through the High Folds with a sound like breath over a jug.
      - if: not visited(hf_dean_found)
        text: A mile off the road, wolf tracks go round and round the furthest pen. Inside it something barks, once, with very little left.
    choices:
      - text: Go to the furthest pen. (a day)
        if: not visited(hf_dean_found) and days > 124
        do: days -= 1
        goto: hf_pen
      - text: Carry the dog down to the woman in the village.
        if: hf_dean == found
        goto: hf_dean_home
      - {text: Go down to the Captain's camp., goto: hf_camp_way}
      - {text: Go down to the village., goto: hf_green}

  hf_pen:
    place: high_folds
    text:
      - first: A grey sheepdog is lying across the gap in the wall, all ribs. Behind her are three late lambs. By the tracks she has held that gap for twelve days. The wolves are sitting on the skyline, and wolves take no prisoners.
        later: The wolves have come a field nearer.
      - if: hero != yeoman
        speaker: leek
        first: Leek. Walter. I'm here for the wolf bounty, only there's more wolf than I'd reckoned. There's a hut behind, but she'll not let the lambs shift till they've been counted in, and I only know our counting.
      - if: hero == yeoman
        first: There is a hut behind, with a door. But she will not let them shift until they have been counted in, and they count differently here.
    choices:
      - {text: Try the shepherds' count., if: not visited(hf_miscounted), goto: hf_count}
      - text: Leave the lambs. Grab the dog and run for the hut.
        test: min(speed, 11) + random(1, 12) >= 14
        pass: hf_dean_snatched
        fail: hf_dean_dragged
      - {text: "Stand in the gap and fight, to the death if need be.", goto: hf_wolves}

  hf_count:
    text:
      - The village children count out their games with it. Yan, tan, tether, mether, pip, for one to five. Dix is ten. Yan-a-dix is eleven, and tan-a-dix twelve.
      - The dog's ears go up. You count in the ten ewes that she has lost, then one lamb, then another. What do you call thirteen?
    riddle:
      answers: [tether-a-dix, tetheradix, tether dix, tethera dix, tether a dix, tether and dix]
      hints:
        - Eleven is one-and-ten. Twelve is two-and-ten.
        - Three is tether. Put it where yan and tan went.
      right: hf_counted
      wrong: hf_miscounted
      leave: hf_pen

  hf_miscounted:
    text: The dog puts her chin back on her paws. She will not listen to you again.
    goto: hf_pen

  hf_counted:
    text: She sighs, and takes the lambs into the hut. You shut the door. The wolves come down and look at it, and the old one, who had staked his reputation on this, is set upon by the rest.
    goto: hf_dean_found

  hf_dean_snatched:
    text: You get the door shut with a yard to spare, and an arrow through the smoke-hole does for the old wolf. The rest have the lambs. She listens to it with her nose against the planks, and afterwards will not look at you.
    goto: hf_dean_found

  hf_dean_dragged:
    do: health -= 16
    text: She will not be grabbed. She goes back for the lambs, and you go back for her, and the old wolf has you by the thigh until an arrow is got into him at a range of one foot. By then there are no lambs to go back for.
    goto: hf_dean_found

  hf_wolves:
    text: You step over the dog. The wolves get up, one after another, like a congregation.
    battle:
      encounter: fold_wolves
      allies: {ally_wat: hero != yeoman}
      report: {lambs_lost: hf_lambs_lost}
      win: hf_wolves_beaten
      flee: hf_pen

  hf_wolves_beaten:
    text:
      - The pack draws off, leaving its old leader in the snow.
      - if: hf_lambs_lost == 0
        text: The dog goes over the lambs with her nose, one, two, three, and falls down.
      - if: hf_lambs_lost > 0
        text: The dog goes over the lambs with her nose, and comes up short, and starts again. You have to pick her up to stop her.
    goto: hf_dean_found

  hf_dean_found:
    do: [hf_dean = found, hf_lambs_lost = 0]
    text: There is a crook burnt into her collar, Widow Crake's mark. She weighs no more than a hat. You put her inside your coat.
    goto: hf_bounty

  hf_bounty:
    branch:
      - {if: hero == yeoman, goto: hf_own_bounty}
      - goto: hf_leek
