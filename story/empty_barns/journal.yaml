journal:
  eb_goal_wait:
    under: Goal
    if: visited(eb_arrive)
    done: eb_part != guest
    text: Get out of the guest hall by the third night, and see what is behind the scriptorium.
  eb_goal_barn:
    under: Goal
    if: eb_part != guest
    done: eb_part == after
    text: The king is behind it, and the roll is a hanging list. Get the gate key from the Cellarer, in the great barn.
  eb_goal_leave:
    under: Goal
    if: eb_part == after
    done: visited(ch_arrive)
    text: Have it out with each of the other two, and get to the Chequer before Lady Day.
  eb_lead_book:
    if: visited(eb_locked_in) and (eb_part == guest or visited(eb_leaf))
    done: visited(eb_leaf)
    text: "A day: a page of the account book would be evidence, whatever became of the rest. {hero != countess ? Idony trusts what she can check.}"
  eb_lead_ways:
    if: visited(eb_locked_in) and eb_part == guest
    text: "The barn is being filled with lanterns. The abbot (a day) or the fishpond drain (a day, or a fight) would each give a way in, and less fire. Be caught prying twice, and there will be more."
  eb_lead_giles:
    if: visited(eb_locked_in) and (eb_part == guest or visited(eb_giles_fed))
    done: visited(eb_giles_fed)
    text: "A day: Brother Giles is starving at his own dole hatch. He knows the barn floor{hero != yeoman ? , and the queue are Wat's people}."
  eb_lead_beans:
    if: visited(eb_locked_in) and (eb_part == guest or visited(eb_poppy))
    done: visited(eb_poppy)
    text: "A day, or a fight: save the beans, and the infirmarer may say who at the palace is ill. {hero != knight ? Hamon would want to know.}"
  eb_lead_sim:
    if: visited(eb_sim_in) and jolland_got == undecided
    text: "Jolland will come for Sim when the gate opens, and will not go away with nothing. The abbot (a day) or the novice who copies the names (a day) could make it less{sa_notes ? , and so could the paper from his wagon}."
  eb_lead_kit:
    if: eb_part == after and (freed_kits_mother or not visited(eb_road))
    done: freed_kits_mother
    text: Forty-five pence would get Kit's mother out of the country.
  eb_lead_forgive:
    if: eb_part == after and not visited(ch_arrive)
    text: You will pass the sworn on the road. Some whom you have helped might forgive the debt, and so not hang. It will cost you something.
  eb_lead_proof:
    if: eb_part == after
    done: visited(eb_road)
    text: You have one paper in the king's hand. The other two will give you theirs only if they trust you.
