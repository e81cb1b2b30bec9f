name: Dockside Slide
about: One long sweep, then bend after bend between the walls.
event: drift
order: 2
mood: dusk
shape: points
width: 14
bank: 0
wall: 1.0
laps: 2
points:
  - [0, 0] # the line, and the opening straight
  - [0, 120]
  - [26, 172] # the long sweep to the left
  - [92, 196]
  - [176, 194]
  - [254, 168]
  - [304, 112]
  - [312, 46]
  - [282, 2] # back inside it
  - [238, 10]
  - [226, 58]
  - [200, 104]
  - [154, 106]
  - [142, 60]
  - [118, 22]
  - [76, 30]
  - [44, -4]
  - [20, -58] # the hairpin
  - [0, -44]
