title: Noon
description: A white sun overhead, short shadows and a deep, bare sky.
exposure: 0.9
ambience: meadow_day
sound: {birds: 0.4, crickets: 0.15}
sky:
  zenith: "#1558cc"
  horizon: "#b4e4f4"
  ground: "#8c8a68"
  horizonFalloff: 2.8
  sunSize: 1.6
  ambientStrength: 0.28
  clouds: 0.04
sun:
  azimuth: 150
  elevation: 76
  color: "#fffaf0"
  intensity: 2.6
fog:
  density: 0.001
  heightFalloff: 0.04
  maxOpacity: 0.7
  color: "#8fc0ea"
look: punchy
