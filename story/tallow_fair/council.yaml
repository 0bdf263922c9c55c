scenes:
  tf_council:
    branch:
      - {if: hero == knight, goto: tf_kn_council}
      - {if: hero == countess, goto: tf_co_council}
      - goto: tf_ye_council

  tf_kn_council:
    text:
      - The other two find you on the steps of the Cross, still holding the sausages.
      - wat: It could've happened to anybody.
      - idony: It happened to the marshal of the king's household. By means of a horse made of a bedsheet.
      - You have been through it six times. You were watching the hands, as one does. They were all so pleased to see you, and you had got out of the way of watching the feet.
    choices:
      - text: The fault was mine. I shall put it in writing.
        do: health += 10
        reply:
          - idony: To whom?
          - You have always left such reports on a shelf outside the king's bedchamber, and in the morning they came back with “Never mind” on them.
          - wat: Give it here, I'll have it. I can't read it, so it'll go no further. Sit down a minute. You've been stood up since Martinmas.
        goto: tf_kn_orders
      - text: I was enjoying myself. It will not recur.
        do: give ale
        reply:
          - wat: I thought you were. You did a thing with your mouth when that maltster kissed you.
          - idony: I took it for a tooth.
          - She has bought you a small ale. She tells you what it cost, and waits, and you say that it was a fair price. She has been practising.
        goto: tf_kn_orders

  tf_kn_orders:
    text:
      - They are both looking at you. It is some time before you see why. You are the senior officer present, and there is nobody behind you to pass it on to.
      - You say that you will go in alone, since one attracts less notice, and that they are to keep the queue from going home. You wait for this to be confirmed. Wat says right you are, and they go and do it.
    goto: tf_cross

  tf_co_council:
    text:
      - The other two find you under the table, where you went after the ink.
      - hamon: A hundred and sixty names, my lady, in the hands of an actor. We shall have to begin again at Hungerfold.
      - You say that it is a hundred and sixty-three, and that you can give him them in order, with the sums. You begin to. Somewhere among the eel-wives you notice that you are also giving what they were wearing.
    choices:
      - text: I have a good memory. It means nothing.
        do: give ale
        reply:
          - wat: You did that one's voice.
          - You say that it is the only way to keep her apart from her sister. At home the tenants were a column, and you never had the least trouble with them. Wat orders you an ale, and says that it gets you like that with sheep.
        goto: tf_co_orders
      - text: They gave them to me to hold.
        do: health += 10
        reply:
          - It comes out a good deal higher than you intended. Sir Hamon turns his back and stands between you and the square, as if you were changing, until it is over.
          - hamon: Nothing to report, my lady. Some ink on the nose.
        goto: tf_co_orders

  tf_co_orders:
    text:
      - Sir Hamon proposes to announce your rank and demand the roll. You point out that there are at present five queens in the square and an Empress of Babylon, all better dressed.
      - You will go yourself. They are to keep the queue from going home. To your surprise they obey, and you leave quickly, before it wears off.
    goto: tf_cross

  tf_ye_council:
    text:
      - The other two find you on the steps of the Cross, trying one of the sausages in case.
      - hamon: You had a clear shot at the horse. I saw you take the range.
      - You did. Thirty paces, going away. But you could not tell which end of it had the roll, and the back end had a hole in its stocking like your Annot gets.
      - idony: You are paid whether we have it or not, I suppose. You need not come.
    choices:
      - text: I'm paid to carry it. I'm not carrying it.
        do: give bread
        reply:
          - hamon: That is correct. That is exactly how I should have put it.
          - He gives you half his loaf, like a medal. You had only meant that Tripp might stop it out of your wages, but it seems a shame to say so now that he has cut it.
        goto: tf_ye_orders
      - text: That fellow on the door lent eleven shillings.
        do: health += 10
        reply:
          - idony: What has that to do with it?
          - You do not rightly know. They carried him round the Cross, and he waved. It was his pig money, and he had washed his neck to come and sign. You would not like to hear him read out and laughed at.
          - idony: Wat Garlick, I believe you have taken a side.
          - You say that it is only a lean, and have a sit down until it passes.
        goto: tf_ye_orders

  tf_ye_orders:
    text:
      - They fall to making plans. His has a reserve, and hers has a forged letter from a bishop. You listen for a bit. When you want to get into somewhere, you tell them, you generally go round and ask the neighbours where the fox does it.
      - They agree to mind the queue. As you go you hear a countess asking a marshal whether he had thought of that, and the marshal saying that he had been coming to it.
    goto: tf_cross
