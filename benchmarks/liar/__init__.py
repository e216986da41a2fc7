"""Matches at Liar Dice, and a learner that looks for the holes in a strategy.

The learner knows the rules and may ask a strategy what it would do. It shares nothing with the
strong opponent's trainer, and works with all 252 hands.
"""
