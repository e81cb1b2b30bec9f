title: Golden hour
description: Long shadows, and honey-coloured light on everything.
exposure: 0.95
ambience: wind_soft
sound: {birds: 0.25}
sky:
  zenith: "#3884ec"
  horizon: "#ffd894"
  ground: "#7c7058"
  horizonFalloff: 2.5
  sunSize: 2.6
  sunGlow: 0.8
  ambientStrength: 0.3
  ambientSaturation: 0.85
  clouds: 0.3
sun:
  azimuth: 140
  elevation: 22
  color: "#ffe0ac"
  intensity: 2.4
fill:
  color: "#8ea7d6"
  intensity: 0.2
fog:
  density: 0.0018
  heightFalloff: 0.05
  maxOpacity: 0.85
  sunScatter: 1.2
  color: "#b4c4dc"
look: golden
