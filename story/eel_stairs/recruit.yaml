# The man in the bed, whom Tripp swore in.
extend:
  es_inn:
    - {text: Call on the recruit in the bed, if: not visited(es_recruit_done), goto: es_recruit}
scenes:
  es_recruit:
    text:
      - {first: "His bearers got him as far as the taproom and have not been seen since. He has a saucepan on the pillow beside him, for a helmet.", later: "The recruit is at attention, lying down."}
      - {speaker: es_osbert, first: "Osbert Tench, maltster, of the Captain's foot. Nine years I've been in this bed, and nobody's wanted me for anything but turning. And that nice man came three miles through the wet, asking for me by name. He had it on a list.", later: "Any orders?"}
      - {if: visited(es_won), es_osbert: "I hear we took the toll house. I felt we would."}
    choices:
      - text: What are your duties?
        once: true
        reply:
          - es_osbert: I asked that. He said I'd done it all, just by signing. I said, but shan't I be needed on the day? He said they'd send a cart for me. Wherever I was, he said, somebody would be sure to come.
      - text: How did you come to lend forty pounds?
        once: true
        reply:
          - es_osbert: It was the barley for the Christmas ale. The king's man sat on my feet and said, it's that or the children at Scarside. Well, I've never been to Scarside. My sister went once. Or was that Scarcroft? It was somewhere with a bridge. Anyhow I said take it, take it all, and mind my feet.
      - text: Inspect him
        do: gold += 3
        reply:
          - {if: hero == knight, text: "You do it thoroughly, down one side of the bed and up the other, and find fault with a button. He goes pink with joy."}
          - {if: hero == countess, text: "You have seen your father do it. You ask whether he has any complaints about the food, and do not wait for the answer. He says that it was just like the real thing."}
          - {if: hero == yeoman, text: "You tell him that the main part of soldiering is lying in the damp, waiting, and that he has nine years' start on the rest."}
          - es_osbert: Here's threepence for the war. If the king's short on the day, tell him I can wait. I only wanted to be asked along.
        goto: es_recruit_done
      - {text: "As you were, Tench.", goto: es_inn}
  es_recruit_done:
    text: When you look back he has got the saucepan on.
    goto: es_inn
