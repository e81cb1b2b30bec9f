name: The Figurehead
about: Squeeze the prow from both sides, in a stiff wind.
order: 6
mood: golden_hour
style: arete
stone: gritstone
seed: 6
height: 7
width: 7
