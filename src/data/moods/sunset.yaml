title: Sunset
description: An orange sun on the ridges, under a rose and violet sky.
exposure: 1.05
ambience: wind_soft
sky:
  zenith: "#3864c0"
  horizon: "#ffa880"
  ground: "#5c5470"
  horizonFalloff: 1.6
  sunSize: 3.2
  sunGlow: 1.5
  ambientStrength: 0.35
  ambientSaturation: 0.9
  clouds: 0.36
sun:
  azimuth: 130
  elevation: 12
  color: "#ffd0a0"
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
