# Bodies with no hands, and the natural weapons that they fight with.

bodies:
  ooze:
    default_stance: amorphous
    parts:
      core:    {}
      nucleus: {parent: core, capacity: 15, vital: true}

  # About the size of a wolf. Extend it and raise the capacities for a bear.
  quadruped:
    default_stance: on_all_fours
    child_weights: quadruped
    parts:
      chest:    {capacity: 30, vital: true}
      heart:    {parent: chest, capacity: 6, inside: 12%, vital: true}
      belly:    {parent: chest, capacity: 22}
      haunch:   {parent: belly, capacity: 22, facing: back}
      tail:     {parent: haunch, capacity: 4, facing: back, severable: true}
      neck:     {parent: chest, capacity: 15, vital: true, severable: true}
      head:     {parent: neck, capacity: 18, vital: true}
      jaw:      {parent: head, capacity: 10, facing: front}
      eye:      {parent: head, capacity: 3, paired: true, facing: front}
      ear:      {parent: head, capacity: 3, paired: true, facing: outer, severable: true}
      foreleg:  {parent: chest, capacity: 12, paired: true, limb: leg, severable: true}
      forepaw:  {parent: foreleg, capacity: 6, severable: true}
      hind_leg: {parent: haunch, capacity: 15, paired: true, limb: leg, facing: outer, severable: true}
      hind_paw: {parent: hind_leg, capacity: 6, severable: true}

  # Four legs a side, from left_leg_1 to right_leg_4. Each one lost costs an eighth of what all of them would.
  spider:
    default_stance: splayed
    child_weights: spider
    parts:
      thorax:    {capacity: 22, vital: true}
      eye:       {parent: thorax, capacity: 2, paired: true, count: 4, facing: front}
      fang:      {parent: thorax, capacity: 6, paired: true, facing: front, severable: true}
      sac:       {parent: thorax, capacity: 25, vital: true}
      spinneret: {parent: sac, capacity: 5, facing: back}
      leg:       {parent: thorax, capacity: 7, paired: true, count: 4, limb: leg, facing: outer, severable: true}
      claw:      {parent: leg, capacity: 3, severable: true, minor: true}

child_weights:
  quadruped:
    tables:
      head:     {head: 55%, jaw: 30%, eye: 7%, ear: 8%}
      foreleg:  {foreleg: 80%, forepaw: 20%}
      hind_leg: {hind_leg: 80%, hind_paw: 20%}
  spider:
    tables:
      leg: {leg: 85%, claw: 15%}
      sac: {sac: 90%, spinneret: 10%}

stances:
  amorphous:
    body: ooze
    all_heights: low
    exposures: {core: 0.8, nucleus: 0.2}

  on_all_fours:
    body: quadruped
    exposures:
      head:     0.18
      neck:     0.08
      chest:    0.25
      haunch:   0.15
      tail:     0.03
      belly:    {weight: 0.10, height: low}
      foreleg:  {weight: 0.06, height: low}
      hind_leg: {weight: 0.05, height: low}

  springing:
    extends: on_all_fours
    exposures:
      head:    {height: high}
      neck:    {weight: 0.12, height: high}
      belly:   {weight: 0.20, height: mid}
      foreleg: {height: mid}

  splayed:
    body: spider
    exposures:
      sac:    0.28
      thorax: {weight: 0.24,  height: low}
      eye:    {weight: 0.004, height: low}
      fang:   {weight: 0.02,  height: low}
      leg:    {weight: 0.07,  height: low}

# A weapon with no grip takes no hand.
weapons:
  teeth:     {damage: {type: pierce, min: 4, max: 8}}
  hooves:    {damage: {type: crush, min: 5, max: 11}, reach: 2}
  pseudopod: {damage: {type: crush, min: 3, max: 7}, reach: 2}

techniques:
  bite:
    attack: {height: {center: 0.3, spread: 0.3}, accuracy: 80%, weapon: teeth}
    needs: {jaw: 1}
  pounce:
    extends: bite
    attack: {height: high, accuracy: 65%, damage: 1.3, favors: {neck: 3}}
    needs: {hind_paw: 2}
    implied_stance: springing
    fatigue: 4
  sink_fangs:
    attack: {height: low, accuracy: 80%, weapon: teeth}
    needs: {fang: 1}
  trample:
    attack: {height: {center: 0.3, spread: 0.35}, accuracy: 70%, weapon: hooves}
    needs: {forehoof: 2}
    fatigue: 4
  engulf:
    attack: {height: low, accuracy: 75%, weapon: pseudopod}
