// The page's frame, and what the views share.

import { h, patch } from "./dom.js";
import { Home } from "./home.js";
import { subscribe } from "./subscription.js";
import { tabs, viewAt } from "./tabs.js";
import { empty, iconButton, questionDialog } from "./views/parts.js";
import { Words } from "./words.js";

const SHEETS = ["frame", "controls", "rooms", "chart", "lists", "settings"].map((name) =>
  h("link", { rel: "stylesheet", href: new URL(`styles/${name}.css`, import.meta.url).href }),
);
const TICK_MS = 1000;

class JeevesPanel extends HTMLElement {
  home = new Home();
  words;
  #hass;
  #path = "";
  #view;
  #narrow;
  #question;
  #stop;

  constructor() {
    super();
    this.attachShadow({ mode: "open" });
  }

  get hass() {
    return this.#hass;
  }

  set hass(hass) {
    const before = this.#hass;
    this.#hass = hass;
    if (hass.locale !== before?.locale || hass.config !== before?.config) this.#translate();
    this.#start();
  }

  get isAdmin() {
    return this.hass.user.is_admin;
  }

  set narrow(narrow) {
    this.#narrow = narrow;
    this.render();
  }

  set route({ path }) {
    if (path === this.#path) return;
    this.#path = path;
    this.#navigate();
    this.shadowRoot.querySelector("main")?.scrollTo(0, 0);
  }

  connectedCallback() {
    this.#start();
  }

  disconnectedCallback() {
    this.#stop?.();
    this.#stop = undefined;
  }

  ask(command, data) {
    return this.hass.callWS({ type: `jeeves/${command}`, ...data });
  }

  call(action, data, options) {
    const [domain, service] = action.split(".");
    return this.hass.callWS({
      type: "call_service",
      domain,
      service,
      service_data: data,
      ...options,
    });
  }

  // Call an action, and return its response.
  async respond(action, data) {
    return (await this.call(action, data, { return_response: true })).response;
  }

  nameOf(entityId) {
    return this.hass.states[entityId]?.attributes.friendly_name ?? entityId;
  }

  // Do something for the user. If it fails, say why, and return false.
  async attempt(work) {
    try {
      await work();
      return true;
    } catch (error) {
      this.notify(this.words.error(error));
      return false;
    } finally {
      this.render();
    }
  }

  reload() {
    return this.#view.load();
  }

  notify(message) {
    this.#fire("hass-notification", { message });
  }

  // Ask before doing what can't be undone.
  confirm(question) {
    this.#question = question;
    this.render();
    this.shadowRoot.querySelector("dialog").showModal();
  }

  focusOn(selector) {
    this.render();
    this.shadowRoot.querySelector(selector)?.focus();
  }

  render() {
    if (!this.words || !this.#view) return;
    const root = this.shadowRoot;
    const focused = root.activeElement;
    patch(root, [
      SHEETS,
      this.#header(),
      h("main", { tabindex: "-1" }, h("div", { class: "page", key: this.#path }, this.#page())),
      this.#dialog(),
    ]);
    // What had the focus has moved or gone. Don't send the keyboard back to the sidebar.
    if (focused && !root.activeElement) {
      (focused.isConnected ? focused : root.querySelector("main")).focus({ preventScroll: true });
    }
  }

  async #translate() {
    this.words = await Words.load(this.hass);
    this.render();
  }

  #start() {
    if (this.#stop || !this.hass || !this.isConnected) return;
    const ticking = setInterval(() => document.hidden || this.#view.tick(), TICK_MS);
    const resizing = new ResizeObserver(() => this.render());
    const unsubscribe = subscribe(this.hass.connection, (news) => this.#hear(news));
    resizing.observe(this);
    this.#stop = () => {
      clearInterval(ticking);
      resizing.disconnect();
      unsubscribe();
    };
    this.#navigate();
  }

  #hear(news) {
    this.home.take(news);
    if (news.running) this.#view.hear(news);
    if (news.whole || !news.running) this.render();
  }

  #navigate() {
    if (!this.hass) return;
    this.#question = undefined;
    this.#view = viewAt(this.#path, this);
    if (this.home.running) this.#view.load();
    this.render();
  }

  #header() {
    const sidebarHidden = this.#narrow || this.hass.dockedSidebar === "always_hidden";
    const toggle = () => this.#fire("hass-toggle-menu");
    return h(
      "header",
      null,
      sidebarHidden && iconButton("mdi:menu", this.words.say("menu"), toggle),
      h("h1", null, "Jeeves"),
      tabs(this.#path, this),
    );
  }

  #page() {
    const { words, home } = this;
    if (!home.running)
      return home.running === false && empty("mdi:timer-sand", words.say("not_running"));
    const note = words.awayFromHome && words.say("home_clock", { zone: words.timeZone });
    return [this.#view.render(), note && h("p", { class: "minor footnote" }, note)];
  }

  #dialog() {
    const question = this.#question;
    const answered = (yes) => {
      this.#question = undefined;
      if (yes) this.attempt(question.work);
      else this.render();
    };
    return question && questionDialog(this.words, question, answered);
  }

  #fire(type, detail) {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }
}

if (!customElements.get("jeeves-panel")) customElements.define("jeeves-panel", JeevesPanel);
