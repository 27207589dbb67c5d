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
  eagle:
    parts:
      body:    {}
      tail:    {parent: body, facing: back}
      neck:    {parent: body}
      head:    {parent: neck}
      beak:    {parent: head, facing: front}
      eye:     {parent: head, paired: true}
      wing:    {parent: body, paired: true, limb: arm}
      pinions: {parent: wing}
      leg:     {parent: body, paired: true, limb: leg}
      talon:   {parent: leg, count: 3}
  vogel:
    parts:
      rumpf:    {}
      schwanz:  {parent: rumpf}
      kopf:     {parent: rumpf}
      schnabel: {parent: kopf, facing: front}
      fluegel:  {parent: rumpf, paired: true}
      bein:     {parent: rumpf, paired: true, limb: leg}
  octopus:
    parts:
      head:   {}
      mantle: {parent: head}
      eye:    {parent: head, paired: true, facing: outer}
      beak:   {parent: head}
      arm:    {parent: head, paired: true, count: 4, limb: arm}
      tip:    {parent: arm, limb: hand}
  shore_crab:
    parts:
      carapace: {}
      apron:    {parent: carapace, facing: back}
      eyestalk: {parent: carapace, paired: true, facing: front}
      mouth:    {parent: carapace, facing: front}
      arm:      {parent: carapace, paired: true, limb: arm}
      claw:     {parent: arm, limb: hand}
      leg:      {parent: carapace, paired: true, count: 4, limb: leg}
  scorpion:
    parts:
      head:    {}
      eye:     {parent: head, paired: true, facing: front}
      pincer:  {parent: head, paired: true, limb: arm}
      trunk:   {parent: head}
      leg:     {parent: trunk, paired: true, count: 4, limb: leg}
      tail:    {parent: trunk}
      stinger: {parent: tail}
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
  eagle:
    body: eagle
    exposures: {body: 30, tail: 6, neck: 4, head: {weight: 7, height: high}, beak: 2, eye: 0.5, wing: 14, pinions: 8, leg: 3, talon: 0.5}
  vogel: {body: vogel, exposures: {rumpf: 30, schwanz: 6, kopf: {weight: 8, height: high}, schnabel: 2, fluegel: 20, bein: 3}}
  octopus: {body: octopus, exposures: {head: 15, mantle: {weight: 25, height: high}, eye: 2, beak: 1, arm: 5, tip: 2}}
  shore_crab: {body: shore_crab, all_heights: low, exposures: {carapace: 40, apron: 5, eyestalk: 1, mouth: 1, arm: 4, claw: 8, leg: 3}}
  scorpion: {body: scorpion, all_heights: low, exposures: {head: 12, eye: 0.5, pincer: 9, trunk: 30, leg: 2, tail: 8, stinger: 3}}
