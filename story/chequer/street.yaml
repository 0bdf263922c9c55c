items:
  ch_queens_ring:
    name: The queen's ring
    description: Thin gold, with a garnet. The ticket says "A. Rex, one shilling".
    max: 1
    picture: item_ring

scenes:
  ch_street:
    place: counter_street
    travel: true
    text:
      - first: The sworn are seeing the sights. They have seen the conduit and the stuffed bear, and now they are all at trestles outside the cookshops, spending tomorrow's money. Over the roofs comes a steady noise of hammering.
        later: The trestles are still full, and the hammering has not stopped.
      - {if: hero == knight, first: "You used to clear this street for him, with six men, in four minutes. The cookshop woman knows you at once. She tells the next customer loudly that she has never seen you before, and gives you the big half of a sausage."}
      - {if: hero == countess, first: "Saltry's bankers are at number nine. You have written to them every quarter since you were twelve, and had imagined pillars. It is over a tripe shop. Through the window a boy is ruling a great many pages, with columns for age and teeth."}
      - {if: hero == yeoman, first: "All these people, and none of them anything to do with sheep. A pie is fourpence and you can see daylight through it. You cannot get the wind at all; it comes round every corner separately, like bailiffs."}
      - {if: ch_warning == believed, text: "Nobody is singing now. Several people are writing letters, and a queue has formed for the one who can spell."}
    choices:
      - {text: Go among the sworn., goto: ch_sworn}
      - {text: Go into the pawnshop., goto: ch_pawnshop}
      - {text: A link-boy is offering to light your way., if: not visited(ch_guide_done), goto: ch_guide}
      - {text: Go to the Last Penny., goto: ch_penny}
      - {text: Go to the Mint., goto: ch_mint}
      - {text: Go to Chequer Yard., goto: ch_yard}
      - {text: Go back to Pay Gate., goto: ch_gate_inside}

  ch_pawnshop:
    text:
      - first: The shop goes back a long way, and everything in it has a ticket. There are ploughs on the ceiling. A small man is going along the shelves with a duster, saying good night.
      - {if: hero == knight, first: "Third shelf, the king's boots. Fourth, his saddle, and his father's saddle. You reported each of these as stolen, and he told you to leave it with him."}
      - {if: hero == countess, first: "On a high shelf is a christening mug with the Saltry arms on it. The ticket is two years old, in Piers's writing, and the sum is exactly what your Latin master cost. You did not even attend."}
      - {if: hero == yeoman, first: "You know one of those ploughs. It is the Ormerods', with the mended stilt. It has come two hundred miles to hang upside down, and it still has your parish on it, dried."}
      - speaker: uncle
        cycle:
          - There, there. It's only a customer. Nobody's going to be sold who doesn't want to be.
          - Look who's come back! No, not for you, dear. Lie down.
    choices:
      - {text: Buy and sell., goto: ch_shop}
      - {text: What is that under the glass?, if: not visited(ch_ring_redeemed), goto: ch_ring}
      - {text: Do people ever pawn their tallies?, goto: ch_make_over}
      - {text: Go out., goto: ch_street}

  ch_shop:
    text:
      - uncle: Stand up straight, all of you. These came from the palace armoury in February, poor lambs, and they've never been out in the wet.
    shop:
      sells: [marshals_sword, headsmans_axe, assay_needles, pen_knives, yew_warbow, steel_bow, mail_shirt, card_loaf, card_bell, bread, pie, ale, salve]
      buys:
        - {item: candles, price: 10}
        - {item: salt, price: 12}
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

  ch_make_over:
    text:
      - uncle: They try, don't they, my sticks? It only takes two witnesses. You hand it over, you say it's his now, and it's as if he'd lent the corn himself. One person could be owed the lot by dinner time.
      - uncle: But they get as far as the counter and can't let go. You'd have to think the world of somebody.
      - And if that one person turned traitor, there would be no call to hang the rest.
      - {if: signers >= 5, text: "You can think of {signers} people who took the pen because it was you holding it."}
      - {if: signers < 5, text: "Most of the roll was gathered by other hands. They would not know you from the bear."}
    goto: ch_pawnshop

  ch_ring:
    text:
      - speaker: uncle
        first: She's the queen's, aren't you? The late queen's. He brought her in himself, in a hood, with a stick. I offered forty pounds. He said a shilling, he was only a shilling short that week, and he'd like to think that someone could afford her.
        later: Still a shilling, aren't you, dear? Don't get your hopes up.
      - {speaker: uncle, first: "Three years, and not one of them's been come back for. I do tell them it's the weather."}
    choices:
      - {text: I have come back for her., if: gold >= 12, locked: It takes twelve pence., do: [gold -= 12, give ch_queens_ring], goto: ch_ring_redeemed}
      - {text: Leave her under the glass., goto: ch_pawnshop}

  ch_ring_redeemed:
    text:
      - He has to look up how it is done. Then he tears the ticket across, and turns round to the shelves with the halves held over his head.
      - uncle: You see? You see? What did I always say?
      - uncle: There's a little girl sits on the steps in the Yard. You'll like her, dear. She has your finger.
    goto: ch_pawnshop

  ch_guide:
    text:
      - He is a big link-boy, about thirty, with a nice open face. He says that he knows a way into the counting hall tonight, through a cellar, no charge. He calls you by name.
      - {if: visited(ch_tabitha_warns), text: "This will be the one that Tripp hired. He has a pot of mustard in his pocket."}
    choices:
      - {text: Lead on., goto: ch_cellar}
      - text: Tell Master Tripp that I said no, thank you.
        if: visited(ch_tabitha_warns)
        do: [gold += 10, give pie]
        reply: His face falls. It was a lovely cellar, he says; the gentleman put a rug in. He had better give you the supper, since it is paid for, and the tenpence for inconvenience.
        goto: ch_guide_done
      - {text: Another time., goto: ch_street}

  ch_cellar:
    text:
      - Three turnings on he puts out the torch. The cellar door is open. You can see a camp bed down there, and a pie under a cloth.
      - It is only until noon, he says, shaking out a blanket, and any one of you would do to be going on with. The people who were walking home behind you have all stopped.
    battle:
      encounter: hired_knives
      allies: {ally_hamon: with_hamon, ally_idony: with_idony, ally_wat: with_wat, drover_dog: has_dog}
      win: ch_cellar_won
      flee: ch_street

  ch_cellar_won:
    do: give pie
    text: They were told not to hurt you, and feel that it has been all one way. You take the pie. Under it is a note, with a little cross where you were to sign for the blanket.
    goto: ch_guide_done

  ch_guide_done:
    goto: ch_street
