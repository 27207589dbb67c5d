behaviors:
  dawdle:
    steps: [{wait: true}]

scenes:
  moria_under_a_sound_roof:
    extends: moria
    name: Moria, with no stones falling
    legend: {";": flagstone}

  moria_with_a_straggler:
    extends: moria_under_a_sound_roof
    name: Moria, with Pippin stopping to look down a well
    units:
      pippin: {behavior: dawdle}

  moria_waiting_for_gandalf:
    extends: moria_under_a_sound_roof
    name: Moria, with Aragorn refusing to leave the chasm
    units:
      aragorn: {at: [29, 2], behavior: dawdle}

tests:
  all_but_gandalf_reach_the_gate:
    scene: moria_under_a_sound_roof
    expect:
      - {event: spawn, unit: balrog, beat: 3}
      - {event: technique, technique: break_bridge}
      - {event: outcome, outcome: escaped}
    end:
      units:
        balrog: {state: lost_in_the_deep}
        frodo: {state: wounded, on_stage: false}
        gandalf: {state: lost_in_the_deep}
  the_balrog_catches_a_straggler:
    scene: moria_with_a_straggler
    expect:
      - {event: state, unit: pippin, state: stunned, source: balrog}
      - {event: outcome, outcome: overtaken}
  the_roof_does_not_wait:
    scene: moria_waiting_for_gandalf
    expect:
      - {event: technique, technique: break_bridge}
      - {event: terrain, terrain: old_stone, beat: 22}
      - {event: outcome, outcome: trapped}
