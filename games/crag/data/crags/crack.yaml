name: Lightning Scar
about: The wall is blank, so jam hands and feet in the crack.
order: 5
mood: clear_day
style: crack
stone: granite
seed: 13
height: 8
width: 7
lean: 3
feature_size: 1.03
medals: [70, 120, 200]
