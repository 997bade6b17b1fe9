// The page's state: the bot's latest view, the play in hand, and what may be pressed.
/** @import {Control} from "./dom.js" */
/** @import {Button, Game, Incoming, Line, Outgoing, Step, View} from "./types.js" */
import * as board from "./board.js";
import {
  afterFrame,
  filled,
  find,
  hasChanged,
  labels,
  remembered,
  setButtons,
  setLines,
  setText,
} from "./dom.js";
import { listen } from "./input.js";
import * as players from "./players.js";
import * as review from "./review.js";
import { Connection } from "./socket.js";
import * as sound from "./sound.js";
import { after, Turn, written } from "./turn.js";

const TO_READ_DICE = 380;
const TO_SLIDE = 270;
const TO_SEE_THE_END = 1000;
const sheet = /** @type {HTMLDialogElement} */ (find("#sheet"));
const calm = matchMedia("(prefers-reduced-motion: reduce)");
const hasMouse = matchMedia("(any-hover: hover)");

/** @type {View | undefined} */
let view;
/** @type {Turn | undefined} */
let turn;
/** Tells this turn from any other, and changes if steps are made in Discord. */
let turnKey = "";
let isOnline = false;
let isWaiting = false;
let isAnimating = false;
let isHurried = false;
let usesKeys = false;
/** Messages are dealt with in order, each after the animation before it. */
let queue = Promise.resolve();
/** @type {(() => void) | undefined} */
let closeReview;

const link = takeLink();
const connection = new Connection(
  () => ({ link, language: navigator.language, table: Number(kept("table")) }),
  (message) => {
    if (message.now) players.setTime(message.now);
    inOrder(() => hear(message));
  },
  () =>
    inOrder(() => {
      isOnline = isWaiting = false;
      setText(find("#notice"), labels.offline ?? "…");
      draw();
    }),
);

/** Move the link out of the address bar, where it could be seen or shared by accident. */
function takeLink() {
  const given = location.hash.slice(1);
  if (!given) return kept("link") ?? "";
  if (given !== kept("link")) kept("table", "0");
  if (kept("link", given)) history.replaceState(null, "", location.pathname);
  return given;
}

/** What outlasts a reload of this tab. @param {string} key @param {string} [value] */
function kept(key, value) {
  return remembered("sessionStorage", key, value);
}

/** @param {() => unknown} work */
function inOrder(work) {
  queue = queue.then(work).then(() => {}, reportError);
}

/** @param {Incoming} message */
async function hear(message) {
  Object.assign(labels, message.labels);
  document.documentElement.lang = message.language ?? labels.language;
  if (message.ended) {
    view = turn = undefined;
    find("main").hidden = true;
    sheet.close();
    setText(find("#notice"), message.ended);
  }
  if (message.view) await show(message.view);
  if (message.review?.frames.length && view?.game) {
    closeReview = review.open(message.review, view.game, () => {
      closeReview = undefined;
      draw();
    });
  }
  if (message.answer) {
    const { lines, buttons } = message.answer;
    isWaiting = false;
    draw();
    if (lines.length) openSheet(lines, buttons.map(control));
  }
  if (message.view || message.answer) regainFocus();
}

/** A pressed button goes, and takes the focus with it. Enter must then agree to nothing. */
function regainFocus() {
  if (!usesKeys || isWaiting || document.activeElement !== document.body) return;
  const point = Math.max(...(turn?.movable ?? []));
  (board.places[point] ?? board.places.find((each) => !each.tabIndex))?.focus();
}

/** @param {View} next */
async function show(next) {
  const [old, game] = [view?.game, next.game];
  const hasMovedOn = old?.number !== game?.number || old?.state !== game?.state;
  // A review gives way to a new game, and to a challenge or a ready check.
  if (hasMovedOn || JSON.stringify(next.buttons) !== JSON.stringify(view?.buttons)) closeReview?.();
  if (hasMovedOn && sheet.dataset.isMenu === "false") sheet.close();
  if (old && game?.plays.length) await animate(old, game);
  if (next.isInvited && !view?.isInvited) sound.chime();
  view = next;
  isOnline = true;
  kept("table", `${game?.number ?? 0}`);
  takeUpTurn(game);
  if (game?.isAsked && hasMovedOn && !(old?.isAsked && !game.plays.length)) sound.chime();
  document.title = `${game?.isAsked || next.isInvited ? "● " : ""}${labels.title}`;
  setText(find("#notice"), "");
  find("main").hidden = false;
  find("main").classList.toggle("no-game", !game);
  find("#panel").classList.toggle("invited", next.isInvited);
  board.element.ariaLabel = labels.title;
  board.setTheme(next.theme, game?.isWhite ?? true);
  draw();
}

/** Keep the steps in hand if it is still the same turn; else start from the bot's.
 * @param {Game | null} game */
function takeUpTurn(game) {
  const key = game?.turn
    ? `${game.number} ${game.board.id} ${game.board.dice} ${written(game.pending)}|`
    : "";
  if (key && key === turnKey) return;
  turnKey = key;
  setText(find("#spoken"), "");
  turn = game?.turn ? new Turn(game.turn.choices, game.board.dice) : undefined;
  const saved = kept("steps") ?? "";
  turn?.restore(saved.startsWith(key) ? saved.slice(key.length) : written(game?.pending ?? []));
  kept("steps", key + written(turn?.steps ?? []));
}

/** Show the plays that lead from one view to the next. A tap cuts it short.
 * @param {Game} old @param {Game} game */
async function animate(old, game) {
  const names = game.players.map(({ name }) => name);
  const { cube } = old.board;
  let { checkers } = old.board;
  let seen = written(turn?.steps ?? old.pending);
  /** @param {number} time */
  const pause = (time) =>
    isHurried || calm.matches || document.hidden || new Promise((go) => setTimeout(go, time));
  isAnimating = true;
  isHurried = false;
  drawControls();
  for (const play of game.plays) {
    const first = seen && written(play.steps).startsWith(seen) ? seen.split(",").length : 0;
    for (let count = first; count <= play.steps.length; count++) {
      const roll = { ...play, steps: play.steps.slice(0, count) };
      board.draw({ checkers: after(checkers, play.side, roll.steps), cube, names, roll });
      if (!first || count > first) await pause(count ? TO_SLIDE : TO_READ_DICE);
    }
    if (!play.steps.length) await pause(2 * TO_READ_DICE);
    checkers = after(checkers, play.side, play.steps);
    seen = "";
  }
  // Or the next game's checkers would be set up before anyone saw who won.
  const hasEnded = game.players.some(({ score }, side) => score !== old.players[side].score);
  if (hasEnded && game.isRunning) await pause(TO_SEE_THE_END);
  isAnimating = false;
}

function draw() {
  if (!view || closeReview || isAnimating) return;
  if (view.game) board.element.dataset.positionId = view.game.board.id;
  setLines(find("#told"), view.game?.told ?? []);
  setLines(find("#lines"), view.lines);
  setText(find("#terms"), view.game?.terms ?? "");
  drawPlay();
  // On a small screen, what is asked matters more than what led to it.
  if (!view.isInvited && hasChanged(find("#panel"), [view.game?.told, view.lines])) {
    find("#panel").scrollTop = 0;
    find("#lines").scrollIntoView({ block: "nearest" });
  }
}

/** All that a step can change. */
function drawPlay() {
  if (closeReview || isAnimating) return;
  const game = view?.game;
  if (game) {
    const { mover: side, cube, dice } = game.board;
    const steps = turn?.steps ?? game.pending;
    const checkers = after(game.board.checkers, side, steps);
    board.draw({
      checkers,
      cube,
      names: game.players.map(({ name }) => name),
      roll: { side, dice: turn?.dice ?? dice, steps },
      marked: steps.length ? null : game.last,
      movable: turnInHand()?.movable,
    });
    players.draw(game.players, game.clock, checkers);
  }
  drawControls();
}

function drawControls() {
  if (!view || closeReview) return;
  const { game, buttons } = view;
  const isOff = !isOnline || isWaiting || isAnimating;
  const isMain = (/** @type {Button} */ { style }) => Number(style === "go" || style === "main");
  // What is wanted most often lies under the thumb, where Confirm was.
  const shown = [...buttons].sort((a, b) => isMain(a) - isMain(b)).map(control);
  if (game && !game.isRunning && !view.isInvited) {
    shown.unshift(...stepThrough(view));
    if (view.others.length) shown.push(otherGame(view));
  }
  if (turn) {
    shown.push({ label: labels.undo, act: undo, isOff: !turnInHand()?.steps.length });
    shown.push({ label: labels.confirm, style: "go", act: confirm, isOff: isOff || !turn.isWhole });
  }
  setButtons(find("#controls"), [{ label: labels.more, icon: "⋯", act: openMenu }, ...shown]);
  // Its buttons name the game's state, and are off during an animation, as these are.
  if (sheet.open && sheet.dataset.isMenu === "true") openMenu();
}

/** @param {Button} button @returns {Control} */
function control({ label, style, press }) {
  // The second half of a double tap must not land on what is there by then, such as Take.
  const act = (/** @type {MouseEvent} */ { detail }) => detail > 1 || ask({ press });
  return { label, style, act, isOff: !isOnline || isWaiting || isAnimating };
}

/** @param {View} shown @returns {Control[]} */
function stepThrough({ game }) {
  if (!game || game.isRunning) return [];
  const isOff = !isOnline || isWaiting || isAnimating;
  return [{ label: labels.review, act: () => ask({ review: true }), isOff }];
}

/** @param {View} shown @returns {Control} */
function otherGame({ others, game }) {
  const table = others.find((number) => number > (game?.number ?? 0)) ?? others[0];
  const act = () => {
    sheet.close();
    connection.send({ table });
  };
  return { label: labels.otherGame, act, isOff: !isOnline };
}

/** Send something that the bot answers, unless it has yet to answer the last.
 * @param {Outgoing} message */
function ask(message) {
  if (!isOnline || isWaiting || isAnimating) return;
  isWaiting = true;
  connection.send(message);
  sheet.close();
  draw();
}

function turnInHand() {
  return isWaiting || isAnimating ? undefined : turn;
}

function confirm() {
  if (turn?.isWhole) ask({ press: view?.game?.turn?.confirm, steps: written(turn.steps) });
}

function undo() {
  if (!turnInHand()?.steps.length) return;
  turn?.undo();
  board.light([]);
  stepsChanged([], labels.undone);
}

/** Draw the play in hand, and tell a screen reader what was done and what is left.
 * @param {Step[] | undefined} made */
function stepsChanged(made, said = made ? "" : labels.noMove) {
  drawPlay();
  afterFrame(() => {
    const steps = (made ?? []).map(([start, end, , hits]) => {
      const step = { start: start === 25 ? labels.bar : start, point: end || labels.off };
      return `${filled(labels.moved, step)}${hits ? `, ${labels.hit}` : ""}`;
    });
    const left = turn?.isWhole ? labels.whole : board.diceLeft;
    setText(find("#spoken"), [said, ...steps, left].filter(Boolean).join(". "));
  });
}

function openMenu() {
  if (!view) return;
  const toggle = () => {
    sound.toggle();
    openMenu();
  };
  const own = [{ label: sound.isOn ? labels.soundOn : labels.soundOff, act: toggle }];
  const others = view.others.length ? [otherGame(view)] : [];
  const help = view.more.length
    ? [labels.help, ...(usesKeys || hasMouse.matches ? [labels.keys] : [])]
    : [view.game?.terms || labels.title];
  openSheet(
    help.map((text) => [["", text]]),
    [...own, ...others, ...(view.isInvited ? stepThrough(view) : []), ...view.more.map(control)],
    true,
  );
}

/** @param {Line[]} lines @param {Control[]} controls */
function openSheet(lines, controls, isMenu = false) {
  const close = { label: labels.close, act: () => sheet.close() };
  setLines(find("#sheet-lines"), lines);
  setButtons(find("#sheet-buttons"), [...controls, close]);
  sheet.dataset.isMenu = `${isMenu}`;
  if (sheet.open) return;
  sheet.showModal();
  find("#sheet-buttons :last-child").focus(); // so that a stray Enter concedes nothing
}

listen(turnInHand, stepsChanged);
addEventListener("hashchange", () => location.reload());
addEventListener("pointerdown", () => {
  isHurried = true;
  usesKeys = false;
});
addEventListener("keydown", (event) => {
  usesKeys = true;
  if (sheet.open || event.ctrlKey || event.metaKey || event.altKey) return;
  // By the key's place, which a Thai keyboard shares.
  if (event.code === "KeyS") board.diceButton.click();
  if (event.code === "KeyU") undo();
  if (event.code === "KeyC") confirm();
  const roll = view?.buttons.find(({ press }) => press.startsWith("roll:"));
  if (event.code === "KeyR" && roll) ask({ press: roll.press });
});
// Whoever leaves in mid-turn may be reloading, or going to Discord. Either should have these steps.
document.addEventListener("visibilitychange", () => {
  const [game, steps] = [view?.game, written(turn?.steps ?? [])];
  if (turn) kept("steps", turnKey + steps);
  if (document.hidden && game?.turn && steps !== written(game.pending)) {
    ask({ press: game.turn.keep, steps });
  }
});
