# A blast at a crowd, all of whom react to every blow and then burn with a delay, must not fill a queue.
statuses:
  burning: {beats: 12, triggers: {burn: {on_beat: 1, repeatable: true, after: 9, effects: [{add_counter: burns}]}}}
techniques:
  nova: {attack: {height: {mid: 1}}, target: {range: any, all: true}, effects: [strike, strike, {add_status: burning}]}
  cry: {effects: [{say: Ow!}]}
creatures:
  mage: {extends: fighter, techniques: [nova]}
  onlooker:
    extends: foe
    triggers:
      yelp: {on_hit: taken, repeatable: true, effects: [{use: cry}]}
      wince: {on_hit: taken, who: {}, repeatable: true, effects: [{add_counter: winces}]}
scenes:
  square:
    counters: {burns: 0, winces: 0}
    units:
      ann: {creature: mage, at: [0, 0]}
      u1: {creature: onlooker, at: [1, 1]}
      u2: {creature: onlooker, at: [2, 1]}
      u3: {creature: onlooker, at: [3, 1]}
      u4: {creature: onlooker, at: [4, 1]}
      u5: {creature: onlooker, at: [5, 1]}
      u6: {creature: onlooker, at: [6, 1]}
      u7: {creature: onlooker, at: [7, 1]}
      u8: {creature: onlooker, at: [8, 1]}
      u9: {creature: onlooker, at: [9, 1]}
      u10: {creature: onlooker, at: [10, 1]}
      u11: {creature: onlooker, at: [11, 1]}
      u12: {creature: onlooker, at: [12, 1]}
      u13: {creature: onlooker, at: [13, 1]}
      u14: {creature: onlooker, at: [14, 1]}
      u15: {creature: onlooker, at: [15, 1]}
      u16: {creature: onlooker, at: [16, 1]}
      u17: {creature: onlooker, at: [17, 1]}
      u18: {creature: onlooker, at: [18, 1]}
      u19: {creature: onlooker, at: [19, 1]}
      u20: {creature: onlooker, at: [20, 1]}
      u21: {creature: onlooker, at: [21, 1]}
      u22: {creature: onlooker, at: [22, 1]}
      u23: {creature: onlooker, at: [23, 1]}
      u24: {creature: onlooker, at: [24, 1]}
      u25: {creature: onlooker, at: [25, 1]}
      u26: {creature: onlooker, at: [26, 1]}
      u27: {creature: onlooker, at: [27, 1]}
      u28: {creature: onlooker, at: [28, 1]}
      u29: {creature: onlooker, at: [29, 1]}
      u30: {creature: onlooker, at: [30, 1]}
tests:
  every_reaction_runs:
    scene: square
    seeds: 1
    beats: 25
    orders: [{unit: ann, use: nova}]
    end: {counters: {winces: 1800, burns: 360}}
