# A key that is left out is as for the stock car: see docs/vehicles.md.
name: Sedan
order: 4
outline: sedan
cylinders: 6
mass: 1450
width: 2.1
height: 1.5
length: 5.3
torque: 470
maxRpm: 6800
drive: front
lock: 34
grip: 1.02
