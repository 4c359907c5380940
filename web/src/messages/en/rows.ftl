row-top = Top
    .inline = on top
    .brief = Top
row-middle = Middle
    .inline = in the middle
    .brief = Mid
row-bottom = Bottom
    .inline = at the bottom
    .brief = Btm
row-front = Front
    .inline = in front
row-back = Back
    .inline = at the back
tray = In hand
thrown = Thrown
to-be-thrown = to be thrown
put-in-row =
    Put in the row: { $row }, { $count ->
        [0] full
        [one] one place free
       *[other] { $count } places free
    }
put-back = Take back into the hand
row-is-full = That row is full
undo-all = Take all back
sort-by-rank = Sort by rank
sort-by-suit = Sort by suit
house-way = House way
confirm-rows = Confirm
confirm-ahead = Confirm ahead
take-back-ahead = Change it
confirmed-ahead = Confirmed: it is set when your turn comes
confirm-foul = Confirm the foul

set-cards =
    Set { $count ->
        [one] the card
       *[other] { $count } cards
    }
set-and-throw = Set { $count }, throw { $spare }
set-more = Set { $count } more
set-ahead = You can lay them out while you wait
ready-to-confirm = Move them, or confirm
ready-with = Royalties so far: { $count }
certain-foul = Certain foul: { $why }
foul-because = Foul: { $why }
foul-beats = the { $row } beats the { $other }
foul-unqualified = the { $row } does not qualify
tag-beats = beats the { $other }
tag-unqualified = does not qualify
foul-of-several-rows = no cards can save all the rows at once
front-too-strong = The front beats the back
not-dealt-in = Not in this hand: { $names }

fantasyland = Fantasyland
fantasyland-of = Fantasyland, { $count } cards
fantasyland-next = Next hand: Fantasyland, { $count } cards
earns-fantasyland = Makes Fantasyland: { $count } cards
enters-fantasyland = { $name }: { $count } cards
stays-in-fantasyland = { $name } stays: { $count } cards
no-more-stays = No more Fantasylands in a row

score = Score
score-of-hand = The score of hand { $number }
against = Against
pair-settled = { $change }: { $name } against { $other }
foul = Foul
scoop = Scoop
royalties = Royalties
    .brief = Royalty
total = Total
chips-paid = Chips
capped = limited by a stack
row-won = won
row-lost = lost
joker-became =
    { $count ->
        [one] Joker
       *[other] Jokers
    } as { $cards }
against-house =
    { $outcome ->
        [1] Win
        [0] Push
       *[other] Loss
    }
commission = Commission
less-commission = After a commission of { $amount }
tie-to-house = A tied hand goes to the house
