// One room: its last 24 hours, each change with its reason, its settings and what it has learned.

import { describeChange } from "../chart/changes.js";
import { Chart } from "../chart/chart.js";
import { h, icon } from "../dom.js";
import { RoomSettings } from "../settings/settings.js";
import { learned, reportCard } from "./learned.js";
import { button, card } from "./parts.js";
import { roomCard } from "./room-card.js";
import { View } from "./view.js";

const FIRST_CHANGES = 6;
// The picture also changes in ways that the card doesn't show, and no news tells of those.
const REFRESH_S = 20;

export class Room extends View {
  #id;
  #chart;
  #settings;
  #showsAll = false;
  #dueAt = 0;
  #settingsDueAt = 0;

  constructor(panel, id) {
    super(panel);
    this.#id = id;
    this.#chart = new Chart(panel);
    this.#settings = new RoomSettings(panel, id);
  }

  hear(news) {
    super.hear(news);
    if (!news.rooms.some((room) => room.id === this.#id)) return;
    this.#dueAt = 0;
    if (!document.hidden) this.panel.render();
  }

  tick() {
    const { running, now } = this.panel.home;
    if (running && now >= this.#dueAt) this.load();
    else this.panel.render();
  }

  fetch() {
    this.#dueAt = this.panel.home.now + REFRESH_S;
    // Members and settings can be changed elsewhere too, but far less often than the room does.
    if (this.panel.home.now >= this.#settingsDueAt) {
      this.#settingsDueAt = this.#dueAt;
      this.#settings.load();
    }
    return this.panel.ask("room", { area_id: this.#id });
  }

  render() {
    const back = [icon("mdi:arrow-left"), this.words.say("room.back")];
    return [h("a", { class: "back", href: "/jeeves/rooms" }, back), super.render()];
  }

  content() {
    const { panel, data } = this;
    const room = panel.home.rooms.get(this.#id);
    if (!room) return null;
    return h(
      "div",
      { class: "stack" },
      roomCard(panel, room, { linked: false, heading: "h2" }),
      card(
        null,
        this.#chart.render(room, data.day, (change) => this.#fix(change)),
      ),
      h(
        "div",
        { class: "grid wide" },
        this.#changes(room),
        learned(panel, room, data.learned),
        reportCard(panel, data.learned, data.least_well_seen),
      ),
      this.#settings.render(),
    );
  }

  // The setting that would have spared somebody this change, one press away.
  #fix(change) {
    const { words, data } = this;
    const fix = data.fixes[data.day.changes.indexOf(change)];
    if (!fix) return null;
    const amount =
      fix.kind === "hold_longer" ? words.duration(fix.amount) : words.percent(fix.amount);
    const apply = async () => {
      if (await this.#settings.save(fix.settings)) this.panel.notify(words.say("fixes.done"));
      await this.load();
    };
    return button(words.say(`fixes.${fix.kind}`, { amount }), apply, { class: "fix" });
  }

  #changes(room) {
    const { words } = this;
    const all = [...this.data.day.changes].reverse();
    const latestFault = all.find((change) => this.#fix(change));
    const isShown = (change, index) => index < FIRST_CHANGES || change === latestFault;
    const shown = this.#showsAll ? all : all.filter(isShown);
    const flip = () => {
      this.#showsAll = !this.#showsAll;
      this.panel.render();
    };
    return card(
      words.say("room.changes"),
      h(
        "ol",
        { class: "changes" },
        shown.map((change) =>
          h("li", null, describeChange(words, room, change, this.#fix(change))),
        ),
      ),
      !all.length && h("p", { class: "minor" }, words.say("room.no_changes")),
      all.length > FIRST_CHANGES &&
        h(
          "div",
          { class: "actions" },
          h("button", { onclick: flip }, words.say(this.#showsAll ? "fewer" : "more")),
        ),
    );
  }
}
