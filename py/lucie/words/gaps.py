from . import GameWords, Section

WORDS = GameWords(
    title="Gaps",
    summary=(
        "Two reshuffles as in Lucie, but no foundations: slide cards into gaps to sort the rows."
    ),
    picture="2H | 3H | 4H",
    welcome=(
        "A gap takes the next card in suit after the one on its left. Each row starts with a 2."
    ),
    could_gain="A card can still be put in order right now.",
    help=(
        Section(
            "The aim",
            (
                "Put each of the four rows in one suit, from 2 to King. The Aces are taken out, "
                "which leaves four gaps. These deals are plain shuffles, and some cannot be won.",
                "On a narrow screen each row goes on in a second line, set in a little.",
            ),
            "2H | 3H | 4H | … | KH",
        ),
        Section(
            "Moving cards",
            (
                "A gap takes the next higher card in the suit of its left neighbour. A gap at the "
                "start of a row takes any 2, even one that starts another row. A gap behind a King "
                "or behind another gap takes nothing.",
            ),
            "6S | ← | 7S",
        ),
        Section(
            "Reshuffles",
            (
                "Twice in a game you may reshuffle. Each row keeps the cards that run in order "
                "from its 2, a gap follows them, and the others are dealt again.",
            ),
        ),
    ),
)
