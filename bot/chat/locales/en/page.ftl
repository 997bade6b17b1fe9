## The page

touch-title = Backgammon
touch-link-ended = This link no longer works. For a new one, tap Touch board in Discord.
touch-replaced = You have opened the board elsewhere. Reload this page to play here.
touch-offline = Reconnecting… Nothing is lost.
touch-unconfirmed = Discord is not answering, so the board is waiting for it. You can still try to play in Discord.
touch-no-game = Start a game in Discord, and it will appear here.
touch-stake-in-discord = This one is for chips, so accept it in Discord.
touch-played-in-channel = This game is played in the channel.
touch-too-late = The game had moved on, so that did nothing.
touch-waiting-for = Waiting for { $player }
touch-to-play = **Your turn: { $dice }**
touch-first-turn = Tap or drag a ringed checker, then Confirm.
touch-to-roll = **Roll or double?**
touch-doubled = **Take or drop?**
touch-help = Tap a checker to move it by the first die, or drag it. Tap the dice to swap them, and an empty point to make it.
touch-keys = Keys: arrows pick a point, Enter moves, S swaps, U undoes, C confirms and R rolls.
touch-close = Close
touch-sound = Sound on my turn: { $on }
touch-other-game = My next game
touch-pips = Pips

## Stepping through a finished game

touch-review = Step through
touch-previous = Previous
touch-next = Next
touch-next-mistake = Next mistake
touch-show-best = Best play
touch-decision = Decision
touch-played = { $player } played { $dice }: { $play }
touch-no-play = { $player } { $dice }: no play
touch-ended-first = The game ended with { $player } to play { $dice }
touch-mistake = ? Mistake (−{ $loss }) ★ Best: { $best }
touch-blunder = **?? Blunder** (−{ $loss }) ★ Best: { $best }
touch-not-analysed = To have mistakes marked, tap { button-review } in Discord.
touch-marks-held-back = Mistakes are not marked while they could help in a running game.

## For a screen reader

touch-point = Point { $point }
touch-checkers = { $name } has { $count }
touch-empty = empty
touch-can-move = can move
touch-can-land = can land here
touch-dice = Dice { $dice }
touch-swap = swap
touch-cube = Cube on { $value }
touch-moved = { $start } to { $point }
touch-hit = hit
touch-undone = Taken back
touch-no-move = No move here
touch-whole = Confirm to end your turn
touch-score = Score
touch-clock = Time left
