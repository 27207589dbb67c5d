scenes:
  throne: {extends: yard, units: {bo: {creature: warlord}}}
tests:
  each_phase_hits_harder:
    scene: throne
    beats: 7
    orders:
      - &cut {unit: ann, use: at_chest}
      - *cut
      - {unit: bo, use: at_chest, beat: 3}
      - {unit: ann, use: at_chest, beat: 4}
      - *cut
      - {unit: bo, use: at_chest, beat: 6}
    expect:
      - {event: become, creature: demon, beat: 2}
      - {event: strike, unit: bo, force: 20}
      - {event: status, status: enraged, beat: 5}
      - {event: strike, unit: bo, force: 40}
    end: {units: {bo: {health: 24}}}
