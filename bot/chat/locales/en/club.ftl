## Standings

leaderboard = **Leaderboard** by { $by ->
       *[rating] rating · won–lost
        [net] chips won
        [wins] wins
    }
leaderboard-empty = Nobody has finished a rated game here yet. Games between people in a server count.
your-place = You: { $place }
no-place = You are not ranked yet. Finish a game against a person.
wins = { $wins } { $wins ->
        [one] win
       *[other] wins
    }
profile-chips = Chips: **{ $chips }**{ $held ->
        [0] {""}
       *[other] , of which { $held } are held for games
    }
profile-rating = Rating: **{ $rating }**, { $rank ->
        [0] not ranked yet
       *[other] number { $rank } here
    }
profile-record = Won { $wins }, lost { $losses }, net { $net } chips
profile-gammons = Gammons won: { $gammons } · Backgammons: { $backgammons }
profile-computer = Against the computer: { $score }
profile-pr = PR **{ $pr }** over { $games } reviewed { $games ->
        [one] game
       *[other] games
    } (lower is better)
profile-rivals = Head to head:
topped-up = Here are { $added } chips. You now have { $chips }.

## Lists of games

games = **Your games**
games-empty = You have no game in progress. Try /challenge or /computer.
games-your-turn = 🟢 Your turn
games-their-turn = ⏳ Their turn
games-your-challenge = 🟢 Challenges you
games-their-challenge = ⏳ Not yet accepted
history = Games of { $player }
history-empty = { $player } has no finished game here yet.
history-won = Beat { $player }
history-lost = Lost to { $player }
history-tip = Give a number to /review, /replay, /export or /verify.
exported = Game { $number }, as a Jellyfish .mat.
exported-jacoby = In GNU Backgammon, run `set jacoby off` before importing it, or a gammon may count as a single.
replay = Replay of game { $number }{ $parts ->
        [1] {""}
       *[other] , part { $part } of { $parts }
    }

## Dice

verify-nothing = No game has been played in this channel yet.
verify-secret = The seed of game { $number } is shown when it has been played to the end. Its hash is { $hash }
verify-right = ✅ All { $rolls } rolls of game { $number } are the ones that its seed gives.
verify-wrong = ❌ Roll { $roll } of game { $number } is not the one that its seed gives.
verify-nonce = Added by the acceptance: { $nonce }
verify-rolls = First rolls: { $rolls }
verify-yourself = Compare the hash with the one posted before the game. To check every roll yourself:

## Settings

yes = yes
no = no
settings =
    {""}**Settings**
    Prefix: { $prefix }
    Channels: { $channels }
    Threads by default: { $threads }
    Pace: { $pace }
    Rules: { $rules }
    Highest stake: { $stake ->
        [0] no stakes
       *[other] { $stake }
    }
    Delete old boards: { $tidy }
    Theme: { $theme }
    Language: { $language }
settings-everywhere = all
language-yours = I will answer you in English. Public messages follow the server's language.
language-server = This server's games are now in English.
your-board = Your board: { $theme } · { $home }. You see it on your turns.

## Privacy

privacy =
    {""}**What this bot stores**
    - Your Discord id, and your name in each server where you play
    - Your games, chips, ratings and reviews, with the ids of their channels and messages
    - Your language and board theme
    - Match files that you send for review, for 30 days

    It keeps no other message, and sends nothing to anyone but Discord.
erase-warning =
    This erases you **in every server**, and cannot be undone: your chips, ratings, settings, uploads and games against the computer. Your opponents keep their results, against "a former player". Messages already posted stay in Discord.
    One keyed hash of your id stays for each server, so that coming back earns no second 1,000 chips. You would start with none, and could top up and play rated games a day later.
erased = You are erased.
