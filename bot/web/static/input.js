// Taps, drags and keys on the board. Enter and screen readers come as clicks.
/** @import {Step} from "./types.js" */
/** @import {Turn} from "./turn.js" */
import * as board from "./board.js";

const LEAST_DRAG = 10;
/** A finger that moves less than this, and stays on its point, meant a tap. */
const SLIP = 20;
/** A finger that rests for longer may only be looking, so the browser says whether it tapped. */
const QUICK_TAP = 300;
/** A tap is usually over sooner, and so does not flash the landings. */
const LIGHT_AFTER = 150;
const ROWS = [
  [13, 14, 15, 16, 17, 18, 25, 19, 20, 21, 22, 23, 24, 0],
  [12, 11, 10, 9, 8, 7, 25, 6, 5, 4, 3, 2, 1, 0],
];

/**
 * @param {() => Turn | undefined} turnInHand
 * @param {(made?: Step[]) => void} onChange Given no steps if none could be made.
 */
export function listen(turnInHand, onChange) {
  /** @type {{point: number, x: number, y: number, at: number, isDrag: boolean} | undefined} */
  let grip;
  let wasDrag = false;
  /** A finger's tap was taken as it lifted, so no click is to follow. */
  let wasTap = false;
  let lighting = 0;
  let row = 0;

  /** @param {number} point */
  const landings = (point) => [...(turnInHand()?.routes(point).keys() ?? [])];

  /** @param {PointerEvent} event */
  function release(event) {
    if (!grip || !event.isPrimary) return;
    const { point, isDrag, x, y, at } = grip;
    grip = undefined;
    clearTimeout(lighting);
    wasDrag = isDrag;
    board.letGo();
    board.light([]);
    const turn = event.type === "pointerup" ? turnInHand() : undefined;
    if (!isDrag) {
      // The click comes a frame later, so to wait for it would draw the board twice.
      if (!turn || event.pointerType !== "touch" || event.timeStamp - at > QUICK_TAP) return;
      wasTap = true;
      onChange(turn.advance(point));
      return;
    }
    const end = board.nearest([point, ...landings(point)], event);
    const hasSlipped = end === point && Math.hypot(event.clientX - x, event.clientY - y) < SLIP;
    onChange(hasSlipped ? turn?.advance(point) : turn?.drag(point, end));
  }

  board.places.forEach((place, point) => {
    place.onpointerdown = (event) => {
      if (!event.isPrimary || event.button) return;
      wasDrag = wasTap = false;
      if (!turnInHand()?.movable.has(point)) return;
      grip = { point, x: event.clientX, y: event.clientY, at: event.timeStamp, isDrag: false };
      place.setPointerCapture(event.pointerId);
      lighting = setTimeout(() => board.light(landings(point)), LIGHT_AFTER);
    };
    place.onpointermove = (event) => {
      if (!grip || !event.isPrimary) return;
      grip.isDrag ||= Math.hypot(event.clientX - grip.x, event.clientY - grip.y) > LEAST_DRAG;
      if (!grip.isDrag) return;
      board.light(landings(point));
      board.hold(grip.point, event);
    };
    place.onpointerup = place.onpointercancel = release;
    place.onclick = (event) => {
      const turn = turnInHand();
      if (!turn || ((wasDrag || wasTap) && event.detail)) return;
      onChange(turn.advance(point) ?? turn.fill(point));
      if (!event.detail) board.light(landings(point));
    };
    place.onpointerenter = (event) => {
      if (event.pointerType === "mouse" && !grip) board.light(landings(point));
    };
    place.onfocus = () => {
      for (const each of board.places) each.tabIndex = each === place ? 0 : -1;
      if (place.matches(":focus-visible")) board.light(landings(point));
    };
    place.onpointerleave = place.onblur = () => grip || board.light([]);
    place.onkeydown = (event) => {
      if (!ROWS[row].includes(point)) row = 1 - row;
      const column = ROWS[row].indexOf(point);
      const right = board.element.classList.contains("home-left") ? -1 : 1;
      const across = { ArrowRight: right, ArrowLeft: -right, ArrowUp: 0, ArrowDown: 0 }[event.key];
      if (across === undefined) return;
      if (!across) row = event.key === "ArrowUp" ? 0 : 1;
      board.places[ROWS[row][column + across]]?.focus();
      event.preventDefault();
    };
  });

  // From anywhere else, an arrow comes back to the point that last had the focus.
  addEventListener("keydown", ({ key, target }) => {
    const isTaken = target instanceof Element && target.closest("[data-point], dialog, input");
    if (key.startsWith("Arrow") && !isTaken) board.places.find((each) => !each.tabIndex)?.focus();
  });

  // Or Chromium takes a quick drag for a fling, and spends the next tap on stopping it.
  board.element.addEventListener("touchmove", (event) => grip?.isDrag && event.preventDefault(), {
    passive: false,
  });

  board.element.addEventListener("touchend", (event) => {
    if (!wasTap || !event.cancelable) return;
    event.preventDefault();
    wasTap = false;
  });

  board.diceButton.onclick = () => {
    turnInHand()?.swap();
    onChange([]);
  };
}
