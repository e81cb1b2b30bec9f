name: The Flue
about: No holds at all. Push on both walls.
order: 6
mood: noon
style: chimney
stone: sandstone
seed: 12
height: 8
width: 8
