# The plain attacks of the arena, and the gear that core lacks. Most attacks are core's, given a time and a
# target. Each reaches only what is in front of its user, both when it begins and when it lands, so facing matters: step
# to a foe's flank while it winds up, and the blow comes to nothing.

weapons:
  short_bow:
    damage: {type: pierce, min: 4, max: 8}
    reach: 20
    grip: two_hand_short
  # With no grip, these two take no hand.
  stone_fists:
    damage: {type: crush, min: 11, max: 18}
    reach: 5
  boot:
    damage: {type: crush, min: 3, max: 6}
    reach: 2

# Core's harness leaves the hands and neck bare, and one cut from a longsword takes either.
armor:
  gauntlets:
    layer: 2
    parts: [elbow, forearm, wrist, hand, finger, thumb]
    surfaces: [front, back, sides]
    protection: {cut: 7, pierce: 5, crush: 3}
  gorget:
    layer: 2
    parts: [neck]
    surfaces: [front, sides]
    protection: {cut: 7, pierce: 5, crush: 3}

techniques:
  hew:
    extends: downward_slash
    beats: 2
    target: &in_front {who: {relation: enemy, arc: front}}
  stab:
    extends: thrust
    beats: 2
    target: *in_front
  shoot:
    attack: {height: {center: 0.6, spread: 0.4}, accuracy: 75%}
    beats: 3
    fatigue: 3
    target: *in_front

  # It takes no hand and no fatigue, so that two fighters who can hold nothing still finish their fight.
  kick:
    attack: {height: {mid: 1, low: 2, high: 0.2}, accuracy: 80%, weapon: boot}
    beats: 2
    target: *in_front

  hamstring:
    extends: hook_the_knee
    beats: 2
    fatigue: 10
    requires: {user: {attributes: {level: 6}}}
    target: *in_front
    effects: [strike, {add_status: slowed, if: {hit: true}}]

  pinning_shot:
    extends: shoot
    attack: {height: low}
    fatigue: 15
    requires: {user: {attributes: {level: 6}}}
    effects: [strike, {add_status: rooted, if: {hit: true}}]
