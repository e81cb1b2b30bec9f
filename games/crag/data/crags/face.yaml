name: Razor Wall
about: Small edges, far apart. Read it before you leave the ground.
order: 3
mood: morning
style: face
stone: basalt
seed: 12
height: 8
width: 7
