# The conversation itself
- {step: chat.yes, needs: [yes], allows: [ref, request, and]}
- {step: chat.no, needs: [no], allows: [never_mind, oops]}
- {step: chat.never_mind, needs: [never_mind], allows: [no, oops, ref, request]}
- {step: smart_home.undo, needs: [undo], allows: [no, oops, request, never_mind, cancel, and]}
- {step: chat.more, needs: [more], allows: [and, request, yes]}
- {step: chat.repeat, needs: [repeat_that], allows: [request, oops]}
- {step: chat.ask_level, needs: [verb, $device|prop], allows: [place, word, here, prop, request, in], bars: [question, list, idiom], sure: 0.56}
