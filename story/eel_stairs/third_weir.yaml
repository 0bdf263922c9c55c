# After the fight, Gunnora has a word for each hero alone.
vars:
  es_weir_answer: {start: false, help: The hero gave Gunnora the more practical answer on the weir.}
scenes:
  es_vigil:
    text:
      - {if: gunnora_kept, text: "That night it rains. Since you have spoilt her wrist, Gunnora has you out on the third weir, holding the lantern."}
      - {if: not gunnora_kept, text: "That night it rains. Gunnora sends for you, and tells you through the lock-up grating which crack to go and put your hand in. You come back and report."}
      - When she is not shouting her voice is quite small, from lack of use.
    branch:
      - {if: hero == knight, goto: es_kn_vigil}
      - {if: hero == countess, goto: es_co_vigil}
      - goto: es_ye_vigil
  es_kn_vigil:
    text:
      - gunnora: I saw you once. He came to open the new lock, and you went ahead and looked in the privy. He asked me what the gates weighed. Eight years after, I get a letter about something else, and at the bottom, how are my fourteen tons?
      - gunnora: So I'd like to know what he did to you.
    choices:
      - text: Nothing. Somebody means to kill him.
        do: es_weir_answer = true
        reply:
          - You give it in order, as a report, leaving out the papers. Said aloud, it takes less long than you expected.
          - gunnora: Kill him? Who'd want to? And you're here, breaking my wrist, with that packet. I don't understand it. I'd have stayed with him. I'd have got under the bed.
        goto: es_kn_vigil_end
      - text: He gave me a stool, when my knee was bad.
        reply:
          - He had it put outside his door without a word, and when you would not sit on it he came out and sat on it himself, every night for a week, until you saw that it was an order.
          - gunnora: That's him. That's him all over. And here's you with that packet.
        goto: es_kn_vigil_end
  es_kn_vigil_end:
    text:
      - gunnora: I've had one order in three years, and I didn't like it, so I didn't do it. Sick for a week. What would you do, Marshal? If it came in his own voice, and it was wrong?
    choices:
      - text: It has never been wrong.
        do: give ale
        reply:
          - gunnora: No. Well, you've been lucky. I hope it keeps up.
          - She gives you what is left in her flask. You stay until the rain stops, and it is restful to be told where to stand.
        goto: es_toll
      - text: I should ask him to repeat it.
        do: give bread
        reply:
          - gunnora: And then?
          - The water goes over the sill. You are still preparing your answer when it gets light, and she hands you half her breakfast and says that it was only a question.
        goto: es_toll
  es_co_vigil:
    text:
      - gunnora: Strayed, it says. Your uncle put that in. There's more, that I didn't shout. Is not to be frightened. Will say she is not hungry. Dislikes being helped over things. Reward, whatever is asked.
      - Saltry has nothing left to pay a reward with. You did the accounts.
    choices:
      - text: He put me in the boat himself.
        do: es_weir_answer = true
        reply:
          - gunnora: Aye, and the boatman was to leave you with some nuns, and you never came. He's had this sent to every lock on the river, out of a siege. On arrows, I suppose.
          - You say that it is a shocking waste of arrows. You have to say it twice, because of the rain.
        goto: es_co_vigil_end
      - text: May I see how he has spelt it?
        reply:
          - It is a clerk's copy, so there is nothing of his to look at. You look anyway. Under Marks it says, ink on the second finger, generally.
          - You put that hand in your pocket.
        goto: es_co_vigil_end
  es_co_vigil_end:
    text:
      - gunnora: They say you can figure. Third weir wants sixty pounds of stone. I clear nine a year, and it gets worse by seven. When do I finish?
      - In thirty years. She is nearly fifty, and the weir will last about three. You wish that you were slower.
    choices:
      - text: Never. I am sorry. I have checked it.
        do: give bread
        reply:
          - gunnora: No. That's what I get. The mason always says it'll come right. Have some bread, you'll say you're not hungry.
          - You ask why she goes on, if the sum does not come out. She says that there are two hundred houses under it whether it comes out or not.
        goto: es_toll
      - text: Saltry will pay, when Saltry is paid.
        do: give ale
        reply:
          - gunnora: In what? He's no money. You'll be paid in folk. Sixty pounds, that's sixty of them. Would you send them by barge, or would they walk?
          - She passes you her flask, and tells you to mind the step, and does not help you over it.
        goto: es_toll
  es_ye_vigil:
    text:
      - gunnora: I know why those two are at it. He's in trouble and she's owed. What did the king do to you? You broke my wrist in the dark, with the river round your knees, and you could have had my eye. I'd like to think there was a reason.
    choices:
      - text: It's twenty pence a town.
        do: es_weir_answer = true
        reply:
          - gunnora: And if I'd offered twenty-one?
          - You say that you would have had to work your notice. She laughs, and it hurts her, and then she stops and looks at you as if you were a bit of bank that might go.
        goto: es_ye_vigil_end
      - text: Nowt. He fed us. I've no side.
        reply:
          - gunnora: I get logs through here with no side. They do more harm than the barges. Somebody upstream's always chopped them, for all that.
          - You say that you have been called worse than a log. She says to give her time.
        goto: es_ye_vigil_end
  es_ye_vigil_end:
    text:
      - gunnora: Nether Clough, my paper says. Funny thing, that hare. It's down as the king's hare. Taken on the king's ground.
      - You shot it in your own bottom field, from your own back door, with your mouth full.
    choices:
      - text: That'll be a clerk's mistake.
        do: give bread
        reply:
          - She starts to say something. Then she asks who you have at home, and you tell her, with their ages.
          - gunnora: Aye, well. Clerks do make them. Take that loaf, and don't thank me, I couldn't stand it.
          - You have never known your sisters have that effect on somebody who had not met them.
        goto: es_toll
      - text: Happen it was his before it came under the wall.
        do: gold += 2
        reply:
          - gunnora: Happen it was. Fine's twopence. I'm marking it paid, and here's the twopence, and don't ask me to explain the book-keeping. Send it home. Tell them to keep it somewhere it won't be counted.
          - For a woman you have just shot, she is very thoughtful.
        goto: es_toll
