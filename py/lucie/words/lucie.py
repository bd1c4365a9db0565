from . import GameWords, Section

WORDS = GameWords(
    title="La Belle Lucie",
    summary="Eighteen little fans and two reshuffles. Every numbered deal can be won.",
    picture="KH 2S 8S | JD 4C QH",
    welcome=(
        "Tap a front card to send it home, Ace first, or onto the next higher card of its suit."
    ),
    fan="Fan {number}",
    empty_fan="An emptied fan takes no card until the next reshuffle.",
    help=(
        Section(
            "The aim",
            (
                "Bring all 52 cards home to the four foundations, each in one suit from Ace to "
                "King.",
            ),
            "AH | → | 2H | → | 3H | … | KH",
        ),
        Section(
            "Moving cards",
            (
                "Only the front card of a fan moves, and only alone. It can go home, or onto the "
                "next higher card of its suit when that card is in front too. So the 6 of Spades "
                "goes on the 7 of Spades and nowhere else, and a King can only go home.",
                "An emptied fan stays empty: not even a King may go there.",
            ),
            "KD AC 6S | → | 9H 7S",
        ),
        Section(
            "Reshuffles",
            (
                "Twice in a game, whenever you choose, the cards that are not home are shuffled "
                "and dealt in threes again. When no reshuffle is left and no more cards can come "
                "home, the game is lost. There is no merci, the drawing of one buried card.",
            ),
        ),
        Section(
            "The levels, and our promise",
            (
                "Every numbered deal can be won. Bring home as many cards as each round allows, "
                "and you will win; you never need to guess how a reshuffle will fall. Hint shows "
                "the way.",
                "On Easy the cards fall kindly, the last round can always be cleared, and a "
                "foundation’s top card may come back onto a fan. On Normal the cards are fair and "
                "a slip is often forgiven. On Hard it seldom is.",
            ),
        ),
        Section(
            "Five tips",
            (
                "Take every card you can before you reshuffle. Only the foundations carry over, "
                "however neat the fans look.",
                "A King in front of lower cards of its own suit holds them until the next "
                "reshuffle.",
                "Leave a fan’s last card where it is. Moving it to another fan uncovers nothing.",
                "Order is everything. Before you cover a card, see whether it could move first, "
                "and dig for the cards that can soon go home.",
                "Once a card lies on the next higher one of its suit, its only way out is home.",
            ),
            "3H 9C KH | 4S 8D 7D",
            numbered=True,
        ),
        Section(
            "A little history",
            (
                "The game comes from France, and reached English readers in the 1870s through "
                "Lady Adelaide Cadogan’s book of patience. Who Lucie was, nobody knows. You may "
                "have met her as Lovely Lucy, or met her cousins Alexander the Great, Midnight "
                "Oil and Clover Leaves.",
            ),
        ),
    ),
)
