bodies:
  crab:
    parts:
      shell: {}
      claw: {parent: shell, paired: true}
      leg: {parent: shell, paired: true, count: 4}

damage_types:
  cut: {severs: true}

grips:
  pinch: {hands: 1, contests: {outside: 120%}}   # error: out-of-range

weapons:
  backward: {damage: {type: cut, min: 9, max: 3}}   # error: conflicting-keys
  harmless: {reach: 2}   # error: missing-key
  misspelled: {damage: {type: cutt, min: 1, max: 3}}   # error: unknown-damage-type
  largest: {damage: {type: cut, min: 65535, max: 65535}}
  too_large: {damage: {type: cut, min: 1, max: 65536}}   # error: out-of-range

armor:
  carapace: {parts: [shel]}   # error: unknown-part
  lid: {parts: [shell], surfaces: [top]}   # error: unknown-word
  fireproof: {parts: [shell], protection: {fire: 3}}   # error: unknown-damage-type
  buckler: {held: true, parts: [left_claw, left_leg]}
  anklet: {held: true, parts: [left_leg_2]}   # error: bad-selector

techniques:
  snip: {needs: {claw: 1}}
  scuttle: {footwork: {width: wide}}
  right_snip: {needs: {right_claw: 1}}   # error: bad-selector
  fly: {needs: {wing: 2}}   # error: unknown-part
  drift: {angle_change: {magnitude: full}}   # error: missing-key

pairings:
  alone: {verdict: synergistic, technique: snip}   # error: missing-key
  unexplained: {verdict: forbidden, technique: snip, footwork: scuttle}   # error: missing-key
  forbidden_but_better:
    verdict: forbidden
    technique: snip
    footwork: scuttle
    reason: Crabs cannot do both.
    damage: 2   # error: conflicting-keys
