name: Ledges
order: 1
height: 6
