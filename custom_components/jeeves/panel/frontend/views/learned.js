// What a room has learned, and how its holds did.

import { h } from "../dom.js";
import { MINUTE_S } from "../units.js";
import { button, card, dotted, meter } from "./parts.js";

const SIGNED = { signDisplay: "always" };

export function learned(panel, room, known) {
  const { words } = panel;
  const { silences, hold_minutes, lamp_lux, lamp_preferences, neighbours } = known;
  const hold = (kind, minutes) => [
    words.say(`learned.${kind}`),
    words.duration(minutes * MINUTE_S),
  ];
  const lamp = (id, lux) => [panel.nameOf(id), words.lux(lux)];
  const preferences = Object.entries(lamp_preferences).flatMap(([id, parts]) =>
    Object.entries(parts).map(([part, offsets]) => [
      dotted(panel.nameOf(id), words.say(`parts_of_day.${part}`)),
      liking(words, offsets),
    ]),
  );
  const beside = neighbours.map((id) => panel.home.rooms.get(id)?.name ?? id).join(", ");
  const basis = silences ? "learned.samples" : "learned.untrained";
  return card(
    words.say("learned.title"),
    table(words, "holds", rowsOf(hold_minutes, hold)),
    h("p", { class: "minor" }, words.say(basis, { count: words.number(silences) })),
    table(words, "lamps", rowsOf(lamp_lux, lamp)),
    table(words, "preferences", preferences),
    beside && [h("h3", null, words.say("learned.neighbours")), h("p", { class: "minor" }, beside)],
    habits(panel, known),
    h("div", { class: "actions" }, resetButton(panel, room)),
  );
}

const rowsOf = (values, describe) => Object.entries(values).map((entry) => describe(...entry));

function habits(panel, { lamp_habits, sensor_habits, fed_by }) {
  const { words } = panel;
  const say = (habit, name, other) => words.say(`learned.habits.${habit}`, { name, other });
  const nameOf = (id) => panel.nameOf(id);
  const sentences = [
    ...Object.entries({ ...lamp_habits, ...sensor_habits }).flatMap(([id, found]) =>
      found.map((habit) => say(habit, nameOf(id))),
    ),
    ...Object.entries(fed_by).map(([id, relays]) =>
      say("fed_by", nameOf(id), relays.map(nameOf).join(", ")),
    ),
  ];
  const list = sentences.map((sentence) => h("p", { class: "minor" }, sentence));
  return list.length > 0 && [h("h3", null, words.say("learned.devices")), list];
}

function table(words, title, pairs) {
  const rows = pairs.map(([term, value]) => [h("dt", null, term), h("dd", null, value)]);
  return [
    h("h3", null, words.say(`learned.${title}`)),
    rows.length
      ? h("dl", null, rows)
      : h("p", { class: "minor" }, words.say(`learned.no_${title}`)),
  ];
}

function liking(words, { brightness_pct, kelvin }) {
  return dotted(
    brightness_pct && words.percent(brightness_pct, SIGNED),
    kelvin && `${words.number(kelvin, SIGNED)} K`,
  );
}

function resetButton(panel, room) {
  const { words } = panel;
  const question = {
    title: words.say("learned.confirm_reset", { room: room.name }),
    text: words.say("learned.reset_warning"),
    label: words.say("learned.reset"),
    work: () =>
      panel.call("jeeves.reset_learning", { area_id: room.id }).then(() => panel.reload()),
  };
  return button(question.label, () => panel.confirm(question), { class: "danger" });
}

function sensorNotes({ words, home }, missesADay, leastWellSeen) {
  const room = home.rooms.get(leastWellSeen)?.name;
  const sentences = [
    missesADay && words.say("report.misses", { count: words.number(missesADay) }),
    room && words.say("report.better_sensor", { room }),
  ].filter(Boolean);
  const list = sentences.map((sentence) => h("p", { class: "minor" }, sentence));
  return list.length > 0 && [h("h3", null, words.say("report.sensors")), list];
}

export function reportCard(panel, { report_card: report, misses_a_day }, leastWellSeen) {
  const { words } = panel;
  const compare = (name, write) => {
    const [ours, theirs] = [report[name], report[`timeout_${name}`]];
    const bar = (who, value, kind) =>
      h(
        "div",
        { class: "bar" },
        h("span", null, who),
        meter(value / (Math.max(ours, theirs) || 1), kind),
        h("span", null, write(value)),
      );
    return [
      h("h3", null, words.say(`report.${name}`)),
      bar("Jeeves", ours, "presence"),
      bar(words.say("report.timeout"), theirs, "plain"),
    ];
  };
  return card(
    words.say("report.title"),
    report.days
      ? [
          compare("cut_short", (count) => words.number(count)),
          compare("minutes_on", (minutes) => words.duration(minutes * MINUTE_S)),
          h(
            "p",
            { class: "minor note" },
            words.say("report.estimate", { days: words.amount(report.days, "day") }),
          ),
        ]
      : h("p", { class: "minor" }, words.say("report.none")),
    sensorNotes(panel, misses_a_day, leastWellSeen),
  );
}
