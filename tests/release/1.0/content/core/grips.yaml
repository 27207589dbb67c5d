# Ways to hold a weapon. Each figure multiplies how much of that arm or hand an attacker is offered.

grips:
  # A rapier, a saber or a hand axe. The other arm stays back, unless it has a shield.
  single_hand:
    hands: 1
    main_side: {arm: 1.2, hand: 1.4}
    off_side:  {arm: 0.6, hand: 0.5}

  # A longsword or a katana, with both hands on the hilt.
  two_hand_long:
    hands: 2
    main_side: {arm: 1.2, hand: 1.3}
    off_side:  {arm: 1.1, hand: 1.2}

  # A poleaxe at close quarters, or a sword held by the blade. The hands are near the body.
  two_hand_short:
    hands: 2
    main_side: {arm: 0.9, hand: 1.1}
    off_side:  {arm: 1.0, hand: 1.3}

  # A spear at full reach. The off hand leads, far down the shaft.
  polearm_extended:
    hands: 2
    main_side: {arm: 0.8, hand: 0.7}
    off_side:  {arm: 1.4, hand: 1.7}

  # A sword with a buckler or a dagger, which turns back half of all attempts to get around that side.
  main_and_off:
    hands: 1
    main_side: {arm: 1.1, hand: 1.1}
    off_side:  {arm: 1.1, hand: 1.2}
    contests: {outside: 50%}
