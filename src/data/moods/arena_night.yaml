title: Arena night
description: One warm lamp overhead, and a sky full of stars.
exposure: 1.15
ambience: crowd
sound: {wind: 0, crowd: 0.7}
sky:
  zenith: "#0c1434"
  horizon: "#2c4070"
  ground: "#141824"
  sunDisc: 12
  sunSize: 2.4
  sunGlow: 0.05
  ambientStrength: 4.6
  ambientSaturation: 0.2
  clouds: 0.1
  stars: 1.0
sun:
  azimuth: 160
  elevation: 62
  color: "#ffdcaa"
  intensity: 2.2
fill:
  color: "#b4b8e6"
  intensity: 0.7
fog:
  density: 0.006
  heightFalloff: 0.06
  maxOpacity: 0.85
  sunScatter: 0.2
  color: "#1e2c54"
look: punchy
