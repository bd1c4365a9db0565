"""What the table says: piles, moves, reasons, the bar and the end of a game."""

FOUNDATION = "{suit} foundation"
SECOND_FOUNDATION = "Second {suit} foundation"
PLACE = "Row {row}, place {place}"
PILES = {"cell": "Cell {number}", "stock": "Stock", "waste": "Waste"}
PILE = "{name}: {front}"
PILE_COVERS = "{name}: {front}, covering {behind}"
PILE_EMPTY = "{name}: empty"

RESHUFFLE = "Reshuffle"
DRAW = "Draw from the stock"
TURN_OVER = "Turn the waste over"
WITH_LOAD = "{card} with {load}"
TO_HOME = "{card} to its foundation"
TO_CARD = "{card} onto the {target}"
TO_CELL = "{card} to a cell"
TO_GAP = "{card} to {pile}"

RESHUFFLED = "Reshuffled. Reshuffles left: {left}."
NOW_IN_FRONT = "The {card} is now in front."
SENT_HOME = "{cards} went home."
HINT_AT = "Hint: {pile}."
UNDONE = "Undone: {move}."
REDONE = "Redone: {move}"
WENT_TO = "Back at move {number}."
DEALT = "{title}. {deal}."
BACK_TO = "Back to {deal}."
SET_ASIDE = "Your game in progress is kept. Undo returns to it."

COVERED = "The {card} is covered. Its neighbours in suit are lit."
IS_FACE_DOWN = "That card turns up once it is uncovered."
NEEDS_FRONT = "The {card} needs the {place} in front."
ONLY_HOME = "The {card} can only go home. Its foundation needs the {needed} next."
RUN_TOO_LONG = "There is not enough free space to move {cards} at once."
NEEDS_COLUMN = "The {card} needs an empty column."
NEEDS_GAP = "The {card} needs a gap after the {before}."
NEEDS_EDGE = "The {card} needs a gap at the start of a row."
FOUNDATION_NEEDS = "This foundation needs the {card} next."
GAP_NEEDS = "This gap takes the {card}."
STOCK_SPENT = "The stock is used up."
TAKES = {
    "foundation": "This foundation is complete.",
    "place": "A gap behind a King or another gap takes nothing.",
    "cell": "A cell holds any one card.",
    "waste": "Cards drawn from the stock land here.",
}

RESHUFFLES_LEFT = "Reshuffles"
LEFT = "{number} left"
NONE_LEFT = "none left"
MOVES = "Moves"
DEAL = "Deal"
DAILY = "Daily deal"
PASS = "Pass"
POSSIBLE = "possible"
HOME = "home"
HARVEST_OF = "{harvest} of "
OWN_LEVEL = "Own"
GOT_IT = "Got it"

NUMBERED = "Deal {number}"
NUMBERED_AT = "{level} deal {number}"
OWN_LAYOUT = "Your own layout"
SHARE = "{title}: {deal}"
SHARE_LAYOUT = "{title} layout: {layout}"

WON = "You won!"
WON_TEXT = "{deal}, in {moves} and {time}."
WON_UNAIDED = "All your own work."
LOST = "No way forward"
NEW_GAME = "New game"
