title: Clear day
description: Bright sun, and white clouds on a blue sky.
exposure: 0.95
ambience: meadow_day
sky:
  zenith: "#2a7be0"
  horizon: "#c4e6fa"
  ground: "#7a8560"
  horizonFalloff: 2.2
  sunSize: 1.8
  ambientStrength: 0.3
  clouds: 0.38
sun:
  azimuth: 135
  elevation: 48
  color: "#fff2dc"
  intensity: 2.4
fog:
  density: 0.0012
  heightFalloff: 0.04
  maxOpacity: 0.8
  color: "#a2c8ec"
look: punchy
