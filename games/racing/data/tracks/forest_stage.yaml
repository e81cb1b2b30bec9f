name: Timber Ridge
about: Gravel through the pines, with a crest that sends you flying.
event: rally
order: 5
mood: morning
shape: stage
width: 9
ground: gravel
verge: grass
hills: 8
trees: 0.7
points: # x, z and height
  - [0, 0, 0]
  - [0, 70, 0]
  - [2, 140, 0.5]
  - [24, 200, 2]
  - [20, 254, 3]
  - [-14, 296, 3]
  - [-20, 346, 2]
  - [16, 388, 2]
  - [66, 414, 3]
  - [116, 440, 4]
  - [138, 451, 6.6] # the crest
  - [153, 459, 4.6]
  - [204, 486, 4]
  - [262, 520, 7]
  - [326, 530, 10]
  - [380, 506, 11.5] # the long turn at the top
  - [396, 456, 12]
  - [366, 412, 11]
  - [312, 390, 9]
  - [272, 352, 7]
  - [274, 302, 6]
  - [316, 268, 5]
  - [368, 246, 3.5]
  - [396, 204, 2.5]
  - [394, 154, 2]
  - [416, 108, 1]
  - [445, 64, 0]
