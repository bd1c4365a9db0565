### French. Model-written; no native speaker has checked it. en.ftl explains the format.
###
### Glossary, compared with PySolFC, KPatience, Aisleriot and published rules. The player is "vous".
###
###   patience    réussite       fan        éventail      foundation  fondation
###   go home     monter         deal       donne         reshuffle   redonne, redonner
###   round       manche         move       coup          layout      tableau
###   stock       talon          waste      défausse      cell        cellule
###   gap         trou           suit       famille       hint        conseil
###   coach       guide          mistake    erreur        review      analyse
###   puzzle      énigme         grade      degré         level       niveau
###   the draw    la merci (button: Tirer)  front card  carte libre   winnable    gagnable
###   Undo: Annuler     Back to my mistake: Revenir à mon erreur     Start again: Recommencer
###   As, Valet, Dame, Roi (A V D R)        trèfle, carreau, cœur, pique
###   La Belle Lucie, Treize à la douzaine, Les Trous, Quarante et huit, Solitaire russe, FreeCell
###
### A card's forms are `Le` and `le`, with the article. For agreement, RANK also gives `e` (the
### feminine ending), `il` and `pronom` (le, la). A suit has its "de", except as a `Titre`.
### The space before : ; ? ! is a no-break space.

## Cards

rank = { $rank ->
    [A] As
    [T] 10
    [J] Valet
    [Q] Dame
    [K] Roi
   *[other] { $rank }
}
suit = { $form ->
    [Titre] { $suit ->
        [C] Trèfle
        [D] Carreau
        [H] Cœur
       *[S] Pique
    }
   *[other] { $suit ->
        [C] de trèfle
        [D] de carreau
        [H] de cœur
       *[S] de pique
    }
}
card-rank = { $form ->
    [Le] { $rank ->
        [A] L’As
        [Q] La Dame
       *[other] Le { rank }
    }
    [le] { $rank ->
        [A] l’As
        [Q] la Dame
       *[other] le { rank }
    }
    [e] { $rank ->
        [Q] e
       *[other] { "" }
    }
    [il] { $rank ->
        [Q] elle
       *[other] il
    }
    [pronom] { $rank ->
        [Q] la
       *[other] le
    }
   *[bare] { rank }
}
card = { card-rank } { suit }
card-of-suits = { card-rank } { $suits }
card-alone = { CARD($card) }
card-index = { $rank ->
    [T] 10
    [J] V
    [Q] D
    [K] R
   *[other] { $rank }
}
list-next = { $list }, { $item }
list-or = { $list } ou { $item }

## Piles and moves

pile-foundation = { $deck ->
    [2] Seconde fondation { SUIT($ace) }
   *[other] Fondation { SUIT($ace) }
}
pile-place = Rangée { $row }, place { $place }
pile-cell = Cellule { $number }
pile-stock = Talon
pile-waste = Défausse

label-empty = { $pile } : vide
label-stock = { $pile } : { $count ->
    [one] { $count } carte
   *[other] { $count } cartes
}
label-card = { $pile } : { CARD($card) }{ $hidden ->
    [0] { "" }
    [one] , sur { $hidden } carte cachée
   *[other] , sur { $hidden } cartes cachées
}
label-covering = { $pile } : { CARD($card) }, sur { ALL($behind) }{ $hidden ->
    [0] { "" }
    [one] , { $hidden } carte cachée
   *[other] , { $hidden } cartes cachées
}

moved-cards = { $load ->
    [0] { CARD($card) }
    [one] { CARD($card) } avec { $load } carte
   *[other] { CARD($card) } avec { $load } cartes
}
move-onto = { moved-cards } sur { CARD($target, form: "le") }
move-to-foundation = { moved-cards } sur sa fondation
move-to-cell = { moved-cards } dans une cellule
move-to-place = { moved-cards } en rangée { $row }, place { $place }
move-reshuffle = Redonner
move-draw = Piocher une carte
move-draw-card = Tirer { CARD($card, form: "le") }
move-turn-over = Retourner la défausse

## For screen readers

said-move = { $move }.
said-in-front = { CARD($card, form: "Le") } est maintenant libre.
said-sent-home = { $count ->
    [one] { $count } autre carte est montée.
   *[other] { $count } autres cartes sont montées.
}
said-reshuffled = Les cartes sont redonnées. Redonnes restantes : { $left }.
said-hint = Conseil : { $pile }.
said-undone = Coup annulé : { $move }.
said-redone = Coup refait.
said-dealt = { $title }. { $deal }.

## Why a card did not move

covered = { CARD($card, form: "Le") } n’est pas libre. Les cartes qui vont avec sont éclairées.
is-covered = { CARD($card, form: "Le") } n’est pas libre.
home-once-uncovered = { CARD($card, form: "Le") } pourra monter, une fois libre.
needs-other-column = { CARD($card, form: "Le") } attend { CARD($place, form: "le") } dans une autre colonne.
follows-already = { CARD($card, form: "Le") } suit déjà { CARD($before, form: "le") }.
covered-in-suit = { CARD($card, form: "Le") } n’est pas libre. Ses voisines de famille sont éclairées.
is-face-down = Cette carte se retourne dès qu’elle est dégagée.
needs-front = { $room ->
    [fan] { CARD($card, form: "Le") } attend { EITHER($places, form: "le") }, ou une colonne vide.
    [cell] { CARD($card, form: "Le") } attend { EITHER($places, form: "le") }, ou une cellule libre.
    [fan-cell] { CARD($card, form: "Le") } attend { EITHER($places, form: "le") }, ou une place libre.
   *[none] { CARD($card, form: "Le") } attend que { EITHER($places, form: "le") } soit libre.
}
needs-room = { $room ->
    [cell] { CARD($card, form: "Le") } attend une cellule libre.
   *[fan-cell] { CARD($card, form: "Le") } attend une colonne vide ou une cellule libre.
}
only-home =
    { CARD($card, form: "Le") } ne peut que monter. Sa fondation attend d’abord
    { CARD($needed, form: "le") }.
run-too-long = Il n’y a pas assez de place pour déplacer { $count } cartes d’un coup.
drag-to-take-back =
    { CARD($card, form: "Le") } est sur sa fondation. Pour { RANK($card, form: "pronom") } reprendre,
    faites-{ RANK($card, form: "pronom") } glisser.
foundation-needs = Cette fondation attend { EITHER($cards, form: "le") }.
stock-is-spent = Le talon est épuisé.
takes-foundation = Cette fondation est complète.
takes-cell = Une cellule reçoit une seule carte, n’importe laquelle.
takes-waste = Les cartes piochées au talon arrivent ici.

gap-takes = Ce trou attend { EITHER($cards, form: "le") }.
gap-is-dead = Un trou derrière un Roi ou un autre trou ne reçoit rien.
needs-gap = { CARD($card, form: "Le") } attend un trou après { CARD($before, form: "le") }.
needs-edge = { CARD($card, form: "Le") } attend un trou en début de rangée.
in-its-run = { CARD($card, form: "Le") } est déjà à sa place.
drag-to-other-row =
    { in-its-run } Pour commencer une autre rangée, faites-{ RANK($card, form: "pronom") } glisser.

## The bar and the message line

stat-reshuffles = Redonnes
stat-stock = Talon
stat-pass = Passage
stat-moves = Coups
stat-deal = Donne
stat-daily = Du jour
stat-puzzle = Énigme
stat-lesson = Leçon
stat-grade = Degré
stat-rung = Échelon
stat-goal = à monter
stat-par = { $count ->
   *[other] à monter
}
draw = Tirer
draw-choose = Touchez la carte enfouie que vous voulez tirer.
draw-list = Voir la liste
draw-which = Quelle carte ?
could-be-drawn = « { draw } » peut amener cette carte devant.
tap-its-place = Touchez maintenant une place marquée.

level-easy = Facile
level-normal = Normal
level-hard = Difficile
level-any = Au hasard
short-level-easy = { level-easy }
short-level-normal = { level-normal }
short-level-hard = { level-hard }
short-level-any = Hasard
short-level-own = Saisie
no-promise = Incertaine

deal-numbered = { $level ->
    [easy] Donne facile { $number }
    [normal] Donne normale { $number }
    [hard] Donne difficile { $number }
    [any] Donne au hasard { $number }
   *[other] Donne { $number }
}
deal-of-day = { $level ->
    [easy] Donne facile du { $date }
    [normal] Donne normale du { $date }
    [hard] Donne difficile du { $date }
   *[other] Donne du { $date }
}
deal-own = Votre tableau
deal-puzzle = Énigme { $grade }-{ $number }
deal-lesson = Leçon { $number }
deal-rung = Échelon { $number }
deal-slip = Une erreur à réparer
deal-of-game = { $title } : { $deal }
share-layout = Tableau pour { $title } : #{ $link }

got-it = Compris
home = Monter
promise = Ici, chaque donne peut être gagnée.
teach-me = Apprendre
just-play = Jouer
count-explained = { $count ->
   *[other] Avec les meilleurs coups, il en reste { $count } à monter dans cette manche.
}
yes = Oui
no = Non
offer-sending = Faire monter les cartes automatiquement quand c’est sans risque ?
room-for-fans =
    Cet écran a la place pour de vrais éventails. Choisissez éventails ou rangées dans les réglages.
said-lit = Cartes éclairées : { ALL($cards) }.
said-suit-lit = Famille éclairée : { SUIT($card, form: "Titre") }.
said-unlit = Aucune carte n’est éclairée.
back-to-deal = Retour à votre partie ({ $deal }).
kept-by-undo = Votre partie en cours est gardée. « Annuler » vous y ramène.
kept-on-shelf = Votre partie est gardée dans le menu, sous « Mes parties ».
shelf-is-full = Lucie garde { $most } parties en cours : la plus ancienne a été supprimée.
game-too-long = Cette partie compte { $most } coups, le maximum que l’on peut enregistrer.
engine-fault = Un problème est survenu ({ $fault }). Vous revoici à la dernière position correcte.

## The coach

undo = Annuler
go-back = Revenir à mon erreur
go-to-turn = Revenir au tournant
why = Pourquoi ?
start-again = Recommencer
back-before = Votre erreur : { $move }.
back-at-turn = Le tournant de la partie : { $move }.
back-why = Vous voici juste avant : la victoire est sûre.
taken-back = Vous avez repris { CARD($card, form: "le") } sur sa fondation.
play-on = Continuer
thinking = Recherche d’un bon coup…
stop-thinking = Arrêter

ask-more = { $count ->
    [one] { $count } carte peut encore monter dans cette manche.
   *[other] { $count } cartes peuvent encore monter dans cette manche.
}
had-to-move = Il fallait d’abord déplacer { CARD($card, form: "le") }.
covered-too-soon = Il ne fallait pas couvrir { CARD($card, form: "le") }.
took-room = Il ne fallait pas prendre une place libre pour { CARD($card, form: "le") }.
draw-too-soon = Il était trop tôt pour tirer { CARD($card, form: "le") }.
draw-was-needed = Il fallait garder la merci pour { CARD($card, form: "le") }.
move-costs = { $count ->
    [one] Votre coup coûte { $count } carte dans cette manche.
   *[other] Votre coup coûte { $count } cartes dans cette manche.
}
round-ahead = { $count ->
    [0] Aucune carte ne peut monter dans cette manche.
    [one] { $count } carte peut monter dans cette manche.
   *[other] { $count } cartes peuvent monter dans cette manche.
}
round-was-perfect = { $count ->
    [0] Aucune carte ne pouvait monter.
    [1] Manche parfaite !
   *[other] Manche parfaite : { $count } cartes montées !
}
round-fell-short = { $count ->
    [one] { $count } carte de plus aurait pu monter.
   *[other] { $count } cartes de plus auraient pu monter.
}
landed-lost = D’ici, on ne peut plus gagner.
sure-win-gone = La victoire n’est plus sûre.
no-more = Plus aucune carte ne peut monter.
round-is-spent = Plus rien ne peut monter dans cette manche. Appuyez sur « Redonner ».
too-tangled = Ce tableau est trop complexe pour être exploré en entier.
doomed = La partie ne peut plus être gagnée.
early-reshuffle = { $count ->
    [one] Redonner si tôt a coûté { $count } carte.
   *[other] Redonner si tôt a coûté { $count } cartes.
}

hint-draw-card = { $kind ->
    [home] Tirez { CARD($card, form: "le") } : { RANK($card, form: "il") } pourra monter.
    [build] Tirez { CARD($card, form: "le") } : vous pourrez { RANK($card, form: "pronom") } déplacer.
   *[place] Tirez { CARD($card, form: "le") }, pour y poser une carte.
}
hint-nudge = { CARD($card, form: "Le") } peut être la prochaine carte à monter. Comment ?
hint-chain = Suivez les numéros pour monter { CARD($card, form: "le") }.
missed-run = Les coups numérotés font monter { CARD($card, form: "le") }.
numbers-keep = Les coups numérotés ne perdent rien.
step-blocked = Vous avez bloqué l’étape { $count }.
hint-no-sure-win = Aucune victoire sûre n’est en vue.
hint-none = Aucun coup utile n’a été trouvé.
hint-none-reshuffle = Aucun coup utile n’a été trouvé : redonnez.

## The coach in the other games

purpose-turns-up = Cela retourne une carte.
hint-move = Déplacez { CARD($card, form: "le") }.
hint-send-home = Montez { CARD($card, form: "le") }.
hint-looked = Pour cela, j’ai regardé les cartes cachées.
hint-draw = { $count ->
    [one] Piochez { $count } carte pour atteindre { CARD($card, form: "le") }.
   *[other] Piochez { $count } cartes pour atteindre { CARD($card, form: "le") }.
}
purpose-frees = Cela libère { CARD($card, form: "le") }.
purpose-uncovers = Cela dégage une place pour { CARD($card, form: "le") }.
purpose-place = Cela fait une place pour { CARD($card, form: "le") }.
purpose-before = Faites-le avant d’y poser { CARD($card, form: "le") }.
purpose-digs = Cela aide à libérer { CARD($card, form: "le") }.
purpose-follows = { CARD($card, form: "Le") } pourra suivre.
purpose-completes = Cela achève une fondation.
purpose-orders = { $count ->
    [one] Cela range { $count } carte de plus.
   *[other] Cela range { $count } cartes de plus.
}
purpose-room = Cela permet de déplacer { CARD($card, form: "le") }.
purpose-saves = Sinon, la pioche recouvrira cette carte.
purpose-next-pass = Le prochain passage amène { CARD($card, form: "le") }.
purpose-empties = { $kind ->
    [cell] Cela libère une cellule pour { CARD($card, form: "le") }.
    [place] Cela ouvre un trou pour { CARD($card, form: "le") }.
   *[fan] Cela libère un espace pour { CARD($card, form: "le") }.
}
hint-reshuffle = Redonnez maintenant. Les cartes tomberont de façon que vous puissiez gagner.
hint-none-unsure = Aucun coup utile n’a été trouvé, mais la victoire n’est pas exclue.
no-longer-winnable = Cette partie ne peut plus être gagnée.
not-winnable = D’ici, cette partie ne peut pas être gagnée.
never-winnable = Cette donne est impossible, quelle que soit la façon de jouer.
round-put-in-order = { $count ->
    [one] Après la manche { $round }, { $count } carte est en ordre.
   *[other] Après la manche { $round }, { $count } cartes sont en ordre.
}

## The review

review = Analyse
review-played = Vous avez joué : { $move }.
review-better = Mieux valait jouer : { $move }.
review-wins = Un chemin vers la victoire commençait par : { $move }.
review-try = Essayer
review-thinking = Analyse de la partie…
review-position = Coup { $number } sur { $last }.
review-next-move = Ensuite, coup { $number } : { $move }.
review-end = { $slips ->
    [0] Aucune erreur n’a été trouvée dans cette partie.
    [1] La partie s’est terminée ici, avec une erreur.
   *[other] La partie s’est terminée ici, avec { $slips } erreurs.
}
review-decided = Ce coup a décidé de la partie.
review-unsure = Après ce coup, la victoire n’était plus sûre.
review-no-slips = Aucune erreur n’a été trouvée dans cette partie.
review-no-moves = Appuyez sur « Essayer » pour jouer à partir d’ici.
review-no-line = Aucun coup trouvé ne mène plus loin. Reculez, puis redemandez.
review-is-won = Ici, la partie est gagnée. Reculez, puis redemandez.
best-line-begins = Les meilleurs coups commencent ici.
best-line-move = Meilleur coup : { $move }.
best-line-wins = Les meilleurs coups mènent à la victoire.
best-line-ends = { $count ->
    [0] Même avec les meilleurs coups, la manche finit sans carte montée.
    [one] Avec les meilleurs coups, la manche finit avec { $count } carte montée.
   *[other] Avec les meilleurs coups, la manche finit avec { $count } cartes montées.
}
practice = C’est un essai, qui ne compte pas.
practice-found = Oui, vous avez trouvé le coup !
practice-won = Gagné ! C’était un essai, qui ne compte pas.
chart-of-reach = Cartes qui peuvent être montées en fin de manche
chart-reach = { $count ->
    [0] Aucune carte ne peut être montée à la fin de cette manche.
    [one] { $count } carte peut être montée à la fin de cette manche.
   *[other] { $count } cartes peuvent être montées à la fin de cette manche.
}
chart-of-outlook = Pouvait-on encore gagner ?
chart-winnable = D’ici, on peut gagner.
chart-unwinnable = D’ici, on ne peut pas gagner.
chart-unknown = On ne sait pas si l’on peut gagner d’ici.

## The end of a game

won = Gagné !
score-round = Manche { $number }
    .figures = { $home } sur { $possible }
    .perfect = Sans faute
score-time = Temps
score-stars = Étoiles
score-moves = { $count ->
    [one] Coup
   *[other] Coups
}
score-home = { $count ->
    [one] Carte montée
   *[other] Cartes montées
}
score-wins = { $count ->
    [one] Victoire de suite
   *[other] Victoires de suite
}
score-days = { $count ->
    [one] Jour de suite
   *[other] Jours de suite
}
your-best = Votre record !
to-beat = À battre : { $stars }, { moves }, { $time }.
contest = Résultat
    .you = Vous
    .friend = Ami
lost = Plus d’issue
lost-stuck = Aucune carte ne peut bouger, et il ne reste plus de redonne.
lost-with-builds = Il reste des coups, mais plus aucune carte ne peut monter.
lost-no-move = Aucune carte ne peut bouger.
lost-in-circles = Des cartes peuvent encore bouger, mais aucune suite de coups ne mène plus loin.
decided-at = Le coup { $number } a décidé de la partie.
turned-unseen =
    La partie a tourné au coup { $number }, peut-être sur des cartes que vous ne pouviez pas voir.
sure-until = Après le coup { $number }, la victoire n’était plus sûre.
of-three-stars = { " " }sur 3 étoiles.
stars-one =
    Pour en avoir deux, gagnez sans « Conseil », « Analyse », « Pourquoi ? », « Revenir à mon
    erreur » ni « Revenir au tournant ».
stars-two = Pour en avoir trois, gagnez sans annuler ni recommencer.
stars-two-repeat = Une donne déjà jouée en rapporte deux au plus.
stars-three = Et sans aucune aide !

## Today

today = Aujourd’hui
daily-unplayed = Pas jouée
daily-under-way = En cours
daily-not-won = Pas gagnée
no-streak-yet = Gagnez une des donnes du jour pour commencer une série.
streak-is-due = Gagnez une des donnes du jour pour la prolonger.
streak-at-stake = { $count ->
    [one] Gagnez aujourd’hui une des donnes d’hier pour sauver votre série de { $count } jour.
   *[other] Gagnez aujourd’hui une des donnes d’hier pour sauver votre série de { $count } jours.
}
play-yesterday = Jouer la donne d’hier
catching-up = Un jour plus ancien complète le calendrier, mais ne compte pas pour la série.
caught-up = Ce jour figure maintenant dans le calendrier.
month-earlier = Mois précédent
month-later = Mois suivant
calendar-day = { $stars ->
    [0] { $date }
    [one] { $date } : gagné, { $stars } étoile
   *[other] { $date } : gagné, { $stars } étoiles
}
share-result = Partager
shared-result = { $name }, { $date }, { $level } { $stars } { $rounds }
shared-puzzle = { $name }, { $deal } { $stars }
shared-layout = { $name } { $stars }

## Puzzles

puzzles = Énigmes
learn = Leçons et énigmes
puzzles-about = Une manche, sans redonne. Toutes les cartes peuvent monter, mais dans le bon ordre.
ladder = Échelle
    .title = L’échelle des énigmes
    .next = À essayer : { deal-rung }
    .solved = Résolus : { $count } sur { $all }
next-rung = Échelon suivant
todays-puzzle = Énigme du jour
    .note = { $outcome ->
        [clean] Degré { $grade }, résolue du premier coup
        [solved] Degré { $grade }, résolue
        [tried] Degré { $grade }, pas encore résolue
       *[new] Degré { $grade }
    }
puzzle-figure-grade = Degré
puzzle-figure-tried = Tentées
puzzle-figure-solved = Résolues
puzzle-figure-clean = Du premier coup
puzzle-task = Montez toutes les cartes. L’ordre compte.
goal-task = { $count ->
    [one] Montez encore { $count } carte.
   *[other] Montez encore { $count } cartes.
}
goal-is-gone = D’ici, le but ne peut pas être atteint.
went-wrong-at = L’erreur date du coup { $number }.
falls-short = { $count ->
    [one] Même avec les meilleurs coups, il manquera { $count } carte.
   *[other] Même avec les meilleurs coups, il manquera { $count } cartes.
}
solved = Résolu !
puzzle-clean = { $deal }, du premier coup.
puzzle-solved = { $deal } : toutes les cartes sont montées.
rung-solved = { $deal } : le but est atteint.
key-move = Le coup clé : { $move }.
key-move-first = Le coup clé : { $move }, avant d’y poser { CARD($card, form: "le") }.
back-to-game = Retour à la partie

own-slips = Vos propres erreurs
    .about = Chaque erreur revient ici, jusqu’à ce que vous la répariez sans aide, un autre jour.
    .due = { $count } à réparer
slip-cards = { $cost ->
    [one] { $cost } carte
   *[other] { $cost } cartes
}
slip-lost = { $when ->
    [today] Aujourd’hui, vous avez perdu { slip-cards } ici.
    [yesterday] Hier, vous avez perdu { slip-cards } ici.
    [weekday] Ici, { $date }, vous avez perdu { slip-cards }.
   *[date] Le { $date }, vous avez perdu { slip-cards } ici.
}
slip-task = { $count ->
    [one] Montez { $count } carte.
   *[other] Montez { $count } cartes.
}
slip-comes-back = Elle reviendra, jusqu’à ce que vous la répariez sans aide, un autre jour.
slip-is-mended = Le but est atteint, et cette énigme ne reviendra pas.
next-slip = Erreur suivante

## Lessons

lessons-about = Six courtes leçons de La Belle Lucie. Votre partie vous attend.
lesson-is-done = Leçon { $number }, faite ✓
lesson-done = Bravo !
next-lesson = Leçon suivante
lesson-go-on = Bien. Montez maintenant toutes les cartes.
lesson-send-home =
    Seule la carte du dessus se joue. Touchez { CARD($card, form: "le") } pour
    { RANK($card, form: "pronom") } monter.
lesson-build =
    Une carte va aussi sur la suivante de sa famille : touchez { CARD($card, form: "le") }, qui ira
    sur { RANK($target, form: "le") }.
teach-build =
    Une carte libre monte, ou va sur la suivante de sa famille. Déplacez
    { CARD($card, form: "le") }.
teach-dig =
    Cherchez un coup qui libère une carte prête à monter. Déplacez { CARD($card, form: "le") }.
teach-order =
    Une carte couverte ne bouge pas : l’ordre compte. Déplacez d’abord { CARD($card, form: "le") }.
teach-king = Un éventail vide reçoit un Roi, et rien d’autre. Déplacez { CARD($card, form: "le") }.
teach-cell =
    Chaque famille monte dans l’ordre. Une cellule reçoit une carte : garez-y
    { CARD($card, form: "le") }.
teach-colours =
    Une carte va sur la suivante de l’autre couleur. Déplacez { CARD($card, form: "le") }.
teach-run =
    Avec une cellule libre, deux cartes qui se suivent vont ensemble. Déplacez
    { CARD($card, form: "le") } avec celle du dessus.
lesson-1 = Déplacer les cartes
    .guide = Chaque famille monte dans l’ordre, de l’As au Roi. Touchez { CARD($a, form: "le") }.
    .done =
        Une carte libre monte, ou va sur la suivante de sa famille. Quand plus rien ne gêne, les
        autres montent toutes seules.
lesson-2 = Tout prendre avant de redonner
    .guide = Montez tout ce que vous pouvez, puis redonnez. Ranger les éventails ne sert à rien.
    .wrong = Seules les cartes montées sont acquises. Il en reste trop à monter pour réussir.
    .reshuffled = Il reste peu de cartes : elles tombent mieux. Montez-les.
    .done = Seules les fondations restent. Montez toutes les cartes possibles avant de redonner.
lesson-3 = Un Roi est un piège
    .guide =
        { CARD($a, form: "Le") } ne peut pas bouger et bloque { RANK($b, form: "le") }. Montez les autres
        familles, puis redonnez.
    .wrong = Les cartes bloquées pouvaient attendre. Il reste trop de cartes pour réussir.
    .reshuffled = La redonne a ouvert le piège. Montez le reste.
    .done =
        Un Roi posé sur des cartes de sa famille les retient jusqu’à la redonne. Occupez-vous des autres
        familles.
lesson-4 = Laisser la dernière carte
    .guide =
        { CARD($a, form: "Le") } irait sur { RANK($b, form: "le") }, mais { RANK($a, form: "il") } est
        seul{ RANK($a, form: "e") } dans son éventail. Que dégagerait ce coup ?
    .wrong = La dernière carte d’un éventail ne dégage rien.
    .done =
        Mettre la dernière carte d’un éventail sur un autre ne libère rien, et couvre une carte
        qui devra peut-être bouger.
lesson-5 = Quelle carte d’abord
    .guide =
        { CARD($a, form: "Le") } et { RANK($b, form: "le") } peuvent bouger. Quelle carte jouer d’abord
        pour libérer { CARD($c, form: "le") } ?
    .wrong = { CARD($c, form: "Le") } est dessous.
    .done =
        Avant de couvrir une carte, voyez si elle doit bouger d’abord. Dégagez celles qui peuvent bientôt
        monter.
lesson-6 = Carte posée, carte clouée
    .guide =
        Sur { RANK($b, form: "le") }, { CARD($a, form: "le") } ne bougerait plus que pour monter. Regardez
        ce qu’il y a dessous.
    .wrong = { CARD($a, form: "Le") } ne peut plus que monter, et il faut pour cela { RANK($c, form: "le") }.
    .done =
        Une carte posée sur la suivante de sa famille n’en part que pour monter. Ne la laissez jamais
        au-dessus d’une plus basse.

## Dialogs

# "Annuler" is Undo.
cancel = Fermer
close = Fermer
deal-cards = Donner
new-game = Nouvelle partie
level = Niveau
giving-up = Une partie abandonnée compte comme une défaite, jusqu’à ce que vous la gagniez.
leaving-undo = « Annuler » la fait revenir.

reshuffle-now = Redonner maintenant ?
keep-playing = Continuer à jouer
which-move = Quel coup ?

pick = Choisir une donne
pick-number = Numéro de la donne, de 1 à 999 999 999

layout = Saisir un tableau
layout-how =
    Vous jouez avec de vraies cartes ({ $title }) ? Tapez un éventail par ligne, en commençant par
    la carte du dessous, comme KH 2S 10D. Omettez les cartes des fondations.
layout-letters =
    Les valeurs sont A, 2 à 10, V, D et R (ou J, Q et K). La famille suit : ♣ ♦ ♥ ♠, ou en anglais
    C (trèfle), D (carreau), H (cœur), S (pique). Attention : C n’est ni cœur ni carreau.
layout-by-tapping = Ou les choisir dans un jeu de cartes
layout-earlier = Rétablir mes cartes précédentes
layout-field = Les éventails
layout-reshuffles = Redonnes restantes
lay-out = Étaler
looks-like-other-game =
    On dirait une donne de { $title }. Elle a été lue en éventails, selon les règles du jeu choisi.
layout-deep-fans =
    Aucune donne de ce jeu ne mène à de tels éventails. Vérifiez que chaque ligne est un éventail,
    en commençant par la carte du dessous.
layout-read-fans = { $count ->
    [1] La ligne { $line } a été lue comme un seul éventail. Pour en faire plusieurs, écrivez-en un par ligne.
   *[other] La ligne { $line } a été lue comme { $count } éventails. Pour n’en faire qu’un, séparez ses cartes par de simples espaces.
}
layout-read-stacks =
    Les lignes vides ont été lues comme séparant { $count } piles. Sans elles, chaque carte est une
    pile.
layout-read-numbers = Le nombre au début de chaque ligne a été lu comme son numéro, et non comme une carte.

deck = Touchez les cartes
deck-begin = Éventail { $number } : touchez d’abord la carte du dessous.
deck-fan = Éventail { $number } : { ALL($cards) }.
deck-fan-ended = L’éventail { $number } est fini. La carte suivante commence l’éventail { $next }.
deck-correct = Éventail { $number } : quelle carte remplace { CARD($card, form: "le") } ?
deck-insert = Éventail { $number } : quelle carte va sur { CARD($card, form: "le") } ?
deck-how = Pour corriger une carte précédente, touchez-la, puis touchez la bonne.
deck-take-back = Reprendre
deck-next-fan = Éventail suivant
deck-same-fan = Allonger l’éventail
deck-clear = Tout effacer
deck-done = Terminé

games = Choisir un jeu
games-kept = Chaque partie vous attend où vous l’avez laissée.
my-games = Mes parties
    .none = Les parties que vous jouez figureront ici.
    .review = Analyser une partie non gagnée compte comme une aide si vous la gagnez ensuite.
moves = { $count ->
    [one] { $count } coup
   *[other] { $count } coups
}
under-way = { $home ->
    [one] En cours : { moves }, { $home } carte placée
   *[other] En cours : { moves }, { $home } cartes placées
}
layout-begins = Première carte : { CARD($card) }
remove = Supprimer
remove-question = Supprimer ce tableau ?
remove-warning = Les parties jouées sur ce tableau seront supprimées aussi, définitivement.

stars = { $count ->
    [1] ★☆☆
    [2] ★★☆
   *[3] ★★★
}
past-won = Gagnée { $stars }
past-lost = Perdue

settings = Réglages
switch-tap_place = Toucher une carte, puis sa place
switch-left_handed = Disposition pour gauchers
switch-four_colours = Une couleur par famille
switch-high_contrast = Tapis très contrasté
switch-sounds = Léger bruit des cartes
switch-timer = Afficher le chronomètre
switch-send_home = Monter les cartes automatiquement
switch-nudge = Le conseil ne donne d’abord que le but
switch-no_letter_keys = Désactiver les touches de lettres
switch-plain_indices = J, Q et K sur les figures
language = Langue
choice-table = Tapis
    .green = Vert
    .blue = Bleu
    .wine = Bordeaux
    .light = Clair
choice-deck = Cartes
    .auto = Selon la taille
    .large = Gros caractères
    .classic = Anglaises
    .french = Françaises
choice-spread = Éventails
    .rows = En rangées
    .fans = Vrais éventails
choice-back = Dos des cartes
    .lattice = Treillis
    .lilies = Lys
    .shells = Coquilles
fans-need-room = Si l’écran est assez grand
choice-speed = Animation
    .slow = Lente
    .normal = Normale
    .fast = Rapide
    .off = Aucune
coach = Guide
coach-full = Pas à pas
    .note = Signale chaque erreur dès que vous la faites.
coach-reshuffles = Entre les manches
    .note = Dit quand redonner, et fait le bilan de la manche.
coach-off = Discret
    .note = Ne parle que si vous le demandez.

stats = Statistiques : { $title }
figures = Parties
all-deals = Toutes les donnes
figure = { $number }
no-figure = –
percent = { $number } %
figure-share = Part de victoires
figure-perfect = Manches parfaites
figure-accuracy = Précision
figure-won = Gagnées
    .cell = { $won } sur { $played }
figure-streak = Victoires de suite (record)
    .cell = { $streak } ({ $best })
figure-three-stars = Trois étoiles
figure-best-time = Meilleur temps
more-figures = Plus de chiffres
figure-first-try = Gagnées du premier coup
stats-first-try = « Du premier coup » désigne une nouvelle donne gagnée sans annuler ni recommencer.
daily-streak =
    Série de donnes du jour : { $now ->
        [one] { $now } jour
       *[other] { $now } jours
    }. Votre record : { $best ->
        [one] { $best } jour
       *[other] { $best } jours
    }.
stats-accuracy =
    La précision compare les cartes que vous avez montées à celles qui pouvaient l’être, la première
    fois que vous avez joué chaque manche jusqu’au bout.
accuracy-chart = { $unit ->
    [months] Précision, mois par mois
   *[games] Précision, partie par partie
}
    .text = Elle était de { $first } % au début, et elle est de { $last } %. Au plus bas : { $least } %.
try-level = { $level ->
    [hard] Envie de passer en Difficile ?
   *[normal] Envie de passer en Normal ?
}
    .why = Ici, au moins 8 de vos 10 dernières parties ont obtenu trois étoiles.

transfer = Sauvegarde et autres appareils
transfer-why =
    Un seul fichier contient vos parties, vos résultats et vos réglages. Importez-le sur un autre
    appareil : celui-ci aura les parties et les résultats des deux.
export = Exporter dans un fichier
import = Importer un fichier
import-question = Ajouter ceci à cet appareil ?
import-results = Parties jouées : { $played } de plus. Parties gagnées : { $won } de plus.
import-new = Nouvelles dans « Mes parties » : { $count }.
import-further = Parties qui reprennent là où le fichier les a menées : { $count }.
import-parted =
    Parties jouées autrement dans le fichier : { $count }. « Mes parties » montrera les deux
    versions.
import-left-out =
    Parties dont les coups ne sont pas ajoutés, car « Mes parties » est plein : { $count }.
import-streaks = Une série de victoires raccourcit, car les défaites du fichier comptent aussi.
import-settings = Les réglages du fichier, car cet appareil n’en a pas.
import-progress = D’autres progrès, comme des étoiles, des leçons ou des énigmes.
import-nothing-new = Cet appareil a déjà tout ce que contient le fichier.
import-damaged = { $count ->
    [one] { $count } élément du fichier est illisible et sera mis de côté.
   *[other] { $count } éléments du fichier sont illisibles et seront mis de côté.
}
import-keeps = Toutes les parties déjà présentes ici sont conservées.
import-confirm = Ajouter
afresh = Repartir de zéro
    .question = Effacer toutes les parties et tous les résultats ?
    .warning =
        Cela efface de cet appareil les parties, statistiques, séries, leçons et énigmes de tous les
        jeux. Vos réglages sont conservés. Seul un fichier exporté permet de retrouver le reste.
    .confirm = Effacer
    .done = Toutes les parties et tous les résultats ont été effacés.

keys = Touches
about = À propos
key-head = Touche
    .does = Effet
key-arrows = Flèches
    .does = Aller de pile en pile
key-play = Entrée ou Espace
    .does = Jouer depuis la pile
key-moves = M
    .does = Afficher tous les coups de la pile
key-undo = U ou Ctrl+Z
    .does = Annuler
key-redo = Y ou Ctrl+Y
    .does = Refaire
key-hint = H
    .does = Conseil
key-reshuffle = R
    .does = Redonner, ou tirer une carte enfouie
key-light = L
    .does = Éclairer les cartes attendues, puis chaque famille
key-new = N
    .does = Nouvelle partie
key-escape = Échap
    .does = Fermer une fenêtre, reposer la carte que l’on fait glisser, ou renoncer à tirer
key-list = ?
    .does = Afficher cette liste

## Help for every game

help = { $title } : comment jouer
help-aim = Le but
    .aim = Montez toutes les cartes sur les fondations, chacune d’une seule famille, de l’As au Roi.
help-promise = Les niveaux, et notre promesse
    .promise =
        Toute donne que propose « Nouveau » en Facile, Normal ou Difficile peut être gagnée.
        « Au hasard » s’en remet à la chance : une telle donne, comme un
        numéro que vous choisissez, peut être impossible.
    .coach =
        Suivez les conseils depuis le début d’une donne gagnable, et vous gagnerez. Si le jeu a des cartes cachées ou des redonnes, le guide les connaît aussi. Vous, non : une telle défaite
        n’est donc pas forcément votre faute. « Revenir au tournant » ramène à la dernière position
        d’où il sait gagner.
help-table = À la table
    .hands =
        Touchez une carte pour la jouer, ou faites-la glisser où vous voulez. Touchez une carte
        bloquée, et celles qu’elle attend s’éclairent. S’il y a des fondations, touchez-en une pour éclairer sa famille. Touchez le titre pour choisir un autre jeu.
    .keys = Au clavier, les flèches vont de pile en pile et Entrée joue.
    .places =
        Glisser n’est jamais nécessaire : avec « { switch-tap_place } », dans les réglages, vous
        choisissez parmi les places marquées.
help-results = Étoiles et résultats
    .stars =
        Une victoire vaut une étoile ; deux sans « Conseil », « Analyse », « Pourquoi ? », « Revenir
        à mon erreur » ni « Revenir au tournant » ; trois si,
        de plus, vous n’avez ni annulé ni recommencé. Ce que le guide dit spontanément ne coûte rien.
        Une donne déjà jouée rapporte deux étoiles au plus, et pas de meilleur temps.
    .loss =
        Une partie abandonnée avec « Nouveau », ou qui finit dans une impasse, est une défaite
        jusqu’à ce que vous la gagniez. Une partie simplement mise de côté n’est ni gagnée ni
        perdue. Les chiffres de la première victoire restent acquis, et les séries suivent l’ordre
        dans lequel les parties se sont d’abord terminées.
    .accuracy =
        La précision tient compte de votre premier essai de chaque manche, une fois celle-ci
        terminée.
    .clock = Le chronomètre s’arrête tant que le tapis est couvert ou masqué.
help-review = L’analyse
    .review =
        « Analyse » ouvre une partie terminée à l’erreur qui a le plus compté, et montre un meilleur
        coup. Essayez-le, sans que cela compte, ou parcourez la partie coup par coup. « Mes
        parties » garde les 200 dernières.
help-today = Aujourd’hui
    .daily =
        Chaque jour a son énigme et une donne par niveau, les mêmes pour tout le monde. Gagnez une
        donne le jour même ou le lendemain, et votre série s’allonge. Le calendrier permet de
        rattraper tout jour passé.
help-keeping = Garder vos parties
    .saved =
        Chaque coup est enregistré sur cet appareil, et rien n’est envoyé ailleurs. « Exporter dans
        un fichier », sous « Statistiques », fait une sauvegarde.
    .apple =
        Safari peut effacer les données d’un site après une semaine sans visite. Pour l’éviter, ajoutez
        Lucie à l’écran d’accueil, par le menu de partage du navigateur. Mais sur iPhone et iPad, le jeu
        installé démarre vide : exportez d’abord ici, puis importez là-bas.
    .file =
        Si vous jouez avec le fichier unique, vos parties peuvent dépendre de son nom et de son dossier.
        Exportez-les avant de le déplacer, de le renommer ou de le remplacer.

## The games

game =
    .to-empty = { moved-cards } en colonne { $number }
    .needs-empty = { CARD($card, form: "Le") } attend une colonne vide.
    .fan = Colonne { $number }
    .empty-fan = Une colonne vide reste vide.
    .could-gain = Une carte peut encore monter tout de suite.
    .shared = Lucie, { $title }
    .easy = Peut se gagner, et pardonne beaucoup.
    .normal = Peut se gagner, en réfléchissant un peu.
    .hard = Peut se gagner, mais la voie est étroite.
    .any = Pur hasard, parfois sans solution.

game-lucie = La Belle Lucie
    .summary = Dix-huit petits éventails et deux redonnes. La réussite qui a donné son nom à Lucie.
    .welcome = Touchez une carte : elle monte, As d’abord, ou va sur la suivante de sa famille.
    .shared = Lucie
    .fan = Éventail { $number }
    .empty-fan = Un éventail vidé ne reçoit plus de carte avant la redonne.
    .easy = Des cartes favorables, et vous pouvez en reprendre une sur une fondation.
    .normal = De bonnes cartes, mais il vaut mieux réfléchir.
    .hard = Chaque erreur compte.
    .any = Des cartes simplement battues, sans garantie.
lucie-help-aim = Le but
    .aim = Montez les 52 cartes sur les quatre fondations, chacune d’une seule famille, de l’As au Roi.
lucie-help-moving = Déplacer les cartes
    .front =
        Seule la carte du dessus d’un éventail est libre, et l’on n’en déplace qu’une à la fois.
        Elle peut monter, ou aller sur la suivante de sa famille, si celle-ci est libre aussi. Le 6
        de pique va donc sur le 7 de pique et nulle part ailleurs, et un Roi ne peut que monter.
    .empty = Un éventail vidé reste vide : même un Roi ne peut pas y aller.
lucie-help-reshuffles = Les redonnes
    .twice =
        Deux fois par partie, quand vous voulez, les cartes qui ne sont pas montées sont battues et
        redonnées par trois. S’il ne reste plus de redonne et que plus aucune carte ne peut monter, la
        partie est perdue. Il n’y a pas de merci, qui permettrait de tirer une carte enfouie.
lucie-help-levels = Les niveaux, et notre promesse
    .promise =
        Toute donne en Facile, Normal ou Difficile peut être gagnée. Montez autant de cartes que le permet
        chaque manche, et vous gagnerez, sans jamais devoir deviner comment tombera une redonne.
        « Conseil » montre la voie.
    .levels =
        En Facile, les cartes tombent bien, la dernière manche peut toujours réussir, et la carte du
        dessus d’une fondation peut revenir sur un éventail. En Normal, chaque tableau est le meilleur de
        sept, et une erreur est souvent pardonnée. En Difficile, elle l’est rarement. « Au hasard » bat
        simplement les cartes, sans garantie.
lucie-help-coach = Le guide
    .hint =
        Un conseil montre un coup et dit pourquoi. S’il faut plusieurs coups pour monter la prochaine carte, redemandez, et il les numérote. Les conseils ne dépendent jamais d’une redonne à venir.
    .back =
        « Revenir à mon erreur » ramène à la dernière position d’où les meilleurs coups gagnent à
        coup sûr. Pour le savoir, le guide regarde cette fois les redonnes à venir.
lucie-help-tips = Cinq astuces
    .harvest =
        Montez toutes les cartes possibles avant de redonner. Seules les fondations restent, si bien
        rangés que soient les éventails.
    .kings = Un Roi posé sur des cartes de sa famille les retient jusqu’à la redonne.
    .last = Laissez en place la dernière carte d’un éventail. La déplacer sur un autre ne dégage rien.
    .order =
        Tout dépend de l’ordre des coups. Avant de couvrir une carte, voyez si elle peut bouger
        d’abord, et dégagez celles qui peuvent bientôt monter.
    .parked = Une fois posée sur la suivante de sa famille, une carte n’en part que pour monter.
lucie-help-training = Leçons et énigmes
    .lessons =
        « Leçons et énigmes », dans le menu, vous fait jouer chacune de ces astuces sur un petit
        tableau.
    .puzzles =
        On y trouve aussi une échelle de 100 énigmes, de faciles à très difficiles, et vos propres
        erreurs y reviennent. Votre partie attend pendant ce temps.
lucie-help-history = Un peu d’histoire
    .france =
        Cette réussite vient de France. Les Anglais l’ont découverte dans les années 1870, dans le recueil
        de patiences de Lady Adelaide Cadogan. Qui était Lucie ? Nul ne le sait. En anglais, on l’appelle
        aussi Lovely Lucy, et ses cousines se nomment Alexander the Great, Midnight Oil et Clover Leaves.

game-three-shuffles = La Belle Lucie avec merci
    .summary = Comme La Belle Lucie, mais à la dernière manche vous pouvez tirer une carte enfouie.
    .welcome = { game-lucie.welcome }
    .fan = { game-lucie.fan }
    .empty-fan = { game-lucie.empty-fan }
    .easy = { game-lucie.easy }
    .normal = { game-lucie.normal }
    .hard = { game-lucie.hard }
    .any = { game-lucie.any }
three-shuffles-help-draw = Deux redonnes et une merci
    .twice =
        Deux fois par partie, quand vous voulez, les cartes qui ne sont pas montées sont battues et
        redonnées par trois.
    .draw =
        Après la seconde redonne, vous avez droit à une merci. Quand vous voulez, appuyez sur
        « Tirer », puis touchez n’importe quelle carte enfouie. Elle passe sur le dessus de son
        éventail, et les autres gardent leur ordre. Appuyez de nouveau sur « Tirer » pour renoncer.
        « Annuler » vous rend la merci.
    .needed = En Normal et en Difficile, même en montant tout ce que permet chaque manche, il vous faudra la merci.
    .lost =
        La partie est perdue s’il ne reste plus de redonne et que plus aucune carte ne peut monter,
        même avec la merci.
three-shuffles-help-tips = Cinq astuces
    .harvest =
        Montez toutes les cartes possibles avant de redonner. Seules les fondations restent, si bien
        rangés que soient les éventails.
    .order =
        Tout dépend de l’ordre des coups. Avant de couvrir une carte, voyez si elle peut bouger
        d’abord, et dégagez celles qui peuvent bientôt monter.
    .kings =
        Un Roi posé sur des cartes de sa famille les retient jusqu’à la redonne ou la merci. À la
        dernière manche, cherchez d’abord un tel Roi.
    .wait =
        Gardez la merci jusqu’à ce que la carte puisse servir aussitôt. Tant qu’elle reste dessus, elle
        bloque le reste de son éventail.
    .uses =
        La carte tirée n’est pas obligée de monter. Elle peut aller sur la suivante de sa famille, ou
        recevoir la précédente.
three-shuffles-help-history = Un peu d’histoire
    .origin =
        Son nom anglais, Three Shuffles and a Draw, compte la première donne et les deux redonnes.
        Bien des recueils font de la merci une règle de La Belle Lucie elle-même, cette réussite
        française que les Anglais ont découverte dans les années 1870.

game-trefoil = Le Trèfle
    .summary = Comme La Belle Lucie, mais avec les As déjà montés et seize éventails.
    .welcome = Touchez une carte : elle monte, 2 d’abord, ou va sur la suivante de sa famille.
    .fan = { game-lucie.fan }
    .empty-fan = { game-lucie.empty-fan }
    .easy = { game-lucie.easy }
    .normal = { game-lucie.normal }
    .hard = { game-lucie.hard }
    .any = { game-lucie.any }
trefoil-help-aim = Le but
    .aim = Montez toutes les cartes sur les quatre fondations, chacune d’une seule famille, de l’As au Roi.
    .aces =
        Les As sont montés dès le départ, et le restent à tous les niveaux. Les 48 autres cartes forment
        seize éventails.
trefoil-help-history = Un peu d’histoire
    .origin =
        Le Trèfle est un proche parent de La Belle Lucie, cette réussite française que les Anglais
        ont découverte dans les années 1870. La feuille du trèfle a trois parties, comme chacun de
        ces éventails.

game-fan = L’Éventail
    .summary = Pas de redonne, mais un éventail vidé reçoit un Roi.
    .welcome = Touchez une carte : elle monte ou va sur sa suivante, et un Roi va dans un trou.
    .fan = Éventail { $number }
    .empty-fan = Un éventail vidé reçoit un Roi, et rien d’autre.
    .to-empty = { moved-cards } dans un trou
    .needs-empty = { CARD($card, form: "Le") } a besoin d’un éventail vidé.
fan-help-moving = Déplacer les cartes
    .front =
        Seule la carte du dessus d’un éventail est libre, et l’on n’en déplace qu’une à la fois.
        Elle peut monter, ou aller sur la suivante de sa famille, si celle-ci est libre aussi. Le 6
        de pique va donc sur le 7 de pique et nulle part ailleurs.
    .empty = Un éventail vidé laisse un trou, qui reçoit un Roi et rien d’autre.
    .once = Il n’y a pas de redonne, et une carte montée ne redescend pas.
fan-help-tips = Cinq astuces
    .cover =
        Montez les cartes dès que possible, mais réfléchissez avant d’en couvrir une : elle ne partira
        plus que pour monter.
    .kings = Un Roi posé sur des cartes de sa famille doit aller dans un trou. Gardez-lui-en un.
    .last = Déplacer la dernière carte d’un éventail ouvre un trou. Bien des donnes ne se gagnent pas sans cela.
    .back =
        Cherchez votre premier trou parmi les éventails sans Roi. Un Roi placé au fond y reste
        jusqu’à ce que toute sa famille soit montée.
    .follow =
        Un Roi dans un trou peut recevoir sa Dame, puis son Valet, et ainsi de suite. Choisissez le
        Roi dont la suite dégage le plus de cartes.
fan-help-history = Un peu d’histoire
    .origin =
        Les réussites en éventails forment toute une famille, dont La Belle Lucie est la plus
        connue. Certains recueils anglais l’appellent aussi The Fan. Ici, ce nom désigne la variante
        où un Roi peut combler un trou.

game-bakers-dozen = Treize à la douzaine
    .summary = Comme Lucie, mais on empile sans tenir compte des familles, et sans redonne.
    .welcome = Touchez une carte : elle monte, As d’abord, ou va sur la valeur suivante.
bakers-dozen-help-moving = Déplacer les cartes
    .front =
        Les treize colonnes sont visibles, avec les Rois placés dessous. On déplace une carte libre
        à la fois, sur une carte de la valeur suivante, de n’importe quelle famille. On peut
        reprendre de même la carte du dessus d’une fondation, en la faisant glisser.
    .empty = Une colonne vidée reste vide : réfléchissez avant d’en prendre la dernière carte.
bakers-dozen-help-tips = Cinq astuces
    .columns =
        Gardez la dernière carte d’une colonne jusqu’à ce qu’elle monte. Chaque colonne offre une
        place où poser.
    .low = Dégagez d’abord les basses cartes, et n’en enterrez pas sous une plus haute de la même famille.
    .even =
        Montez les fondations au même rythme. Une carte montée trop tôt ne peut plus en recevoir une
        autre.
    .safe =
        Montez tout de suite les As et les 2. Aucune carte n’a besoin de s’y poser.
    .queens =
        Seul un Roi reçoit une Dame, et les Rois sont au fond. Si une Dame couvre une carte plus
        basse de sa famille, prévoyez tôt quel Roi dégager.
bakers-dozen-help-history = Un peu d’histoire
    .origin =
        Son nom anglais, Baker’s Dozen, veut dire treize : le nombre des colonnes. Cette réussite
        figure dès 1883 dans le recueil de Dick, où seule la première carte de chaque paquet était
        visible. Les recueils suivants montrent toutes les cartes.

game-gaps = Les Trous
    .summary = Deux redonnes comme à Lucie, mais sans fondations : comblez les trous pour trier les rangées.
    .welcome = Un trou reçoit la carte qui suit sa voisine de gauche. Les rangées partent d’un 2.
    .could-gain = Une carte peut encore être mise en ordre tout de suite.
gaps-help-aim = Le but
    .aim =
        Rangez une famille dans chacune des quatre rangées, du 2 au Roi. Les As sont retirés, ce qui
        laisse quatre trous.
gaps-help-moving = Déplacer les cartes
    .gaps =
        Un trou reçoit la carte qui suit sa voisine de gauche, dans la même famille. Un trou en début de
        rangée reçoit n’importe quel 2 ; s’il commence déjà une autre rangée, il faut l’y faire glisser.
        Un trou derrière un Roi ou un autre trou ne reçoit rien.
gaps-help-reshuffles = Les redonnes
    .twice =
        Vous pouvez redonner deux fois par partie. Chaque rangée garde les cartes qui se suivent depuis
        son 2, un trou vient ensuite, et les autres sont redonnées.
gaps-help-tips = Cinq astuces
    .follow = Avant de combler un trou, regardez celui que la carte va laisser. Derrière un Roi, il est perdu.
    .backwards = Raisonnez à rebours : où une suite a-t-elle besoin d’un trou, et quelle carte doit en partir ?
    .twos = Placez chaque 2 dans la rangée où son 3 et son 4 pourront le suivre au plus vite.
    .revive =
        Un trou derrière un Roi revit quand ce Roi s’en va. Ouvrez un trou derrière sa Dame.
    .kept =
        Avant de redonner, allongez les suites qui partent d’un 2 en début de rangée. Aucun autre
        ordre n’est conservé.
gaps-help-history = Un peu d’histoire
    .origin =
        Cette réussite appartient à la famille du Montana. Vous l’avez peut-être croisée, elle ou
        une proche cousine, sous le nom de Gaps, Montana, Spaces ou Addiction. Les recueils
        diffèrent sur le nombre de redonnes, et sur le fait de battre ou non les cartes.

game-forty-eight = Quarante et huit
    .summary = Par famille comme à Lucie, mais avec deux jeux, un talon, et des colonnes vides à remplir.
    .welcome = Empilez par famille, en descendant. Montez les As d’abord, et piochez au talon.
    .empty-fan = Une colonne vide reçoit n’importe quelle carte.
forty-eight-help-moving = Déplacer les cartes
    .front =
        Il y a deux jeux, donc huit fondations. Une carte libre va sur la suivante de sa famille, ou
        dans une colonne vide. On peut reprendre la carte du dessus d’une fondation en la faisant
        glisser. Une suite se déplace d’un coup si les colonnes vides permettent de le faire carte
        par carte.
forty-eight-help-stock = Le talon
    .passes =
        Touchez le talon pour retourner une carte sur la défausse, dont la carte du dessus peut se jouer.
        Quand le talon est épuisé, touchez sa place : la défausse est retournée pour un second et dernier
        passage, dans le même ordre.
forty-eight-help-tips = Cinq astuces
    .empty = Videz tôt une colonne, et n’y mettez que ce que vous pourrez bientôt en retirer.
    .waste =
        Jouez la carte de la défausse dès que cela ne nuit pas. Ce qui y est enfoui ne revient
        qu’une fois.
    .twins = De deux cartes identiques, jouez celle qui en libère le plus.
    .safe =
        Montez une carte sans crainte quand les deux exemplaires de la carte précédente sont montés.
        D’ici là, l’un d’eux peut avoir besoin de s’y poser.
    .runs =
        Chaque colonne vide double la suite que vous pouvez poser sur une autre carte : deux cartes
        avec une colonne, quatre avec deux.
forty-eight-help-history = Un peu d’histoire
    .origin =
        Quarante et huit dérive de la réussite « Napoléon à Sainte-Hélène », ou « Quarante
        Voleurs », publiée dès 1870. On raconte que l’empereur y jouait en exil. Cette variante a
        huit colonnes au lieu de dix, et un second passage du talon.

game-russian = Solitaire russe
    .summary = Par famille comme à Lucie, mais une carte enfouie se déplace avec tout ce qui la couvre.
    .welcome = Touchez une carte visible : elle va sur sa suivante, avec celles qui la couvrent.
    .empty-fan = Une colonne vide reçoit un Roi, avec tout ce qui le couvre.
russian-help-moving = Déplacer les cartes
    .load =
        Toute carte visible peut se déplacer, et celles qui la couvrent la suivent, en ordre ou non.
        Elle va sur la suivante de sa famille, si celle-ci est libre. Une colonne vide reçoit un Roi
        avec sa charge.
    .down = Une carte cachée se retourne dès qu’elle est dégagée. Une carte montée ne redescend pas.
russian-help-tips = Cinq astuces
    .down = Retournez d’abord les cartes cachées, en commençant là où il y en a le plus.
    .cover =
        Les cartes déplacées recouvrent toute la colonne qui les reçoit. Retirez d’abord de cette
        colonne ce qui vous servira bientôt.
    .kings = Quand une colonne se vide, donnez-la au Roi dont le départ dégage le plus de cartes.
    .home =
        Montez une carte dès que possible. La seule carte qui pourrait s’y poser est déjà montée.
    .apart =
        Une carte ne peut pas se poser sur la suivante de sa famille tant qu’elles sont dans la même
        colonne. Repérez tôt ces paires, et séparez-les.
russian-help-history = Un peu d’histoire
    .origin =
        Le Solitaire russe est le frère sévère du Yukon, qui ressemble lui-même à un Klondike sans
        talon. Au Yukon, les couleurs alternent, et une carte a donc deux places possibles. Ici,
        elle n’en a qu’une.

game-freecell = FreeCell
    .summary =
        Rouges et noires en alternance, sans redonne, mais avec quatre cellules où garer des cartes.
    .welcome = Touchez une carte : elle monte, va sur la suivante de l’autre couleur ou en cellule.
    .empty-fan = Une colonne vide reçoit n’importe quelle carte.
freecell-help-moving = Déplacer les cartes
    .front =
        Une carte libre va sur une carte de la valeur suivante, rouge sur noire ou noire sur rouge.
        Chacune des quatre cellules reçoit une seule carte, et une colonne vide reçoit n’importe
        laquelle. On peut reprendre la carte du dessus d’une fondation en la faisant glisser.
    .runs =
        Une suite se déplace d’un coup s’il y a la place de le faire carte par carte : une carte de plus
        qu’il n’y a de cellules libres, et le double pour chaque colonne vide autre que celle d’arrivée.
    .numbers = Les numéros des donnes sont ceux du FreeCell de Microsoft.
freecell-help-tips = Cinq astuces
    .aces = Repérez les As et les 2 avant de jouer, et prévoyez comment les atteindre.
    .cells = Ne garez une carte dans une cellule que si vous voyez comment l’en ressortir.
    .columns = Une colonne vide double la suite que l’on peut déplacer : elle vaut plus qu’une cellule.
    .safe =
        Les As et les 2 peuvent monter tout de suite. Gardez une carte plus haute tant qu’une carte
        de l’autre couleur et de la valeur précédente peut avoir besoin de s’y poser.
    .fill =
        Commencez une colonne vide par une carte haute si elle doit y rester. Plus elle est haute,
        plus sa suite peut être longue.
freecell-help-history = Un peu d’histoire
    .origin =
        FreeCell vient du Baker’s Game, qui se construit par famille et que Martin Gardner a décrit
        en 1968. Paul Alfille y a fait alterner les couleurs, et l’a programmé en 1978 sur le
        système PLATO. Windows l’a rendu célèbre. Des 32 000 premières donnes de Microsoft, seule la
        11982 ne peut pas être gagnée.

## Bad links and numbers

bad-link = Ce lien ne peut pas être ouvert.
link-too-long = Il est beaucoup trop long.
link-names-nothing = « { $text } » ne désigne ni jeu, ni donne, ni tableau.
link-repeats = Il indique deux fois « { $field } ».
link-layout-and-deal = Il désigne à la fois une donne et un tableau.
link-layout-elsewhere = Ce jeu n’accepte pas de tableau saisi.
link-names-two = Il indique à la fois « { $one } » et « { $other } ».
link-training-elsewhere = Seule La Belle Lucie a des leçons et des énigmes numérotées.
link-ladder-elsewhere = Seuls La Belle Lucie, FreeCell et L’Éventail ont une échelle.
link-bad-mistake = Ses piles ou son but ne conviennent pas à ce jeu.
bad-puzzle =
    Une énigme, c’est un degré de 1 à { $grades } et un numéro de 1 à { $last }, comme 3-127. Ce n’est pas
    le cas de « { $text } ».
bad-lesson = Les leçons vont de 1 à { $last }, et « { $text } » n’en fait pas partie.
bad-rung = Les échelons vont de 1 à { $last }, et « { $text } » n’en fait pas partie.
unknown-game = Aucun jeu ne s’appelle « { $text } ».
unknown-level = Aucun niveau ne s’appelle « { $text } » : choisissez easy, normal, hard ou any.
bad-number = Une donne est un nombre entier de 1 à 999 999 999. Ce n’est pas le cas de « { $text } ».
bad-reshuffles = Il peut rester 0, 1 ou 2 redonnes, pas « { $text } ».

## Bad layouts

layout-too-long = Le tableau dépasse 64 Ko, bien plus qu’il n’en faut pour 52 cartes.
layout-no-cards =
    Aucune carte n’a été trouvée. Écrivez un éventail par ligne, carte du dessous d’abord, comme KH 2S 8S.
layout-fault = { $unit ->
    [fan] Éventail { $number } : { $problem }
   *[line] Ligne { $number } : { $problem }
}
unknown-card = « { $word } » n’est pas une carte. Écrivez une valeur et une famille, comme 10H ou QS.
layout-duplicate = { $unit ->
    [fan] { $card } figure deux fois (voir aussi l’éventail { $first }).
   *[line] { $card } figure deux fois (voir aussi la ligne { $first }).
}
layout-hole =
    { $card } est sur le tapis, mais il manque { $missing }. Seules les plus basses cartes d’une
    famille peuvent être sur sa fondation.
layout-long-fan = Un éventail compte au plus { $most } cartes : { $card } est de trop.
layout-rows =
    On dirait les rangées du tapis. Écrivez plutôt un éventail par ligne, en commençant par la carte
    du fond.
layout-many-fans = Il y a au plus { $most } éventails : celui qui contient { $card } est de trop.
layout-home-and-out = Cela met { $card } sur sa fondation, mais cette carte est aussi dans un éventail.
layout-nowhere = { $card } n’est ni sur sa fondation ni dans un éventail.
layout-has-cells = Ce jeu n’a ni cellules ni talon : ce tableau est celui d’un autre jeu.
layout-hidden = « ## » désigne une carte cachée. Il faut nommer toutes les cartes.
layout-starts-home =
    Dans ce jeu, { $card } est sur sa fondation dès le départ, et ne peut donc pas être dans un
    éventail.

## Bad records and imports

record-cannot-open = { $record ->
    [play] Lucie n’a pas pu ouvrir une partie enregistrée.
    [stats] Lucie n’a pas pu ouvrir les statistiques.
    [settings] Lucie n’a pas pu ouvrir les réglages.
   *[other] Lucie n’a pas pu ouvrir des données qu’elle avait enregistrées.
}
record-not-json = Les données ne sont pas du JSON lisible.
record-is-newer = Les données viennent d’une version plus récente de Lucie.
record-too-damaged = Les données sont trop abîmées pour être mises à jour.
record-bad-field = Le champ « { $field } » est absent ou incorrect.
record-too-many-moves = La partie compte plus de { $most } coups.
record-illegal-move = Le coup { $number } n’est pas permis.
record-bad-deal = La donne est incorrecte.
record-set-aside = Les données sont mises de côté, intactes.
record-left-alone = Elles restent intactes, et ce que vous faites ici n’y sera pas ajouté.
import-refused = Ce fichier ne peut pas être importé.
import-not-ours = Ce n’est pas un fichier exporté par Lucie.
import-too-big = Il dépasse { $megabytes } Mo.
import-too-many = Il contient plus de { $most } parties, le maximum que l’on peut importer.
nothing-changed = Rien n’a été modifié.

## The page: its fixed parts

page-language = Français
page-title = La Belle Lucie
page-short-title = Lucie
page-front-title = { $title } : réussite gratuite en ligne, règles et astuces
page-front-description = { $summary } Une réussite gratuite, avec des donnes gagnables et un guide.
page-front-promise = Chaque donne proposée en Facile, Normal ou Difficile peut être gagnée, et un guide vous montre comment.
page-front-down = Règles, conseils et autres jeux
page-front-games = D’autres réussites
page-front-languages = Autres langues
page-time = Temps
page-first-of-month = 1er
page-controls = Jeu
page-table = Tapis
page-undo = Annuler
page-redo = Refaire
page-hint = Conseil
page-new = Nouveau
page-menu = Menu
page-more-cards = +{ $count }
page-more-cards-label = { $count } de plus : voir toutes les cartes
page-all-cards = Toute la pile, carte du dessus en dernier
page-put-aside = Voir le tapis
page-bring-back = Voir le résultat
page-ok = OK
page-close = Fermer
page-next = Suivant
page-leave = Quitter
page-today = Du jour
page-restart = Recommencer
page-my-games = Mes parties
page-learn = Leçons et énigmes
page-pick = Choisir une donne
page-layout = Saisir un tableau
page-review-back = Retour
page-review-next = Suivant
page-review-slip = Erreur
page-review-best = Idéal
page-review-pause = Pause
page-review-return = Analyse
page-review-close = Fermer
page-review-slider = Coup
page-share = Partager cette donne
page-stats = Statistiques
page-settings = Réglages
page-help = Aide
page-transfer = Exporter
page-download = Télécharger en un seul fichier

## The page: starting, and failing to

page-starting = Démarrage
page-fetching = Les cartes arrivent…
page-resuming = Un instant : votre partie n’est pas encore prête…
page-no-script = Lucie a besoin de JavaScript, qui est désactivé.
page-no-script-advice = Autorisez JavaScript pour cette page dans les réglages du navigateur, puis rechargez-la.
page-cannot-go-on = Lucie ne peut pas continuer
page-try-again = Réessayer
page-old-or-cut =
    La page ne s’est pas chargée en entier, ou ce navigateur est trop ancien. Réessayez, ou mettez
    le navigateur à jour : il faut au moins Chrome 112, Firefox 113 ou Safari 16.4.
page-no-wasm =
    WebAssembly est désactivé dans ce navigateur, et le jeu en a besoin. Si le mode Isolement est activé,
    excluez-en ce site. Sinon, essayez un navigateur à jour.
page-file-missing = Le fichier { $file } n’a pas pu être chargé. Vérifiez votre connexion et réessayez.
page-file-damaged =
    Le fichier { $file } est incomplet ou abîmé. Réessayez ; si vous gardez une copie du jeu,
    téléchargez-la de nouveau.
page-no-memory = Le navigateur a refusé la mémoire dont le jeu a besoin. Fermez d’autres onglets et réessayez.
page-stalled = Le démarrage est bloqué. Vérifiez votre connexion et réessayez.
page-engine-failed = Le moteur du jeu s’est arrêté ({ $cause }). Vos parties sont enregistrées. Réessayez.

## The page: what is the browser's business

page-not-saved =
    Ce navigateur empêche Lucie d’enregistrer : le stockage est bloqué ou plein. Vous pouvez
    continuer à jouer, et exporter vos parties depuis « Statistiques ».
page-imported = Les parties et les résultats du fichier ont été ajoutés.
page-import-not-saved =
    Ce fichier ne tient pas dans le stockage du navigateur. Rien n’a été modifié.
page-exported = Exporté sous le nom { $file }. Vous le trouverez dans vos téléchargements.
page-export-shared = Exporté sous le nom { $file }.
page-export-ready = Le fichier est prêt. Choisissez où le garder.
page-export-save = Enregistrer ou envoyer
page-language-failed = Cette langue n’a pas pu être chargée. Connectez-vous à Internet et réessayez.
page-unreadable = Ce fichier n’a pas pu être lu. Rien n’a été modifié.
page-download-failed = Le fichier unique n’a pas pu être téléchargé. Connectez-vous à Internet et réessayez.
page-faulty-line = Voici la ligne { $number } : { $text }
page-copy-fault = Copier les détails
page-copied = Copié, prêt à coller :
page-copy-by-hand = Copiez ceci et envoyez-le :
page-about-title = À propos de Lucie
page-about-version = Version { $version } ({ $build }).
page-about-text =
    Lucie fonctionne sur votre appareil et n’envoie rien nulle part. Elle utilise ces œuvres :
page-about-translations =
    Les traductions ont été écrites par un modèle de langage. Aucun locuteur natif ne les a relues.
page-about-offline = Le jeu est enregistré sur cet appareil, et fonctionne hors ligne.
page-about-online =
    Le jeu n’est pas enregistré ici pour jouer hors ligne : il lui faut une connexion pour démarrer.
page-licence-french = Figures françaises de David Bellot (LGPL-2.1)
page-licence-courts = Figures anglaises d’Adrian Kennard (CC0)
page-licence-included = Logiciels inclus dans Python
page-licence-type = Police Literata (OFL-1.1)
page-licence-icons = Icônes Lucide (ISC)
page-licence-emscripten = Emscripten et musl (MIT)
page-licence-stacktrace = stackframe et error-stack-parser, dans Pyodide (MIT)
