// Small pieces that several views use.

import { h, icon } from "../dom.js";

export const empty = (name, text) =>
  h("div", { class: "empty", role: "status" }, icon(name), h("p", null, text));

export const card = (title, ...content) =>
  h("section", { class: "card", key: title }, title && h("h2", null, title), content);

export const chip = (text, name) => h("span", { class: "chip" }, name && icon(name), text);

export const iconButton = (name, label, onclick, id) =>
  h(
    "button",
    { class: "round", type: "button", title: label, "aria-label": label, onclick, id },
    icon(name),
  );

// With `disabled`, a button that has just been pressed would drop the focus.
export const button = (label, onclick, { enabled = true, ...props } = {}) =>
  h(
    "button",
    {
      type: "button",
      "aria-disabled": !enabled && "true",
      onclick: enabled ? onclick : null,
      ...props,
    },
    label,
  );

export const meter = (share, kind) =>
  h(
    "span",
    { class: `meter ${kind}`, "aria-hidden": "true" },
    h("span", { style: `width: ${Math.round(Math.min(1, share) * 100)}%` }),
  );

export const dotted = (...parts) => parts.filter(Boolean).join(" · ");

// An input whose text lives in `state[name]`, so that no redraw loses it.
export const field = (state, name, label, props, changed) =>
  h("input", {
    "aria-label": label,
    placeholder: label,
    autocomplete: "off",
    ...props,
    value: state[name],
    oninput: ({ target }) => {
      state[name] = target.value;
      changed?.();
    },
  });

// It can't be sent again until `submit` has finished.
export const form = (props, submit, ...content) => {
  const onsubmit = async (event) => {
    const { target } = event;
    event.preventDefault();
    if (target.hasAttribute("aria-busy")) return;
    target.setAttribute("aria-busy", "true");
    await submit().finally(() => target.removeAttribute("aria-busy"));
  };
  return h("form", { ...props, onsubmit }, content);
};

export const questionDialog = (words, { title, text, label, harmless }, answered) =>
  h(
    "dialog",
    {
      "aria-labelledby": "question",
      "aria-describedby": "consequence",
      onclose: ({ target }) => answered(target.returnValue === "yes"),
    },
    h("h2", { id: "question" }, title),
    h("p", { id: "consequence" }, text),
    h(
      "form",
      { method: "dialog", class: "actions" },
      h("button", { autofocus: true }, words.say("cancel")),
      h("button", { class: harmless ? "filled" : "filled danger", value: "yes" }, label),
    ),
  );

export const toggle = (label, checked, onchange, props) =>
  h(
    "label",
    { class: "toggle" },
    label,
    h("input", {
      type: "checkbox",
      role: "switch",
      checked,
      onchange: ({ target }) => onchange(target.checked),
      ...props,
    }),
  );
