// Draws the board. CSS lays out the places; checkers are put on them by measuring, and slide.
/** @import {Cube, Play, Step, Theme} from "./types.js" */
import { add, afterFrame, filled, find, hasChanged, labels, setClass, setText } from "./dom.js";

/**
 * @typedef {object} Scene
 * @property {number[][]} checkers
 * @property {Cube | null} cube
 * @property {Play} roll The dice on the board, and the steps that have used some of them.
 * @property {string[]} names
 * @property {Play | null} [marked] A play whose checkers are pointed out.
 * @property {Set<number>} [movable] Set while the player is making a play.
 */
/** @typedef {{x: number, y: number, width: number, height: number}} Box */

const BAR = 25;
const OFF = 0;
export const element = find("#board");

// Nothing in the case ever changes its looks, so its grain is painted only once.
const wooden = add(element, "div", "case");
for (const part of ["felt outer", "felt home", "hinge top", "hinge bottom", "inlay"]) {
  add(wooden, "div", part);
}
const farTray = add(wooden, "div", "tray far");
/** By their numbers from the near side. */
export const places = Array.from({ length: BAR + 1 }, (_, point) => {
  const shape = point === OFF ? "tray near" : point === BAR ? "bar" : "point";
  const place = add(wooden, "button", shape);
  place.dataset.point = `${point}`;
  place.tabIndex = point === 13 ? 0 : -1;
  if (shape === "point") {
    const across = point > 12 ? point - 13 : 12 - point;
    place.style.gridColumn = `${across + (across < 6 ? 2 : 3)}`;
    place.classList.add(point > 12 ? "upper" : "lower");
  }
  return place;
});
const pieces = add(element, "div", "layer");
pieces.ariaHidden = "true"; // each place says what it holds
const lights = add(pieces, "div");
const rings = add(pieces, "div");
const cubeElement = add(element, "div", "cube");
cubeElement.role = "img";
export const diceButton = /** @type {HTMLButtonElement} */ (add(element, "button", "dice"));

/** For each side and each of its points, the checkers there from the lowest up. */
const stacks = [0, 1].map((side) =>
  Array.from({ length: BAR + 1 }, (_, point) =>
    Array.from({ length: point === OFF ? 15 : 0 }, () => {
      const piece = add(pieces, "i", "checker");
      add(piece, "b", `side-${side}`); // its gradients are slow to restyle, so they do not move
      return piece;
    }),
  ),
);
/** What each stack was last drawn from. @type {number[][]} */
let drawn = [[], []];
/** Each view brings a new one, and a step does not. @type {Cube | null | undefined} */
let cubeDrawn;
/** Those of the `places`, and then the far tray's. @type {Box[]} */
let boxes = [];
/** In words. */
export let diceLeft = "";
let size = 0;
/** The last checker to arrive anywhere lies above all others, as it slides and in its stack. */
let arrivals = 0;
/** @type {Scene | undefined} */
let scene;
/** @type {number[]} */
let landings = [];

new ResizeObserver(measure).observe(element);

function measure() {
  const board = element.getBoundingClientRect();
  boxes = [...places, farTray].map((place) => {
    const { x, y, width, height } = place.getBoundingClientRect();
    return { x: x - board.x, y: y - board.y, width, height };
  });
  size = Math.min(boxes[1].width * 0.97, boxes[1].height / 5);
  element.style.setProperty("--size", `${size}px`);
  element.classList.add("still");
  drawn = [[], []];
  cubeDrawn = undefined;
  light([]);
  if (scene) draw(scene);
  element.getBoundingClientRect(); // so that the jump is over before sliding is allowed again
  element.classList.remove("still");
}

/** @param {Theme} theme @param {boolean} isWhite Whether the near side is. */
export function setTheme(theme, isWhite) {
  const root = document.documentElement;
  /** @param {string} prefix @param {object} colours */
  const set = (prefix, colours) => {
    for (const [name, rgb] of Object.entries(colours)) {
      if (typeof rgb[0] === "number") root.style.setProperty(`--${prefix}${name}`, `rgb(${rgb})`);
    }
  };
  set("", theme);
  set("point-", theme.points);
  set("near-", theme.sides[isWhite ? 0 : 1]);
  set("far-", theme.sides[isWhite ? 1 : 0]);
  root.style.setProperty("--grain", `${theme.grain}`);
  root.dataset.theme = theme.name;
  if (element.classList.contains("home-left") !== theme.homeLeft) {
    element.classList.toggle("home-left");
    measure();
  }
}

/** Where a checker lies: the `index`th of `count` on one of a side's points.
 * @param {number} side @param {number} point @param {number} index @param {number} count */
function spot(side, point, index, count) {
  if (point === OFF) return slot(side, index);
  const isBar = point === BAR;
  const seen = side && !isBar ? BAR - point : point;
  const { x, y, width, height } = boxes[seen];
  // On the bar, they stand clear of the cube's three places.
  const room = isBar ? height / 2 - 1.9 * size : height;
  const offset = index * Math.min(size, (room - size) / Math.max(1, count - 1));
  const isDownwards = isBar ? side === 1 : seen > 12;
  const inset = (isBar ? height / 2 + 0.65 * size : 0) + offset;
  const top = isDownwards ? y + inset : y + height - size - inset;
  return { x: x + (width - size) / 2, y: top, width: size, height: size };
}

/** Borne off, a checker stands on its edge. @param {number} side @param {number} index */
function slot(side, index) {
  const { x, y, width, height } = boxes[side ? BAR + 1 : OFF];
  const thick = (Math.max(width, height) - 6) / 15;
  const long = Math.min(size, Math.min(width, height) - 6);
  if (width > height) {
    const along = element.classList.contains("home-left") ? index : 14 - index;
    return { x: x + 3 + along * thick, y: y + (height - long) / 2, width: thick - 1, height: long };
  }
  const top = y + 3 + (side ? index : 14 - index) * thick;
  return { x: x + (width - long) / 2, y: top, width: long, height: thick - 1 };
}

/** @param {HTMLElement} piece @param {Box} box */
function put(piece, { x, y, width, height }) {
  if (!hasChanged(piece, `${x} ${y} ${width} ${height}`)) return;
  piece.style.transform = `translate(${x}px, ${y}px)`;
  piece.style.width = `${width}px`;
  piece.style.height = `${height}px`;
}

/** @param {Scene} shown */
export function draw(shown) {
  scene = shown;
  if (!size) return;
  const gained = netChange(shown.marked?.steps ?? []);
  shown.checkers.forEach((counts, side) => {
    /** @type {HTMLElement[]} */
    const spare = [];
    stacks[side].forEach((stack, point) => {
      if (stack.length > counts[point]) spare.push(...stack.splice(counts[point]));
    });
    stacks[side].forEach((stack, point) => {
      const marked = shown.marked?.side === side ? gained[point] : 0;
      const canMove = !side && !!shown.movable?.has(point);
      const facts = counts[point] + 100 * marked + (canMove ? 0.5 : 0);
      if (drawn[side][point] === facts) return;
      drawn[side][point] = facts;
      const arriving = spare.splice(0, counts[point] - stack.length);
      stack.push(...arriving);
      if (!side) places[point].classList.toggle("grabbable", canMove);
      stack.forEach((piece, index) => {
        const isTop = index === stack.length - 1;
        const isCrowded = point === BAR ? index > 1 : point !== OFF && index > 4;
        put(piece, spot(side, point, index, stack.length));
        if (arriving.includes(piece)) piece.style.zIndex = `${++arrivals}`;
        piece.classList.toggle("off", point === OFF);
        piece.classList.toggle("moved", index >= stack.length - marked);
        piece.classList.toggle("movable", isTop && canMove);
        piece.classList.toggle("counted", isTop && isCrowded);
        setText(piece.children[0], isTop && isCrowded ? `${stack.length}` : "");
      });
    });
  });
  drawDice(shown);
  drawCube(shown);
  drawVacated(shown, gained);
  afterFrame(namePlaces);
}

/** How many checkers each point has gained by some steps. @param {Step[]} steps */
function netChange(steps) {
  const gained = places.map(() => 0);
  for (const [start, end] of steps) {
    gained[start] -= 1;
    gained[end] += 1;
  }
  return gained;
}

/** Light up the places where a checker can land. @param {number[]} points */
export function light(points) {
  if (`${points}` === `${landings}`) return;
  landings = points;
  lights.replaceChildren();
  if (!scene || !size) return;
  for (const point of points) {
    const shape = point === OFF ? "slot" : point > 12 ? "downwards" : "upwards";
    put(add(lights, "i", `lit ${shape}`), boxes[point]);
    if (point !== OFF) put(add(lights, "i", "landing"), nextSpot(scene, 0, point));
  }
  afterFrame(namePlaces);
}

/** @param {Scene} shown @param {number} side @param {number} point */
function nextSpot({ checkers }, side, point) {
  return spot(side, point, checkers[side][point], checkers[side][point] + 1);
}

/** @param {Scene} shown @param {number[]} gained */
function drawVacated(shown, gained) {
  const side = shown.marked?.side ?? 0;
  const spots = gained.flatMap((gain, point) => (gain < 0 ? [nextSpot(shown, side, point)] : []));
  if (!hasChanged(rings, spots)) return;
  rings.replaceChildren();
  for (const box of spots) put(add(rings, "i", "vacated"), box);
}

/** For a screen reader. */
function namePlaces() {
  if (!scene) return;
  const { checkers, movable, names } = scene;
  const wording = `${names} ${labels.language}`;
  places.forEach((place, point) => {
    const isPoint = point !== OFF && point !== BAR;
    const counts = [checkers[0][point], checkers[1][isPoint ? BAR - point : point]];
    const [canMove, canLand] = [!!movable?.has(point), landings.includes(point)];
    if (!hasChanged(place, `${counts[0]} ${counts[1]} ${canMove} ${canLand} ${wording}`)) return;
    const held = counts.map(
      (count, s) => count && filled(labels.checkers, { name: names[s], count }),
    );
    const parts = [
      isPoint ? filled(labels.point, { point }) : labels[point === BAR ? "bar" : "off"],
      ...(held.some(Boolean) ? held : [labels.empty]),
      canMove && labels.canMove,
      canLand && labels.canLand,
    ];
    place.ariaLabel = parts.filter(Boolean).join(", ");
  });
}

/** @param {Scene} shown */
function drawDice({ roll: { side, dice, steps }, movable }) {
  const faces = dice[0] === dice[1] ? [...dice, ...dice] : dice;
  const used = steps.map(([, , die]) => die);
  const key = `${side}:${[...dice].sort()}`;
  if (diceButton.dataset.roll !== key) {
    diceButton.dataset.roll = key;
    diceButton.replaceChildren();
    for (const _ of faces) add(add(diceButton, "i", "die"), "b");
  }
  const left = faces.filter((face, index) => {
    const isUsed = used.includes(face);
    if (isUsed) used.splice(used.indexOf(face), 1);
    const die = diceButton.children[index];
    die.classList.toggle("used", isUsed);
    setClass(die.children[0], `face-${face}`);
    return !isUsed;
  });
  setClass(diceButton, `dice side-${side}`);
  diceButton.toggleAttribute("hidden", !dice.length);
  diceButton.toggleAttribute("disabled", !movable);
  diceLeft = filled(labels.dice, { dice: (left.length ? left : faces).join(", ") });
  diceButton.ariaLabel = movable ? `${diceLeft}: ${labels.swap}` : diceLeft;
}

/** @param {Scene} shown */
function drawCube({ cube, names }) {
  if (cube === cubeDrawn) return;
  cubeDrawn = cube;
  cubeElement.hidden = !cube;
  if (!cube) return;
  const { x, y, width, height } = boxes[BAR];
  const side = size * (cube.offered ? 1.4 : 0.94);
  const room = height - side;
  const down = cube.offered || cube.owner === null ? 0.5 : cube.owner ? 0.01 : 0.99;
  const middle = cube.offered ? (boxes[9].x + boxes[10].x + boxes[9].width) / 2 : x + width / 2;
  put(cubeElement, { x: middle - side / 2, y: y + down * room, width: side, height: side });
  cubeElement.classList.toggle("offered", cube.offered);
  setText(cubeElement, `${cube.value}`);
  const spoken = filled(labels.cube, { value: cube.value });
  cubeElement.ariaLabel = cube.owner === null ? spoken : `${spoken}: ${names[cube.owner]}`;
}

/** Have the near side's top checker on a point follow a finger.
 * @param {number} point @param {PointerEvent} event */
export function hold(point, { clientX, clientY }) {
  const piece = stacks[0][point].at(-1);
  const { x, y } = element.getBoundingClientRect();
  if (!piece) return;
  piece.classList.add("held");
  pieces.classList.add("holding");
  drawn[0][point] = NaN;
  put(piece, { x: clientX - x - size / 2, y: clientY - y - size / 2, width: size, height: size });
}

export function letGo() {
  pieces.querySelector(".held")?.classList.remove("held");
  pieces.classList.remove("holding");
}

/** Which of some places a pointer is over, or just beside.
 * @param {number[]} points @param {PointerEvent} event */
export function nearest(points, { clientX, clientY }) {
  const board = element.getBoundingClientRect();
  const [px, py] = [clientX - board.x, clientY - board.y];
  const away = (/** @type {number} */ point) => {
    const { x, y, width, height } = boxes[point];
    // A point is narrow, so a near miss counts for more across it than along it.
    return Math.hypot(
      3 * Math.max(x - px, 0, px - x - width),
      Math.max(y - py, 0, py - y - height),
    );
  };
  return points.filter((point) => away(point) < size).sort((a, b) => away(a) - away(b))[0];
}
