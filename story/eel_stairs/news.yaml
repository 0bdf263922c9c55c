# What came of Eel Stairs. Tallow Fair calls it.
scenes:
  es_news:
    text:
      - A bargeman has come down from Eel Stairs on skates, and is selling the news by the item.
      - {if: not es_elver_home, text: "Grig's grandson bailed the toll barge until it froze. They took off two fingers, and he has gone quiet."}
      - {if: not visited(es_stood), text: "The mill never turned. Mistress Pask had three children at Advent, and has one."}
      - {if: visited(es_stood) and not es_perkin_told, text: "The mill grinds acorns. Mistress Pask, who knows a log from a lie, will not eat them."}
      - {if: visited(es_stood) and es_perkin_told, text: "The mill grinds acorns, and the Pask children sleep by the bearings."}
      - {if: not freed_noll, text: "Noll hauls for Jolland now, in a collar."}
      - {if: freed_noll, text: "Noll has cut a hole in the ice, to keep up with the depth."}
    return: true
