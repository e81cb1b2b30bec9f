name: The Figurehead
about: Squeeze the prow from both sides, in a stiff wind.
order: 4
mood: golden_hour
style: arete
stone: gritstone
seed: 16
height: 7
width: 7
wind: [7, 0, -3]
feature_size: 0.95
medals: [55, 95, 160]
