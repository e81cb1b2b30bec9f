# Copy this file to make a mountain of your own: see docs/mountains.md.
name: Meadow Crag
about: "The rock stands up straight, and your feet begin to matter."
order: 2
mood: clear_day

seed: 11        # another number, other rock
height: 20      # metres, 6 to 80
ledges: 2       # places to stand, 0 to 8
overhang: 8     # degrees out at most, 0 to 35
slab: 24        # degrees back at most, 0 to 35
holds: 1.25     # per square metre, 0.4 to 3
jugs: 0.3       # more or fewer easy holds, -0.5 to 1.5
crimps: -0.1    # more or fewer tiring holds, -0.5 to 1.5
loose: 0.02     # the share of holds that can break, 0 to 0.6
step: 1.1       # the line's longest move in metres, 0.6 to 1.3

medals: [35, 70, 110]  # seconds for gold, silver and bronze
