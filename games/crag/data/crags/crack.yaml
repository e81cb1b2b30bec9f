name: Lightning Scar
about: The wall is blank, so jam hands and feet in the crack.
order: 4
mood: clear_day
style: crack
stone: granite
seed: 4
height: 8
width: 7
