act.forward: [vooruitspoelen, doorspoelen, spoel (vooruit|door), spoel ... (vooruit|door)]
act.forward~: [vooruit]
act.rewind: [terugspoelen, spoel terug, spoel ... terug]
act.replay:
  - (speel|start) (dit|dat|het) [nummer|liedje] (opnieuw|nog (eens|een keer)) [af]
  - (vanaf het begin|terug naar het begin|begin opnieuw|van voren af aan)
act.shuffle: [shuffle, op shuffle, shuffelen, in willekeurige volgorde, door elkaar]
act.unshuffle: [op volgorde]
act.loop: [op (herhalen|repeat), herhaal (alles|(het|dit) album|(de|deze) afspeellijst)]
act.loop~: [herhalen, repeat]
act.loop_one: [herhaal (dit|het|dat) (nummer|liedje), (dit|het) (nummer|liedje) (herhalen|op repeat)]
act.unloop: [stop met herhalen]
act.share in: ["speel (dit|hetzelfde|deze muziek) [ook] [af] (in|op)", groepeer met]
act.share where.everywhere: ["speel (dit|dat|het) (overal|in het hele huis|op alle speakers) [af]"]
carry: [verplaats, verplaatsen, verhuis]
carry kind.music: [(stuur|breng) (de|mijn|deze) muziek]
act.next indirect: ["(speel|zet) (iets|wat) anders [af|op]", ik vind dit (nummer|liedje) (niets|niet leuk|stom), niet dit (nummer|liedje)]
act.stop kind.noisy:
  - (stil|stilte|wees stil|sst|ssst|zwijg|(hou|houd) je (mond|kop)|laat het ophouden)
  - (stop (die herrie|dat lawaai)|zet (die herrie|dat lawaai) (uit|af))
