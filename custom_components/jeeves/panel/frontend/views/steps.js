// How the parser read a sentence, behind a fold.

import { h } from "../dom.js";
import { chip, dotted } from "./parts.js";

// The rest are ids, which the step's names stand for.
const SHOWN_PARAMETERS = ["when", "text", "items", "subject", "problem"];

export const figures = (words, { steps, milliseconds }) =>
  h(
    "details",
    { class: "figures" },
    h("summary", { class: "minor" }, words.say("conversation.figures")),
    steps.map((each) => step(words, each)),
    h("p", { class: "minor" }, words.amount(milliseconds, "millisecond")),
  );

function step(words, { route, confidence, parameters, names, handoff, ...context }) {
  const role = (name) => words.say(`roles.${name}`) || name;
  const gathered = (context.context ?? context.context_requirements).map((kind) =>
    words.option("context_type", kind),
  );
  const understood = SHOWN_PARAMETERS.filter((name) => parameters[name]);
  return h(
    "div",
    { class: "chips" },
    h("span", { class: "chip route" }, dotted(role(route), parameters.intent.replaceAll("_", " "))),
    handoff && chip(handoff.split(" → ").map(role).join(" → "), "mdi:swap-horizontal"),
    names.length > 0 && chip(names.join(", "), "mdi:target"),
    parameters.change && chip(change(parameters.change)),
    understood.map((name) => chip(plainly(name, parameters[name]))),
    gathered.length > 0 && chip(words.say("conversation.context", { kinds: gathered.join(", ") })),
    confidence < 1 && chip(words.say("sure", { share: words.percent(confidence * 100) })),
  );
}

function change({ act, prop, direction, amount, colour, kelvin, mode, option }) {
  const arrow = direction && (direction > 0 ? "↑" : "↓");
  const parts = [
    act,
    prop,
    arrow,
    amount?.toString(),
    colour,
    kelvin && `${kelvin} K`,
    mode,
    option,
  ];
  return parts.filter(Boolean).join(" ").replaceAll("_", " ");
}

function plainly(name, value) {
  const nested = typeof value === "object" && !Array.isArray(value);
  if (!nested) return `${name}: ${[value].flat().join(", ")}`;
  return Object.entries(value)
    .map((entry) => plainly(...entry))
    .join(", ");
}
