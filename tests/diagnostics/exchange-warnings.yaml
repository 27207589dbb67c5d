bodies:
  crab:
    default_stance: sidling
    parts:
      shell: {}
      claw: {parent: shell, paired: true}
      gill: {parent: shell, inside: 20%}
  flier:
    abstract: true
    parts: {wing: {}}

stances:
  sidling: {body: crab, exposures: {shell: 2, claw: 1}}
  aloft: {body: flier, exposures: {wing: 1}}

armor:
  gill_guard: {parts: [gill]}   # warning: armor-on-organ

techniques:
  take_off: {implied_stance: aloft}   # warning: stance-fits-no-body
  dream_of_flight: {exit_stance: aloft, allow: [stance-fits-no-body]}
  clap: {needs: {claw: 2}}
  juggle: {needs: {claw: 3}}   # warning: needs-too-many
  any_dance: {abstract: true}

pairings:
  flourish: {verdict: synergistic, technique: clap, footwork: any_dance}   # warning: pairing-never-applies
