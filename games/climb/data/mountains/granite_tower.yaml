# Copy this file to make a mountain of your own: see docs/mountains.md.
name: Granite Tower
about: "A bit of everything, with the hard part high up."
order: 3
mood: golden_hour

seed: 7         # another number, other rock
height: 36      # metres, 6 to 80
ledges: 3       # places to stand, 0 to 8
overhang: 22    # degrees out at most, 0 to 35
slab: 24        # degrees back at most, 0 to 35
holds: 1.1      # per square metre, 0.4 to 3
jugs: 0         # more or fewer easy holds, -0.5 to 1.5
crimps: 0       # more or fewer tiring holds, -0.5 to 1.5
loose: 0.06     # the share of holds that can break, 0 to 0.6
step: 1.2       # the line's longest move in metres, 0.6 to 1.3

medals: [75, 115, 190]  # seconds for gold, silver and bronze
