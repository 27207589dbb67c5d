scenes:
  barrow_downs_without_the_rhyme:
    extends: barrow_downs
    name: the Barrow-downs, for hobbits who never met Tom
    counters: {rescues: 0}

tests:
  the_rhyme_is_sung_once_or_cut_short:
    scene: barrow_downs
    seeds: 300
    expect: [{event: spawn, creature: barrow_wight}, {event: begin, technique: sing_the_rhyme}]
    count: [{event: technique, technique: sing_the_rhyme, times: {at_most: 1}}]
    rates:
      - {runs: {event: interrupt, technique: sing_the_rhyme}, at_least: 20%}
      - {runs: {event: technique, technique: banish_evil}, at_least: 55%}
      - {runs: {event: status, unit: frodo, status: barrow_blade}, at_least: 55%}
  the_wights_keep_those_who_cannot_call:
    scene: barrow_downs_without_the_rhyme
    expect: [{event: outcome, outcome: trapped}]
    count: [{event: state, state: stunned, times: 4}]
    forbid: [{event: begin, technique: sing_the_rhyme}]
