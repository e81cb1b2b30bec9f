# One kind of fighter. What is left out is as for a boxer: see docs/combat.md.
health: 60
attacks:
  - {id: jab, windup: 0.28, damage: 8, reach: 0.8, height: 1.5}
  - {id: haymaker, windup: 0.55, recovery: 0.5, damage: 20, cost: 25, poise: 50, reach: 0.8, height: 1.5, knockback: 4}
