name: Whaleback
about: Lean in, trust your feet, and pad up.
order: 1
mood: morning
style: slab
stone: granite
seed: 12
height: 5
width: 7
teaches: true
