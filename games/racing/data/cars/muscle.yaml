# A key that is left out is as for the stock car: see docs/vehicles.md.
name: Stock car
order: 1
outline: stock
cylinders: 8
mass: 1500
width: 2.0
height: 1.35
length: 5.4
torque: 640
maxRpm: 7200
drive: rear
lock: 32
grip: 1.05
