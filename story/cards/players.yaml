# Who plays cards, from the easiest to the hardest. Six of them are the taverns' regulars.
card_players:
  daft_peter:
    name: Daft Peter
    hint: He plays in the Tup, and loves his cards too much to spend them. He will show you how it goes.
    face: face_youth
    house: bell
    level: easy
    prize: knights
    says:
      greets: You be blue. I'll tell you if you go wrong, and you tell me.
      gloats: Was that good? That looked good.
      frets: Oh, I liked him. He had a name.
      wins: I won! Wait till I tell the sheep.
      loses: That's how I'd have done it, if I'd thought of it.
  the_carter:
    name: Gamel Drover
    hint: He has eighty bullocks waiting, and comes straight at your hall. Leave somebody at home.
    face: face_man
    house: ram
    level: easy
    style: bold
    adds: {forced_march: 2, shield_wall: 1}
    prize: shield_wall
    says:
      greets: Quick one. I have left the dog in charge.
      gloats: Straight road's the shortest.
      frets: Who put that there?
      wins: And I'll still make the bridge by dark.
      loses: Should have gone round. I never go round.
  widow_loach:
    name: Widow Loach
    hint: She has buried three bargemen, and treats the water on the board as a road.
    face: face_old_woman
    house: eel
    level: easy
    style: sly
    adds: {ferry: 1, salt_the_wound: 2, rats: 2, spring_tide: 1}
    prize: pickled
    says:
      greets: Sit down, dear. That was my second husband's chair.
      gloats: They go so quickly, don't they?
      frets: Well. I've lost better men than that.
      wins: I'll light a candle for you.
      loses: You'd have made a good fourth.
  the_novice:
    name: Novice Bertram
    hint: He has read a book on it. He stays behind walls, with bows, as the book says.
    face: face_monk
    house: hound
    style: wary
    prize: siege_train
    says:
      greets: If anyone comes, this is a lesson in arithmetic.
      gloats: Chapter four!
      frets: That is not in the book.
      wins: I shall have to confess to pride.
      loses: There may be a second volume.
  long_meg:
    name: Long Meg
    hint: Meg Tansley deals under Hodge's table, and is fond of cards that spoil yours.
    face: face_woman
    house: mask
    style: sly
    adds: {lock_in: 1, drummer: 2}
    prize: lock_in
    says:
      greets: Mind your head, and watch my hands. It won't help.
      gloats: You were watching the wrong hand.
      frets: Who taught you that? I'll have a word with them.
      wins: Come again. Bring a friend with money.
      loses: Fairly, too. How horrible.
  the_sergeant:
    name: Sergeant Griselda
    hint: She keeps one big army and walks it at whatever you care for. Do not meet it on her initiative.
    face: face_soldier
    house: wolf
    style: bold
    symmetrical: false
    adds: {shield_wall: 2, armoury: 1}
    prize: armoury
    says:
      greets: I've done this with real ones. These complain less.
      gloats: Close up, there.
      frets: Steady. Steady, I said.
      wins: Dismissed.
      loses: I'd have served under you, and grumbled.
  gaffer_samphire:
    name: Gaffer Samphire
    hint: Sixty years of waiting for brine to dry. He takes his towns and lets you come to him.
    face: face_old_man
    house: heron
    style: wary
    adds: {sanctuary: 1, relic: 2, spring_tide: 1}
    prize: spring_tide
    says:
      greets: No hurry. There never has been.
      gloats: Tide's turning.
      frets: It'll come back in. It does.
      wins: You only had to wait.
      loses: Hm. I'll think about that till spring.
  the_chandler:
    name: Master Taper
    hint: A chandler, who grows rich first and fights afterwards. Strike before he can pay for it.
    face: face_merchant
    house: candle
    style: greedy
    symmetrical: false
    adds: {mint: 2, spy: 1, hell_mouth: 1}
    prize: hell_mouth
    says:
      greets: I play by the inch of candle. My candle.
      gloats: Compound, you see.
      frets: That was an asset!
      wins: A pleasure doing business.
      loses: I shall write it off.
  corrody_pegg:
    name: Corrody Pegg
    hint: He bought bed and board at the abbey for life, and means to get his money's worth here too.
    face: face_old_man
    house: ram
    style: greedy
    adds: {harvest: 2, second_sowing: 2, the_rising: 1, iron_host: 1}
    prize: the_rising
    says:
      greets: They gave me two years to live, nineteen years ago. Your deal.
      gloats: I'll have that, and what comes with it.
      frets: I was promised that for life.
      wins: Outlived another.
      loses: I'll see you out yet.
  the_wrecker:
    name: Black Avelin
    hint: She lives on what the sea brings in. She looks ahead, and your stores are not safe.
    face: face_woman
    house: gull
    level: hard
    style: bold
    symmetrical: false
    prize: iron_host
    says:
      greets: Steer for the light, my lovely.
      gloats: Rocks. Who'd have thought it?
      frets: Wind's backed.
      wins: And it all washes up at my door.
      loses: You've sailed this coast before.
  the_locksmith:
    name: Jordan the Lock
    hint: He finds the one way in that you have left open. Count how far his riders can go.
    face: face_clerk
    house: key
    level: hard
    adds: {siege_train: 1, warwolf: 1}
    prize: warwolf
    says:
      greets: Everything opens. It's only a matter of where you lean.
      gloats: Click.
      frets: Stiff, this one.
      wins: You left it on the latch.
      loses: Who made you? I'd like to see the drawings.
  widow_quatrain:
    name: Widow Quatrain
    hint: She deals at the Last Penny, to clerks who count for a living, and has not lost in twenty-two years.
    face: face_old_woman
    house: crow
    level: hard
    style: sly
    adds: {spy: 1, assassin: 2, kings_ransom: 1}
    prize: kings_ransom
    twists:
      forewarned: {level: normal, note: "You open as Corrody Pegg told you to. She knows whose opening it is, and it puts her off her game."}
    says:
      greets: I am told that you are good. I am told so many things.
      gloats: As I had it written down.
      frets: Oh. How refreshing.
      wins: Do not take it to heart. Everybody does.
      loses: Twenty-two years. Thank you. I was so bored.
