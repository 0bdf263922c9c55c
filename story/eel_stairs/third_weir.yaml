# A day and a night on the third weir, where Gunnora has a word for each hero alone.
vars:
  es_weir_answer: {start: false, help: The hero gave Gunnora the more practical answer on the weir.}
scenes:
  es_third_weir:
    place: toll_house
    text:
      - gunnora: Rebel or not, take that end! She's hollow, and there's two hundred houses under her! If the ice gets in that crack it'll open her like an oyster!
      - She has six tons of stone, one barrow, and a jet of water as thick as your leg.
    choices:
      - text: Carry the big stone out to the crack
        test: min(strength, 12) + random(1, 12) >= 15
        pass: {text: "It is the size of a calf. It goes in with a sound like a door shutting, and she walks all round it, looking for something to shout.", goto: es_vigil}
        fail: es_cockle_row
      - text: Stand in the jet while she builds behind you
        test: min(defence, 10) + random(1, 12) >= 13
        pass: {text: "It takes five hours. She has to chip you off, and does it neatly, with a small chisel.", goto: es_vigil}
        fail: es_cockle_row
      - text: Run the barrow out between surges
        test: min(speed, 12) + random(1, 12) >= 15
        pass: {text: "It breathes, you find, about once in eight seconds. Ninety barrows go in while it is breathing in.", goto: es_vigil}
        fail: es_cockle_row
      - text: Float chaff on the upper side, and find where it really gets in
        test: min(accuracy, 12) + random(1, 12) >= 15
        pass: {text: "The chaff turns slowly, four yards from where she has been putting stone for three years. One sack of clay does it. She has to go and stand by herself.", goto: es_vigil}
        fail: es_cockle_row
  es_cockle_row:
    do: health -= 12
    text:
      - For a moment it stops. Then a yard of the weir comes out, with you on it, and goes in at the back door of the end house in Cockle Row and out at the front.
      - Gunnora closes the gap with their dresser. The family stand in the street, holding the plates.
      - gunnora: Well, you came back up! Most go home!
    goto: es_vigil
  es_vigil:
    text: After dark you sit on the weir with a lantern, to see if it holds. When she is not shouting her voice is quite small, from lack of use. She has had a hue-and-cry in her apron for a fortnight, and is off duty.
    branch:
      - {if: hero == knight, goto: es_kn_vigil}
      - {if: hero == countess, goto: es_co_vigil}
      - goto: es_ye_vigil
  es_kn_vigil:
    text:
      - gunnora: I saw you once, Marshal. He came to open the new lock, and you went ahead and looked in the privy. He asked me what the gates weighed. Eight years after, I get a letter about something else, and at the bottom, how are my fourteen tons?
      - gunnora: So I'd like to know what he did to you.
    choices:
      - text: Nothing. There is a plot to kill him.
        do: es_weir_answer = true
        reply:
          - gunnora: Kill him? Who'd want to? And you're here, with that packet. I'd have stayed with him. I'd have got under the bed.
        goto: es_kn_vigil_end
      - text: I do not know yet. I am afraid that I may find out.
        if: guessed_king
        do: es_weir_answer = true
        reply:
          - gunnora: You look like a man that's put his foot on a stair in the dark. Is he in danger?
          - '"There is a plot to kill him. I had hoped that it was by an enemy."'
        goto: es_kn_vigil_end
      - text: He gave me a stool, when my knee was bad.
        reply:
          - You would not sit on it. So he came out and sat on it himself, every night for a week, until you saw that it was an order.
          - gunnora: That's him. That's him all over. And here's you with that packet.
        goto: es_kn_vigil_end
  es_kn_vigil_end:
    text:
      - gunnora: I've had one order in three years, and I didn't like it, so I didn't do it. Sick for a week. What would you do? If it came in his own voice, and it was wrong?
    choices:
      - {text: Show me the order., goto: es_order}
      - text: I should ask him to repeat it.
        reply:
          - gunnora: And then?
          - The water goes over the sill. You are still preparing your answer when it gets light.
        goto: es_quay
  es_co_vigil:
    text:
      - gunnora: Strayed, it says. Your uncle put that in. Is not to be frightened. Will say she is not hungry. Dislikes being helped over things. Reward, whatever is asked.
      - Saltry has nothing left to pay a reward with. You did the accounts.
    choices:
      - text: He put me in the boat himself.
        do: es_weir_answer = true
        reply:
          - gunnora: Aye, and you were to be left with some nuns, and you never came. He's had this sent to every lock on the river, out of a siege. On arrows, I suppose.
          - '"That is a shocking waste of arrows." You have to say it twice, because of the sleet.'
        goto: es_co_vigil_end
      - text: May I see how he has spelt it?
        reply:
          - It is a clerk's copy, so there is nothing of his to look at. You look anyway. Under Marks it says, ink on the second finger, generally.
          - You put that hand in your pocket.
        goto: es_co_vigil_end
  es_co_vigil_end:
    text:
      - gunnora: You can figure. This weir wants sixty pounds of stone. I clear ten a year, and it gets worse by eight. I wrote to the crown, and all I've had back is one daft order. When do I finish?
      - In thirty years. The weir will last about three. You wish that you were slower.
    choices:
      - {text: What order?, goto: es_order}
      - text: Saltry will pay, when Saltry is paid.
        reply:
          - gunnora: In what? You'll be paid in folk. Sixty pounds, that's sixty of them. Would you send them by barge, or would they walk?
          - At dawn she points out the step, and does not help you over it.
        goto: es_quay
  es_ye_vigil:
    text:
      - gunnora: I know why those two are at it. He's in trouble and she's owed. What did the king do to you, Wat Garlick? I'd like to think there was a reason.
    choices:
      - text: It's a shilling a town.
        do: es_weir_answer = true
        reply:
          - gunnora: And if I offered thirteen pence?
          - '"I''d have to work my notice." She laughs, and then stops, and looks at you as if you were a bit of bank that might go.'
        goto: es_ye_vigil_end
      - text: Nowt. He fed us. I've no side.
        reply:
          - gunnora: I get logs through here with no side. They do more harm than the barges. There's always a man upstream who chopped them, for all that.
        goto: es_ye_vigil_end
  es_ye_vigil_end:
    text:
      - gunnora: You're wanted for a hare. Funny thing, it's down as the king's hare. Taken on the king's ground.
      - You shot it in your own bottom field, from your own back door, with your mouth full.
    choices:
      - text: Clerks get things wrong. Don't they?
        reply:
          - She starts to say something, and feels in her apron instead.
          - gunnora: They do. Look at this one.
        goto: es_order
      - text: Happen it was his before it came under the wall.
        reply:
          - gunnora: Happen it was. Who've you got at home?
          - You tell her, with their ages. She turns the lantern down. That is how the woman with the ducklings looked. You ask no more, and she sees you not asking.
        goto: es_quay
  es_order:
    secret: The order to let the roll pass
    do: clue_seal = true
    text:
      - It is one sheet of good parchment, in a clerk's hand, under the privy seal. The keeper at Eel Stairs is to let pass certain persons carrying a roll, and not to wet it.
      - Across it is written FORGED, and under that, HE WOULD NEVER.
      - {if: hero == yeoman, text: "You have it read to you, twice. It seems a lot of trouble, all this, when there was a note."}
      - {if: hero == knight, text: "You know the chip in that seal. It is genuine, and it never leaves the king's neck."}
      - {if: hero == knight and not guessed_king, text: "So the man you want is let into the bedchamber."}
      - {if: guessed and not guessed_king, text: "Whoever wants three hundred people hanged can borrow the king's seal to do it."}
      - {if: guessed_king, text: "He would. He has even thought about the damp."}
      - {if: hero == countess and not guessed, text: "That is a shilling's worth of wax. A traitor at court, presumably, and you have been getting him names without asking what he wants them for. You will not get another until you have asked."}
    choices:
      - {text: Go and ask Tripp who sent it, goto: es_tripp_seal}
      - {text: Keep it to yourself, if: hero != countess or guessed, goto: es_quay}
