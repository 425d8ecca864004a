// Rules, each as a sentence, and the words that the household has taught.

import { h, icon } from "../dom.js";
import { button, card, dotted, empty, field, form, iconButton } from "./parts.js";
import { View } from "./view.js";

const LONGEST_SENTENCE = 1200;
const SHOWN_AT_FIRST = 50;
const SYMBOLS = {
  phrase: "mdi:format-quote-open",
  name: "mdi:tag-outline",
  wording: "mdi:check-decagram-outline",
};

export class Rules extends View {
  topic = "rules";
  query = "";
  #new = { text: "" };
  #draft;
  #shown = SHOWN_AT_FIRST;

  content() {
    const { words, data } = this;
    const wanted = this.query.trim().toLowerCase();
    const fitting = (entries) => entries.filter((e) => e.sentence.toLowerCase().includes(wanted));
    const search = { type: "search", id: "search", maxlength: LONGEST_SENTENCE };
    return h(
      "div",
      { class: "column" },
      data.may_change && card(words.say("rules.add"), this.#newRule()),
      card(
        words.say("rules.title"),
        h(
          "label",
          { class: "search" },
          icon("mdi:magnify"),
          field(this, "query", words.say("rules.search"), search, () => this.panel.render()),
        ),
        this.#list(fitting(data.rules), (rule) => this.#rule(rule), "rules.none"),
      ),
      card(
        words.say("rules.words"),
        this.#list(fitting(data.words), (taught) => this.#taught(taught), "rules.no_words"),
      ),
    );
  }

  #list(entries, row, none) {
    const { words } = this;
    const more = () => {
      this.#shown += SHOWN_AT_FIRST;
      this.panel.render();
    };
    const rowOf = (entry) =>
      h(
        "li",
        { key: entry.id, tabindex: "-1" },
        entry.id === this.#draft?.id ? this.#editor(entry) : row(entry),
      );
    return [
      h("ul", { class: "rows wrapping" }, entries.slice(0, this.#shown).map(rowOf)),
      entries.length > this.#shown && button(words.say("more"), more),
      !entries.length &&
        empty("mdi:script-text-outline", words.say(this.query ? "no_match" : none)),
    ];
  }

  #newRule() {
    const { words } = this;
    const props = { required: true, maxlength: LONGEST_SENTENCE, id: "new" };
    const saved = () => {
      this.#new.text = "";
    };
    return [
      h("p", { class: "minor" }, words.say("rules.add_hint")),
      form(
        { class: "inline" },
        () => this.#readBack({ text: this.#new.text }, saved),
        field(this.#new, "text", words.say("rules.sentence"), props),
        h("button", { class: "filled" }, words.say("rules.check")),
      ),
    ];
  }

  // As in speech, a rule is shown as it was understood, and is kept only on a yes.
  #readBack(request, saved) {
    const { panel, words } = this;
    return panel.attempt(async () => {
      const { rules } = await panel.respond("jeeves.set_rule", { ...request, preview: true });
      panel.confirm({
        title: words.say("rules.confirm_keep"),
        text: rules.map(({ sentence }) => sentence).join(" "),
        label: words.say("save"),
        harmless: true,
        work: async () => {
          await panel.call("jeeves.set_rule", request);
          saved();
        },
      });
    });
  }

  #rule(rule) {
    const { words, panel } = this;
    const { id, sentence: text, paused, last_run } = rule;
    const ran = last_run
      ? words.say("rules.last_ran", { time: words.moment(Date.parse(last_run) / 1000) })
      : words.say("rules.never_ran");
    const [action, symbol] = paused ? ["resume", "mdi:play"] : ["pause", "mdi:pause"];
    const toggle = () => panel.attempt(() => panel.call(`jeeves.${action}_rule`, { id }));
    return [
      icon(paused ? "mdi:pause-circle-outline" : "mdi:script-text-outline"),
      h(
        "div",
        { class: "grow" },
        h("p", null, text),
        h("p", { class: "minor" }, dotted(paused && words.say(`rules.paused.${paused}`), ran)),
      ),
      rule.may_change &&
        h(
          "div",
          { class: "tools" },
          iconButton(symbol, words.say(`rules.${action}`, { text }), toggle),
          this.#editButton(rule, text),
          panel.isAdmin &&
            iconButton("mdi:robot-outline", words.say("rules.convert", { text }), () =>
              this.#askToConvert(rule),
            ),
          this.#deleteButton(rule),
        ),
    ];
  }

  #taught(taught) {
    return [
      icon(SYMBOLS[taught.kind]),
      h(
        "div",
        { class: "grow" },
        h("p", null, taught.sentence),
        h("p", { class: "minor" }, this.words.say(`rules.kinds.${taught.kind}`)),
      ),
      taught.may_change &&
        h(
          "div",
          { class: "tools" },
          taught.kind === "phrase" && this.#editButton(taught, taught.meaning),
          this.#deleteButton(taught),
        ),
    ];
  }

  #editButton({ id, sentence }, text) {
    const edit = () => {
      this.#draft = { id, text };
      this.panel.focusOn(".editor input");
    };
    const label = this.words.say("edit", { text: sentence });
    return iconButton("mdi:pencil-outline", label, edit, `edit-${id}`);
  }

  #editor(entry) {
    const { words, panel } = this;
    const draft = this.#draft;
    const close = () => {
      this.#draft = undefined;
      panel.focusOn(`#edit-${CSS.escape(entry.id)}`);
    };
    const teach = async () => {
      await panel.call("jeeves.teach", { phrase: entry.said, meaning: draft.text });
      close();
    };
    const label = words.say(entry.kind ? "conversation.meaning" : "rules.sentence");
    return form(
      { class: "editor inline", onkeydown: ({ key }) => key !== "Escape" || close() },
      () => (entry.kind ? panel.attempt(teach) : this.#readBack({ ...draft }, close)),
      field(draft, "text", label, { required: true, maxlength: LONGEST_SENTENCE }),
      h(
        "div",
        { class: "actions" },
        button(words.say("cancel"), close),
        h("button", { class: "filled" }, words.say("save")),
      ),
    );
  }

  #deleteButton({ id, sentence: text }) {
    const { words, panel } = this;
    const work = async () => {
      await panel.call("jeeves.delete_rule", { id });
      panel.focusOn("#search");
    };
    const question = { title: words.say("rules.confirm_delete"), label: words.say("delete") };
    return iconButton("mdi:delete-outline", words.say("remove", { text }), () =>
      panel.confirm({ ...question, text, work }),
    );
  }

  #askToConvert({ id: rule_id, sentence }) {
    const { words, panel } = this;
    const work = async () => {
      const { id, config } = await panel.ask("rules/automation", { rule_id });
      const path = `config/automation/config/${id}`;
      await panel.hass.callApi("POST", path, config).catch(({ body }) => {
        throw new Error(body?.message ?? words.say("no_connection"));
      });
      try {
        await panel.ask("rules/hand_over", { rule_id });
      } catch (error) {
        await panel.hass.callApi("DELETE", path); // or it might one day run beside the rule
        throw error;
      }
      panel.notify(words.say("rules.converted"));
    };
    panel.confirm({
      title: words.say("rules.confirm_convert"),
      text: `${sentence} ${words.say("rules.convert_hint")}`,
      label: words.say("rules.convert_yes"),
      harmless: true,
      work,
    });
  }
}
