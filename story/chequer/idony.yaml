vars:
  ch_piers_parting:
    start: none
    words: [none, promised, paid]
    help: How Idony left her uncle on the last night.
  ch_walls_owned:
    start: false
    help: Idony owned to Piers that she had made him sign.
  ch_damage_column:
    start: false
    help: Idony made the king rule a column for the harm done to his carriers.

extend:
  ch_small:
    - {text: Have supper with Uncle Piers. It may be the last. (a watch), if: hero == countess and not visited(ch_piers) and ch_watches >= 1, do: ch_watches -= 1, goto: ch_piers}

scenes:
  ch_piers:
    text:
      - He is at the end table, checking the bill. He has borrowed a coat to be hanged in, and taken it in with pins.
      - {if: piers_steward, piers: "I've left Emmot the keys and the pans are lit. You made me steward, so I thought I had better come and be present at the audit."}
      - {if: not piers_steward, piers: "You did put me on a boat. It was a very good decision and I got off at the first stop. If Saltry doesn't answer to its name tomorrow, they will go looking for the next of kin."}
      - {if: eb_co_run, piers: "I met your pilgrim on the road. \"Run.\" No date, and no indication where to. I have it here, I'm keeping it."}
      - piers: Sit down. They have charged me for a pickle.
    choices:
      - text: "{sa_piers_warned ? I can prove it now, Uncle. About the roll. | Uncle, the roll is a hanging list.}"
        reply:
          - piers: Yes. I walked through the Yard this afternoon and multiplied. I did say, about men who bring their own ink. It's very little comfort.
        goto: ch_piers_sum
      - text: "[Lie] It is all going very well."
        reply:
          - piers: You did that with your chin when you had buried the Latin master's hat. I've been through the Yard, Idony. Thirty times ten. I can still do those.
        goto: ch_piers_sum

  ch_piers_sum:
    text:
      - He clears a space and lays it out in crumbs.
      - piers: A ward can't swear, so you're clear. I hang, the tally's void, and the bank gets the pans. Thirteen thousand people stay at home. I have been trying for three years to get out of this for less than a county, and he's done it for one uncle.
    choices:
      - text: "I made you sign. {visited(sa_piers_beaten) ? I broke your walls to do it.}"
        do: ch_walls_owned = true
        reply:
          - piers: You did, and I've been boring people with it for weeks. My niece, I say. Nineteen. {visited(sa_piers_beaten) ? Straight through the salt. | Wouldn't be told.}
        goto: ch_piers_question
      - text: And two hundred and ninety-nine other people's uncles.
        reply:
          - piers: Ah. You've started carrying those. I kept it from you as long as I could; it slows one down so.
          - He puts the crumbs back together, and they do not make the piece of bread.
        goto: ch_piers_question

  ch_piers_question:
    text:
      - The cookshop is putting up its shutters. He gets out his purse and sets three pennies on the table, in a row, with a finger on them.
      - piers: Last one. A woman has an old man who is no further use, and a great many strangers. She can keep one or the other. What does she do?
    choices:
      - text: The question is badly set.
        do: [ch_piers_parting = paid, gold += 3]
        reply:
          - He keeps the finger where it is for a long moment. Then he slides them over.
          - piers: It's what I should have said last spring{sa_piers_asked ? , to the man with the gloves. | . He sent a man to ask if Saltry would forgive it, you know. I said no before he'd got his gloves off, and I never told you, because you would have checked.}
        goto: ch_piers_goes
      - text: She comes and tells him herself, before noon.
        do: ch_piers_parting = promised
        reply:
          - piers: That isn't an answer, it's an appointment. Still, I'll keep it.
          - He puts the three pennies in his waistcoat, pending.
        goto: ch_piers_goes

  ch_piers_goes:
    text: He does up your top button. It was undone, this time, and you both notice. Then he goes off to dispute the pickle, and you stand outside the shutter and listen to him win.
    goto: ch_turn

  ch_king_idony:
    text:
      - king: You're Saltry. You have your father's way of looking at the furniture. Did you get my letter? I was afraid it might be illegible. It took me all day.
      - '"It has been very useful."'
      - king: Yes, I gather. One shouldn't sign things. But he'd been kind to me, and you were eighteen.
    choices:
      - text: It was the only one I kept.
        reply:
          - king: I hadn't thought of all this then, you know. It was May. I should like you to have had one thing from me that was only what it said.
        goto: ch_king_idony_audit
      - text: You besieged my house for five months.
        reply:
          - king: I couldn't do it without your third. I had allowed three weeks. I have never been so glad of anyone as I was of your uncle, every morning that he didn't give in.
          - {if: sa_starved > 0, text: "You give him the figure for hunger, which is {sa_starved}. He had it down as none."}
        goto: ch_king_idony_audit

  ch_king_idony_audit:
    text:
      - He pushes a fat book across the floor with his foot.
      - king: It has never been checked. The Cellarer is too fond of me and the Council won't look. I hear you're quick. Please be as rude as you like.
      - It is the whole plan, in double entry. He has allowed for the widows' fares home.
    choices:
      - text: You have dropped a penny on page ninety.
        reply:
          - king: Have I? Does it make any difference?
          - It does not. You had thought, for the length of one column, that it might run all the way through. He had seen you think it, and had started to sit up.
        goto: ch_king_idony_end
      - text: You have put nothing down for the people who carried it.
        do: ch_damage_column = true
        reply:
          - king: A shilling a town.
          - '"That is wages. I was speaking of damage." He feels for the pen, and rules a new column. Then he sits looking at it, since neither of you knows the unit.'
        goto: ch_king_idony_end

  ch_king_idony_end:
    text:
      - {if: ch_piers_parting == paid, king: "Badly set? I know. I set it myself, three years ago, in a hurry, with people dying outside."}
      - {if: ch_piers_parting == promised, king: "You keep looking at the window. An appointment? I shall try not to keep you."}
      - king: I was like you. I thought that if one could only get everything into the same column, the answer would be somebody else's fault. Well, you've passed the books. You had better see the floor.
    goto: ch_sum_laid
