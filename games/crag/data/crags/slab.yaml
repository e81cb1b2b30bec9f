name: Whaleback
about: Lean in, trust your feet, and pad up.
order: 1
mood: morning
style: slab
stone: granite
seed: 15
height: 5
width: 7
teaches: true
lean: -2
feature_density: 1.5
medals: [50, 85, 145]
