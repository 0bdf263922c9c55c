revisions:
  calendar:
    adds: days
    note: >-
      Since this game was saved, the story has gained a calendar, and errands, work and rest now spend days. You keep all
      that you had and all that you did, and have the whole of the time that is allowed where you stand.
    do:
      - {if: visited(hf_arrive), do: [days = 131, leave_on = 124]}
      - {if: visited(es_arrive), do: [days = 110, leave_on = 105]}
      - {if: visited(es_redeemed), do: freed_noll = true}
      - {if: visited(es_order), do: clue_seal = true}
      - {if: visited(tf_arrive), do: [days = 51, leave_on = 0]}
      - {if: tf_act == 1, do: tf_hours = 3}
      - {if: tf_act >= 2, do: tf_hours = 9}
      - {if: visited(tf_book), do: clue_script = true}
      - {if: visited(sa_arrive), do: [days = 29, leave_on = 23]}
      - {if: sa_ransom == settled and not visited(sa_dabb_cheated), do: freed_dabb = true}
      - {if: visited(eb_arrive), do: [days = 10, leave_on = 7]}
      - {if: visited(ch_arrive), do: [days = 1, leave_on = 0]}
      # Earlier in the last night there are five watches to spend, and what was already done is not asked for again.
      - {if: visited(ch_exam_passed) and proof == 3, do: proof_lodged = true}
      - {if: ch_warning == believed and signers >= 5, do: sworn_sounded = true}
      # The last night is over, and was not paid for in watches: what was open then stays open.
      - {if: visited(ch_vigil), do: [proof_lodged = proof == 3, sworn_sounded = signers >= 5, ch_watches = 0]}
      - {if: visited(ch_dawn), do: days = 0}
