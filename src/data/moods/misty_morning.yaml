title: Misty morning
description: The valley lies in mist, and the tops stand clear of it.
exposure: 1.0
ambience: meadow_day
sound: {wind: 0.12, birds: 0.5}
sky:
  zenith: "#5c9cc4"
  horizon: "#dce8e0"
  ground: "#788478"
  horizonFalloff: 1.5
  sunSize: 2.8
  sunDisc: 6
  sunGlow: 0.6
  ambientStrength: 0.5
  clouds: 0.2
sun:
  azimuth: 115
  elevation: 22
  color: "#fff0d4"
  intensity: 1.6
fog:
  density: 0.03
  heightFalloff: 0.18
  maxOpacity: 0.95
  sunScatter: 1.0
  color: "#b8d0d4"
look: faded
