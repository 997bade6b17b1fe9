## Leading on from a position

button-study = Study
study = **Study this position**

## Rollouts

button-rollout = Roll out
button-stop-rollout = Stop
button-resume-rollout = Go on
button-see-rollout = See the result
button-longer = Go on to { $trials } trials
rollout-stage =
    { $stage ->
       *[running] **Rolling out** for { $who }
        [done] **The rollout is ready**, { $who }.
        [held] **The rollout is ready**, { $who }. A live game has reached its position, so it opens once that game moves on.
        [stopped] The rollout for { $who } was stopped.
        [failed] The rollout for { $who } failed. Its trials so far are kept.
    }
rollout-verdict = **Rolled out:** { $verdict }
rollout-overrules = This overrules the quick search.
rollout-overrules-below = That overrules the quick search below.
rollout-best = { $play } is best.
rollout-leads = { $play } leads, but it is **too close to call**.
rollout-level = Too close: { $gap }
rollout-behind = { $gap } behind
rollout-wins = wins { $win }%
rollout-method = Equity ± standard error, from { $trials } trials.
rollout-exact = The dice make no difference to these equities, so they have no standard error.
refusal-nothing-to-roll-out = There is no choice to roll out in that position.
refusal-one-rollout = You already have a rollout under way. Stop it, or ask again when it is done.
refusal-enough-rollouts = You have had { $most } rollouts in 24 hours, which is the limit. Stored ones still open.
refusal-not-your-rollout = Only whoever asked for this rollout, or a manager, can stop it.
refusal-private-rollout = Only whoever asked for this rollout can open it.
refusal-rollout-gone = That rollout is no longer stored.
