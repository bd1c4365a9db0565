### Everything that Lucie says, in Fluent (https://projectfluent.org).
###
### A message is a whole sentence, or a label. Code passes it cards and numbers, and never joins,
### lowercases or pluralises words. A line break in a message is only a space, or nothing in a
### script without spaces. docs/languages.md has the rules for numbers and plurals.
###
### Cards are named through these functions. Their options, such as `form`, are this file's own:
### they become variables of the message that the function uses, so a language can add a case, or
### select on a card's gender.
###
###   CARD($card)      uses `card`            the Queen of Hearts
###   RANK($card)      uses `card-rank`       the Queen
###   SUIT($card)      uses `suit`            Hearts
###   ALL($cards)      each card, in a list   Queen of Hearts, 2 of Clubs
###   ANY($cards)      as alternatives        the Queen of Hearts or the 2 of Clubs
###   EITHER($cards)   uses `card-of-suits`   the 7 of Clubs or Spades
###
### Messages whose names begin with `page-` are said without the engine. They may hold variables,
### but no choices and no functions. Terms are not supported. Messages whose names begin with
### `cli-`, `lib-` or `board-` are for programs, and are not translated.

## Cards

rank = { $rank ->
    [A] Ace
    [T] 10
    [J] Jack
    [Q] Queen
    [K] King
   *[other] { $rank }
}
suit = { $suit ->
    [C] Clubs
    [D] Diamonds
    [H] Hearts
   *[S] Spades
}
card-rank = { $form ->
    [The] The { rank }
    [the] the { rank }
   *[bare] { rank }
}
card = { card-rank } of { suit }
card-of-suits = { card-rank } of { $suits }
card-alone = { CARD($card) }
# In a card's corner.
card-index = { $rank ->
    [T] 10
   *[other] { $rank }
}
list-next = { $list }, { $item }
list-or = { $list } or { $item }

## Piles and moves

pile-foundation = { $deck ->
    [2] Second { SUIT($ace) } foundation
   *[other] { SUIT($ace) } foundation
}
pile-place = Row { $row }, place { $place }
pile-cell = Cell { $number }
pile-stock = Stock
pile-waste = Waste

label-empty = { $pile }: empty
label-stock = { $pile }: { $count ->
    [one] { $count } card
   *[other] { $count } cards
}
label-card = { $pile }: { CARD($card) }{ $hidden ->
    [0] { "" }
    [one] , covering { $hidden } face-down card
   *[other] , covering { $hidden } face-down cards
}
label-covering = { $pile }: { CARD($card) }, covering { ALL($behind) }{ $hidden ->
    [0] { "" }
    [one] , { $hidden } face-down card
   *[other] , { $hidden } face-down cards
}

moved-cards = { $load ->
    [0] { CARD($card) }
    [one] { CARD($card) } with { $load } card
   *[other] { CARD($card) } with { $load } cards
}
move-onto = { moved-cards } onto { CARD($target, form: "the") }
move-to-foundation = { moved-cards } to its foundation
move-to-cell = { moved-cards } to a cell
move-to-place = { moved-cards } to row { $row }, place { $place }
move-reshuffle = Reshuffle
move-draw = Draw from the stock
move-draw-card = Draw { CARD($card, form: "the") }
move-turn-over = Turn the waste over

## For screen readers

said-move = { $move }.
said-in-front = { CARD($card, form: "The") } is now in front.
said-sent-home = { $count ->
    [one] { $count } more card went home.
   *[other] { $count } more cards went home.
}
said-reshuffled = Reshuffled. Reshuffles left: { $left }.
said-hint = Hint: { $pile }.
said-undone = Undone: { $move }.
said-redone = Redone.
said-dealt = { $title }. { $deal }.

## Why a card did not move

covered = { CARD($card, form: "The") } is covered. The cards that it builds with are lit.
is-covered = { CARD($card, form: "The") } is covered.
home-once-uncovered = { CARD($card, form: "The") } can go home once it is uncovered.
needs-other-column = { CARD($card, form: "The") } needs { CARD($place, form: "the") } at the front of another column.
follows-already = { CARD($card, form: "The") } already follows { CARD($before, form: "the") }.
covered-in-suit = { CARD($card, form: "The") } is covered. Its neighbours in suit are lit.
is-face-down = That card turns up once it is uncovered.
needs-front = { $room ->
    [fan] { CARD($card, form: "The") } needs { EITHER($places, form: "the") } in front, or a space.
    [cell] { CARD($card, form: "The") } needs { EITHER($places, form: "the") } in front, or a free cell.
    [fan-cell] { CARD($card, form: "The") } needs { EITHER($places, form: "the") } in front, or a free space.
   *[none] { CARD($card, form: "The") } needs { EITHER($places, form: "the") } in front.
}
needs-room = { $room ->
    [cell] { CARD($card, form: "The") } needs a free cell.
   *[fan-cell] { CARD($card, form: "The") } needs an empty column or a free cell.
}
only-home =
    { CARD($card, form: "The") } can only go home. Its foundation needs
    { CARD($needed, form: "the") } next.
run-too-long = { $count ->
   *[other] There is not enough free space to move { $count } cards at once.
}
drag-to-take-back = { CARD($card, form: "The") } is home. To take it back, drag it.
foundation-needs = This foundation needs { EITHER($cards, form: "the") } next.
stock-is-spent = The stock is used up.
takes-foundation = This foundation is complete.
takes-cell = A cell holds any one card.
takes-waste = Cards drawn from the stock land here.

gap-takes = This gap takes { EITHER($cards, form: "the") }.
gap-is-dead = A gap behind a King or another gap takes nothing.
needs-gap = { CARD($card, form: "The") } needs a gap after { CARD($before, form: "the") }.
needs-edge = { CARD($card, form: "The") } needs a gap at the start of a row.
in-its-run = { CARD($card, form: "The") } is already in its place.
drag-to-other-row = { in-its-run } To start another row with it, drag it.

## The bar and the message line

stat-reshuffles = Reshuffles
stat-stock = Stock
stat-pass = Pass
stat-moves = Moves
stat-deal = Deal
stat-daily = Daily deal
stat-puzzle = Puzzle
stat-lesson = Lesson
stat-grade = Grade
stat-rung = Rung
stat-goal = to go home
# Stands under the number.
stat-par = { $count ->
   *[other] can go home
}
draw = Draw
draw-choose = Tap the buried card that you want to draw.
draw-list = List them
draw-which = Which card?
could-be-drawn = “{ draw }” can bring it to the front.
tap-its-place = Now tap a marked place.

level-easy = Easy
level-normal = Normal
level-hard = Hard
level-any = Any shuffle
short-level-easy = { level-easy }
short-level-normal = { level-normal }
short-level-hard = { level-hard }
short-level-any = Any
short-level-own = Own
# Under the level, in the bar.
no-promise = No promise

deal-numbered = { $level ->
    [easy] Easy deal { $number }
    [normal] Normal deal { $number }
    [hard] Hard deal { $number }
    [any] Any-shuffle deal { $number }
   *[other] Deal { $number }
}
deal-of-day = { $level ->
    [easy] Easy deal of { $date }
    [normal] Normal deal of { $date }
    [hard] Hard deal of { $date }
   *[other] Deal of { $date }
}
deal-own = Your own layout
deal-puzzle = Puzzle { $grade }-{ $number }
deal-lesson = Lesson { $number }
deal-rung = Rung { $number }
deal-slip = A mistake to put right
deal-of-game = { $title }: { $deal }
share-layout = { $title } layout: #{ $link }

got-it = Got it
home = Home
promise = Every deal here can be won.
teach-me = Teach me
just-play = Just play
count-explained = { $count ->
   *[other] With the best moves, { $count } can still go home this round.
}
yes = Yes
no = No
offer-sending = Shall cards go home by themselves when that is safe?
room-for-fans = This screen has room for real fans. Choose them or rows in the settings.
said-lit = Lit: { ALL($cards) }.
said-suit-lit = Lit: { SUIT($card) }.
said-unlit = No card is lit.
back-to-deal = Back to your game ({ $deal }).
kept-by-undo = Your game in progress is kept. Undo returns to it.
kept-on-shelf = Your game in progress is kept, under “My games” in the menu.
shelf-is-full = Lucie keeps { $most } unfinished games, so the oldest has been removed.
game-too-long = This game has reached { $most } moves, the most that can be saved.
engine-fault = Something went wrong in the game ({ $fault }). You are back at the last good position.

## The coach

undo = Undo
go-back = Back to my mistake
go-to-turn = Back to where it turned
why = Why?
start-again = Start again
back-before = Your mistake was: { $move }.
back-at-turn = The game turned on this move: { $move }.
back-why = You are back just before it, where a win is still sure.
taken-back = You took { CARD($card, form: "the") } back from its foundation.
play-on = Play on
thinking = Looking for a good move…
stop-thinking = Stop

ask-more = { $count ->
    [one] { $count } more card can still go home this round.
   *[other] { $count } more cards can still go home this round.
}
had-to-move = { CARD($card, form: "The") } had to move first.
covered-too-soon = It was wrong to cover { CARD($card, form: "the") }.
took-room = It was wrong to give a free place to { CARD($card, form: "the") }.
draw-too-soon = It was too soon to draw { CARD($card, form: "the") }.
draw-was-needed = The draw was needed for { CARD($card, form: "the") }.
move-costs = { $count ->
    [one] Your move costs { $count } card this round.
   *[other] Your move costs { $count } cards this round.
}
round-ahead = { $count ->
    [one] { $count } card can go home this round.
   *[other] { $count } cards can go home this round.
}
round-was-perfect = { $count ->
    [0] No card could go home in that round.
    [1] A perfect round!
   *[other] A perfect round: all { $count } went home!
}
round-fell-short = { $count ->
    [one] { $count } more card could have gone home in that round.
   *[other] { $count } more cards could have gone home in that round.
}
landed-lost = From here the game cannot be won.
sure-win-gone = The sure win is gone.
no-more = No more cards can go home.
round-is-spent = No more can go home this round. Press Reshuffle.
too-tangled = This layout is too tangled to search in full.
doomed = The game can no longer be won.
early-reshuffle = { $count ->
    [one] Reshuffling left { $count } card behind.
   *[other] Reshuffling left { $count } cards behind.
}

hint-draw-card = { $kind ->
    [home] Draw { CARD($card, form: "the") } now. It can then go home.
    [build] Draw { CARD($card, form: "the") } now. It can then move.
   *[place] Draw { CARD($card, form: "the") } now, as a place to build on.
}
hint-nudge = { CARD($card, form: "The") } can be the next card home. How?
hint-chain = Follow the numbers to bring { CARD($card, form: "the") } home.
missed-run = The numbered moves bring { CARD($card, form: "the") } home.
numbers-keep = The numbered moves lose nothing.
step-blocked = You made step { $count } impossible.
hint-no-sure-win = No sure win was found from here.
hint-none = No useful move was found.
hint-none-reshuffle = No useful move was found, so reshuffle.

## The coach in the other games

purpose-turns-up = That turns up a card.
hint-move = Move { CARD($card, form: "the") }.
hint-send-home = Send { CARD($card, form: "the") } home.
hint-looked = I looked at the hidden cards for that.
hint-draw = { $count ->
    [one] Draw { $count } card to reach { CARD($card, form: "the") }.
   *[other] Draw { $count } cards to reach { CARD($card, form: "the") }.
}
purpose-frees = That frees { CARD($card, form: "the") }.
purpose-uncovers = That uncovers a place for { CARD($card, form: "the") }.
purpose-place = That makes a place for { CARD($card, form: "the") }.
purpose-before = It moves before { CARD($card, form: "the") } covers it.
purpose-digs = That helps to free { CARD($card, form: "the") }.
purpose-follows = Then { CARD($card, form: "the") } can follow.
purpose-completes = That completes a foundation.
purpose-orders = { $count ->
    [one] That puts { $count } more card in order.
   *[other] That puts { $count } more cards in order.
}
purpose-room = That makes room to move { CARD($card, form: "the") }.
purpose-saves = Otherwise the next draw would bury it.
purpose-next-pass = The next pass brings { CARD($card, form: "the") }.
purpose-empties = { $kind ->
    [cell] That frees a cell for { CARD($card, form: "the") }.
    [place] That opens a gap for { CARD($card, form: "the") }.
   *[fan] That clears a space for { CARD($card, form: "the") }.
}
hint-reshuffle = Reshuffle now. The cards will fall so that the game can be won.
hint-none-unsure = No useful move was found, though a win is not ruled out.
no-longer-winnable = This game can no longer be won.
not-winnable = This game cannot be won from here.
never-winnable = This deal cannot be won, however it is played.
round-put-in-order = { $count ->
    [one] After round { $round }, { $count } card is in order.
   *[other] After round { $round }, { $count } cards are in order.
}

## The review

review = Review
review-played = You played: { $move }.
review-better = Better was: { $move }.
review-wins = A way to win began with: { $move }.
review-try = Try it
review-thinking = Going through the game…
review-position = Move { $number } of { $last }.
review-next-move = Next, move { $number }: { $move }.
review-end = { $slips ->
    [0] No mistake was found in this game.
    [1] This is the end. The game had one mistake.
   *[other] This is the end. The game had { $slips } mistakes.
}
review-decided = This decided the game.
review-unsure = After it, the sure win was gone.
review-no-slips = No mistake was found in this game.
review-no-moves = Press “Try it” to play from here.
review-no-line = No moves were found that get further. Step back, and ask again.
review-is-won = The game is won here. Step back, and ask again.
best-line-begins = The best moves begin here.
best-line-move = Best move: { $move }.
best-line-wins = The best moves win.
best-line-ends = The best moves end this round with { $count } of the cards home.
practice = This is practice, and counts for nothing.
practice-found = Yes, you have found the move!
practice-won = Won! This was practice, and counts for nothing.
chart-of-reach = Cards that can end the round at home
chart-reach = { $count ->
    [one] { $count } card can be home when this round ends.
   *[other] { $count } cards can be home when this round ends.
}
chart-of-outlook = Could it still be won?
chart-winnable = The game can be won from here.
chart-unwinnable = The game cannot be won from here.
chart-unknown = Whether it can be won from here is unknown.

## The end of a game

won = You won!
score-round = Round { $number }
    .figures = { $home } of { $possible }
    .perfect = No miss
score-time = Time
score-stars = Stars
score-moves = { $count ->
    [one] Move
   *[other] Moves
}
score-home = { $count ->
    [one] Card home
   *[other] Cards home
}
score-wins = { $count ->
    [one] Win in a row
   *[other] Wins in a row
}
score-days = { $count ->
    [one] Day in a row
   *[other] Days in a row
}
your-best = Your best!
to-beat = To beat: { $stars }, { moves }, { $time }.
contest = Result
    .you = You
    .friend = Friend
lost = No way forward
lost-stuck = No card can move, and no reshuffle is left.
lost-with-builds = Cards can still move, but no more can go home.
lost-no-move = No card can move.
lost-in-circles = Cards can still move, but no order of moves gets any further.
decided-at = Move { $number } decided the game.
turned-unseen = The game turned at move { $number }, perhaps on cards you could not see.
sure-until = The sure win was gone after move { $number }.
# Follows the number of stars.
of-three-stars = { " " }of 3 stars.
stars-one =
    For two, win without Hint, Review, “Why?”, “Back to my mistake” or “Back to where it turned”.
stars-two = For three, win without undoing or starting again.
stars-two-repeat = A deal that you have played before earns at most two.
stars-three = All your own work!

## Today. A `$date` is written by the browser, as "25 Dec" or "Friday 25 December".

today = Today
daily-unplayed = Not played
daily-under-way = Under way
daily-not-won = Not won
no-streak-yet = Win one of today’s deals to start a streak.
streak-is-due = Win one of today’s deals to keep it going.
streak-at-stake = { $count ->
    [one] Win one of yesterday’s deals today to save your streak of { $count } day.
   *[other] Win one of yesterday’s deals today to save your streak of { $count } days.
}
play-yesterday = Play yesterday’s deal
catching-up = An earlier day fills the calendar, but does not count for the streak.
caught-up = That day is now filled in the calendar.
month-earlier = Previous month
month-later = Next month
calendar-day = { $stars ->
    [0] { $date }
    [one] { $date }: won, { $stars } star
   *[other] { $date }: won, { $stars } stars
}
share-result = Share
# Lucie, 25 Dec, Normal ★★★ 27/27 · 13/13 · 12/12
shared-result = { $name }, { $date }, { $level } { $stars } { $rounds }
shared-puzzle = { $name }, { $deal } { $stars }
shared-layout = { $name } { $stars }

## Puzzles

puzzles = Puzzles
learn = Lessons and puzzles
puzzles-about = One round, no reshuffle. Every card can go home, but only in the right order.
ladder = Ladder
    .title = The ladder of puzzles
    .next = Next to try: { deal-rung }
    .solved = { $count } of { $all } solved
next-rung = Next rung
todays-puzzle = Today’s puzzle
    .note = { $outcome ->
        [clean] Grade { $grade }, solved at the first try
        [solved] Grade { $grade }, solved
        [tried] Grade { $grade }, not solved yet
       *[new] Grade { $grade }
    }
puzzle-figure-grade = Grade
puzzle-figure-tried = Tried
puzzle-figure-solved = Solved
puzzle-figure-clean = At first try
puzzle-task = Bring every card home. The order matters.
goal-task = { $count ->
    [one] Bring { $count } more card home.
   *[other] Bring { $count } more cards home.
}
goal-is-gone = The goal cannot be reached from here.
went-wrong-at = It went wrong at move { $number }.
falls-short = { $count ->
    [one] Even the best moves now end { $count } card short.
   *[other] Even the best moves now end { $count } cards short.
}
solved = Solved!
puzzle-clean = { $deal }, at the first try.
puzzle-solved = { $deal }: every card is home.
rung-solved = { $deal }: the goal is reached.
key-move = The key move: { $move }.
key-move-first = The key move: { $move }, before { CARD($card, form: "the") } could cover it.
back-to-game = Back to the game

own-slips = Your own mistakes
    .about = A mistake comes back here, until you put it right without help on a later day.
    .due = { $count } to put right
slip-cards = { $cost ->
    [one] { $cost } card
   *[other] { $cost } cards
}
slip-lost = { $when ->
    [today] You left { slip-cards } behind here today.
    [yesterday] You left { slip-cards } behind here yesterday.
    [weekday] You left { slip-cards } behind here on { $date }.
   *[date] You left { slip-cards } behind here on { $date }.
}
slip-task = Bring { $count } home.
slip-comes-back = It will come back, until you solve it without help on a later day.
slip-is-mended = The goal is reached, and this puzzle will not come back.
next-slip = Next mistake

## Lessons. Each has a title, guidance, a word after a wrong move, and what to remember.

lessons-about = Six short lessons in La Belle Lucie. Your game waits for you.
lesson-is-done = Lesson { $number }, done ✓
lesson-done = Well done!
next-lesson = Next lesson
lesson-go-on = Good. Now bring every card home.
lesson-send-home = Only a fan’s front card moves. Tap { CARD($card, form: "the") } to send it home.
lesson-build =
    A card can also go on the next higher one of its suit. Tap { CARD($card, form: "the") } to put
    it on { RANK($target, form: "the") }.
teach-build =
    A front card goes home, or on the next higher one of its suit. Move
    { CARD($card, form: "the") }.
teach-dig = Look for a move that frees a card to go home. Move { CARD($card, form: "the") }.
teach-order =
    A covered card cannot move, so the order matters. Move { CARD($card, form: "the") } first.
teach-king = An empty fan takes a King, and nothing else. Move { CARD($card, form: "the") }.
teach-cell =
    Each suit goes home in order, and a cell holds any one card. Put { CARD($card, form: "the") } in
    the free cell.
teach-colours =
    A card goes on the next higher one of the other colour. Move { CARD($card, form: "the") }.
teach-run =
    With a cell free, two cards in sequence move together. Move { CARD($card, form: "the") } with
    the card on it.
lesson-1 = How cards move
    .guide = Each suit goes home in order, from Ace to King. Tap { CARD($a, form: "the") }.
    .done =
        A front card goes home, or onto the next higher card of its suit. Once nothing is in the
        way, the rest go home by themselves.
lesson-2 = Take all before you reshuffle
    .guide = Bring home all that you can, and only then reshuffle. Tidy fans count for nothing.
    .wrong = Only the cards at home are safe, and now too many are left to clear.
    .reshuffled = Few cards are left, so they fall more kindly. Bring them home.
    .done = Only the foundations carry over. Take every card that you can before you reshuffle.
lesson-3 = A King is a trap
    .guide =
        { CARD($a, form: "The") } cannot move, so { RANK($b, form: "the") } is trapped. Clear the
        other suits, then reshuffle.
    .wrong = The trapped cards could have waited, and now too many are left to clear.
    .reshuffled = The reshuffle has opened the trap. Bring the rest home.
    .done = A King on lower cards of its suit holds them until the reshuffle. Work on the other suits.
lesson-4 = Leave a fan’s last card
    .guide =
        { CARD($a, form: "The") } fits on { RANK($b, form: "the") }, but it is alone in its fan. What
        would moving it uncover?
    .wrong = A fan’s last card uncovers nothing.
    .done = Moving a fan’s last card to another fan frees nothing, and covers a card that may need to move.
lesson-5 = Which card goes first
    .guide =
        { CARD($a, form: "The") } and { RANK($b, form: "the") } can both move. Which must go first,
        to free { CARD($c, form: "the") }?
    .wrong = { CARD($c, form: "The") } lies under it.
    .done = Before you cover a card, see whether it should move first. Dig for cards that can soon go home.
lesson-6 = A parked card stays
    .guide =
        On { RANK($b, form: "the") }, { CARD($a, form: "the") } would stay until it goes home. Look at
        what lies beneath.
    .wrong = { CARD($a, form: "The") } can only go home now, and that needs { RANK($c, form: "the") }.
    .done = A card on the next higher one of its suit leaves only for home. Never park it over a lower one.

## Dialogs

cancel = Cancel
close = Close
deal-cards = Deal
new-game = New game
level = Level
giving-up = A game that you give up counts as a loss, until you win it.
leaving-undo = Undo brings it back.

reshuffle-now = Reshuffle now?
keep-playing = Keep playing
which-move = Which move?

pick = Pick a deal
pick-number = Deal number, from 1 to 999,999,999

layout = Enter a layout
layout-how =
    Playing { $title } with real cards? Type one fan a line, back card first, like KH 2S 10D.
    Leave out the cards on the foundations.
# Typed cards keep their English letters. Say so, and warn of local ones that would be misread.
layout-letters = The ranks are A, 2 to 10, J, Q and K; the suits are C, D, H and S, or ♣ ♦ ♥ ♠.
layout-by-tapping = Or tap them from a deck
layout-earlier = Bring back my earlier cards
layout-field = The fans
layout-reshuffles = Reshuffles left
lay-out = Lay it out
looks-like-other-game =
    This looks like a deal of { $title }. It was read as fans, by the rules of the game you chose.
layout-deep-fans = No deal of this game leads to fans like these. Check that each line is one fan, back card first.
layout-read-fans = { $count ->
    [1] Line { $line } was read as one fan. To make more, give each its own line.
   *[other] Line { $line } was read as { $count } fans. To make it one, put single spaces between its cards.
}
layout-read-stacks =
    The blank lines were read as parting { $count } piles. Without them, each card is a pile.
layout-read-numbers = The number that begins each line was read as the line’s number, not as a card.

deck = Tap the cards
deck-begin = Fan { $number }: tap its back card first.
deck-fan = Fan { $number }: { ALL($cards) }.
deck-fan-ended = Fan { $number } is done. The next card starts fan { $next }.
deck-correct = Fan { $number }: tap the card that replaces { CARD($card, form: "the") }.
deck-insert = Fan { $number }: tap the card that lies on { CARD($card, form: "the") }.
deck-how = To correct an earlier card, tap it, and then tap the right one.
deck-take-back = Take back
deck-next-fan = Next fan
deck-same-fan = Longer fan
deck-clear = Start again
deck-done = Done

games = Choose a game
games-kept = Each game waits where you left it.
my-games = My games
    .none = The games that you play will be listed here.
    .review = Reviewing a game that you have not won counts as help, if you win it later.
moves = { $count ->
    [one] { $count } move
   *[other] { $count } moves
}
under-way = Under way: { moves }, { $home } home
layout-begins = First card: { CARD($card) }
remove = Remove
remove-question = Remove this layout?
remove-warning = Its games go with it, and cannot be brought back.

stars = { $count ->
    [1] ★☆☆
    [2] ★★☆
   *[3] ★★★
}
past-won = Won { $stars }
past-lost = Lost

settings = Settings
switch-tap_place = Tap a card, then its place
switch-left_handed = Left-handed layout
switch-four_colours = Four-colour suits
switch-high_contrast = High-contrast table
switch-sounds = Soft card sounds
switch-timer = Show the timer
switch-send_home = Send cards home automatically
switch-nudge = Hint first names only the goal
switch-no_letter_keys = Turn off the letter keys
switch-plain_indices = J, Q and K on the court cards
language = Language
choice-table = Table
    .green = Green
    .blue = Blue
    .wine = Wine
    .light = Light
choice-deck = Cards
    .auto = By size
    .large = Large print
    .classic = English
    .french = French
choice-spread = Fans
    .rows = In rows
    .fans = Real fans
choice-back = Card backs
    .lattice = Lattice
    .lilies = Lilies
    .shells = Shells
fans-need-room = Where the screen has room
choice-speed = Animation
    .slow = Slow
    .normal = Normal
    .fast = Fast
    .off = None
coach = Coach
coach-full = Teaching
    .note = Points out each mistake as you make it.
coach-reshuffles = Between rounds
    .note = Says when to reshuffle, and how the round went.
coach-off = Quiet
    .note = Speaks only when you ask.

stats = Statistics: { $title }
figures = Games
all-deals = All deals
figure = { $number }
no-figure = –
percent = { $number }%
figure-share = Share of wins
figure-perfect = Perfect rounds
figure-accuracy = Accuracy
figure-won = Won
    .cell = { $won } of { $played }
figure-streak = Wins in a row (best)
    .cell = { $streak } ({ $best })
figure-three-stars = Three stars
figure-best-time = Best time
more-figures = More figures
figure-first-try = First-try wins
stats-first-try = A first-try win is of a new deal, without undoing or starting again.
daily-streak =
    Daily deal streak: { $now ->
        [one] { $now } day
       *[other] { $now } days
    }. Your best: { $best ->
        [one] { $best } day
       *[other] { $best } days
    }.
stats-accuracy =
    Accuracy is the cards that you brought home, against those that could go, the first time that
    you played each round to its end.
accuracy-chart = { $unit ->
    [months] Accuracy, month by month
   *[games] Accuracy, game by game
}
    .text = It began at { $first }% and is now { $last }%. Its lowest was { $least }%.
try-level = { $level ->
    [hard] Ready for Hard?
   *[normal] Ready for Normal?
}
    .why = At least 8 of your last 10 games here earned three stars.

transfer = Backup, and other devices
transfer-why =
    One file holds your games, results and settings. Import it on another device, and that has the
    games and results of both.
export = Export to a file
import = Import from a file
import-question = Add these to this device?
import-results = Games played: { $played } more. Games won: { $won } more.
import-new = New under “My games”: { $count }.
import-further = Games that move on to the file’s later position: { $count }.
import-parted =
    Games played differently in the file: { $count }. “My games” will list both versions.
import-left-out = Games whose moves stay out, since “My games” is full: { $count }.
import-streaks = A winning streak gets shorter, since the file’s losses count too.
import-settings = Its settings, since this device has none of its own.
import-progress = Other progress, such as stars, lessons or puzzles.
import-nothing-new = The file holds nothing that this device lacks.
import-damaged = { $count ->
    [one] { $count } record in the file cannot be read, and is kept aside.
   *[other] { $count } records in the file cannot be read, and are kept aside.
}
import-keeps = Every game that is here stays.
import-confirm = Add
afresh = Start afresh
    .question = Erase all games and results?
    .warning =
        This erases the saved games, statistics, streaks, lessons and puzzles of every game on this
        device. Your settings stay. Only an exported file can bring the rest back.
    .confirm = Erase
    .done = All games and results have been erased.

keys = Keys
about = About
key-head = Key
    .does = What it does
key-arrows = Arrows
    .does = Go from pile to pile
key-play = Enter or Space
    .does = Play from the pile
key-moves = M
    .does = List all the pile’s moves
key-undo = U or Ctrl+Z
    .does = Undo
key-redo = Y or Ctrl+Y
    .does = Redo
key-hint = H
    .does = Hint
key-reshuffle = R
    .does = Reshuffle, or draw a buried card
key-light = L
    .does = Light the cards needed next, then each suit
key-new = N
    .does = New game
key-escape = Escape
    .does = Close a dialog, put back a dragged card, or cancel the draw
key-list = ?
    .does = Show this list

## Help for every game. A section's value is its heading, and its attributes are its paragraphs.

help = How to play { $title }
help-aim = The aim
    .aim =
        Bring every card home to the foundations, each in one suit from Ace to King.
help-promise = The levels, and our promise
    .promise =
        Every deal that New hands out on Easy, Normal or Hard can be won.
        “Any shuffle” is honest luck: such a deal, like a number that you pick, may be
        impossible.
    .coach =
        Follow the hints from the start of a winnable deal, and you will win. If a game has hidden cards or reshuffles, the coach knows those too. You do not, so such a loss need not be your fault. “Back to where it turned” leads to the last point from which it knows a
        win.
help-table = At the table
    .hands =
        Tap a card to play it, or drag it where you want it. Tap a card that cannot move, and the
        cards it is waiting for light up. Where there are foundations, tap one to light its suit. Tap the title to choose
        another game.
    .keys = With a keyboard, the arrows go from pile to pile and Enter plays.
    .places =
        No drag is ever needed: with “{ switch-tap_place }” in the settings, you choose among the
        marked places.
help-results = Stars and results
    .stars =
        A win earns one star; two without Hint, Review, “Why?”, “Back to my mistake” or “Back to
        where it turned”; three without undoing or
        starting again either. What the coach says unasked costs nothing. A deal that you have played
        before earns at most two, and no best time.
    .loss =
        A game that you give up with New, or that ends in a dead end, is a loss until you win it. One
        that you only put aside is neither. The first win’s figures stand, and streaks go by the
        order in which games first ended.
    .accuracy = Accuracy counts your first try at each round, once that round has ended.
    .clock = The clock stops while the table is covered or hidden.
help-review = The review
    .review =
        “Review” opens a finished game at the mistake that mattered most, and shows a better move.
        Try it, which counts for nothing, or step through the game. “My games” keeps your last 200.
help-today = Today
    .daily =
        Every day has a deal for each level, and a puzzle, the same for everyone. Win a deal within a
        day of its date, and your streak grows. Any past day can be caught up in the calendar.
help-keeping = Keeping your games
    .saved =
        Every move is saved on this device, and nothing is sent anywhere. “Export to a file”, under
        Statistics, makes a backup.
    .apple =
        Safari may erase a site’s data after a week without a visit. Adding Lucie to your home
        screen, from the browser’s share menu, prevents that. But on an iPhone or iPad the installed
        game starts empty: export here first, then import there.
    .file =
        If you play from the single file, your games may belong to its name and folder. Export them
        before you move, rename or replace it.

## The games. A game's own attribute takes the place of the one here.

game =
    .to-empty = { moved-cards } to column { $number }
    .needs-empty = { CARD($card, form: "The") } needs an empty column.
    .fan = Column { $number }
    .empty-fan = An empty column stays empty.
    .could-gain = A card can still go home right now.
    .shared = Lucie, { $title }
    .easy = Can be won, and forgives a lot.
    .normal = Can be won, with some thought.
    .hard = Can be won, but the way is narrow.
    .any = Honest luck. It may be impossible.

game-lucie = La Belle Lucie
    .summary = Eighteen little fans and two reshuffles. The game that gave Lucie its name.
    .welcome = Tap a card to send it home, Ace first, or onto the next higher of its suit.
    .shared = Lucie
    .fan = Fan { $number }
    .empty-fan = An emptied fan takes no card until the next reshuffle.
    .easy = Kind cards, and you may take a card back from a foundation.
    .normal = Helpful cards, but thought pays.
    .hard = Every mistake counts.
    .any = Plain shuffles throughout, and no promise.
lucie-help-aim = The aim
    .aim = Bring all 52 cards home to the four foundations, each in one suit from Ace to King.
lucie-help-moving = Moving cards
    .front =
        Only the front card of a fan moves, and only alone. It can go home, or onto the next higher
        card of its suit when that card is in front too. So the 6 of Spades goes on the 7 of Spades
        and nowhere else, and a King can only go home.
    .empty = An emptied fan stays empty: not even a King may go there.
lucie-help-reshuffles = Reshuffles
    .twice =
        Twice in a game, whenever you choose, the cards that are not home are shuffled and dealt in
        threes again. When no reshuffle is left and no more cards can come home, the game is lost.
        There is no merci, the drawing of one buried card.
lucie-help-levels = The levels, and our promise
    .promise =
        Every deal on Easy, Normal or Hard can be won. Bring home as many cards as each round allows, and you will
        win; you never need to guess how a reshuffle will fall. Hint shows the way.
    .levels =
        On Easy the cards fall kindly, the last round can always be cleared, and a foundation’s top
        card may come back onto a fan. On Normal each layout is the best of seven shuffles, and a
        mistake is often forgiven. On Hard it seldom is. “Any shuffle” deals plain shuffles, with no
        promise.
lucie-help-coach = The coach
    .hint =
        A hint shows a move, and says why. If the next card home takes several moves, ask again and it numbers them. Hints never rest on a later shuffle.
    .back =
        “Back to my mistake” leads to the last point from which the best moves surely win. To know
        that, the coach does look at the coming shuffles.
lucie-help-tips = Five tips
    .harvest =
        Take every card you can before you reshuffle. Only the foundations carry over, however neat
        the fans look.
    .kings = A King in front of lower cards of its own suit holds them until the next reshuffle.
    .last = Leave a fan’s last card where it is. Moving it to another fan uncovers nothing.
    .order =
        Order is everything. Before you cover a card, see whether it could move first, and dig for
        the cards that can soon go home.
    .parked = Once a card lies on the next higher one of its suit, its only way out is home.
lucie-help-training = Lessons and puzzles
    .lessons = “Lessons and puzzles” in the menu lets you play each of these tips on a small table.
    .puzzles =
        It also has a ladder of 100 puzzles, from easy to very hard, and brings back your own
        mistakes. Your game waits meanwhile.
lucie-help-history = A little history
    .france =
        The game comes from France, and reached English readers in the 1870s through Lady Adelaide
        Cadogan’s book of patience. Who Lucie was, nobody knows. You may have met her as Lovely
        Lucy, or met her cousins Alexander the Great, Midnight Oil and Clover Leaves.

game-three-shuffles = Three Shuffles and a Draw
    .summary = La Belle Lucie with the merci: in the last round, you may draw one buried card.
    .welcome = { game-lucie.welcome }
    .fan = { game-lucie.fan }
    .empty-fan = { game-lucie.empty-fan }
    .easy = { game-lucie.easy }
    .normal = { game-lucie.normal }
    .hard = { game-lucie.hard }
    .any = { game-lucie.any }
three-shuffles-help-draw = Two reshuffles and a draw
    .twice =
        Twice in a game, whenever you choose, the cards that are not home are shuffled and dealt in
        threes again.
    .draw =
        After the second reshuffle you have one draw, the merci. Whenever you choose, press Draw,
        then tap any buried card. It comes to the front of its fan, and the others keep their order.
        Press Draw again to cancel. Undo gives the draw back.
    .needed = On Normal and Hard, bringing home all you can in each round still leaves you needing the draw.
    .lost = The game is lost when no reshuffle is left and no more cards can come home, even by a draw.
three-shuffles-help-tips = Five tips
    .harvest =
        Take every card you can before you reshuffle. Only the foundations carry over, however neat
        the fans look.
    .order =
        Order is everything. Before you cover a card, see whether it could move first, and dig for
        the cards that can soon go home.
    .kings =
        A King in front of lower cards of its own suit holds them until a reshuffle or the draw.
        In the last round, look for such a King first.
    .wait =
        Keep the draw until you can use the card at once. While it stays in front, it blocks the
        rest of its fan.
    .uses =
        The drawn card need not go home. It can move onto the next higher card of its suit, or take
        the next lower one.
three-shuffles-help-history = A little history
    .origin =
        The name counts the first shuffle and the two that follow. The draw is also called the
        merci, and many rule books give it as part of La Belle Lucie itself, the French game that
        reached English readers in the 1870s.

game-trefoil = Trefoil
    .summary = La Belle Lucie with the Aces already home, and sixteen fans.
    .welcome = Tap a front card to send it home, 2 first, or onto the next higher card of its suit.
    .fan = { game-lucie.fan }
    .empty-fan = { game-lucie.empty-fan }
    .easy = { game-lucie.easy }
    .normal = { game-lucie.normal }
    .hard = { game-lucie.hard }
    .any = { game-lucie.any }
trefoil-help-aim = The aim
    .aim = Bring every card home to the four foundations, each in one suit from Ace to King.
    .aces = The Aces start at home, and stay there on every level. The other 48 cards make sixteen fans.
trefoil-help-history = A little history
    .origin =
        Trefoil is a close relative of La Belle Lucie, the French game that reached English readers
        in the 1870s. A trefoil is a clover leaf, in three parts like each of these fans.

game-fan = The Fan
    .summary = No reshuffle, but an emptied fan takes a King.
    .welcome = Tap a card to send it home, onto the next higher of its suit or, if a King, to a gap.
    .fan = Fan { $number }
    .empty-fan = An emptied fan takes a King, and nothing else.
    .to-empty = { moved-cards } to a gap
    .needs-empty = { CARD($card, form: "The") } needs an emptied fan.
fan-help-moving = Moving cards
    .front =
        Only the front card of a fan moves, and only alone. It can go home, or onto the next higher
        card of its suit when that card is in front too. So the 6 of Spades goes on the 7 of Spades
        and nowhere else.
    .empty = An emptied fan is a gap. It takes a King, and nothing else.
    .once = There is no reshuffle, and a card that has gone home stays there.
fan-help-tips = Five tips
    .cover =
        Send cards home whenever you can, but think before you build. A card that you have covered can
        only go home.
    .kings = A King in front of lower cards of its own suit must move to a gap. Keep one for it.
    .last = Moving a fan’s last card opens a gap. Many deals cannot be won without that.
    .back =
        Look for your first gap among the fans that hold no King. A King at the back stays until its
        whole suit is home.
    .follow =
        A King in a gap can take its Queen, then its Jack, and so on. Choose the King whose
        followers free the most.
fan-help-history = A little history
    .origin =
        Games that are dealt in little spreads of cards are known as the fan family, and La Belle
        Lucie is the best known of them. Some books call her The Fan too. Here the name means the
        form in which a King may fill a gap.

game-bakers-dozen = Baker’s Dozen
    .summary = Like Lucie, but you build in any suit, and there is no reshuffle.
    .welcome = Tap a front card to send it home, Ace first, or onto any card one rank higher.
bakers-dozen-help-moving = Moving cards
    .front =
        The thirteen columns lie face up, with their Kings dealt to the back. A front card moves
        alone, onto a card one rank higher in any suit. A foundation’s top card may be dragged back
        in the same way.
    .empty = An emptied column stays empty, so think twice before you take its last card.
bakers-dozen-help-tips = Five tips
    .columns = Keep a column’s last card until it can go home. Each column is a place to build.
    .low = Dig out the low cards first, and do not bury one under a higher card of its suit.
    .even = Raise the foundations evenly. A card sent home early may be missed as a place.
    .safe =
        Send Aces and 2s home at once. Nothing needs them as a place.
    .queens =
        Only a King takes a Queen, and the Kings lie at the back. If a Queen covers a lower card of
        her suit, plan early which King to uncover.
bakers-dozen-help-history = A little history
    .origin =
        A baker’s dozen is thirteen, the number of the columns. The game was in print by 1883, in
        Dick’s book of patience, where only the top card of each pile lay face up. Later books show
        every card.

game-gaps = Gaps
    .summary = Two reshuffles as in Lucie, but no foundations: slide cards into gaps to sort the rows.
    .welcome = A gap takes the next card in suit after the one on its left. Each row starts with a 2.
    .could-gain = A card can still be put in order right now.
gaps-help-aim = The aim
    .aim =
        Put each of the four rows in one suit, from 2 to King. The Aces are taken out, which leaves
        four gaps.
gaps-help-moving = Moving cards
    .gaps =
        A gap takes the next higher card in the suit of its left neighbour. A gap at the start of a
        row takes any 2; one that already starts another row must be dragged there. A gap behind a
        King or behind another gap takes nothing.
gaps-help-reshuffles = Reshuffles
    .twice =
        Twice in a game you may reshuffle. Each row keeps the cards that run in order from its 2, a
        gap follows them, and the others are dealt again.
gaps-help-tips = Five tips
    .follow = Before you fill a gap, look at the one that the card will leave. Behind a King it is dead.
    .backwards = Think backwards: find where a run needs its next gap, and what would move out of there.
    .twos = Start each 2 in the row where its 3 and 4 can soonest follow.
    .revive =
        A gap behind a King comes back to life when that King moves. Open a gap behind its Queen.
    .kept =
        Before you reshuffle, lengthen the runs that begin with a 2 at the start of a row. No other
        order survives.
gaps-help-history = A little history
    .origin =
        Gaps belongs to the Montana family, and you may have met it or a close cousin as Montana,
        Spaces or Addiction. Rule books differ on how often the cards are dealt again, and on
        whether they are shuffled first.

game-forty-eight = Forty & Eight
    .summary = Build in suit as in Lucie, but with two decks, a stock, and gaps that take any card.
    .welcome = Build down in suit and send cards home, Ace first. Tap the stock for a new card.
    .empty-fan = An empty column takes any card.
forty-eight-help-moving = Moving cards
    .front =
        There are two decks, and so eight foundations. A front card goes onto the next higher card
        of its suit, or into an empty column. A foundation’s top card may be dragged back. A run
        moves at once if the empty columns would let it move card by card.
forty-eight-help-stock = The stock
    .passes =
        Tap the stock to turn one card onto the waste, whose top card may be played. When the stock
        runs out, tap its place to turn the waste over for a second and last pass, in the same
        order.
forty-eight-help-tips = Five tips
    .empty = Empty a column early, and fill it only with something that you can soon clear again.
    .waste = Play from the waste whenever it does no harm. What it buries comes back only once.
    .twins = Of two like cards, play the one that frees more.
    .safe =
        A card is safe to send home once both copies of the card below it are home. Until then, the
        other copy may need it as a place.
    .runs =
        Each empty column doubles the run that you can move onto another card: two cards with one,
        four with two.
forty-eight-help-history = A little history
    .origin =
        Forty & Eight descends from Napoleon at St Helena, also called Forty Thieves, which was in
        print by 1870. The story goes that the emperor played it in exile. This form has eight
        columns in place of ten, and a second pass through the stock.

game-russian = Russian Solitaire
    .summary = Build in suit as in Lucie, but a buried card moves with all that lies on it.
    .welcome = Tap any face-up card to move it, with its load, onto the next higher of its suit.
    .empty-fan = An empty column takes a King, with whatever lies on it.
russian-help-moving = Moving cards
    .load =
        Any face-up card may move, and all the cards on it go along, in order or not. It goes onto
        the next higher card of its suit, when that one is in front. An empty column takes a King
        with its load.
    .down = A face-down card turns up when it is uncovered. A card that has gone home stays there.
russian-help-tips = Five tips
    .down = Turn up face-down cards first, starting where there are most.
    .cover =
        A load buries the whole column that it lands on. First take from that column what you will
        soon need.
    .kings = When a column empties, give it to the King whose leaving uncovers the most.
    .home =
        Send a card home whenever you can. The only card that could lie on it is home already.
    .apart =
        A card cannot go onto the next higher one of its suit while both are in one column. Find
        such pairs early, and part them.
russian-help-history = A little history
    .origin =
        Russian Solitaire is the stricter sister of Yukon, which in turn resembles Klondike without
        a stock. Yukon builds in alternate colours, so a card has two places to go. Here it has one.

game-freecell = FreeCell
    .summary = Build in alternate colours, with four cells to park cards in instead of reshuffles.
    .welcome = Tap a card to send it home, onto a card one higher of the other colour, or to a cell.
    .empty-fan = An empty column takes any card.
freecell-help-moving = Moving cards
    .front =
        A front card goes onto one of the other colour and one rank higher. Each of the four cells
        holds any one card, and an empty column takes any card. A foundation’s top card may be
        dragged back.
    .runs =
        A run moves at once if there is room to do it card by card: one card more than the free
        cells, doubled for each empty column other than the one it goes to.
    .numbers = Deal numbers are the same as in Microsoft’s FreeCell.
freecell-help-tips = Five tips
    .aces = Find the Aces and 2s before you move, and plan how to reach them.
    .cells = Park a card in a cell only when you can see how it will get out again.
    .columns = An empty column doubles the run that you can move, so it is worth more than a cell.
    .safe =
        Aces and 2s can go home at once. Keep a higher card while a card of the other colour, one
        rank lower, may need it as a place.
    .fill =
        Start an empty column with a high card if it is to stay there. The higher it is, the longer
        the run that it can hold.
freecell-help-history = A little history
    .origin =
        FreeCell grew out of Baker’s Game, which builds in suit and which Martin Gardner described
        in 1968. Paul Alfille changed it to alternate colours, and programmed it for the PLATO
        computer system in 1978. Windows made it famous. Of Microsoft’s first 32,000 deals, only
        number 11982 cannot be won.

## Bad links and numbers

bad-link = This link cannot be opened.
link-too-long = It is far too long.
link-names-nothing = “{ $text }” names no game, deal or layout.
link-repeats = It gives “{ $field }” twice.
link-layout-and-deal = It names both a deal and a layout.
link-layout-elsewhere = That game does not take a layout.
link-names-two = It gives both “{ $one }” and “{ $other }”.
link-training-elsewhere = Only La Belle Lucie has lessons and numbered puzzles.
link-ladder-elsewhere = Only La Belle Lucie, FreeCell and The Fan have a ladder.
link-bad-mistake = Its piles or its goal do not fit that game.
bad-puzzle =
    A puzzle is a grade from 1 to { $grades } and a number from 1 to { $last }, like 3-127, and
    “{ $text }” is not.
bad-lesson = The lessons are 1 to { $last }, and “{ $text }” is none of them.
bad-rung = The rungs are 1 to { $last }, and “{ $text }” is none of them.
unknown-game = There is no game called “{ $text }”.
unknown-level = There is no level called “{ $text }”: choose easy, normal, hard or any.
bad-number = A deal is a whole number from 1 to 999,999,999, and “{ $text }” is not.
bad-reshuffles = Reshuffles can be 0, 1 or 2, not “{ $text }”.

## Bad layouts. Here a card is text, as it is typed: 10H, QS.

layout-too-long = The layout is over 64 KB, far more than 52 cards need.
layout-no-cards = No cards were found. Write one fan a line, back card first, like KH 2S 8S.
layout-fault = { $unit ->
    [fan] Fan { $number }: { $problem }
   *[line] Line { $number }: { $problem }
}
unknown-card = “{ $word }” is not a card. Write a rank and a suit, like 10H or QS.
layout-duplicate = { $unit ->
    [fan] { $card } appears twice (see also fan { $first }).
   *[line] { $card } appears twice (see also line { $first }).
}
layout-hole =
    { $card } is on the table but { $missing } is missing. Only the lowest cards of a suit can be on
    its foundation.
layout-long-fan = A fan holds at most { $most } cards, so { $card } is one too many.
layout-rows = These look like the rows of the table. Write one fan a line instead, back card first.
layout-many-fans = There can be at most { $most } fans, so the one with { $card } is one too many.
layout-home-and-out = This puts { $card } on its foundation, but it is in a fan too.
layout-nowhere = { $card } is neither on its foundation nor in a fan.
layout-has-cells = This game has no cells and no stock, so this is a board of another game.
layout-hidden = “##” stands for a hidden card. Every card must be named.
layout-starts-home = In this game { $card } is at home from the start, so it cannot be in a fan.

## Bad records and imports

record-cannot-open = { $record ->
    [play] Lucie could not open a saved game.
    [stats] Lucie could not open the statistics.
    [settings] Lucie could not open the settings.
   *[other] Lucie could not open something that it had stored.
}
record-not-json = The data is not readable JSON.
record-is-newer = The data comes from a newer version of Lucie.
record-too-damaged = The data is too damaged to bring up to date.
record-bad-field = The field “{ $field }” is missing or wrong.
record-too-many-moves = It has over { $most } moves.
record-illegal-move = Its move { $number } is not legal.
record-bad-deal = Its deal is wrong.
record-set-aside = The data is kept aside, untouched.
record-left-alone = It is left untouched, and what you do here will not be added to it.
import-refused = This file cannot be imported.
import-not-ours = It is not a file exported from Lucie.
import-too-big = It is over { $megabytes } MB.
import-too-many = It holds over { $most } games, the most that can be imported.
nothing-changed = Nothing was changed.

## The page: its fixed parts

# The language, in itself.
page-language = English
page-title = La Belle Lucie
page-short-title = Lucie
page-front-title = { $title }: play free online, with rules and tips
page-front-description = { $summary } A free solitaire, with winnable deals and a coach.
page-front-promise = Every deal that we hand you on Easy, Normal or Hard can be won, and a coach shows you how.
page-front-down = Rules, tips and more games
page-front-games = More solitaire games
page-front-languages = Other languages
page-time = Time
page-first-of-month = 1
page-controls = Game
page-table = Table
page-undo = Undo
page-redo = Redo
page-hint = Hint
page-new = New
page-menu = Menu
page-more-cards = +{ $count }
page-more-cards-label = { $count } more: show all the cards
page-all-cards = The whole pile, front card last
page-put-aside = Show the table
page-bring-back = Show the result
page-ok = OK
page-close = Close
page-next = Next
page-leave = Leave
page-today = Today
page-restart = Start again
page-my-games = My games
page-learn = Lessons and puzzles
page-pick = Pick a deal
page-layout = Enter a layout
page-review-back = Back
page-review-next = Next
page-review-slip = Mistake
page-review-best = Best
page-review-pause = Pause
page-review-return = Review
page-review-close = Close
page-review-slider = Move
page-share = Share this deal
page-stats = Statistics
page-settings = Settings
page-help = Help
page-transfer = Export
page-download = Download as one file

## The page: starting, and failing to. tools/catalogue.js lists those that every page carries.

page-starting = Starting
page-fetching = Getting the cards ready…
page-resuming = One moment: your game is not ready yet…
page-no-script = Lucie needs JavaScript, which is turned off.
page-no-script-advice = Allow JavaScript for this page in your browser’s settings, then load it again.
page-cannot-go-on = Lucie cannot go on
page-try-again = Try again
page-old-or-cut =
    The page did not load whole, or this browser is too old. Try again, or update the browser: Lucie
    needs Chrome 112, Firefox 113, Safari 16.4 or later.
page-no-wasm =
    This browser has WebAssembly turned off, and the game runs on it. If Lockdown Mode is on,
    exclude this site from it. Otherwise try an up-to-date browser.
page-file-missing = The file { $file } could not be loaded. Check your connection and try again.
page-file-damaged =
    The file { $file } is incomplete or damaged. Try again; if you keep a copy of the game, download
    it anew.
page-no-memory = The browser refused the memory that the game needs. Close other tabs and try again.
page-stalled = Starting has stalled. Check your connection and try again.
page-engine-failed = The game’s engine failed ({ $cause }). Your games are saved. Try again.

## The page: what is the browser's business

page-not-saved =
    This browser is not letting Lucie save: storage is blocked or full. You can play on, and export
    your games under Statistics.
page-imported = The file’s games and results were added.
page-import-not-saved = This file does not fit in the browser’s storage. Nothing was changed.
page-exported = Exported as { $file }. Look for it among your downloads.
page-export-shared = Exported as { $file }.
page-export-ready = The file is ready. Choose where to keep it.
page-export-save = Save or send
page-language-failed = That language could not be loaded. Connect to the internet and try again.
page-unreadable = That file could not be read. Nothing was changed.
page-download-failed = The single file could not be fetched. Connect to the internet and try again.
page-faulty-line = Line { $number } reads: { $text }
page-copy-fault = Copy the details
page-copied = Copied, ready to paste:
page-copy-by-hand = Copy this and send it:
page-about-title = About Lucie
page-about-version = Version { $version } ({ $build }).
page-about-text = Lucie runs on your device and sends nothing anywhere. It is made with these works:
page-about-translations = The translations are model-written. No native speaker has checked them.
page-about-offline = It is stored on this device, and works offline.
page-about-online = It is not stored for offline use here, so it needs a connection to start.
page-licence-french = French courts by David Bellot (LGPL-2.1)
page-licence-courts = English courts by Adrian Kennard (CC0)
page-licence-included = Software included in Python
page-licence-type = Literata type (OFL-1.1)
page-licence-icons = Lucide icons (ISC)
page-licence-emscripten = Emscripten and musl (MIT)
page-licence-stacktrace = stackframe and error-stack-parser, in Pyodide (MIT)

## The library and the command, which stay in English

lib-bad-round = { $last ->
    [0] This game has only round 0, not { $text }.
   *[other] The round is 0, 1 or 2, not { $text }.
}
lib-bad-home = home is four heights from 0 to 13, for C, D, H and S, not { $text }.
lib-no-such-home = This game starts with home at { $start }, and deals no round from { $text }.
lib-no-fans = deal gives the fans of { $games }, and { $text } has none.
lib-no-such-list =
    Only the companions and The Fan have lists, for easy, normal and hard. In La Belle Lucie, Three
    Shuffles and a Draw and Trefoil, every number of those levels can be won.
lib-bad-budget = The budget is a number from 1 up, or None for no limit.
lib-parse-takes-text = parse takes a layout as str or bytes, not { $type }. Fans can go straight to solve.
lib-parse-takes-no-path = parse takes a file’s contents, not a { $type }: pass path.read_bytes().
lib-solve-takes-fans =
    solve takes a list of fans, each a list of cards, and { $type } is neither. Text goes through
    parse first.

cli-about = La Belle Lucie: deals that can always be won, and an exact solver.
cli-solve = find the most cards that can come home before a reshuffle, or whether a board can be won, and how
cli-file = a layout or a board, one fan or column a line with the back card first; - for standard input
cli-json = print harvest, exact, left and moves as JSON; or verdict and moves, in a game without reshuffles
cli-limit = give up after about N positions, with the same result on every machine
cli-bad-limit = a whole number of positions from 1 to 999,999,999, not “{ $text }”
cli-progress = Searching: about { $positions } positions. Ctrl-C stops; --limit N sets an end.
cli-deal = print the first layout of a numbered deal
cli-number = 1 to 999999999
cli-level = easy, normal (the default), hard or any
cli-exact = { $harvest ->
    [one] { $harvest } card can come home, leaving { $left }.
   *[other] { $harvest } cards can come home, leaving { $left }.
}
cli-unknown = { $harvest ->
    [one] At least { $harvest } card can come home. Whether more can is unknown: the search ran out.
   *[other] At least { $harvest } cards can come home. Whether more can is unknown: the search ran out.
}
cli-move = { $target ->
    [home] { $card } home
    [front] { $card } to the front
   *[other] { $card } on { $target }
}
cli-cannot-read = Cannot read { $path }: { $reason }.
cli-cannot-write = Cannot write the output: { $reason }.

## Boards of the other games, for the command

board-no-cards = No cards were found. Write one column a line, back card first, like KH 2S 8S.
board-many-columns = This game has { $most } columns, so the one with { $card } is one too many.
board-many-cells = { $most ->
    [0] This game has no cells and no stock, so { $card } cannot be here.
   *[other] This game has { $most } cells, so { $card } is one card too many.
}
board-all-face-up = { $card } is marked as face down, but in this game every card is face up.
board-down-on-up =
    { $card } is face down, so it cannot lie on { $under }, which is face up. Write the back card
    first.
board-home-and-out = This puts { $card } on its foundation, but it is on the table too.
board-nowhere = { $card } is neither on its foundation nor on the table.
board-too-deep =
    No deal of this game leads to this column of { $count } cards, since too many are out of sequence:
    the columns are dealt with { $sizes } cards. Write one column a line, not the rows, back card first.
board-too-hidden =
    No deal of this game leads to so many face-down cards: the columns are dealt with { $sizes } of them.
board-unsunk-king =
    No deal of this game leads to { $card } lying on a lower card, since the Kings are dealt to the back.
    Check the game, and write the back card first.
board-none-down =
    This has the shape of a new deal, but no card is marked as face down, so all were read as face up.
    Mark one like <KS>.
board-read = { $count ->
    [0] Read as an empty table.
    [one] Read as one { $pile } of { $sizes }, back card first.
   *[other] Read as { $count } { $pile }s of { $sizes } cards, back card first.
}
board-read-down = Cards face down: { $count }.
board-read-cells = In cells: { $cards }.
board-read-home = Taken as home: { $cards }.
board-read-none-home = No card is home.
board-read-columns = { $count ->
    [one] Line { $line } was read as one column. To make more, give each its own line.
   *[other] Line { $line } was read as { $count } columns. To make it one, put single spaces between its cards.
}
board-read-case-down =
    Cards with a lower-case suit were read as face down, as Solvitaire writes them. If they are face up,
    write all suits in one case.
board-read-case-up = Cards with a lower-case suit were read as face up. Mark a face-down card like <KS>.
cli-game = lucie (the default), three-shuffles, trefoil, fan, freecell, bakers-dozen or russian
cli-no-boards = --game is one of { $games }, and “{ $text }” is not.
cli-other-link = This link is for another game.
cli-try-game = To solve it by its own rules, add --game { $game }.
cli-board-verdict = { $verdict ->
    [unwinnable] This board is unwinnable: every line has been tried.
   *[unknown] Whether this board can be won is unknown: the search ran out.
}
cli-board-winnable = { $moves ->
    [one] This board is winnable, in { $moves } move.
   *[other] This board is winnable, in { $moves } moves.
}
cli-board-move = { $target ->
    [home] { $card } home
    [cell] { $card } to a cell
    [gap] { $card } to a gap
   *[other] { $card } on { $target }
}
