name: Razor Wall
about: Small edges, far apart. Read it before you leave the ground.
order: 5
mood: morning
style: face
stone: basalt
seed: 5
height: 8
width: 7
