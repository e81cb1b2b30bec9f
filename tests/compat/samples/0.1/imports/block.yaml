about: "A scan, from block.obj."
rock: "3ef66d0bba93b277b7b1436599f33b9d1afabcf3b1ca85a1b2999932294caad7"
