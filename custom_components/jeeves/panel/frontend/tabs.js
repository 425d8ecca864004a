// The tabs, and which view an address stands for.

import { h, icon } from "./dom.js";
import { Conversation } from "./views/conversation.js";
import { Memories } from "./views/memories.js";
import { Reminders } from "./views/reminders.js";
import { Room } from "./views/room.js";
import { Rooms } from "./views/rooms.js";
import { Routines } from "./views/routines.js";
import { Rules } from "./views/rules.js";

const TABS = {
  rooms: { View: Rooms, symbol: "mdi:floor-plan" },
  memories: { View: Memories, symbol: "mdi:book-open-variant" },
  reminders: { View: Reminders, symbol: "mdi:bell-outline" },
  rules: { View: Rules, symbol: "mdi:script-text-outline" },
  routines: { View: Routines, symbol: "mdi:calendar-sync-outline", admin: true },
  conversation: { View: Conversation, symbol: "mdi:forum-outline" },
};

// An area's id is a slug, so there is nothing to decode.
function parse(path) {
  const [, name, roomId] = path.split("/");
  return Object.hasOwn(TABS, name) ? { name, roomId } : { name: "rooms" };
}

export function viewAt(path, panel) {
  const { name, roomId } = parse(path);
  return name === "rooms" && roomId ? new Room(panel, roomId) : new TABS[name].View(panel);
}

export function tabs(path, { words, isAdmin }) {
  const link = ([name, { symbol }]) =>
    h(
      "a",
      { href: `/jeeves/${name}`, "aria-current": name === parse(path).name && "page" },
      icon(symbol),
      h("span", null, words.say(`${name}.title`)),
    );
  const shown = Object.entries(TABS).filter(([, { admin }]) => isAdmin || !admin);
  return h("nav", { "aria-label": "Jeeves" }, shown.map(link));
}
