title: Golden hour
description: Long shadows, and honey-coloured light on everything.
exposure: 0.95
ambience: wind_soft
sky:
  zenith: "#3888e4"
  horizon: "#ffdca8"
  ground: "#7c7058"
  horizonFalloff: 2.0
  sunSize: 2.6
  sunGlow: 1.0
  ambientStrength: 0.3
  ambientSaturation: 1.0
  clouds: 0.3
sun:
  azimuth: 140
  elevation: 22
  color: "#ffe4bc"
  intensity: 2.4
fill:
  color: "#8ea7d6"
  intensity: 0.2
fog:
  density: 0.0018
  heightFalloff: 0.05
  maxOpacity: 0.85
  sunScatter: 1.2
  color: "#c0c8d0"
look: golden
