journal:
  eb_goal_wait:
    under: Goal
    if: visited(eb_arrive)
    done: eb_part != guest
    text: Find out why the abbey has locked you in until the day after Lady Day.
  eb_goal_barn:
    under: Goal
    if: eb_part != guest
    done: eb_part == after
    text: The king is behind it, and the roll is a hanging list. Get the gate key and the account book from the Cellarer, in the great barn.
  eb_goal_leave:
    under: Goal
    if: eb_part == after
    done: visited(ch_arrive)
    text: Have it out with each of the other two, in the guest hall. Then take the road from the gate.
  eb_lead_room:
    if: eb_room
    done: visited(eb_night)
    text: A room behind the scriptorium is open only at night. Wait for supper in the guest hall, and get out.
  eb_lead_ways:
    if: eb_part != guest
    done: eb_part == after
    text: The barn is barred. Brother Giles at the gate, and the old abbot in the garth, each know the place better than they seem to. Either way in will do, and both would help to save it.
  eb_lead_giles:
    if: visited(eb_giles_caught)
    done: visited(eb_giles_fed) or visited(ch_arrive)
    text: Brother Giles is giving away his own ration. Bring him a loaf, and watch him eat it.
  eb_lead_beans:
    if: visited(eb_mede)
    done: visited(eb_poppy) or visited(ch_arrive)
    text: Brother Mede might say who his weekly bottle is for, if Sim's crows were got off the beans.
  eb_lead_proof:
    if: eb_part == after
    done: visited(eb_road)
    text: Three proofs would show the Council that the king ordered it all. You have one paper, and the Cellarer's book counts if it was saved. The other two will give you theirs only if they trust you.
