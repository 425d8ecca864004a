// Facts and moments.

import { h } from "../dom.js";
import { EditableList, LONGEST_TEXT } from "./editable-list.js";
import { button, card, dotted, empty, field, form, toggle } from "./parts.js";

const PAGE = 50;
const LARGEST_PAGE = 2000;

export class Memories extends EditableList {
  topic = "memories";
  #limit = PAGE;
  #fresh = { text: "", private: false };

  fetch() {
    return this.panel.ask("memories", { query: this.query, limit: this.#limit });
  }

  content() {
    const { memories, total, may_change } = this.data;
    const none = this.words.say(this.query ? "no_match" : "memories.none");
    return h(
      "div",
      { class: "column" },
      may_change && card(null, this.#adder()),
      card(
        null,
        this.searchBox(() => this.#show(PAGE)),
        h(
          "ul",
          { class: "rows" },
          memories.map((memory) => this.#row(memory)),
        ),
        total ? this.#footer(memories.length, total) : empty("mdi:book-open-variant", none),
      ),
    );
  }

  draftOf(memory) {
    return { text: memory.text, private: memory.private };
  }

  fields(memory, draft) {
    const props = { required: true, maxlength: LONGEST_TEXT };
    return [
      field(draft, "text", this.words.say("memories.text"), props),
      memory.may_hide && this.#privacy(draft),
    ];
  }

  async save({ id }, draft) {
    const changes = { text: draft.text, private: draft.private };
    this.#report(await this.panel.ask("memories/edit", { memory_id: id, ...changes }));
  }

  delete({ id }) {
    return this.panel.ask("memories/delete", { memory_id: id });
  }

  #row(memory) {
    const { words } = this;
    const fact = memory.kind === "fact";
    const open = fact ? "mdi:pin-outline" : "mdi:message-text-clock-outline";
    return this.row(memory, {
      symbol: memory.private ? "mdi:lock-outline" : open,
      text: memory.text,
      editable: fact,
      details: dotted(
        memory.private ? words.say("memories.private") : (memory.person ?? words.say("household")),
        words.date(Date.parse(memory.created) / 1000),
        memory.expires && words.say("memories.kept_until", { date: words.date(memory.expires) }),
      ),
    });
  }

  #adder() {
    const fresh = this.#fresh;
    const add = async () => {
      const { text } = fresh;
      this.#report(await this.panel.ask("memories/add", fresh));
      if (fresh.text === text) fresh.text = "";
    };
    return form(
      { class: "inline" },
      () => this.panel.attempt(add),
      field(fresh, "text", this.words.say("memories.new"), {
        required: true,
        maxlength: LONGEST_TEXT,
      }),
      this.#privacy(fresh),
      h("button", { class: "filled" }, this.words.say("memories.remember")),
    );
  }

  #privacy(draft) {
    return toggle(this.words.say("memories.private"), draft.private, (on) => {
      draft.private = on;
    });
  }

  #show(limit) {
    this.#limit = Math.min(LARGEST_PAGE, limit);
    return this.load();
  }

  #footer(shown, total) {
    const { words } = this;
    const more = async () => {
      await this.#show(shown * 2);
      this.panel.focusOn(`.rows > :nth-child(${shown + 1})`);
    };
    const counts = { shown: words.number(shown), total: words.number(total) };
    return (
      shown < total &&
      h(
        "div",
        { class: "actions" },
        h("span", { class: "minor grow" }, words.say("shown", counts)),
        shown < LARGEST_PAGE && button(words.say("more"), more),
      )
    );
  }

  #report({ replaced }) {
    if (!replaced.length) return;
    this.panel.notify(this.words.say("memories.replaced", { text: replaced.join("; ") }));
  }
}
