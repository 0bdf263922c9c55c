journal:
  hf_lead_mab:
    if: visited(hf_mab_terms)
    done: visited(hf_creep_told) or visited(hf_won)
    text: Mab knows a way into the Crown Pound. Her price is the answer to a riddle.

scenes:
  hf_mab:
    text:
      - if: not visited(hf_won)
        speaker: mab
        first: This is my well. Looking's free. If you want to drop anything down it, that's by arrangement.
        later: You again. I'm open till dinner.
      - if: visited(hf_won)
        mab: I've got my lamb back, so I've got capital now. See me at the gate before you go. It's business.
    choices:
      - text: Why is there wool on your knees?
        if: not visited(hf_won) and not visited(hf_creep_told)
        goto: hf_mab_terms
      - text: Tell me the way into the pound again.
        if: not visited(hf_won) and visited(hf_creep_told)
        reply:
          - mab: North wall, behind the thorn. Breathe out. That one was free, and I shan't do it again.
      - text: What are you playing?
        once: true
        reply:
          - mab: Lenders. You give somebody your dinner and then you stand by the road.
          - mab: Everybody's one but me. Mam's one. Even Daft Peter's one. I asked the king's man and he said they'd no call for a button.
      - text: Can you read that paper on the church door?
        if: hero == yeoman and not visited(hf_notice)
        goto: hf_notice
      - {text: Leave her to her well., goto: hf_people}

  hf_mab_terms:
    text:
      - mab: I visit somebody. She's called Parsnip and she's been seized. I've got a way into the pound that the Distrainer doesn't know.
      - mab: You can have it for one riddle. If you get it wrong you have to go again, and I get to look at you.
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
    text: She looks at you. It is quite as bad as she implied.
    goto: hf_bucket

  hf_creep_told:
    do: give cheese
    text:
      - mab: Somebody told you. All right. There's a sheep-creep in the north wall, behind the thorn. That's a hole. It comes out at the back of him, where he does his adding.
      - if: hero == knight
        mab: You'll have to take your shoulders off.
      - if: hero == countess
        mab: You'll have to go in flat, like a letter. Why don't you bend?
      - if: hero == yeoman
        mab: Hold your ears in.
      - mab: This cheese is for Parsnip. She doesn't like it, so you can have it after you've offered.
    goto: hf_people
