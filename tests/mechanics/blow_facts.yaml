# Each fact of a blow, and each filter of what blows have done. A signal is sent where the condition holds.
bodies:
  booted:
    extends: figure
    default_stance: tiptoe
    parts: {foot: {parent: leg}}
stances:
  tiptoe: {body: booted, exposures: {foot: {weight: 1, height: low}, torso: 1, head: {weight: 1, height: high}}}
  crouched: {extends: upright}
armor:
  plate: {parts: [torso], protection: {cut: 4}}
  helm: {parts: [head], protection: {cut: 1}}
techniques:
  probe:
    abstract: true
    tags: [probing]
    effects:
      - strike
      - {signal: any, if: {blow: {}}}
      - {signal: who, if: {blow: {unit: ann, target: [ann, bo], technique: probing, damage_type: cut}}}
      - {signal: whence, if: {blow: {arc: front, angle: frontal, result: hit, surface: front, hooked: false}}}
      - {signal: leg, if: {blow: {part: leg}}}
      - {signal: under_leg, if: {blow: {under: leg}}}
      - {signal: plated, if: {blow: {armor: [helm, plate], force: 10, absorbed: 4, damage: {at_most: 6}}}}
      - {signal: bare, if: {blow: {armor: [], harm: wounded, felled: false}}}
      - {signal: heavy, if: {blow: {damage: {at_least: target.max_health / 10}}}}
      - {signal: never, if: {or: [{blow: {damage_type: fire}}, {blow: {unit: bo}}, {blow: {damage: 9}}]}}
  mid_probe: {extends: probe, attack: {height: {mid: 1}}}
  low_probe: {extends: probe, attack: {height: {low: 1}}}
  look:
    target: {who: {relation: enemy}}
    effects:
      - {signal: plated, if: {target: {wears: [helm, plate], stance: upright, down: false}}}
      - {signal: lame, if: {target: {parts: {leg: [disabled, missing], head: sound}}}}
      - {signal: hurt, if: {target: {wounds: {leg: {at_least: user.health / 10}, head: 0}}}}
      - {signal: never, if: {target: {or: [{wears: helm}, {stance: crouched}, {down: true}, {wounds: {torso: 1}}]}}}
creatures:
  prober: {extends: fighter, techniques: {add: [mid_probe, low_probe, look]}}
  knight: {extends: foe, armor: [plate]}
  dancer: {extends: foe, body: booted}
scenes:
  armored: {extends: pair, units: {ann: {creature: prober}, bo: {creature: knight}}}
  shod: {extends: armored, units: {bo: {creature: dancer}}}
tests:
  a_blow_through_armor:
    scene: armored
    beats: 1
    orders: [{unit: ann, use: mid_probe}]
    expect: [{event: signal, signal: any}, {event: signal, signal: who}, {event: signal, signal: plated}]
    forbid: [{event: signal, signal: [leg, under_leg, bare, heavy, never]}]
  a_blow_at_either_leg:
    scene: armored
    beats: 1
    orders: [{unit: ann, use: low_probe}]
    count: [{event: signal, signal: [leg, under_leg, bare, heavy], times: 4}]
    forbid: [{event: signal, signal: [plated, never]}]
  a_foot_is_under_a_leg:
    scene: shod
    beats: 1
    orders: [{unit: ann, use: low_probe}]
    expect: [{event: signal, signal: under_leg}]
    forbid: [{event: signal, signal: leg}]
  a_blow_from_the_front:
    scene: armored
    seeds: 100
    beats: 1
    orders: [{unit: ann, use: mid_probe}]
    rates: [{runs: {event: signal, signal: whence}, at_least: 90%}]
  a_sound_unit:
    scene: armored
    beats: 1
    orders: [{unit: ann, use: look}]
    expect: [{event: signal, signal: plated}]
    forbid: [{event: signal, signal: [lame, hurt, never]}]
  a_lamed_unit:
    scene: armored
    beats: 4
    orders: [&low {unit: ann, use: low_cut}, *low, *low, {unit: ann, use: look}]
    expect: [{event: signal, signal: lame}, {event: signal, signal: hurt}]
    forbid: [{event: signal, signal: never}]
