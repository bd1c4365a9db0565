"""What is said about bad input."""

# Layouts
TOO_LONG = "The layout is over 64 KB, far more than 52 cards need."
NOT_TEXT = "The layout is not text in UTF-8 or UTF-16."
NO_CARDS = "No cards were found. Write one fan a line, back card first, like KH 2S 8S."
AT_LINE = "Line {number}"
AT_FAN = "Fan {number}"
UNKNOWN_CARD = "{where}: {word} is not a card. Write a rank and a suit, like 10H or QS."
DUPLICATE = "{where}: {card} appears twice (see also {first})."
HOLE = (
    "{where}: {card} is on the table but {missing} is missing. "
    "Only the lowest cards of a suit can be on its foundation."
)
LONG_FAN = "{where}: a fan holds at most {most} cards, so {card} is one too many."
MANY_FANS = "{where}: there can be at most {most} fans, so the one with {card} is one too many."

# Links and deals
BAD_LINK = "This link cannot be opened. {fault}"
LINK_TOO_LONG = "It is far too long."
LINK_UNKNOWN = "{text} names no game, deal or layout."
LINK_REPEATS = "It gives {field} twice."
UNKNOWN_GAME = "There is no game called {text}."
UNKNOWN_LEVEL = "There is no level called {text}: choose easy, normal or hard."
BAD_NUMBER = "A deal is a whole number from 1 to 999,999,999, and {text} is not."
BAD_RESHUFFLES = "Reshuffles can be 0, 1 or 2, not {text}."
BAD_ROUND = "The round is 0, 1 or 2, not {text}."
BAD_HOME = "home is four heights from 0 to 13, for C, D, H and S, not {text}."
LAYOUT_AND_DEAL = "It names both a deal and a layout."
LAYOUT_ELSEWHERE = "Only La Belle Lucie takes a layout."
BAD_BUDGET = "The budget is 1 or more, or None for no limit."
UNREADABLE = "Cannot read {path}: {reason}."

# Saves and imports
NOT_JSON = "it is not readable JSON"
NEWER = "it comes from a newer version of Lucie"
BAD_FIELD = "its field {field} is missing or wrong"
TOO_MANY_MOVES = "it has over 20,000 moves"
ILLEGAL_MOVE = "its move {number} is not legal"
BAD_DEAL = "its deal is wrong ({fault})"
NOT_OURS = "it is not a file exported from Lucie"
TOO_BIG = "it is over 5 MB"
IN_RECORD = "{record} cannot be read: {fault}"
RECORDS = {"play": "a saved game", "stats": "the statistics", "settings": "the settings"}
SET_ASIDE = "Lucie could not open {record}: {fault}. The data is kept aside, untouched."
NOT_IMPORTED = "This file cannot be imported: {fault}. Nothing was changed."
GAME_TOO_LONG = "This game has reached 20,000 moves, the most that can be saved. Undo or restart."
ENGINE = "Something went wrong in the game ({fault}). You are back at the last good position."
