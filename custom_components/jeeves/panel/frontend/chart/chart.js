// A room's day as one picture, which can be read off with a pointer, a thumb or the arrow keys.

import { h } from "../dom.js";
import { button, dotted, iconButton } from "../views/parts.js";
import { describeChange, lampName, MARKS, mark, who } from "./changes.js";
import { draw, LABEL } from "./lanes.js";
import { PERIODS_H, Period } from "./period.js";
import { ASLEEP, EMPTY, gaps, OCCUPIED, valueAt } from "./series.js";

const SNAP_PX = { mouse: 6, touch: 24 };
const DRAG_PX = 8;
const PRESENCE = { [EMPTY]: "empty", [OCCUPIED]: "occupied", [ASLEEP]: "asleep" };
const SAME = ["time", "by", "lamp", "status", "level_pct"];

export class Chart {
  #panel;
  #period;
  #pointed; // a time, the change made then, and whether a key or a button chose it
  #grabbed; // where a drag began
  #drawn;

  constructor(panel) {
    this.#panel = panel;
    this.#period = new Period(panel.home);
  }

  // `fixFor` gives the button that goes with a change, if there is one.
  render(room, day, fixFor) {
    const { words } = this.#panel;
    const scale = this.#scale();
    // Read out for a key, but not for each pixel that a pointer crosses.
    const live = this.#pointed?.byKey === false ? "off" : "polite";
    const title = h("h2", null, words.say("chart.title"));
    const step = (symbol, label, key) =>
      iconButton(symbol, words.say(label), () => this.#step(key, day.changes));
    return [
      h("div", { class: "chart-heading" }, title, this.#panning(), this.#periods()),
      this.#figure(room, day, scale),
      this.#legend(room, day, scale),
      h(
        "div",
        { class: "reading" },
        step("mdi:chevron-left", "chart.previous", "ArrowLeft"),
        h(
          "div",
          { class: "readout", role: "status", "aria-live": live },
          this.#readout(room, day, fixFor),
        ),
        step("mdi:chevron-right", "chart.next", "ArrowRight"),
      ),
    ];
  }

  #figure(room, day, scale) {
    const { elements, height, bottom } = this.#picture(room, day, scale);
    const shows = (time) => time >= scale.start && time <= scale.end;
    const changes = day.changes.filter(({ time }) => shows(time));
    const cursor =
      shows(this.#pointed?.time) && `M${scale.x(this.#pointed.time)} ${LABEL}V${bottom}`;
    return h(
      "div",
      {
        class: "chart",
        tabindex: "0",
        role: "application", // so that a screen reader lets the arrow keys through
        "aria-label": this.#panel.words.say("chart.hint"),
        onpointerdown: (event) => {
          this.#grabbed = { x: event.clientX, end: scale.end };
          this.#point(event, scale, changes);
        },
        onpointermove: (event) => this.#drag(event, scale) || this.#point(event, scale, changes),
        onkeydown: (event) => {
          // With these held, the arrows mean back and forward.
          if (event.altKey || event.metaKey) return;
          if (this.#step(event.key, day.changes)) event.preventDefault();
        },
      },
      h(
        "svg",
        { height, "aria-hidden": "true" },
        h("g", null, elements),
        cursor && h("path", { class: "cursor", d: cursor }),
      ),
    );
  }

  #scale() {
    const element = this.#panel.shadowRoot.querySelector(".chart");
    if (!element) requestAnimationFrame(() => this.#panel.render());
    const width = element?.clientWidth || 1;
    const { start, end } = this.#period;
    const x = (time) => Math.round(((time - start) / (end - start)) * width * 10) / 10;
    return { start, end, width, x };
  }

  // Moving the cursor must not work the whole picture out again.
  #picture(room, day, scale) {
    const inputs = [day, this.#panel.words, scale.start, scale.end, scale.width];
    if (!this.#drawn?.inputs.every((input, index) => input === inputs[index])) {
      this.#drawn = { inputs, ...draw(this.#panel.words, room, day, scale) };
    }
    return this.#drawn;
  }

  #periods() {
    const { words } = this.#panel;
    const choice = (hours) => {
      const onclick = () => {
        this.#period.zoom(hours, this.#pointed?.change?.time);
        this.#panel.render();
      };
      return h(
        "button",
        { "aria-pressed": `${hours === this.#period.hours}`, onclick },
        words.amount(hours, "hour"),
      );
    };
    return h(
      "div",
      { class: "segments", role: "group", "aria-label": words.say("chart.period") },
      PERIODS_H.map(choice),
    );
  }

  #panning() {
    const period = this.#period;
    const move = (label, enabled, share) => {
      const onclick = () => {
        period.moveTo(period.end + share * period.seconds);
        this.#panel.render();
      };
      return button(this.#panel.words.say(label), onclick, { enabled });
    };
    return h(
      "div",
      { class: "panning" },
      period.hours < PERIODS_H[0] && [
        move("chart.earlier", period.canGoBack, -0.5),
        move("chart.later", period.canGoOn, 0.5),
      ],
    );
  }

  #legend(room, { changes, occupancy, lamps }, scale) {
    const { words } = this.#panel;
    const fills = [
      "presence",
      occupancy.values.includes(ASLEEP) && "sleep",
      "daylight",
      "lamplight",
      [occupancy, ...Object.values(lamps)].some((series) => gaps(series, scale).length) &&
        "unknown",
    ].filter(Boolean);
    const causes = Object.keys(MARKS).filter((cause) => changes.some(({ by }) => by === cause));
    const entry = (kind, values) =>
      h("li", null, h("span", { class: `swatch ${kind}` }), words.say(`chart.${kind}`, values));
    return h(
      "ul",
      { class: "legend minor" },
      fills.map((kind) => entry(kind)),
      entry("target", { lux: words.lux(room.daylight.target) }),
      causes.map((by) => h("li", null, mark(by), who(words, by))),
    );
  }

  #readout(room, day, fixFor) {
    const { words } = this.#panel;
    if (!this.#pointed) return h("p", { class: "minor" }, words.say("chart.hint"));
    const { time, change } = this.#pointed;
    if (change)
      return describeChange(words, room, change, fixFor(day.changes[this.#indexIn(day.changes)]));
    const presence = PRESENCE[valueAt(day.occupancy, time)];
    const lux = (kind) => `${words.say(`chart.${kind}`)} ${words.lux(valueAt(day[kind], time))}`;
    // Without a light sensor, a lamp that is on adds nothing that Jeeves can measure.
    const light = [lux("daylight"), valueAt(day.lamplight, time) > 0 && lux("lamplight")];
    const lamps = Object.entries(day.lamps)
      .filter(([, levels]) => valueAt(levels, time) > 0)
      .map(([id, levels]) => `${lampName(room, id)} ${words.percent(valueAt(levels, time))}`);
    return [
      h("time", null, words.time(time)),
      h(
        "div",
        { class: "grow" },
        h("p", null, words.say(presence ? `rooms.${presence}` : "chart.unwatched")),
        presence && h("p", { class: "minor" }, dotted(...light, ...lamps)),
      ),
    ];
  }

  #point({ clientX, currentTarget, pointerType }, { start, end, width, x }, changes) {
    const offset = clientX - currentTarget.getBoundingClientRect().left;
    const distance = ({ time }) => Math.abs(x(time) - offset);
    const [change] = changes
      .filter((each) => distance(each) <= (SNAP_PX[pointerType] ?? SNAP_PX.touch))
      .sort((a, b) => distance(a) - distance(b));
    const time = change?.time ?? start + (offset / width) * (end - start);
    this.#pointed = { time, change, byKey: false };
    this.#panel.render();
  }

  // Move a period that is shorter than the day along with the pointer, and tell whether it did.
  #drag({ clientX, buttons }, { width }) {
    const grabbed = this.#grabbed;
    if (!buttons || !grabbed || this.#period.hours === PERIODS_H[0]) return false;
    grabbed.moved ||= Math.abs(clientX - grabbed.x) > DRAG_PX;
    if (!grabbed.moved) return false;
    this.#period.moveTo(grabbed.end - ((clientX - grabbed.x) / width) * this.#period.seconds);
    this.#panel.render();
    return true;
  }

  // The day is fetched again and again, so a change is known by what it says.
  #indexIn(changes) {
    const current = this.#pointed?.change;
    return changes.findIndex((other) => SAME.every((key) => other[key] === current?.[key]));
  }

  // Go to another change, and tell whether the key was one for that.
  #step(key, changes) {
    const { time = Infinity } = this.#pointed ?? {};
    const here = this.#indexIn(changes);
    const before = here < 0 ? changes.filter((other) => other.time < time).length - 1 : here - 1;
    const after = here < 0 ? before + 1 : here + 1;
    const index = { ArrowLeft: before, ArrowRight: after, Home: 0, End: changes.length - 1 }[key];
    if (index === undefined) return false;
    const change = changes[Math.max(0, Math.min(changes.length - 1, index))];
    if (change) {
      this.#pointed = { time: change.time, change, byKey: true };
      this.#period.reveal(change.time);
    }
    this.#panel.render();
    return true;
  }
}
