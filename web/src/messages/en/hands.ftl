card = { $rank } of { $suit }
joker = joker
face-down = a card face down
suit-c = clubs
suit-d = diamonds
suit-h = hearts
suit-s = spades

hand-high-card = High card, { $top }
hand-pair = Pair of { $ofTops }
hand-two-pair = Two pair, { $tops } and { $seconds }
hand-trips = Three { $ofTops }
hand-straight = Straight to the { $toTop }
hand-flush = Flush, { $toTop } high
hand-full-house = Full house, { $tops } over { $seconds }
hand-quads = Four { $ofTops }
hand-straight-flush = Straight flush to the { $toTop }
hand-royal-flush = Royal flush
hand-five-aces = Five aces
hand-low = Low { $ranks }
hand-badugi =
    { $size ->
        [4] Badugi { $ranks }
        [1] One card, { $ranks }
       *[other] { $size } cards, { $ranks }
    }

# The forms that Russian needs: many (two pair), of (a pair of), to (a straight to).
rank-2 = two
    .many = twos
    .of = twos
    .to = two
rank-3 = three
    .many = threes
    .of = threes
    .to = three
rank-4 = four
    .many = fours
    .of = fours
    .to = four
rank-5 = five
    .many = fives
    .of = fives
    .to = five
rank-6 = six
    .many = sixes
    .of = sixes
    .to = six
rank-7 = seven
    .many = sevens
    .of = sevens
    .to = seven
rank-8 = eight
    .many = eights
    .of = eights
    .to = eight
rank-9 = nine
    .many = nines
    .of = nines
    .to = nine
rank-T = ten
    .many = tens
    .of = tens
    .to = ten
rank-J = jack
    .many = jacks
    .of = jacks
    .to = jack
rank-Q = queen
    .many = queens
    .of = queens
    .to = queen
rank-K = king
    .many = kings
    .of = kings
    .to = king
rank-A = ace
    .many = aces
    .of = aces
    .to = ace

# Hands, where there is little room.
brief-high-card = { $top } high
brief-pair = Pair { $top }-{ $top }
brief-two-pair = Two pair { $top }, { $second }
brief-trips = Trips { $top }
brief-straight = Straight
brief-flush = Flush
brief-full-house = Full house
brief-quads = Quads { $top }
brief-straight-flush = Str. flush
brief-low = { $ranks }
brief-badugi = { $ranks }

# Where two hands have the same name.
with-kickers =
    { $hand }, { $ranks } { $count ->
        [one] kicker
       *[other] kickers
    }
with-next-cards = { $hand }, then { $ranks }
