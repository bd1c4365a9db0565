### Italian. Model-written; no native speaker has checked it. en.ftl explains the format.
###
### Glossary. The player is "tu", and no word tells the player's gender.
###
###   patience    solitario      fan        ventaglio     foundation  base
###   go home     salire         deal       smazzata      reshuffle   rimescolare (button: Mescola)
###   round       giro           move       mossa         layout      schema
###   stock       mazzo          waste      scarti        cell        cella
###   gap         spazio         suit       seme          hint        consiglio
###   coach       maestro        mistake    errore        review      analisi
###   puzzle      enigma         grade      grado         level       livello
###   game        partita        front card carta libera  the draw    grazia (button: Estrai)
###   send home   far salire     streak     serie         winnable    vincibile
###   Undo: Annulla     Back to my mistake: Torna all’errore     Start again: Ricomincia
###   asso, fante, donna, re (A J Q K)      fiori, quadri, cuori, picche
###   La Bella Lucia, La Bella Lucia con grazia, Trifoglio, Il ventaglio, La dozzina del fornaio,
###   Spazi, Quaranta e otto, Solitario russo, FreeCell
###
### A card's forms are `Il`, `il`, `sul`, `del` and `al`, with the article, and `Solo`, which begins a
### label. For agreement, RANK also gives `o` (the ending, o or a).

## Cards

rank = { $rank ->
    [A] asso
    [T] 10
    [J] fante
    [Q] donna
    [K] re
   *[other] { $rank }
}
suit = { $suit ->
    [C] fiori
    [D] quadri
    [H] cuori
   *[S] picche
}
masculine = { $form ->
    [Il] Il { rank }
    [il] il { rank }
    [sul] sul { rank }
    [del] del { rank }
    [al] al { rank }
    [o] o
   *[bare] { rank }
}
elided = { $form ->
    [Il] L’{ rank }
    [il] l’{ rank }
    [sul] sull’{ rank }
    [del] dell’{ rank }
    [al] all’{ rank }
    [o] o
   *[bare] { rank }
}
feminine = { $form ->
    [Il] La { rank }
    [il] la { rank }
    [sul] sulla { rank }
    [del] della { rank }
    [al] alla { rank }
    [o] a
   *[bare] { rank }
}
card-rank = { $form ->
    [Solo] { $rank ->
        [A] Asso
        [J] Fante
        [Q] Donna
        [K] Re
       *[other] { rank }
    }
   *[other] { $rank ->
        [A] { elided }
        [8] { elided }
        [Q] { feminine }
       *[other] { masculine }
    }
}
card = { card-rank } di { suit }
card-of-suits = { card-rank } di { $suits }
card-alone = { CARD($card, form: "Solo") }
card-index = { $rank ->
    [T] 10
   *[other] { $rank }
}
list-next = { $list }, { $item }
list-or = { $list } o { $item }

## Piles and moves

pile-foundation = { $deck ->
    [2] Seconda base di { SUIT($ace) }
   *[other] Base di { SUIT($ace) }
}
pile-place = Fila { $row }, posto { $place }
pile-cell = Cella { $number }
pile-stock = Mazzo
pile-waste = Scarti

label-empty = { $pile }: nessuna carta
label-stock = { $pile }: { $count ->
    [one] { $count } carta
   *[other] { $count } carte
}
label-card = { $pile }: { CARD($card) }{ $hidden ->
    [0] { "" }
    [one] , sopra { $hidden } carta coperta
   *[other] , sopra { $hidden } carte coperte
}
label-covering = { $pile }: { CARD($card) }, sopra { ALL($behind) }{ $hidden ->
    [0] { "" }
    [one] , { $hidden } carta coperta
   *[other] , { $hidden } carte coperte
}

moved-cards = { $load ->
    [0] { card-alone }
    [one] { card-alone } con { $load } carta
   *[other] { card-alone } con { $load } carte
}
move-onto = { moved-cards } { CARD($target, form: "sul") }
move-to-foundation = { moved-cards } sulla base
move-to-cell = { moved-cards } in una cella
move-to-place = { moved-cards } nella fila { $row }, posto { $place }
move-reshuffle = Mescola
move-draw = Pesca dal mazzo
move-draw-card = Estrai { CARD($card, form: "il") }
move-turn-over = Rigira gli scarti

## For screen readers

said-move = { $move }.
said-in-front = Ora { CARD($card, form: "il") } è liber{ RANK($card, form: "o") }.
said-sent-home = { $count ->
    [one] È salita ancora { $count } carta.
   *[other] Sono salite altre { $count } carte.
}
said-reshuffled = Carte rimescolate. Rimescolate rimaste: { $left }.
said-hint = Consiglio: { $pile }.
said-undone = Mossa annullata: { $move }.
said-redone = Mossa ripetuta.
said-dealt = { $title }. { $deal }.

## Why a card did not move

covered =
    { CARD($card, form: "Il") } non è liber{ RANK($card, form: "o") }. Le carte abbinabili sono
    illuminate.
is-covered = { CARD($card, form: "Il") } non è liber{ RANK($card, form: "o") }.
home-once-uncovered =
    { CARD($card, form: "Il") } potrà salire quando sarà liber{ RANK($card, form: "o") }.
needs-other-column =
    { CARD($card, form: "Il") } aspetta che { CARD($place, form: "il") } sia in cima a un’altra colonna.
follows-already = { CARD($card, form: "Il") } segue già { CARD($before, form: "il") }.
covered-in-suit =
    { CARD($card, form: "Il") } non è liber{ RANK($card, form: "o") }. Le vicine di seme sono
    illuminate.
is-face-down = Quella carta si gira appena è libera.
needs-front = { $room ->
    [fan] { CARD($card, form: "Il") } aspetta { EITHER($places, form: "il") }, o una colonna vuota.
    [cell] { CARD($card, form: "Il") } aspetta { EITHER($places, form: "il") }, o una cella libera.
    [fan-cell] { CARD($card, form: "Il") } aspetta { EITHER($places, form: "il") }, o un posto libero.
   *[none] { CARD($card, form: "Il") } aspetta che si liberi { EITHER($places, form: "il") }.
}
needs-room = { $room ->
    [cell] { CARD($card, form: "Il") } ha bisogno di una cella libera.
   *[fan-cell] { CARD($card, form: "Il") } ha bisogno di una colonna vuota o di una cella libera.
}
only-home = { CARD($card, form: "Il") } può solo salire. Prima serve { CARD($needed, form: "il") }.
run-too-long = Non c’è abbastanza spazio per spostare { $count } carte insieme.
drag-to-take-back =
    { CARD($card, form: "Il") } è sulla base. Per riprenderl{ RANK($card, form: "o") },
    trascinal{ RANK($card, form: "o") }.
foundation-needs = Questa base aspetta { EITHER($cards, form: "il") }.
stock-is-spent = Il mazzo è finito.
takes-foundation = Questa base è completa.
takes-cell = Una cella ospita una sola carta, qualunque sia.
takes-waste = Qui arrivano le carte pescate dal mazzo.

gap-takes = In questo spazio va { EITHER($cards, form: "il") }.
gap-is-dead = In uno spazio dopo un re o dopo un altro spazio non va nulla.
needs-gap = { CARD($card, form: "Il") } ha bisogno di uno spazio dopo { CARD($before, form: "il") }.
needs-edge = { CARD($card, form: "Il") } ha bisogno di uno spazio a inizio fila.
in-its-run = { CARD($card, form: "Il") } è già al suo posto.
drag-to-other-row = { in-its-run } Per iniziare un’altra fila, trascinal{ RANK($card, form: "o") }.

## The bar and the message line

stat-reshuffles = Mescola
stat-stock = Mazzo
stat-pass = Passata
stat-moves = Mosse
stat-deal = Numero
stat-daily = Giorno
stat-puzzle = Enigma
stat-lesson = Lezione
stat-grade = Grado
stat-rung = Gradino
stat-goal = da far salire
stat-par = { $count ->
   *[other] ottenibili
}
draw = Estrai
draw-choose = Tocca la carta sepolta che vuoi estrarre.
draw-list = Vedi l’elenco
draw-which = Quale carta?
could-be-drawn = Con «{ draw }» puoi portare la carta davanti.
tap-its-place = Ora tocca un posto segnato.

level-easy = Facile
level-normal = Normale
level-hard = Difficile
level-any = A caso
short-level-easy = { level-easy }
short-level-normal = { level-normal }
short-level-hard = { level-hard }
short-level-any = A caso
short-level-own = Tua
no-promise = Incerta

deal-numbered = { $level ->
    [easy] Smazzata facile { $number }
    [normal] Smazzata normale { $number }
    [hard] Smazzata difficile { $number }
    [any] Smazzata a caso { $number }
   *[other] Smazzata { $number }
}
deal-of-day = { $level ->
    [easy] Smazzata facile, { $date }
    [normal] Smazzata normale, { $date }
    [hard] Smazzata difficile, { $date }
   *[other] Smazzata, { $date }
}
deal-own = Il tuo schema
deal-puzzle = Enigma { $grade }-{ $number }
deal-lesson = Lezione { $number }
deal-rung = Gradino { $number }
deal-slip = Un errore da correggere
deal-of-game = { $title }: { $deal }
share-layout = { $title }, schema: #{ $link }

got-it = Ho capito
home = Base
promise = Qui ogni smazzata si può vincere.
teach-me = Insegnami
just-play = Gioco e basta
count-explained = { $count ->
    [one] Con le mosse migliori è ancora ottenibile { $count } carta in questo giro.
   *[other] Con le mosse migliori sono ancora ottenibili { $count } carte in questo giro.
}
yes = Sì
no = No
offer-sending = Far salire le carte automaticamente quando non c’è rischio?
room-for-fans =
    Su questo schermo c’è spazio per veri ventagli. Scegli ventagli o file nelle impostazioni.
said-lit = Carte illuminate: { ALL($cards) }.
said-suit-lit = Seme illuminato: { SUIT($card) }.
said-unlit = Nessuna carta è illuminata.
back-to-deal = Rieccoti alla tua partita ({ $deal }).
kept-by-undo = La partita in corso è conservata. «Annulla» ti riporta lì.
kept-on-shelf = La partita in corso è conservata nel menu, in «Le mie partite».
shelf-is-full = Lucie conserva { $most } partite in corso, quindi la più vecchia è stata tolta.
game-too-long = Questa partita è arrivata a { $most } mosse, il massimo che si può salvare.
engine-fault = Qualcosa è andato storto ({ $fault }). Rieccoti all’ultima posizione valida.

## The coach

undo = Annulla
go-back = Torna all’errore
go-to-turn = Torna alla svolta
why = Perché?
start-again = Ricomincia
back-before = L’errore era: { $move }.
back-at-turn = La svolta è stata: { $move }.
back-why = Qui, appena prima, la vittoria è ancora sicura.
taken-back = Hai ripreso { CARD($card, form: "il") } dalla sua base.
play-on = Continua
thinking = Cerco una buona mossa…
stop-thinking = Interrompi

ask-more = { $count ->
    [one] In questo giro può salire ancora { $count } carta.
   *[other] In questo giro possono salire ancora { $count } carte.
}
had-to-move = Prima andava spostat{ RANK($card, form: "o") } { CARD($card, form: "il") }.
covered-too-soon = Non bisognava coprire { CARD($card, form: "il") }.
took-room = Non bisognava occupare un posto libero con { CARD($card, form: "il") }.
draw-too-soon = Era presto per estrarre { CARD($card, form: "il") }.
draw-was-needed = La grazia serviva per { CARD($card, form: "il") }.
move-costs = { $count ->
    [one] La tua mossa costa { $count } carta in questo giro.
   *[other] La tua mossa costa { $count } carte in questo giro.
}
round-ahead = { $count ->
    [0] In questo giro non può salire nessuna carta.
    [one] In questo giro può salire { $count } carta.
   *[other] In questo giro possono salire { $count } carte.
}
round-was-perfect = { $count ->
    [0] Non poteva salire nessuna carta.
    [1] Giro perfetto!
   *[other] Giro perfetto: tutte e { $count } sulle basi!
}
round-fell-short = { $count ->
    [one] Poteva salire ancora { $count } carta.
   *[other] Potevano salire altre { $count } carte.
}
landed-lost = Da qui non si può vincere.
sure-win-gone = La vittoria non è più sicura.
no-more = Non può più salire nessuna carta.
round-is-spent = In questo giro non può salire altro. Premi «Mescola».
too-tangled = Questo schema è troppo intricato per esplorarlo tutto.
doomed = La partita non si può più vincere.
early-reshuffle = { $count ->
    [one] Rimescolare è costato { $count } carta.
   *[other] Rimescolare è costato { $count } carte.
}

hint-draw-card = { $kind ->
    [home] Estrai ora { CARD($card, form: "il") }. Poi potrà salire.
    [build] Estrai ora { CARD($card, form: "il") }. Poi potrai spostarl{ RANK($card, form: "o") }.
   *[place] Estrai ora { CARD($card, form: "il") }, per metterci sopra una carta.
}
hint-nudge = { CARD($card, form: "Il") } può essere la prossima carta a salire. Come?
hint-chain = Segui i numeri per far salire { CARD($card, form: "il") }.
missed-run = Le mosse numerate fanno salire { CARD($card, form: "il") }.
numbers-keep = Con le mosse numerate non perdi nulla.
step-blocked = Hai bloccato il passo { $count }.
hint-no-sure-win = Non si vede una vittoria sicura.
hint-none = Non ho trovato mosse utili.
hint-none-reshuffle = Non ho trovato mosse utili: rimescola.

## The coach in the other games

purpose-turns-up = Così si gira una carta.
hint-move = Sposta { CARD($card, form: "il") }.
hint-send-home = Fai salire { CARD($card, form: "il") }.
hint-looked = Per dirlo ho guardato le carte coperte.
hint-draw = { $count ->
    [one] Pesca { $count } carta per arrivare { CARD($card, form: "al") }.
   *[other] Pesca { $count } carte per arrivare { CARD($card, form: "al") }.
}
purpose-frees = Così liberi { CARD($card, form: "il") }.
purpose-uncovers = Così scopri un posto per { CARD($card, form: "il") }.
purpose-place = Così fai posto { CARD($card, form: "al") }.
purpose-before = Fallo prima di metterci sopra { CARD($card, form: "il") }.
purpose-digs = Aiuta a liberare { CARD($card, form: "il") }.
purpose-follows = Poi potrà seguire { CARD($card, form: "il") }.
purpose-completes = Così completi una base.
purpose-orders = { $count ->
    [one] Così ordini ancora { $count } carta.
   *[other] Così ordini altre { $count } carte.
}
purpose-room = Così potrai spostare { CARD($card, form: "il") }.
purpose-saves = Se peschi, questa carta resta sepolta.
purpose-next-pass = La prossima passata porta { CARD($card, form: "il") }.
purpose-empties = { $kind ->
    [cell] Così liberi una cella per { CARD($card, form: "il") }.
    [place] Così apri uno spazio per { CARD($card, form: "il") }.
   *[fan] Così liberi un posto per { CARD($card, form: "il") }.
}
hint-reshuffle = Rimescola ora. Le carte cadranno in modo che si possa vincere.
hint-none-unsure = Non ho trovato mosse utili, ma la vittoria non è esclusa.
no-longer-winnable = Questa partita non si può più vincere.
not-winnable = Da qui questa partita non si può vincere.
never-winnable = Questa smazzata non si può vincere, comunque la si giochi.
round-put-in-order = { $count ->
    [one] Dopo il giro { $round } c’è { $count } carta in ordine.
   *[other] Dopo il giro { $round } ci sono { $count } carte in ordine.
}

## The review

review = Analisi
review-played = Hai giocato: { $move }.
review-better = Era meglio: { $move }.
review-wins = Una via per vincere iniziava con: { $move }.
review-try = Prova
review-thinking = Analizzo la partita…
review-position = Mossa { $number } di { $last }.
review-next-move = Segue la mossa { $number }: { $move }.
review-end = { $slips ->
    [0] In questa partita non ho trovato errori.
    [1] La partita è finita qui, con un errore.
   *[other] La partita è finita qui, con { $slips } errori.
}
review-decided = Questa mossa ha deciso la partita.
review-unsure = Dopo, la vittoria non era più sicura.
review-no-slips = In questa partita non ho trovato errori.
review-no-moves = Premi «Prova» per giocare da qui.
review-no-line = Non ho trovato mosse che portino oltre. Torna indietro e chiedi di nuovo.
review-is-won = Qui la partita è vinta. Torna indietro e chiedi di nuovo.
best-line-begins = Le mosse migliori iniziano qui.
best-line-move = Mossa migliore: { $move }.
best-line-wins = Con le mosse migliori si vince.
best-line-ends = { $count ->
    [one] Con le mosse migliori, il giro finisce con { $count } carta sulle basi.
   *[other] Con le mosse migliori, il giro finisce con { $count } carte sulle basi.
}
practice = È una prova, e non conta.
practice-found = Sì, hai trovato la mossa!
practice-won = Hai vinto! Era una prova, e non conta.
chart-of-reach = Carte che possono essere sulle basi a fine giro
chart-reach = { $count ->
    [one] Alla fine di questo giro può esserci { $count } carta sulle basi.
   *[other] Alla fine di questo giro possono esserci { $count } carte sulle basi.
}
chart-of-outlook = Si poteva ancora vincere?
chart-winnable = Da qui si può vincere.
chart-unwinnable = Da qui non si può vincere.
chart-unknown = Non si sa se da qui si può vincere.

## The end of a game

won = Hai vinto!
score-round = Giro { $number }
    .figures = { $home } su { $possible }
    .perfect = Senza errori
score-time = Tempo
score-stars = Stelle
score-moves = { $count ->
    [one] Mossa
   *[other] Mosse
}
score-home = { $count ->
    [one] Carta salita
   *[other] Carte salite
}
score-wins = { $count ->
    [one] Vittoria di fila
   *[other] Vittorie di fila
}
score-days = { $count ->
    [one] Giorno di fila
   *[other] Giorni di fila
}
your-best = Il tuo record!
to-beat = Da battere: { $stars }, { moves }, { $time }.
contest = Risultato
    .you = Tu
    .friend = Amico
lost = Senza uscita
lost-stuck = Non ci sono mosse, e non si può più rimescolare.
lost-with-builds = Restano delle mosse, ma non può più salire nessuna carta.
lost-no-move = Non si può spostare nessuna carta.
lost-in-circles = Restano delle mosse, ma in qualunque ordine non portano oltre.
decided-at = La mossa { $number } ha deciso la partita.
turned-unseen = La svolta è stata alla mossa { $number }, forse per carte che non potevi vedere.
sure-until = Dopo la mossa { $number } la vittoria non era più sicura.
of-three-stars = { " " }su 3 stelle.
stars-one =
    Per averne due, vinci senza «Consiglio», «Analisi», «Perché?», «Torna all’errore» né «Torna alla
    svolta».
stars-two = Per averne tre, vinci senza annullare né ricominciare.
stars-two-repeat = Una smazzata già giocata ne vale al massimo due.
stars-three = Tutto merito tuo!

## Today

today = Oggi
daily-unplayed = Da giocare
daily-under-way = In corso
daily-not-won = Non vinta
no-streak-yet = Vinci una delle smazzate di oggi per iniziare una serie.
streak-is-due = Vinci una delle smazzate di oggi per continuare la serie.
streak-at-stake = { $count ->
    [one] Vinci oggi una delle smazzate di ieri per salvare la tua serie di { $count } giorno.
   *[other] Vinci oggi una delle smazzate di ieri per salvare la tua serie di { $count } giorni.
}
play-yesterday = Gioca la partita di ieri
catching-up = Un giorno più lontano riempie il calendario, ma non conta per la serie.
caught-up = Ora quel giorno è segnato sul calendario.
month-earlier = Mese precedente
month-later = Mese successivo
calendar-day = { $stars ->
    [0] { $date }
    [one] { $date }: vittoria, { $stars } stella
   *[other] { $date }: vittoria, { $stars } stelle
}
share-result = Condividi
shared-result = { $name }, { $date }, { $level } { $stars } { $rounds }
shared-puzzle = { $name }, { $deal } { $stars }
shared-layout = { $name } { $stars }

## Puzzles

puzzles = Enigmi
learn = Lezioni ed enigmi
puzzles-about =
    Un solo giro, senza rimescolare. Tutte le carte possono salire, ma solo nell’ordine giusto.
ladder = Scalata
    .title = La scalata degli enigmi
    .next = Da provare: { deal-rung }
    .solved = Risolti: { $count } su { $all }
next-rung = Prossimo gradino
todays-puzzle = Enigma del giorno
    .note = { $outcome ->
        [clean] Grado { $grade }, risolto al primo colpo
        [solved] Grado { $grade }, risolto
        [tried] Grado { $grade }, non ancora risolto
       *[new] Grado { $grade }
    }
puzzle-figure-grade = Grado
puzzle-figure-tried = Tentati
puzzle-figure-solved = Risolti
puzzle-figure-clean = Al primo colpo
puzzle-task = Fai salire tutte le carte. L’ordine conta.
goal-task = { $count ->
    [one] Fai salire ancora { $count } carta.
   *[other] Fai salire ancora { $count } carte.
}
goal-is-gone = Da qui non si può raggiungere l’obiettivo.
went-wrong-at = L’errore è stato alla mossa { $number }.
falls-short = { $count ->
    [one] Ora, anche con le mosse migliori, mancherà { $count } carta.
   *[other] Ora, anche con le mosse migliori, mancheranno { $count } carte.
}
solved = Risolto!
puzzle-clean = { $deal }, al primo colpo.
puzzle-solved = { $deal }: sono salite tutte le carte.
rung-solved = { $deal }: obiettivo raggiunto.
key-move = La mossa chiave: { $move }.
key-move-first = La mossa chiave: { $move }, prima di metterci sopra { CARD($card, form: "il") }.
back-to-game = Torna alla partita

own-slips = I tuoi errori
    .about = Ogni errore torna qui, finché non lo correggi senza aiuto in un altro giorno.
    .due = { $count } da correggere
slip-cards = { $cost ->
    [one] { $cost } carta
   *[other] { $cost } carte
}
slip-lost = { $when ->
    [today] Oggi qui hai perso { slip-cards }.
    [yesterday] Ieri qui hai perso { slip-cards }.
    [weekday] Qui { $date } hai perso { slip-cards }.
   *[date] Qui hai perso { slip-cards } ({ $date }).
}
slip-task = { $count ->
    [one] Fai salire { $count } carta.
   *[other] Fai salire { $count } carte.
}
slip-comes-back = Tornerà, finché non lo correggi senza aiuto in un altro giorno.
slip-is-mended = Obiettivo raggiunto: questo enigma non tornerà.
next-slip = Prossimo errore

## Lessons

lessons-about = Sei brevi lezioni sulla Bella Lucia. La tua partita ti aspetta.
lesson-is-done = Lezione { $number }, fatta ✓
lesson-done = Ben fatto!
next-lesson = Prossima lezione
lesson-go-on = Bene. Ora fai salire tutte le carte.
lesson-send-home =
    Si gioca solo la carta in cima. Tocca { CARD($card, form: "il") } per
    farl{ RANK($card, form: "o") } salire.
lesson-build =
    Una carta va anche sulla successiva del suo seme. Tocca { CARD($card, form: "il") }: andrà
    { RANK($target, form: "sul") }.
teach-build =
    Una carta libera sale, o va sulla successiva del suo seme. Sposta { CARD($card, form: "il") }.
teach-dig =
    Cerca una mossa che liberi una carta pronta a salire. Sposta { CARD($card, form: "il") }.
teach-order =
    Una carta coperta non si sposta, quindi l’ordine conta. Sposta prima
    { CARD($card, form: "il") }.
teach-king = Un ventaglio vuoto accetta solo un re. Sposta { CARD($card, form: "il") }.
teach-cell =
    Ogni seme sale in ordine, e una cella ospita una carta. Metti { CARD($card, form: "il") } nella
    cella libera.
teach-colours =
    Una carta va sulla successiva dell’altro colore. Sposta { CARD($card, form: "il") }.
teach-run =
    Con una cella libera, due carte in sequenza vanno insieme. Sposta { CARD($card, form: "il") }
    con quella che ha sopra.
lesson-1 = Come si spostano le carte
    .guide = Ogni seme sale in ordine, dall’asso al re. Tocca { CARD($a, form: "il") }.
    .done =
        Una carta libera sale sulla base, o va sulla successiva del suo seme. Quando non ci sono più
        ostacoli, le altre salgono da sole.
lesson-2 = Prendi tutto, poi rimescola
    .guide = Fai salire tutto il possibile, poi rimescola. Riordinare i ventagli non serve.
    .wrong = Solo le carte sulle basi sono al sicuro, e ora le altre sono troppe.
    .reshuffled = Restano poche carte, quindi cadono meglio. Falle salire.
    .done = Restano solo le basi. Fai salire tutte le carte che puoi prima di rimescolare.
lesson-3 = Il re è una trappola
    .guide =
        { CARD($a, form: "Il") } non si sposta e blocca { RANK($b, form: "il") }. Fai salire gli
        altri semi, poi rimescola.
    .wrong = Le carte bloccate potevano aspettare. Ora restano troppe carte da far salire.
    .reshuffled = La rimescolata ha aperto la trappola. Fai salire il resto.
    .done = Un re sopra carte del suo seme le blocca finché non rimescoli. Pensa agli altri semi.
lesson-4 = Lascia l’ultima carta
    .guide =
        { CARD($a, form: "Il") } può andare { RANK($b, form: "sul") }, ma è
        sol{ RANK($a, form: "o") } nel ventaglio. Che cosa scoprirebbe?
    .wrong = L’ultima carta di un ventaglio non scopre nulla.
    .done =
        Spostare l’ultima carta di un ventaglio su un altro non libera nulla, e copre una carta che
        forse andrà spostata.
lesson-5 = Quale carta per prima
    .guide =
        Puoi spostare { CARD($a, form: "il") } o { RANK($b, form: "il") }. Quale va prima, per
        liberare { CARD($c, form: "il") }?
    .wrong = Sotto c’è { CARD($c, form: "il") }.
    .done =
        Prima di coprire una carta, guarda se va spostata. Libera le carte che potranno salire
        presto.
lesson-6 = Carta posata, carta bloccata
    .guide =
        { CARD($a, form: "Il") } resterebbe { RANK($b, form: "sul") } fino a quando sale. Guarda che
        cosa c’è sotto.
    .wrong = Ora { CARD($a, form: "il") } può solo salire, e per farlo serve { RANK($c, form: "il") }.
    .done =
        Una carta posata sulla successiva del suo seme se ne va solo per salire. Non lasciarla mai
        sopra una più bassa.

## Dialogs

# "Annulla" is Undo.
cancel = Chiudi
close = Chiudi
deal-cards = Distribuisci
new-game = Nuova partita
level = Livello
giving-up = Una partita abbandonata conta come sconfitta, finché non la vinci.
leaving-undo = «Annulla» la recupera.

reshuffle-now = Rimescolare ora?
keep-playing = Continua a giocare
which-move = Quale mossa?

pick = Scegli una smazzata
pick-number = Numero della smazzata, da 1 a 999.999.999

layout = Inserisci uno schema
layout-how =
    Giochi a «{ $title }» con carte vere? Scrivi un ventaglio per riga, partendo dalla carta in
    fondo, come KH 2S 10D. Tralascia le carte sulle basi.
layout-letters =
    Le lettere sono quelle inglesi: A, da 2 a 10, J, Q e K; C (fiori), D (quadri), H (cuori), S
    (picche), oppure ♣ ♦ ♥ ♠. Attenzione: C non è cuori, e Q non è quadri.
layout-by-tapping = Oppure sceglile da un mazzo
layout-earlier = Recupera le carte di prima
layout-field = I ventagli
layout-reshuffles = Rimescolate rimaste
lay-out = Disponi
looks-like-other-game =
    Sembra una smazzata di «{ $title }». È stata letta come ventagli, con le regole del gioco scelto.
layout-deep-fans =
    In questo gioco non si arriva mai a ventagli così. Ogni riga deve essere un ventaglio, a partire dalla
    carta in fondo.
layout-read-fans = { $count ->
    [1] La riga { $line } è stata letta come un solo ventaglio. Per averne di più, serve una riga per ciascuno.
   *[other] La riga { $line } è stata letta come { $count } ventagli. Per averne uno solo, le carte vanno separate da un solo spazio.
}
layout-read-stacks =
    Le righe vuote sono state lette come separatori di { $count } pile. Senza, ogni carta è una
    pila.
layout-read-numbers = Il numero all’inizio di ogni riga è stato letto come numero di riga, non come carta.

deck = Tocca le carte
deck-begin = Ventaglio { $number }: tocca prima la carta in fondo.
deck-fan = Ventaglio { $number }: { ALL($cards) }.
deck-fan-ended = Il ventaglio { $number } è finito. La prossima carta inizia il ventaglio { $next }.
deck-correct = Ventaglio { $number }: quale carta sostituisce { CARD($card, form: "il") }?
deck-insert = Ventaglio { $number }: quale carta copre { CARD($card, form: "il") }?
deck-how = Per correggere una carta precedente, toccala e poi tocca quella giusta.
deck-take-back = Togli
deck-next-fan = Altro ventaglio
deck-same-fan = Allunga ventaglio
deck-clear = Ricomincia
deck-done = Fatto

games = Scegli un gioco
games-kept = Ogni partita ti aspetta dove l’hai lasciata.
my-games = Le mie partite
    .none = Qui compariranno le partite che giochi.
    .review = Analizzare una partita non vinta conta come aiuto, se poi la vinci.
moves = { $count ->
    [one] { $count } mossa
   *[other] { $count } mosse
}
under-way = { $home ->
    [one] In corso: { moves }, { $home } carta a posto
   *[other] In corso: { moves }, { $home } carte a posto
}
layout-begins = Prima carta: { CARD($card) }
remove = Elimina
remove-question = Eliminare questo schema?
remove-warning = Anche le sue partite vengono eliminate, e non si possono recuperare.

stars = { $count ->
    [1] ★☆☆
    [2] ★★☆
   *[3] ★★★
}
past-won = Vinta { $stars }
past-lost = Persa

settings = Impostazioni
switch-tap_place = Tocca una carta, poi il suo posto
switch-left_handed = Disposizione per mancini
switch-four_colours = Un colore per ogni seme
switch-high_contrast = Tavolo ad alto contrasto
switch-sounds = Lieve suono delle carte
switch-timer = Mostra il tempo
switch-send_home = Fai salire le carte automaticamente
switch-nudge = Il consiglio indica prima solo l’obiettivo
switch-no_letter_keys = Disattiva i tasti delle lettere
switch-plain_indices = J, Q e K sulle figure
language = Lingua
choice-table = Tavolo
    .green = Verde
    .blue = Blu
    .wine = Bordeaux
    .light = Chiaro
choice-deck = Carte
    .auto = Secondo la misura
    .large = Caratteri grandi
    .classic = Inglesi
    .french = Francesi
choice-spread = Ventagli
    .rows = Su righe
    .fans = Veri ventagli
choice-back = Dorsi
    .lattice = Grata
    .lilies = Gigli
    .shells = Conchiglie
fans-need-room = Se lo schermo ha spazio
choice-speed = Animazione
    .slow = Lenta
    .normal = Normale
    .fast = Veloce
    .off = Nessuna
coach = Maestro
coach-full = Passo passo
    .note = Segnala ogni errore appena lo fai.
coach-reshuffles = Tra un giro e l’altro
    .note = Dice quando rimescolare e com’è andato il giro.
coach-off = Discreto
    .note = Parla solo se glielo chiedi.

stats = Statistiche: { $title }
figures = Partite
all-deals = Tutte le smazzate
figure = { $number }
no-figure = –
percent = { $number }%
figure-share = Percentuale di vittorie
figure-perfect = Giri perfetti
figure-accuracy = Precisione
figure-won = Vinte
    .cell = { $won } su { $played }
figure-streak = Vittorie di fila (record)
    .cell = { $streak } ({ $best })
figure-three-stars = Tre stelle
figure-best-time = Miglior tempo
more-figures = Altri dati
figure-first-try = Vinte al primo colpo
stats-first-try = «Al primo colpo» vuol dire vincere una smazzata nuova senza annullare né ricominciare.
daily-streak =
    Serie di smazzate del giorno: { $now ->
        [one] { $now } giorno
       *[other] { $now } giorni
    }. Il tuo record: { $best ->
        [one] { $best } giorno
       *[other] { $best } giorni
    }.
stats-accuracy =
    La precisione confronta le carte che hai fatto salire con quelle che potevano salire, la prima
    volta che hai giocato ogni giro fino in fondo.
accuracy-chart = { $unit ->
    [months] Precisione, mese per mese
   *[games] Precisione, partita per partita
}
    .text = All’inizio: { $first }%. Ora: { $last }%. Minimo: { $least }%.
try-level = { $level ->
    [hard] Passiamo a Difficile?
   *[normal] Passiamo a Normale?
}
    .why = Qui almeno 8 delle tue ultime 10 partite hanno avuto tre stelle.

transfer = Backup e altri dispositivi
transfer-why =
    Un solo file contiene partite, risultati e impostazioni. Importalo su un altro dispositivo, che
    avrà così le partite e i risultati di entrambi.
export = Esporta in un file
import = Importa da un file
import-question = Aggiungere a questo dispositivo?
import-results = Partite giocate: { $played } in più. Partite vinte: { $won } in più.
import-new = Nuove in «Le mie partite»: { $count }.
import-further = Partite che proseguono da dove è arrivato il file: { $count }.
import-parted =
    Partite giocate diversamente nel file: { $count }. «Le mie partite» mostrerà entrambe le
    versioni.
import-left-out = Partite le cui mosse restano fuori, perché «Le mie partite» è pieno: { $count }.
import-streaks = Una serie di vittorie si accorcia, perché contano anche le sconfitte del file.
import-settings = Le impostazioni del file, dato che questo dispositivo non ne ha.
import-progress = Altri progressi, come stelle, lezioni o enigmi.
import-nothing-new = Questo dispositivo ha già tutto ciò che il file contiene.
import-damaged = { $count ->
    [one] { $count } elemento del file è illeggibile e viene messo da parte.
   *[other] { $count } elementi del file sono illeggibili e vengono messi da parte.
}
import-keeps = Tutte le partite che sono già qui rimangono.
import-confirm = Aggiungi
afresh = Riparti da zero
    .question = Cancellare tutte le partite e i risultati?
    .warning =
        Si cancellano da questo dispositivo partite, statistiche, serie, lezioni ed enigmi di tutti
        i giochi. Le impostazioni restano. Solo un file esportato permette di recuperare il resto.
    .confirm = Cancella
    .done = Tutte le partite e i risultati sono stati cancellati.

keys = Tasti
about = Informazioni
key-head = Tasto
    .does = Che cosa fa
key-arrows = Frecce
    .does = Passa da una pila all’altra
key-play = Invio o Spazio
    .does = Gioca dalla pila
key-moves = M
    .does = Elenca tutte le mosse della pila
key-undo = U o Ctrl+Z
    .does = Annulla
key-redo = Y o Ctrl+Y
    .does = Ripeti
key-hint = H
    .does = Consiglio
key-reshuffle = R
    .does = Rimescola, o estrai una carta sepolta
key-light = L
    .does = Illumina le prossime carte da far salire, poi ogni seme
key-new = N
    .does = Nuova partita
key-escape = Esc
    .does = Chiudi una finestra, rimetti a posto la carta trascinata, o rinuncia a estrarre
key-list = ?
    .does = Mostra questo elenco

## Help for every game

help = { $title }: come si gioca
help-aim = Lo scopo
    .aim = Fai salire tutte le carte sulle basi, ognuna di un solo seme, dall’asso al re.
help-promise = I livelli e la nostra promessa
    .promise =
        Ogni smazzata che «Nuova» propone a livello Facile, Normale o Difficile si può vincere.
        «A caso» è pura fortuna: una smazzata così, come un numero scelto
        da te, può essere impossibile.
    .coach =
        Segui i consigli dall’inizio di una smazzata vincibile, e vincerai. Se il gioco ha carte nascoste o rimescolate, il maestro conosce anche quelle. Tu no, quindi una sconfitta così non è per forza colpa tua. «Torna alla svolta» porta all’ultima posizione da cui
        il
        maestro sa vincere.
help-table = Al tavolo
    .hands =
        Tocca una carta per giocarla, o trascinala dove vuoi. Se ne tocchi una che non si può
        spostare, si illuminano le carte che aspetta. Se ci sono basi, toccane una per illuminarne il seme. Tocca
        il titolo per scegliere un altro gioco.
    .keys = Con la tastiera, le frecce passano da una pila all’altra e Invio gioca.
    .places =
        Trascinare non è mai necessario: con «{ switch-tap_place }», nelle impostazioni, scegli tra
        i posti segnati.
help-results = Stelle e risultati
    .stars =
        Una vittoria vale una stella; due senza «Consiglio», «Analisi», «Perché?», «Torna
        all’errore» né «Torna alla svolta»; tre se inoltre
        non annulli e non ricominci. Ciò che il maestro dice di sua iniziativa non costa nulla. Una
        smazzata già giocata vale al massimo due stelle, e non conta per il miglior tempo.
    .loss =
        Una partita che abbandoni con «Nuova», o che finisce senza uscita, è una sconfitta finché
        non la vinci. Se la metti solo da parte, non è né vinta né persa. Valgono i dati della prima
        vittoria, e le serie seguono l’ordine in cui le partite sono finite la prima volta.
    .accuracy = Per la precisione conta il primo tentativo di ogni giro, una volta concluso.
    .clock = Il tempo si ferma mentre il tavolo è coperto o nascosto.
help-review = L’analisi
    .review =
        «Analisi» apre una partita finita all’errore che ha pesato di più, e mostra una mossa
        migliore. Provala, senza che conti, o ripercorri la partita mossa per mossa. «Le mie
        partite» conserva le ultime 200.
help-today = Oggi
    .daily =
        Ogni giorno ha un enigma e una smazzata per livello, uguali per tutti. Vinci una smazzata il
        giorno stesso o quello dopo, e la tua serie cresce. Dal calendario puoi recuperare qualsiasi
        giorno passato.
help-keeping = Conservare le partite
    .saved =
        Ogni mossa viene salvata su questo dispositivo, e nulla viene inviato altrove. «Esporta in
        un file», in «Statistiche», crea un backup.
    .apple =
        Safari può cancellare i dati di un sito dopo una settimana senza visite. Per evitarlo,
        aggiungi Lucie alla schermata Home dal menu di condivisione del browser. Su iPhone e iPad,
        però, il gioco installato parte vuoto: prima esporta da qui, poi importa lì.
    .file =
        Se giochi dal file unico, le partite possono essere legate al suo nome e alla sua cartella.
        Esportale prima di spostarlo, rinominarlo o sostituirlo.

## The games

game =
    .to-empty = { moved-cards } nella colonna { $number }
    .needs-empty = { CARD($card, form: "Il") } ha bisogno di una colonna vuota.
    .fan = Colonna { $number }
    .empty-fan = Una colonna vuota resta vuota.
    .could-gain = C’è ancora una carta che può salire subito.
    .shared = Lucie, { $title }
    .easy = Si può vincere, e perdona molto.
    .normal = Si può vincere, pensandoci un po’.
    .hard = Si può vincere, ma la strada è stretta.
    .any = Pura fortuna. Può essere impossibile.

game-lucie = La Bella Lucia
    .summary = La Belle Lucie: diciotto piccoli ventagli e due rimescolate. Dà il nome a Lucie.
    .welcome = Tocca una carta: sale sulla base, prima l’asso, o va sulla successiva del seme.
    .shared = Lucie
    .fan = Ventaglio { $number }
    .empty-fan = Un ventaglio svuotato non accetta carte finché non rimescoli.
    .easy = Carte favorevoli, e puoi riprendere una carta da una base.
    .normal = Buone carte, ma conviene pensare.
    .hard = Ogni errore conta.
    .any = Carte mescolate a caso, senza promesse.
lucie-help-aim = Lo scopo
    .aim = Fai salire le 52 carte sulle quattro basi, ognuna di un solo seme, dall’asso al re.
lucie-help-moving = Spostare le carte
    .front =
        È libera solo la carta in cima a ogni ventaglio, e se ne sposta una alla volta. Può salire
        sulla base, o andare sulla successiva del suo seme, se è libera anche quella. Così il 6 di
        picche va sul 7 di picche e su nessun’altra carta, e un re può solo salire.
    .empty = Un ventaglio svuotato resta vuoto: non può andarci nemmeno un re.
lucie-help-reshuffles = Rimescolare
    .twice =
        Due volte per partita, quando vuoi, le carte non ancora salite vengono mescolate e
        ridistribuite a tre a tre. Se non si può più rimescolare e non può più salire nessuna carta,
        la partita è persa. Non c’è la grazia, cioè l’estrazione di una carta sepolta.
lucie-help-levels = I livelli e la nostra promessa
    .promise =
        Ogni smazzata di livello Facile, Normale o Difficile si può vincere. Fai salire tutte le
        carte che ogni giro permette, e vincerai, senza mai dover indovinare come cadranno le carte.
        «Consiglio» mostra la strada.
    .levels =
        A livello Facile le carte cadono bene, l’ultimo giro si può sempre completare, e la carta in
        cima a una base può tornare su un ventaglio. A livello Normale ogni schema è il migliore di
        sette, e un errore è spesso perdonato. A livello Difficile, di rado. «A caso» mescola e
        basta, senza promesse.
lucie-help-coach = Il maestro
    .hint =
        Un consiglio mostra una mossa e spiega perché. Se per far salire la prossima carta servono più mosse, chiedine un altro e le vedrai numerate. I consigli non contano mai su una rimescolata futura.
    .back =
        «Torna all’errore» porta all’ultima posizione da cui le mosse migliori vincono di sicuro.
        Per saperlo, in questo caso il maestro guarda le prossime rimescolate.
lucie-help-tips = Cinque suggerimenti
    .harvest =
        Fai salire tutte le carte che puoi prima di rimescolare. Restano solo le basi, per quanto
        ordinati siano i ventagli.
    .kings = Un re sopra carte del suo seme le blocca finché non rimescoli.
    .last = Lascia dov’è l’ultima carta di un ventaglio. Spostarla su un altro non scopre nulla.
    .order =
        L’ordine è tutto. Prima di coprire una carta, guarda se si può spostare, e libera le carte
        che potranno salire presto.
    .parked = Una volta posata sulla successiva del suo seme, una carta se ne va solo per salire.
lucie-help-training = Lezioni ed enigmi
    .lessons =
        In «Lezioni ed enigmi», nel menu, puoi provare ognuno di questi suggerimenti con poche
        carte.
    .puzzles =
        Ci trovi anche una scalata di 100 enigmi, da facili a difficilissimi, e i tuoi errori da
        correggere. Intanto la tua partita aspetta.
lucie-help-history = Un po’ di storia
    .france =
        Questo solitario viene dalla Francia, dove si chiama La Belle Lucie. Arrivò in Inghilterra
        negli anni Settanta dell’Ottocento, con il libro di solitari di Lady Adelaide Cadogan. Chi
        fosse Lucie, nessuno lo sa. In inglese si chiama anche Lovely Lucy, e i suoi parenti sono
        Alexander the Great, Midnight Oil e Clover Leaves.

game-three-shuffles = La Bella Lucia con grazia
    .summary = Come La Bella Lucia, ma nell’ultimo giro puoi estrarre una carta sepolta.
    .welcome = { game-lucie.welcome }
    .fan = { game-lucie.fan }
    .empty-fan = { game-lucie.empty-fan }
    .easy = { game-lucie.easy }
    .normal = { game-lucie.normal }
    .hard = { game-lucie.hard }
    .any = { game-lucie.any }
three-shuffles-help-draw = Due rimescolate e una grazia
    .twice =
        Due volte per partita, quando vuoi, le carte non ancora salite vengono mescolate e
        ridistribuite a tre a tre.
    .draw =
        Dopo la seconda rimescolata hai diritto a una grazia, la «merci». Quando vuoi, premi
        «Estrai» e tocca una qualsiasi carta sepolta. Passa in cima al suo ventaglio, e le altre
        restano nello stesso ordine. Per rinunciare, premi di nuovo «Estrai». «Annulla» ti
        restituisce la grazia.
    .needed =
        Ai livelli Normale e Difficile la grazia ti servirà anche se in ogni giro fai salire tutto
        il possibile.
    .lost =
        La partita è persa se non si può più rimescolare e non può più salire nessuna carta, nemmeno
        con la grazia.
three-shuffles-help-tips = Cinque suggerimenti
    .harvest =
        Fai salire tutte le carte che puoi prima di rimescolare. Restano solo le basi, per quanto
        ordinati siano i ventagli.
    .order =
        L’ordine è tutto. Prima di coprire una carta, guarda se si può spostare, e libera le carte
        che potranno salire presto.
    .kings =
        Un re sopra carte del suo seme le blocca finché non rimescoli o usi la grazia. Nell’ultimo
        giro, cerca per prima cosa un re così.
    .wait =
        Tieni la grazia per quando potrai usare subito la carta. Finché resta in cima, blocca il
        resto del ventaglio.
    .uses =
        La carta estratta non deve per forza salire. Può andare sulla successiva del suo seme, o
        accogliere la precedente.
three-shuffles-help-history = Un po’ di storia
    .origin =
        Il nome inglese, Three Shuffles and a Draw, conta la prima mescolata e le due successive. La
        grazia si chiama anche merci, e molti manuali la includono nella Bella Lucia, il solitario
        francese arrivato in Inghilterra negli anni Settanta dell’Ottocento.

game-trefoil = Trifoglio
    .summary = Come La Bella Lucia, ma con gli assi già sulle basi e sedici ventagli.
    .welcome = Tocca una carta: sale sulla base, prima il 2, o va sulla successiva del seme.
    .fan = { game-lucie.fan }
    .empty-fan = { game-lucie.empty-fan }
    .easy = { game-lucie.easy }
    .normal = { game-lucie.normal }
    .hard = { game-lucie.hard }
    .any = { game-lucie.any }
trefoil-help-aim = Lo scopo
    .aim = Fai salire tutte le carte sulle quattro basi, ognuna di un solo seme, dall’asso al re.
    .aces =
        Gli assi partono sulle basi, e ci restano a ogni livello. Le altre 48 carte formano sedici
        ventagli.
trefoil-help-history = Un po’ di storia
    .origin =
        Il Trifoglio è un parente stretto della Bella Lucia, il solitario francese arrivato in
        Inghilterra negli anni Settanta dell’Ottocento. La foglia del trifoglio ha tre parti, come
        ognuno di questi ventagli.

game-fan = Il ventaglio
    .summary = Non si rimescola, ma un ventaglio svuotato accetta un re.
    .welcome = Tocca una carta: sale, va sulla successiva del seme o, se è un re, in uno spazio.
    .fan = Ventaglio { $number }
    .empty-fan = Un ventaglio svuotato accetta solo un re.
    .to-empty = { moved-cards } in uno spazio
    .needs-empty = { CARD($card, form: "Il") } ha bisogno di un ventaglio svuotato.
fan-help-moving = Spostare le carte
    .front =
        È libera solo la carta in cima a ogni ventaglio, e se ne sposta una alla volta. Può salire
        sulla base, o andare sulla successiva del suo seme, se è libera anche quella. Così il 6 di
        picche va sul 7 di picche e su nessun’altra carta.
    .empty = Un ventaglio svuotato è uno spazio, e accetta solo un re.
    .once = Non si rimescola, e una carta salita non torna indietro.
fan-help-tips = Cinque suggerimenti
    .cover =
        Fai salire le carte appena puoi, ma pensaci prima di coprirne una: poi se ne andrà solo per
        salire.
    .kings = Un re sopra carte del suo seme deve andare in uno spazio. Tienigliene uno.
    .last =
        Spostare l’ultima carta di un ventaglio apre uno spazio. Molte smazzate si vincono solo
        così.
    .back =
        Cerca il primo spazio tra i ventagli senza re. Un re in fondo resta lì finché non è salito
        tutto il suo seme.
    .follow =
        Un re in uno spazio può ricevere la sua donna, poi il suo fante, e così via. Scegli il re il
        cui seguito libera più carte.
fan-help-history = Un po’ di storia
    .origin =
        I solitari a ventagli formano un’intera famiglia, e La Bella Lucia è il più noto. Alcuni
        libri inglesi chiamano The Fan anche quello. Qui il nome indica la variante in cui un re può
        riempire uno spazio.

game-bakers-dozen = La dozzina del fornaio
    .summary = Come Lucie, ma il seme non conta e non si rimescola.
    .welcome = Tocca una carta: sale, prima l’asso, o va su una qualsiasi di valore successivo.
bakers-dozen-help-moving = Spostare le carte
    .front =
        Le tredici colonne sono scoperte, con i re in fondo. Si sposta una carta libera alla volta,
        su una di valore successivo, di qualsiasi seme. Allo stesso modo puoi riprendere,
        trascinandola, la carta in cima a una base.
    .empty = Una colonna svuotata resta vuota: pensaci bene prima di toglierne l’ultima carta.
bakers-dozen-help-tips = Cinque suggerimenti
    .columns = Tieni l’ultima carta di una colonna finché non può salire. Ogni colonna è un appoggio.
    .low = Libera prima le carte basse, e non seppellirle sotto una più alta dello stesso seme.
    .even = Fai crescere le basi di pari passo. Una carta salita presto può mancare poi come appoggio.
    .safe =
        Fai salire subito gli assi e i 2. Non servono come appoggio.
    .queens =
        Solo un re riceve una donna, e i re stanno in fondo. Se una donna copre una carta più bassa
        del suo seme, decidi presto quale re liberare.
bakers-dozen-help-history = Un po’ di storia
    .origin =
        La dozzina del fornaio vale tredici, quante sono le colonne. Il gioco compare già nel 1883
        nel libro di Dick, dove si vedeva solo la prima carta di ogni mazzetto. I libri successivi
        le mostrano tutte.

game-gaps = Spazi
    .summary = Due rimescolate come in Lucie, ma senza basi: riempi gli spazi per ordinare le file.
    .welcome = In uno spazio va la carta che segue, nel seme, quella a sinistra. Si parte dai 2.
    .could-gain = C’è ancora una carta che si può ordinare subito.
gaps-help-aim = Lo scopo
    .aim =
        Ordina un seme in ognuna delle quattro file, dal 2 al re. Gli assi vengono tolti, e restano
        quattro spazi.
gaps-help-moving = Spostare le carte
    .gaps =
        In uno spazio va la carta che segue, nello stesso seme, quella alla sua sinistra. A inizio
        fila va un 2 qualsiasi; se inizia già un’altra fila, bisogna trascinarlo. In uno spazio dopo
        un re o dopo un altro spazio non va nulla.
gaps-help-reshuffles = Rimescolare
    .twice =
        Puoi rimescolare due volte per partita. Ogni fila tiene le carte in ordine a partire dal 2,
        seguite da uno spazio, e le altre vengono ridistribuite.
gaps-help-tips = Cinque suggerimenti
    .follow = Prima di riempire uno spazio, guarda quello che la carta lascerà. Dopo un re è inutile.
    .backwards =
        Ragiona a ritroso: dove serve il prossimo spazio a una scala, e quale carta deve andarsene
        da lì?
    .twos = Metti ogni 2 nella fila in cui il suo 3 e il suo 4 potranno seguirlo prima.
    .revive =
        Uno spazio dopo un re torna utile quando quel re se ne va. Apri uno spazio dopo la sua
        donna.
    .kept =
        Prima di rimescolare, allunga le scale che partono da un 2 a inizio fila. Nessun altro
        ordine si conserva.
gaps-help-history = Un po’ di storia
    .origin =
        Questo solitario appartiene alla famiglia del Montana. Forse conosci questo gioco, o uno
        molto simile, come Gaps, Montana, Spaces o Addiction. I manuali non concordano su quante
        volte si ridanno le carte, né se prima vadano mescolate.

game-forty-eight = Quaranta e otto
    .summary = Per seme come in Lucie, ma con 104 carte, un mazzo da cui pescare e spazi per qualsiasi carta.
    .welcome = Fai scale a scendere dello stesso seme; sale prima l’asso. Tocca il mazzo per pescare.
    .empty-fan = Una colonna vuota accetta qualsiasi carta.
forty-eight-help-moving = Spostare le carte
    .front =
        Si gioca con 104 carte, quindi le basi sono otto. Una carta libera va sulla successiva del
        suo seme, o in una colonna vuota. Puoi riprendere, trascinandola, la carta in cima a una
        base. Una scala si sposta in blocco se le colonne vuote permettono di spostarla carta per
        carta.
forty-eight-help-stock = Il mazzo
    .passes =
        Tocca il mazzo per girare una carta sugli scarti, dove si può giocare quella in cima. Quando
        il mazzo finisce, tocca il suo posto: gli scarti vengono rigirati per una seconda e ultima
        passata, nello stesso ordine.
forty-eight-help-tips = Cinque suggerimenti
    .empty = Svuota presto una colonna, e mettici solo ciò che potrai togliere a breve.
    .waste = Gioca dagli scarti ogni volta che non fa danno. Ciò che resta sepolto torna una volta sola.
    .twins = Tra due carte uguali, gioca quella che ne libera di più.
    .safe =
        Fai salire una carta senza timore quando sono salite entrambe quelle subito inferiori del
        suo seme. Fino ad allora può servire come appoggio.
    .runs =
        Ogni colonna vuota raddoppia la scala che puoi spostare su un’altra carta: due carte con
        una, quattro con due.
forty-eight-help-history = Un po’ di storia
    .origin =
        Quaranta e otto deriva dal solitario «Napoleone a Sant’Elena», o «Quaranta ladroni»,
        pubblicato già nel 1870. Si racconta che l’imperatore ci giocasse in esilio. Questa variante
        ha otto colonne invece di dieci, e una seconda passata del mazzo.

game-russian = Solitario russo
    .summary = Per seme come in Lucie, ma una carta sepolta si sposta con tutte quelle che ha sopra.
    .welcome = Tocca una carta scoperta: va, con quelle sopra, sulla successiva del suo seme.
    .empty-fan = Una colonna vuota accetta un re, con tutte le carte che ha sopra.
russian-help-moving = Spostare le carte
    .load =
        Puoi spostare qualsiasi carta scoperta, e quelle che ha sopra la seguono, in ordine o no. Va
        sulla successiva del suo seme, se questa è libera. Una colonna vuota accetta un re con il
        suo carico.
    .down = Una carta coperta si gira appena è libera. Una carta salita non torna indietro.
russian-help-tips = Cinque suggerimenti
    .down = Gira prima le carte coperte, cominciando da dove ce ne sono di più.
    .cover =
        Un carico seppellisce tutta la colonna che lo riceve. Togli prima da quella colonna ciò che
        ti servirà presto.
    .kings = Quando una colonna si svuota, assegnala al re che spostandosi scopre di più.
    .home =
        Fai salire una carta appena puoi. L’unica che potrebbe andarle sopra è già salita.
    .apart =
        Una carta non può andare sulla successiva del suo seme finché sono nella stessa colonna.
        Cerca presto queste coppie e separale.
russian-help-history = Un po’ di storia
    .origin =
        Il Solitario russo è il fratello severo dello Yukon, che a sua volta somiglia a un Klondike
        senza mazzo. Nello Yukon i colori si alternano, quindi una carta ha due posti dove andare.
        Qui ne ha uno.

game-freecell = FreeCell
    .summary = A colori alterni, con quattro celle in cui parcheggiare le carte invece di rimescolare.
    .welcome = Tocca una carta: sale, va sulla successiva dell’altro colore o in una cella.
    .empty-fan = Una colonna vuota accetta qualsiasi carta.
freecell-help-moving = Spostare le carte
    .front =
        Una carta libera va su una di valore successivo e dell’altro colore. Ognuna delle quattro
        celle ospita una sola carta, e una colonna vuota accetta qualsiasi carta. Puoi riprendere,
        trascinandola, la carta in cima a una base.
    .runs =
        Una scala si sposta in blocco se c’è spazio per farlo carta per carta: una carta in più
        delle celle libere, e il doppio per ogni colonna vuota che non sia quella di arrivo.
    .numbers = I numeri delle smazzate sono gli stessi del FreeCell di Microsoft.
freecell-help-tips = Cinque suggerimenti
    .aces = Trova gli assi e i 2 prima di muovere, e pensa a come raggiungerli.
    .cells = Parcheggia una carta in una cella solo se vedi come ne uscirà.
    .columns = Una colonna vuota raddoppia la scala che puoi spostare: vale più di una cella.
    .safe =
        Gli assi e i 2 possono salire subito. Tieni una carta più alta finché può servire come
        appoggio a una dell’altro colore, subito inferiore.
    .fill =
        Comincia una colonna vuota con una carta alta, se deve restare lì. Più è alta, più lunga può
        diventare la sua scala.
freecell-help-history = Un po’ di storia
    .origin =
        FreeCell nasce dal Baker’s Game, che si costruisce per seme e che Martin Gardner descrisse
        nel 1968. Paul Alfille passò ai colori alterni, e nel 1978 lo programmò per il sistema
        PLATO. Windows lo rese famoso. Delle prime 32.000 smazzate di Microsoft, solo la 11982 non
        si può vincere.

## Bad links and numbers

bad-link = Questo link non si può aprire.
link-too-long = È troppo lungo.
link-names-nothing = «{ $text }» non indica un gioco, una smazzata o uno schema.
link-repeats = Indica due volte «{ $field }».
link-layout-and-deal = Indica sia una smazzata sia uno schema.
link-layout-elsewhere = Quel gioco non accetta uno schema.
link-names-two = Indica sia «{ $one }» sia «{ $other }».
link-training-elsewhere = Solo La Bella Lucia ha lezioni ed enigmi numerati.
link-ladder-elsewhere = Solo La Bella Lucia, FreeCell e Il ventaglio hanno una scalata.
link-bad-mistake = Le sue pile o il suo obiettivo non sono adatti a quel gioco.
bad-puzzle =
    Un enigma è un grado da 1 a { $grades } e un numero da 1 a { $last }, come 3-127, e «{ $text }»
    non lo è.
bad-lesson = Le lezioni vanno da 1 a { $last }, e «{ $text }» non è tra queste.
bad-rung = I gradini vanno da 1 a { $last }, e «{ $text }» non è tra questi.
unknown-game = Nessun gioco si chiama «{ $text }».
unknown-level = Nessun livello si chiama «{ $text }»: scegli easy, normal, hard o any.
bad-number = Una smazzata è un numero intero da 1 a 999.999.999, e «{ $text }» non lo è.
bad-reshuffles = Le rimescolate possono essere 0, 1 o 2, non «{ $text }».

## Bad layouts

layout-too-long = Lo schema supera i 64 KB, molto più di quanto serva per 52 carte.
layout-no-cards =
    Non è stata trovata nessuna carta. Scrivi un ventaglio per riga, partendo dalla carta in fondo,
    come KH 2S 8S.
layout-fault = { $unit ->
    [fan] Ventaglio { $number }: { $problem }
   *[line] Riga { $number }: { $problem }
}
unknown-card = «{ $word }» non è una carta. Scrivi un valore e un seme, come 10H o QS.
layout-duplicate = { $unit ->
    [fan] { $card } compare due volte (vedi anche il ventaglio { $first }).
   *[line] { $card } compare due volte (vedi anche la riga { $first }).
}
layout-hole =
    { $card } è sul tavolo, ma manca { $missing }. Solo le carte più basse di un seme possono essere
    sulla base.
layout-long-fan = Un ventaglio ha al massimo { $most } carte, quindi { $card } è di troppo.
layout-rows =
    Sembrano le righe del tavolo. Scrivi invece un ventaglio per riga, cominciando dalla carta di
    fondo.
layout-many-fans = I ventagli sono al massimo { $most }, quindi quello con { $card } è di troppo.
layout-home-and-out = Questo mette { $card } sulla base, ma la carta è anche in un ventaglio.
layout-nowhere = { $card } non è né sulla base né in un ventaglio.
layout-has-cells = Questo gioco non ha celle né mazzo: questo schema è di un altro gioco.
layout-hidden = «##» indica una carta coperta. Vanno scritte tutte le carte.
layout-starts-home =
    In questo gioco { $card } è sulla base fin dall’inizio, quindi non può essere in un ventaglio.

## Bad records and imports

record-cannot-open = { $record ->
    [play] Lucie non ha potuto aprire una partita salvata.
    [stats] Lucie non ha potuto aprire le statistiche.
    [settings] Lucie non ha potuto aprire le impostazioni.
   *[other] Lucie non ha potuto aprire dei dati che aveva salvato.
}
record-not-json = I dati non sono JSON leggibile.
record-is-newer = I dati vengono da una versione più recente di Lucie.
record-too-damaged = I dati sono troppo danneggiati per essere aggiornati.
record-bad-field = Il campo «{ $field }» manca o è errato.
record-too-many-moves = La partita ha più di { $most } mosse.
record-illegal-move = La mossa { $number } non è consentita.
record-bad-deal = La smazzata è errata.
record-set-aside = I dati vengono messi da parte, intatti.
record-left-alone = I dati restano intatti, e ciò che fai qui non vi sarà aggiunto.
import-refused = Questo file non si può importare.
import-not-ours = Non è un file esportato da Lucie.
import-too-big = Supera i { $megabytes } MB.
import-too-many = Contiene più di { $most } partite, il massimo che si può importare.
nothing-changed = Non è stato modificato nulla.

## The page: its fixed parts

page-language = Italiano
page-title = La Bella Lucia
page-short-title = Lucie
page-front-title = { $title }: gioca gratis online, con regole e suggerimenti
page-front-description = { $summary } Un solitario gratuito, con smazzate vincibili e un maestro.
page-front-promise = Ogni smazzata che ti diamo a livello Facile, Normale o Difficile si può vincere, e un maestro ti mostra come.
page-front-down = Regole, consigli e altri giochi
page-front-games = Altri solitari
page-front-languages = Altre lingue
page-time = Tempo
page-first-of-month = 1º
page-controls = Gioco
page-table = Tavolo
page-undo = Annulla
page-redo = Ripeti
page-hint = Consiglio
page-new = Nuova
page-menu = Menu
page-more-cards = +{ $count }
page-more-cards-label = { $count } in più: mostra tutte le carte
page-all-cards = Tutta la pila, con la carta in cima per ultima
page-put-aside = Mostra il tavolo
page-bring-back = Mostra il risultato
page-ok = OK
page-close = Chiudi
page-next = Avanti
page-leave = Esci
page-today = Oggi
page-restart = Ricomincia
page-my-games = Le mie partite
page-learn = Lezioni ed enigmi
page-pick = Scegli una smazzata
page-layout = Inserisci uno schema
page-review-back = Indietro
page-review-next = Avanti
page-review-slip = Errore
page-review-best = Migliore
page-review-pause = Pausa
page-review-return = Analisi
page-review-close = Chiudi
page-review-slider = Mossa
page-share = Condividi la smazzata
page-stats = Statistiche
page-settings = Impostazioni
page-help = Aiuto
page-transfer = Esporta
page-download = Scarica in un solo file

## The page: starting, and failing to

page-starting = Avvio
page-fetching = Preparo le carte…
page-resuming = Un attimo: la tua partita non è ancora pronta…
page-no-script = Lucie ha bisogno di JavaScript, che è disattivato.
page-no-script-advice =
    Consenti JavaScript per questa pagina nelle impostazioni del browser, poi ricaricala.
page-cannot-go-on = Lucie non può continuare
page-try-again = Riprova
page-old-or-cut =
    La pagina non si è caricata del tutto, o questo browser è troppo vecchio. Riprova, o aggiorna il
    browser: serve almeno Chrome 112, Firefox 113 o Safari 16.4.
page-no-wasm =
    In questo browser WebAssembly è disattivato, e il gioco ne ha bisogno. Se è attiva la modalità
    di isolamento, escludi questo sito. Altrimenti prova un browser aggiornato.
page-file-missing = Impossibile caricare il file { $file }. Controlla la connessione e riprova.
page-file-damaged =
    Il file { $file } è incompleto o danneggiato. Riprova; se tieni una copia del gioco, scaricala
    di nuovo.
page-no-memory = Il browser ha negato la memoria che serve al gioco. Chiudi altre schede e riprova.
page-stalled = L’avvio si è bloccato. Controlla la connessione e riprova.
page-engine-failed =
    Il motore del gioco si è fermato ({ $cause }). Le tue partite sono salvate. Riprova.

## The page: what is the browser's business

page-not-saved =
    Questo browser non permette a Lucie di salvare: l’archiviazione è bloccata o piena. Puoi
    continuare a giocare, ed esportare le partite da «Statistiche».
page-imported = Le partite e i risultati del file sono stati aggiunti.
page-import-not-saved =
    Questo file non entra nella memoria del browser. Non è stato cambiato nulla.
page-exported = Esportato come { $file }. Lo trovi tra i download.
page-export-shared = Esportato come { $file }.
page-export-ready = Il file è pronto. Scegli dove conservarlo.
page-export-save = Salva o invia
page-language-failed = Impossibile caricare quella lingua. Collegati a Internet e riprova.
page-unreadable = Impossibile leggere quel file. Non è stato modificato nulla.
page-download-failed = Impossibile scaricare il file unico. Collegati a Internet e riprova.
page-faulty-line = La riga { $number } dice: { $text }
page-copy-fault = Copia i dettagli
page-copied = Copiato, pronto da incollare:
page-copy-by-hand = Copia questo e invialo:
page-about-title = Informazioni su Lucie
page-about-version = Versione { $version } ({ $build }).
page-about-text = Lucie funziona sul tuo dispositivo e non invia nulla a nessuno. Usa queste opere:
page-about-translations =
    Le traduzioni sono state scritte da un modello linguistico. Nessun madrelingua le ha
    controllate.
page-about-offline = Lucie è salvata su questo dispositivo e funziona offline.
page-about-online =
    Qui Lucie non è salvata per l’uso offline, quindi per avviarsi ha bisogno di una connessione.
page-licence-french = Figure francesi di David Bellot (LGPL-2.1)
page-licence-courts = Figure inglesi di Adrian Kennard (CC0)
page-licence-included = Software incluso in Python
page-licence-type = Carattere Literata (OFL-1.1)
page-licence-icons = Icone Lucide (ISC)
page-licence-emscripten = Emscripten e musl (MIT)
page-licence-stacktrace = stackframe ed error-stack-parser, in Pyodide (MIT)
