// Stepping through a finished game.
/** @import {Control} from "./dom.js" */
/** @import {Game, Review} from "./types.js" */
import * as board from "./board.js";
import { find, labels, setButtons, setLines, setText } from "./dom.js";
import * as players from "./players.js";
import { after } from "./turn.js";

const slider = Object.assign(document.createElement("input"), { type: "range" });

/** Show a review in place of the game. Returns the way to close it.
 * @param {Review} review @param {Game} game @param {() => void} onClose */
export function open({ frames, note }, game, onClose) {
  let showsBest = false;

  /** @param {number} index */
  function go(index, best = false) {
    slider.valueAsNumber = index;
    showsBest = best;
    const frame = frames[slider.valueAsNumber];
    const { mover: side, dice, cube, id } = frame.board;
    const play = { side, dice, steps: (showsBest && frame.best) || frame.steps };
    const checkers = after(frame.board.checkers, side, play.steps);
    const names = game.players.map(({ name }) => name);
    board.draw({ checkers, cube, names, roll: { ...play, steps: [] }, marked: play });
    board.element.dataset.positionId = id;
    const scored = names.map((name, s) => ({ name, score: frame.score[s], reserve: null }));
    players.draw(scored, null, checkers);
    setLines(find("#told"), []);
    setLines(find("#lines"), frame.lines);
    find("#lines").className = showsBest ? "best" : frame.mark;
    setText(find("#terms"), `${index + 1}/${frames.length}${note && ` · ${note}`}`);
    setButtons(find("#controls"), controls(index));
  }

  /** @param {number} at @returns {Control[]} */
  function controls(at) {
    const mistake = frames.findIndex((frame, index) => index > at && frame.mark);
    const marks = [
      { label: labels.showBest, icon: "★", act: () => go(at, !showsBest), isOff: !frames[at].best },
      { label: labels.nextMistake, icon: "?›", act: () => go(mistake), isOff: mistake < 0 },
    ];
    return [
      { label: labels.close, icon: "✕", act: close },
      ...(frames.some((frame) => frame.mark) ? marks : []),
      { label: labels.previous, icon: "‹", style: "wide", act: () => go(at - 1), isOff: !at },
      {
        label: labels.next,
        icon: "›",
        style: "wide main",
        act: () => go(at + 1),
        isOff: at === frames.length - 1,
      },
    ];
  }

  function close() {
    slider.remove();
    find("#lines").className = "";
    onClose();
  }

  Object.assign(slider, { max: frames.length - 1, ariaLabel: labels.decision });
  slider.oninput = () => go(slider.valueAsNumber);
  find("#panel").append(slider);
  go(0);
  slider.focus();
  return close;
}
