// A series is `{times, values}`: each value holds from its time until the next.

export const UNKNOWN = -1;
export const [EMPTY, OCCUPIED, ASLEEP] = [0, 1, 2];

export function valueAt({ times, values }, time) {
  let [low, high] = [0, times.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (times[middle] > time) high = middle;
    else low = middle + 1;
  }
  return values[low - 1] ?? UNKNOWN;
}

// The stretches of a series that lie within a period.
export function spans({ times, values }, { start, end }) {
  return times
    .map((time, index) => ({
      from: Math.max(start, time),
      to: Math.min(end, times[index + 1] ?? end),
      value: values[index],
    }))
    .filter(({ from, to }) => from <= to && to > start && from <= end);
}

// The stretches of a period of which a series knows nothing, as before it began.
export function gaps({ times, values }, period) {
  const whole = { times: [-Infinity, ...times], values: [UNKNOWN, ...values] };
  return spans(whole, period).filter(({ value }) => value === UNKNOWN);
}

// One series on top of another.
export function stacked(lower, upper) {
  const times = [...new Set([...lower.times, ...upper.times])].sort((a, b) => a - b);
  const sum = (time) => Math.max(0, valueAt(lower, time)) + Math.max(0, valueAt(upper, time));
  return { times, values: times.map(sum) };
}
