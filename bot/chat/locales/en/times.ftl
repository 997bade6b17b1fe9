zone-of-server = What is this server's time zone? I ask only once.
zone-field = A large city, a country, or UTC+7
zone-by-typing = Add a large city to the time, as in `20:00 Lisbon`, or set `/settings timezone:`.
pick-a-zone = Time zone
button-other-zone = Somewhere else…
which-time = Which do you mean?
option-timezone = The server's time zone: type a large city or a country

refusal-zone-needed = In which time zone is that?
refusal-unknown-zone = { $word } is no time zone that I know. Try a large city, a country, or `UTC+7`.
refusal-which-zone = That could be several time zones. Name one, such as { $zones }.
refusal-unread-time = I cannot read { $word } as a day, a time or a time zone. Try `8pm`, `fri 20:00`, `22 Jan 20:00 Bangkok` or `30m`.
refusal-needs-time-of-day = { $word } needs a time of day, as in `fri 20:00` or `tomorrow 8pm`. A delay such as `30m` works too.
refusal-unread-repeat = It can repeat on one weekday, weekly or monthly: `every friday 8pm`, or `2nd friday of the month 8pm`.
refusal-repeat-past-midnight = From midnight it is the next day, which may be in another week of the month. Use `23:59`, or name that day.
refusal-wrong-weekday = That date is not on that day of the week.
refusal-time-out-of-range = The time must be in the future, and within a year.

## Lengths of time, as in `in 1d 12h`

input-from-now = in
input-seconds = s, sec, secs, second, seconds
input-minutes = m, min, mins, minute, minutes
input-hours = h, hr, hrs, hour, hours
input-days = d, day, days
input-weeks = w, week, weeks

## Days and hours, as in `this friday evening at 8`

input-monday = mon, monday, mondays
input-tuesday = tue, tues, tuesday, tuesdays
input-wednesday = wed, weds, wednesday, wednesdays
input-thursday = thu, thur, thurs, thursday, thursdays
input-friday = fri, friday, fridays
input-saturday = sat, saturday, saturdays
input-sunday = sun, sunday, sundays
input-next = next
input-tonight = tonight
input-night = tonight, night
input-evening = evening, afternoon
input-noon = noon, midday
input-midnight = midnight
input-time-filler = at, @, -, on, this, the, of, time, o'clock, morning, evening, night, afternoon

## Repeats, as in `every friday from 23 July` and `2nd friday of the month`

# These three follow a suggested date, and are read back: the input words must cover them.
repeat-weekly = weekly
repeat-monthly = monthly
repeat-last-week = last week of the month
input-weekly = weekly, every week, each week, once a week
input-monthly = monthly, every month, each month, once a month, of the month, of a month
input-every = every, each
# Those of the weekdays' words that mean every such day.
input-each-weekday = mondays, tuesdays, wednesdays, thursdays, fridays, saturdays, sundays
input-starting = from, starting, beginning
input-first = first, 1st
input-second = second, 2nd
input-third = third, 3rd
input-fourth = fourth, 4th
input-last = last, last week
# These are refused.
input-other-rhythm = daily, nightly, everyday, fortnightly, biweekly, bi-weekly, bi-monthly, twice, other, alternate
