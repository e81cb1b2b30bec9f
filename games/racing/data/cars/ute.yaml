# A key that is left out is as for the stock car: see docs/vehicles.md.
name: Ute
order: 6
outline: ute
cylinders: 6
mass: 1750
width: 1.9
height: 1.7
length: 5.1
torque: 620
maxRpm: 6500
drive: rear
lock: 32
grip: 0.98
