## Commands

command-tournament = Tournaments and leagues
command-tournament-create = Open a tournament or a league in this channel
command-tournament-edit = Change a tournament before it starts
command-tournament-join = Enter the tournament, or check in
command-tournament-leave = Withdraw from the tournament
command-tournament-start = Make the draw and start now
command-tournament-standings = Show the standings and the open matches
command-tournament-list = List this server's tournaments
command-tournament-export = Download the results and transcripts
command-tournament-cancel = Cancel the tournament and refund its fees
command-tournament-award = Give a player their open match
command-tournament-remove = Take a player out of the tournament
command-tournament-extend = Put off the start, or the deadlines
command-tournament-pause = Stop new matches and deadlines, or go on
command-tournament-correct = Give a player a match that they lost
option-event = The tournament's number (default: this channel's)
option-format = How players are paired (default: knockout)
option-rounds = Swiss: how many rounds
option-losses = Losses: 2 or 3 put a player out
option-fee = Chips from each player, for the prizes
option-start = A time or a delay: 8pm, every fri 20:00, 22 Jan 19:30 Bangkok, 30m
option-repeat = Hold it again at the same time
option-deadline = The time for each round, such as 90m or 7d
option-seeded = Draw by rating, not by chance
option-consolation = Knockout: losers play on in a consolation
option-final = Knockout: the points of the final
option-league = Divisions that play on, edition after edition
option-division = League: players in a division (default: 6)
option-pr = Round robin or Swiss: a point for the lower PR, as well as for the win
option-tournament-create-name = What it is called
option-tournament-create-length = The points of each match (default: 5)
option-tournament-create-clock = fast, standard, relaxed, such as 2+12, or daily
option-tournament-edit-name = { option-tournament-create-name }
option-tournament-edit-length = The points of each match
option-tournament-edit-clock = { option-tournament-create-clock }
option-tournament-cancel-reason = Why; it is said publicly
option-tournament-award-winner = Who wins
option-tournament-award-reason = { option-tournament-cancel-reason }
option-tournament-remove-player = Who is taken out
option-tournament-remove-reason = { option-tournament-cancel-reason }
option-tournament-extend-by = By how long, such as 10m or 2d
option-tournament-pause-paused = Yes to pause, no to go on
option-tournament-correct-winner = Who should have won
option-tournament-correct-round = Its round (default: their latest loss)
option-tournament-correct-confirm = Do it at once, without showing what will change
option-tournament-correct-reason = { option-tournament-cancel-reason }
choice-knockout = Knockout
choice-roundrobin = Round robin
choice-swiss = Swiss
choice-losses = Losses: out after two or three
choice-once = Once
choice-weekly = Weekly
form-tournament-edit = Change the tournament
field-name = Name
field-start = Start: 8pm, fri 20:00, or 30m
field-repeat = Repeat: once, weekly or monthly
field-clock = Clock: standard, 2+12 or daily
field-deadline = Time for a round: 90m, or 7d
field-format = knockout, roundrobin, swiss or losses
field-length = Points of each match
field-seeded = Draw by rating: yes or no
field-consolation = Consolation: yes or no
field-final = Points of the final
button-tournaments = Tournaments
button-tournament-join = Join
button-tournament-leave = Leave
button-tournament-retry = Try again
button-tournament-checkin = Check in
button-tournament-start = Start
button-tournament-times = Times…
button-tournament-draw = Format…
button-tournament-standings = Standings
button-tournament-export = Export

## The card

tournament-number = Tournament { $number }
league-unnamed = League
league-season = edition { $season }
league-division = division { $division }
league-divisions = Round robins of { $size }
format-knockout = { choice-knockout }
format-roundrobin = { choice-roundrobin }
format-swiss = { choice-swiss }
format-losses = Out after { $losses } losses
tournament-consolation = consolation
tournament-seeded = seeded
tournament-pr-points = a point for the lower PR
tournament-final = final to { $length }
tournament-clock = clock { $clock }
tournament-fee = fee { $fee }, pool { $pool }
tournament-starts = Starts { $date } ({ $when }).
tournament-starts-on-command = Starts when a director presses Manage, then Start.
tournament-check-in-later = You will be asked to check in 15 minutes before.
tournament-takes = With { $players } players: { $rounds } { $rounds ->
        [one] round
       *[other] rounds
    }, about { $time }.
tournament-entrants = { $players ->
        [0] Nobody has joined yet.
       *[other] Entered ({ $players }): { $people }
    }
tournament-more = and { $count } more
tournament-round = Round { $round }
tournament-round-of = Round { $round } of { $rounds }
tournament-the-final = Final
consolation-round = Consolation, round { $round }
tournament-awaits-prs = Waiting for the last matches to be analysed.
tournament-points = { $points } pts
tournament-withdrawn = withdrawn
tournament-paused = ⏸️ Paused. Matches under way go on.
tournament-cancelled = Cancelled.
tournament-waiting = ⏳ Discord limits how fast I open threads, so some matches wait. Nobody loses time by it.
tournament-retrying = Trying again. Players are pinged when their match opens.
tournament-stuck = ⚠️ Matches wait until this is mended, and nobody loses by it: { $why }
draw-hash = hash of the draw: { $hash }
draw-seed = Seed of the draw: { $seed } · nonce: { $nonce }
alt-bracket = The bracket: who meets whom in each round, and the scores.
alt-cross-table = The cross-table: each player's points against each other.
tournament-minutes = { $count } min
tournament-hours = { $count } hours
tournament-days = { $count } days

## Replies and lists

tournament-done = Done.
tournament-repeats-in-utc = Its repeats will follow summer time once `/settings timezone:` is set.
tournament-joined = You are in { $name }. I will ping you for each match.
tournament-checked-in = You are checked in for { $name }.
tournament-left = You have left { $name }, and any fee is back.
tournament-withdrew = You have withdrawn from { $name }, and forfeit your remaining matches.
tournament-exported = { $name }: standings, matches and rulings as CSV, and the transcripts.
tournament-left-out = { $count } transcripts did not fit. Each is under Past games, in its players' /profile.
tournament-titles = 🏆 Titles ({ $count }): { $latest }
tournaments-none = There has been no tournament here yet. A manager can open one with `/tournament create`.
phase-sign-up = open to join
phase-running = under way
phase-finished = finished
phase-cancelled = cancelled

## In a match's thread

fixture-players = { $first } v { $second }
fixture-no-show = The time to start is up, so this match is forfeited.
fixture-closed = This table is closed.
fixture-start-by = { $who } The time to start this match ends { $when }.
fixture-finish-by = { $who } This match's deadline is { $when }. If the event cannot go on without it, whoever stands better then wins, unless they have used over two thirds of the time.
fixture-to-play = 🏆 { $name }: against { $player }
fixture-due = due { $when }

## Announcements

news-check-in = Check-in is open. The draw is { $when }, among those who have checked in.
news-called = Please check in: { $people }
news-absent = Left out for not checking in: { $people }.
news-started = The draw is made: { $players } players.
news-won = { $round }: { $player } beats { $other } { $score }.
news-walkover = { $round }: { $player } wins: { $other } forfeits.
news-neither = { $round }: { $player } and { $other } both forfeit.
news-on-time = The match between { $player } and { $other } has reached its deadline, and goes to whoever stands better. It is not rated.
news-stalled = { $player } has used over two thirds of the time, and so loses at the deadline.
news-pr-point = PR point: { $people } ({ $low } against { $high }).
news-pr-point-given-up = { $count ->
        [0] No PR point: each player resigned a game that they could still have won.
       *[other] PR point: { $people }, whose opponent resigned a game that they could still have won.
    }
news-pr-point-forfeited = PR point: { $player }, whose opponent did not finish the match.
news-no-pr-point = No PR point: a PR could not be had for both players.
news-left = { $player } has withdrawn.
news-again = The match between { $player } and { $other } was voided, and will be played again.
news-waiting = { tournament-waiting } The next opens { $when }.
news-stuck = { tournament-stuck }
news-champion = 🏆 Won by { $people }!
news-no-champion = It is over, and forfeits have left no winner.
news-prize = { $player } takes { chips }.
news-short = A prize paid earlier had been spent, so the prizes are short by that much.
news-up = ⬆️ Going up: { $people }
news-down = ⬇️ Going down: { $people }
news-too-few = Called off for too few players. Any fees are back.
news-cancelled = Cancelled. Any fees are back.
news-awarded = { $round }: the match is awarded to { $player }.
news-removed = { $player } is removed.
news-extended = { $key ->
        [all] The time is extended by { $time }.
       *[other] The time for { $player } and { $other } is extended by { $time }.
    }
news-paused = { tournament-paused }
news-resumed = The pause is over.
news-corrected = { $round }: the result is corrected, and { $player } wins.
news-changed = The terms have changed: see the card.
news-director = by { $director }

## Refusals

refusal-no-tournament = There is no tournament in this channel. Tournaments, in /play, shows the server's.
refusal-no-such-tournament = This server has no tournament of that number.
refusal-tournament-here = This channel already has a tournament. Cancel it, or use another channel.
refusal-tournament-long-name = A name has at most { $most } characters.
refusal-tournament-long-reason = A reason has at most { $most } characters.
refusal-tournament-out-of-range = `{ $option }` must be from { $least } to { $most }.
refusal-tournament-wrong-format = `{ $option }` needs the format `{ $format }`.
refusal-tournament-pr-format = `pr` needs the format `roundrobin` or `swiss`.
refusal-tournament-pr-needs-coach = `pr` needs the analysis engine, which is not running on this bot.
refusal-tournament-bad-duration = Give a time such as `90m`, `2h` or `7d`, from { $minutes } min to a year.
refusal-tournament-two-repeats = `start` and `repeat` disagree on how often it is held. Leave `repeat` out.
refusal-tournament-repeat-needs-start = To repeat, it needs a `start`.
refusal-league-repeats = A league opens its next edition by itself, so it takes no `repeat`.
refusal-tournament-fee = The fee is { $fee } chips, and you have { $chips } free.
refusal-tournament-not-in = You are not in this tournament.
refusal-tournament-removed = A director has removed you from this tournament.
refusal-tournament-erased = Erasing your data withdrew you from this tournament. You can enter the next one.
refusal-tournament-no-such-entrant = { $player } is not in this tournament.
refusal-tournament-no-open-match = { $player } has no open match here.
refusal-tournament-no-lost-match = { $player } has lost no such match.
refusal-tournament-no-deadline = There is no start or deadline to put off here.
refusal-tournament-not-started = The tournament has not started.
refusal-tournament-own-match = That concerns a match of your own, so another director must rule on it.
refusal-tournament-own-fee = You have lost a match, and cancelling would give your fee back, so another director must do it.
refusal-tournament-cannot-start = It cannot start yet: { $why }
refusal-needs-tournament-award = Name the winner.
refusal-needs-tournament-correct = Name who should have won.
refusal-needs-tournament-remove = Name the player.
refusal-event-already-entered = You are already in.
refusal-event-not-entered = That player is not in this tournament.
refusal-event-not-withdrawn = That player has not withdrawn.
refusal-event-full = The tournament is full.
refusal-event-too-few = It needs at least two players.
refusal-event-already-drawn = The tournament has already started.
refusal-event-over = That tournament is over.
refusal-event-too-late = It is too late to join this one.
refusal-event-no-bye = The draw is made, and has no free place left.
refusal-event-no-rejoining = Nobody can rejoin this format after withdrawing.
refusal-event-no-match = There is no such match.
refusal-event-not-in-match = That player is not in that match.
refusal-event-bad-result = That is not a possible result.
refusal-event-decided = That match already has a result.
refusal-event-undecided = That match has no result yet.
refusal-event-unconfirmed = That would void later matches that have started.
