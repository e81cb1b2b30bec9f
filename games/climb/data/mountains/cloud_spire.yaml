# Copy this file to make a mountain of your own: see docs/mountains.md.
name: Cloud Spire
about: "A long way up on your fingertips. Rest while you can."
order: 6
mood: misty_morning

seed: 99        # another number, other rock
height: 46      # metres, 6 to 80
ledges: 4       # places to stand, 0 to 8
overhang: 24    # degrees out at most, 0 to 35
slab: 20        # degrees back at most, 0 to 35
holds: 1.0      # per square metre, 0.4 to 3
jugs: -0.1      # more or fewer easy holds, -0.5 to 1.5
crimps: 0.35    # more or fewer tiring holds, -0.5 to 1.5
loose: 0.08     # the share of holds that can break, 0 to 0.6
step: 1.25      # the line's longest move in metres, 0.6 to 1.3

medals: [100, 165, 275]  # seconds for gold, silver and bronze
