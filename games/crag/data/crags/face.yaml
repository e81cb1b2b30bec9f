name: Razor Wall
about: Nothing but small edges. Read it before you leave the ground.
order: 3
mood: morning
style: face
stone: basalt
seed: 12
height: 8
width: 7
feature_size: 1.1
medals: [60, 105, 175]
