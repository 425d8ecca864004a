// The stretch of the day that the picture shows. It follows the present until it is moved back.

import { DAY_S, HOUR_S } from "../units.js";

export const PERIODS_H = [24, 6, 1];
const REDRAW_S = 5;

export class Period {
  hours = PERIODS_H[0];
  #home;
  #end;

  constructor(home) {
    this.#home = home;
  }

  get seconds() {
    return this.hours * HOUR_S;
  }

  get end() {
    return Math.min(this.#latest, Math.max(this.#earliest, this.#end ?? Infinity));
  }

  get start() {
    return this.end - this.seconds;
  }

  get canGoBack() {
    return this.end > this.#earliest;
  }

  get canGoOn() {
    return this.end < this.#latest;
  }

  get #latest() {
    return Math.ceil(this.#home.now / REDRAW_S) * REDRAW_S;
  }

  get #earliest() {
    return this.#latest - DAY_S + this.seconds;
  }

  moveTo(end) {
    this.#end = end < this.#latest ? end : undefined;
  }

  // Keep a moment in the middle, if there is one, or else go back to the present.
  zoom(hours, time = Infinity) {
    this.hours = hours;
    this.moveTo(time + this.seconds / 2);
  }

  reveal(time) {
    if (time < this.start || time > this.end) this.moveTo(time + this.seconds / 2);
  }
}
