name: Airfield Quarter
about: Wait for green, and change gear just short of the limit.
event: drag
order: 3
mood: noon
length: 402
width: 32
wall: 1.0
laps: 1
