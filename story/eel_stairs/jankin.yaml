extend:
  es_inn:
    - {text: Sit down by Jankin Straw, goto: es_jankin}
vars:
  es_jankin_trade: {start: none, words: [none, thatch, rope], help: What Jankin has been found to do.}
scenes:
  es_jankin:
    text:
      - {if: es_jankin_trade == none, speaker: jankin, first: "They took a man with one leg. I don't grudge it him. But I've got the two. I ate the king's dole three winters, and it was these people's corn. So it's me that owes. I thought there'd be a list for that.", later: "I've cut another tally. I took the leaf off this time."}
      - {if: es_jankin_trade == thatch, jankin: "Four roofs so far. One was reed and three were straw. I ask first if they're owed, and if they are I don't charge. The reed one took longest. I had my dinner on it."}
      - {if: es_jankin_trade == rope, jankin: "Noll's sat down. He doesn't like it, but he's giving it a fair try."}
      - {if: visited(es_won), jankin: "I'm going to walk behind the host, when it goes. Not in it. They can't say who's to use a road."}
      - {if: hero == knight and es_jankin_trade == none, text: "You have recruited for a long time, and he is the best that you have ever seen turned down. What sort of army can spare him? One that does not expect to fight, you would have said."}
      - {if: hero == countess and es_jankin_trade == none, text: "He could do the work of three, for nothing, and Tripp preferred a man who needs four to carry him. You have tried it several ways and cannot make it a saving."}
      - {if: hero == yeoman and es_jankin_trade == none, text: "They took you, and you are owed nothing either. But then you were never asked to sign. You had put that down to tact."}
    choices:
      - text: The lenders' roofs leak. Start there.
        if: es_jankin_trade == none
        do: [es_jankin_trade = thatch, gold += 5]
        reply:
          - He thinks it through from one end to the other.
          - jankin: That old man in the bed had a drip on him. I saw it and thought, that wants doing, and went on queueing. Here's what I'd saved for a helmet.
      - text: Noll could use a hand on the ferry rope.
        if: es_jankin_trade == none
        do: [es_jankin_trade = rope, give 2 smoked_eel]
        reply:
          - jankin: Would there be rebels on the ferry? Then I'd be moving troops. That's fair. You have my marching rations, I'll not need them on a boat.
      - {text: Leave him with his ale, goto: es_inn}
