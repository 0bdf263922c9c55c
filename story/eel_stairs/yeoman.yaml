# Wat's own thread: a neighbour who has promised not to tell him, and the family kettle.
vars:
  es_ye_sent: {start: false, help: Wat sent money home in the kettle.}
  es_ye_pitied: {start: false, help: Wat asked what could be done for the pledged.}
scenes:
  es_ye_pledged:
    text:
      - A woman with a crate of ducklings hears you speak, and asks if you are one of the pledged. "I'm not even courting." She gives you a duckling to hold.
      - hob: Crown tenants in the north are security for the king's debt. If he defaults they pass to the lenders, with their children. He did not sleep, the night he signed it. I am told. By other carters.
    goto: es_ye_freehold
  es_ye_freehold:
    text: That will be the Scarside lot, who always did look hunted. Garlicks have had Nether Clough since your grandfather, and never paid a soul for it, bar the hen that you take down to a man at Michaelmas. He writes it in a book. You had never wondered before why a present should be written in a book.
    choices:
      - text: Is there owt to be done for them, missus?
        do: es_ye_pitied = true
        reply: She is sorry she spoke, she never thinks. "No harm done," you say, and she begins to cry.
        goto: es_landed
      - text: Give her back her duckling
        reply: She tells you to keep anything you have somewhere they won't look.
        goto: es_landed
  es_ye_carrier:
    text:
      - Behind the sheds is Jossy Thwaite, from Over Clough, with a cartload of other people's furniture. There are five cradles. He sees you and tries to get behind the horse.
      - es_jossy: Wat! Now then. Folk just fancy having it in coin this year. It's a fashion. Your Tib says you're to stop south till Easter. She said it twice and she'd hold of my ear.
    goto: es_ye_kettle
  es_ye_kettle:
    text:
      - The kettle has your father's rivet. You were bathed in it. It was the one thing that Tib would not sell in the third winter, when you ate the bellows.
      - es_jossy: She's got a better one. Look, you can have it, if you'll get me home. The ice has had the line off the horse-ferry, and it's a hundred and ten yards.
    choices:
      - {text: Fetch me some twine., goto: es_ye_shot}
      - text: Wade it over, by the weir sill
        test: min(strength, 11) + random(1, 12) >= 14
        pass: {text: "A wet rope that long weighs as much as the horse. You think about dinners, in order, from your earliest.", goto: es_ye_line_over}
        fail: {do: health -= 12, text: "Halfway, the rope decides to go to the sea. You are brought in at the far side by a boy with a rake, and since you have not let go, it counts.", goto: es_ye_line_over}
  es_ye_shot:
    text: A crowd collects to tell you that it cannot be done. Here the wind is nothing, because of the sheds. Out in the middle the spray is blowing hard to your left.
    choices:
      - text: Aim high and well to the right
        test: min(accuracy, 13) + random(1, 12) >= 16
        pass: es_ye_post
        fail: es_ye_privy
      - text: Wait for a lull, and be quick
        test: min(speed, 10) + random(1, 12) >= 13
        pass: es_ye_post
        fail: es_ye_privy
  es_ye_post:
    text: It sets off for somewhere else entirely, thinks again over the weir, and comes in to the post like a cow at milking. With the twine on it you can see the whole flight hanging in the air. Twenty years you have been guessing at that.
    goto: es_ye_line_over
  es_ye_privy:
    do: [health -= 5, gold = gold - 4]
    text: You hit a privy. There is a delay while the owner comes round by the weir. He blacks your eye and wants fourpence for the door, but he has left the twine tied to it, and it is a well-built privy.
    goto: es_ye_line_over
  es_ye_line_over:
    text: Jossy lifts down the kettle. It has been scoured cleaner than it ever was, the way you would for a thing that was going among strangers.
    goto: es_ye_sending
  es_ye_sending:
    text:
      - es_jossy: I'll take it back to her. Wat, if a man had promised a woman summat, and she'd had hold of his ear. Would he have to keep it?
    choices:
      - text: If it's Tib, I would.
        reply:
          - es_jossy: Aye. That's what I thought. Oh, hell. Oh, Wat.
          - You could have it out of him with one more word. Five cradles, and men looking at teeth. You know pretty well what shape it is, as you do a bull in a fog, and so long as it is not said you can go on walking.
        goto: es_ye_lid
      - text: Depends. Is anybody poorly?
        reply:
          - es_jossy: No. No, they're both in grand condition. The bailiff said so particularly.
          - A bailiff says that of stock. You both look at the horse.
        goto: es_ye_lid
  es_ye_lid:
    text: He holds the lid, and waits to see whether anything is going in.
    choices:
      - text: Put in twenty pence, for the jar (20 pence)
        if: gold >= 20 and stake < 6 and not es_sent_home
        do: [gold -= 20, stake += 1, es_sent_home = true, es_ye_sent = true]
        reply:
          - '"Tell her at this rate we''ll be buying the top field."'
          - es_jossy: The top field. I'll happen wait till she's sat down.
        goto: es_ye_parted
      - text: Put in a heron's feather, for Annot to make a pen
        reply:
          - '"Has she found owt to read yet?"'
          - es_jossy: She's read the church door. She's not been so keen since.
        goto: es_ye_parted
  es_ye_parted:
    text: You watch the raft across. There is no better kettle. You knew that when he said it.
    goto: es_quay
