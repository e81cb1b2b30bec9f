# A key that is left out is as for the stock car: see docs/vehicles.md.
name: Hatch
order: 5
outline: hatch
cylinders: 4
mass: 1080
width: 1.95
height: 1.6
length: 4.3
torque: 360
maxRpm: 7500
drive: front
lock: 38
grip: 1.1
