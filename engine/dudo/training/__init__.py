"""Rebuilds Old Hoot's table for two seats. It needs numpy, and nothing imports it at play.

A hand can only cost one seat or the other a die, so each does best to win the hand, whatever
follows. That makes 50 separate games: by his dice, his rival's, and who opens.

Each is solved on a tree of whole histories. The rival forgets nothing and may make any bid, but
Old Hoot raises only within the tree, and calls a bid that leaves it. So what the best rival wins
there is all that anyone could. The tree grows where those limits cost him most.

Play that only guards against the best rival wins little from an honest one, so he meets those too.
"""
