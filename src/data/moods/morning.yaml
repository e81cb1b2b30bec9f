title: Morning
description: A low, pale sun and cool, clean air.
exposure: 1.05
ambience: meadow_day
sound: {birds: 1}
sky:
  zenith: "#4f8fd8"
  horizon: "#f0e6d8"
  ground: "#7d8468"
  horizonFalloff: 1.9
  sunSize: 2.2
  sunGlow: 0.8
  ambientStrength: 0.32
  ambientSaturation: 0.4
  clouds: 0.26
sun:
  azimuth: 110
  elevation: 27
  color: "#fff0d8"
  intensity: 2.5
fog:
  density: 0.002
  heightFalloff: 0.06
  maxOpacity: 0.85
  color: "#b9cfe4"
look: punchy
