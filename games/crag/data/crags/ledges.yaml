name: Giant's Stair
about: Big edges, and a place to stand whenever you need one.
order: 2
mood: clear_day
style: ledges
stone: sandstone
seed: 11
height: 7.5
width: 8
feature_density: 0.85
medals: [65, 110, 190]
