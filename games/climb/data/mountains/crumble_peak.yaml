# Copy this file to make a mountain of your own: see docs/mountains.md.
name: Crumble Peak
about: "The dull holds are rotten. Look before you lunge."
order: 5
mood: overcast

seed: 42        # another number, other rock
height: 30      # metres, 6 to 80
ledges: 3       # places to stand, 0 to 8
overhang: 18    # degrees out at most, 0 to 35
slab: 22        # degrees back at most, 0 to 35
holds: 1.3      # per square metre, 0.4 to 3
jugs: 0.1       # more or fewer easy holds, -0.5 to 1.5
crimps: 0       # more or fewer tiring holds, -0.5 to 1.5
loose: 0.3      # the share of holds that can break, 0 to 0.6
step: 1.2       # the line's longest move in metres, 0.6 to 1.3

medals: [60, 90, 150]  # seconds for gold, silver and bronze
