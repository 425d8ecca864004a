// A room at a glance, with its controls.

import { UNKNOWN } from "../chart/series.js";
import { h, icon } from "../dom.js";
import { HOUR_S } from "../units.js";
import { button, chip, dotted, iconButton, meter, toggle } from "./parts.js";

const SYMBOLS = {
  hall: "mdi:door-open",
  bathroom: "mdi:shower",
  kitchen: "mdi:stove",
  living: "mdi:sofa",
  bedroom: "mdi:bed",
  office: "mdi:desk",
  garage: "mdi:garage",
  nursery: "mdi:cradle",
  outdoor: "mdi:tree",
};
const HOLD_S = HOUR_S;

export function roomCard(panel, room, { linked, heading }) {
  const { words } = panel;
  const state = room.occupancy.occupied ? "occupied" : "vacant";
  return h(
    "article",
    { class: `card room ${state}`, key: room.id, "aria-label": room.name },
    title(panel, room, linked, heading),
    h(
      "div",
      { class: "facts" },
      !linked && occupancy(words, room),
      lights(words, room),
      daylight(words, room.daylight),
    ),
    room.faults > 0 && fault(panel),
    room.blind && h("p", { class: "fault" }, chip(words.say("rooms.blind"), "mdi:alert-outline")),
    room.may_control && controls(panel, room),
  );
}

function title(panel, room, linked, heading) {
  const name = linked ? h("a", { href: `/jeeves/rooms/${room.id}` }, room.name) : room.name;
  return h(
    "div",
    { class: "heading" },
    h("span", { class: "badge" }, icon(room.icon ?? SYMBOLS[room.type] ?? "mdi:floor-plan")),
    h(
      "div",
      { class: "grow" },
      h(heading, null, name),
      h("p", { class: "presence" }, presence(panel, room)),
    ),
    linked ? icon("mdi:chevron-right") : settingsButton(panel),
  );
}

function settingsButton(panel) {
  const show = () =>
    panel.shadowRoot.querySelector(".halves")?.scrollIntoView({ behavior: "smooth" });
  return iconButton("mdi:tune-variant", panel.words.say("settings.go"), show);
}

// Only an admin can open Repairs.
function fault({ words, isAdmin }) {
  const warning = chip(words.say("rooms.fault"), "mdi:alert-outline");
  return h(isAdmin ? "a" : "p", { class: "fault", href: isAdmin && "/config/repairs" }, warning);
}

function presence({ words, home }, { occupancy: { occupied, asleep, until }, activity }) {
  if (!occupied) return words.say("rooms.empty");
  if (asleep) return words.say("rooms.asleep");
  return dotted(
    words.say("rooms.occupied"),
    until > home.now && words.say("rooms.left", { time: words.duration(until - home.now) }),
    words.state("activity", activity),
  );
}

function fact(symbol, kind, headline, detail) {
  return h(
    "div",
    { class: `fact ${kind}` },
    icon(symbol),
    h("div", { class: "grow" }, h("p", null, headline), detail),
  );
}

function occupancy(words, { occupancy: { confidence, reason }, lighting }) {
  const sure = words.say("sure", { share: words.percent(confidence * 100) });
  const why = reason !== lighting.reason && h("p", { class: "minor" }, reason);
  return fact("mdi:motion-sensor", "", sure, why);
}

function lights(words, { lighting, lamps }) {
  const level = Math.max(UNKNOWN, ...lamps.map((lamp) => lamp.level_pct));
  const lit = level > 0;
  const dark = level === UNKNOWN ? "unavailable" : "off";
  const shown = lit ? words.percent(level) : lamps.length > 0 && words.say(dark);
  const status = lighting.status !== "idle" && words.state("lighting", lighting.status);
  const held = lighting.status === "manual" ? [] : lamps.filter((lamp) => lamp.held);
  const yielded =
    held.length > 0 &&
    words.say("rooms.yielded", { lamps: held.map((lamp) => lamp.name).join(", ") });
  return fact(
    lit ? "mdi:lightbulb-on" : "mdi:lightbulb-outline",
    lit ? "lights lit" : "lights",
    dotted(status, shown) || words.state("lighting", "idle"),
    h("p", { class: "minor" }, words.reason(lighting.reason), " ", yielded),
  );
}

function daylight(words, { lux, target, measured }) {
  const figures = { lux: words.lux(lux), target: words.lux(target) };
  const headline = words.say(measured ? "rooms.daylight" : "rooms.daylight_estimated", figures);
  return fact("mdi:white-balance-sunny", "", headline, meter(lux / target, "daylight"));
}

function controls(panel, { id, lighting, lamps, switch: entity_id }) {
  const { words, home } = panel;
  const act = (action, data) => panel.attempt(() => panel.call(action, data));
  const left = Math.max(0, lighting.override_until - home.now);
  const held = left > 0 || lamps.some((lamp) => lamp.held);
  const hold = () =>
    act("jeeves.set_override", { area_id: id, duration: Math.round(left) + HOLD_S });
  const resume = () => act("jeeves.clear_override", { area_id: id });
  const watch = (on) => {
    lighting.automatic = !on;
    return act(on ? "switch.turn_off" : "switch.turn_on", { entity_id }).then((done) => {
      if (!done) lighting.automatic = on;
    });
  };
  const acting = lighting.automatic && !home.paused;
  const holdLabel = left ? `+${words.duration(HOLD_S)}` : words.say("rooms.hold");
  return h(
    "div",
    { class: "actions" },
    button(holdLabel, hold, { enabled: acting, title: words.say("rooms.hold_hint") }),
    button(words.say("rooms.resume"), resume, {
      enabled: held,
      title: words.say("rooms.resume_hint"),
    }),
    toggle(words.say("rooms.watch_only"), !lighting.automatic, watch, { disabled: !entity_id }),
  );
}
