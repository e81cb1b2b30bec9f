# A key that is left out is as for the stock car: see docs/vehicles.md.
name: Exotic
order: 3
outline: exotic
cylinders: 10
mass: 1400
width: 2.2
height: 1.25
length: 5.1
torque: 700
maxRpm: 8200
drive: all
lock: 34
grip: 1.1
