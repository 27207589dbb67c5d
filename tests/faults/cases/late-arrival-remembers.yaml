# A unit that is spawned partway through the next scene must arrive as it left the last.
scenes:
  first:
    extends: pair
    outcomes: {over: {result: victory, when: {beat: 2}, next_scene: second}}
  second:
    extends: pair
    units: {bo: {offstage: true}}
    triggers: {relief: {when: {beat: 1}, effects: [{spawn: bo}]}}
    outcomes: {home: {result: victory, when: {beat: 2}}}
tests:
  the_wounded_come_wounded:
    scene: first
    journey: true
    orders: [{unit: ann, use: mid_cut, target: bo}]
    end: {units: {bo: {on_stage: true, health: 90}}}
