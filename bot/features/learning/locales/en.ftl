## What Discord shows beside each command, option and choice: at most 100 characters.

command-learn = Learn backgammon in five minutes
command-rules = The rules, as they are played here
command-help = How to use this bot
option-help-command = A command to explain, such as challenge

## Buttons

button-learn = Learn to play
button-rules = The rules
button-next = Next
button-try-again = Try again
button-beginner = Play the beginner level

## /help

help-options = For the options of one: { $example }
help-page-start =
    {""}**Backgammon, right here**
    - /play is the place to start, with a button for each thing to do.
    - /challenge a friend, or anyone. Add a `stake` of play money if you like. They /accept.
    - /computer starts a game at once.
    - /learn teaches the game in five minutes.

    Commands can be typed too, or after a mention of me: `{ $prefix }challenge @friend 10`, `{ $prefix }undo`, `{ $prefix }history`.
help-page-moving =
    {""}**Moving**
    The dice roll themselves. Tap a play, or a step for each die, then Confirm.
    Or name the points: `/move 24/18 13/11`, `{ $prefix }m 24/18 13/11`, or just `24/18 13/11`. Enter with `bar/22` and bear off with `6/off`. A board writes both players' plays in its picture's numbers.
    - **Undo** takes back a tap.
    - With the cube: /roll, /double, /take and /drop. On your turn, just `roll`, `double`, `take` or `pass` will do.
    - In a race, a button finishes the game for you.
help-page-board =
    {""}**The board**
    A game has one board, which changes as you play. You are pinged only when you seem to be away.
    - **More**, under it, has the moves so far, the IDs, your options and a break.
    - /board posts it again. With a `side`, it is a private view from that side.
    - /resign ends a game early.
help-page-games =
    {""}**Games and chips**
    - /challenge takes a `length` for a match, `session` for game after game, `rated:false` for a friendly, and `thread`.
    - Its `pace` times each turn, or its `clock` the whole match.
    - **My games**, in /play, lists yours. Under **Past games** you can replay one, export it or check its dice.
    - /leaderboard and /profile show how you stand.

    You start with 1,000 chips, and your /profile can top you up to 200 each day. Chips cannot be bought, given or cashed in.
help-page-coach =
    {""}**The coach**
    - /review rates a finished game and shows the worst mistakes. It also takes a match file from any site.
    - **Hint** shows the best play, against the computer only.
    - /position draws and analyses a pasted XGID, OGID or GNU Backgammon ID.
    - **Puzzle**, in /play, poses a position for everyone to try.
    - /drill asks you your own blunders until they stick.
    - The tutor, in /preferences, warns you of a blunder against the computer.
help-page-clubs =
    {""}**Clubs**
    - /seek finds you an opponent.
    - /report records a match that you played over a board or on another site.
    - /chouette start seats three to six at one board. /chouette computer lets the channel vote on its moves.
    - **Tournaments**, in /play, shows the server's events. Each has a card, with **Join**.

    For those who run the club: /tournament create opens an event, **Manage** on its card runs it, /season settings shapes the leaderboard's seasons, /admin rules on games and members, and /club moves ratings in and records out.
help-page-server =
    {""}**You and your server**
    - /preferences has your board, language, notation, alerts and blocks.
    - /privacy says what is stored, and can erase it.
    - /settings, for managers: language, prefix, channels, threads, pace, rules and stakes. `steady` keeps White at the bottom for watchers, and `tidy:false` posts a board for each turn.
    - /cancel, for moderators, voids a game.

## /rules

rules-page-aim =
    {""}**The aim**
    Bring your 15 checkers along the arrow, from 24 towards 1, into your home board (6 to 1), and bear them off. The first to bear off all 15 wins. Your opponent goes the other way.
    To start, each player rolls one die, again on a tie. The higher die starts, and rolls two fresh dice.
rules-page-moving =
    {""}**Moving**
    Each die is one step forward, for two checkers or for one checker twice. A double gives four steps. No checker ever moves backwards.
    Two or more opposing checkers block a point.
    Play as much of the roll as you can. If only one die can be played, it is the larger if possible. With no legal step, your turn passes.
rules-page-hitting =
    {""}**Hitting**
    A lone checker is a blot. Land on one, and it goes to the bar.
    A checker on the bar must enter the opponent's home board before any other moves. You roll two dice as always, and either may enter: a 1 on 24, a 6 on 19.
rules-page-bearing-off =
    {""}**Bearing off**
    With all 15 checkers home, a die bears one off the point of its number, or moves one forward inside the board.
    A die higher than your highest checker bears off that checker. If you are hit, that checker must come home again before another comes off.
rules-page-scoring =
    {""}**What a win pays**
    - Single, 1 × the stake: the loser has borne off a checker.
    - Gammon, 2 ×: the loser has borne off none.
    - Backgammon, 3 ×: none, and one is still in the winner's home board or on the bar.

    Each player's worst case is held when the game starts. A `session` goes on game after game, until one player stops or cannot cover that.
    Ratings follow the FIBS formula, from 1500. A game with `rated:false` changes none.
rules-page-cube =
    {""}**The cube and matches**
    With the cube, the opening dice are the first roll. Before rolling you may double. Your opponent takes, and then alone may double next, or drops and loses the value before the double.
    A match is played to a number of points. The game after a player first comes within one point has no cube (Crawford).
    Options: Jacoby (no gammons until the cube is turned), beavers (the taker redoubles at once), and Nackgammon (four back checkers).
rules-page-ending =
    {""}**Ending early**
    You may always concede, at the cost of the worst result still possible. Once a turn you may offer less, or offer to call the game off.
    When your time is up, your opponent may claim the win. A day later you lose on time anyway. That is conceding, and in a match it loses the match.
rules-page-clocks =
    {""}**Time**
    - A `pace` gives each turn 3 minutes, 30 minutes or 3 days. In a daily game you also have 7 spare days in all.
    - A `clock` gives you one reserve for the whole match. `2+12` is 2 minutes for each point of its length, and the first 12 seconds of each decision are free. `fast` is 1+15, `standard` 2+20 and `relaxed` 3+30.

    Forced turns and the bot's delays cost you nothing. If both agree, a break (under More) stops the clock for up to an hour, or 14 days in a daily game.
rules-page-chouette =
    {""}**The chouette** (/chouette start)
    - The **box** plays a team, whose **captain** moves. Others propose plays.
    - Each member has a cube, and settles with the box alone. Gammons count once that cube is turned.
    - You follow the captain's cube unless you answer first, or decide for yourself (More).
    - If the captain drops, the next member moves.
    - If the box beats the first captain, it stays. If not, that captain takes it. The loser goes last.
    - Leaving or losing on time concedes only your cubes.

    Under the board, a cube lies at its owner's end; ★ is the captain.

## /learn

lesson-title = Lesson { $page } of { $pages }
lesson-setup =
    {""}**Backgammon is a race.** You are White, with 15 checkers.
    They follow the arrow, from **24 down to 1**, into your **home board**: points 6 to 1, framed, with the house. Your opponent runs the other way.
    Get them all home and off the board first, and you win. **Pips**, at the side, are how far each of you has left to go.
lesson-moving =
    {""}**Each die moves one checker** that many points. You rolled 3-1.
    A **bright ring** marks each checker that can move. Each die has its own rows of buttons, in its own colour: ⚂ 8→5 plays the 3, from 8 to 5.
    👉 Put **two checkers on the 5**: tap one step for the 3, and one for the 1.
lesson-moving-done = Two checkers together are safe. That is the best opening in the game! Faint outlines show where they came from.
lesson-moving-again = That is legal, but look for 8→5 and 6→5.
lesson-doubles =
    {""}**A double is played four times.** You rolled 4-4.
    👉 Make any four steps. One checker may take several.
lesson-doubles-done = Sixteen points in one turn. Doubles win races.
lesson-blocks =
    {""}**Two opposing checkers block a point.** You rolled 6-5, and 18 is blocked, so your back checker cannot start with the 6.
    👉 Run it **from 24 to 13** all the same.
lesson-blocks-done = The 5 first, then the 6. You may jump over a block, but never land on one.
lesson-blocks-again = Move the same checker twice: 24→19, then 19→13.
lesson-hitting =
    {""}**A lone checker can be hit.** Your opponent has left one on your 9, and you rolled 4-2. A step that hits is a red button with 💥.
    👉 **Land on it**, and play the other die as you like.
lesson-hitting-done = It goes to the bar in the middle, and must start its race again. The burst 💥 in the picture marks the hit; notation uses a star, as in `13/9*`.
lesson-hitting-again = The lone checker is still there. From 13, the 4 hits it.
lesson-entering =
    {""}**Now you have been hit.** A checker on the bar must enter before any other moves: a 1 enters on 24, a 6 on 19. You rolled 6-3, and 19 is blocked.
    👉 **Enter** with the 3, then play the 6.
lesson-entering-done = You are back in. Had both points been blocked, you would have lost your turn.
lesson-bearing-off =
    {""}**With all 15 home, you bear off.** A 3 takes a checker off the 3. A die that is too high takes off your highest checker.
    👉 You rolled 6-3. **Take two checkers off.**
lesson-bearing-off-done = Two off, thirteen to go.
lesson-bearing-off-again = That is legal, but 5→off and 3→off is quicker.
lesson-scoring =
    {""}**You have won!** How much depends on the loser:
    - Single, 1 × the stake: they have a checker off.
    - Gammon, 2 ×: they have none off.
    - Backgammon, 3 ×: none off, and one still in your home board or on the bar.

    👉 Which is this?
lesson-scoring-done = A gammon. At a stake of 10, you win 20 chips.
lesson-scoring-again = Look again: they have none off, and none in your home board.
lesson-backgammon =
    {""}**You have won again.**
    👉 Which is it this time?
lesson-backgammon-done = A backgammon, and a rare one. At a stake of 10, you win 30 chips.
lesson-backgammon-again = They have none off. And look at your 3 point.
lesson-ready =
    {""}**That is the whole game.** Keep your checkers in pairs, hit when you can, and run when you lead.
    In a real game the dice roll themselves, a button such as 8/5 6/5 makes a whole play, and you tap **Confirm** to end your turn. Arrows show your opponent's last play, and it is written above the board in the picture's numbers. Ready?
