# Copy this file to make a mountain of your own: see docs/mountains.md.
name: Overhang Cove
about: "Good holds on rock that leans right out. Keep moving."
order: 4
mood: sunset

seed: 21        # another number, other rock
height: 26      # metres, 6 to 80
ledges: 2       # places to stand, 0 to 8
overhang: 32    # degrees out at most, 0 to 35
slab: 6         # degrees back at most, 0 to 35
holds: 1.2      # per square metre, 0.4 to 3
jugs: 0.4       # more or fewer easy holds, -0.5 to 1.5
crimps: -0.15   # more or fewer tiring holds, -0.5 to 1.5
loose: 0.04     # the share of holds that can break, 0 to 0.6
step: 1.2       # the line's longest move in metres, 0.6 to 1.3

medals: [55, 85, 140]  # seconds for gold, silver and bronze
