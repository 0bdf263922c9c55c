journal:
  es_goal_cross: {under: Goal, if: visited(es_arrive), done: visited(es_wages), text: Cross the river and find Master Tripp.}
  es_goal_chain: {under: Goal, if: visited(es_wages), done: visited(es_won), text: "Get Gunnora's chain down before your days run out{guessed ? , though you know now what you are letting through}. It takes a day, and ends your errands."}
  es_goal_south: {under: Goal, if: visited(es_won), done: visited(tf_arrive), text: "Say your goodbyes, and take the boat south."}
  es_lead_boats: {if: visited(es_embassy) and not visited(es_won) and days + visited(es_punt_right) > 108, text: "By boat, {days + visited(es_punt_right) - 108 == 1 ? today only | for {days + visited(es_punt_right) - 108} days, counting today}: fetch Grig's grandson home, or settle the poachers."}
  es_lead_sluice: {if: visited(es_embassy) and not visited(es_won) and not visited(es_flushed) and days + visited(es_floods_right) > 107, text: "By the sluices under the toll house, {days + visited(es_floods_right) - 107 == 1 ? today only | for {days + visited(es_floods_right) - 107} days, counting today}."}
  es_lead_talk: {if: visited(es_embassy) and not visited(es_won) and days > 106, text: "By talking, {days - 106 == 1 ? today only | for {days - 106} days, counting today}. It needs {es_sworn ? Ibbot and one | two} of these: Grig's grandson home, the third weir shored{not hf_retained ? , Jolland's papers from the towpath}."}
  es_lead_early: {if: visited(es_embassy) and not visited(es_won) and days > 107, text: "Settle the chain {days == 108 ? today | within {days - 107} days}, and you will have two in hand, so that the road costs your own people nothing."}
  es_lead_elver: {if: visited(es_embassy) and not visited(es_won), done: es_elver_home, text: "Mother Grig's grandson is bailing the toll barge in the frost, for her arrears (a day)."}
  es_lead_mill: {if: visited(es_embassy) and not visited(es_won), done: visited(es_stood), text: "The mill has stopped, and will soon be frozen for the winter (a day)."}
  es_lead_noll: {if: visited(es_book) and not visited(es_gone), done: freed_noll, text: "Jolland will have Noll in a collar unless his tally is redeemed (30 pence)."}
  es_lead_carter: {if: hero == knight and visited(es_embassy) and not visited(es_won), done: visited(es_kn_freed), text: A carter on the quay has been taken for you (a day).}
  es_lead_coat: {if: hero == countess and visited(es_embassy) and not visited(es_won), done: visited(es_co_morning), text: "The tally is wet, and warping (a day)."}
  es_lead_jossy: {if: hero == yeoman and visited(es_embassy) and not visited(es_won), done: visited(es_ye_line_over), text: "A carrier on the quay has your mother's kettle (a day)."}
