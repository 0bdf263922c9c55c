scenes:
  hf_news:
    text:
      - It is a drover, who left a week after you.
      - if: hf_wood != given and hf_wood != cut
        hf_drover: Priest ran out of pews to burn. Four died in that vestry, and the priest's mother was one.
      - if: (hf_wood == given or hf_wood == cut) and not visited(hf_ash_runs)
        hf_drover: All nine walked out of that vestry, on your ash.
      - if: visited(hf_ash_runs)
        hf_drover: They eked out your wood, and only lost one.
      - if: hf_dean != home and hf_dean != found
        hf_drover: We found Widow Crake's other dog. Well, the collar.
      - if: hf_oats != home and hf_oats != got
        hf_drover: Moulds have nothing to sow.
      - if: visited(hf_last_pence) and not freed_squire
        hf_drover: That squire he chalked is at the Factor's kennels. He's lost an ear, and apologised.
      - if: freed_squire
        hf_drover: Your squire's keeping the pound. There's nothing in it, but it's kept.
      - if: visited(hf_thorn_caught) and not hf_davy_spared
        hf_drover: The boy at Thorn's learning to write left-handed.
      - if: hf_way == stormed
        hf_drover: Mab's arm set crooked. She charges to see it.
      - if: hf_way == lost
        hf_drover: They call you Farthing, at home. It's not meant kindly.
      - if: hf_way == proved
        hf_drover: Jolland's had your name said over to the dogs.
      - if: hf_robbed or visited(kn_beaten) or visited(co_beaten) or visited(ye_beaten) or visited(hf_bailiffs_won)
        hf_drover: And there's a man drinking your money at the Tup.
      - if: hf_retained
        hf_drover: Edith Sayer spits when you're mentioned. It's the thumb.
      - if: hf_valuer
        hf_drover: Gate still thinks you were a valuer.
      - if: hf_slate_sold
        hf_drover: Factor's had Gammage's shop.
    return: true
