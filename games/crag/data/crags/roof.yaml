name: The Anvil
about: Out along the ceiling, and round the lip.
order: 8
mood: sunset
style: roof
stone: gritstone
seed: 14
height: 6.5
width: 7
feature_size: 0.52
feature_density: 1.3
medals: [65, 110, 190]
