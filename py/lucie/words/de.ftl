### German. Model-written; no native speaker has checked it. en.ftl explains the format.
###
### Glossary, compared with PySolFC, KPatience, Aisleriot and published rules. The player is "Sie".
###
###   patience    Patience       fan        Fächer        foundation  Ablage
###   go home     ablegen        deal       Partie        reshuffle   neu mischen
###   round       Runde          move       Zug           layout      Auslage
###   stock       Talon          waste      Reststapel    cell        Zelle
###   gap         Lücke          suit       Farbe         hint        Tipp
###   coach       Trainer        mistake    Fehler        review      Analyse
###   puzzle      Rätsel         grade      Grad          level       Stufe
###   the draw    Gnadenzug (button: Ziehen)  front card  freie Karte  winnable   lösbar
###   Undo: Zurück     Back to my mistake: Zurück zum Fehler     Start again: Von vorn
###   Ass, Bube, Dame, König (A B D K)      Kreuz, Karo, Herz, Pik
###   Die schöne Lucie, Bäckerdutzend, Lücken, Vierzig und Acht, Russische Patience, FreeCell
###
### A card's forms are `Der` and `der` (nominative), `den` (accusative), `dem` (dative) and `vom`. RANK
### also gives the pronouns `er` and `ihn`.

## Cards

rank = { $rank ->
    [A] Ass
    [T] 10
    [J] { $form ->
        [den] Buben
        [dem] Buben
        [vom] Buben
       *[other] Bube
    }
    [Q] Dame
    [K] König
   *[other] { $rank }
}
suit = { $suit ->
    [C] Kreuz
    [D] Karo
    [H] Herz
   *[S] Pik
}
masculine = { $form ->
    [Der] Der{ " " }
    [der] der{ " " }
    [den] den{ " " }
    [dem] dem{ " " }
    [vom] vom{ " " }
    [er] er
    [ihn] ihn
   *[bare] { "" }
}
feminine = { $form ->
    [Der] Die{ " " }
    [der] die{ " " }
    [den] die{ " " }
    [dem] der{ " " }
    [vom] von der{ " " }
    [er] sie
    [ihn] sie
   *[bare] { "" }
}
neuter = { $form ->
    [Der] Das{ " " }
    [der] das{ " " }
    [den] das{ " " }
    [dem] dem{ " " }
    [vom] vom{ " " }
    [er] es
    [ihn] es
   *[bare] { "" }
}
article = { $rank ->
    [A] { neuter }
    [J] { masculine }
    [K] { masculine }
   *[other] { feminine }
}
card-rank = { $form ->
    [er] { article }
    [ihn] { article }
   *[other] { article }{ rank }
}
card = { article }{ suit }-{ rank }
card-of-suits = { card-rank } in { $suits }
card-alone = { CARD($card) }
card-index = { $rank ->
    [T] 10
    [J] B
    [Q] D
   *[other] { $rank }
}
list-next = { $list }, { $item }
list-or = { $list } oder { $item }

## Piles and moves

pile-foundation = { $deck ->
    [2] Zweite { SUIT($ace) }-Ablage
   *[other] { SUIT($ace) }-Ablage
}
pile-place = Reihe { $row }, Platz { $place }
pile-cell = Zelle { $number }
pile-stock = Talon
pile-waste = Reststapel

label-empty = { $pile }: leer
label-stock = { $pile }: { $count ->
    [one] { $count } Karte
   *[other] { $count } Karten
}
label-card = { $pile }: { CARD($card) }{ $hidden ->
    [0] { "" }
    [one] , darunter { $hidden } verdeckte Karte
   *[other] , darunter { $hidden } verdeckte Karten
}
label-covering = { $pile }: { CARD($card) }, darunter { ALL($behind) }{ $hidden ->
    [0] { "" }
    [one] , { $hidden } verdeckte Karte
   *[other] , { $hidden } verdeckte Karten
}

moved-cards = { $load ->
    [0] { CARD($card) }
    [one] { CARD($card) } mit { $load } Karte
   *[other] { CARD($card) } mit { $load } Karten
}
move-onto = { moved-cards } auf { CARD($target, form: "den") }
move-to-foundation = { moved-cards } auf die Ablage
move-to-cell = { moved-cards } in eine Zelle
move-to-place = { moved-cards } in Reihe { $row }, Platz { $place }
move-reshuffle = Neu mischen
move-draw = Vom Talon ziehen
move-draw-card = { CARD($card) } hervorziehen
move-turn-over = Den Reststapel umdrehen

## For screen readers

said-move = { $move }.
said-in-front = { CARD($card, form: "Der") } liegt jetzt frei.
said-sent-home = { $count ->
    [one] { $count } weitere Karte wurde abgelegt.
   *[other] { $count } weitere Karten wurden abgelegt.
}
said-reshuffled = { $left ->
    [0] Neu gemischt, zum letzten Mal.
   *[other] Neu gemischt. Das geht noch { $left }-mal.
}
said-hint = Tipp: { $pile }.
said-undone = Zurückgenommen: { $move }.
said-redone = Zug wiederhergestellt.
said-dealt = { $title }. { $deal }.

## Why a card did not move

covered = { CARD($card, form: "Der") } liegt nicht frei. Die passenden Karten leuchten.
is-covered = { CARD($card, form: "Der") } liegt nicht frei.
home-once-uncovered = { CARD($card, form: "Der") } kann auf die Ablage, sobald nichts darauf liegt.
needs-other-column = { CARD($card, form: "Der") } wartet, bis { CARD($place, form: "der") } in einer anderen Spalte frei liegt.
follows-already = { CARD($card, form: "Der") } liegt schon hinter { CARD($before, form: "dem") }.
covered-in-suit = { CARD($card, form: "Der") } liegt nicht frei. Die Nachbarkarten der Farbe leuchten.
is-face-down = Diese Karte wird aufgedeckt, sobald sie frei liegt.
needs-front = { $room ->
    [fan] { CARD($card, form: "Der") } wartet auf { EITHER($places, form: "den") } oder eine leere Spalte.
    [cell] { CARD($card, form: "Der") } wartet auf { EITHER($places, form: "den") } oder eine freie Zelle.
    [fan-cell] { CARD($card, form: "Der") } wartet auf { EITHER($places, form: "den") } oder einen freien Platz.
   *[none] { CARD($card, form: "Der") } wartet, bis { EITHER($places, form: "der") } frei liegt.
}
needs-room = { $room ->
    [cell] { CARD($card, form: "Der") } braucht eine freie Zelle.
   *[fan-cell] { CARD($card, form: "Der") } braucht eine leere Spalte oder eine freie Zelle.
}
only-home =
    { CARD($card, form: "Der") } kann nur auf die Ablage. Dorthin muss zuerst { CARD($needed, form: "der") }.
run-too-long = Der freie Platz reicht nicht, um { $count } Karten auf einmal umzulegen.
drag-to-take-back =
    { CARD($card, form: "Der") } ist abgelegt. Zum Zurückholen ziehen Sie { RANK($card, form: "ihn") }
    herunter.
foundation-needs = Auf diese Ablage kommt als Nächstes { EITHER($cards, form: "der") }.
stock-is-spent = Der Talon ist aufgebraucht.
takes-foundation = Diese Ablage ist vollständig.
takes-cell = In eine Zelle passt eine beliebige Karte.
takes-waste = Hier landen die Karten vom Talon.

gap-takes = In diese Lücke passt { EITHER($cards, form: "der") }.
gap-is-dead = In eine Lücke hinter einem König oder einer anderen Lücke passt nichts.
needs-gap = { CARD($card, form: "Der") } braucht eine Lücke hinter { CARD($before, form: "dem") }.
needs-edge = { CARD($card, form: "Der") } braucht eine Lücke am Anfang einer Reihe.
in-its-run = { CARD($card, form: "Der") } liegt schon richtig.
drag-to-other-row = { in-its-run } Sie können { RANK($card, form: "ihn") } in eine andere Reihe ziehen.

## The bar and the message line

stat-reshuffles = Mischen
stat-stock = Talon
stat-pass = Durchgang
stat-moves = Züge
stat-deal = Partie
stat-daily = Tagesspiel
stat-puzzle = Rätsel
stat-lesson = Lektion
stat-grade = Grad
stat-rung = Sprosse
stat-goal = abzulegen
stat-par = { $count ->
   *[other] ablegbar
}
draw = Ziehen
draw-choose = Tippen Sie auf die Karte, die Sie hervorziehen möchten.
draw-list = Liste zeigen
draw-which = Welche Karte?
could-be-drawn = „{ draw }“ kann die Karte nach vorn holen.
tap-its-place = Tippen Sie nun auf einen markierten Platz.

level-easy = Leicht
level-normal = Normal
level-hard = Schwer
level-any = Zufall
short-level-easy = { level-easy }
short-level-normal = { level-normal }
short-level-hard = { level-hard }
short-level-any = { level-any }
short-level-own = Eigene
no-promise = Ungewiss

deal-numbered = { $level ->
    [easy] Leichte Partie { $number }
    [normal] Normale Partie { $number }
    [hard] Schwere Partie { $number }
    [any] Zufallspartie { $number }
   *[other] Partie { $number }
}
deal-of-day = { $level ->
    [easy] Leichte Partie vom { $date }
    [normal] Normale Partie vom { $date }
    [hard] Schwere Partie vom { $date }
   *[other] Partie vom { $date }
}
deal-own = Ihre eigene Auslage
deal-puzzle = Rätsel { $grade }-{ $number }
deal-lesson = Lektion { $number }
deal-rung = Sprosse { $number }
deal-slip = Ein Fehler zum Ausbessern
deal-of-game = { $title }: { $deal }
share-layout = Auslage für { $title }: #{ $link }

got-it = Verstanden
home = Ablage
promise = Hier ist jede Partie zu gewinnen.
teach-me = Mit Anleitung
just-play = Einfach spielen
count-explained = { $count ->
    [one] Mit den besten Zügen ist in dieser Runde noch { $count } Karte ablegbar.
   *[other] Mit den besten Zügen sind in dieser Runde noch { $count } Karten ablegbar.
}
yes = Ja
no = Nein
offer-sending = Sollen Karten automatisch abgelegt werden, wenn es nicht schadet?
room-for-fans =
    Dieser Bildschirm hat Platz für echte Fächer. Fächer oder Reihen wählen Sie in den
    Einstellungen.
said-lit = Es leuchten: { ALL($cards) }.
said-suit-lit = Es leuchtet: { SUIT($card) }.
said-unlit = Keine Karte leuchtet.
back-to-deal = Zurück zu Ihrer Partie ({ $deal }).
kept-by-undo = Ihre laufende Partie bleibt erhalten. „Zurück“ führt wieder hin.
kept-on-shelf = Ihre laufende Partie finden Sie im Menü unter „Meine Partien“.
shelf-is-full = Lucie behält { $most } offene Partien. Die älteste wurde daher entfernt.
game-too-long = Diese Partie hat { $most } Züge erreicht, mehr lassen sich nicht speichern.
engine-fault = Im Spiel ist etwas schiefgegangen ({ $fault }). Es geht bei der letzten guten Stellung weiter.

## The coach

undo = Zurück
go-back = Zurück zum Fehler
go-to-turn = Zurück zur Wende
why = Warum?
start-again = Von vorn
back-before = Ihr Fehler war: { $move }.
back-at-turn = Hier kippte die Partie: { $move }.
back-why = Hier, direkt davor, ist der Sieg noch sicher.
taken-back = Sie haben { CARD($card, form: "den") } von der Ablage zurückgeholt.
play-on = Weiterspielen
thinking = Ein guter Zug wird gesucht …
stop-thinking = Abbrechen

ask-more = { $count ->
    [one] In dieser Runde lässt sich noch { $count } Karte ablegen.
   *[other] In dieser Runde lassen sich noch { $count } Karten ablegen.
}
had-to-move = { CARD($card, form: "Der") } hätte zuerst weggemusst.
covered-too-soon = Es war falsch, { CARD($card, form: "den") } zuzudecken.
took-room = Es war falsch, einen freien Platz für { CARD($card, form: "den") } zu verbrauchen.
draw-too-soon = Es war zu früh, { CARD($card, form: "den") } hervorzuziehen.
draw-was-needed = Der Gnadenzug war für { CARD($card, form: "den") } nötig.
move-costs = { $count ->
    [one] Ihr Zug kostet in dieser Runde { $count } Karte.
   *[other] Ihr Zug kostet in dieser Runde { $count } Karten.
}
round-ahead = { $count ->
    [one] In dieser Runde lässt sich { $count } Karte ablegen.
   *[other] In dieser Runde lassen sich { $count } Karten ablegen.
}
round-was-perfect = { $count ->
    [0] Es ließ sich keine Karte ablegen.
    [1] Eine perfekte Runde!
   *[other] Perfekte Runde: alle { $count } abgelegt!
}
round-fell-short = { $count ->
    [one] { $count } Karte mehr wäre möglich gewesen.
   *[other] { $count } Karten mehr wären möglich gewesen.
}
landed-lost = Von hier aus ist die Partie nicht zu gewinnen.
sure-win-gone = Der Sieg ist nicht mehr sicher.
no-more = Keine Karte lässt sich mehr ablegen.
round-is-spent = In dieser Runde lässt sich nichts mehr ablegen. Drücken Sie „Neu mischen“.
too-tangled = Diese Auslage ist zu verwickelt, um sie ganz zu prüfen.
doomed = Die Partie ist nicht mehr zu gewinnen.
early-reshuffle = { $count ->
    [one] Durch das Mischen blieb { $count } Karte liegen.
   *[other] Durch das Mischen blieben { $count } Karten liegen.
}

hint-draw-card = { $kind ->
    [home] Ziehen Sie jetzt { CARD($card, form: "den") } hervor. Dann kann { RANK($card, form: "er") } auf die Ablage.
    [build] Ziehen Sie jetzt { CARD($card, form: "den") } hervor. Dann lässt { RANK($card, form: "er") } sich umlegen.
   *[place] Ziehen Sie jetzt { CARD($card, form: "den") } hervor, um daran anzulegen.
}
hint-nudge = { CARD($card, form: "Der") } kann als Nächstes auf die Ablage. Wie?
hint-chain = Folgen Sie den Zahlen, um { CARD($card, form: "den") } abzulegen.
missed-run = Die nummerierten Züge bringen { CARD($card, form: "den") } auf die Ablage.
numbers-keep = Die nummerierten Züge verschenken nichts.
step-blocked = Sie haben Schritt { $count } verbaut.
hint-no-sure-win = Ein sicherer Sieg ist nicht in Sicht.
hint-none = Es wurde kein nützlicher Zug gefunden.
hint-none-reshuffle = Es wurde kein nützlicher Zug gefunden. Mischen Sie neu.

## The coach in the other games

purpose-turns-up = Das deckt eine Karte auf.
hint-move = Legen Sie { CARD($card, form: "den") } um.
hint-send-home = Legen Sie { CARD($card, form: "den") } ab.
hint-looked = Dafür habe ich die verdeckten Karten angesehen.
hint-draw = { $count ->
    [one] Ziehen Sie { $count } Karte, dann kommt { CARD($card, form: "der") }.
   *[other] Ziehen Sie { $count } Karten, dann kommt { CARD($card, form: "der") }.
}
purpose-frees = Das macht { CARD($card, form: "den") } frei.
purpose-uncovers = Das legt einen Platz für { CARD($card, form: "den") } frei.
purpose-place = Das schafft einen Platz für { CARD($card, form: "den") }.
purpose-before = Das geschieht, bevor { CARD($card, form: "der") } darauf kommt.
purpose-digs = Das hilft, { CARD($card, form: "den") } freizulegen.
purpose-follows = Dann kann { CARD($card, form: "der") } folgen.
purpose-completes = Damit ist eine Ablage vollständig.
purpose-orders = { $count ->
    [one] Das ordnet { $count } weitere Karte.
   *[other] Das ordnet { $count } weitere Karten.
}
purpose-room = So lässt sich { CARD($card, form: "der") } umlegen.
purpose-saves = Sonst wird die Karte beim nächsten Ziehen begraben.
purpose-next-pass = Der nächste Durchgang bringt { CARD($card, form: "den") }.
purpose-empties = { $kind ->
    [cell] Das räumt eine Zelle für { CARD($card, form: "den") }.
    [place] Das öffnet eine Lücke für { CARD($card, form: "den") }.
   *[fan] Das räumt einen Platz für { CARD($card, form: "den") }.
}
hint-reshuffle = Mischen Sie jetzt neu. Die Karten fallen so, dass die Partie aufgehen kann.
hint-none-unsure = Es wurde kein nützlicher Zug gefunden, doch ein Sieg ist nicht ausgeschlossen.
no-longer-winnable = Diese Partie ist nicht mehr zu gewinnen.
not-winnable = Von hier ist diese Partie nicht zu gewinnen.
never-winnable = Diese Partie geht nicht auf, wie man sie auch spielt.
round-put-in-order = { $count ->
    [one] Nach Runde { $round } liegt { $count } Karte richtig.
   *[other] Nach Runde { $round } liegen { $count } Karten richtig.
}

## The review

review = Analyse
review-played = Ihr Zug: { $move }.
review-better = Besser war: { $move }.
review-wins = Ein Weg zum Sieg begann mit: { $move }.
review-try = Ausprobieren
review-thinking = Die Partie wird durchgesehen …
review-position = Zug { $number } von { $last }.
review-next-move = Es folgt Zug { $number }: { $move }.
review-end = { $slips ->
    [0] In dieser Partie wurde kein Fehler gefunden.
    [1] Hier endete die Partie, mit einem Fehler.
   *[other] Hier endete die Partie, mit { $slips } Fehlern.
}
review-decided = Das hat die Partie entschieden.
review-unsure = Danach war der Sieg nicht mehr sicher.
review-no-slips = In dieser Partie wurde kein Fehler gefunden.
review-no-moves = Mit „Ausprobieren“ spielen Sie von hier aus weiter.
review-no-line = Kein gefundener Zug führt weiter. Gehen Sie zurück und fragen Sie erneut.
review-is-won = Hier ist die Partie gewonnen. Gehen Sie zurück und fragen Sie erneut.
best-line-begins = Hier beginnen die besten Züge.
best-line-move = Bester Zug: { $move }.
best-line-wins = Die besten Züge führen zum Sieg.
best-line-ends = { $count ->
    [one] Mit den besten Zügen ist am Ende der Runde { $count } Karte abgelegt.
   *[other] Mit den besten Zügen sind am Ende der Runde { $count } Karten abgelegt.
}
practice = Das ist eine Übung und zählt nicht.
practice-found = Ja, Sie haben den Zug gefunden!
practice-won = Gewonnen! Das war eine Übung und zählt nicht.
chart-of-reach = Karten, die am Rundenende abgelegt sein können
chart-reach = { $count ->
    [one] Am Ende dieser Runde kann { $count } Karte abgelegt sein.
   *[other] Am Ende dieser Runde können { $count } Karten abgelegt sein.
}
chart-of-outlook = War die Partie noch zu gewinnen?
chart-winnable = Von hier ist die Partie zu gewinnen.
chart-unwinnable = Von hier ist die Partie nicht zu gewinnen.
chart-unknown = Ob von hier zu gewinnen ist, bleibt offen.

## The end of a game

won = Gewonnen!
score-round = Runde { $number }
    .figures = { $home } von { $possible }
    .perfect = Nichts verpasst
score-time = Zeit
score-stars = Sterne
score-moves = { $count ->
    [one] Zug
   *[other] Züge
}
score-home = { $count ->
    [one] Karte abgelegt
   *[other] Karten abgelegt
}
score-wins = { $count ->
    [one] Sieg in Folge
   *[other] Siege in Folge
}
score-days = { $count ->
    [one] Tag in Folge
   *[other] Tage in Folge
}
your-best = Ihr Rekord!
to-beat = Zu schlagen: { $stars }, { moves }, { $time }.
contest = Ergebnis
    .you = Sie
    .friend = Freund
lost = Es geht nicht weiter
lost-stuck = Kein Zug ist möglich, und Sie können nicht mehr mischen.
lost-with-builds = Züge gibt es noch, aber keine Karte lässt sich mehr ablegen.
lost-no-move = Kein Zug ist möglich.
lost-in-circles = Züge gibt es noch, aber keine Zugfolge führt weiter.
decided-at = Zug { $number } hat die Partie entschieden.
turned-unseen =
    Die Partie kippte bei Zug { $number }, vielleicht wegen Karten, die Sie nicht sehen konnten.
sure-until = Nach Zug { $number } war der Sieg nicht mehr sicher.
of-three-stars = { " " }von 3 Sternen.
stars-one =
    Zwei gibt es für einen Sieg ohne „Tipp“, „Analyse“, „Warum?“, „Zurück zum Fehler“ und „Zurück
    zur Wende“.
stars-two = Drei gibt es für einen Sieg ohne „Zurück“ und „Von vorn“.
stars-two-repeat = Eine schon gespielte Partie bringt höchstens zwei.
stars-three = Ganz aus eigener Kraft!

## Today

today = Heute
daily-unplayed = Nicht gespielt
daily-under-way = Begonnen
daily-not-won = Nicht gewonnen
no-streak-yet = Gewinnen Sie ein Tagesspiel von heute, um eine Serie zu beginnen.
streak-is-due = Mit einem Sieg in einer der heutigen Partien geht die Serie weiter.
streak-at-stake = { $count ->
    [one] Gewinnen Sie heute eine der gestrigen Partien, um Ihre Serie von { $count } Tag zu retten.
   *[other] Gewinnen Sie heute eine der gestrigen Partien, um Ihre Serie von { $count } Tagen zu retten.
}
play-yesterday = Die gestrige Partie spielen
catching-up = Ein früherer Tag füllt den Kalender, zählt aber nicht für die Serie.
caught-up = Dieser Tag ist jetzt im Kalender eingetragen.
month-earlier = Voriger Monat
month-later = Nächster Monat
calendar-day = { $stars ->
    [0] { $date }
    [one] { $date }: gewonnen, { $stars } Stern
   *[other] { $date }: gewonnen, { $stars } Sterne
}
share-result = Teilen
shared-result = { $name }, { $date }, { $level } { $stars } { $rounds }
shared-puzzle = { $name }, { $deal } { $stars }
shared-layout = { $name } { $stars }

## Puzzles

puzzles = Rätsel
learn = Lektionen und Rätsel
puzzles-about =
    Eine Runde, ohne Mischen. Alle Karten lassen sich ablegen, aber nur in der richtigen
    Reihenfolge.
ladder = Leiter
    .title = Die Rätselleiter
    .next = Als Nächstes: { deal-rung }
    .solved = { $count } von { $all } gelöst
next-rung = Nächste Sprosse
todays-puzzle = Rätsel des Tages
    .note = { $outcome ->
        [clean] Grad { $grade }, auf Anhieb gelöst
        [solved] Grad { $grade }, gelöst
        [tried] Grad { $grade }, noch nicht gelöst
       *[new] Grad { $grade }
    }
puzzle-figure-grade = Grad
puzzle-figure-tried = Versucht
puzzle-figure-solved = Gelöst
puzzle-figure-clean = Auf Anhieb
puzzle-task = Legen Sie alle Karten ab. Die Reihenfolge zählt.
goal-task = { $count ->
    [one] Legen Sie noch { $count } Karte ab.
   *[other] Legen Sie noch { $count } Karten ab.
}
goal-is-gone = Von hier aus ist das Ziel nicht zu erreichen.
went-wrong-at = Der Fehler lag bei Zug { $number }.
falls-short = { $count ->
    [one] Selbst mit den besten Zügen fehlt nun { $count } Karte.
   *[other] Selbst mit den besten Zügen fehlen nun { $count } Karten.
}
solved = Gelöst!
puzzle-clean = { $deal }, auf Anhieb.
puzzle-solved = { $deal }: Alle Karten sind abgelegt.
rung-solved = { $deal }: Das Ziel ist erreicht.
key-move = Der Schlüsselzug: { $move }.
key-move-first = Der Schlüsselzug: { $move }, bevor { CARD($card, form: "der") } daraufkommt.
back-to-game = Zurück zur Partie

own-slips = Ihre eigenen Fehler
    .about = Jeder Fehler kommt hier wieder, bis Sie ihn an einem späteren Tag ohne Hilfe ausbessern.
    .due = { $count } auszubessern
slip-cards = { $cost ->
    [one] { $cost } Karte
   *[other] { $cost } Karten
}
slip-lost = { $when ->
    [today] Hier haben Sie heute { slip-cards } verloren.
    [yesterday] Hier haben Sie gestern { slip-cards } verloren.
    [weekday] Am { $date } haben Sie hier { slip-cards } verloren.
   *[date] Am { $date } haben Sie hier { slip-cards } verloren.
}
slip-task = { $count ->
    [one] Legen Sie { $count } Karte ab.
   *[other] Legen Sie { $count } Karten ab.
}
slip-comes-back = Die Stellung kommt wieder, bis Sie sie an einem späteren Tag ohne Hilfe lösen.
slip-is-mended = Das Ziel ist erreicht, und dieses Rätsel kommt nicht wieder.
next-slip = Nächster Fehler

## Lessons

lessons-about = Sechs kurze Lektionen zur schönen Lucie. Ihre Partie wartet so lange.
lesson-is-done = Lektion { $number }, geschafft ✓
lesson-done = Gut gemacht!
next-lesson = Nächste Lektion
lesson-go-on = Gut. Legen Sie nun alle Karten ab.
lesson-send-home = Nur die oberste Karte ist frei. Ein Tippen legt { CARD($card, form: "den") } ab.
lesson-build =
    Angelegt wird an die nächsthöhere Karte der Farbe: Legen Sie { CARD($card, form: "den") } auf
    { RANK($target, form: "den") }.
teach-build =
    Eine freie Karte kommt auf die Ablage oder die nächsthöhere ihrer Farbe. Legen Sie
    { CARD($card, form: "den") } um.
teach-dig =
    Suchen Sie einen Zug, der eine Karte zum Ablegen freilegt. Legen Sie
    { CARD($card, form: "den") } um.
teach-order =
    Eine zugedeckte Karte sitzt fest, die Reihenfolge zählt also. Legen Sie zuerst
    { CARD($card, form: "den") } um.
teach-king = In einen leeren Fächer darf nur ein König. Legen Sie { CARD($card, form: "den") } um.
teach-cell =
    Jede Farbe wird der Reihe nach abgelegt. Eine Zelle fasst eine Karte: Parken Sie dort
    { CARD($card, form: "den") }.
teach-colours =
    Angelegt wird abwärts, Rot und Schwarz im Wechsel. Legen Sie { CARD($card, form: "den") } um.
teach-run =
    Mit einer freien Zelle ziehen zwei passende Karten gemeinsam. Legen Sie
    { CARD($card, form: "den") } samt der Karte darauf um.
lesson-1 = So werden Karten bewegt
    .guide = Jede Farbe wird vom Ass bis zum König abgelegt. Tippen Sie auf { CARD($a, form: "den") }.
    .done =
        Eine freie Karte kommt auf die Ablage oder auf die nächsthöhere ihrer Farbe. Sobald nichts mehr im
        Weg ist, wird der Rest von selbst abgelegt.
lesson-2 = Erst alles ablegen, dann mischen
    .guide = Legen Sie ab, was geht, und mischen Sie erst dann. Ordentliche Fächer zählen nicht.
    .wrong = Sicher sind nur abgelegte Karten, und nun bleiben zu viele übrig.
    .reshuffled = Es sind nur noch wenige Karten, daher fallen sie günstiger. Legen Sie sie ab.
    .done = Nur die Ablagen bleiben. Legen Sie vor dem Mischen jede mögliche Karte ab.
lesson-3 = Ein König ist eine Falle
    .guide =
        { CARD($a, form: "Der") } sperrt { RANK($b, form: "den") } ein. Legen Sie die anderen Farben
        ab, dann mischen Sie.
    .wrong = Die eingesperrten Karten hätten warten können. Nun bleiben zu viele übrig.
    .reshuffled = Das Mischen hat die Falle geöffnet. Legen Sie den Rest ab.
    .done =
        Ein König hält die unter ihm liegenden Karten seiner Farbe bis zum Mischen fest. Spielen Sie
        die anderen Farben.
lesson-4 = Die letzte Karte liegen lassen
    .guide =
        { CARD($a, form: "Der") } passt auf { RANK($b, form: "den") }, liegt aber allein im Fächer. Was
        würde der Zug freilegen?
    .wrong = Die letzte Karte eines Fächers legt nichts frei.
    .done =
        Wer die letzte Karte eines Fächers umlegt, macht nichts frei und bedeckt eine Karte, die vielleicht
        noch wegmuss.
lesson-5 = Welche Karte zuerst
    .guide =
        { CARD($a, form: "Der") } und { RANK($b, form: "der") } lassen sich umlegen. Was muss zuerst
        weg, damit { CARD($c, form: "der") } frei wird?
    .wrong = Darunter liegt { CARD($c, form: "der") }.
    .done =
        Bevor Sie eine Karte bedecken, prüfen Sie, ob sie erst wegmuss. Graben Sie nach Karten, die bald auf
        die Ablage können.
lesson-6 = Angelegt ist festgelegt
    .guide =
        Auf { RANK($b, form: "dem") } bliebe { CARD($a, form: "der") } bis zum Ablegen liegen. Sehen Sie
        nach, was darunter liegt.
    .wrong = { CARD($a, form: "Der") } kann jetzt nur noch auf die Ablage, und dazu fehlt { RANK($c, form: "der") }.
    .done =
        Von der nächsthöheren ihrer Farbe kommt eine Karte nur noch auf die Ablage. Legen Sie sie nie über
        eine niedrigere.

## Dialogs

cancel = Abbrechen
close = Schließen
deal-cards = Geben
new-game = Neue Partie
level = Stufe
giving-up = Eine aufgegebene Partie gilt als verloren, bis Sie sie gewinnen.
leaving-undo = „Zurück“ holt sie wieder.

reshuffle-now = Jetzt neu mischen?
keep-playing = Weiterspielen
which-move = Welcher Zug?

pick = Partie wählen
pick-number = Nummer der Partie, von 1 bis 999.999.999

layout = Auslage eingeben
layout-how =
    Spielen Sie „{ $title }“ mit echten Karten? Schreiben Sie einen Fächer pro Zeile, die unterste
    Karte zuerst, etwa KH 2S 10D. Abgelegte Karten lassen Sie weg.
layout-letters =
    Die Werte sind A, 2 bis 10, B, D und K (oder J, Q und K). Danach folgt die Farbe: ♣ ♦ ♥ ♠ oder englisch
    C (Kreuz), D (Karo), H (Herz), S (Pik). DD ist also die Karo-Dame, KD der Karo-König.
layout-by-tapping = Oder die Karten antippen
layout-earlier = Frühere Karten zurückholen
layout-field = Die Fächer
layout-reshuffles = Wie oft noch mischen
lay-out = Auslegen
looks-like-other-game =
    Das sieht nach einer Partie { $title } aus. Sie wurde als Fächer gelesen, nach den Regeln des gewählten
    Spiels.
layout-deep-fans =
    Solche Fächer kommen in diesem Spiel nicht vor. Prüfen Sie, ob jede Zeile ein Fächer ist, mit
    der untersten Karte zuerst.
layout-read-fans = { $count ->
    [1] Zeile { $line } wurde als ein Fächer gelesen. Sollen es mehrere sein, schreiben Sie jeden in eine eigene Zeile.
   *[other] Zeile { $line } wurde als { $count } Fächer gelesen. Soll es einer sein, trennen Sie die Karten durch je ein Leerzeichen.
}
layout-read-stacks =
    Die Leerzeilen wurden als Trennung von { $count } Stapeln gelesen. Ohne sie ist jede Karte ein
    Stapel.
layout-read-numbers = Die Zahl am Anfang jeder Zeile wurde als Zeilennummer gelesen, nicht als Karte.

deck = Karten antippen
deck-begin = Fächer { $number }: Tippen Sie zuerst auf die unterste Karte.
deck-fan = Fächer { $number }: { ALL($cards) }.
deck-fan-ended = Fächer { $number } ist fertig. Die nächste Karte beginnt Fächer { $next }.
deck-correct = Fächer { $number }: Welche Karte ersetzt { CARD($card, form: "den") }?
deck-insert = Fächer { $number }: Welche Karte kommt auf { CARD($card, form: "den") }?
deck-how = Um eine frühere Karte zu berichtigen, tippen Sie auf sie und dann auf die richtige.
deck-take-back = Zurück
deck-next-fan = Nächster Fächer
deck-same-fan = Längerer Fächer
deck-clear = Von vorn
deck-done = Fertig

games = Spiel wählen
games-kept = Jede Partie wartet dort, wo Sie aufgehört haben.
my-games = Meine Partien
    .none = Hier erscheinen die Partien, die Sie spielen.
    .review =
        Die Analyse einer nicht gewonnenen Partie zählt als Hilfe, falls Sie sie später gewinnen.
moves = { $count ->
    [one] { $count } Zug
   *[other] { $count } Züge
}
under-way = Begonnen: { moves }, { $home } abgelegt
layout-begins = Erste Karte: { CARD($card) }
remove = Entfernen
remove-question = Diese Auslage entfernen?
remove-warning =
    Die Partien mit dieser Auslage werden ebenfalls entfernt und lassen sich nicht zurückholen.

stars = { $count ->
    [1] ★☆☆
    [2] ★★☆
   *[3] ★★★
}
past-won = Gewonnen { $stars }
past-lost = Verloren

settings = Einstellungen
switch-tap_place = Erst Karte, dann Ziel antippen
switch-left_handed = Für Linkshänder
switch-four_colours = Vierfarbiges Blatt
switch-high_contrast = Tisch mit hohem Kontrast
switch-sounds = Leise Kartengeräusche
switch-timer = Die Zeit anzeigen
switch-send_home = Karten automatisch ablegen
switch-nudge = Der Tipp nennt zuerst nur das Ziel
switch-no_letter_keys = Buchstabentasten abschalten
switch-plain_indices = J, Q und K auf den Bildkarten
language = Sprache
choice-table = Tisch
    .green = Grün
    .blue = Blau
    .wine = Weinrot
    .light = Hell
choice-deck = Karten
    .auto = Nach Größe
    .large = Großdruck
    .classic = Englisch
    .french = Französisch
choice-spread = Fächer
    .rows = In Reihen
    .fans = Echte Fächer
choice-back = Rückseiten
    .lattice = Gitter
    .lilies = Lilien
    .shells = Muscheln
fans-need-room = Wenn der Platz reicht
choice-speed = Animation
    .slow = Langsam
    .normal = Normal
    .fast = Schnell
    .off = Keine
coach = Trainer
coach-full = Mit Anleitung
    .note = Weist sofort auf jeden Fehler hin.
coach-reshuffles = Zwischen den Runden
    .note = Sagt, wann es Zeit zum Mischen ist und wie die Runde lief.
coach-off = Still
    .note = Meldet sich nur, wenn Sie fragen.

stats = Statistik: { $title }
figures = Partien
all-deals = Alle Partien
figure = { $number }
no-figure = –
percent = { $number } %
figure-share = Anteil der Siege
figure-perfect = Perfekte Runden
figure-accuracy = Genauigkeit
figure-won = Gewonnen
    .cell = { $won } von { $played }
figure-streak = Siege in Folge (Rekord)
    .cell = { $streak } ({ $best })
figure-three-stars = Drei Sterne
figure-best-time = Bestzeit
more-figures = Weitere Zahlen
figure-first-try = Siege auf Anhieb
stats-first-try = „Auf Anhieb“ heißt: in einer neuen Partie, ohne „Zurück“ und „Von vorn“.
daily-streak =
    Serie im Tagesspiel: { $now ->
        [one] { $now } Tag
       *[other] { $now } Tage
    }. Ihr Rekord: { $best ->
        [one] { $best } Tag
       *[other] { $best } Tage
    }.
stats-accuracy =
    Die Genauigkeit vergleicht, wie viele Karten Sie abgelegt haben und wie viele möglich waren, als
    Sie eine Runde zum ersten Mal zu Ende spielten.
accuracy-chart = { $unit ->
    [months] Genauigkeit, Monat für Monat
   *[games] Genauigkeit, Partie für Partie
}
    .text = Sie lag anfangs bei { $first } % und liegt jetzt bei { $last } %. Der Tiefstand war { $least } %.
try-level = { $level ->
    [hard] Bereit für Schwer?
   *[normal] Bereit für Normal?
}
    .why = Mindestens 8 Ihrer letzten 10 Partien hier brachten drei Sterne.

transfer = Sicherung und andere Geräte
transfer-why =
    Eine Datei enthält Ihre Partien, Ergebnisse und Einstellungen. Importieren Sie sie auf einem
    anderen Gerät, dann hat es die Partien und Ergebnisse beider Geräte.
export = In eine Datei exportieren
import = Aus einer Datei importieren
import-question = Auf diesem Gerät hinzufügen?
import-results = Gespielte Partien: { $played } mehr. Gewonnene Partien: { $won } mehr.
import-new = Neu unter „Meine Partien“: { $count }.
import-further = Partien, die zum späteren Stand der Datei vorrücken: { $count }.
import-parted =
    In der Datei anders gespielte Partien: { $count }. „Meine Partien“ zeigt dann beide Fassungen.
import-left-out =
    Partien, deren Züge nicht übernommen werden, weil „Meine Partien“ voll ist: { $count }.
import-streaks = Eine Siegesserie wird kürzer, da auch die Niederlagen der Datei zählen.
import-settings = Die Einstellungen aus der Datei, da dieses Gerät keine eigenen hat.
import-progress = Andere Fortschritte, etwa Sterne, Lektionen oder Rätsel.
import-nothing-new = Die Datei enthält nichts, was auf diesem Gerät fehlt.
import-damaged = { $count ->
    [one] { $count } Eintrag der Datei ist nicht lesbar und wird beiseitegelegt.
   *[other] { $count } Einträge der Datei sind nicht lesbar und werden beiseitegelegt.
}
import-keeps = Jede Partie, die schon hier ist, bleibt erhalten.
import-confirm = Hinzufügen
afresh = Ganz neu anfangen
    .question = Alle Partien und Ergebnisse löschen?
    .warning =
        Das löscht auf diesem Gerät die Partien, Statistiken, Serien, Lektionen und Rätsel aller
        Spiele. Ihre Einstellungen bleiben. Nur eine exportierte Datei kann den Rest zurückholen.
    .confirm = Löschen
    .done = Alle Partien und Ergebnisse wurden gelöscht.

keys = Tasten
about = Über Lucie
key-head = Taste
    .does = Wirkung
key-arrows = Pfeiltasten
    .does = Von Stapel zu Stapel gehen
key-play = Eingabe oder Leertaste
    .does = Von diesem Stapel spielen
key-moves = M
    .does = Alle Züge des Stapels zeigen
key-undo = U oder Strg+Z
    .does = Zug zurücknehmen
key-redo = Y oder Strg+Y
    .does = Zug wiederherstellen
key-hint = H
    .does = Tipp
key-reshuffle = R
    .does = Neu mischen oder eine Karte hervorziehen
key-light = L
    .does = Die nächsten Karten hervorheben, dann jede Farbe
key-new = N
    .does = Neue Partie
key-escape = Esc
    .does = Ein Fenster schließen, eine aufgenommene Karte zurücklegen oder den Gnadenzug abbrechen
key-list = ?
    .does = Diese Liste zeigen

## Help for every game

help = { $title }: So wird gespielt
help-aim = Das Ziel
    .aim = Bringen Sie alle Karten auf die Ablagen, jede in einer Farbe vom Ass bis zum König.
help-promise = Die Stufen und unser Versprechen
    .promise =
        Jede Partie, die Sie mit „Neu“ auf Leicht, Normal oder Schwer bekommen, ist zu gewinnen.
        „Zufall“ ist reine Glückssache: Eine solche Partie kann unlösbar
        sein, ebenso wie eine Nummer, die Sie selbst wählen.
    .coach =
        Folgen Sie in einer lösbaren Partie von Anfang an den Tipps, dann gewinnen Sie. Hat ein Spiel verdeckte Karten oder wird neu gemischt, kennt der Trainer auch das. Sie nicht, eine solche Niederlage ist also nicht unbedingt Ihre Schuld. „Zurück
        zur Wende“ führt zur letzten Stellung, von der aus er einen Weg zum Sieg kennt.
help-table = Am Tisch
    .hands =
        Tippen Sie auf eine Karte, um sie zu spielen, oder ziehen Sie sie an die gewünschte Stelle.
        Lässt sich eine Karte nicht spielen, leuchten beim Antippen die Karten, auf die sie wartet.
        Wo es Ablagen gibt, lässt ein Tippen darauf deren Farbe leuchten. Über den Titel wählen Sie ein anderes
        Spiel.
    .keys = Auf der Tastatur führen die Pfeile von Stapel zu Stapel, und die Eingabetaste spielt.
    .places =
        Ziehen ist nie nötig: Mit „{ switch-tap_place }“ in den Einstellungen wählen Sie unter den
        markierten Plätzen.
help-results = Sterne und Ergebnisse
    .stars =
        Ein Sieg bringt einen Stern, zwei ohne „Tipp“, „Analyse“, „Warum?“, „Zurück zum Fehler“ und
        „Zurück zur Wende“, drei auch ohne
        „Zurück“ und „Von vorn“. Was der Trainer ungefragt sagt, kostet nichts. Eine schon gespielte
        Partie bringt höchstens zwei Sterne und keine Bestzeit.
    .loss =
        Eine Partie, die Sie mit „Neu“ aufgeben oder die in einer Sackgasse endet, gilt als
        verloren, bis Sie sie gewinnen. Eine nur unterbrochene ist weder gewonnen noch verloren. Es
        gelten die Zahlen des ersten Sieges, und für Serien zählt die Reihenfolge, in der die
        Partien zuerst endeten.
    .accuracy = Für die Genauigkeit zählt Ihr erster Versuch in jeder Runde, sobald sie beendet ist.
    .clock = Die Uhr steht, solange der Tisch verdeckt oder ausgeblendet ist.
help-review = Die Analyse
    .review =
        „Analyse“ öffnet eine beendete Partie beim folgenreichsten Fehler und zeigt einen besseren
        Zug. Probieren Sie ihn aus, ohne dass es zählt, oder gehen Sie die Partie Zug für Zug durch.
        „Meine Partien“ bewahrt die letzten 200 auf.
help-today = Heute
    .daily =
        Jeden Tag gibt es ein Rätsel und eine Partie pro Stufe, für alle dieselben. Gewinnen Sie
        eine Partie am selben oder am nächsten Tag, dann wächst Ihre Serie. Vergangene Tage lassen
        sich im Kalender nachholen.
help-keeping = Partien aufbewahren
    .saved =
        Jeder Zug wird auf diesem Gerät gespeichert, und nichts wird verschickt. „In eine Datei
        exportieren“ unter „Statistik“ legt eine Sicherung an.
    .apple =
        Safari kann die Daten einer Website nach einer Woche ohne Besuch löschen. Das verhindern Sie, indem
        Sie Lucie über das Teilen-Menü zum Home-Bildschirm hinzufügen. Auf iPhone und iPad beginnt das
        installierte Spiel aber leer: Exportieren Sie erst hier, und importieren Sie dann dort.
    .file =
        Wenn Sie mit der Einzeldatei spielen, können Ihre Partien an deren Namen und Ordner gebunden
        sein. Exportieren Sie sie, bevor Sie die Datei verschieben, umbenennen oder ersetzen.

## The games

game =
    .to-empty = { moved-cards } in Spalte { $number }
    .needs-empty = { CARD($card, form: "Der") } braucht eine leere Spalte.
    .fan = Spalte { $number }
    .empty-fan = Eine leere Spalte bleibt leer.
    .could-gain = Eine Karte kann jetzt noch auf die Ablage.
    .shared = Lucie, { $title }
    .easy = Lösbar, und verzeiht viel.
    .normal = Lösbar, mit etwas Nachdenken.
    .hard = Lösbar, aber der Weg ist schmal.
    .any = Reine Glückssache. Vielleicht unlösbar.

game-lucie = Die schöne Lucie
    .summary = La Belle Lucie: achtzehn kleine Fächer, zweimal neu mischen. Nach ihr ist Lucie benannt.
    .welcome = Ein Tippen legt eine Karte ab, Ass zuerst, oder auf die nächsthöhere ihrer Farbe.
    .shared = Lucie
    .fan = Fächer { $number }
    .empty-fan = Ein geleerter Fächer bleibt bis zum nächsten Mischen leer.
    .easy = Günstige Karten, und Sie dürfen eine Karte von der Ablage zurückholen.
    .normal = Gute Karten, doch Nachdenken lohnt sich.
    .hard = Jeder Fehler zählt.
    .any = Einfach gemischt, ohne Versprechen.
lucie-help-aim = Das Ziel
    .aim = Bringen Sie alle 52 Karten auf die vier Ablagen, jede in einer Farbe vom Ass bis zum König.
lucie-help-moving = Die Züge
    .front =
        Nur die oberste Karte eines Fächers ist frei, und es wird immer nur eine Karte bewegt. Sie
        darf auf die Ablage oder auf die nächsthöhere Karte ihrer Farbe, wenn auch diese frei liegt.
        Die Pik-6 passt also nur auf die Pik-7, und ein König kann nur abgelegt werden.
    .empty = Ein geleerter Fächer bleibt leer: Nicht einmal ein König darf dorthin.
lucie-help-reshuffles = Neu mischen
    .twice =
        Zweimal pro Partie, wann Sie wollen, werden die nicht abgelegten Karten gemischt und wieder
        in Dreierfächern ausgelegt. Darf nicht mehr gemischt werden und lässt sich keine Karte mehr
        ablegen, ist die Partie verloren. Einen Gnadenzug, bei dem eine begrabene Karte gezogen
        wird, gibt es nicht.
lucie-help-levels = Die Stufen und unser Versprechen
    .promise =
        Jede Partie bei Leicht, Normal oder Schwer ist zu gewinnen. Legen Sie so viele Karten ab, wie jede
        Runde erlaubt, dann gewinnen Sie. Wie die Karten beim Mischen fallen, müssen Sie nie erraten. „Tipp“
        zeigt den Weg.
    .levels =
        Bei Leicht fallen die Karten günstig, die letzte Runde kann immer aufgehen, und die oberste Karte
        einer Ablage darf zurück auf einen Fächer. Bei Normal ist jede Auslage die beste von sieben, und ein
        Fehler wird oft verziehen. Bei Schwer nur selten. „Zufall“ mischt einfach, ohne Versprechen.
lucie-help-coach = Der Trainer
    .hint =
        Ein Tipp zeigt einen Zug und nennt den Grund. Braucht die nächste Karte mehrere Züge bis zur Ablage, fragen Sie noch einmal: Er nummeriert sie. Tipps verlassen sich nie auf ein
        späteres Mischen.
    .back =
        „Zurück zum Fehler“ führt zur letzten Stellung, von der aus die besten Züge sicher gewinnen.
        Dafür sieht der Trainer allerdings nach, wie die Karten beim Mischen fallen werden.
lucie-help-tips = Fünf Ratschläge
    .harvest =
        Legen Sie vor dem Mischen jede mögliche Karte ab. Nur die Ablagen bleiben, so ordentlich die Fächer
        auch aussehen.
    .kings = Ein König hält die unter ihm liegenden Karten seiner Farbe bis zum nächsten Mischen fest.
    .last = Lassen Sie die letzte Karte eines Fächers liegen. Sie umzulegen macht nichts frei.
    .order =
        Die Reihenfolge ist alles. Bevor Sie eine Karte bedecken, prüfen Sie, ob sie sich erst
        umlegen lässt, und graben Sie nach Karten, die bald auf die Ablage können.
    .parked = Liegt eine Karte auf der nächsthöheren ihrer Farbe, kommt sie nur noch auf die Ablage.
lucie-help-training = Lektionen und Rätsel
    .lessons =
        Unter „Lektionen und Rätsel“ im Menü spielen Sie jeden dieser Ratschläge mit wenigen Karten
        durch.
    .puzzles =
        Dort gibt es auch eine Leiter mit 100 Rätseln, von leicht bis sehr schwer, und Ihre eigenen
        Fehler kehren zurück. Ihre Partie wartet so lange.
lucie-help-history = Ein wenig Geschichte
    .france =
        Die Patience stammt aus Frankreich und heißt dort La Belle Lucie. Nach England kam sie in den 1870er
        Jahren durch das Patiencebuch von Lady Adelaide Cadogan. Wer Lucie war, weiß niemand. Auf Englisch
        heißt sie auch Lovely Lucy, und ihre Verwandten sind Alexander the Great, Midnight Oil und Clover
        Leaves.

game-three-shuffles = Lucie mit Gnadenzug
    .summary = Wie die schöne Lucie, doch in der letzten Runde dürfen Sie eine begrabene Karte ziehen.
    .welcome = { game-lucie.welcome }
    .fan = { game-lucie.fan }
    .empty-fan = { game-lucie.empty-fan }
    .easy = { game-lucie.easy }
    .normal = { game-lucie.normal }
    .hard = { game-lucie.hard }
    .any = { game-lucie.any }
three-shuffles-help-draw = Zweimal mischen und ein Gnadenzug
    .twice =
        Zweimal pro Partie, wann Sie wollen, werden die nicht abgelegten Karten gemischt und wieder
        in Dreierfächern ausgelegt.
    .draw =
        Nach dem zweiten Mischen haben Sie einen Gnadenzug. Drücken Sie „Ziehen“, wann Sie wollen, und tippen
        Sie dann auf eine beliebige begrabene Karte. Sie kommt in ihrem Fächer nach oben, die anderen behalten
        ihre Reihenfolge. Zum Abbrechen drücken Sie noch einmal „Ziehen“. „Zurück“ gibt Ihnen den Gnadenzug
        wieder.
    .needed = Bei Normal und Schwer brauchen Sie den Gnadenzug auch dann, wenn Sie in jeder Runde jede mögliche Karte ablegen.
    .lost =
        Darf nicht mehr gemischt werden und lässt sich auch mit dem Gnadenzug keine Karte mehr
        ablegen, ist die Partie verloren.
three-shuffles-help-tips = Fünf Ratschläge
    .harvest =
        Legen Sie vor dem Mischen jede mögliche Karte ab. Nur die Ablagen bleiben, so ordentlich die Fächer
        auch aussehen.
    .order =
        Die Reihenfolge ist alles. Bevor Sie eine Karte bedecken, prüfen Sie, ob sie sich erst
        umlegen lässt, und graben Sie nach Karten, die bald auf die Ablage können.
    .kings =
        Ein König hält die unter ihm liegenden Karten seiner Farbe bis zum Mischen oder zum
        Gnadenzug fest. Suchen Sie in der letzten Runde zuerst nach einem solchen König.
    .wait =
        Sparen Sie den Gnadenzug auf, bis Sie die Karte sofort nutzen können. Solange sie oben
        liegt, sperrt sie den Rest ihres Fächers.
    .uses =
        Die gezogene Karte muss nicht auf die Ablage. Sie kann auf die nächsthöhere ihrer Farbe wandern oder
        die nächstniedrigere aufnehmen.
three-shuffles-help-history = Ein wenig Geschichte
    .origin =
        Der englische Name, Three Shuffles and a Draw, zählt das erste Mischen und die beiden
        weiteren. Der Gnadenzug heißt auch Merci. In vielen Regelbüchern gehört er zur schönen Lucie
        selbst, die in den 1870er Jahren aus Frankreich nach England kam.

game-trefoil = Kleeblatt
    .summary = Wie die schöne Lucie, aber mit schon abgelegten Assen und sechzehn Fächern.
    .welcome = Ein Tippen legt eine Karte ab, die 2 zuerst, oder auf die nächsthöhere ihrer Farbe.
    .fan = { game-lucie.fan }
    .empty-fan = { game-lucie.empty-fan }
    .easy = { game-lucie.easy }
    .normal = { game-lucie.normal }
    .hard = { game-lucie.hard }
    .any = { game-lucie.any }
trefoil-help-aim = Das Ziel
    .aim = Bringen Sie alle Karten auf die vier Ablagen, jede in einer Farbe vom Ass bis zum König.
    .aces =
        Die Asse liegen von Anfang an auf den Ablagen und bleiben auf jeder Stufe dort. Die übrigen 48 Karten
        bilden sechzehn Fächer.
trefoil-help-history = Ein wenig Geschichte
    .origin =
        Das Kleeblatt ist eng mit der schönen Lucie verwandt, die in den 1870er Jahren aus
        Frankreich nach England kam. Ein Kleeblatt hat drei Teile, wie jeder dieser Fächer.

game-fan = Der Fächer
    .summary = Kein neues Mischen, dafür passt in einen geleerten Fächer ein König.
    .welcome = Ein Tippen legt eine Karte ab oder auf die nächsthöhere der Farbe, Könige in Lücken.
    .fan = Fächer { $number }
    .empty-fan = In einen geleerten Fächer passt nur ein König.
    .to-empty = { moved-cards } in eine Lücke
    .needs-empty = { CARD($card, form: "Der") } braucht einen geleerten Fächer.
fan-help-moving = Die Züge
    .front =
        Nur die oberste Karte eines Fächers ist frei, und es wird immer nur eine Karte bewegt. Sie
        darf auf die Ablage oder auf die nächsthöhere Karte ihrer Farbe, wenn auch diese frei liegt.
        Die Pik-6 passt also nur auf die Pik-7.
    .empty = Ein geleerter Fächer ist eine Lücke. Dorthin darf nur ein König.
    .once = Es wird nicht neu gemischt, und eine abgelegte Karte bleibt abgelegt.
fan-help-tips = Fünf Ratschläge
    .cover =
        Legen Sie ab, wann immer es geht, aber überlegen Sie, bevor Sie eine Karte bedecken: Danach kommt
        sie nur noch auf die Ablage.
    .kings = Ein König, der auf Karten seiner Farbe liegt, muss in eine Lücke. Halten Sie ihm eine frei.
    .last = Wer die letzte Karte eines Fächers umlegt, öffnet eine Lücke. Viele Partien sind nur so zu gewinnen.
    .back =
        Suchen Sie die erste Lücke bei den Fächern ohne König. Ein König ganz unten bleibt liegen,
        bis seine ganze Farbe abgelegt ist.
    .follow =
        Ein König in einer Lücke nimmt seine Dame auf, dann seinen Buben und so weiter. Wählen Sie
        den König, dessen Gefolge am meisten frei macht.
fan-help-history = Ein wenig Geschichte
    .origin =
        Die Fächerpatiencen bilden eine ganze Familie, und die schöne Lucie ist die bekannteste.
        Manche englischen Bücher nennen auch sie The Fan. Hier meint der Name die Form, in der ein
        König eine Lücke füllen darf.

game-bakers-dozen = Bäckerdutzend
    .summary = Wie Lucie, aber angelegt wird ohne Rücksicht auf die Farbe, und gemischt wird nicht.
    .welcome = Ein Tippen legt eine Karte ab, Ass zuerst, oder auf irgendeine nächsthöhere.
bakers-dozen-help-moving = Die Züge
    .front =
        Die dreizehn Spalten liegen offen, die Könige zuunterst. Es wird immer nur eine freie Karte
        bewegt, und zwar auf eine nächsthöhere beliebiger Farbe. Ebenso lässt sich die oberste Karte
        einer Ablage wieder herunterziehen.
    .empty = Eine geleerte Spalte bleibt leer. Überlegen Sie also gut, bevor Sie die letzte Karte nehmen.
bakers-dozen-help-tips = Fünf Ratschläge
    .columns = Behalten Sie die letzte Karte einer Spalte bis zum Ablegen. Jede Spalte ist ein Platz zum Anlegen.
    .low = Graben Sie zuerst die niedrigen Karten aus, und begraben Sie keine unter einer höheren ihrer Farbe.
    .even = Bauen Sie die Ablagen gleichmäßig auf. Eine früh abgelegte Karte kann zum Anlegen fehlen.
    .safe =
        Legen Sie Asse und Zweien sofort ab. Zum Anlegen werden sie nicht gebraucht.
    .queens =
        Nur ein König nimmt eine Dame auf, und die Könige liegen zuunterst. Bedeckt eine Dame eine
        niedrigere Karte ihrer Farbe, planen Sie früh, welchen König Sie freilegen.
bakers-dozen-help-history = Ein wenig Geschichte
    .origin =
        Ein Bäckerdutzend sind dreizehn, so viele wie die Spalten. Die Patience steht schon 1883 im
        Buch von Dick, wo nur die oberste Karte jedes Päckchens offen lag. Spätere Bücher zeigen
        alle Karten.

game-gaps = Lücken
    .summary = Zweimal mischen wie bei Lucie, aber ohne Ablagen: Füllen Sie Lücken, um die Reihen zu ordnen.
    .welcome = In eine Lücke passt die nächsthöhere Karte der Farbe links davon, ganz vorn eine 2.
    .could-gain = Eine Karte lässt sich jetzt noch einordnen.
gaps-help-aim = Das Ziel
    .aim =
        Ordnen Sie jede der vier Reihen in einer Farbe, von der 2 bis zum König. Die Asse werden
        herausgenommen, so entstehen vier Lücken.
gaps-help-moving = Die Züge
    .gaps =
        In eine Lücke passt die nächsthöhere Karte in der Farbe der linken Nachbarin. An den Anfang einer
        Reihe passt jede 2. Steht sie schon am Anfang einer anderen Reihe, müssen Sie sie herüberziehen,
        statt sie anzutippen. In eine Lücke hinter einem König oder einer anderen Lücke passt nichts.
gaps-help-reshuffles = Neu mischen
    .twice =
        Zweimal pro Partie dürfen Sie neu mischen. Jede Reihe behält die Karten, die von ihrer 2 an richtig
        liegen. Dahinter bleibt eine Lücke, und die übrigen werden neu ausgelegt.
gaps-help-tips = Fünf Ratschläge
    .follow = Bevor Sie eine Lücke füllen, sehen Sie nach, welche dabei entsteht. Hinter einem König ist sie tot.
    .backwards = Denken Sie rückwärts: Wo braucht eine Folge ihre nächste Lücke, und was muss dort weg?
    .twos = Legen Sie jede 2 in die Reihe, in der ihre 3 und 4 am schnellsten folgen können.
    .revive =
        Eine Lücke hinter einem König lebt wieder auf, wenn er wegzieht. Öffnen Sie eine Lücke
        hinter seiner Dame.
    .kept =
        Verlängern Sie vor dem Mischen die Folgen, die mit einer 2 am Anfang einer Reihe beginnen.
        Keine andere Ordnung bleibt erhalten.
gaps-help-history = Ein wenig Geschichte
    .origin =
        Diese Patience gehört zur Montana-Familie. Vielleicht kennen Sie sie oder eine nahe
        Verwandte als Gaps, Montana, Spaces oder Addiction. Die Regelbücher sind uneins, wie oft neu
        gegeben und ob vorher gemischt wird.

game-forty-eight = Vierzig und Acht
    .summary =
        In der Farbe wie bei Lucie, aber mit zwei Kartenspielen, einem Talon und Lücken für jede
        Karte.
    .welcome = Legen Sie in der Farbe abwärts an und vom Ass an ab. Neue Karten gibt der Talon.
    .empty-fan = In eine leere Spalte passt jede Karte.
forty-eight-help-moving = Die Züge
    .front =
        Es gibt zwei Kartenspiele, also acht Ablagen. Eine freie Karte darf auf die nächsthöhere
        ihrer Farbe oder in eine leere Spalte. Die oberste Karte einer Ablage lässt sich wieder
        herunterziehen. Eine Folge lässt sich auf einmal umlegen, wenn die leeren Spalten es auch
        Karte für Karte erlauben würden.
forty-eight-help-stock = Der Talon
    .passes =
        Tippen Sie auf den Talon, um eine Karte auf den Reststapel zu legen, dessen oberste Karte gespielt
        werden darf. Ist der Talon leer, tippen Sie auf seinen Platz: Der Reststapel wird für einen zweiten
        und letzten Durchgang umgedreht, in derselben Reihenfolge.
forty-eight-help-tips = Fünf Ratschläge
    .empty = Räumen Sie früh eine Spalte, und legen Sie nur hinein, was bald wieder herauskann.
    .waste =
        Spielen Sie vom Reststapel, wann immer es nicht schadet. Was dort begraben wird, kommt nur
        einmal wieder.
    .twins = Spielen Sie von zwei gleichen Karten die, die mehr frei macht.
    .safe =
        Legen Sie eine Karte unbesorgt ab, sobald beide nächstniedrigeren ihrer Farbe abgelegt sind.
        Bis dahin kann eine davon sie zum Anlegen brauchen.
    .runs =
        Jede leere Spalte verdoppelt die Folge, die Sie auf eine andere Karte legen können: zwei
        Karten bei einer, vier bei zweien.
forty-eight-help-history = Ein wenig Geschichte
    .origin =
        Vierzig und Acht geht auf die Patience „Napoleon auf St. Helena“ zurück, die auch „Vierzig
        Räuber“ heißt und schon 1870 gedruckt wurde. Der Kaiser soll diese Patience im Exil gelegt
        haben. Unsere Form hat acht Spalten statt zehn und einen zweiten Durchgang durch den Talon.

game-russian = Russische Patience
    .summary =
        In der Farbe wie bei Lucie, aber eine begrabene Karte wandert mit allem, was auf ihr liegt.
    .welcome = Jede offene Karte darf samt allen darauf auf die nächsthöhere ihrer Farbe.
    .empty-fan = In eine leere Spalte passt ein König, mit allem, was auf ihm liegt.
russian-help-moving = Die Züge
    .load =
        Jede offene Karte lässt sich umlegen, und alle Karten auf ihr wandern mit, geordnet oder
        nicht. Sie kommt auf die nächsthöhere ihrer Farbe, wenn diese frei liegt. In eine leere
        Spalte passt ein König mit allem, was auf ihm liegt.
    .down = Eine verdeckte Karte wird aufgedeckt, sobald sie frei liegt. Eine abgelegte Karte bleibt abgelegt.
russian-help-tips = Fünf Ratschläge
    .down = Decken Sie zuerst verdeckte Karten auf, und zwar dort, wo die meisten liegen.
    .cover =
        Umgelegte Karten begraben die ganze Spalte, auf der sie landen. Holen Sie erst heraus, was
        Sie von dort bald brauchen.
    .kings = Wird eine Spalte leer, geben Sie sie dem König, der am meisten freilegt.
    .home =
        Legen Sie jede Karte ab, sobald es geht. Die einzige Karte, die auf sie passt, ist schon
        abgelegt.
    .apart =
        Eine Karte kann nicht auf die nächsthöhere ihrer Farbe, solange beide in derselben Spalte
        liegen. Suchen Sie solche Paare früh, und trennen Sie sie.
russian-help-history = Ein wenig Geschichte
    .origin =
        Die Russische Patience ist die strengere Schwester von Yukon, das seinerseits einem Klondike
        ohne Talon ähnelt. Bei Yukon wechseln Rot und Schwarz, sodass eine Karte zwei mögliche
        Plätze hat. Hier hat sie einen.

game-freecell = FreeCell
    .summary = Rot und Schwarz im Wechsel, mit vier Zellen zum Parken, dafür ohne Mischen.
    .welcome = Legen Sie vom Ass an ab. Angelegt wird abwärts, Rot und Schwarz im Wechsel.
    .empty-fan = In eine leere Spalte passt jede Karte.
freecell-help-moving = Die Züge
    .front =
        Eine freie Karte darf auf eine nächsthöhere, Rot auf Schwarz oder Schwarz auf Rot. In jede
        der vier Zellen passt eine beliebige Karte, ebenso in eine leere Spalte. Die oberste Karte
        einer Ablage lässt sich wieder herunterziehen.
    .runs =
        Eine Folge lässt sich auf einmal umlegen, wenn der Platz dafür auch Karte für Karte reicht:
        eine Karte mehr, als Zellen frei sind, verdoppelt für jede leere Spalte außer der
        Zielspalte.
    .numbers = Die Nummern der Partien sind dieselben wie in Microsofts FreeCell.
freecell-help-tips = Fünf Ratschläge
    .aces = Suchen Sie vor dem ersten Zug die Asse und Zweien, und planen Sie den Weg dorthin.
    .cells = Parken Sie eine Karte nur dann in einer Zelle, wenn Sie sehen, wie sie wieder herauskommt.
    .columns = Eine leere Spalte verdoppelt die Folge, die Sie umlegen können. Sie ist mehr wert als eine Zelle.
    .safe =
        Asse und Zweien können sofort auf die Ablage. Behalten Sie eine höhere Karte, solange eine
        um eins niedrigere sie zum Anlegen brauchen kann, Rot auf Schwarz oder Schwarz auf Rot.
    .fill =
        Beginnen Sie eine leere Spalte mit einer hohen Karte, wenn diese dort bleiben soll. Je höher
        sie ist, desto länger kann ihre Folge werden.
freecell-help-history = Ein wenig Geschichte
    .origin =
        FreeCell entstand aus Baker’s Game, bei dem in Farbe angelegt wird und das Martin Gardner
        1968 beschrieb. Paul Alfille ließ Rot und Schwarz abwechseln und programmierte es 1978 für
        das Computersystem PLATO. Windows machte es berühmt. Von Microsofts ersten 32.000 Partien
        ist nur Nummer 11982 nicht zu gewinnen.

## Bad links and numbers

bad-link = Dieser Link lässt sich nicht öffnen.
link-too-long = Er ist viel zu lang.
link-names-nothing = „{ $text }“ nennt weder Spiel noch Partie oder Auslage.
link-repeats = Er gibt „{ $field }“ zweimal an.
link-layout-and-deal = Er nennt sowohl eine Partie als auch eine Auslage.
link-layout-elsewhere = Bei diesem Spiel lässt sich keine Auslage eingeben.
link-names-two = Er gibt sowohl „{ $one }“ als auch „{ $other }“ an.
link-training-elsewhere = Lektionen und nummerierte Rätsel gibt es nur bei der schönen Lucie.
link-ladder-elsewhere =
    Eine Leiter gibt es nur bei der schönen Lucie, bei FreeCell und beim Fächer.
link-bad-mistake = Seine Stapel oder sein Ziel passen nicht zu diesem Spiel.
bad-puzzle =
    Ein Rätsel wird mit einem Grad von 1 bis { $grades } und einer Nummer von 1 bis { $last }
    angegeben, etwa 3-127. Auf „{ $text }“ trifft das nicht zu.
bad-lesson = Es gibt die Lektionen 1 bis { $last }, und „{ $text }“ gehört nicht dazu.
bad-rung = Es gibt die Sprossen 1 bis { $last }, und „{ $text }“ gehört nicht dazu.
unknown-game = Es gibt kein Spiel namens „{ $text }“.
unknown-level = Es gibt keine Stufe namens „{ $text }“. Wählen Sie easy, normal, hard oder any.
bad-number =
    Die Nummer einer Partie ist eine ganze Zahl von 1 bis 999.999.999. Auf „{ $text }“ trifft das
    nicht zu.
bad-reshuffles = Gemischt werden kann noch 0-, 1- oder 2-mal, nicht „{ $text }“.

## Bad layouts

layout-too-long = Die Auslage ist größer als 64 KB, weit mehr, als 52 Karten brauchen.
layout-no-cards =
    Es wurden keine Karten gefunden. Schreiben Sie einen Fächer pro Zeile, die unterste Karte zuerst, etwa
    KH 2S 8S.
layout-fault = { $unit ->
    [fan] Fächer { $number }: { $problem }
   *[line] Zeile { $number }: { $problem }
}
unknown-card = „{ $word }“ ist keine Karte. Schreiben Sie Wert und Farbe, etwa 10H oder QS.
layout-duplicate = { $unit ->
    [fan] { $card } kommt zweimal vor (siehe auch Fächer { $first }).
   *[line] { $card } kommt zweimal vor (siehe auch Zeile { $first }).
}
layout-hole =
    { $card } liegt auf dem Tisch, aber { $missing } fehlt. Nur die niedrigsten Karten einer Farbe
    können abgelegt sein.
layout-long-fan = Ein Fächer hat höchstens { $most } Karten, also ist { $card } eine zu viel.
layout-rows =
    Das sieht nach den Reihen des Tisches aus. Schreiben Sie stattdessen einen Fächer pro Zeile, die
    hinterste Karte zuerst.
layout-many-fans = Es gibt höchstens { $most } Fächer, also ist der mit { $card } einer zu viel.
layout-home-and-out = Demnach wäre { $card } abgelegt, die Karte liegt aber auch in einem Fächer.
layout-nowhere = { $card } ist weder abgelegt noch in einem Fächer.
layout-has-cells = Dieses Spiel hat weder Zellen noch Talon. Die Auslage gehört zu einem anderen Spiel.
layout-hidden = „##“ steht für eine verdeckte Karte. Jede Karte muss angegeben werden.
layout-starts-home =
    In diesem Spiel ist { $card } von Anfang an abgelegt und kann daher in keinem Fächer liegen.

## Bad records and imports

record-cannot-open = { $record ->
    [play] Lucie konnte eine gespeicherte Partie nicht öffnen.
    [stats] Lucie konnte die Statistik nicht öffnen.
    [settings] Lucie konnte die Einstellungen nicht öffnen.
   *[other] Lucie konnte gespeicherte Daten nicht öffnen.
}
record-not-json = Die Daten sind kein lesbares JSON.
record-is-newer = Die Daten stammen aus einer neueren Version von Lucie.
record-too-damaged = Die Daten sind zu beschädigt, um sie zu aktualisieren.
record-bad-field = Das Feld „{ $field }“ fehlt oder ist falsch.
record-too-many-moves = Die Partie hat mehr als { $most } Züge.
record-illegal-move = Zug { $number } ist nicht erlaubt.
record-bad-deal = Die Angabe der Partie ist falsch.
record-set-aside = Die Daten werden unverändert beiseitegelegt.
record-left-alone = Die Daten bleiben unverändert, und was Sie hier tun, kommt nicht hinzu.
import-refused = Diese Datei lässt sich nicht importieren.
import-not-ours = Die Datei wurde nicht aus Lucie exportiert.
import-too-big = Die Datei ist größer als { $megabytes } MB.
import-too-many = Die Datei enthält über { $most } Partien, mehr lassen sich nicht importieren.
nothing-changed = Es wurde nichts geändert.

## The page: its fixed parts

page-language = Deutsch
page-title = Die schöne Lucie
page-short-title = Lucie
page-front-title = { $title }: kostenlos online spielen, mit Regeln und Tipps
page-front-description = { $summary } Eine kostenlose Patience mit lösbaren Partien und Trainer.
page-front-promise = Jede Partie, die Sie auf Leicht, Normal oder Schwer bekommen, lässt sich gewinnen, und ein Trainer zeigt Ihnen, wie.
page-front-down = Regeln, Tipps und weitere Spiele
page-front-games = Weitere Patiencen
page-front-languages = Andere Sprachen
page-time = Zeit
page-first-of-month = 1
page-controls = Spiel
page-table = Tisch
page-undo = Zurück
page-redo = Vor
page-hint = Tipp
page-new = Neu
page-menu = Menü
page-more-cards = +{ $count }
page-more-cards-label = Noch { $count }: alle Karten zeigen
page-all-cards = Der ganze Stapel, die oberste Karte zuletzt
page-put-aside = Tisch zeigen
page-bring-back = Ergebnis zeigen
page-ok = OK
page-close = Schließen
page-next = Weiter
page-leave = Beenden
page-today = Heute
page-restart = Von vorn
page-my-games = Meine Partien
page-learn = Lektionen und Rätsel
page-pick = Partie wählen
page-layout = Auslage eingeben
page-review-back = Zurück
page-review-next = Weiter
page-review-slip = Fehler
page-review-best = Lösung
page-review-pause = Pause
page-review-return = Analyse
page-review-close = Ende
page-review-slider = Zug
page-share = Partie teilen
page-stats = Statistik
page-settings = Einstellungen
page-help = Hilfe
page-transfer = Exportieren
page-download = Als Einzeldatei herunterladen

## The page: starting, and failing to

page-starting = Start
page-fetching = Die Karten werden geholt …
page-resuming = Einen Moment, Ihre Partie ist gleich bereit …
page-no-script = Lucie braucht JavaScript, doch es ist ausgeschaltet.
page-no-script-advice =
    Erlauben Sie JavaScript für diese Seite in den Einstellungen des Browsers, und laden Sie die
    Seite neu.
page-cannot-go-on = Lucie kann nicht weitermachen
page-try-again = Erneut versuchen
page-old-or-cut =
    Die Seite wurde nicht ganz geladen, oder dieser Browser ist zu alt. Versuchen Sie es erneut, oder
    aktualisieren Sie ihn: Lucie braucht mindestens Chrome 112, Firefox 113 oder Safari 16.4.
page-no-wasm =
    In diesem Browser ist WebAssembly ausgeschaltet, und das Spiel braucht es. Ist der Blockierungsmodus
    an, nehmen Sie diese Website davon aus. Sonst versuchen Sie einen aktuellen Browser.
page-file-missing = Die Datei { $file } konnte nicht geladen werden. Prüfen Sie die Verbindung und versuchen Sie es erneut.
page-file-damaged =
    Die Datei { $file } ist unvollständig oder beschädigt. Versuchen Sie es erneut. Wenn Sie eine Kopie des
    Spiels haben, laden Sie sie neu herunter.
page-no-memory = Der Browser hat den nötigen Speicher verweigert. Schließen Sie andere Tabs und versuchen Sie es erneut.
page-stalled = Der Start stockt. Prüfen Sie die Verbindung und versuchen Sie es erneut.
page-engine-failed = Das Spiel ist abgestürzt ({ $cause }). Ihre Partien sind gespeichert. Versuchen Sie es erneut.

## The page: what is the browser's business

page-not-saved =
    Dieser Browser lässt Lucie nicht speichern: Der Speicher ist gesperrt oder voll. Sie können
    weiterspielen und Ihre Partien unter „Statistik“ exportieren.
page-imported = Die Partien und Ergebnisse aus der Datei wurden hinzugefügt.
page-import-not-saved =
    Diese Datei passt nicht in den Speicher des Browsers. Es wurde nichts geändert.
page-exported = Exportiert als { $file }. Sie finden die Datei bei Ihren Downloads.
page-export-shared = Exportiert als { $file }.
page-export-ready = Die Datei ist fertig. Wählen Sie einen Speicherort.
page-export-save = Sichern oder senden
page-language-failed = Diese Sprache konnte nicht geladen werden. Gehen Sie online und versuchen Sie es erneut.
page-unreadable = Diese Datei konnte nicht gelesen werden. Es wurde nichts geändert.
page-download-failed = Die Einzeldatei konnte nicht geladen werden. Gehen Sie online und versuchen Sie es erneut.
page-faulty-line = Zeile { $number } lautet: { $text }
page-copy-fault = Details kopieren
page-copied = Kopiert, bereit zum Einfügen:
page-copy-by-hand = Kopieren Sie diesen Text und verschicken Sie ihn:
page-about-title = Über Lucie
page-about-version = Version { $version } ({ $build }).
page-about-text = Lucie läuft auf Ihrem Gerät und verschickt nichts. Diese Werke stecken darin:
page-about-translations =
    Die Übersetzungen hat ein Sprachmodell geschrieben. Kein Muttersprachler hat sie geprüft.
page-about-offline = Lucie ist auf diesem Gerät gespeichert und läuft auch offline.
page-about-online = Lucie ist hier nicht für den Offline-Betrieb gespeichert und braucht zum Start eine Verbindung.
page-licence-french = Französische Bildkarten von David Bellot (LGPL-2.1)
page-licence-courts = Englische Bildkarten von Adrian Kennard (CC0)
page-licence-included = In Python enthaltene Software
page-licence-type = Schrift Literata (OFL-1.1)
page-licence-icons = Symbole von Lucide (ISC)
page-licence-emscripten = Emscripten und musl (MIT)
page-licence-stacktrace = stackframe und error-stack-parser, in Pyodide (MIT)
