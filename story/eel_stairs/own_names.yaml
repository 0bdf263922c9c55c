# After the hue-and-cry, each hero has a piece of business under their own name.
vars:
  es_owned_up: {start: false, help: The hero took the harder course once the true names were out.}
scenes:
  es_kn_price:
    text:
      - She has your notice flat on the table, with the salt on one corner. Wat is looking at the fire.
      - idony: Five pounds is a hundred of his wages. I thought it better said aloud.
      - wat: It's a roof and two cows. I'd not do it. I only keep finding I've named the cows.
    choices:
      - text: If I am ever taken, let it be by you.
        do: es_owned_up = true
        reply:
          - You write it out, so that no constable can cheat him. Surrendered to W. Garlick, after a struggle. You sign, and leave a space for the date. It is the second paper to confess on your behalf, and much the better drafted.
          - wat: Well, that's spoilt it. I can't fancy them now.
          - He puts it in his boot, all the same. You show him the hold that he is supposed to have used.
        goto: es_inn
      - text: I sleep lightly, Garlick, facing the door.
        reply:
          - wat: Aye, I know. I've been putting a blanket on you.
          - You had supposed that it was the landlady. He goes out to see about the boat.
          - idony: You have spent your life among people who might kill a man. It has not made you a good judge of the other sort.
        goto: es_inn
  es_co_yard:
    text:
      - He is on the mounting block, in the sleet, with his bowl on his knees. He gets up when he sees you, and then cannot think where to put the spoon.
      - wat: My lady. I'm right enough here. I called you a daft ha'porth on the ferry, and I'd like to know what that comes to.
      - You had liked it. You had been meaning to ask what one was.
    choices:
      - text: Move up. I am going to sit in the sleet.
        do: es_owned_up = true
        reply:
          - The coat obliges you to do it like a plank being stacked. After a time he passes the bowl.
          - wat: So all that corn was yours. And you get it back at Lady Day, in money? That's nice. I like it when things come out.
          - You could tell him now what you get if there is no money. You have your mouth open. You put the spoon in it.
        goto: es_inn
      - text: Come indoors at once. That is an order.
        reply:
          - It works beautifully. He comes in, sits where you point, and says yes, my lady, to a remark about the weather.
          - So that is how it would be. You need only say a thing, and a grown man from the north gets up and does it. You have wondered whether you would have the knack, with thirteen thousand of them, and it turns out that you have.
        goto: es_inn
  es_ye_court:
    text:
      - The marshal has put on his sword to speak to you. The countess has a pen.
      - hamon: Garlick, I am a traitor and this lady is a prize of war. If you are taken in our company, you may hang. You are wanted only for a hare. We have discussed it, and we think that you should denounce us and go home.
      - idony: I have drawn something up. You need only make a cross.
    choices:
      - text: You two'd be dead in a week. Who'd shop?
        do: es_owned_up = true
        reply:
          - '"What''s a herring cost, my lady? Sir, tell me you''re a fishmonger." She guesses a shilling, and he has to sit down.'
          - The paper does to light the fire. It is not taking sides, to your mind. You would do as much for two ewes on a road.
        goto: es_inn
      - text: I'll keep it by me, in case.
        reply:
          - hamon: That is sensible. I am glad that one of us is.
          - They are both very nice about it. You have two people at home who eat if you come back and do not if you don't. You go over that several times, and it is right every time.
        goto: es_inn
