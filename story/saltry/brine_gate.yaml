# A night with the smugglers.
scenes:
  sa_lift:
    place: brine_gate
    text:
      - Five oak paddles hold the sea out of Saltry's cellars. Some pleasant young men would be delighted to row you to the boat. While you wait it shows one flash, and they answer six; later three, and they answer four.
      - Well out from shore they ship the oars and hand you the lantern. Any friend of Sukey's will know what to do.
    choices:
      - {text: Take the lantern., goto: sa_lamp}
      - {text: Stand up and draw., goto: sa_smugglers}

  sa_lamp:
    text:
      - One flash was answered with six, and three with four. Now the boat shows five. How many flashes do you give?
    riddle:
      answers:
        - '2'
        - two
        - twice
        - two flashes
        - 2 flashes
      exact: true
      hints:
        - Add each signal to its answer.
        - They always come to seven, like the top and bottom of a die.
      right: sa_lamp_right
      wrong: sa_smugglers

  sa_lamp_right:
    text: The young men put away several things that you had not seen them get out. One of them returns your purse.
    goto: sa_sukey

  sa_smugglers:
    text: They are sorry about this. They run the skiff on to a sandbank, where a good many more are waiting among the sacks. It is your only way back, and they have brought a mallet.
    battle: {encounter: salt_smugglers, win: sa_smugglers_won, lose: sa_smugglers_lost}

  sa_smugglers_won:
    text:
      - A broad woman in a man's hat wades over from the boat and looks at what is left of her staff.
      - sukey: If those were mine, I'd be docking them. You'd better not come aboard. Mind the step.
    goto: sa_sukey

  sa_smugglers_lost:
    do: [sa_sacks -= 1, "health = max(health, max_health / 2 + 1)"]
    text:
      - The noise brings out the host's guard boat, and the whole night's cargo goes over the side. You are left on the bank to walk home at the ebb.
      - At dawn there are women out on the mud with spoons, scraping up paste. One of them asks if you saw what happened.
    goto: sa_town

  sa_sukey:
    do: [sa_culvert = true, {if: visits(sa_sukey) == 1, do: sa_sacks += 1}]
    text:
      - sukey: If there was a boat, you'd be on it, and you'd be rowing. And if a person wanted the keep, she'd never say it was the third paddle, nor what brine does to a wall made of salt.
      - {if: sa_war_plan == boats, sukey: "Suppose some fool with a spoon had put guard boats out. She'd have to go round by the sands. Row."}
      - With an extra oar she lands a day's more bread. She would carry more, if anyone got it out of Jolland's barn.
    choices:
      - text: What do you charge the town for this?
        if: not sa_flour
        do: sa_flour = true
        reply:
          - sukey: A farthing a stone. Daylight robbery.
          - She has just paid Jolland's man a shilling for it, in seed pearls, out of the locker under your seat.
      - {text: Nobody smuggles at a loss. Open the locker., if: sa_flour and not visited(sa_sukey_secret), goto: sa_sukey_secret}
      - {text: Have her land you in the town., goto: sa_town}
      - {text: Have her land you behind the camp., if: not visited(sa_piers_down), goto: sa_camp}

  sa_sukey_secret:
    secret: Who pays Sukey
    text:
      - It is one sleeve of a man's blue court gown, with the pearls half picked off. The rest has been sold.
      - sukey: Say a lord wanted his town fed. Say they'd not take charity off him, being sore about the wages. But they'd take it off a criminal, and enjoy it. He'd be down to the one shirt by now.
      - {if: hero == knight, text: "You announced this gown once, at a Christmas court. You fold the sleeve properly before you shut the lid."}
      - {if: hero == countess, text: "He wore it to your father's funeral, having no black. You hid your face in that sleeve, and the pearls left dents."}
    choices:
      - {text: Have her land you in the town., goto: sa_town}
      - {text: Have her land you behind the camp., goto: sa_camp}

  sa_drain:
    place: saltry_keep
    do: sa_flooded = true
    text:
      - The paddle comes up with a groan, and the spring tide goes in ahead of you. You follow
          it on hands and knees. In the cellar the walls have begun to tick and run.
      - if: hero == countess
        text: You were always told that a bear lived down here. You find that you are still keeping to the left,
          away from it.
      - if: hero == knight
        text: No grating, and no sentry. You will have to speak to someone about this afterwards.
      - if: hero == yeoman
        text: You go up it with the bow in your teeth. You have sent a ferret into better places, and you take
          back some things you said to it.
    goto: sa_landing
