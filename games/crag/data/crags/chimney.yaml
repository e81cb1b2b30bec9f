name: The Flue
about: No holds at all. Push on both walls.
order: 6
mood: clear_day
style: chimney
stone: sandstone
seed: 14
height: 8
width: 8
medals: [60, 105, 175]
