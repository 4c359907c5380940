"""Small hands as other sites write them."""

import csv
import io
import json

STARS = """\
PokerStars Hand #101:  Hold'em No Limit ($0.50/$1.00 USD) - 2020/03/08 1:30:00 CET [2020/03/07 19:30:00 ET]
Table 'Vega II' 6-max Seat #1 is the button
Seat 1: one: folds ($100 in chips)
Seat 2: two [x] ($50.25 in chips)
Seat 4: Три ($80 in chips)
Seat 5: late ($60 in chips)
Seat 6: away ($10 in chips) is sitting out
two [x]: posts small blind $0.50
Три: posts big blind $1
late: posts small & big blinds $1.50
*** HOLE CARDS ***
Dealt to one: folds [As Kd]
late: checks
away said, "Три: raises $5 to $6"
one: folds: raises $3 to $4
two [x]: folds
Три: calls $3
late: folds
*** FLOP *** [Ah 7c 2d]
Три: checks
one: folds: bets $6
Три: calls $6
*** TURN *** [Ah 7c 2d] [9s]
Три: checks
one: folds: checks
*** RIVER *** [Ah 7c 2d 9s] [3h]
Три: checks
one: folds: checks
*** SHOW DOWN ***
Три: shows [7d 8d] (a pair of Sevens)
one: folds: shows [As Kd] (a pair of Aces)
one: folds collected $21.05 from pot
*** SUMMARY ***
Total pot $22 | Rake $0.95
Board [Ah 7c 2d 9s 3h]
"""
STARS_NET = {"two [x]": -0.5, "Три": -10, "late": -1.5, "one: folds": 11.05}

ONE, TWO, THREE = '"o @ ne @ id1"', '""two" @ id2"', '"Три @ id3"'
NOW = [
    f"-- starting hand #7 (id: abc)  (No Limit Texas Hold'em) (dealer: {ONE}) --",
    f"Player stacks: #1 {ONE} (100.00) | #3 {TWO} (40.50) | #9 {THREE} (100.00)",
    "Your hand is 10♠, 10♥",
    f"{TWO} posts a small blind of 0.50",
    f"{THREE} posts a big blind of 1.00",
    f"{ONE} raises to 3.00",
    f"{TWO} raises to 40.50 and go all in",
    f"{THREE} folds",
    'The player "o @ ne @ new" changed the ID from id1 to new because authenticated login.',
    '"o @ ne @ new" calls 40.50',
    '"o @ ne @ new" shows a 10♠, 10♥.',
    f"{TWO} shows a 7♦, 2♣.",
    "Flop:  [7♠, 7♥, 3♣]",
    "Turn: 7♠, 7♥, 3♣ [K♦]",
    "River: 7♠, 7♥, 3♣, K♦ [4♦]",
    "Flop (second run):  [A♠, J♥, 5♣]",
    "Turn (second run): A♠, J♥, 5♣ [9♦]",
    "River (second run): A♠, J♥, 5♣, 9♦ [8♦]",
    f"{TWO} collected 41.00 from pot with Three of a Kind, 7's (combination: 7♦, 7♠, 7♥, K♦, 4♦)",
    '"o @ ne @ new" collected 41.00 from pot with Pair, 10\'s on the second run',
    f"{THREE} paid 2.00 for the 7-2 bounty to {TWO}",
    f"{TWO} collected 2.00 from the 7-2 bounty",
    "-- ending hand #7 --",
]
NOW_NET = {'"two"': 2.5, "Три": -3, "o @ ne": 0.5}


def log(entries=NOW, separator=",", order=lambda at: 160000000000000 + at):
    rows = [(text, "2021-05-01T10:00:00.000Z", order(at)) for at, text in enumerate(entries)]
    csv.writer(out := io.StringIO(), delimiter=separator).writerows([("entry", "at", "order"), *rows[::-1]])
    return out.getvalue()


def ohh(number="55", **changes):
    def act(player, action, amount=0, **more):
        return {"player_id": player, "action": action, "amount": amount, **more}

    first = [act(7, "Post SB", 0.1), act(8, "Post BB", 0.2), act(7, "Dealt Cards", cards=["As", "Ks"])]
    flop = [act(8, "Bet", 1), act(7, "Raise", 3), act(8, "Fold")]
    fields = {
        "game_number": number,
        "game_type": "Holdem",
        "bet_limit": {"bet_type": "NL", "bet_cap": 0},
        "big_blind_amount": 0.2,
        "dealer_seat": 2,
        "players": [
            {"id": 7, "seat": 2, "name": "one", "starting_stack": 20},
            {"id": 8, "seat": 5, "name": "two", "starting_stack": 12.3},
        ],
        "rounds": [
            {"street": "Preflop", "actions": [*first, act(7, "Raise", 0.5), act(8, "Call", 0.4)]},
            {"street": "Flop", "cards": ["2c", "7d", "Kh"], "actions": flop},
        ],
        "pots": [{"amount": 3.2, "rake": 0.15, "player_wins": [{"player_id": 7, "win_amount": 3.05}]}],
    }
    return json.dumps({"ohh": fields | changes}, indent=1) + "\n\n"


OHH_NET = {"two": -1.6, "one": 1.45}
