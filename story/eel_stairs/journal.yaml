journal:
  es_goal_cross: {under: Goal, if: visited(es_arrive), done: visited(es_wages), text: Cross the river and find Master Tripp.}
  es_goal_chain: {under: Goal, if: visited(es_wages), done: visited(es_won), text: "Find a way into the toll house, and get Gunnora's chain down."}
  es_goal_south: {under: Goal, if: visited(es_won), done: visited(tf_arrive), text: "Gather what names you can, then take the boat south from the toll house."}
  es_lead_sluice: {if: (visited(es_elver) or es_elver_home) and not visited(es_won), done: visited(es_jammed), text: A pole in the third sluice would open a way under the toll house.}
  es_lead_barge: {if: visited(es_embassy) and not visited(es_won), done: visited(es_elver) or es_elver_home, text: "The boy on the toll barge, below the toll house, knows the sluices."}
  es_lead_supper: {if: visited(es_embassy) and not visited(es_won), done: visited(es_supper), text: The other two from the ferry are having supper at the Drowned Man.}
  es_lead_boats: {if: (es_elver_home or visited(es_weir_settled)) and not visited(es_won), text: The eel-wives will row you in by night. Whistle from the toll house weir.}
  es_lead_elver: {if: visited(es_grig) and not visited(es_gone), done: es_elver_home, text: Mother Grig's grandson is held on the toll barge for her arrears.}
  es_lead_grig: {if: es_elver_home and not visited(es_gone), done: signed_grig, text: "Mother Grig might sign now, if asked."}
  es_lead_mill: {if: visited(es_wages) and not visited(es_gone), done: signed_perkin, text: "The miller is owed a great deal. He might sign for someone who did him a kindness."}
  es_lead_noll: {if: visited(es_rag) and not visited(es_gone), done: visited(es_noll_free), text: Fitch has Noll's pawned tally. Noll would like it back.}
  es_lead_petronel: {if: visited(es_petronel) and not visited(es_gone), done: visited(es_shrine), text: Sister Petronel is waiting by the ferry for an escort.}
  es_lead_jankin: {if: visited(es_wages) and not visited(es_gone), done: es_jankin_trade != none, text: Jankin Straw is in the Drowned Man with nothing to join.}
  es_lead_carter: {if: visited(es_kn_cage) and not visited(es_gone), done: visited(es_kn_lesson), text: A carter on the quay has been taken for you. You owe him some help.}
  es_lead_coat: {if: visited(es_co_overboard) and not visited(es_gone), done: visited(es_co_morning), text: The tally is wet. Find somewhere on the quay to dry it.}
  es_lead_salt: {if: visited(es_co_morning) and not visited(es_gone), done: visited(es_co_settled), text: Somebody has raised the price of salt in your name.}
  es_lead_jossy: {if: visited(es_ye_carrier) and not visited(es_gone), done: visited(es_ye_parted), text: "Jossy Thwaite is stuck on the quay, and acting oddly."}
