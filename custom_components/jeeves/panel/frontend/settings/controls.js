// One row for each kind of setting. `form` is the view that holds the settings, and saves them.

import { h } from "../dom.js";
import { HOUR_S, MINUTE_S } from "../units.js";
import { iconButton } from "../views/parts.js";

const LONGEST_HOLD_MIN = 24 * 60;
const TYPING_PAUSE_MS = 1500;

export const select = (options, value, onchange, props) =>
  h(
    "select",
    { ...props, value, onchange: ({ target }) => onchange(target.value) },
    options.map(({ id, name }) => h("option", { key: id, value: id }, name)),
  );

function row(form, name, control, { resets = true } = {}) {
  const { words, data } = form;
  const { label, help } = words.setting(name);
  const reset = () => form.save({ [name]: null });
  const resetLabel = words.say("settings.default", { setting: label });
  return h(
    "div",
    { class: "setting", key: name },
    h("label", { for: name }, label),
    h(
      "div",
      { class: "control" },
      resets && name in data.settings && iconButton("mdi:backup-restore", resetLabel, reset),
      control,
    ),
    h("p", { class: "minor", id: `${name}-help` }, help),
  );
}

const described = (name) => ({ id: name, "aria-describedby": `${name}-help` });

// `read` turns what was typed into the setting. An emptied field restores the default.
function input(form, name, value, read, props) {
  const save = ({ target }) =>
    target.reportValidity() && form.save({ [name]: target.value ? read(target.value) : null });
  // A time field reports a change at each digit, and those on the way are nobody's wish.
  const saveSoon = ({ target }) => {
    clearTimeout(form.timers[name]);
    form.timers[name] = setTimeout(save, TYPING_PAUSE_MS, { target });
  };
  return h("input", {
    ...described(name),
    ...props,
    value: form.drafts[name] ?? `${value ?? ""}`,
    oninput: ({ target }) => {
      form.drafts[name] = target.value;
      form.panel.render();
    },
    onchange: props.type === "time" ? saveSoon : save,
  });
}

export function choice(form, name, options, { optional = false } = {}) {
  const { words, data } = form;
  const value = data.settings[name] ?? (optional ? "" : options[0].id);
  const gone = value && !options.some(({ id }) => id === value);
  const all = [
    optional && { id: "", name: words.say("settings.none") },
    gone && { id: value, name: value },
    ...options,
  ].filter(Boolean);
  const save = (id) => form.save({ [name]: id || null });
  return row(form, name, select(all, value, save, described(name)), { resets: false });
}

export function level(form, name) {
  const value = form.data.in_force[name];
  const slider = input(form, name, value, Number, { type: "range", min: 1, max: 100 });
  const shown = h("output", { for: name }, form.words.percent(form.drafts[name] ?? value));
  return row(form, name, [slider, shown]);
}

export function lux(form, name) {
  const { settings, in_force } = form.data;
  const props = { type: "number", min: 5, max: 5000, placeholder: in_force[name] };
  return row(form, name, [input(form, name, settings[name], Number, props), "lx"]);
}

export function minutes(form, name) {
  const hold = form.data.settings[name];
  const seconds = hold && hold.hours * HOUR_S + hold.minutes * MINUTE_S + hold.seconds;
  const value = hold && Math.round((seconds / MINUTE_S) * 100) / 100;
  const read = (text) => ({ seconds: Math.round(text * MINUTE_S) });
  const placeholder = form.words.say("settings.learned");
  const props = { type: "number", min: 0, max: LONGEST_HOLD_MIN, step: "any", placeholder };
  return row(form, name, [
    input(form, name, value, read, props),
    form.words.say("settings.minutes"),
  ]);
}

export function clockTime(form, name) {
  const value = form.data.in_force[name].slice(0, "00:00".length);
  return row(form, name, input(form, name, value, String, { type: "time" }));
}

export function yesOrNo(form, name) {
  const box = h("input", {
    ...described(name),
    type: "checkbox",
    role: "switch",
    checked: Boolean(form.data.settings[name]),
    onchange: ({ target }) => form.save({ [name]: target.checked || null }),
  });
  return row(form, name, h("span", { class: "toggle" }, box), { resets: false });
}

// Naming a room from either side is enough, so one that names this room is shown as chosen.
export function areas(form, name) {
  const { words, data } = form;
  const { label, help } = words.setting(name);
  const own = data.settings[name] ?? [];
  const flip = async (id, chosen) => {
    if (!chosen && data.named_by[name].includes(id)) await unname(form, name, id);
    const rest = own.filter((other) => other !== id);
    await form.save({ [name]: chosen ? [...rest, id] : rest });
  };
  const option = ({ id, name: areaName }) => {
    const chosen = own.includes(id) || data.named_by[name].includes(id);
    const onclick = () => flip(id, !chosen);
    return h("button", { key: id, "aria-pressed": `${chosen}`, onclick }, areaName);
  };
  return h(
    "fieldset",
    { key: name },
    h("legend", null, label),
    h("p", { class: "minor" }, help),
    h("div", { class: "options" }, data.choices.areas.map(option)),
  );
}

// Take this room out of another room's list.
function unname({ panel, data }, name, area_id) {
  return panel.attempt(async () => {
    const theirs = (await panel.ask("room_settings", { area_id })).settings[name];
    const rest = theirs.filter((other) => other !== data.id);
    await panel.call("jeeves.configure_room", { area_id, [name]: rest });
  });
}
