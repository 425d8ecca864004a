setting.level about.brightest_pct: [nooit (feller dan|helderder dan|hoger dan|meer dan|boven), maximale helderheid, begrens (het licht|de helderheid)]
setting.level about.dimmest_pct: [nooit (donkerder dan|zwakker dan|lager dan|minder dan|onder), minimale helderheid]
setting.level about.glow_pct: [nachtgloed, nachtelijke gloed]
setting.hold about.shortest_hold:
  ["(laat|hou|houd) (het licht|de lampen|de lichten) [altijd] (minstens|minimaal|ten minste)", (kortste|minimale) nalooptijd]
setting.hold about.longest_hold:
  ["(laat|hou|houd) (het licht|de lampen|de lichten) [altijd] (hoogstens|maximaal|hooguit)", (langste|maximale) nalooptijd]
setting.night about.night_start: [nacht (begint|start), (begint|begin|start) de nacht]
setting.night about.night_end: [nacht (eindigt|stopt), (eindigt|eindig) de nacht]
