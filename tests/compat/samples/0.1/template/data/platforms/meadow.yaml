# Copy this file to make another platform. `kept check FILE` finds mistakes in it.
name: Meadow
about: Five rings, and the outermost sinks first.
mood: clear_day  # or morning, noon, golden_hour, sunset, dusk, overcast
rings: 5         # 3 to 8
