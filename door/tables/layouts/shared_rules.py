"""Paragraphs that belong in the instructions of more than one game."""

HANDS = (
    "Hands, best first. Among matched dice an ace (1) is the highest face.\n"
    "  Five of a kind     25000 and up\n"
    "  Four of a kind     24000 and up\n"
    "  Full house         10000 and up\n"
    "  Three of a kind     2000 and up\n"
    "  Two pairs            800 and up\n"
    "  One pair             200 and up\n"
    "Between like hands the higher set wins, then the sum of the other dice. Two pairs are "
    "weighed by both pairs and the odd die together, and equal values tie."
)


def rerolling(s_marks: str = "the unmatched ones") -> str:
    return (
        "To re-roll, type the positions under the dice, in any order, then {Enter}. {A} marks all "
        f"five, and {{S}} {s_marks}. {{0}} after some positions clears them. On an empty line, "
        "{0}, {N} or {Enter} rolls none."
    )


FREE_STAKE = (
    "The stake pays even money, and may be $0. Tommy's Dice (1987), which this game follows, "
    "played it for no money at all."
)
HIGH_DIE = "After the bet each of you rolls one die, and the higher goes first."
