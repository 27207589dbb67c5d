# Armor. A piece covers the parts that it names, but not their descendants, on any body that has them. A higher layer
# is further out. To see what a harness leaves open:
#
#   ricasso odds content/core --stance standing_frontwise --weapon arming_sword --armor hauberk,greaves,helm

armor:
  hauberk:
    layer: 1
    parts: [torso, abdomen, groin, shoulder, arm]
    surfaces: [front, back, sides]
    protection: {cut: 4, pierce: 2, crush: 1}

  breastplate:
    layer: 2
    parts: [torso, abdomen]
    surfaces: [front]
    protection: {cut: 9, pierce: 7, crush: 4}

  # A breastplate and a backplate, open where they meet.
  cuirass:
    extends: breastplate
    surfaces: [front, back]

  # Strapped on from the front, which is what a hook is for.
  greaves:
    layer: 2
    parts: [knee, shin]
    surfaces: [front]
    protection: {cut: 7, pierce: 5, crush: 3}

  # It has a nose guard, and leaves the eyes and neck bare.
  helm:
    layer: 2
    parts: [head, ear, nose]
    surfaces: [front, back, sides]
    protection: {cut: 8, pierce: 6, crush: 3}

  # A held piece needs a free off hand, and changes sides for a left-hander.
  shield:
    layer: 3
    held: true
    parts: [torso, left_shoulder, left_arm, left_elbow, left_forearm, left_wrist, left_hand, left_finger, left_thumb]
    surfaces: [front]
    protection: {cut: 6, pierce: 5, crush: 4}
