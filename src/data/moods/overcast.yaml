title: Overcast
description: Soft grey light under a lid of cloud.
exposure: 1.0
ambience: wind_soft
sound: {wind: 0.7}
sky:
  zenith: "#7c8ca4"
  horizon: "#b8c0c8"
  ground: "#585e54"
  sunDisc: 0
  sunGlow: 0.15
  ambientStrength: 0.75
  clouds: 0.92
sun:
  azimuth: 140
  elevation: 50
  color: "#f2f0ea"
  intensity: 0.9
fog:
  density: 0.003
  heightFalloff: 0.05
  maxOpacity: 0.9
  color: "#a0acb8"
look:
  power: 1.1
  saturation: 1.1
