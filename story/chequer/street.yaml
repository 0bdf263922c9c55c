# The night's one menu, the smaller things, and the pawnshop.
items:
  ch_queens_ring:
    name: The queen's ring
    description: Thin gold, with a garnet. The ticket says "A. Rex, fifty pence".
    max: 1
    picture: item_ring

scenes:
  ch_street:
    place: counter_street
    travel: true
    text:
      - if: hero == knight and ch_watches == 5
        text: The sworn have been to see the conduit and the stuffed bear, and are at trestles outside the cookshops, with no watch set. From the hammering over the roofs, it is heavy timber.
      - if: hero == countess and ch_watches == 5
        text: The sworn have paid to see the stuffed bear, and been charged for the conduit. Now they are at the cookshops' trestles, dining on credit. The hammering beyond the roofs is at night rates.
      - if: hero == yeoman and ch_watches == 5
        text: The sworn have seen the conduit and the stuffed bear, and are at trestles outside the cookshops, spending tomorrow's money. One holds out a pie to you. The wind brings hammering, and you let it go by.
      - {if: ch_watches == 4, text: "Lamps are lit along the trestles. The carpenters have sent out for more pegs."}
      - {if: ch_watches == 3, text: "The cookshops are putting up their shutters. It has come on to rain, and the hammering has not slackened."}
      - {if: ch_watches == 2, text: "Past midnight. Good clothes hang in all the upper windows, to let the creases drop. In the Yard they are testing something with sacks, ten at a time."}
      - {if: ch_watches == 1, text: "One hammer is still going. A baker has lit his oven, and the first of the sworn are up, shaving their necks."}
      - {if: ch_watches == 0, text: "The hammering has stopped. They have finished."}
    choices:
      - text: Lodge the proofs with the Council, to expose the king. (2 watches)
        if: not proof_lodged and ch_watches >= 2 and proof == 3 and (has(ch_wren_die) or not (forged_dead or forged_jolland))
        locked: "{proof_lodged ? Done. | {ch_watches < 2 ? There is not enough night left. | {proof < 3 ? It takes three proofs, and you have {proof == 2 ? two | one}. | A forger must bring the Mint's die as well.}}}"
        do: ch_watches -= 2
        goto: ch_council
      - text: Get the loft key, to burn the tallies. (2 watches)
        if: not has(loft_key) and ch_watches >= 2 and (with_hamon or with_idony or with_wat or gunnora_kept or knows_marget or proof >= 2)
        locked: "{has(loft_key) ? Done. | {ch_watches < 2 ? There is not enough night left. | No friend would hold the stair for you.}}"
        do: ch_watches -= 2
        goto: ch_curfew
      - text: Win the trust of the sworn, to rebel alone. (3 watches)
        if: >-
          not sworn_sounded and ch_watches >= 3 and signers + warned >= 5 + sabeth_lied + (jolland_got == list and not eb_list_short)
          and ((great_tally == hamon and (hero == knight or with_hamon))
          or (great_tally == idony and (hero == countess or with_idony)) or (great_tally == wat and (hero == yeoman or with_wat)))
        locked: "{sworn_sounded ? Done. | {ch_watches < 3 ? There is not enough night left. | {signers + warned < 5 + sabeth_lied + (jolland_got == list and not eb_list_short) ? It takes five voices, and you signed or warned {signers + warned}. {sabeth_lied ? Sabeth's cancels one.} {jolland_got == list and not eb_list_short ? Jolland's list cancels one.} | The Saltry tally is with one who has left you.}}}"
        do: ch_watches -= 3
        goto: ch_round
      - {text: See to something smaller. (a watch), if: ch_watches >= 1, goto: ch_small}
      - {text: Stop at the sworn's tables., goto: ch_sworn}
      - {text: Go into the pawnshop., goto: ch_pawnshop}
      - {text: Go into the Last Penny., goto: ch_penny}
      - {text: Give up the rest of the night and wait for dawn., if: ch_watches > 0, goto: ch_night}
      - {text: Make ready for dawn., if: ch_watches == 0, goto: ch_night}

  ch_small:
    text:
      - {if: hero == knight, text: "You used to clear this street for him in four minutes. The cookshop woman tells the next customer loudly that she has never seen you before."}
      - {if: hero == countess, text: "You have written to Saltry's bankers every quarter since you were twelve, and had imagined pillars. It is over a tripe shop."}
      - {if: hero == yeoman, text: "You cannot get the wind here at all. It comes round every corner separately, like bailiffs."}
    choices:
      - {text: "Try the Mint for its die, which would be a proof. (a watch)", if: not has(ch_wren_die), goto: ch_mint}
      - text: Take the queen's ring to the little princess, who knows a way round the stair guard. (a watch)
        if: has(ch_queens_ring) and ch_watches >= 1
        locked: "{visited(ch_ring_given) ? Done. | It is in the pawnshop, at 50 pence.}"
        do: ch_watches -= 1
        goto: ch_ela
      - text: Warn the sworn, so that fewer stand against you at dawn. (a watch)
        if: ch_warning == none and ch_watches >= 1
        do: ch_watches -= 1
        goto: ch_warn
      - text: "See the carpenter{ch_bray_off ? , who pays 12 pence |, for 12 pence or a way to thin the king's guard}. (a watch)"
        if: not visited(ch_wright) and ch_watches >= 1
        do: ch_watches -= 1
        goto: ch_wright
      - text: Go after Jolland, through his knives. (a watch, and a fight to the death)
        if: not visited(ch_cellar_won) and not visited(ch_hunt) and ch_watches >= 1
        do: ch_watches -= 1
        goto: ch_hunt
      - text: Have supper with your friends, and practise. (a watch, +1 to an attribute)
        if: (with_hamon or with_idony or with_wat) and not visited(ch_supper) and ch_watches >= 1
        do: ch_watches -= 1
        goto: ch_supper
      - text: Sleep under the arch. (a watch, +8 to full health)
        if: ch_watches >= 1
        once: true
        do: [ch_watches -= 1, max_health += 8, health = max_health]
        reply: You are given a place between a tinker and the drain. A child uses you as a bolster, and complains of the stuffing. You had not expected to sleep, and go down like a bucket.
        goto: ch_turn
      - {text: Think again., goto: ch_street}

  # Every errand comes back by here. Jolland's men wait until the street has emptied.
  ch_turn:
    branch:
      - {if: ch_watches <= 3 and not visited(ch_guide) and not visited(ch_cellar), goto: ch_torch}
      - {goto: ch_street}

  ch_pawnshop:
    text:
      - first: The shop goes back a long way, and everything in it has a ticket. There are ploughs on the ceiling.
      - {if: hero == knight, first: "Third shelf, the king's boots. Fourth, his saddle. You reported each of these as stolen, and he told you to leave it with him."}
      - {if: hero == countess, first: "On a high shelf is a christening mug with the Saltry arms. The ticket is in Piers's writing, and the sum is exactly what your Latin master cost. You did not even attend."}
      - {if: hero == yeoman, first: "You know one of those ploughs. It is the Ormerods', with the mended stilt, and it still has your parish on it, dried."}
      - speaker: uncle
        first: Have you come back for something? No. No, I'd know you. Four thousand and six tickets, and I'd know every one of them in the dark. Well, buy something, then.
        later: The bell went, and I thought, that's the man for the harp.
    choices:
      - {text: Buy and sell., goto: ch_shop}
      - {text: What is that under the glass?, if: not visited(ch_ring_redeemed), goto: ch_ring}
      - {text: Go out., goto: ch_street}

  ch_shop:
    text:
      - uncle: Palace armoury, February. Back by Easter, they told me. They all name a day.
    shop:
      sells: [marshals_sword, headsmans_axe, assay_needles, pen_knives, yew_warbow, steel_bow, mail_shirt, card_loaf, card_bell, bread, pie, ale, salve]
      buys:
        - {item: candles, price: 9}
        - {item: salt, price: 10}
        - wood_axe
        - hay_fork
        - shearing_blades
        - bodkins
        - ash_longbow
        - coney_bow
        - eel_spear
        - peat_spade
        - gutting_knives
        - eel_hooks
        - fowling_bow
        - toll_crossbow
        - salt_maul
        - wardens_pike
        - saltry_stilettos
        - salt_shards
        - horn_bow
        - double_bow
        - sheepskin
        - eelskin_jack
        - brigandine
        - hobnails
        - pilgrim_badge
        - hawk_bell
      leave: ch_pawnshop

  ch_ring:
    text:
      - speaker: uncle
        first: The late queen's. He brought it in himself, in a hood. I offered forty pounds. Fifty pence, he said, he was only fifty short that week, and he'd like to think it could be afforded. Back on Monday, he said. The little girl comes and breathes on the window.
        later: Still fifty. I don't charge interest, it only puts them off coming.
    choices:
      - {text: I have come back for it. (50 pence), if: gold >= 50, locked: It takes fifty pence., do: [gold -= 50, give ch_queens_ring], goto: ch_ring_redeemed}
      - {text: Leave it under the glass., goto: ch_pawnshop}

  ch_ring_redeemed:
    text:
      - He has to look up how it is done. Then he tears the ticket across, and has to sit down on a pledged commode.
      - uncle: Four thousand and five. It's started. They'll all be coming now.
    goto: ch_pawnshop
