"""Find what went wrong in Home Assistant's log."""

import re

COLOUR = re.compile(r"\x1b\[[0-9;]*m")
RECORD_START = re.compile(r"^(?=\d{4}-\d\d-\d\d \d\d:\d\d:\S+ [A-Z]+ )", re.MULTILINE)
PROBLEM = re.compile(
    r"\A\S+ \S+ (ERROR|CRITICAL) "
    r"|\A\S+ \S+ WARNING .*(\[py\.warnings\]|\[homeassistant\.helpers\.frame\]"
    r"|(?i:blocking call|deprecat|will stop working|will be (removed|unsupported)|report (it|this)"
    r"|bug report))"
    r"|^Traceback |^Fatal (Python )?[Ee]rror",
    re.MULTILINE,
)
# Core looks for both at boot, and only cameras and real audio need them.
MISSING_MEDIA_TOOLS = re.compile(
    r"\[homeassistant\.components\.camera\.img_util\] Error loading libturbojpeg"
    r"|\[haffmpeg\.core\] FFmpeg fails \[Errno 2\]"
)


def find_problems(log: str) -> list[str]:
    """Return each error, blocking call and deprecation, with its traceback."""
    return [
        record.strip()
        for record in RECORD_START.split(COLOUR.sub("", log))
        if PROBLEM.search(record) and not MISSING_MEDIA_TOOLS.search(record.partition("\n")[0])
    ]
