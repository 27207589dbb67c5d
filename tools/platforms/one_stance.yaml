# Read after content/core/humanoid.yaml, this leaves the humanoid with its standing stance alone.
child_weights:
  humanoid: {patch: true, allow: [unused-child-weights]}

stances:
  right_lead: {patch: true, abstract: true}
  prone:      {patch: true, abstract: true}
  compact:    {patch: true, abstract: true}
