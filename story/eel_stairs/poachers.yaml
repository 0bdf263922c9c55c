# The poachers on the eel-wives' traps: a day, or a fight.
scenes:
  es_weir:
    place: sallow_mill
    text:
      - A whole hamlet is out lifting the traps. They have cudgels, and wrists like rake handles. One is eating an eel without having killed it.
      - if: flock_to != village
        es_poacher: We'd six farms till the flood, and they're under there. We know they're not our traps. We'd fish for ourselves if we knew how. If you come any nearer we'll have to hit you.
      - if: flock_to == village
        es_poacher: We'd six farms till the flood, and then your army came through, starving, and had the dog. We know they're not our traps. We'd fish if we knew how. Come any nearer and we'll have to hit you.
      - {if: hero == knight, text: "They have posted a sentry, aged about six. She is facing the right way."}
      - {if: hero == countess, text: "She has a door key round her neck, a good one. It will have gone with a house worth eight pounds."}
      - {if: hero == yeoman, text: "You know that way of standing, with the knees locked. Tib stood like that, the February she fell over."}
      - {if: days + visited(es_punt_right) == 109, text: "The boats will freeze tonight. Spend the day here, and you will not have the use of them."}
    choices:
      - text: Teach them to spear eels through the ice (a day)
        test: min(accuracy, 11) + random(1, 12) >= 14
        do: days -= 1
        pass: {text: "You aim below where the eel seems to be. By dusk the smallest can do it, and is insufferable.", goto: es_weir_fed}
        fail: es_weir_botched
      - text: Wade in, and set them a line of their own (a day)
        test: min(defence, 10) + random(1, 12) >= 13
        do: days -= 1
        pass: {text: "It is forty stakes, at the depth of your chin. They carry you out in one piece, like a plank, and the line is already twitching.", goto: es_weir_fed}
        fail: es_weir_botched
      - {text: "Drive them off now, and save the day", goto: es_weir_fight}
      - {text: Leave them to it, goto: es_quay}
  es_weir_fed:
    text:
      - She sees the children fed first, and then sits down on the weir as if her strings had been cut. The eel-wives come to look, find fault, and take on the lot of them.
    goto: es_weir_settled
  es_weir_botched:
    do: health -= 8
    text:
      - At about three o'clock you go through the ice, and catch at the nearest thing, which is the rope that all the traps are tied to. They go over the weir one after another, like ducks.
      - The eel-wives and the poachers stand side by side, watching. They have a good deal to say, and find that they agree. The hamlet is taken on to weave new ones, for its keep. You are not to be let near a boat on their account.
    goto: es_quay
  es_weir_fight:
    text: The first net is in the air before you have found your footing.
    battle: {encounter: weir_poachers, allies: {drover_dog: has_dog}, win: es_weir_won, lose: es_weir_lost}
  es_weir_won:
    text: They go off along the bank, carrying the ones who cannot walk. They leave a cooking pot with a boot in it, partly eaten.
    goto: es_weir_settled
  es_weir_lost:
    do: [days -= 1, take 5 bread, take 3 cheese, take 3 smoked_eel, "health = max(health, (max_health + 1) / 2)"]
    text:
      - They hang you in a net from a willow, and eat everything in your pack, in order of age, youngest first.
      - es_poacher: We're not this sort of people. I had a pew.
      - You are cut down next morning, by an eel-wife who wants the net.
    goto: es_quay
  es_weir_settled:
    text: Word comes from Mother Grig that you are less of a flounder than you look. {days + visited(es_punt_right) >= 109 ? The boats are yours, while they float. | You could have had the boats, when there was water.}
    goto: es_quay
