// The picture of a room's day: lanes that share one axis of time.

import { groupBy, h } from "../dom.js";
import { MINUTE_S } from "../units.js";
import { MARKS } from "./changes.js";
import { ASLEEP, gaps, OCCUPIED, spans, stacked, valueAt } from "./series.js";

export const LABEL = 20;
const GAP = 8;
const AXIS = 20;
const THINNEST = 1.5;
const TICK_ROOM = 64;
const TICKS_S = [5, 10, 15, 30, 60, 120, 180, 360, 720].map((minutes) => minutes * MINUTE_S);
const HEIGHTS = { motion: 14, occupancy: 18, light: 120, lamp: 28, changes: 26 };
const HEADROOM = 1.3; // above the target

const HATCHING = h(
  "pattern",
  { id: "hatching", width: 6, height: 6, patternUnits: "userSpaceOnUse" },
  h("path", { d: "M-1 1L1 -1M0 6L6 0M5 7L7 5" }),
);

// Return the picture's elements, and its height.
export function draw(words, room, day, scale) {
  const ticks = tickTimes(words, scale);
  let bottom = 0;
  const lanes = lanesOf(words, room, day, scale).map((lane) => {
    const top = bottom + LABEL + (bottom && GAP);
    bottom = top + lane.height;
    return drawLane({ ...lane, top }, ticks, scale);
  });
  const hours = ticks
    .filter((time) => Math.min(scale.x(time), scale.width - scale.x(time)) > TICK_ROOM / 3)
    .map((time) =>
      h("text", { class: "tick", x: scale.x(time), y: bottom + AXIS - 4 }, words.time(time)),
    );
  return { elements: [HATCHING, lanes, hours], height: bottom + AXIS, bottom };
}

// A lane is hatched wherever its `series` is unknown, so that a gap never passes for an empty room.
function lanesOf(words, room, day, scale) {
  const lane = (kind, series, content, label = words.say(`chart.${kind}`)) => ({
    height: HEIGHTS[kind],
    label,
    series,
    content,
  });
  const presence = (box) => [
    band(day.occupancy, OCCUPIED, "presence", box, scale),
    band(day.occupancy, ASLEEP, "sleep", box, scale),
  ];
  const lamp = ({ id, name }) => {
    const levels = (box) => area(day.lamps[id], "lamplight", (level) => level / 100, box, scale);
    return lane("lamp", day.lamps[id], levels, name);
  };
  const lightLabel = words.say(room.daylight.measured ? "chart.light" : "chart.estimated");
  return [
    lane("motion", day.motion, (box) => band(day.motion, 1, "motion", box, scale)),
    lane("occupancy", day.occupancy, presence),
    lane("light", day.daylight, (box) => light(room, day, box, scale), lightLabel),
    ...room.lamps.filter(({ id }) => day.lamps[id]).map(lamp),
    lane("changes", day.occupancy, (box) => marks(day.changes, box, scale)),
  ];
}

function drawLane(lane, ticks, scale) {
  const { label, top, height, series, content } = lane;
  const rules = ticks.map((time) => `M${scale.x(time)} ${top}v${height}`).join("");
  return h(
    "g",
    null,
    h("text", { class: "label", y: top - 6 }, label),
    h("rect", { class: "lane", y: top, width: scale.width, height, rx: 3 }),
    h("path", { class: "rule", d: rules }),
    h("path", { class: "unknown", d: boxes(gaps(series, scale), () => 1, lane, scale) }),
    content(lane),
  );
}

function boxes(stretches, shareOf, { top, height }, { x }) {
  const box = ({ from, to, value }) => {
    const width = Math.max(THINNEST, x(to) - x(from)).toFixed(1);
    const rise = (Math.min(1, shareOf(value)) * height).toFixed(1);
    return `M${x(from)} ${top + height}v-${rise}h${width}v${rise}z`;
  };
  return stretches.map(box).join("");
}

function band(series, wanted, kind, lane, scale) {
  const stretches = spans(series, scale).filter(({ value }) => value === wanted);
  return h("path", { class: kind, d: boxes(stretches, () => 1, lane, scale) });
}

function area(series, kind, shareOf, lane, scale) {
  const stretches = spans(series, scale).filter(({ value }) => value > 0);
  return h("path", { class: kind, d: boxes(stretches, shareOf, lane, scale) });
}

// On a square-root scale, so that a night's glow shows beside the noon sun.
function light({ daylight: { target } }, day, lane, scale) {
  const total = stacked(day.daylight, day.lamplight);
  const most = Math.max(target * HEADROOM, ...spans(total, scale).map(({ value }) => value));
  const shareOf = (lux) => Math.sqrt(lux / most);
  const y = lane.top + lane.height * (1 - shareOf(target));
  const lit = {
    times: total.times,
    values: total.values.map((lux, index) =>
      valueAt(day.lamplight, total.times[index]) > 0 ? lux : 0,
    ),
  };
  return [
    area(lit, "lamplight", shareOf, lane, scale),
    area(day.daylight, "daylight", shareOf, lane, scale),
    h("path", { class: "target", d: `M0 ${y}h${scale.width}` }),
  ];
}

// Other people's changes go last, so that they lie on top.
function marks(changes, { top, height }, { x, start, end }) {
  const groups = groupBy(
    changes.filter(({ time }) => time >= start && time <= end),
    ({ by }) => by,
  );
  return Object.entries(MARKS).map(([by, shape]) =>
    (groups.get(by) ?? []).map(({ time }) =>
      h("path", { class: `mark ${by}`, d: `M${x(time)} ${top + height / 2}${shape}` }),
    ),
  );
}

// Each is looked up on the home's clock, which may have been changed during the day.
function tickTimes(words, { start, end, width }) {
  const fits = (seconds) => (seconds / (end - start)) * width >= TICK_ROOM;
  const step = TICKS_S.find(fits) ?? TICKS_S.at(-1);
  const [finest] = TICKS_S;
  const ticks = [];
  for (let time = Math.ceil(start / finest) * finest; time <= end; time += finest) {
    if (words.timeOfDay(time) % step === 0) ticks.push(time);
  }
  return ticks;
}
