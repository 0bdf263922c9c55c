# What came of Eel Stairs. Tallow Fair calls it.
scenes:
  es_news:
    text:
      - He has skated down from Eel Stairs, and sells the news by the item.
      - {if: es_how == burnt, text: "Gunnora is fed with a spoon, by her mother."}
      - {if: es_how == ducked, text: "There is a song about how you were fished out."}
      - {if: not es_elver_home, text: "The boy on the toll barge bailed until the scoop froze. They took off two fingers, and he has gone quiet."}
      - {if: not visited(es_stood), text: "The mill never turned. Of the three old bargemen who sat against it with their bowls, there is one."}
      - {if: visited(es_stood) and not es_perkin_told, text: "The mill grinds acorns. Mistress Pask, who knows a log from a lie, will not let her lodgers eat them."}
      - {if: visited(es_stood) and es_perkin_told, text: "The mill grinds acorns, and three old bargemen sleep by the bearings, and criticise."}
      - {if: not visited(es_vigil), text: "The third weir sprang at Christmas, and took Cockle Row."}
      - {if: not visited(es_shrine), text: "The nun who wanted company was beaten on the towpath, and walked on."}
      - {if: not freed_noll, text: "Noll the ferryman hauls for Jolland, and has stopped calling the depths."}
      - {if: freed_noll, text: "Noll has cut a hole in the ice, to keep up with the depth."}
      - {if: hero == knight and not visited(es_kn_freed), text: "The real Hob Carter, from the eel cage, was racked for a week before they believed him."}
      - {if: hero == countess and not visited(es_co_morning), text: "The smokehouse has burnt down. The night girl fell asleep, and got out with her eyebrows gone. She blames the price of salt."}
      - {if: hero == yeoman and not visited(es_ye_line_over), text: "Jossy Thwaite tried the ice, and lost his horse and five families' money."}
    return: true
