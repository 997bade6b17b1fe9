// The strip beside each side of the board: name, score, pips and a ticking clock.
/** @import {Clock, Player} from "./types.js" */
import { find, labels, setText } from "./dom.js";

const HOUR = 3600;
const DAY = 24 * HOUR;
const HURRY = 20;
const strips = ["#near", "#far"];
const counts = strips.map((strip) => find(`${strip} .pips span`));

/** The bot's time, less this page's own. A phone's clock may be wrong. */
let offset = 0;
/** @type {{players: Player[], clock: Clock | null}} */
let shown = { players: [], clock: null };

/** @param {number} now */
export function setTime(now) {
  offset = now - performance.now() / 1000;
}

/** @param {Player[]} players @param {Clock | null} clock @param {number[][]} checkers */
export function draw(players, clock, checkers) {
  const isNews = players !== shown.players || clock !== shown.clock;
  shown = { players, clock };
  players.forEach(({ name, score }, side) => {
    const pips = checkers[side].reduce((sum, count, point) => sum + count * point, 0);
    setText(counts[side], `${pips}`);
    if (!isNews) return;
    find(strips[side]).ariaLabel = name;
    find(`${strips[side]} .score`).ariaLabel = score && labels.score;
    find(`${strips[side]} .clock`).ariaLabel = labels.clock;
    find(`${strips[side]} .pips`).dataset.label = labels.pips;
    setText(find(`${strips[side]} .name`), name);
    setText(find(`${strips[side]} .score`), score);
  });
  if (isNews) tick();
}

export function tick() {
  const now = offset + performance.now() / 1000;
  shown.players.forEach(({ reserve }, side) => {
    const clock = shown.clock?.side === side ? shown.clock : null;
    const left = clock ? Math.max(0, clock.deadline - (clock.pausedAt ?? now)) : reserve;
    const delay = left !== null && reserve !== null ? Math.ceil(left - reserve) : 0;
    const element = find(`${strips[side]} .clock`);
    setText(element, left === null ? "" : duration(Math.min(left, reserve ?? left)));
    const free = delay > 0 ? `+${delay}` : "";
    if (element.dataset.delay !== free) element.dataset.delay = free;
    element.classList.toggle("short", !!clock && left !== null && left < HURRY);
    find(strips[side]).classList.toggle("on-turn", !!clock);
  });
  for (const time of document.querySelectorAll("time")) {
    const [amount, unit] = inUnits(Math.max(0, Number(time.dataset.at) - now));
    setText(time, new Intl.RelativeTimeFormat(labels.language).format(amount, unit));
  }
}

/** @param {number} seconds */
function duration(seconds) {
  if (seconds < 2 * HOUR) {
    const whole = Math.ceil(seconds);
    return `${Math.floor(whole / 60)}:${`${whole % 60}`.padStart(2, "0")}`;
  }
  const [amount, unit] = inUnits(seconds);
  return amount.toLocaleString(labels.language, { style: "unit", unit });
}

/** @param {number} seconds @returns {[number, Intl.RelativeTimeFormatUnit]} */
function inUnits(seconds) {
  if (seconds >= 2 * DAY) return [Math.floor(seconds / DAY), "day"];
  if (seconds >= 2 * HOUR) return [Math.floor(seconds / HOUR), "hour"];
  return seconds >= 90 ? [Math.round(seconds / 60), "minute"] : [Math.ceil(seconds), "second"];
}

setInterval(tick, 250);
