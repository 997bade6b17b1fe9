// The messages between the page and the bot. This file holds only types, and is never loaded.
// Side 0 is at the bottom. Each side numbers the points its own way: 25 is its bar, and 0 is off.

/**
 * What the page sends. The first message has the link; one with nothing else asks for the time.
 * @typedef {object} Outgoing
 * @property {string} [link]
 * @property {string} [language]
 * @property {number} [table] The game to show.
 * @property {string} [press] The id of a button that the bot has offered.
 * @property {string} [steps] Such as "24.6,13.2": the start and the die of each.
 * @property {boolean} [review]
 */

/**
 * @typedef {object} Incoming
 * @property {Labels} [labels]
 * @property {View} [view]
 * @property {number} [now] The bot's time, in Unix seconds.
 * @property {{lines: Line[], buttons: Button[]}} [answer] Ends a press; a refusal has lines.
 * @property {Review} [review]
 * @property {string} [ended] Why the page is not to connect again.
 * @property {string} [language]
 */

/** @typedef {Record<string, string>} Labels */
/** @typedef {[style: "" | "b" | "code" | "time", text: string][]} Line */
/** @typedef {{label: string, press: string, style: string}} Button */
/** @typedef {[start: number, end: number, die: number, hits: number, next?: number]} Step */
/** @typedef {{side: number, dice: number[], steps: Step[]}} Play */
/** @typedef {{value: number, owner: number | null, offered: boolean}} Cube */
/** @typedef {{name: string, score: string, reserve: number | null}} Player */
/** @typedef {{side: number, deadline: number, pausedAt: number | null}} Clock */

/**
 * @typedef {object} Position
 * @property {string} id GNU Backgammon's Position ID, before any step of this turn.
 * @property {number[][]} checkers For each side, how many are on each of its points.
 * @property {Cube | null} cube
 * @property {number} mover
 * @property {number[]} dice
 */

/**
 * @typedef {object} Game
 * @property {number} number
 * @property {number} state
 * @property {string} terms
 * @property {boolean} isRunning
 * @property {boolean} isAsked
 * @property {boolean} isWhite
 * @property {Position} board
 * @property {Step[]} pending The mover's steps that the bot has stored.
 * @property {Play | null} last
 * @property {Play[]} plays Those made since the view before this one.
 * @property {Player[]} players
 * @property {Clock | null} clock
 * @property {Line[]} told
 * @property {{choices: Step[][], confirm: string, keep: string} | null} turn
 */

/**
 * @typedef {object} Theme The fields of render/themes.py. A colour is its red, green and blue.
 * @property {string} name
 * @property {boolean} homeLeft
 * @property {number} grain
 * @property {number[][]} points
 * @property {Record<string, number[]>[]} sides White's and Black's.
 */

/**
 * @typedef {object} View
 * @property {Theme} theme
 * @property {Game | null} game
 * @property {number[]} others The player's other running games.
 * @property {boolean} isInvited A challenge or a ready check waits for the player.
 * @property {Line[]} lines
 * @property {Button[]} buttons
 * @property {Button[]} more
 */

/**
 * @typedef {object} Frame
 * @property {Position} board
 * @property {Step[]} steps
 * @property {Step[] | null} best
 * @property {string[]} score
 * @property {Line[]} lines
 * @property {string} mark
 */

/** @typedef {{frames: Frame[], note: string}} Review */

export {};
