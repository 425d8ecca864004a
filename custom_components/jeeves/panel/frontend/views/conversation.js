// What Jeeves didn't understand and why, recent turns, and a box to try a sentence in.

import { h, icon } from "../dom.js";
import { card, dotted, empty, field, form } from "./parts.js";
import { figures } from "./steps.js";
import { View } from "./view.js";

const LONGEST_SENTENCE = 1200;

export class Conversation extends View {
  topic = "turns";
  #trial = { text: "", area_id: "" };
  #result;
  #meanings = new Map(); // what has been typed for each sentence that failed

  content() {
    const { words, data } = this;
    const turns = data.turns.map((turn) => this.#turn(turn));
    return h(
      "div",
      { class: "column" },
      card(
        words.say("conversation.try"),
        h("p", { class: "minor" }, words.say("conversation.try_hint")),
        this.#box(),
        h("div", { class: "trial", role: "status" }, this.#outcome()),
      ),
      data.misses.length > 0 &&
        card(
          words.say("conversation.misses"),
          h(
            "ul",
            { class: "rows turns misses" },
            data.misses.map((miss) => this.#miss(miss)),
          ),
        ),
      card(
        words.say("conversation.recent"),
        h("ul", { class: "rows turns" }, turns),
        !turns.length && empty("mdi:forum-outline", words.say("conversation.none")),
      ),
    );
  }

  #box() {
    const { words } = this;
    const trial = this.#trial;
    const run = async () => {
      const { text } = trial;
      this.#result = { text, ...(await this.panel.ask("try", trial)) };
    };
    const onchange = ({ target }) => {
      trial.area_id = target.value;
    };
    const rooms = this.panel.home.sortedRooms;
    const props = { required: true, maxlength: LONGEST_SENTENCE };
    return form(
      { class: "inline" },
      () => this.panel.attempt(run),
      field(trial, "text", words.say("conversation.sentence"), props),
      h(
        "select",
        { "aria-label": words.say("conversation.said_in"), value: trial.area_id, onchange },
        h("option", { value: "" }, words.say("conversation.anywhere")),
        rooms.map(({ id, name }) => h("option", { value: id, key: id }, name)),
      ),
      h("button", { class: "filled" }, words.say("conversation.run")),
    );
  }

  #outcome() {
    if (!this.#result) return undefined;
    const { words } = this;
    const { text, miss, steps, trigger } = this.#result;
    if (trigger) return h("p", null, words.say("conversation.would_trigger", { trigger }));
    const understood = ({ route, names }) =>
      h(
        "p",
        null,
        words.say("conversation.understood", {
          subject: dotted(words.say(`roles.${route}`), names.join(", ")),
        }),
      );
    return [
      miss ? [h("p", { class: "asked" }, marked(miss)), this.#cause(miss)] : steps.map(understood),
      miss && this.#teacher(text),
      figures(words, this.#result),
    ];
  }

  #miss(miss) {
    const { words } = this;
    const often = miss.count > 1 && words.say("conversation.times", miss);
    const when = dotted(often, words.time(miss.time));
    return h(
      "li",
      { key: miss.text },
      h(
        "div",
        { class: "said" },
        h("p", { class: "asked" }, marked(miss)),
        h("span", { class: "minor" }, when),
      ),
      this.#cause(miss),
      this.#teacher(miss.text),
    );
  }

  #cause({ cause, missing, hidden }) {
    const key = hidden ? "hidden" : cause === "no_device" && !missing ? "no_such_device" : cause;
    return h(
      "p",
      { class: "minor" },
      this.words.say(`conversation.causes.${key}`, { missing, hidden }),
    );
  }

  #teacher(phrase) {
    if (!this.data.may_teach) return undefined;
    const { words, panel } = this;
    if (!this.#meanings.has(phrase)) this.#meanings.set(phrase, { meaning: "" });
    const typed = this.#meanings.get(phrase);
    const teach = async () => {
      const { sentence } = await panel.respond("jeeves.teach", { phrase, ...typed });
      this.#meanings.delete(phrase);
      if (this.#result?.text === phrase) this.#result = undefined;
      panel.notify(sentence);
    };
    const props = { required: true, maxlength: LONGEST_SENTENCE };
    return form(
      { class: "inline" },
      () => panel.attempt(teach),
      field(typed, "meaning", words.say("conversation.meaning"), props),
      h("button", null, words.say("conversation.teach")),
    );
  }

  #turn(turn) {
    const { words } = this;
    const { time, text, speech, miss, trigger } = turn;
    const said = miss ? marked(miss) : (text ?? words.say("conversation.hidden"));
    return h(
      "li",
      { key: time },
      h(
        "div",
        { class: "said" },
        h("p", { class: text === null ? "minor" : "asked" }, said),
        h("span", { class: "minor" }, words.time(time)),
      ),
      speech && h("p", { class: "reply" }, icon("mdi:bow-tie"), speech),
      miss && this.#cause(miss),
      trigger
        ? h("p", { class: "minor" }, words.say("conversation.triggered"))
        : figures(words, turn),
    );
  }
}

const marked = ({ parts }) =>
  parts.map(([text, unknown]) => (unknown ? h("mark", null, text) : text));
