name: The Flue
about: No holds at all. Push on both walls.
order: 6
mood: clear_day
style: chimney
stone: sandstone
height: 8
width: 8
seed: 18
medals: [60, 105, 175]
