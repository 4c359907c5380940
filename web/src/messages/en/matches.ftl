slow-match = Slow match
other-matches = Other matches
duration-days =
    { $count } { $count ->
        [one] day
       *[other] days
    }
duration-hours = { $count } h
duration-minutes = { $count } min
duration-seconds = { seconds }
time-left = { $time } left
time-a-move = { $time } a move
match-hand = hand { $number }
new-result = New result
match-not-started = Not started
match-my-turn = Your turn
match-their-turn = Their turn
match-my-overdue = Waits for you
match-their-overdue = Overdue
match-my-challenge = Challenges you
match-their-challenge = Not answered

challenge = Challenge to a match
challenge-friend = Challenge a friend
challenge-several = Several opponents at once
challenge-by-link = Invite somebody else by a link
no-friends = Those whom you have played with, and the members of your clubs, will be listed here.
challenges-you = { $name } challenges you
awaiting-answer = Waiting for an answer: { $names }
accept = Accept
decline = Decline
withdraw-challenge = Take back the challenge
start-without = Start without them

turn-of = To move: { $name }
overdue = Overdue: { $name }
match-waits = The match waits
end-match = End the match
    .brief = End
end-match-question = The hand in play is called off, and the score stands as it was before it.
to-next-match = Next match
    .brief = Next
while-away = While you were away
in-this-hand = In this hand
more-hands = Show more hands ({ $count })
to-my-move = To my move
to-the-table = To the table
