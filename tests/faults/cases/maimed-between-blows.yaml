# A fighter who has lost the hand that held the sword must not finish a slow blow with it, nor strike back with it.
bodies:
  armed:
    default_stance: reaching
    parts:
      torso: {vital: true}
      hand: {parent: torso, side: right, limb: hand, capacity: 5}
stances:
  reaching: {body: armed, exposures: {hand: 1}}
grips: {one_hand: {hands: 1}}
weapons:
  saber: {damage: {type: cut, min: 10, max: 10}, reach: 1, grip: one_hand}
techniques:
  slow_cut: {extends: mid_cut, beats: 2}
  parry: {guard: {height: mid}}
creatures:
  fencer: {extends: foe, body: armed, weapon: saber, techniques: [slow_cut, parry]}
  avenger: {extends: fencer, triggers: {lash: {on_hit: taken, effects: [{strike: true, who: source}]}}}
scenes:
  slow: {extends: pair, units: {bo: {creature: fencer}}}
  lashing: {extends: pair, units: {bo: {creature: avenger}}}
tests:
  a_slow_blow:
    scene: slow
    beats: 2
    orders: [{unit: bo, use: slow_cut}, {unit: ann, use: swing}]
    end: {units: {ann: {health: 100}, bo: {parts: {right_hand: disabled}}}}
  a_counter: {extends: a_slow_blow, scene: lashing, orders: [{unit: ann, use: swing}]}
