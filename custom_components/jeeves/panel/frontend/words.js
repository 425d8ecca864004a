// Translations, and numbers and times as the user's profile writes them, on the home's clock.

import { DAY_S, HOUR_S, MINUTE_S } from "./units.js";

const DOMAIN = "jeeves";
const CATEGORIES = ["config_panel", "entity", "exceptions", "selector", "services"];
const A_MONDAY = Date.UTC(2024, 0, 1) / 1000;

function hourCycleOf({ time_format }) {
  const system = () => new Intl.DateTimeFormat(undefined, { hour: "numeric" }).resolvedOptions();
  return time_format === "system" ? system().hourCycle : { 12: "h12", 24: "h23" }[time_format];
}

export class Words {
  #localize;
  #language;
  #rightToLeft;
  #clock;
  #formats = new Map();

  static async load(hass) {
    let localize;
    for (const category of CATEGORIES) {
      localize = await hass.loadBackendTranslation(category, DOMAIN);
    }
    return new Words(hass, localize);
  }

  constructor({ locale, config, translationMetadata }, localize) {
    this.#localize = localize;
    this.#language = locale.language;
    this.#rightToLeft = translationMetadata.translations[locale.language]?.isRTL;
    this.#clock = { timeZone: config.time_zone, hourCycle: hourCycleOf(locale) };
    this.timeZone = config.time_zone;
  }

  // Whether this device's clock differs from the home's.
  get awayFromHome() {
    const now = new Date();
    const here = now.getHours() * HOUR_S + now.getMinutes() * MINUTE_S;
    return here !== this.timeOfDay(now / 1000);
  }

  say(key, values) {
    return this.#localize(`component.${DOMAIN}.config_panel.${key}`, values);
  }

  state(sensor, state) {
    return this.#localize(`component.${DOMAIN}.entity.sensor.${sensor}.state.${state}`);
  }

  option(selector, option) {
    return this.#localize(`component.${DOMAIN}.selector.${selector}.options.${option}`) || option;
  }

  // A room's settings are named once, for the action that changes them.
  setting(name) {
    const key = `component.${DOMAIN}.services.configure_room.fields.${name}`;
    return { label: this.#localize(`${key}.name`), help: this.#localize(`${key}.description`) };
  }

  settingsGroup(name) {
    return this.#localize(`component.${DOMAIN}.services.configure_room.sections.${name}.name`);
  }

  // The server doesn't know which clock the reader likes, and writes times by 24 hours.
  reason(text) {
    return text.replace(/\b([01]\d|2[0-3]):[0-5]\d\b/g, (time) => this.clock(time));
  }

  error(error) {
    const { translation_key: key, translation_placeholders: values, message } = error ?? {};
    const own = key && this.#localize(`component.${DOMAIN}.exceptions.${key}.message`, values);
    return own || message || this.say("no_connection");
  }

  number(value, options) {
    return this.#write("NumberFormat", { maximumFractionDigits: 1, ...options }, value);
  }

  percent(value, options) {
    return this.number(value / 100, { style: "percent", maximumFractionDigits: 0, ...options });
  }

  amount(value, unit) {
    return this.number(value, { style: "unit", unit });
  }

  lux(value) {
    return `${this.number(Math.round(value))}\u00a0lx`;
  }

  duration(seconds) {
    if (seconds < MINUTE_S) return this.amount(Math.max(0, Math.ceil(seconds)), "second");
    const minutes = Math.round(seconds / MINUTE_S);
    const parts = { hour: Math.floor(minutes / 60), minute: minutes % 60 };
    const amounts = Object.entries(parts)
      .filter(([, count]) => count)
      .map(([unit, count]) => this.amount(count, unit));
    return this.#isolate(amounts.join(" "));
  }

  time(timestamp) {
    return this.#when(timestamp, { timeStyle: "short" });
  }

  date(timestamp) {
    return this.#when(timestamp, { dateStyle: "medium" });
  }

  // A date and a time, with the year unless it is this one.
  moment(timestamp) {
    const yearOf = (time) => this.#when(time, { year: "numeric" });
    const year = yearOf(timestamp) === yearOf(Date.now() / 1000) ? undefined : "numeric";
    const day = this.#when(timestamp, { weekday: "short", day: "numeric", month: "short", year });
    return this.#isolate(`${day}, ${this.time(timestamp)}`);
  }

  // A time of day such as "07:30", which belongs to no date.
  clock(text) {
    const timestamp = Date.parse(`2024-01-01T${text}Z`) / 1000;
    return this.#when(timestamp, { timeStyle: "short", timeZone: "UTC" });
  }

  // A date such as "2026-03-04", which belongs to no time zone.
  day(text) {
    return this.#when(Date.parse(text) / 1000, { day: "numeric", month: "short", timeZone: "UTC" });
  }

  // Days of the week, from 0 for Monday.
  weekdays(days) {
    const name = (day) => this.#when(A_MONDAY + day * DAY_S, { weekday: "short", timeZone: "UTC" });
    return this.#isolate(days.map(name).join(", "));
  }

  // What the home's clock reads, to the minute, in seconds from midnight.
  timeOfDay(timestamp) {
    const options = { timeStyle: "short", hourCycle: "h23", timeZone: this.timeZone };
    const text = this.#format("DateTimeFormat", "en-GB", options).format(timestamp * 1000);
    const [hours, minutes] = text.split(":");
    return hours * HOUR_S + minutes * MINUTE_S;
  }

  #when(timestamp, options) {
    return this.#write("DateTimeFormat", { ...this.#clock, ...options }, timestamp * 1000);
  }

  #write(kind, options, value) {
    return this.#isolate(this.#format(kind, this.#language, options).format(value));
  }

  // Keep a right-to-left date from reordering the untranslated sentence around it.
  #isolate(text) {
    return this.#rightToLeft && text ? `\u2067${text}\u2069` : text;
  }

  // Making a format takes far longer than using one.
  #format(kind, language, options) {
    const key = JSON.stringify([kind, language, options]);
    if (!this.#formats.has(key)) this.#formats.set(key, new Intl[kind](language, options));
    return this.#formats.get(key);
  }
}
