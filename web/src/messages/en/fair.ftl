sheet-fair = Is the deal fair?

fair-none = Each deal will be checked
fair-checked = This deal is checked
fair-partly = Checked up to the reshuffle
fair-watched = Checked, but not mixed by you
fair-unchecked = This deal is not checked
fair-failed = A deal failed its check

fair-warning = Hand { $hand } failed the fairness check
fair-details = Details
