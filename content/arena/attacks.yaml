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
    tags: [blow]
    beats: 2
    target: &in_front {who: {relation: enemy, arc: front}}
  stab:
    extends: thrust
    tags: [blow]
    requires: {user: {reach: {at_most: 8}}}
    beats: 2
    target: *in_front
  shoot:
    attack: {height: {center: 0.6, spread: 0.4}, accuracy: 75%}
    beats: 3
    fatigue: 3
    target: *in_front

  # For a fighter who can hold nothing. It takes one foot to kick with, and one to stand on.
  kick:
    attack: {height: {mid: 1, low: 2, high: 0.2}, accuracy: 80%, weapon: boot}
    needs: {foot: 2}
    beats: 2
    target: *in_front

  # ---- Fencing, by the names of the German school. A cut for each height, so that `best` has a choice. ----

  oberhau:
    extends: hew
    name: Oberhau (high cut)
    attack: {height: {high: 2, mid: 0.2, low: 0.02}, damage: 1.25}
  mittelhau:
    extends: hew
    name: Mittelhau (level cut)
    attack: {height: mid, accuracy: 90%, damage: 1.15}
    arms: {height: mid}
  unterhau:
    extends: leg_sweep
    name: Unterhau (low cut)
    tags: [blow]
    attack: {damage: 0.9}
    beats: 2
    target: *in_front
  stich:
    extends: stab
    name: Stich (thrust)

  # It looks like an Oberhau, and a guard goes up to meet it. Then the cut comes in underneath. Against a foe who does
  # not bite, the high cut goes through.
  fehler:
    extends: oberhau
    name: Fehler (high feint)
    fatigue: 6
    cooldown: 4
    effects:
      - {strike: true, if: {not: &on_guard {target: {or: [{performing: parry}, {last_used: parry}]}}}}
      - {use: unterhau, who: user, target: target, if: *on_guard}

  # A guard takes one beat and a blow two, so a fighter who is idle has time to meet it.
  vom_tag: {extends: high_guard, name: Vom Tag (high guard), tags: [parry], requires: &armed {user: {reach: 3}}}
  pflug:   {extends: middle_guard, name: Pflug (middle guard), tags: [parry], requires: *armed}
  alber:   {extends: low_guard, name: Alber (low guard), tags: [parry], requires: *armed}

  # The answer to a blocked blow, which `ripostes` gives for free.
  riposte:
    attack: {height: {center: 0.6, spread: 0.4}, accuracy: 90%, damage: 1.4}
    target: {range: 5}

  # ---- Blows that slow a foe. ----

  hamstring:
    extends: hook_the_knee
    tags: [blow]
    beats: 2
    fatigue: 10
    requires: {user: {attributes: {level: 6}}}
    target: *in_front
    effects: [strike, {add_status: slowed, if: &wounds {blow: {damage: {at_least: 1}}}}]

  pinning_shot:
    extends: shoot
    attack: {height: low}
    fatigue: 15
    requires: {user: {attributes: {level: 6}}}
    effects: [strike, {add_status: rooted, if: *wounds}]
