# This must play the same as its twin, since no one uses the technique that it adds.
techniques:
  aid: {target: {who: {relation: ally, health: {at_most: 50%}}}, effects: [{add_health: 5, if: {chance: 50%}}]}
  toss: {effects: [{say: Heads., if: {chance: 50%}}]}
behaviors:
  gamble: {steps: [{use: toss}]}
creatures:
  gambler: {extends: fighter, techniques: [toss], behavior: gamble}
scenes:
  probe:
    extends: pair
    units: {ann: {creature: gambler}}
    outcomes: {over: {result: draw, when: {beat: 8}}}
