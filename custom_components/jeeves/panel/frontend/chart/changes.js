// A decision, or somebody's change to a lamp, in words and as a mark.

import { h } from "../dom.js";
import { dotted } from "../views/parts.js";

// Each has a shape as well as a colour.
export const MARKS = {
  jeeves: "m-4 0a4 4 0 1 0 8 0a4 4 0 1 0 -8 0",
  person: "m0 -6l6 6l-6 6l-6 -6z",
  automation: "m-4.5 -4.5h9v9h-9z",
  power_on: "m0 -5l5.5 10h-11z",
};

export const lampName = (room, id) => room.lamps.find((lamp) => lamp.id === id)?.name ?? id;

export const mark = (by) =>
  h(
    "svg",
    { class: "swatch", viewBox: "-7 -7 14 14", "aria-hidden": "true" },
    h("path", { class: `mark ${by}`, d: `M0 0${MARKS[by]}` }),
  );

export const who = (words, by) => (by === "jeeves" ? "Jeeves" : words.option("held_by", by));

export function describeChange(words, room, change, extra) {
  const { time, by, level_pct, status, reason, lamp } = change;
  const level = level_pct === 0 ? words.say("off") : level_pct && words.percent(level_pct);
  const state = !lamp && (status !== "idle" || !level) && words.state("lighting", status);
  const what = dotted(lamp ? lampName(room, lamp) : state, level);
  return [
    h("time", null, words.time(time)),
    mark(by),
    h(
      "div",
      { class: "grow" },
      h("p", null, what),
      h("p", { class: "minor" }, reason ? words.reason(reason) : who(words, by)),
      extra,
    ),
  ];
}
