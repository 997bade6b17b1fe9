## Hints and analysis

tap-for-private = Tap the button to see it privately.
advice-plays = **Best plays** for { $dice }. The first is drawn.
advice-blocked = Nothing can move with that roll.
advice-wins = wins { $percent }%
advice-equity = The signed figure is equity: what you would win on average, for each point at stake.
advice-chances = Wins { $win }% of games, { $gammon }% with a gammon; loses { $lose_gammon }% with a gammon.
advice-cube =
    { $action ->
        [double] **Double.** The opponent should { $answer }.
       *[roll] **Don't double.** Roll.
    }
    No double { $no_double } · Double, take { $double_take } · Double, drop { $double_drop }
advice-answer =
    { $answer ->
       *[take] **Take.**
        [drop] **Drop.**
    }
    Take { $double_take } · Drop { $double_drop }

## Reviews

review-of-game = **Review** of game { $number }
review-of-file = **Review** of { $games } { $games ->
        [one] game
       *[other] games
    }
review-failed = The review failed. Ask for it again to retry.
review-player = { $player }: **PR { $pr }**, { $grade ->
        [world-class] world class
        [expert] expert
        [good] good
        [casual] casual
       *[beginner] still learning
    }
review-no-decisions = { $player } had no decision to make.
review-checkers = Checker play { $pr }
review-cube = Cube { $pr }
review-luck = Luck { $luck }
review-key = PR measures mistakes: 0 is perfect. Luck is what the dice gave or took, in points. The chart shows ⚪'s chances, with the worst mistakes marked.
review-problem = Game { $game }{ $move ->
        [0] {""}
       *[other] , move { $move }
    }: { $problem }
mistake = **Mistake { $page } of { $pages }**
mistake-cost = cost { $loss } points
mistake-play = { $player } played { $dice }: { $play }
mistake-cube = { $player } { $played ->
       *[roll] did not double
        [double] doubled
        [take] took
        [drop] dropped
        [beaver] beavered
    }, but it was better { $best ->
       *[roll] not to double
        [double] to double
        [take] to take
        [drop] to drop
        [beaver] to beaver
    }.
mistake-chances = They would win { $percent }% of games from here.
mistake-shows-best = The board shows the best play.
mistake-shows-played = The board shows the play that was made.
better-wins = Better: { $play } wins { $percent }% more often.
better-gammons = Better: { $play } wins a gammon { $percent }% more often.
better-safer = Better: { $play } loses a gammon { $percent }% less often.
better-overall = Better: { $play } wins more in the long run.

problem-illegal-play = this play is not legal.
problem-ambiguous-play = this play can hit in more than one way, and the first was taken.
problem-missing-play = this roll could be played, but has no play.
problem-lost-position = the board is unknown from here, so the rest of this game is left out.
problem-unreadable = this is no play, cube action or result.
problem-out-of-turn = this comes out of turn.
problem-illegal-double = the rules do not allow this double.
problem-after-the-end = this comes after the end of the game, and is left out.
problem-wrong-result = this result is not the one that the game reached.
problem-unclear-winner = the file does not show who won, so the race leader was given the game.
problem-wrong-score = this score does not follow from the game before.
problem-no-length = no match length is given, so it is read as a money session.
problem-another-match = another match starts here, and is left out.

## Puzzles

puzzle = 🧩 **Puzzle:** { $who } to play { $dice }
puzzle-from-play = Someone on this server went wrong here. Can you do better?
puzzle-from-engine = The natural play is wrong here. Can you find the best?
puzzle-turn = 🧩 Tap your play for { $dice }, then Confirm.
puzzle-solved = ✅ { $play } is the best play!
puzzle-ranks = { $play } ranks **{ $rank }** of { $plays }. The best is drawn.
