# A room's settings.
setting.level about.brightest_pct:
  - ((maximum|max) (brightness|light level)|(cap|limit) the (light|lights|brightness))
setting.level about.dimmest_pct:
  - minimum (brightness|light level)
setting.level about.glow_pct: ["[night|night time] glow"]
setting.hold about.shortest_hold: ["[always] (stay|keep the lights|keep them|leave the lights) on [for] at least", (shortest|minimum) hold]
setting.hold about.longest_hold: ["[always] (stay|keep the lights|keep them|leave the lights) on [for] (at most|no more than)", (longest|maximum) hold]
setting.night about.night_start: ["(night|night time|bedtime) (starts|begins|should start)", "start [the] night"]
setting.night about.night_end: ["(night|night time) (ends|finishes|should end)", "end [the] night"]
