name: Sundown Speedway
about: Two long straights, two banked turns, and a pit for what goes wrong.
event: oval
order: 1
mood: golden_hour
shape: oval
straight: 260
radius: 75
width: 18
bank: 14
apron: 10
wall: 1.2
laps: 5
