title: Sunset
description: An orange sun on the ridges, under a rose and violet sky.
exposure: 1.05
ambience: wind_soft
sound: {wind: 0.4, crickets: 0.25}
sky:
  zenith: "#3860d0"
  horizon: "#ff9858"
  ground: "#6c6470"
  horizonFalloff: 1.7
  sunSize: 3.2
  sunGlow: 1.1
  ambientStrength: 0.35
  ambientSaturation: 0.6
  clouds: 0.36
sun:
  azimuth: 130
  elevation: 12
  color: "#ffcc8c"
  intensity: 2.0
fill:
  color: "#7d86c9"
  intensity: 0.3
fog:
  density: 0.002
  heightFalloff: 0.05
  maxOpacity: 0.9
  sunScatter: 1.5
  color: "#b890b0"
look: golden
