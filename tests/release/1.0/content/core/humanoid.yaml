# A person: the parts, and how they are presented to an attacker.
#
# Capacities suit the weapons in weapons.yaml, which do 4 to 14 points: one good cut takes a hand, and a thigh takes
# three. Extend `humanoid` for an orc or a skeleton, and it keeps every stance here.

bodies:
  humanoid:
    default_stance: standing_frontwise
    child_weights: humanoid
    parts:
      torso:    {capacity: 40, vital: true}
      abdomen:  {parent: torso, capacity: 30}
      groin:    {parent: abdomen, capacity: 18}
      neck:     {parent: torso, capacity: 15, vital: true, severable: true}
      head:     {parent: neck, capacity: 22, vital: true}
      eye:      {parent: head, capacity: 3, paired: true, facing: front}
      ear:      {parent: head, capacity: 3, paired: true, facing: outer, severable: true}
      nose:     {parent: head, capacity: 3, facing: front, severable: true}

      # A side and a limb pass down to descendants. Disabling a part of a limb costs the use of all that is below it.
      shoulder: {parent: torso, capacity: 18, paired: true, limb: arm}
      arm:      {parent: shoulder, capacity: 15, facing: outer, severable: true}
      elbow:    {parent: arm, capacity: 12, severable: true}
      forearm:  {parent: elbow, capacity: 12, severable: true}
      wrist:    {parent: forearm, capacity: 8, severable: true}
      hand:     {parent: wrist, capacity: 8, limb: hand, severable: true}
      finger:   {parent: hand, capacity: 3, count: 4, severable: true}
      thumb:    {parent: hand, capacity: 3, severable: true}

      thigh:    {parent: groin, capacity: 22, paired: true, limb: leg}
      knee:     {parent: thigh, capacity: 12, severable: true}
      shin:     {parent: knee, capacity: 12, severable: true}
      ankle:    {parent: shin, capacity: 10, severable: true}
      foot:     {parent: ankle, capacity: 10, severable: true}
      toe:      {parent: foot, capacity: 3, count: 5, severable: true, minor: true}

      # No blow lands on an organ. `inside` is the chance that damage to its parent passes on to it.
      brain:    {parent: head, capacity: 8, inside: 30%, vital: true}
      heart:    {parent: torso, capacity: 8, inside: 10%, vital: true}
      lung:     {parent: torso, capacity: 12, inside: 15%, paired: true, vital: last}
      liver:    {parent: abdomen, capacity: 15, inside: 15%, vital: true}
      gut:      {parent: abdomen, capacity: 18, inside: 30%}

# How a part shares its weight with its children, in any stance that does not list them itself.
child_weights:
  humanoid:
    tables:
      hand: {hand: 80%, finger: 15%, thumb: 5%}
      foot: {foot: 85%, toe: 15%}
      head: {head: 75%, eye: 10%, ear: 8%, nose: 7%}

stances:
  # Weights are relative, and each copy of a part gets the whole figure. These total 1.09.
  standing_frontwise:
    body: humanoid
    exposures:
      head:     {weight: 0.10,  height: high}
      neck:     {weight: 0.04,  height: high}
      eye:      {weight: 0.01,  height: high}
      ear:      {weight: 0.01,  height: high}
      nose:     {weight: 0.02,  height: high}
      torso:    {weight: 0.30,  height: mid}
      abdomen:  {weight: 0.15,  height: mid}
      shoulder: {weight: 0.02,  height: mid}
      arm:      {weight: 0.025, height: mid}
      elbow:    {weight: 0.01,  height: mid}
      forearm:  {weight: 0.025, height: mid}
      wrist:    {weight: 0.01,  height: mid}
      hand:     {weight: 0.015, height: mid}
      groin:    {weight: 0.03,  height: low}
      thigh:    {weight: 0.04,  height: low}
      knee:     {weight: 0.01,  height: low}
      shin:     {weight: 0.025, height: low}
      ankle:    {weight: 0.01,  height: low}
      foot:     {weight: 0.015, height: low}

  # The weapon hand up and forward, and the other drawn back. A left-hander gets the mirror image.
  right_lead:
    extends: standing_frontwise
    exposures:
      right_hand: {weight: 0.03, height: high}
      left_hand:  {weight: 0.005}

  prone:
    extends: standing_frontwise
    all_heights: low

  # Chin down and elbows in. Only the large parts are listed: the face, fingers and toes come from child_weights.
  compact:
    body: humanoid
    exposures:
      head:     {weight: 0.12, height: high}
      shoulder: {weight: 0.04, height: high}
      torso:    0.22
      abdomen:  0.08
      arm:      0.04
      forearm:  0.05
      hand:     0.02
      thigh:    {weight: 0.06,  height: low}
      knee:     {weight: 0.02,  height: low}
      shin:     {weight: 0.025, height: low}
      foot:     {weight: 0.015, height: low}
