scenes:
  hf_mab:
    text:
      - if: not visited(hf_won)
        speaker: mab
        first: It's you, from the cart. This is my well. Looking's free. If you want to drop anything down it, that's by arrangement.
        later: You again. I'm open till dinner.
      - if: visited(hf_won)
        mab: See me at the gate before you go. It's business.
    choices:
      - text: Why is there wool on your knees?
        if: not visited(hf_won) and not visited(hf_creep_told) and not visited(hf_bucket_wrong)
        goto: hf_mab_terms
      - text: Buy the way into the pound. (3 pence)
        if: not visited(hf_won) and not visited(hf_creep_told) and visited(hf_bucket_wrong) and gold >= 3
        do: gold -= 3
        goto: hf_creep_told
      - text: What are you playing?
        once: true
        reply:
          - mab: Lenders. You give away your dinner and then you stand by the road. Everybody's one but me. I asked the king's man and he'd no call for a button.
      - text: Why are you measuring my head?
        if: hero == knight and visited(hf_creep_told) and not visited(hf_play_king)
        goto: hf_play_king
      - text: Can you read that paper on the church door?
        if: hero == yeoman and not visited(hf_notice)
        goto: hf_notice
      - {text: Leave her to her well., goto: hf_people}

  hf_mab_terms:
    text:
      - mab: I go visiting. She's called Parsnip and she's been seized. I've got a way into the pound, and you can have it for one riddle. One go.
    goto: hf_bucket

  hf_bucket:
    text:
      - mab: They hang me and drown me twenty times a day, and I never did anything. Then they're cross if I don't bring them a drink. What am I?
    riddle:
      answers: [bucket, well bucket, pail, your bucket, bucket in the well, water bucket]
      hints:
        - She is leaning on the answer, and trying to hide it with her elbow.
        - It rattles on the way down the well, and drips on the way up.
      right: hf_creep_told
      wrong: hf_bucket_wrong
      leave: hf_people

  hf_bucket_wrong:
    text:
      - mab: It's the bucket. I was leaning on it. It's threepence now.
    goto: hf_mab

  hf_creep_told:
    text:
      - mab: All right. There's a sheep-creep in the north wall, behind the thorn. That's a hole. It comes out at the back of him, where he does his adding. I go every morning.
      - if: hero == knight
        mab: You'll have to take your shoulders off.
      - if: hero == countess
        mab: You'll have to go in flat, like a letter. Why don't you bend?
      - if: hero == yeoman
        mab: Hold your ears in.
    goto: hf_mab
