name: The Anvil
about: Out along the ceiling, and round the lip.
order: 8
mood: sunset
style: roof
stone: gritstone
seed: 13
height: 6
width: 7
