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

journal:
  hf_lead_dean:
    if: hf_dean != lost and not visited(hf_dean_found)
    done: visited(hf_dean_found) or visited(hf_depart)
    text: Hawise Crake's dog Dean never came down from the High Folds, on the west road.
  hf_lead_dean_found:
    if: visited(hf_dean_found)
    done: hf_dean == home or visited(hf_depart)
    text: Take the sheepdog home to Hawise Crake, the woman with the other dog, on the green.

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
          - hawise: It's no secret, is it, Bishop? Your Dean, that you've worked with since you were pups, stopped up at the High Folds when the bailiffs drove the flock. Twelve days. And we can't go and look, with this hip.
          - hawise: We'd want her fetched either way. We'd just like to stop listening.
      - text: Open your coat, and let the sheepdog put her head out.
        if: hf_dean == found
        do: [hf_dean = home, speed += 1]
        goto: hf_dean_home
      - text: Bishop, would your mistress sign the Captain's roll?
        if: hf_dean == home and has(oath_roll) and not signed_hawise
        do: [signed_hawise = true, signers += 1]
        reply:
          - hawise: Six pounds four shillings, Bishop. We'd like to look him in the face and ask for it, wouldn't we?
          - She makes a crook for her mark. Then she inks the dog's paw and sets it down alongside.
          - hawise: There. Now they'll have to deal with both of us.
          - if: hero == knight
            text: You blot it with care. You have now recruited one widow and a dog against your sovereign.
          - if: hero == countess
            text: You reckon her, without meaning to, at rather less than a two-thousandth of your coat.
          - if: hero == yeoman
            text: Now there is something on the roll that you can read. You show the paw to several people.
      - text: What does the king owe you?
        once: true
        reply:
          - hawise: Six pounds four, tell them. Out of the jar. The king's man came round so civil, and there were children eating bark at Eel Stairs, and Crake was away droving and didn't have to know.
          - hawise: Then Crake came home with a chest on him, and said, it's all right, lass, get the doctor, there's the jar.
          - Bishop moves his weight further on to her foot.
      - text: Did you get your ewes back, Bishop?
        if: visited(hf_won)
        once: true
        reply:
          - if: flock_saved
            hawise: All ten, didn't we? And one of them's been dosed and had her feet done. We don't know what to think about that, Bishop. We'd got used to hating him.
          - if: not flock_saved
            hawise: Eight, tell them. We're not saying whose fault. We're only saying that old Madam knew her way home from Thorn in a fog, and now somebody's got to go in front.
          - She has put her hat on straight, and there is a line of washing out behind her, the first in the village.
      - {text: "Good day, Bishop.", goto: hf_people}

  hf_dean_home:
    text:
      - hawise: Dean. Oh, Dean, you stupid, stupid article.
      - Bishop makes a noise like a gate. Hawise gets down in the snow, hip and all, and for a while there is only a heap with a hat on it.
      - if: not visited(hf_won)
        hawise: Tell them they can have the loan of you, Bishop, if they're going near that pound. You know how to keep sheep out of harm.
      - hawise: You might show them how a drover gets round a beast, they walk like a dresser.
      - Bishop shows you, until dusk, chiefly by the ankles.
    goto: hf_hawise

  hf_folds:
    place: high_folds
    travel: true
    text:
      - first: The west road climbs for three miles and meets no thieves, who have more sense. At the top are stone pens, a fallen ash, and a long view of tents on the other side.
        later: The wind is going through the High Folds with a sound like someone blowing over a jug.
      - if: not visited(hf_dean_found)
        text: Wolf tracks go round and round the furthest pen. Inside it something barks, once, with very little left.
    choices:
      - text: Go to the furthest pen.
        if: not visited(hf_dean_found)
        goto: hf_pen
      - text: Cut up the ash for Father Odo.
        if: hf_wood == asked
        do: hf_wood = cut
        reply:
          - You load a hurdle with as much as you can drag, and then one log more, for the priest's mother.
          - if: hero == countess
            text: It takes you all day, with a table knife and a stone. At Saltry, firewood is a line that says "Firewood".
      - {text: Go down to the Captain's camp., goto: hf_camp_way}
      - {text: Go down to the village., goto: hf_green}

  hf_pen:
    text:
      - A grey sheepdog is lying across the gap in the wall, all ribs. Behind her are three late lambs that the bailiffs missed. By the tracks she has held that gap for twelve days. The wolves are sitting on the skyline, and can wait.
      - if: hero != yeoman
        text: A big-eared man with a bow is sitting on the wall, eating snow.
      - if: hero != yeoman
        leek: Leek. Walter. I'm here for the wolf bounty, only there's more wolf than I'd reckoned. There's a stone hut behind, with a door. But she'll not let the lambs shift till they've been counted in, proper, and I only know our counting.
      - if: hero == yeoman
        text: There is a stone hut behind, with a door. But you know a working dog. She will not let them shift until they have been counted in, and they count differently here. At home it's just fingers.
    choices:
      - {text: Try the shepherds' count., goto: hf_count}
      - {text: Stand in the gap and let the wolves come., goto: hf_wolves}
      - {text: Back away for now., goto: hf_folds}

  hf_count:
    text:
      - You heard the village children at it, counting out a game. Yan, tan, tether, mether, pip, for one to five. Dix is ten. Yan-a-dix is eleven, and tan-a-dix twelve.
      - You try it aloud, and the dog's ears go up. You count in the ten ewes that she has lost, then one lamb, then another. She looks at the last lamb, and at you. What do you call thirteen?
    riddle:
      answers: [tether-a-dix, tetheradix, tether dix, tethera dix, tether a dix, tether and dix]
      hints:
        - Eleven is one-and-ten. Twelve is two-and-ten.
        - Three is tether. Put it where yan and tan went.
      right: hf_counted
      wrong: hf_miscounted
      leave: hf_pen

  hf_miscounted:
    text: The dog puts her chin back on her paws. On the skyline a wolf gets up and stretches.
    goto: hf_pen

  hf_counted:
    text:
      - She sighs, and takes the lambs into the hut. You shut the door. The wolves come down and look at it, and the old one, who had staked his reputation on this, is set upon by the rest.
      - They leave him dead in the snow, and go off to try another parish.
    goto: hf_dean_found

  hf_wolves:
    text: You step over the dog. The wolves get up, one after another, like a congregation.
    battle:
      encounter: fold_wolves
      allies: {ally_wat: hero != yeoman}
      report: {lambs_lost: hf_lambs_lost}
      win: hf_wolves_beaten
      flee: hf_folds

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
    text:
      - if: visited(hf_hawise)
        text: There is a crook burnt into her collar, the same as on Bishop's. This is Widow Crake's Dean.
      - if: not visited(hf_hawise)
        text: There is a crook burnt into her collar. You saw the same mark in the village, on a dog who sat staring at this hill.
      - She weighs no more than a hat. You put her inside your coat.
    goto: hf_bounty

  hf_bounty:
    branch:
      - {if: hero == yeoman, goto: hf_own_bounty}
      - goto: hf_leek
