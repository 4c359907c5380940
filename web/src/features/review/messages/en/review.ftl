review = Review
reviewing = Reviewing hands: { $done } of { $count }
result = Result
mistakes-made = Mistakes
mistakes =
    { $count ->
        [0] No mistakes
        [one] { $count } mistake
       *[other] { $count } mistakes
    }
costliest = Your costliest decisions
costliest-note = All your mistakes together: { $lost }. Try each of these again before you see the answer.
no-mistakes = The review found no clear mistake.
only-mistakes = With mistakes
review-limits = Each decision is graded only on what you knew then, and against sound opponents. A read on a friend can make another move right. In a tournament, values are in chips and not in prizes.
delete-night = Delete these hands
delete-night-question = These hands and their review are deleted. You can bring the file again.

in-big-blinds = { $text } bb
in-points =
    { $text } { $count ->
        [one] point
       *[other] points
    }
in-stakes =
    { $text } { $count ->
        [one] stake
       *[other] stakes
    }

try-again = Try again
what-now = What would you do now?
show-answer = Show the answer
the-answer = The answer
tried-best = Yes, that is the best move.
tried-fine = Yes, that move is fine.
tried-mistake = That would cost { $cost }.
tried-ungraded = That move cannot be graded.
next-mistake = The next mistake
back-to-night = Back to the review
watch-hand = The whole hand
in-adviser = Adviser
you-played = At the table
better = Better
preferred = The bot’s choice
cost = Cost:
certainty-exact = exactly
certainty-estimated = estimated, ± { $error }

verdict-best = Best move
    .note = No other move was worth more.
verdict-close = Good move
    .note = Any difference is within the error, so this is no mistake.
verdict-mixed = Good move
    .note = The solver plays this too, some of the time.
verdict-mistake = Mistake
verdict-timeout = Timeout
    .note = This move was made for you, so it is not graded.
verdict-unknown = Not graded
    .note = The record lacks a card or a stack that you knew, or the move is outside this room’s rules.
verdict-snow = Not graded
    .note = Standing pat on nothing is a bluff, which the review cannot judge.

why-smaller = A smaller bet risks less, and keeps worse hands in.
why-larger = A larger bet gets more from the hands that stay, or makes more of them fold.
why-just-call = A raise folds the hands that you beat, and pays those that beat you.
why-free-check = Checking was free.
why-no-outs = Your hand could not win, whatever they held and whatever came.
why-cannot-lose = Your hand could not lose.
why-avoid-foul = The better move fouls less often.
why-fantasyland = The better move reaches Fantasyland more often.
why-stay = The better move stays in Fantasyland.
why-royalties = The better move earns more royalties.
why-most-points = The better move wins more rows.

figure-of-equity = Wins at a showdown
figure-of-price = A call needs
figure-of-folds = All fold
figure-of-foul = Foul
figure-of-fantasyland = Fantasyland
figure-of-royalties = Royalties
figure-of-front = The front wins
figure-of-back = The back wins
