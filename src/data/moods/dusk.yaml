title: Dusk
description: The last glow in the west, and the first stars.
exposure: 1.5
ambience: night_crickets
sky:
  zenith: "#0c2460"
  horizon: "#6c6488"
  ground: "#20243c"
  horizonFalloff: 2.4
  sunDisc: 0
  sunGlow: 0.5
  ambientStrength: 0.9
  clouds: 0.18
  stars: 0.55
sun:
  azimuth: 135
  elevation: 6
  color: "#ffb27a"
  intensity: 1.0
fill:
  color: "#6f86c8"
  intensity: 0.35
fog:
  density: 0.006
  heightFalloff: 0.05
  maxOpacity: 0.9
  color: "#4c5084"
look: cool
