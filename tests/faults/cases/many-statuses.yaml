# A unit that starts with 33 statuses, one past the limit, must play or be refused with a message.
# run: parade
statuses: {
  a1: {}, a2: {}, a3: {}, a4: {}, a5: {}, a6: {}, a7: {}, a8: {},
  b1: {}, b2: {}, b3: {}, b4: {}, b5: {}, b6: {}, b7: {}, b8: {},
  c1: {}, c2: {}, c3: {}, c4: {}, c5: {}, c6: {}, c7: {}, c8: {},
  d1: {}, d2: {}, d3: {}, d4: {}, d5: {}, d6: {}, d7: {}, d8: {},
  ready: {}}
creatures:
  veteran: {extends: fighter, statuses: [a1, a2, a3, a4, a5, a6, a7, a8, b1, b2, b3, b4, b5, b6, b7, b8]}
formations:
  drill: {teams: {red: {zones: [{from: [1, 1]}], statuses: [ready]}}}
scenes:
  parade:
    size: [3, 3]
    formation: drill
    units:
      ann: {creature: veteran, statuses: [c1, c2, c3, c4, c5, c6, c7, c8, d1, d2, d3, d4, d5, d6, d7, d8]}
    outcomes: {over: {result: draw, when: {beat: 1}}}
