name: Breaking Wave
about: Good pockets, but your arms are on the clock.
order: 7
mood: golden_hour
style: overhang
stone: limestone
seed: 13
height: 7
width: 7.5
feature_size: 0.72
lean: 6
feature_density: 0.85
medals: [65, 110, 190]
