# Copy this file to make a mountain of your own: see docs/mountains.md.
name: Pebble Hill
about: "Short, laid back and full of jugs: the place to learn."
order: 1
mood: morning

seed: 3         # another number, other rock
height: 12      # metres, 6 to 80
ledges: 1       # places to stand, 0 to 8
overhang: 0     # degrees out at most, 0 to 35
slab: 28        # degrees back at most, 0 to 35
holds: 1.4      # per square metre, 0.4 to 3
jugs: 0.6       # more or fewer easy holds, -0.5 to 1.5
crimps: -0.25   # more or fewer tiring holds, -0.5 to 1.5
loose: 0        # the share of holds that can break, 0 to 0.6
step: 1.0       # the line's longest move in metres, 0.6 to 1.3

medals: [20, 35, 55]  # seconds for gold, silver and bronze
