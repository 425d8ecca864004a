// A searchable list whose rows are edited in place, and deleted after a question.

import { h, icon } from "../dom.js";
import { button, field, form, iconButton } from "./parts.js";
import { View } from "./view.js";

export const LONGEST_TEXT = 1000;

export class EditableList extends View {
  query = "";
  draft;

  searchBox(changed) {
    const label = this.words.say(`${this.topic}.search`);
    const props = { type: "search", id: "search", maxlength: LONGEST_TEXT };
    return h(
      "label",
      { class: "search" },
      icon("mdi:magnify"),
      field(this, "query", label, props, changed),
    );
  }

  row(item, { symbol, text, details, editable, buttons }) {
    if (item.id === this.draft?.id) return h("li", { key: item.id }, this.#editor(item));
    const { words } = this;
    const edit = () => {
      this.draft = { id: item.id, ...this.draftOf(item) };
      this.panel.focusOn(".editor input");
    };
    return h(
      "li",
      { key: item.id, tabindex: "-1" },
      icon(symbol),
      h("div", { class: "grow" }, h("p", null, text), h("p", { class: "minor" }, details)),
      this.data.may_change && [
        buttons,
        editable &&
          iconButton("mdi:pencil-outline", words.say("edit", { text }), edit, `edit-${item.id}`),
        iconButton("mdi:delete-outline", words.say("remove", { text }), () =>
          this.#askToDelete(item, text),
        ),
      ],
    );
  }

  #editor(item) {
    const close = () => {
      this.draft = undefined;
      this.panel.focusOn(`#edit-${CSS.escape(item.id)}`);
    };
    const save = async () => {
      if (await this.panel.attempt(() => this.save(item, this.draft))) {
        this.draft = undefined;
        await this.load();
        this.panel.focusOn("#search");
      }
    };
    return form(
      { class: "editor inline", onkeydown: ({ key }) => key !== "Escape" || close() },
      save,
      this.fields(item, this.draft),
      h(
        "div",
        { class: "actions" },
        button(this.words.say("cancel"), close),
        h("button", { class: "filled" }, this.words.say("save")),
      ),
    );
  }

  #askToDelete(item, text) {
    this.panel.confirm({
      title: this.words.say(`${this.topic}.confirm_delete`),
      text,
      label: this.words.say("delete"),
      work: async () => {
        await this.delete(item);
        this.panel.focusOn("#search");
      },
    });
  }
}
