name: The Crusher
about: A ring of dirt with no way out. The last car running wins.
event: derby
order: 4
mood: sunset
size: [72, 52]
wall: 1.4
ground: dirt
