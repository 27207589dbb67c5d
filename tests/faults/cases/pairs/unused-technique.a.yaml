# This must play the same as its twin, which adds only a technique that no one uses.
techniques:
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
