# A passive's once-only trigger must stay spent in the next scene, as a creature's own does.
statuses:
  charm:
    triggers: {mend: {on_hit: taken, effects: [{add_health: 10}]}}
creatures:
  charmed: {extends: fighter, statuses: [charm]}
  hardy:
    extends: fighter
    triggers: {mend: {on_hit: taken, effects: [{add_health: 10}]}}
scenes:
  first:
    extends: pair
    units:
      ann: {creature: charmed}
      cy: {creature: hardy, at: [2, 0]}
    outcomes: {over: {result: victory, when: {beat: 2}, next_scene: second}}
  second:
    extends: first
    outcomes: {over: {next_scene: null}}
tests:
  control_a_creatures_trigger_stays_spent:
    scene: first
    journey: true
    orders: [{unit: bo, use: mid_cut, target: cy}, {unit: bo, use: mid_cut, target: cy, beat: 3}]
    end: {units: {cy: {health: 90}}}
  a_passives_trigger_stays_spent:
    scene: first
    journey: true
    orders: [{unit: bo, use: mid_cut, target: ann}, {unit: bo, use: mid_cut, target: ann, beat: 3}]
    end: {units: {ann: {health: 90}}}
