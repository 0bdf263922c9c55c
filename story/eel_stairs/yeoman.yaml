# Wat's own thread: a neighbour who has promised not to tell him, and the family kettle.
vars:
  es_ye_sent: {start: false, help: Wat sent sixpence home in the kettle.}
  es_ye_pitied: {start: false, help: Wat asked what could be done for the pledged.}
extend:
  es_quay:
    - {text: Go and find that northern voice, if: hero == yeoman and not visited(es_ye_line_over), goto: es_ye_carrier}
    - {text: See Jossy off, if: visited(es_ye_line_over) and not visited(es_ye_parted), goto: es_ye_sending}
scenes:
  es_ye_pledged:
    text:
      - While Noll ties up, the duckling woman hears you speak, and asks if you are one of the pledged. You say that you are not even courting. She gives you a duckling to hold and goes to stand somewhere else.
      - That makes three times since Hungerfold. The other two have had schooling.
    choices:
      - text: What's pledged, Hob?
        reply:
          - hob: Crown tenants in the north are security for the king's debt. If he defaults at Lady Day they pass to the lenders, with their children. He did not sleep, the night he signed it. I am told. By other carters.
        goto: es_ye_freehold
      - text: What's pledged, Mistress Pepper?
        do: gold += 1
        reply:
          - pepper: It is a form of words. Some tenants of the crown would have to work for somebody else, and not leave. Or marry without asking. It is only a pound a head. Here is a penny, go and buy a bun.
          - She has pulled her wet coat very tight.
        goto: es_ye_freehold
  es_ye_freehold:
    text:
      - So it is crown tenants. That will be the Scarside lot, who always did look hunted. Garlicks have had Nether Clough since your grandfather, and never paid a soul for it, bar the hen that you take down to a man at Michaelmas.
      - Poor beggars, though. The woman has come back for her duckling.
    choices:
      - text: Is there owt to be done for them, missus?
        do: es_ye_pitied = true
        reply:
          - She says she doesn't know. She says she's sorry she spoke, she never thinks, her husband is always telling her. You say no harm done, and she begins to cry.
        goto: es_landed
      - text: Carry her crate up the bank
        do: gold += 1
        reply:
          - It is ten yards. She gives you a whole penny for it, and tells you to keep it somewhere they won't look.
        goto: es_landed
  es_ye_carrier:
    text:
      - {first: "Behind the sheds, somebody is calling a horse a soft article. It is Jossy Thwaite, the carrier from Over Clough, with a cartload of other people's furniture. He sees you and tries to get behind the horse.", later: "Jossy has got behind the horse again."}
      - {speaker: es_jossy, first: "Wat! Now then. I've no news. They're all well and I'm not to, there's nothing to. Isn't it wet?", later: "Still wet, isn't it?"}
    choices:
      - text: Who's flitting, with all that?
        once: true
        reply:
          - es_jossy: Nobody. Folk just fancy having it in coin this year. Summat you can put in a wall, that doesn't get written on a list. It's a fashion.
          - There are five cradles. You had not thought of the Cloughs as following fashion.
      - text: Did Tib send any word?
        once: true
        do: give cheese
        reply:
          - es_jossy: She said if I saw you, you're to stop south. Till Easter at least. Longer if there's work. She said it twice and she'd hold of my ear. And there's a cheese.
          - {if: hf_sent_home, es_jossy: "And a rider came with two and fourpence from you, and she says who did you rob."}
          - {if: hf_sent_home, text: "You sent fourpence. You say to tell her that it is a very good place."}
      - {text: That's our kettle., goto: es_ye_kettle}
      - {text: "See you later, Jossy.", goto: es_quay}
  es_ye_kettle:
    text:
      - {first: "It has the dent where Annot dropped it on the step, and your father's rivet. You were bathed in it. It was the one thing that Tib would not sell in the third winter, when you ate the bellows.", later: "It is still your kettle."}
      - {speaker: es_jossy, first: "She's, er. She's got a better one."}
      - {first: "He looks as though he might be sick. He is to sell it here for ninepence. Then he is stuck, since the flood took the line off the horse-ferry and nobody can throw a new one that far.", later: "Jossy still needs a line put over the river before he can go home."}
    choices:
      - {text: "If I get a line over, I'll have the kettle.", goto: es_ye_shot}
      - {text: Go away and think about it, goto: es_quay}
  es_ye_shot:
    text:
      - A hundred and ten yards, to a post, with wet twine tied behind the arrow. A crowd collects to tell you that it cannot be done.
      - Here on the quay the wind is nothing, because of the sheds. Out in the middle the weir spray is blowing hard to your left. The smoke on the far bank goes the same way.
    choices:
      - {text: Aim high and well to the right, do: gold += 6, reply: "It sets off for somewhere else entirely, thinks again over the weir, and comes in to the post like a cow at milking. A bargeman who bet against you pays up sixpence.", goto: es_ye_line_over}
      - {text: Aim straight at the post, do: health -= 3, reply: "It lands thirty feet to the left. You haul back a hundred yards of freezing twine, with advice, and do it properly the second time.", goto: es_ye_line_over}
      - {text: Aim high and well to the left, do: health -= 5, reply: "You hit a privy. There is a delay while the owner comes round by the bridge. With your good eye, afterwards, you try the right, and it goes home.", goto: es_ye_line_over}
  es_ye_line_over:
    do: accuracy += 1
    text:
      - With the twine on it you could see the whole flight hanging in the air, every bend. Twenty years you have been guessing at that.
      - Jossy lifts down the kettle. Inside, somebody has scoured it cleaner than it has ever been, the way you would for a thing that was going among strangers.
    goto: es_quay
  es_ye_sending:
    text:
      - The horse is on the raft. You cannot carry a four-gallon kettle to a war.
      - es_jossy: I'll take it back to her, if that's what you want. Wat, if a man had promised a woman summat, and she'd had hold of his ear. Would he have to keep it?
    choices:
      - text: If it's Tib, I would.
        do: give bread
        reply:
          - es_jossy: Aye. Aye, that's what I thought. Oh, hell. Oh, Wat. Here, there's a loaf, take it, and wrap up, and I'm right sorry.
          - So he has asked her at last, and been told to wait. You are glad. He is a steady man, when he isn't crying.
        goto: es_ye_lid
      - text: Depends. Is anybody poorly?
        do: give ale
        reply:
          - es_jossy: No. No, they're both in grand condition. The bailiff said so particularly.
          - That is civil, for a bailiff. Jossy gives you his ale and stares at the river.
        goto: es_ye_lid
  es_ye_lid:
    text: He holds the lid, and waits to see whether anything is going in.
    choices:
      - text: Put in sixpence of your wages
        if: gold >= 6
        locked: You have not got sixpence.
        do: [gold -= 6, es_ye_sent = true]
        reply:
          - You tell him to say that there is plenty more, and that at this rate you will be able to buy the top field.
          - es_jossy: The top field. I'll tell her that. I'll happen wait till she's sat down.
        goto: es_ye_parted
      - text: Put in a heron's feather for Annot
        reply:
          - She can cut it for a pen. You tell him to ask if she has found anything to read yet.
          - es_jossy: She's read the church door. She's not been so keen since.
        goto: es_ye_parted
  es_ye_parted:
    text: You watch the raft across. It will be handy for them, having two kettles.
    goto: es_quay
