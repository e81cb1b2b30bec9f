name: The Flue
about: No holds at all. Push on both walls.
order: 3
mood: noon
style: chimney
stone: sandstone
seed: 3
height: 8
width: 8
