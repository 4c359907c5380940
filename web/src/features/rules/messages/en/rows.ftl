# The general pages on open-face and Pai Gow. In a `.text`, each line is a paragraph and _this_ is a term.

topic-royalties = Royalties
topic-open-face-tips = Tips for beginners
    .intro = A few habits will save you most of the points that newcomers lose in open-face.
tip-foul = First, do not foul
    .text = A foul loses every row and all your royalties at once. A modest hand that stands usually costs far less.
tip-start = Build from the bottom
    .text = Put your best start at the bottom: a pair, or three or four cards of one suit. Small pairs and low cards suit the middle. Leave room in every row for as long as you can.
tip-outs = Count what is left
    .text = Before you chase a flush or a straight, look at your opponents’ rows and remember your own discards. A card that you have seen will not come.
tip-top = Be careful on top
    .text = A pair on top is safe only once the middle beats it. Even a lone ace there can foul you, if the middle ends with no pair.
tip-fantasyland = Risk it early, not late
    .text = Fantasyland is worth a risk, since you set that whole hand with nothing left to chance. Put queens on top while many cards are still to come, and the aces and kings that could cover them in the middle are unseen. Do not count on the last turn alone.
tip-low = With a low in the middle
    .text = In 2-7, save small cards of different ranks for the middle, and watch for straights. One pair there, or one card above the ten, is a foul.
tip-draft = Try before you confirm
    .text = You can move this turn’s cards about until you confirm. The table names each row, and warns you if a foul is certain.

topic-house-way = The house way
house-way-intro = In casino Pai Gow the house sets its cards by the first rule below that fits, counting the joker as an ace. The same rules set your cards if you ask for the house way, or run out of time with no valid setting. To keep a hand means to leave it behind and put the best two other cards in front.
holding-five-aces = Five aces
    .text = Two aces go in front, unless a pair of kings can go there.
holding-quads-and-more = Four of a kind, with a pair or three
    .text = That pair goes in front, or two of the three.
holding-quads = Four of a kind
    .text =
        _Twos to sixes:_ always keep them.
        _Sevens to tens:_ keep them if an ace or a king can go in front.
        _Jacks to kings:_ keep them if an ace can go in front.
        Otherwise, and always with aces, split them into two pairs.
holding-two-trips = Three of a kind, twice
    .text = A pair of the higher rank goes in front.
holding-full-house = Full house
    .text = The pair goes in front; of two pairs, the higher. But if the only pair is twos and an ace and a king are spare, the ace and king go in front.
holding-three-pair = Three pairs
    .text = The highest pair goes in front.
holding-two-pair = Two pair
    .text =
        Twos to sixes are low, sevens to tens are middling, and jacks to kings are high.
        _Low with low or middling:_ keep both if an ace or a king can go in front.
        _Low with high, or two middling:_ keep both if an ace can go in front.
        Otherwise, and always with aces, the lower pair goes in front.
holding-straight-or-flush = Straight or flush
    .text = The best two cards that still leave a straight or a flush behind go in front.
holding-trips = Three of a kind
    .text = Keep them. With three aces, one ace and the best other card go in front.
holding-pair = One pair
    .text = The pair stays behind, and the best two other cards go in front.
holding-nothing = Nothing
    .text = The highest card stays behind, and the second and third go in front.
