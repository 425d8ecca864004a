# Players
act.forward: [fast forward, "(skip|jump|go|wind) (ahead|forward|forwards) a (bit|little)", (jump|go|wind) (ahead|forward|forwards)]
act.forward~: [forward, forwards]
act.rewind: [rewind, (jump|wind) back, "(skip|go) back a (bit|little)"]
act.replay:
  - "(play|start) (it|this|that) [song|track|one|episode] (again|over|from the (start|beginning|top))"
  - "(play|start) the (song|track|episode) (again|over|from the (start|beginning|top))"
  - "(restart|replay) (the|this|that) (song|track|episode|chapter)"
  - "([go] back to|from) the (start|beginning|top) [of (the|this) (song|track|episode)]"
  - (start (again|over)|replay)
act.shuffle: [shuffle, on shuffle, shuffled, shuffling, shuffle mode, (in|at) random, in random order, randomly, mix it up]
act.unshuffle: [unshuffle, off shuffle, "[play] (it|them|the songs) in order"]
act.loop: [on (repeat|loop|a loop), loop, looping, repeat (mode|all|the (album|playlist)|this (album|playlist))]
act.loop~: [repeat, repeating]
act.loop_one: ["(repeat|loop) (this|the|that) (song|track|one)", "[put|play] (this|the) (song|track) on (repeat|loop|a loop)"]
act.unloop: [off repeat]
act.share in: ["play (it|this|this (music|song)|the same [thing|music|song]) (in|on)", "(group|sync) [up] with"]
act.share where.everywhere: ["(play|put) (this|that|it) [on] (everywhere|in every room|all over the house|on (all [the]|every) (speakers|speaker))"]
carry: [move, transfer]
carry kind.music: ["(send|bring|take|switch|shift|swap) (the|my|this) (music|song|radio|podcast) [over]"]
act.next indirect: [play something (else|different), "<we> (do not like|hate|can not stand|am sick of|are sick of) this (song|track|one|tune)", not this (song|track)]
act.stop kind.music: ["[that is] enough [of the] (music|radio)"]
dir.down prop.volume~: [softer]
act.stop kind.noisy:
  - (shut up|be quiet|quiet|shush|hush|ssh|shh|silence|make it stop)
  - (stop|turn off) (that|the|this) (noise|racket|din)
  - turn (that|the|this) (noise|racket|din) off
