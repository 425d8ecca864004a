// What a room goes by and what it switches, and what was passed over and why.

import { h, icon } from "../dom.js";
import { button, card, iconButton } from "../views/parts.js";
import { select } from "./controls.js";

// In the order in which they are listed.
const SYMBOLS = {
  light: "mdi:lightbulb-outline",
  motion: "mdi:motion-sensor",
  motion_event: "mdi:motion-sensor",
  presence: "mdi:radar",
  door: "mdi:door",
  outside_door: "mdi:door",
  illuminance: "mdi:brightness-5",
  media: "mdi:cast",
  cover: "mdi:blinds",
  temperature: "mdi:thermometer",
};
const ORDER = Object.keys(SYMBOLS);
const SENSORS = ["motion", "motion_event", "presence"];
const DOOR_LISTS = { door: "inside_doors", outside_door: "outside_doors" };

export function members(form, room) {
  const { words, data } = form;
  const sorted = [...data.members].sort((a, b) => ORDER.indexOf(a.role) - ORDER.indexOf(b.role));
  return card(
    words.say("members.title"),
    h(
      "ul",
      { class: "members" },
      sorted.map((member) => memberRow(form, room, member)),
    ),
    !sorted.length && h("p", { class: "minor" }, words.say("members.none")),
    addFromElsewhere(form),
    data.left_out.length > 0 &&
      h(
        "details",
        null,
        h("summary", null, words.say("members.left_out", { count: data.left_out.length })),
        h(
          "ul",
          { class: "members" },
          data.left_out.map((entity) => leftOutRow(form, entity)),
        ),
      ),
  );
}

// Put an entity in one of the room's lists, or in none, and take it out of the others.
function move(form, id, into, outOf) {
  const changes = {};
  for (const list of [...outOf, into].filter(Boolean)) {
    const rest = (form.data.settings[list] ?? []).filter((other) => other !== id);
    changes[list] = list === into ? [...rest, id] : rest;
  }
  return form.save(changes);
}

const include = (form, id) => move(form, id, "include", ["exclude"]);

function memberRow(form, room, member) {
  const { words } = form;
  const { id, name, role } = member;
  const level = room.lamps.find((lamp) => lamp.id === id)?.level_pct;
  const leaveOut = () => move(form, id, "exclude", ["include", ...Object.values(DOOR_LISTS)]);
  const kind = words.say(`members.roles.${role}`);
  return h(
    "li",
    { key: id, class: level > 0 && "lit" },
    icon(SYMBOLS[role]),
    h(
      "div",
      { class: "grow" },
      h("p", null, name),
      h("p", { class: "minor" }, level > 0 ? `${kind} · ${words.percent(level)}` : kind),
    ),
    roleChoice(form, member),
    iconButton("mdi:close", words.say("members.leave_out", { name }), leaveOut),
  );
}

function roleChoice(form, { id, name, role, lamp_role, extends_only }) {
  const { words, data } = form;
  const offer = (kind, values, value, onchange) => {
    const options = values.map((each) => ({
      id: each,
      name: words.say(`members.${kind}.${each}`),
    }));
    return select(options, value, onchange, { "aria-label": words.say("members.role", { name }) });
  };
  if (role === "light") {
    const lists = data.choices.lamp_role.map((each) => `${each}_lights`);
    const change = (chosen) => move(form, id, `${chosen}_lights`, lists);
    return offer("lamp_roles", data.choices.lamp_role, lamp_role, change);
  }
  if (role in DOOR_LISTS) {
    const change = (chosen) => move(form, id, DOOR_LISTS[chosen], Object.values(DOOR_LISTS));
    return offer("doors", Object.keys(DOOR_LISTS), role, change);
  }
  if (!SENSORS.includes(role)) return null;
  // Including a sensor overrules Jeeves's own guess that it only extends.
  const guessed = !data.settings.extends_only?.includes(id);
  const change = (chosen) =>
    chosen === "extends"
      ? move(form, id, "extends_only", [])
      : move(form, id, guessed && "include", ["extends_only"]);
  return offer("sensors", ["starts", "extends"], extends_only ? "extends" : "starts", change);
}

function leftOutRow(form, { id, name, why }) {
  const { words } = form;
  const takeBack = () =>
    why === "excluded" ? move(form, id, null, ["exclude"]) : include(form, id);
  const label = words.say("members.include_named", { name });
  return h(
    "li",
    { key: id },
    h(
      "div",
      { class: "grow" },
      h("p", null, name),
      h("p", { class: "minor" }, words.say(`members.why.${why}`)),
    ),
    why !== "group" && button(words.say("members.include"), takeBack, { "aria-label": label }),
  );
}

function addFromElsewhere(form) {
  const label = form.words.say("members.add");
  const options = [{ id: "", name: label }, ...form.data.choices.members];
  const props = { class: "add", "aria-label": label };
  return select(options, "", (id) => id && include(form, id), props);
}
