# A compact stance whose head and hands expand. The neck is a child of the head, and the weights total 1, so each
# part's chance is its expanded weight.
bodies:
  figure:
    child_weights: figure
    parts:
      torso:   {}
      abdomen: {parent: torso}
      legs:    {parent: abdomen}
      head:    {parent: torso}
      neck:    {parent: head}
      eye:     {parent: head, paired: true}
      ear:     {parent: head, paired: true}
      nose:    {parent: head}
      hand:    {parent: torso, paired: true}
      finger:  {parent: hand}
      thumb:   {parent: hand}

child_weights:
  figure:
    tables:
      head: {head: 0.70, eye: 0.10, ear: 0.08, nose: 0.07, neck: 0.05}
      hand: {hand: 0.80, finger: 0.15, thumb: 0.05}

stances:
  compact:
    body: figure
    exposures: {head: 0.10, torso: 0.30, abdomen: 0.15, hand: 0.015, legs: 0.42}
