# A key that is left out is as for the stock car: see docs/vehicles.md.
name: Sports
order: 2
outline: sports
cylinders: 6
mass: 1250
width: 1.95
height: 1.3
length: 4.8
torque: 500
maxRpm: 7800
drive: rear
lock: 36
grip: 1.12
