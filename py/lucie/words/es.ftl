### Spanish. Model-written; no native speaker has checked it. en.ftl explains the format.
###
### Glossary, compared with PySolFC, KPatience and Aisleriot. The player is "usted".
###
###   patience    solitario      fan        abanico       foundation  base
###   go home     subir          deal       reparto       reshuffle   (volver a) barajar
###   round       ronda          move       jugada        layout      tablero
###   stock       mazo           waste      descarte      cell        celda
###   gap         hueco          suit       palo          hint        pista
###   coach       guía           mistake    error         review      repaso
###   puzzle      reto           grade      grado         level       nivel
###   the draw    la gracia (button: Sacar)  front card carta libre   winnable    ganable
###   Undo: Deshacer     Back to my mistake: Volver a mi error     Start again: Reiniciar
###   as, jota, reina, rey (A J Q K)        tréboles, diamantes, corazones, picas
###   La Bella Lucía, Docena del panadero, Huecos, Cuarenta y ocho, Solitario ruso, Carta blanca
###
### A card's forms are `El`, `el`, `del` and `al`, with the article, and `Solo`, to begin a label. For
### agreement, RANK also gives `o` (the ending, o or a).

## Cards

rank = { $rank ->
    [A] as
    [T] 10
    [J] jota
    [Q] reina
    [K] rey
   *[other] { $rank }
}
suit = { $suit ->
    [C] tréboles
    [D] diamantes
    [H] corazones
   *[S] picas
}
masculine = { $form ->
    [El] El { rank }
    [el] el { rank }
    [del] del { rank }
    [al] al { rank }
    [o] o
   *[bare] { rank }
}
feminine = { $form ->
    [El] La { rank }
    [el] la { rank }
    [del] de la { rank }
    [al] a la { rank }
    [o] a
   *[bare] { rank }
}
card-rank = { $form ->
    [Solo] { $rank ->
        [A] As
        [J] Jota
        [Q] Reina
        [K] Rey
       *[other] { rank }
    }
   *[other] { $rank ->
        [J] { feminine }
        [Q] { feminine }
       *[other] { masculine }
    }
}
card = { card-rank } de { suit }
card-of-suits = { card-rank } de { $suits }
card-alone = { CARD($card, form: "Solo") }
card-index = { $rank ->
    [T] 10
   *[other] { $rank }
}
list-next = { $list }, { $item }
list-or = { $list } o { $item }

## Piles and moves

pile-foundation = { $deck ->
    [2] Segunda base de { SUIT($ace) }
   *[other] Base de { SUIT($ace) }
}
pile-place = Fila { $row }, puesto { $place }
pile-cell = Celda { $number }
pile-stock = Mazo
pile-waste = Descarte

label-empty = { $pile }: sin cartas
label-stock = { $pile }: { $count ->
    [one] { $count } carta
   *[other] { $count } cartas
}
label-card = { $pile }: { CARD($card) }{ $hidden ->
    [0] { "" }
    [one] , sobre { $hidden } carta boca abajo
   *[other] , sobre { $hidden } cartas boca abajo
}
label-covering = { $pile }: { CARD($card) }, sobre { ALL($behind) }{ $hidden ->
    [0] { "" }
    [one] , { $hidden } carta boca abajo
   *[other] , { $hidden } cartas boca abajo
}

moved-cards = { $load ->
    [0] { card-alone }
    [one] { card-alone } con { $load } carta
   *[other] { card-alone } con { $load } cartas
}
move-onto = { moved-cards } sobre { CARD($target, form: "el") }
move-to-foundation = { moved-cards } a su base
move-to-cell = { moved-cards } a una celda
move-to-place = { moved-cards } a la fila { $row }, puesto { $place }
move-reshuffle = Barajar
move-draw = Robar del mazo
move-draw-card = Sacar { CARD($card, form: "el") }
move-turn-over = Dar la vuelta al descarte

## For screen readers

said-move = { $move }.
said-in-front = { CARD($card, form: "El") } queda libre.
said-sent-home = { $count ->
    [one] Ha subido { $count } carta más.
   *[other] Han subido { $count } cartas más.
}
said-reshuffled = Cartas barajadas. Veces que aún puede barajar: { $left }.
said-hint = Pista: { $pile }.
said-undone = Jugada deshecha: { $move }.
said-redone = Jugada rehecha.
said-dealt = { $title }. { $deal }.

## Why a card did not move

covered = { CARD($card, form: "El") } no está libre. Se iluminan las cartas con las que encaja.
is-covered = { CARD($card, form: "El") } no está libre.
home-once-uncovered = { CARD($card, form: "El") } podrá subir cuando quede libre.
needs-other-column = { CARD($card, form: "El") } necesita libre { CARD($place, form: "el") } en otra columna.
follows-already = { CARD($card, form: "El") } ya está detrás { CARD($before, form: "del") }.
covered-in-suit = { CARD($card, form: "El") } no está libre. Se iluminan las vecinas de palo.
is-face-down = Esa carta se descubre en cuanto queda libre.
needs-front = { $room ->
    [fan] { CARD($card, form: "El") } necesita libre { EITHER($places, form: "el") }, o una columna vacía.
    [cell] { CARD($card, form: "El") } necesita libre { EITHER($places, form: "el") }, o una celda.
    [fan-cell] { CARD($card, form: "El") } necesita libre { EITHER($places, form: "el") }, o un espacio.
   *[none] { CARD($card, form: "El") } necesita libre { EITHER($places, form: "el") }.
}
needs-room = { $room ->
    [cell] { CARD($card, form: "El") } necesita una celda libre.
   *[fan-cell] { CARD($card, form: "El") } necesita una columna vacía o una celda libre.
}
only-home =
    { CARD($card, form: "El") } solo puede subir. Antes debe subir { CARD($needed, form: "el") }.
run-too-long = No hay sitio suficiente para mover { $count } cartas a la vez.
drag-to-take-back =
    { CARD($card, form: "El") } está en su base. Para bajarl{ RANK($card, form: "o") },
    arrástrel{ RANK($card, form: "o") }.
foundation-needs = Esta base pide ahora { EITHER($cards, form: "el") }.
stock-is-spent = El mazo se ha agotado.
takes-foundation = Esta base está completa.
takes-cell = En una celda cabe una carta cualquiera.
takes-waste = Aquí caen las cartas robadas del mazo.

gap-takes = En este hueco va { EITHER($cards, form: "el") }.
gap-is-dead = Un hueco detrás de un rey o de otro hueco no admite nada.
needs-gap = { CARD($card, form: "El") } necesita un hueco detrás { CARD($before, form: "del") }.
needs-edge = { CARD($card, form: "El") } necesita un hueco al principio de una fila.
in-its-run = { CARD($card, form: "El") } ya está en su sitio.
drag-to-other-row = { in-its-run } Para empezar otra fila, arrástrel{ RANK($card, form: "o") }.

## The bar and the message line

stat-reshuffles = Barajar
stat-stock = Mazo
stat-pass = Vuelta
stat-moves = Jugadas
stat-deal = Reparto
stat-daily = Del día
stat-puzzle = Reto
stat-lesson = Lección
stat-grade = Grado
stat-rung = Peldaño
stat-goal = por subir
stat-par = { $count ->
   *[other] por subir
}
draw = Sacar
draw-choose = Toque la carta enterrada que quiera sacar.
draw-list = Ver la lista
draw-which = ¿Qué carta?
could-be-drawn = Con «{ draw }» puede pasar al frente.
tap-its-place = Ahora toque un sitio marcado.

level-easy = Fácil
level-normal = Normal
level-hard = Difícil
level-any = Al azar
short-level-easy = { level-easy }
short-level-normal = { level-normal }
short-level-hard = { level-hard }
short-level-any = Azar
short-level-own = Propio
no-promise = Incierto

deal-numbered = { $level ->
    [easy] Reparto fácil { $number }
    [normal] Reparto normal { $number }
    [hard] Reparto difícil { $number }
    [any] Reparto al azar { $number }
   *[other] Reparto { $number }
}
deal-of-day = { $level ->
    [easy] Reparto fácil del { $date }
    [normal] Reparto normal del { $date }
    [hard] Reparto difícil del { $date }
   *[other] Reparto del { $date }
}
deal-own = Su propio tablero
deal-puzzle = Reto { $grade }-{ $number }
deal-lesson = Lección { $number }
deal-rung = Peldaño { $number }
deal-slip = Un error por corregir
deal-of-game = { $title }: { $deal }
share-layout = Tablero de { $title }: #{ $link }

got-it = Entendido
home = Base
promise = Aquí todos los repartos se pueden ganar.
teach-me = Aprender
just-play = Solo jugar
count-explained = { $count ->
    [one] Con las mejores jugadas queda { $count } por subir en esta ronda.
   *[other] Con las mejores jugadas quedan { $count } por subir en esta ronda.
}
yes = Sí
no = No
offer-sending = ¿Subir las cartas automáticamente cuando no haya riesgo?
room-for-fans = En esta pantalla caben abanicos de verdad. Elija abanicos o filas en los ajustes.
said-lit = Se iluminan: { ALL($cards) }.
said-suit-lit = Se ilumina el palo de { SUIT($card) }.
said-unlit = No hay cartas iluminadas.
back-to-deal = De vuelta en su partida ({ $deal }).
kept-by-undo = Su partida en curso se conserva. «Deshacer» le devuelve a ella.
kept-on-shelf = Su partida se conserva en el menú, en «Mis partidas».
shelf-is-full = Lucie guarda { $most } partidas en curso, así que se ha eliminado la más antigua.
game-too-long = Esta partida ha llegado a { $most } jugadas, el máximo que se puede guardar.
engine-fault = Algo ha fallado en el juego ({ $fault }). Ha vuelto a la última posición correcta.

## The coach

undo = Deshacer
go-back = Volver a mi error
go-to-turn = Volver al punto clave
why = ¿Por qué?
start-again = Reiniciar
back-before = El error fue: { $move }.
back-at-turn = La partida cambió con esta jugada: { $move }.
back-why = Aquí, justo antes, la victoria aún es segura.
taken-back = Ha bajado { CARD($card, form: "el") } de su base.
play-on = Seguir
thinking = Buscando una buena jugada…
stop-thinking = Detener

ask-more = { $count ->
    [one] En esta ronda aún puede subir { $count } carta.
   *[other] En esta ronda aún pueden subir { $count } cartas.
}
had-to-move = Antes había que mover { CARD($card, form: "el") }.
covered-too-soon = No había que tapar { CARD($card, form: "el") }.
took-room = No había que gastar un sitio libre con { CARD($card, form: "el") }.
draw-too-soon = Era pronto para sacar { CARD($card, form: "el") }.
draw-was-needed = La gracia hacía falta para { CARD($card, form: "el") }.
move-costs = { $count ->
    [one] Su jugada cuesta { $count } carta en esta ronda.
   *[other] Su jugada cuesta { $count } cartas en esta ronda.
}
round-ahead = { $count ->
    [one] En esta ronda puede subir { $count } carta.
   *[other] En esta ronda pueden subir { $count } cartas.
}
round-was-perfect = { $count ->
    [0] No podía subir ninguna carta.
    [1] ¡Ronda perfecta!
   *[other] ¡Ronda perfecta: subieron las { $count }!
}
round-fell-short = { $count ->
    [one] En esa ronda podría haber subido { $count } carta más.
   *[other] En esa ronda podrían haber subido { $count } cartas más.
}
landed-lost = Desde aquí no se puede ganar.
sure-win-gone = La victoria ya no es segura.
no-more = Ya no puede subir ninguna carta.
round-is-spent = En esta ronda ya no puede subir ninguna carta. Pulse «Barajar».
too-tangled = Este tablero es demasiado complejo para explorarlo entero.
doomed = La partida ya no se puede ganar.
early-reshuffle = { $count ->
    [one] Barajar dejó { $count } carta sin subir.
   *[other] Barajar dejó { $count } cartas sin subir.
}

hint-draw-card = { $kind ->
    [home] Saque ahora { CARD($card, form: "el") }. Luego podrá subir.
    [build] Saque ahora { CARD($card, form: "el") }. Luego podrá moverl{ RANK($card, form: "o") }.
   *[place] Saque ahora { CARD($card, form: "el") }, para poner otra carta encima.
}
hint-nudge = { CARD($card, form: "El") } puede ser la próxima carta en subir. ¿Cómo?
hint-chain = Siga los números para subir { CARD($card, form: "el") }.
missed-run = Las jugadas numeradas suben { CARD($card, form: "el") }.
numbers-keep = Con las jugadas numeradas no se pierde nada.
step-blocked = Usted bloqueó el paso { $count }.
hint-no-sure-win = No hay victoria segura a la vista.
hint-none = No se ha encontrado ninguna jugada útil.
hint-none-reshuffle = No se ha encontrado ninguna jugada útil: vuelva a barajar.

## The coach in the other games

purpose-turns-up = Así se descubre una carta.
hint-move = Mueva { CARD($card, form: "el") }.
hint-send-home = Suba { CARD($card, form: "el") }.
hint-looked = Para eso he mirado las cartas ocultas.
hint-draw = { $count ->
    [one] Robe { $count } carta para llegar { CARD($card, form: "al") }.
   *[other] Robe { $count } cartas para llegar { CARD($card, form: "al") }.
}
purpose-frees = Así se libera { CARD($card, form: "el") }.
purpose-uncovers = Así se destapa un sitio para { CARD($card, form: "el") }.
purpose-place = Así se hace sitio para { CARD($card, form: "el") }.
purpose-before = Hágalo antes de poner encima { CARD($card, form: "el") }.
purpose-digs = Ayuda a liberar { CARD($card, form: "el") }.
purpose-follows = Luego podrá subir { CARD($card, form: "el") }.
purpose-completes = Así se completa una base.
purpose-orders = { $count ->
    [one] Así se ordena { $count } carta más.
   *[other] Así se ordenan { $count } cartas más.
}
purpose-room = Así se podrá mover { CARD($card, form: "el") }.
purpose-saves = Si no, la próxima carta robada la tapará.
purpose-next-pass = La próxima vuelta trae { CARD($card, form: "el") }.
purpose-empties = { $kind ->
    [cell] Así se libera una celda para { CARD($card, form: "el") }.
    [place] Así se abre un hueco para { CARD($card, form: "el") }.
   *[fan] Así se vacía un espacio para { CARD($card, form: "el") }.
}
hint-reshuffle = Baraje ahora. Las cartas caerán de modo que se pueda ganar.
hint-none-unsure = No se ha encontrado ninguna jugada útil, aunque la victoria no está descartada.
no-longer-winnable = Esta partida ya no se puede ganar.
not-winnable = Esta partida no se puede ganar desde aquí.
never-winnable = Este reparto no tiene solución, se juegue como se juegue.
round-put-in-order = { $count ->
    [one] Tras la ronda { $round } hay { $count } carta en orden.
   *[other] Tras la ronda { $round } hay { $count } cartas en orden.
}

## The review

review = Repaso
review-played = Usted jugó: { $move }.
review-better = Era mejor: { $move }.
review-wins = Un camino a la victoria empezaba con: { $move }.
review-try = Probar
review-thinking = Repasando la partida…
review-position = Jugada { $number } de { $last }.
review-next-move = Sigue la jugada { $number }: { $move }.
review-end = { $slips ->
    [0] No se ha encontrado ningún error en esta partida.
    [1] Aquí terminó la partida, con un error.
   *[other] Aquí terminó la partida, con { $slips } errores.
}
review-decided = Esto decidió la partida.
review-unsure = Después ya no había victoria segura.
review-no-slips = No se ha encontrado ningún error en esta partida.
review-no-moves = Pulse «Probar» para jugar desde aquí.
review-no-line = No se ha encontrado cómo avanzar. Retroceda y pregunte de nuevo.
review-is-won = Aquí la partida está ganada. Retroceda y pregunte de nuevo.
best-line-begins = Aquí empiezan las mejores jugadas.
best-line-move = Mejor jugada: { $move }.
best-line-wins = Con las mejores jugadas se gana.
best-line-ends = { $count ->
    [one] Con las mejores jugadas, la ronda acaba con { $count } carta en las bases.
   *[other] Con las mejores jugadas, la ronda acaba con { $count } cartas en las bases.
}
practice = Esto es práctica y no cuenta.
practice-found = ¡Sí, ha encontrado la jugada!
practice-won = ¡Ha ganado! Era práctica y no cuenta.
chart-of-reach = Cartas que pueden acabar la ronda en las bases
chart-reach = { $count ->
    [one] Al acabar esta ronda puede haber { $count } carta en las bases.
   *[other] Al acabar esta ronda puede haber { $count } cartas en las bases.
}
chart-of-outlook = ¿Aún se podía ganar?
chart-winnable = Desde aquí se puede ganar.
chart-unwinnable = Desde aquí no se puede ganar.
chart-unknown = No se sabe si se puede ganar desde aquí.

## The end of a game

won = ¡Ha ganado!
score-round = Ronda { $number }
    .figures = { $home } de { $possible }
    .perfect = Sin fallos
score-time = Tiempo
score-stars = Estrellas
score-moves = { $count ->
    [one] Jugada
   *[other] Jugadas
}
score-home = { $count ->
    [one] Carta subida
   *[other] Cartas subidas
}
score-wins = { $count ->
    [one] Victoria seguida
   *[other] Victorias seguidas
}
score-days = { $count ->
    [one] Día seguido
   *[other] Días seguidos
}
your-best = ¡Su récord!
to-beat = Marca que superar: { $stars }, { moves }, { $time }.
contest = Resultado
    .you = Usted
    .friend = Amigo
lost = Sin salida
lost-stuck = No se puede mover ninguna carta ni volver a barajar.
lost-with-builds = Quedan jugadas, pero ya no puede subir ninguna carta.
lost-no-move = No se puede mover ninguna carta.
lost-in-circles = Aún se mueven cartas, pero ningún orden de jugadas lleva más lejos.
decided-at = La jugada { $number } decidió la partida.
turned-unseen = La partida cambió en la jugada { $number }, quizá por cartas que usted no veía.
sure-until = Tras la jugada { $number } ya no había victoria segura.
of-three-stars = { " " }de 3 estrellas.
stars-one =
    Para lograr dos, gane sin «Pista», «Repaso», «¿Por qué?», «Volver a mi error» ni «Volver al
    punto clave».
stars-two = Para lograr tres, gane sin deshacer ni reiniciar.
stars-two-repeat = Un reparto ya jugado da dos como mucho.
stars-three = ¡Y sin ninguna ayuda!

## Today

today = Hoy
daily-unplayed = Sin jugar
daily-under-way = En curso
daily-not-won = Sin ganar
no-streak-yet = Gane uno de los repartos de hoy para empezar una racha.
streak-is-due = Gane uno de los repartos de hoy para mantenerla.
streak-at-stake = { $count ->
    [one] Gane hoy uno de los repartos de ayer para salvar su racha de { $count } día.
   *[other] Gane hoy uno de los repartos de ayer para salvar su racha de { $count } días.
}
play-yesterday = Jugar el reparto de ayer
catching-up = Un día más antiguo completa el calendario, pero no cuenta para la racha.
caught-up = Ese día ya figura en el calendario.
month-earlier = Mes anterior
month-later = Mes siguiente
calendar-day = { $stars ->
    [0] { $date }
    [one] { $date }: ganado, { $stars } estrella
   *[other] { $date }: ganado, { $stars } estrellas
}
share-result = Compartir
shared-result = { $name }, { $date }, { $level } { $stars } { $rounds }
shared-puzzle = { $name }, { $deal } { $stars }
shared-layout = { $name } { $stars }

## Puzzles

puzzles = Retos
learn = Lecciones y retos
puzzles-about = Una ronda, sin barajar. Todas las cartas pueden subir, pero solo en el orden correcto.
ladder = Escalera
    .title = La escalera de retos
    .next = Siguiente: { deal-rung }
    .solved = Resueltos: { $count } de { $all }
next-rung = Siguiente peldaño
todays-puzzle = Reto del día
    .note = { $outcome ->
        [clean] Grado { $grade }, resuelto a la primera
        [solved] Grado { $grade }, resuelto
        [tried] Grado { $grade }, aún sin resolver
       *[new] Grado { $grade }
    }
puzzle-figure-grade = Grado
puzzle-figure-tried = Intentados
puzzle-figure-solved = Resueltos
puzzle-figure-clean = A la primera
puzzle-task = Suba todas las cartas. El orden importa.
goal-task = { $count ->
    [one] Suba { $count } carta más.
   *[other] Suba { $count } cartas más.
}
goal-is-gone = Desde aquí no se puede alcanzar el objetivo.
went-wrong-at = El error estuvo en la jugada { $number }.
falls-short = { $count ->
    [one] Ahora, aun con las mejores jugadas, faltará { $count } carta.
   *[other] Ahora, aun con las mejores jugadas, faltarán { $count } cartas.
}
solved = ¡Resuelto!
puzzle-clean = { $deal }, a la primera.
puzzle-solved = { $deal }: han subido todas las cartas.
rung-solved = { $deal }: objetivo cumplido.
key-move = La jugada clave: { $move }.
key-move-first = La jugada clave: { $move }, antes de poner encima { CARD($card, form: "el") }.
back-to-game = Volver a la partida

own-slips = Sus propios errores
    .about = Cada error vuelve aquí, hasta que lo corrija sin ayuda otro día.
    .due = { $count } por corregir
slip-cards = { $cost ->
    [one] { $cost } carta
   *[other] { $cost } cartas
}
slip-lost = { $when ->
    [today] Hoy ha perdido aquí { slip-cards }.
    [yesterday] Ayer perdió aquí { slip-cards }.
    [weekday] El { $date } perdió aquí { slip-cards }.
   *[date] El { $date } perdió aquí { slip-cards }.
}
slip-task = { $count ->
    [one] Suba { $count } carta.
   *[other] Suba { $count } cartas.
}
slip-comes-back = Volverá a salir, hasta que lo resuelva sin ayuda otro día.
slip-is-mended = Objetivo cumplido: este reto no volverá.
next-slip = Siguiente error

## Lessons

lessons-about = Seis lecciones breves de La Bella Lucía. Su partida le espera.
lesson-is-done = Lección { $number }, hecha ✓
lesson-done = ¡Muy bien!
next-lesson = Siguiente lección
lesson-go-on = Bien. Ahora suba todas las cartas.
lesson-send-home =
    Solo se juega la carta de arriba. Toque { CARD($card, form: "el") } para
    subirl{ RANK($card, form: "o") }.
lesson-build =
    Una carta también va sobre la siguiente del palo. Toque { CARD($card, form: "el") }: irá sobre
    { RANK($target, form: "el") }.
teach-build =
    Una carta libre sube, o va sobre la siguiente de su palo. Mueva { CARD($card, form: "el") }.
teach-dig =
    Busque una jugada que libere una carta que pueda subir. Mueva { CARD($card, form: "el") }.
teach-order =
    Una carta tapada no se mueve, así que el orden importa. Mueva primero
    { CARD($card, form: "el") }.
teach-king = Un abanico vacío solo admite un rey. Mueva { CARD($card, form: "el") }.
teach-cell =
    Cada palo sube en orden, y en una celda cabe una carta. Ponga { CARD($card, form: "el") } en la
    celda libre.
teach-colours = Una carta va sobre la siguiente del otro color. Mueva { CARD($card, form: "el") }.
teach-run =
    Con una celda libre, dos cartas seguidas van juntas. Mueva { CARD($card, form: "el") } con la
    que tiene encima.
lesson-1 = Cómo se mueven las cartas
    .guide = Cada palo sube en orden, del as al rey. Toque { CARD($a, form: "el") }.
    .done =
        Una carta libre sube a su base, o va sobre la siguiente de su palo. Cuando ya nada estorba, las demás
        suben solas.
lesson-2 = Súbalo todo antes de barajar
    .guide = Suba todo lo que pueda, y solo entonces baraje. Ordenar los abanicos no sirve de nada.
    .wrong = Solo están a salvo las cartas de las bases, y ahora quedan demasiadas en la mesa.
    .reshuffled = Quedan pocas cartas, así que caen mejor. Súbalas.
    .done = Solo se conservan las bases. Suba todas las cartas que pueda antes de barajar.
lesson-3 = Un rey es una trampa
    .guide =
        { CARD($a, form: "El") } no puede moverse y encierra { RANK($b, form: "el") }. Suba los otros palos y
        luego baraje.
    .wrong = Las cartas encerradas podían esperar, y ahora quedan demasiadas en la mesa.
    .reshuffled = Al barajar se ha abierto la trampa. Suba el resto.
    .done = Un rey sobre cartas de su palo las retiene hasta que se baraja. Ocúpese de los otros palos.
lesson-4 = Deje la última carta
    .guide =
        { CARD($a, form: "El") } cabe sobre { RANK($b, form: "el") }, pero no tiene nada debajo.
        ¿Qué destaparía?
    .wrong = La última carta de un abanico no destapa nada.
    .done = Mover la última carta de un abanico no libera nada, y tapa otra que quizá deba moverse.
lesson-5 = Qué carta va primero
    .guide =
        { CARD($a, form: "El") } y { RANK($b, form: "el") } pueden moverse. ¿Cuál va primero para liberar
        { CARD($c, form: "el") }?
    .wrong = Debajo está { CARD($c, form: "el") }.
    .done = Antes de tapar una carta, mire si debe moverse primero. Desentierre las que puedan subir pronto.
lesson-6 = Carta puesta, carta presa
    .guide =
        Sobre { RANK($b, form: "el") }, { CARD($a, form: "el") } se quedaría hasta subir. Mire lo que hay
        debajo.
    .wrong = { CARD($a, form: "El") } ya solo puede subir, y para eso hace falta { RANK($c, form: "el") }.
    .done = Una carta sobre la siguiente de su palo solo sale para subir. Nunca la deje encima de una más baja.

## Dialogs

cancel = Cancelar
close = Cerrar
deal-cards = Repartir
new-game = Nueva partida
level = Nivel
giving-up = Una partida abandonada cuenta como derrota, hasta que la gane.
leaving-undo = «Deshacer» la recupera.

reshuffle-now = ¿Barajar ahora?
keep-playing = Seguir jugando
which-move = ¿Qué jugada?

pick = Elegir un reparto
pick-number = Número del reparto, de 1 a 999.999.999

layout = Escribir un tablero
layout-how =
    ¿Juega a «{ $title }» con cartas de verdad? Escriba un abanico por línea, empezando por la carta
    de abajo, como KH 2S 10D. Omita las cartas de las bases.
layout-letters =
    Las letras son las inglesas: A, de 2 a 10, J, Q y K; C (tréboles), D (diamantes), H (corazones),
    S (picas), o ♣ ♦ ♥ ♠. Atención: C no es corazones, y T es el 10, no tréboles.
layout-by-tapping = O elegirlas de una baraja
layout-earlier = Recuperar mis cartas anteriores
layout-field = Los abanicos
layout-reshuffles = Veces que aún puede barajar
lay-out = Poner en la mesa
looks-like-other-game =
    Parece un reparto de { $title }. Se ha leído como abanicos, con las reglas del juego elegido.
layout-deep-fans =
    Ningún reparto de este juego lleva a abanicos así. Compruebe que cada línea sea un abanico,
    empezando por la carta de abajo.
layout-read-fans = { $count ->
    [1] La línea { $line } se ha leído como un solo abanico. Si son varios, escriba cada uno en una línea.
   *[other] La línea { $line } se ha leído como { $count } abanicos. Si es uno, separe las cartas con un solo espacio.
}
layout-read-stacks =
    Se ha entendido que las líneas en blanco separan { $count } montones. Sin ellas, cada carta es
    un montón.
layout-read-numbers = El número al principio de cada línea se ha leído como número de línea, no como una carta.

deck = Toque las cartas
deck-begin = Abanico { $number }: toque primero la carta de abajo.
deck-fan = Abanico { $number }: { ALL($cards) }.
deck-fan-ended = El abanico { $number } está listo. La próxima carta empieza el { $next }.
deck-correct = Abanico { $number }: ¿qué carta reemplaza { CARD($card, form: "el") }?
deck-insert = Abanico { $number }: ¿qué carta va sobre { CARD($card, form: "el") }?
deck-how = Para corregir una carta anterior, tóquela y luego toque la correcta.
deck-take-back = Quitar
deck-next-fan = Otro abanico
deck-same-fan = Alargar abanico
deck-clear = Borrar todo
deck-done = Listo

games = Elegir un juego
games-kept = Cada partida le espera donde la dejó.
my-games = Mis partidas
    .none = Aquí aparecerán las partidas que juegue.
    .review = Repasar una partida no ganada cuenta como ayuda si la gana después.
moves = { $count ->
    [one] { $count } jugada
   *[other] { $count } jugadas
}
under-way = { $home ->
    [one] En curso: { moves }, { $home } carta colocada
   *[other] En curso: { moves }, { $home } cartas colocadas
}
layout-begins = Primera carta: { CARD($card) }
remove = Eliminar
remove-question = ¿Eliminar este tablero?
remove-warning = Las partidas de este tablero también se eliminan y no se pueden recuperar.

stars = { $count ->
    [1] ★☆☆
    [2] ★★☆
   *[3] ★★★
}
past-won = Ganada { $stars }
past-lost = Perdida

settings = Ajustes
switch-tap_place = Tocar una carta y luego su sitio
switch-left_handed = Disposición para zurdos
switch-four_colours = Un color para cada palo
switch-high_contrast = Tapete de alto contraste
switch-sounds = Sonido suave de cartas
switch-timer = Mostrar el tiempo
switch-send_home = Subir las cartas automáticamente
switch-nudge = La pista dice primero solo la meta
switch-no_letter_keys = Desactivar las teclas de letras
switch-plain_indices = J, Q y K en las figuras
language = Idioma
choice-table = Tapete
    .green = Verde
    .blue = Azul
    .wine = Granate
    .light = Claro
choice-deck = Cartas
    .auto = Según el tamaño
    .large = Letra grande
    .classic = Inglesas
    .french = Francesas
choice-spread = Abanicos
    .rows = En filas
    .fans = Abanicos reales
choice-back = Dorsos
    .lattice = Celosía
    .lilies = Lirios
    .shells = Conchas
fans-need-room = Si caben en la pantalla
choice-speed = Animación
    .slow = Lenta
    .normal = Normal
    .fast = Rápida
    .off = Ninguna
coach = Guía
coach-full = Paso a paso
    .note = Señala cada error en cuanto se comete.
coach-reshuffles = Entre rondas
    .note = Dice cuándo barajar y cómo ha ido la ronda.
coach-off = Discreto
    .note = Solo habla si usted pregunta.

stats = Estadísticas: { $title }
figures = Partidas
all-deals = Todos los repartos
figure = { $number }
no-figure = –
percent = { $number } %
figure-share = Porcentaje de victorias
figure-perfect = Rondas perfectas
figure-accuracy = Precisión
figure-won = Ganadas
    .cell = { $won } de { $played }
figure-streak = Victorias seguidas (récord)
    .cell = { $streak } ({ $best })
figure-three-stars = Tres estrellas
figure-best-time = Mejor tiempo
more-figures = Más cifras
figure-first-try = Ganadas a la primera
stats-first-try = «A la primera» es ganar un reparto nuevo sin deshacer ni reiniciar.
daily-streak =
    Racha de repartos del día: { $now ->
        [one] { $now } día
       *[other] { $now } días
    }. Su récord: { $best ->
        [one] { $best } día
       *[other] { $best } días
    }.
stats-accuracy =
    La precisión compara las cartas que usted subió con las que podían subir, la primera vez que
    jugó cada ronda hasta el final.
accuracy-chart = { $unit ->
    [months] Precisión, mes a mes
   *[games] Precisión, partida a partida
}
    .text = Empezó en el { $first } % y ahora es del { $last } %. El mínimo fue del { $least } %.
try-level = { $level ->
    [hard] ¿Se anima con Difícil?
   *[normal] ¿Se anima con Normal?
}
    .why = Aquí, al menos 8 de sus últimas 10 partidas lograron tres estrellas.

transfer = Copia de seguridad y otros dispositivos
transfer-why =
    Sus partidas, resultados y ajustes caben en un solo archivo. Impórtelo en otro dispositivo, y
    este tendrá las partidas y los resultados de ambos.
export = Exportar a un archivo
import = Importar de un archivo
import-question = ¿Añadir esto a este dispositivo?
import-results = Partidas jugadas: { $played } más. Partidas ganadas: { $won } más.
import-new = Nuevas en «Mis partidas»: { $count }.
import-further = Partidas que avanzan hasta donde las tiene el archivo: { $count }.
import-parted =
    Partidas jugadas de otro modo en el archivo: { $count }. «Mis partidas» mostrará ambas
    versiones.
import-left-out = Partidas cuyas jugadas no se añaden porque «Mis partidas» está lleno: { $count }.
import-streaks = Una racha de victorias se acorta, porque también cuentan las derrotas del archivo.
import-settings = Los ajustes del archivo, ya que este dispositivo no tiene ninguno.
import-progress = Otros avances, como estrellas, lecciones o retos.
import-nothing-new = Este dispositivo ya tiene todo lo que contiene el archivo.
import-damaged = { $count ->
    [one] { $count } registro del archivo no se puede leer y se guarda aparte.
   *[other] { $count } registros del archivo no se pueden leer y se guardan aparte.
}
import-keeps = Todas las partidas que ya hay aquí se conservan.
import-confirm = Añadir
afresh = Empezar de cero
    .question = ¿Borrar todas las partidas y resultados?
    .warning =
        Se borran de este dispositivo las partidas, estadísticas, rachas, lecciones y retos de todos
        los juegos. Sus ajustes se conservan. Solo un archivo exportado puede recuperar lo demás.
    .confirm = Borrar
    .done = Se han borrado todas las partidas y resultados.

keys = Teclas
about = Acerca de
key-head = Tecla
    .does = Qué hace
key-arrows = Flechas
    .does = Ir de montón en montón
key-play = Intro o Espacio
    .does = Jugar desde el montón
key-moves = M
    .does = Ver todas las jugadas del montón
key-undo = U o Ctrl+Z
    .does = Deshacer
key-redo = Y o Ctrl+Y
    .does = Rehacer
key-hint = H
    .does = Pista
key-reshuffle = R
    .does = Barajar, o sacar una carta enterrada
key-light = L
    .does = Iluminar las próximas cartas, y luego cada palo
key-new = N
    .does = Nueva partida
key-escape = Esc
    .does = Cerrar una ventana, devolver a su sitio la carta arrastrada, o cancelar «Sacar»
key-list = ?
    .does = Mostrar esta lista

## Help for every game

help = Cómo se juega a { $title }
help-aim = El objetivo
    .aim = Suba todas las cartas a las bases, cada una de un palo, del as al rey.
help-promise = Los niveles y nuestra promesa
    .promise =
        Todo reparto que da «Nueva» en Fácil, Normal o Difícil se puede ganar.
        «Al azar» es pura suerte: un reparto así, como un número que usted elija, puede
        ser imposible.
    .coach =
        Siga las pistas desde el principio de un reparto ganable, y ganará. Si el juego tiene cartas ocultas o se vuelve a barajar, el guía también lo conoce. Usted no, así que una derrota así no tiene por qué ser culpa suya. «Volver al punto clave» lleva a la última posición
        desde la que el guía sabe ganar.
help-table = En la mesa
    .hands =
        Toque una carta para jugarla, o arrástrela adonde quiera. Si toca una que no se puede mover,
        se iluminan las cartas que necesita. Si hay bases, toque una para iluminar ese palo. Toque el título
        para elegir otro juego.
    .keys = Con teclado, las flechas van de montón en montón e Intro juega.
    .places =
        Nunca hace falta arrastrar: con «{ switch-tap_place }», en los ajustes, elige entre los
        sitios marcados.
help-results = Estrellas y resultados
    .stars =
        Una victoria vale una estrella; dos, sin «Pista», «Repaso», «¿Por qué?», «Volver a mi error»
        ni «Volver al punto clave»; tres, si además no
        deshace ni reinicia. Lo que el guía dice sin que se le pregunte no cuesta nada. Un reparto
        ya jugado da dos como mucho, y no cuenta para el mejor tiempo.
    .loss =
        Una partida que abandone con «Nueva», o que acabe sin salida, es una derrota hasta que la
        gane. Si solo la deja para luego, no es victoria ni derrota. Valen las cifras de la primera
        victoria, y las rachas siguen el orden en que terminaron las partidas por primera vez.
    .accuracy = Para la precisión cuenta el primer intento de cada ronda, una vez terminada.
    .clock = El reloj se detiene mientras la mesa está tapada u oculta.
help-review = El repaso
    .review =
        «Repaso» abre una partida terminada en el error que más pesó, y muestra una jugada mejor.
        Pruébela, sin que cuente, o recorra la partida jugada a jugada. «Mis partidas» guarda las
        últimas 200.
help-today = Hoy
    .daily =
        Cada día hay un reparto por nivel y un reto, los mismos para todos. Gane un reparto ese día
        o al siguiente, y la racha crecerá. Cualquier día pasado se puede recuperar en el
        calendario.
help-keeping = Conservar sus partidas
    .saved =
        Cada jugada se guarda en este dispositivo, y no se envía nada a ninguna parte. «Exportar a
        un archivo», en «Estadísticas», hace una copia de seguridad.
    .apple =
        Safari puede borrar los datos de un sitio tras una semana sin visitas. Para evitarlo, añada Lucie a
        la pantalla de inicio desde el menú de compartir del navegador. Pero en un iPhone o iPad el juego
        instalado empieza vacío: exporte primero aquí e importe luego allí.
    .file =
        Si juega con el archivo único, sus partidas pueden depender del nombre y la carpeta de ese
        archivo. Expórtelas antes de moverlo, renombrarlo o sustituirlo.

## The games

game =
    .to-empty = { moved-cards } a la columna { $number }
    .needs-empty = { CARD($card, form: "El") } necesita una columna vacía.
    .fan = Columna { $number }
    .empty-fan = Una columna vacía se queda vacía.
    .could-gain = Ahora mismo aún puede subir una carta.
    .shared = Lucie, { $title }
    .easy = Se puede ganar, y perdona mucho.
    .normal = Se puede ganar, pensando un poco.
    .hard = Se puede ganar, pero el camino es estrecho.
    .any = Pura suerte. Puede ser imposible.

game-lucie = La Bella Lucía
    .summary = La Belle Lucie: dieciocho pequeños abanicos, y se baraja dos veces más. Da nombre a Lucie.
    .welcome = Toque una carta: sube a su base, el as primero, o va sobre la siguiente del palo.
    .shared = Lucie
    .fan = Abanico { $number }
    .empty-fan = Un abanico vacío no admite cartas hasta volver a barajar.
    .easy = Cartas favorables, y puede bajar una carta de su base.
    .normal = Buenas cartas, pero conviene pensar.
    .hard = Cada error cuenta.
    .any = Se baraja sin más, y sin promesas.
lucie-help-aim = El objetivo
    .aim = Suba las 52 cartas a las cuatro bases, cada una de un palo, del as al rey.
lucie-help-moving = Mover las cartas
    .front =
        Solo está libre la carta de arriba de cada abanico, y las cartas se mueven de una en una.
        Una carta libre puede subir a su base, o ir sobre la siguiente de su palo si esa también
        está libre. Así, el 6 de picas va sobre el 7 de picas y sobre ninguna otra, y un rey solo
        puede subir.
    .empty = Un abanico vacío se queda vacío: ni siquiera un rey puede ir allí.
lucie-help-reshuffles = Volver a barajar
    .twice =
        Dos veces por partida, cuando usted quiera, las cartas que no han subido se barajan y se reparten de
        nuevo de tres en tres. Si ya no se puede barajar y no puede subir ninguna carta, la partida está
        perdida. No hay «merci», la gracia de sacar una carta enterrada.
lucie-help-levels = Los niveles y nuestra promesa
    .promise =
        Todo reparto en Fácil, Normal o Difícil se puede ganar. Suba tantas cartas como permita cada ronda, y
        ganará, sin tener que adivinar nunca cómo caerán al barajar. «Pista» muestra el camino.
    .levels =
        En Fácil las cartas caen bien, la última ronda siempre se puede completar, y la carta de
        arriba de una base puede volver a un abanico. En Normal cada tablero es el mejor de siete, y
        un error suele perdonarse. En Difícil, rara vez. «Al azar» baraja sin más, y sin promesas.
lucie-help-coach = El guía
    .hint =
        Una pista muestra una jugada y explica por qué. Si subir la próxima carta lleva varias jugadas, pida otra y las verá numeradas. Las pistas nunca dependen de cómo caigan después las cartas.
    .back =
        «Volver a mi error» lleva a la última posición desde la que las mejores jugadas ganan
        seguro. Para saberlo, el guía sí mira cómo caerán las cartas al barajar.
lucie-help-tips = Cinco consejos
    .harvest =
        Suba todas las cartas que pueda antes de barajar. Solo se conservan las bases, por ordenados que estén
        los abanicos.
    .kings = Un rey sobre cartas de su palo las retiene hasta que se vuelve a barajar.
    .last = Deje donde está la última carta de un abanico. Moverla a otro no destapa nada.
    .order =
        El orden lo es todo. Antes de tapar una carta, mire si puede moverse primero, y desentierre las que
        puedan subir pronto.
    .parked = Una vez puesta sobre la siguiente de su palo, una carta solo sale para subir.
lucie-help-training = Lecciones y retos
    .lessons =
        En «Lecciones y retos», en el menú, puede practicar cada uno de estos consejos en un tablero
        pequeño.
    .puzzles =
        También tiene una escalera de 100 retos, de fáciles a muy difíciles, y le devuelve sus
        propios errores. Mientras tanto, su partida espera.
lucie-help-history = Un poco de historia
    .france =
        Este solitario viene de Francia, donde se llama La Belle Lucie. Llegó a Inglaterra en la década de
        1870, con el libro de solitarios de Lady Adelaide Cadogan. Nadie sabe quién fue Lucie. En inglés
        también se llama Lovely Lucy, y sus parientes son Alexander the Great, Midnight Oil y Clover Leaves.

game-three-shuffles = La Bella Lucía con gracia
    .summary = Como La Bella Lucía, pero en la última ronda puede sacar una carta enterrada.
    .welcome = { game-lucie.welcome }
    .fan = { game-lucie.fan }
    .empty-fan = { game-lucie.empty-fan }
    .easy = { game-lucie.easy }
    .normal = { game-lucie.normal }
    .hard = { game-lucie.hard }
    .any = { game-lucie.any }
three-shuffles-help-draw = Barajar dos veces, y una gracia
    .twice =
        Dos veces por partida, cuando usted quiera, las cartas que no han subido se barajan y se reparten de
        nuevo de tres en tres.
    .draw =
        Tras barajar por segunda vez tiene una gracia, la «merci». Cuando quiera, pulse «Sacar» y toque
        cualquier carta enterrada. Pasa a ser la de arriba de su abanico, y las demás conservan su orden. Para
        cancelar, pulse «Sacar» otra vez. «Deshacer» le devuelve la gracia.
    .needed = En Normal y Difícil necesitará la gracia aunque suba todas las cartas que permita cada ronda.
    .lost = Si ya no se puede barajar y no puede subir ninguna carta, ni con la gracia, la partida está perdida.
three-shuffles-help-tips = Cinco consejos
    .harvest =
        Suba todas las cartas que pueda antes de barajar. Solo se conservan las bases, por ordenados que estén
        los abanicos.
    .order =
        El orden lo es todo. Antes de tapar una carta, mire si puede moverse primero, y desentierre las que
        puedan subir pronto.
    .kings =
        Un rey sobre cartas de su palo las retiene hasta que se baraja o se usa la gracia. En la última ronda,
        busque primero un rey así.
    .wait =
        Guarde la gracia hasta que pueda usar la carta enseguida. Mientras siga arriba, bloquea el resto de su
        abanico.
    .uses = La carta sacada no tiene por qué subir. Puede ir sobre la siguiente de su palo, o recibir la anterior.
three-shuffles-help-history = Un poco de historia
    .origin =
        Su nombre inglés, Three Shuffles and a Draw, cuenta la primera vez que se baraja y las dos
        siguientes. La gracia también se llama merci, y muchos libros la incluyen en La Bella Lucía,
        el solitario francés que llegó a Inglaterra en la década de 1870.

game-trefoil = Trébol
    .summary = Como La Bella Lucía, pero con los ases ya en las bases y dieciséis abanicos.
    .welcome = Toque una carta: sube a su base, el 2 primero, o va sobre la siguiente del palo.
    .fan = { game-lucie.fan }
    .empty-fan = { game-lucie.empty-fan }
    .easy = { game-lucie.easy }
    .normal = { game-lucie.normal }
    .hard = { game-lucie.hard }
    .any = { game-lucie.any }
trefoil-help-aim = El objetivo
    .aim = Suba todas las cartas a las cuatro bases, cada una de un palo, del as al rey.
    .aces = Los ases empiezan en las bases, y ahí se quedan en todos los niveles. Las otras 48 cartas forman dieciséis abanicos.
trefoil-help-history = Un poco de historia
    .origin =
        El Trébol es pariente cercano de La Bella Lucía, el solitario francés que llegó a Inglaterra
        en la década de 1870. La hoja del trébol tiene tres partes, como cada uno de estos abanicos.

game-fan = El abanico
    .summary = No se vuelve a barajar, pero un abanico vacío admite un rey.
    .welcome = Toque una carta: sube, va sobre la siguiente de su palo o, si es un rey, a un hueco.
    .fan = Abanico { $number }
    .empty-fan = Un abanico vacío solo admite un rey.
    .to-empty = { moved-cards } a un hueco
    .needs-empty = { CARD($card, form: "El") } necesita un abanico vacío.
fan-help-moving = Mover las cartas
    .front =
        Solo está libre la carta de arriba de cada abanico, y las cartas se mueven de una en una.
        Una carta libre puede subir a su base, o ir sobre la siguiente de su palo si esa también
        está libre. Así, el 6 de picas va sobre el 7 de picas y sobre ninguna otra.
    .empty = Un abanico vacío es un hueco, y solo admite un rey.
    .once = No se vuelve a barajar, y una carta que ha subido ya no baja.
fan-help-tips = Cinco consejos
    .cover = Suba cartas siempre que pueda, pero piense antes de tapar una: después solo saldrá para subir.
    .kings = Un rey sobre cartas de su palo tiene que ir a un hueco. Guárdele uno.
    .last = Mover la última carta de un abanico abre un hueco. Muchos repartos no se pueden ganar sin eso.
    .back =
        Busque el primer hueco entre los abanicos sin rey. Un rey al fondo se queda ahí hasta que
        sube todo su palo.
    .follow =
        Un rey en un hueco puede recibir a su reina, luego a su jota, y así sucesivamente. Elija el
        rey cuyo séquito libere más cartas.
fan-help-history = Un poco de historia
    .origin =
        Los solitarios de abanicos forman toda una familia, y La Bella Lucía es el más conocido.
        Algunos libros ingleses también la llaman The Fan. Aquí el nombre designa la variante en la
        que un rey puede llenar un hueco.

game-bakers-dozen = Docena del panadero
    .summary = Como Lucie, pero sin que importe el palo, y sin volver a barajar.
    .welcome = Toque una carta: sube, el as primero, o va sobre cualquiera del valor siguiente.
bakers-dozen-help-moving = Mover las cartas
    .front =
        Las trece columnas están boca arriba, con los reyes al fondo. Las cartas libres se mueven de
        una en una, sobre otra del valor siguiente y de cualquier palo. Del mismo modo se puede
        bajar, arrastrándola, la carta de arriba de una base.
    .empty = Una columna vacía se queda vacía: piénselo bien antes de quitarle la última carta.
bakers-dozen-help-tips = Cinco consejos
    .columns = Conserve la última carta de una columna hasta que pueda subir. Cada columna sirve de apoyo.
    .low = Desentierre primero las cartas bajas, y no tape ninguna con otra más alta de su palo.
    .even =
        Haga crecer las bases a la par. Una carta que sube demasiado pronto puede faltar luego como
        apoyo.
    .safe =
        Suba enseguida los ases y los doses. Ninguna carta los necesita como apoyo.
    .queens =
        Solo un rey recibe a una reina, y los reyes están al fondo. Si una reina tapa una carta más
        baja de su palo, piense pronto qué rey destapar.
bakers-dozen-help-history = Un poco de historia
    .origin =
        La docena del panadero son trece, tantas como las columnas. El juego ya figura en 1883 en el
        libro de Dick, donde solo se veía la primera carta de cada montón. Los libros posteriores
        las muestran todas.

game-gaps = Huecos
    .summary = Se baraja dos veces, como en Lucie, pero sin bases: llene los huecos para ordenar las filas.
    .welcome = En el hueco tras una carta va la siguiente de su palo. Cada fila empieza por un 2.
    .could-gain = Ahora mismo aún se puede ordenar una carta.
gaps-help-aim = El objetivo
    .aim =
        Ordene cada una de las cuatro filas en un palo, del 2 al rey. Los ases se retiran, y quedan cuatro
        huecos.
gaps-help-moving = Mover las cartas
    .gaps =
        En un hueco va la carta que sigue, en el mismo palo, a su vecina de la izquierda. Al principio de una
        fila va cualquier 2; si ya empieza otra fila, hay que arrastrarlo. Un hueco detrás de un rey o de otro
        hueco no admite nada.
gaps-help-reshuffles = Volver a barajar
    .twice =
        Puede barajar dos veces por partida. Cada fila conserva las cartas que van en orden desde su 2, detrás
        queda un hueco, y las demás se reparten de nuevo.
gaps-help-tips = Cinco consejos
    .follow = Antes de llenar un hueco, mire el que dejará la carta. Detrás de un rey no sirve.
    .backwards =
        Razone hacia atrás: ¿dónde necesita un hueco cada escalera, y qué carta debe salir de allí?
    .twos = Ponga cada 2 en la fila donde el 3 y el 4 puedan seguirlo más pronto.
    .revive =
        Un hueco detrás de un rey vuelve a servir cuando ese rey se va. Abra un hueco detrás de su
        reina.
    .kept =
        Antes de barajar, alargue las escaleras que empiezan con un 2 al principio de una fila.
        Ningún otro orden se conserva.
gaps-help-history = Un poco de historia
    .origin =
        Este solitario pertenece a la familia del Montana. Quizá conozca este juego, o uno muy
        parecido, como Gaps, Montana, Spaces o Addiction. Los libros difieren en cuántas veces se
        vuelve a repartir y en si antes se baraja.

game-forty-eight = Cuarenta y ocho
    .summary = Por palos, como en Lucie, pero con dos barajas, un mazo y huecos para cualquier carta.
    .welcome = Apile por palos de mayor a menor y suba desde el as. Toque el mazo para robar.
    .empty-fan = Una columna vacía admite cualquier carta.
forty-eight-help-moving = Mover las cartas
    .front =
        Hay dos barajas y, por tanto, ocho bases. Una carta libre va sobre la siguiente de su palo, o a una
        columna vacía. La carta de arriba de una base se puede bajar arrastrándola. Una escalera se mueve de
        una vez si las columnas vacías permiten moverla carta a carta.
forty-eight-help-stock = El mazo
    .passes =
        Toque el mazo para pasar una carta al descarte, cuya carta de arriba se puede jugar. Cuando el mazo se
        agote, toque su sitio: el descarte se voltea para una segunda y última vuelta, en el mismo orden.
forty-eight-help-tips = Cinco consejos
    .empty = Vacíe pronto una columna, y ponga en ella solo lo que pueda quitar enseguida.
    .waste = Juegue del descarte siempre que no perjudique. Lo que queda enterrado solo vuelve una vez.
    .twins = De dos cartas iguales, juegue la que libere más.
    .safe =
        Suba una carta sin miedo cuando ya hayan subido las dos inmediatamente inferiores de su
        palo. Hasta entonces, una de ellas puede necesitarla como apoyo.
    .runs =
        Cada columna vacía duplica la escalera que puede poner sobre otra carta: dos cartas con una,
        cuatro con dos.
forty-eight-help-history = Un poco de historia
    .origin =
        Cuarenta y ocho procede del solitario «Napoleón en Santa Elena», o «Cuarenta ladrones»,
        publicado ya en 1870. Se cuenta que el emperador lo jugaba en el exilio. Esta variante tiene
        ocho columnas en vez de diez y una segunda vuelta al mazo.

game-russian = Solitario ruso
    .summary = Por palos, como en Lucie, pero una carta enterrada se mueve con todo lo que lleva encima.
    .welcome = Toque una carta visible: va, con las de encima, sobre la siguiente de su palo.
    .empty-fan = Una columna vacía admite un rey, con todo lo que lleve encima.
russian-help-moving = Mover las cartas
    .load =
        Cualquier carta boca arriba puede moverse, y las que tiene encima van con ella, estén o no
        en orden. Va sobre la siguiente de su palo, si esa está libre. Una columna vacía admite un
        rey con todo lo que lleve encima.
    .down = Una carta boca abajo se descubre al quedar libre. Una carta que ha subido ya no baja.
russian-help-tips = Cinco consejos
    .down = Descubra primero las cartas boca abajo, empezando por donde haya más.
    .cover =
        Las cartas movidas entierran toda la columna que las recibe. Saque antes de esa columna lo
        que vaya a necesitar pronto.
    .kings = Cuando se vacíe una columna, désela al rey que más destape al irse.
    .home =
        Suba una carta siempre que pueda. La única que podría ir sobre ella ya ha subido.
    .apart =
        Una carta no puede ir sobre la siguiente de su palo mientras estén en la misma columna.
        Busque pronto esas parejas y sepárelas.
russian-help-history = Un poco de historia
    .origin =
        El Solitario ruso es el hermano severo del Yukon, que a su vez se parece a un Klondike sin
        mazo. En el Yukon se alternan los colores, así que una carta tiene dos sitios adonde ir.
        Aquí tiene uno.

game-freecell = Carta blanca
    .summary = FreeCell: colores alternos, y cuatro celdas para apartar cartas en vez de barajar.
    .welcome = Toque una carta: sube, va sobre la siguiente del otro color o pasa a una celda.
    .empty-fan = Una columna vacía admite cualquier carta.
freecell-help-moving = Mover las cartas
    .front =
        Una carta libre va sobre otra del otro color y del valor siguiente. En cada una de las
        cuatro celdas cabe una carta cualquiera, y una columna vacía admite cualquier carta. La
        carta de arriba de una base se puede bajar arrastrándola.
    .runs =
        Una escalera se mueve de una vez si hay sitio para moverla carta a carta: una carta más que celdas
        libres, y el doble por cada columna vacía que no sea la de destino.
    .numbers = Los números de los repartos son los mismos que en el FreeCell de Microsoft.
freecell-help-tips = Cinco consejos
    .aces = Localice los ases y los doses antes de mover, y planee cómo llegar a ellos.
    .cells = Aparte una carta en una celda solo si ve cómo sacarla después.
    .columns = Una columna vacía duplica la escalera que puede mover: vale más que una celda.
    .safe =
        Los ases y los doses pueden subir enseguida. Conserve una carta más alta mientras otra del
        color contrario, inmediatamente inferior, pueda necesitarla como apoyo.
    .fill =
        Empiece una columna vacía con una carta alta si va a quedarse ahí. Cuanto más alta sea, más
        larga podrá ser su escalera.
freecell-help-history = Un poco de historia
    .origin =
        Carta blanca, o FreeCell, nació del Baker’s Game, que se construye por palos y que Martin
        Gardner describió en 1968. Paul Alfille hizo alternar los colores y lo programó en 1978 para
        el sistema PLATO. Windows lo hizo famoso. De los primeros 32.000 repartos de Microsoft, solo
        el 11982 no se puede ganar.

## Bad links and numbers

bad-link = Este enlace no se puede abrir.
link-too-long = Es demasiado largo.
link-names-nothing = «{ $text }» no indica ningún juego, reparto ni tablero.
link-repeats = Indica «{ $field }» dos veces.
link-layout-and-deal = Indica a la vez un reparto y un tablero.
link-layout-elsewhere = Ese juego no admite un tablero propio.
link-names-two = Indica a la vez «{ $one }» y «{ $other }».
link-training-elsewhere = Solo La Bella Lucía tiene lecciones y retos numerados.
link-ladder-elsewhere = Solo La Bella Lucía, Carta blanca y El abanico tienen escalera.
link-bad-mistake = Sus montones o su objetivo no corresponden a ese juego.
bad-puzzle = Un reto es un grado de 1 a { $grades } y un número de 1 a { $last }, como 3-127, y «{ $text }» no lo es.
bad-lesson = Las lecciones van de 1 a { $last }, y «{ $text }» no es ninguna.
bad-rung = Los peldaños van de 1 a { $last }, y «{ $text }» no es ninguno.
unknown-game = No hay ningún juego llamado «{ $text }».
unknown-level = No hay ningún nivel llamado «{ $text }»: elija easy, normal, hard o any.
bad-number = Un reparto es un número entero de 1 a 999.999.999, y «{ $text }» no lo es.
bad-reshuffles = Se puede barajar 0, 1 o 2 veces más, no «{ $text }».

## Bad layouts

layout-too-long = El tablero supera los 64 KB, mucho más de lo que necesitan 52 cartas.
layout-no-cards =
    No se ha encontrado ninguna carta. Escriba un abanico por línea, empezando por la carta de abajo, como
    KH 2S 8S.
layout-fault = { $unit ->
    [fan] Abanico { $number }: { $problem }
   *[line] Línea { $number }: { $problem }
}
unknown-card = «{ $word }» no es una carta. Escriba un valor y un palo, como 10H o QS.
layout-duplicate = { $unit ->
    [fan] { $card } aparece dos veces (vea también el abanico { $first }).
   *[line] { $card } aparece dos veces (vea también la línea { $first }).
}
layout-hole =
    { $card } está en la mesa, pero falta { $missing }. Solo las cartas más bajas de un palo pueden
    estar en su base.
layout-long-fan = Un abanico tiene como mucho { $most } cartas, así que sobra { $card }.
layout-rows =
    Esto parecen las filas de la mesa. Escriba mejor un abanico por línea, empezando por la carta
    del fondo.
layout-many-fans = Hay como mucho { $most } abanicos, así que sobra el de { $card }.
layout-home-and-out = Esto pone { $card } en su base, pero esa carta también está en un abanico.
layout-nowhere = { $card } no está ni en su base ni en un abanico.
layout-has-cells = Este juego no tiene celdas ni mazo: este tablero es de otro juego.
layout-hidden = «##» indica una carta oculta. Hay que escribir todas las cartas.
layout-starts-home =
    En este juego, { $card } está en su base desde el principio, así que no puede estar en un
    abanico.

## Bad records and imports

record-cannot-open = { $record ->
    [play] Lucie no ha podido abrir una partida guardada.
    [stats] Lucie no ha podido abrir las estadísticas.
    [settings] Lucie no ha podido abrir los ajustes.
   *[other] Lucie no ha podido abrir algo que había guardado.
}
record-not-json = Los datos no son un JSON legible.
record-is-newer = Los datos vienen de una versión más reciente de Lucie.
record-too-damaged = Los datos están demasiado dañados para actualizarlos.
record-bad-field = El campo «{ $field }» falta o es incorrecto.
record-too-many-moves = La partida tiene más de { $most } jugadas.
record-illegal-move = La jugada { $number } no está permitida.
record-bad-deal = El reparto es incorrecto.
record-set-aside = Los datos se guardan aparte, intactos.
record-left-alone = Quedan intactos, y lo que haga aquí no se añadirá a ellos.
import-refused = Este archivo no se puede importar.
import-not-ours = No es un archivo exportado de Lucie.
import-too-big = Supera los { $megabytes } MB.
import-too-many = Contiene más de { $most } partidas, el máximo que se puede importar.
nothing-changed = No se ha cambiado nada.

## The page: its fixed parts

page-language = Español
page-title = La Bella Lucía
page-short-title = Lucie
page-front-title = { $title }: juegue gratis en línea, con reglas y consejos
page-front-description = { $summary } Un solitario gratuito, con repartos que se pueden ganar y un guía.
page-front-promise = Todos los repartos que le damos en Fácil, Normal o Difícil se pueden ganar, y un guía le enseña cómo.
page-front-down = Reglas, consejos y más juegos
page-front-games = Más solitarios
page-front-languages = Otros idiomas
page-time = Tiempo
page-first-of-month = 1
page-controls = Juego
page-table = Mesa
page-undo = Deshacer
page-redo = Rehacer
page-hint = Pista
page-new = Nueva
page-menu = Menú
page-more-cards = +{ $count }
page-more-cards-label = { $count } más: ver todas las cartas
page-all-cards = Todo el montón, con la carta de arriba al final
page-put-aside = Ver la mesa
page-bring-back = Ver el resultado
page-ok = Aceptar
page-close = Cerrar
page-next = Seguir
page-leave = Salir
page-today = Hoy
page-restart = Reiniciar
page-my-games = Mis partidas
page-learn = Lecciones y retos
page-pick = Elegir un reparto
page-layout = Escribir un tablero
page-review-back = Atrás
page-review-next = Adelante
page-review-slip = Error
page-review-best = Mejor
page-review-pause = Pausa
page-review-return = Repaso
page-review-close = Cerrar
page-review-slider = Jugada
page-share = Compartir el reparto
page-stats = Estadísticas
page-settings = Ajustes
page-help = Ayuda
page-transfer = Exportar
page-download = Descargar en un solo archivo

## The page: starting, and failing to

page-starting = Iniciando
page-fetching = Preparando las cartas…
page-resuming = Un momento: su partida aún no está lista…
page-no-script = Lucie necesita JavaScript, que está desactivado.
page-no-script-advice = Permita JavaScript para esta página en los ajustes del navegador y vuelva a cargarla.
page-cannot-go-on = Lucie no puede continuar
page-try-again = Reintentar
page-old-or-cut =
    La página no se ha cargado entera, o este navegador es demasiado antiguo. Inténtelo de nuevo o
    actualice el navegador: Lucie necesita al menos Chrome 112, Firefox 113 o Safari 16.4.
page-no-wasm =
    Este navegador tiene desactivado WebAssembly, y el juego lo necesita. Si usa el modo de aislamiento,
    excluya este sitio. Si no, pruebe con un navegador actualizado.
page-file-missing = No se ha podido cargar el archivo { $file }. Compruebe la conexión e inténtelo de nuevo.
page-file-damaged =
    El archivo { $file } está incompleto o dañado. Inténtelo de nuevo; si guarda una copia del juego,
    vuelva a descargarla.
page-no-memory = El navegador ha negado la memoria que necesita el juego. Cierre otras pestañas e inténtelo de nuevo.
page-stalled = El inicio se ha detenido. Compruebe la conexión e inténtelo de nuevo.
page-engine-failed = El motor del juego ha fallado ({ $cause }). Sus partidas están guardadas. Inténtelo de nuevo.

## The page: what is the browser's business

page-not-saved =
    Este navegador no permite que Lucie guarde datos: el almacenamiento está bloqueado o lleno.
    Puede seguir jugando y exportar sus partidas desde «Estadísticas».
page-imported = Se han añadido las partidas y los resultados del archivo.
page-import-not-saved =
    Este archivo no cabe en el almacenamiento del navegador. No se ha cambiado nada.
page-exported = Exportado como { $file }. Búsquelo en sus descargas.
page-export-shared = Exportado como { $file }.
page-export-ready = El archivo está listo. Elija dónde guardarlo.
page-export-save = Guardar o enviar
page-language-failed = No se ha podido cargar ese idioma. Conéctese a Internet e inténtelo de nuevo.
page-unreadable = No se ha podido leer ese archivo. No se ha cambiado nada.
page-download-failed = No se ha podido descargar el archivo único. Conéctese a Internet e inténtelo de nuevo.
page-faulty-line = La línea { $number } dice: { $text }
page-copy-fault = Copiar los detalles
page-copied = Copiado, listo para pegar:
page-copy-by-hand = Copie esto y envíelo:
page-about-title = Acerca de Lucie
page-about-version = Versión { $version } ({ $build }).
page-about-text = Lucie funciona en su dispositivo y no envía nada a ninguna parte. Se ha hecho con estas obras:
page-about-translations =
    Las traducciones las ha escrito un modelo de lenguaje. Ningún hablante nativo las ha revisado.
page-about-offline = El juego está guardado en este dispositivo y funciona sin conexión.
page-about-online = Aquí el juego no está guardado, así que necesita conexión para iniciarse.
page-licence-french = Figuras francesas de David Bellot (LGPL-2.1)
page-licence-courts = Figuras inglesas de Adrian Kennard (CC0)
page-licence-included = Software incluido en Python
page-licence-type = Tipografía Literata (OFL-1.1)
page-licence-icons = Iconos de Lucide (ISC)
page-licence-emscripten = Emscripten y musl (MIT)
page-licence-stacktrace = stackframe y error-stack-parser, en Pyodide (MIT)
