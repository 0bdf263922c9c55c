# What came of Eel Stairs. Tallow Fair calls it.
scenes:
  es_news:
    text:
      - A bargeman has skated down from Eel Stairs, and is selling the news by the item.
      - {if: es_how == burnt, text: "Gunnora is fed with a spoon, by her mother."}
      - {if: es_how == ducked, text: "There is a song about how you were fished out."}
      - {if: not es_elver_home, text: "Grig's grandson bailed until the scoop froze. They took off two fingers, and he has gone quiet."}
      - {if: not visited(es_stood), text: "The mill never turned. Mistress Pask had three children at Advent, and has one."}
      - {if: visited(es_stood) and not es_perkin_told, text: "The mill grinds acorns. Mistress Pask, who knows a log from a lie, will not let her children eat them."}
      - {if: visited(es_stood) and es_perkin_told, text: "The mill grinds acorns, and the Pask children sleep by the bearings."}
      - {if: not visited(es_vigil), text: "The third weir sprang at Christmas, and took Cockle Row."}
      - {if: not visited(es_shrine), text: "A nun was beaten on the towpath, and walked on."}
      - {if: not freed_noll, text: "Noll hauls for Jolland, and has stopped calling the depths."}
      - {if: freed_noll, text: "Noll has cut a hole in the ice, to keep up with the depth."}
      - {if: hero == knight and not visited(es_kn_freed), text: "Hob Carter was racked for a week before they believed him."}
      - {if: hero == countess and not visited(es_co_morning), text: "A girl fell asleep in the smokehouse, working nights to pay for Saltry salt. It burnt down."}
      - {if: hero == yeoman and not visited(es_ye_line_over), text: "A northern carrier tried the ice, and lost his horse and five families' money."}
    return: true
