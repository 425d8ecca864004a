// A room's members and settings. Each change is saved at once, by the action that anybody can call.

import { h } from "../dom.js";
import { card, chip } from "../views/parts.js";
import { View } from "../views/view.js";
import { areas, choice, clockTime, level, lux, minutes, yesOrNo } from "./controls.js";
import { members } from "./members.js";

const SCENES = ["morning_scene", "day_scene", "evening_scene", "night_scene", "watching_scene"];

export class RoomSettings extends View {
  drafts = {}; // what is being typed or dragged, which no redraw may lose
  timers = {};
  #id;

  constructor(panel, id) {
    super(panel);
    this.#id = id;
  }

  fetch() {
    return this.panel.ask("room_settings", { area_id: this.#id });
  }

  async save(settings) {
    const data = { area_id: this.#id, ...settings };
    const saved = await this.panel.attempt(() => this.panel.call("jeeves.configure_room", data));
    await this.load();
    for (const name of Object.keys(settings)) delete this.drafts[name];
    this.panel.render();
    return saved;
  }

  content() {
    const room = this.panel.home.rooms.get(this.#id);
    return room && h("div", { class: "grid halves" }, members(this, room), this.#settings(room));
  }

  #settings(room) {
    const { words } = this;
    const { choices } = this.data;
    const named = (selector, values) =>
      values.map((id) => ({ id, name: words.option(selector, id) }));
    const group = (name, ...controls) =>
      h(
        "details",
        { key: name, open: name === "levels" },
        h("summary", null, words.settingsGroup(name)),
        controls,
      );
    return card(
      words.say("settings.title"),
      choice(this, "type", named("room_type", choices.type)),
      choice(this, "light_mode", named("light_mode", choices.light_mode)),
      group(
        "levels",
        level(this, "brightest_pct"),
        level(this, "dimmest_pct"),
        this.#lampsNow(room),
        lux(this, "target_lux"),
        yesOrNo(this, "windowless"),
      ),
      group("holds", minutes(this, "shortest_hold"), minutes(this, "longest_hold")),
      group(
        "night",
        level(this, "glow_pct"),
        clockTime(this, "night_start"),
        clockTime(this, "night_end"),
        choice(this, "night_entity", choices.night_entities, { optional: true }),
      ),
      group(
        "scenes",
        SCENES.map((name) => choice(this, name, choices.scenes, { optional: true })),
      ),
      group("spaces", areas(this, "joined"), areas(this, "neighbours")),
    );
  }

  // On a phone the room's own card is far above, so the lamps answer here too.
  #lampsNow({ lamps }) {
    const { words } = this;
    const lit = lamps.filter((lamp) => lamp.level_pct > 0);
    const shown = (lamp) =>
      chip(`${lamp.name} ${words.percent(lamp.level_pct)}`, "mdi:lightbulb-on");
    return h("p", { class: "lamps-now", role: "status" }, lit.map(shown));
  }
}
