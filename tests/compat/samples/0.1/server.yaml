# rumpus-server serve --config server.yaml
# docs/server.md has every key. RUMPUS_ variables and flags go over what is here.
game: climb
name: Friday climbs
motd: Welcome! The next race starts by itself.
port: 27960
maxPlayers: 12
# password: "in quotes, so that a # or a : is part of it"
# relay: relay.example.org

wait: 2
pause: 10
levels: [pebble_hill, meadow_crag, granite_tower, random]
cpus: 2
difficulty: [normal, hard]
