# Builds of body that the shipped content lacks. The report must give every part of each a place.

rules: {allow: [unexposed-part, dominant-part]}

bodies:
  stick_figure:
    parts:
      trunk: {}
      head:  {parent: trunk}
      arm:   {parent: trunk, paired: true, limb: arm}
      leg:   {parent: trunk, paired: true, limb: leg}
  demon:
    parts:
      chest: {}
      hips:  {parent: chest}
      tail:  {parent: hips, facing: back}
      head:  {parent: chest}
      eye:   {parent: head, paired: true, facing: front}
      horn:  {parent: head, paired: true}
      wing:  {parent: chest, paired: true}
      arm:   {parent: chest, paired: true, count: 2, limb: arm}
      hand:  {parent: arm, limb: hand}
      talon: {parent: hand, count: 3}
      leg:   {parent: hips, paired: true, limb: leg}
      hoof:  {parent: leg}
  dragon:
    parts:
      chest:    {}
      belly:    {parent: chest}
      tail:     {parent: belly}
      neck:     {parent: chest}
      head:     {parent: neck}
      jaw:      {parent: head, facing: front}
      eye:      {parent: head, paired: true, facing: front}
      wing:     {parent: chest, paired: true}
      foreleg:  {parent: chest, paired: true, limb: leg}
      hind_leg: {parent: belly, paired: true, limb: leg}
  hydra:
    parts:
      trunk: {}
      tail:  {parent: trunk, facing: back}
      neck:  {parent: trunk, count: 5}
      head:  {parent: neck, vital: last}
      leg:   {parent: trunk, paired: true, count: 2, limb: leg}
  crab:
    parts:
      shell:      {}
      eye:        {parent: shell, paired: true, facing: front}
      great_claw: {parent: shell, side: right, limb: arm}
      leg:        {parent: shell, paired: true, count: 4, limb: leg}
  snake:
    parts:
      head:  {}
      eye:   {parent: head, paired: true, facing: front}
      neck:  {parent: head}
      coils: {parent: neck}
      tail:  {parent: coils}
  kraken:
    parts:
      mantle:   {}
      eye:      {parent: mantle, paired: true, facing: front}
      tentacle: {parent: mantle, count: 8}
      sucker:   {parent: tentacle}
  pebble:
    parts: {stone: {}}

stances:
  stick_figure: {body: stick_figure, exposures: {trunk: 4, head: {weight: 1, height: high}, arm: 1, leg: {weight: 1, height: low}}}
  demon:
    body: demon
    exposures: {chest: 30, hips: 10, tail: 3, head: {weight: 10, height: high}, eye: 1, horn: 2, wing: 8, arm: 3, hand: 1, leg: 6, hoof: 1}
  dragon:
    body: dragon
    exposures: {chest: 20, belly: 20, tail: 8, neck: 8, head: {weight: 8, height: high}, jaw: 3, eye: 0.4, wing: 10, foreleg: 4, hind_leg: 4}
  hydra: {body: hydra, exposures: {trunk: 30, tail: 5, neck: {weight: 6, height: high}, head: {weight: 3, height: high}, leg: 4}}
  crab: {body: crab, all_heights: low, exposures: {shell: 40, eye: 1, great_claw: 15, leg: 4}}
  snake: {body: snake, all_heights: low, exposures: {head: 15, eye: 1, neck: 15, coils: 50, tail: 15}}
  kraken: {body: kraken, exposures: {mantle: 30, eye: 2, tentacle: 7, sucker: 1}}
  pebble: {body: pebble, exposures: {stone: 1}}
