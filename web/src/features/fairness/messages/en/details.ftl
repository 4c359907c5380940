fair-none-text = Your browser checks each card as it arrives, and warns you if one is wrong.
fair-cards =
    { $count ->
        [0] You have seen no card of this hand yet.
        [one] You have seen one sealed card, and it matches its seal.
       *[other] You have seen { $count } sealed cards, and each matches its seal.
    }
fair-checked-text = Your browser helped to mix the deck, so the server could not choose who gets what.
fair-watched-text = Your browser did not help to mix this deck: you were away at the deal, or were not dealt in. The check shows only that no card has changed since you first saw this hand. For the mixing you rely on the players who were there, so compare the deal code with theirs.
fair-past-text = This is what your browser noted during the hand. The replay itself comes from the server, and is not checked again.
fair-uncovered = The deck ran out, and the discards were reshuffled. Checking these cards would give away what others threw, so they are not covered:
fair-code = Deal code: { $code }. Everyone at the table should see the same.

fair-excuse-unsealed = No player's browser was there to help mix this deck, as often happens in a slow match. The server shuffled it alone, and there is nothing to check it by.
fair-excuse-late = The server says that a random number came too late from: { $names }. It dealt without waiting. A weak connection does that now and then; if it happens often, be wary.
fair-excuse-changed = The players or the game changed just after the decks were sealed, so an ordinary deck was dealt. If it happens often, be wary.
fair-excuse-void = This hand was called off and dealt again, from an ordinary deck.
fair-excuse-unseen = This browser did not see this deal, so it could not check it.
fair-somebody = one of the players

fair-hand = Hand { $hand }
fair-fault-card = This is not the card that was sealed for its place:
fair-fault-order = Cards were dealt out of the order that had been promised.
fair-fault-seed = A player's random number was left out or replaced.
fair-fault-deck = One of the two decks was not the full, true deck that had been sealed.
fair-fault-setting = The game, the seats or the button were not those that had been sealed.
fair-fault-lock = The server sealed one deal, and then dropped it or sent another.
fair-fault-malformed = The server's proof cannot be read.
fair-failed-advice = The server is faulty or has been tampered with. Tell the other players, and save your record below.

fair-tally = Hands that you saw at this table
fair-tally-checked = Checked
fair-tally-watched = Checked, but not mixed by you
fair-tally-unchecked = Not checked
fair-tally-failed = Failed

fair-how = How it works
fair-how-seal = Before a hand, the server shuffles two decks and seals every card. It cannot change one after that.
fair-how-seed = Each player's browser then adds a random number. Together these pick one deck and mix it again. The other is opened, to show that it was a true one.
fair-how-card = Each card that you see comes with proof that it is the sealed one. Folded cards stay secret for good.

fair-limits = What it does not prove
fair-limits-text = Whoever runs the server can still look at the cards. This page comes from that server too, so a changed server could send a page that lies.

fair-save = Save my record
fair-save-hint = With it, and the night exported as JSON, you can check again on your own computer:
