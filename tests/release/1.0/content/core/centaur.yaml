# A person's upper half on a horse. That half has the humanoid's part names, so a helm, a hauberk or a shield fits it,
# and greaves do not.

bodies:
  centaur:
    default_stance: centaur_front
    child_weights: centaur
    parts:
      horse_body:  {capacity: 70, vital: true}
      horse_heart: {parent: horse_body, capacity: 15, inside: 8%, vital: true}
      gut:         {parent: horse_body, capacity: 30, inside: 30%}
      rump:        {parent: horse_body, capacity: 40, facing: back}
      tail:        {parent: rump, capacity: 5, facing: back, severable: true}
      foreleg:     {parent: horse_body, capacity: 22, paired: true, limb: leg, severable: true}
      forehoof:    {parent: foreleg, capacity: 15}
      hind_leg:    {parent: rump, capacity: 30, paired: true, limb: leg, severable: true}
      hind_hoof:   {parent: hind_leg, capacity: 15}

      abdomen:     {parent: horse_body, capacity: 30}
      torso:       {parent: abdomen, capacity: 40, vital: true}
      heart:       {parent: torso, capacity: 8, inside: 10%, vital: true}
      neck:        {parent: torso, capacity: 15, vital: true, severable: true}
      head:        {parent: neck, capacity: 22, vital: true}
      brain:       {parent: head, capacity: 8, inside: 30%, vital: true}
      eye:         {parent: head, capacity: 3, paired: true, facing: front}
      ear:         {parent: head, capacity: 3, paired: true, facing: outer, severable: true}
      nose:        {parent: head, capacity: 3, facing: front, severable: true}
      shoulder:    {parent: torso, capacity: 18, paired: true, limb: arm}
      arm:         {parent: shoulder, capacity: 15, facing: outer, severable: true}
      elbow:       {parent: arm, capacity: 12, severable: true}
      forearm:     {parent: elbow, capacity: 12, severable: true}
      wrist:       {parent: forearm, capacity: 8, severable: true}
      hand:        {parent: wrist, capacity: 8, limb: hand, severable: true}
      finger:      {parent: hand, capacity: 3, count: 4, severable: true}
      thumb:       {parent: hand, capacity: 3, severable: true}

child_weights:
  centaur:
    tables:
      head:     {head: 75%, eye: 10%, ear: 8%, nose: 7%}
      hand:     {hand: 80%, finger: 15%, thumb: 5%}
      foreleg:  {foreleg: 85%, forehoof: 15%}
      hind_leg: {hind_leg: 85%, hind_hoof: 15%}

stances:
  # From behind a centaur is nearly all horse, so that angle has a table of its own.
  centaur_front:
    body: centaur
    from: {rear: centaur_rear}
    exposures:
      head:       {weight: 0.08,  height: high}
      neck:       {weight: 0.02,  height: high}
      shoulder:   {weight: 0.015, height: high}
      torso:      0.20
      abdomen:    0.06
      arm:        0.02
      elbow:      0.005
      forearm:    0.02
      wrist:      0.005
      hand:       0.01
      horse_body: {weight: 0.35, height: low}
      foreleg:    {weight: 0.05, height: low}
      rump:       {weight: 0.10, height: low}
      hind_leg:   {weight: 0.02, height: low}

  centaur_rear:
    body: centaur
    exposures:
      head:       {weight: 0.03, height: high}
      torso:      {weight: 0.08, height: high}
      horse_body: 0.15
      rump:       0.40
      tail:       0.06
      hind_leg:   {weight: 0.12, height: low}
      foreleg:    {weight: 0.02, height: low}
