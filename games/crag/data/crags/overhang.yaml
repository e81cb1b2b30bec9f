name: Breaking Wave
about: Good pockets, but your arms are on the clock.
order: 7
mood: golden_hour
style: overhang
stone: limestone
seed: 11
height: 8
width: 8
