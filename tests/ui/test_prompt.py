from door.ui.input.keys import ENTER
from door.ui.prompt import Choice, Prompt, choices, offer_of, with_choices

PROMPT = Prompt(
    "Which?",
    (
        *choices("1234", "dice", "type", on="dice"),
        *choices("0n", "stand"),
        Choice(ENTER, "stand"),
        Choice("=", ""),
        Choice("25 u", "is an example", "note"),
    ),
)


def test_one_list_gives_the_keys_the_legend_and_the_lights():
    offer = offer_of(PROMPT)
    assert offer.pressed.keys() == {"0", "n", ENTER, "="}
    assert offer.legend == (("1-4", "dice"), ("0 N Enter", "stand"), ("25 u", "is an example"))
    assert offer.lit == {"dice": set("1234")}


def test_a_prompts_own_key_is_never_offered_for_something_else():
    more = with_choices(PROMPT, (Choice("n", "next"), Choice("q", "menu")))
    assert offer_of(more).pressed["n"].does == "stand"
    assert (
        offer_of(more).legend[-1] == ("Q", "menu")
        and "next" not in dict(offer_of(more).legend).values()
    )
