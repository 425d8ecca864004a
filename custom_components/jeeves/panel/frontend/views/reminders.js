// Timers, alarms, reminders and delayed actions.

import { h } from "../dom.js";
import { HOUR_S } from "../units.js";
import { EditableList } from "./editable-list.js";
import { changes, draftOf, jobFields } from "./job-form.js";
import { button, card, dotted, empty, form, iconButton } from "./parts.js";

const SYMBOLS = {
  timer: "mdi:timer-outline",
  alarm: "mdi:alarm",
  reminder: "mdi:bell-outline",
  action: "mdi:play-circle-outline",
};
const DAYS_IN_A_WEEK = 7;
const SOON_S = 2 * HOUR_S;
const BLANK = { kind: "reminder" };

export class Reminders extends EditableList {
  topic = "reminders";
  #fresh;

  tick() {
    this.panel.render();
  }

  content() {
    const wanted = this.query.trim().toLowerCase();
    const rows = this.data.reminders
      .map((job) => [job, this.#describe(job)])
      .filter(([, { text, details }]) => `${text} ${details}`.toLowerCase().includes(wanted));
    return h(
      "div",
      { class: "column jobs" },
      this.data.may_change && this.#adder(),
      card(
        null,
        this.searchBox(() => this.panel.render()),
        h(
          "ul",
          { class: "rows" },
          rows.map(([job, description]) => this.row(job, description)),
        ),
        !rows.length &&
          empty("mdi:bell-outline", this.words.say(wanted ? "no_match" : "reminders.none")),
      ),
    );
  }

  draftOf(job) {
    return draftOf(job);
  }

  fields(job, draft) {
    return jobFields(this, job, draft);
  }

  save(job, draft) {
    return this.panel.ask("reminders/edit", { job_id: job.id, ...changes(draft, draftOf(job)) });
  }

  delete({ id }) {
    return this.panel.ask("reminders/delete", { job_id: id });
  }

  #adder() {
    const { words, panel } = this;
    const title = words.say("reminders.add");
    const open = () => {
      this.#fresh = draftOf(BLANK);
      panel.focusOn(".adder select");
    };
    const close = () => {
      this.#fresh = undefined;
      panel.focusOn("#add");
    };
    const add = async () => {
      const job = { kind: this.#fresh.kind, ...changes(this.#fresh, draftOf(BLANK)) };
      if (await panel.attempt(() => panel.ask("reminders/add", job))) close();
    };
    if (!this.#fresh) {
      return h("div", { class: "actions" }, button(title, open, { id: "add", class: "filled" }));
    }
    return card(
      title,
      form(
        { class: "adder inline", onkeydown: ({ key }) => key !== "Escape" || close() },
        add,
        jobFields(this, BLANK, this.#fresh),
        h(
          "div",
          { class: "actions" },
          button(words.say("cancel"), close),
          h("button", { class: "filled" }, words.say("save")),
        ),
      ),
    );
  }

  #describe(job) {
    const { words } = this;
    const kind = words.say(`reminders.${job.kind}`);
    const text = job.message || kind;
    const area = job.for_area && this.data.areas.find(({ id }) => id === job.area_id);
    return {
      symbol: SYMBOLS[job.kind],
      text,
      editable: job.editable,
      details: dotted(
        job.message && kind,
        this.#when(job),
        ...(job.repeat ? this.#repeats(job.repeat) : []),
        area?.name,
        job.person,
        job.music && words.say("reminders.with_music"),
        job.lamps.length && words.say("reminders.with_lamps", { lamps: job.lamps.join(", ") }),
      ),
      buttons: this.#buttons(job, text),
    };
  }

  #buttons({ id, repeat, ringing }, text) {
    const offer = (symbol, command) =>
      iconButton(symbol, this.words.say(`reminders.${command}`, { text }), () =>
        this.panel.attempt(() => this.panel.ask(`reminders/${command}`, { job_id: id })),
      );
    if (ringing) return [offer("mdi:alarm-snooze", "snooze"), offer("mdi:alarm-off", "stop")];
    return [
      repeat?.skipped.length > 0 && offer("mdi:undo", "unskip"),
      repeat && offer("mdi:debug-step-over", "skip"),
    ];
  }

  #when({ at, on_arrival, ringing }) {
    const { words } = this;
    if (ringing) return words.say("reminders.ringing");
    if (!at) return words.say(on_arrival ? "reminders.on_arrival" : "reminders.paused");
    const due = Date.parse(at) / 1000;
    const left = due - this.panel.home.now;
    if (left > SOON_S) return words.moment(due);
    return words.say("reminders.soon", { time: words.time(due), left: words.duration(left) });
  }

  #repeats({ frequency, interval, weekdays, position, until, skipped }) {
    const { words } = this;
    const weekly = frequency === "weekly" && interval === 1;
    const days =
      weekdays.length === DAYS_IN_A_WEEK ? words.say("reminders.daily") : words.weekdays(weekdays);
    const every = interval === 1 ? frequency : `every_${frequency}`;
    const nth =
      position && words.say(`reminders.nth_${position > 0 ? position : "last"}`, { days });
    return [
      !weekly && words.say(`reminders.${every}`, { count: interval }),
      nth || days,
      until && words.say("reminders.until", { date: words.day(until) }),
      skipped.length &&
        words.say("reminders.except", { dates: skipped.map((day) => words.day(day)).join(", ") }),
    ];
  }
}
