// The fields of a reminder or an alarm, and what the server is told of them.

import { h } from "../dom.js";
import { select } from "../settings/controls.js";
import { LONGEST_TEXT } from "./editable-list.js";
import { button, field } from "./parts.js";

const CODES = ["MO", "TU", "WE", "TH", "FR", "SA", "SU"];
const RULES = {
  once: null,
  weekly: "FREQ=WEEKLY",
  fortnightly: "FREQ=WEEKLY;INTERVAL=2",
  monthly: "FREQ=MONTHLY",
  yearly: "FREQ=YEARLY",
};
const BY_DAYS = ["weekly", "fortnightly"];
const DATE = "2000-01-01".length;
const DATE_AND_TIME = "2000-01-01T00:00".length;

// A repeat that was spoken, or set in the calendar, may be one that the form can only keep.
function choiceOf(repeat) {
  if (!repeat) return "once";
  const { frequency, interval, position, until } = repeat;
  if (position || until) return "kept";
  if (frequency === "weekly" && interval === 2) return "fortnightly";
  return interval === 1 ? frequency : "kept";
}

// The server writes times on the home's clock, and reads them so.
export function draftOf({ kind, message, at, repeat, area_id, for_area }) {
  return {
    kind,
    message: message ?? "",
    date: at?.slice(0, DATE) ?? "",
    time: (repeat?.start ?? at)?.slice(DATE + 1, DATE_AND_TIME) ?? "",
    repeats: choiceOf(repeat),
    weekdays: repeat?.frequency === "weekly" ? repeat.weekdays : [0, 1, 2, 3, 4],
    area_id: (for_area && area_id) || "",
  };
}

function timing({ date, time, repeats, weekdays }) {
  const at = repeats === "weekly" ? time : `${date}T${time}`;
  if (repeats === "kept") return { at };
  const days = BY_DAYS.includes(repeats) ? `;BYDAY=${weekdays.map((day) => CODES[day])}` : "";
  return { at, rrule: RULES[repeats] && RULES[repeats] + days };
}

// Only what was changed is sent, so that new words alone move nothing.
export function changes(draft, before) {
  const retimed = JSON.stringify(timing(draft)) !== JSON.stringify(timing(before));
  return {
    message: draft.message,
    ...(retimed && timing(draft)),
    ...(draft.area_id !== before.area_id && { area_id: draft.area_id || null }),
  };
}

const labelled = (label, control) =>
  h("label", { class: "labelled", key: label }, h("span", { class: "minor" }, label), control);

export function jobFields({ words, panel, data }, job, draft) {
  const say = (key) => words.say(`reminders.${key}`);
  const choose = (name, options) => {
    const chosen = (id) => {
      draft[name] = id;
      panel.render();
    };
    const props = { "aria-label": say(name) };
    return labelled(say(name), select(options, draft[name], chosen, props));
  };
  const input = (name, props) => labelled(say(name), field(draft, name, say(name), props));
  const named = (id) => ({ id, name: say(id) });
  const repeats = [...Object.keys(RULES), ...(choiceOf(job.repeat) === "kept" ? ["kept"] : [])];
  const areas = data.areas.filter(({ id, speaks }) => speaks || id === draft.area_id);
  const required = !job.on_arrival || Boolean(draft.date || draft.time);
  return [
    !job.id && choose("kind", ["reminder", "alarm"].map(named)),
    input("message", { required: draft.kind === "reminder", maxlength: LONGEST_TEXT }),
    input("time", { type: "time", required }),
    choose("repeats", repeats.map(named)),
    draft.repeats !== "weekly" && input("date", { type: "date", required, max: "2999-12-31" }),
    choose("area_id", [{ id: "", name: say(`anywhere_${draft.kind}`) }, ...areas]),
    BY_DAYS.includes(draft.repeats) && dayButtons(words, draft, () => panel.render()),
  ];
}

function dayButtons(words, draft, changed) {
  const flip = (day) => () => {
    const others = draft.weekdays.filter((other) => other !== day);
    const chosen = draft.weekdays.includes(day) ? others : [...others, day].sort();
    if (chosen.length) draft.weekdays = chosen;
    changed();
  };
  const pressed = (day) => ({ "aria-pressed": `${draft.weekdays.includes(day)}` });
  return h(
    "div",
    { class: "days", role: "group", "aria-label": words.say("reminders.days") },
    CODES.map((_, day) => button(words.weekdays([day]), flip(day), pressed(day))),
  );
}
