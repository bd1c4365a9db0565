### Brazilian Portuguese. Model-written; no native speaker has checked it. en.ftl explains the format.
###
### Glossary. The player is "você", and no word tells the player's gender.
###
###   patience    paciência      fan        leque         foundation  base
###   go home     subir          deal       partida       reshuffle   embaralhar (de novo)
###   round       rodada         move       jogada        layout      arranjo
###   stock       monte          waste      descarte      cell        célula
###   gap         espaço         suit       naipe         hint        dica
###   coach       treinador      mistake    erro          review      análise
###   puzzle      desafio        grade      grau          level       nível
###   table       mesa           front card carta livre   the draw    resgate (button: Resgatar)
###   streak      sequência      run        série         winnable    vencível
###   Undo: Desfazer     Back to my mistake: Voltar ao erro     Start again: Recomeçar
###   ás, valete, dama, rei (A J Q K)       paus, ouros, copas, espadas
###   A Bela Lúcia, A Bela Lúcia com resgate, Trevo, O Leque, Dúzia do Padeiro, Espaços,
###   Quarenta e Oito, Paciência Russa, FreeCell
###
### A card's forms are `O`, `o`, `no`, `do` and `ao`, with the article, and `Solo`, which begins a
### label. For agreement, RANK also gives `fim` (the ending, o or a). Portuguese counts 0 as [one], but
### people say "0 cartas": so the singular is [1].

## Cards

rank = { $rank ->
    [A] ás
    [T] 10
    [J] valete
    [Q] dama
    [K] rei
   *[other] { $rank }
}
suit = { $suit ->
    [C] paus
    [D] ouros
    [H] copas
   *[S] espadas
}
masculine = { $form ->
    [O] O { rank }
    [o] o { rank }
    [no] no { rank }
    [do] do { rank }
    [ao] ao { rank }
    [fim] o
   *[bare] { rank }
}
feminine = { $form ->
    [O] A { rank }
    [o] a { rank }
    [no] na { rank }
    [do] da { rank }
    [ao] à { rank }
    [fim] a
   *[bare] { rank }
}
card-rank = { $form ->
    [Solo] { $rank ->
        [A] Ás
        [J] Valete
        [Q] Dama
        [K] Rei
       *[other] { rank }
    }
   *[other] { $rank ->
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
list-or = { $list } ou { $item }

## Piles and moves

pile-foundation = { $deck ->
    [2] Segunda base de { SUIT($ace) }
   *[other] Base de { SUIT($ace) }
}
pile-place = Fileira { $row }, posição { $place }
pile-cell = Célula { $number }
pile-stock = Monte
pile-waste = Descarte

label-empty = { $pile }: sem cartas
label-stock = { $pile }: { $count ->
    [1] { $count } carta
   *[other] { $count } cartas
}
label-card = { $pile }: { CARD($card) }{ $hidden ->
    [0] { "" }
    [1] , sobre { $hidden } carta fechada
   *[other] , sobre { $hidden } cartas fechadas
}
label-covering = { $pile }: { CARD($card) }, sobre { ALL($behind) }{ $hidden ->
    [0] { "" }
    [1] , { $hidden } carta fechada
   *[other] , { $hidden } cartas fechadas
}

moved-cards = { $load ->
    [0] { card-alone }
    [1] { card-alone } com { $load } carta
   *[other] { card-alone } com { $load } cartas
}
move-onto = { moved-cards } sobre { CARD($target, form: "o") }
move-to-foundation = { moved-cards } para a base
move-to-cell = { moved-cards } para uma célula
move-to-place = { moved-cards } para a fileira { $row }, posição { $place }
move-reshuffle = Embaralhar
move-draw = Comprar do monte
move-draw-card = Resgatar { CARD($card, form: "o") }
move-turn-over = Virar o descarte

## For screen readers

said-move = { $move }.
said-in-front = { CARD($card, form: "O") } agora está livre.
said-sent-home = { $count ->
    [1] Mais { $count } carta subiu.
   *[other] Mais { $count } cartas subiram.
}
said-reshuffled = Cartas embaralhadas. Vezes que ainda pode embaralhar: { $left }.
said-hint = Dica: { $pile }.
said-undone = Jogada desfeita: { $move }.
said-redone = Jogada refeita.
said-dealt = { $title }. { $deal }.

## Why a card did not move

covered = { CARD($card, form: "O") } não está livre. As cartas que combinam estão destacadas.
is-covered = { CARD($card, form: "O") } não está livre.
home-once-uncovered = { CARD($card, form: "O") } poderá subir quando ficar livre.
needs-other-column =
    { CARD($card, form: "O") } precisa { CARD($place, form: "do") } livre em outra coluna.
follows-already = { CARD($card, form: "O") } já está depois { CARD($before, form: "do") }.
covered-in-suit = { CARD($card, form: "O") } não está livre. As vizinhas de naipe estão destacadas.
is-face-down = Essa carta é virada assim que fica livre.
needs-front = { $room ->
    [fan] { CARD($card, form: "O") } precisa { EITHER($places, form: "do") } livre, ou de uma coluna vazia.
    [cell] { CARD($card, form: "O") } precisa { EITHER($places, form: "do") } livre, ou de uma célula.
    [fan-cell] { CARD($card, form: "O") } precisa { EITHER($places, form: "do") } livre, ou de um espaço.
   *[none] { CARD($card, form: "O") } precisa { EITHER($places, form: "do") } livre.
}
needs-room = { $room ->
    [cell] { CARD($card, form: "O") } precisa de uma célula livre.
   *[fan-cell] { CARD($card, form: "O") } precisa de uma coluna vazia ou de uma célula livre.
}
only-home =
    { CARD($card, form: "O") } só pode subir. Antes, a base precisa { CARD($needed, form: "do") }.
run-too-long = Não há espaço suficiente para mover { $count } cartas de uma vez.
drag-to-take-back =
    { CARD($card, form: "O") } está na base. Para trazê-l{ RANK($card, form: "fim") } de volta,
    arraste-{ RANK($card, form: "fim") }.
foundation-needs = Esta base precisa agora { EITHER($cards, form: "do") }.
stock-is-spent = O monte acabou.
takes-foundation = Esta base está completa.
takes-cell = Em uma célula cabe uma carta qualquer.
takes-waste = As cartas compradas do monte vêm para cá.

gap-takes = Neste espaço vai { EITHER($cards, form: "o") }.
gap-is-dead = Um espaço depois de um rei ou de outro espaço não aceita nada.
needs-gap = { CARD($card, form: "O") } precisa de um espaço depois { CARD($before, form: "do") }.
needs-edge = { CARD($card, form: "O") } precisa de um espaço no início de uma fileira.
in-its-run = { CARD($card, form: "O") } já está no lugar.
drag-to-other-row = { in-its-run } Para começar outra fileira, arraste-{ RANK($card, form: "fim") }.

## The bar and the message line

stat-reshuffles = Embaralhar
stat-stock = Monte
stat-pass = Volta
stat-moves = Jogadas
stat-deal = Partida
stat-daily = Do dia
stat-puzzle = Desafio
stat-lesson = Lição
stat-grade = Grau
stat-rung = Degrau
stat-goal = a subir
stat-par = { $count ->
   *[other] a subir
}
draw = Resgatar
draw-choose = Toque na carta enterrada que você quer resgatar.
draw-list = Ver a lista
draw-which = Qual carta?
could-be-drawn = “{ draw }” pode trazer a carta para a frente.
tap-its-place = Agora toque em um lugar marcado.

level-easy = Fácil
level-normal = Normal
level-hard = Difícil
level-any = Ao acaso
short-level-easy = { level-easy }
short-level-normal = { level-normal }
short-level-hard = { level-hard }
short-level-any = Acaso
short-level-own = Própria
no-promise = Incerta

deal-numbered = { $level ->
    [easy] Partida fácil { $number }
    [normal] Partida normal { $number }
    [hard] Partida difícil { $number }
    [any] Partida ao acaso { $number }
   *[other] Partida { $number }
}
deal-of-day = { $level ->
    [easy] Partida fácil de { $date }
    [normal] Partida normal de { $date }
    [hard] Partida difícil de { $date }
   *[other] Partida de { $date }
}
deal-own = Seu próprio arranjo
deal-puzzle = Desafio { $grade }-{ $number }
deal-lesson = Lição { $number }
deal-rung = Degrau { $number }
deal-slip = Um erro para corrigir
deal-of-game = { $title }: { $deal }
share-layout = { $title }, arranjo: #{ $link }

got-it = Entendi
home = Base
promise = Aqui toda partida tem solução.
teach-me = Quero aprender
just-play = Só jogar
count-explained = { $count ->
   *[other] Com as melhores jogadas, ainda há { $count } a subir nesta rodada.
}
yes = Sim
no = Não
offer-sending = Subir as cartas automaticamente quando não houver risco?
room-for-fans = Nesta tela cabem leques de verdade. Escolha leques ou fileiras nas configurações.
said-lit = Em destaque: { ALL($cards) }.
said-suit-lit = Naipe em destaque: { SUIT($card) }.
said-unlit = Nenhuma carta em destaque.
back-to-deal = De volta ao seu jogo ({ $deal }).
kept-by-undo = Sua partida em andamento está guardada. “Desfazer” volta para ela.
kept-on-shelf = Sua partida está guardada no menu, em “Minhas partidas”.
shelf-is-full = Lucie guarda { $most } partidas em andamento, por isso a mais antiga foi removida.
game-too-long = Esta partida chegou a { $most } jogadas, o máximo que pode ser salvo.
engine-fault = Algo deu errado no jogo ({ $fault }). Você voltou à última posição válida.

## The coach

undo = Desfazer
go-back = Voltar ao erro
go-to-turn = Voltar à virada
why = Por quê?
start-again = Recomeçar
back-before = O erro foi: { $move }.
back-at-turn = A partida virou nesta jogada: { $move }.
back-why = Aqui, logo antes, a vitória ainda é certa.
taken-back = Você tirou { CARD($card, form: "o") } da sua base.
play-on = Continuar
thinking = Procurando uma boa jogada…
stop-thinking = Parar

ask-more = { $count ->
    [1] Nesta rodada ainda pode subir { $count } carta.
   *[other] Nesta rodada ainda podem subir { $count } cartas.
}
had-to-move = Antes era preciso mover { CARD($card, form: "o") }.
covered-too-soon = Foi um erro cobrir { CARD($card, form: "o") }.
took-room = Foi um erro gastar um lugar livre com { CARD($card, form: "o") }.
draw-too-soon = Era cedo para resgatar { CARD($card, form: "o") }.
draw-was-needed = O resgate era necessário para { CARD($card, form: "o") }.
move-costs = { $count ->
    [1] Sua jogada custa { $count } carta nesta rodada.
   *[other] Sua jogada custa { $count } cartas nesta rodada.
}
round-ahead = { $count ->
    [0] Nesta rodada nenhuma carta pode subir.
    [1] Nesta rodada pode subir { $count } carta.
   *[other] Nesta rodada podem subir { $count } cartas.
}
round-was-perfect = { $count ->
    [0] Nenhuma carta podia subir.
    [1] Rodada perfeita!
   *[other] Rodada perfeita: as { $count } subiram!
}
round-fell-short = { $count ->
    [1] Mais { $count } carta poderia ter subido.
   *[other] Mais { $count } cartas poderiam ter subido.
}
landed-lost = Daqui não é possível vencer.
sure-win-gone = A vitória já não é certa.
no-more = Não dá para subir mais nenhuma carta.
round-is-spent = Nada mais pode subir nesta rodada. Toque em “Embaralhar”.
too-tangled = Este arranjo é complexo demais para ser analisado por inteiro.
doomed = Não é mais possível vencer a partida.
early-reshuffle = { $count ->
    [1] Embaralhar deixou { $count } carta para trás.
   *[other] Embaralhar deixou { $count } cartas para trás.
}

hint-draw-card = { $kind ->
    [home] Resgate agora { CARD($card, form: "o") }. Depois é só subi-l{ RANK($card, form: "fim") }.
    [build] Resgate agora { CARD($card, form: "o") }. Depois você poderá movê-l{ RANK($card, form: "fim") }.
   *[place] Resgate agora { CARD($card, form: "o") }, para pôr outra carta em cima.
}
hint-nudge = { CARD($card, form: "O") } pode ser a próxima carta a subir. Como?
hint-chain = Siga os números para subir { CARD($card, form: "o") }.
missed-run = As jogadas numeradas sobem { CARD($card, form: "o") }.
numbers-keep = As jogadas numeradas não perdem nada.
step-blocked = Você bloqueou o passo { $count }.
hint-no-sure-win = Não há vitória certa à vista.
hint-none = Não encontrei nenhuma jogada útil.
hint-none-reshuffle = Não encontrei nenhuma jogada útil: embaralhe.

## The coach in the other games

purpose-turns-up = Isso revela uma carta.
hint-move = Mova { CARD($card, form: "o") }.
hint-send-home = Suba { CARD($card, form: "o") }.
hint-looked = Para isso, olhei as cartas fechadas.
hint-draw = { $count ->
    [1] Compre { $count } carta para chegar { CARD($card, form: "ao") }.
   *[other] Compre { $count } cartas para chegar { CARD($card, form: "ao") }.
}
purpose-frees = Isso libera { CARD($card, form: "o") }.
purpose-uncovers = Isso descobre um lugar para { CARD($card, form: "o") }.
purpose-place = Isso cria um lugar para { CARD($card, form: "o") }.
purpose-before = Faça isso antes de pôr { CARD($card, form: "o") } por cima.
purpose-digs = Isso ajuda a liberar { CARD($card, form: "o") }.
purpose-follows = Depois pode ir { CARD($card, form: "o") }.
purpose-completes = Isso completa uma base.
purpose-orders = { $count ->
    [1] Isso põe mais { $count } carta em ordem.
   *[other] Isso põe mais { $count } cartas em ordem.
}
purpose-room = Isso permite mover { CARD($card, form: "o") }.
purpose-saves = Senão, a próxima compra cobre essa carta.
purpose-next-pass = A próxima volta traz { CARD($card, form: "o") }.
purpose-empties = { $kind ->
    [cell] Isso libera uma célula para { CARD($card, form: "o") }.
    [place] Isso abre um espaço para { CARD($card, form: "o") }.
   *[fan] Isso libera um espaço para { CARD($card, form: "o") }.
}
hint-reshuffle = Embaralhe agora. As cartas vão cair de modo que dê para vencer.
hint-none-unsure = Não encontrei nenhuma jogada útil, mas a vitória não está descartada.
no-longer-winnable = Não é mais possível vencer esta partida.
not-winnable = Daqui não é possível vencer esta partida.
never-winnable = Esta partida não tem solução, não importa como se jogue.
round-put-in-order = { $count ->
    [1] Após a rodada { $round }, há { $count } carta em ordem.
   *[other] Após a rodada { $round }, há { $count } cartas em ordem.
}

## The review

review = Análise
review-played = Você jogou: { $move }.
review-better = Era melhor: { $move }.
review-wins = Um caminho para vencer começava com: { $move }.
review-try = Experimentar
review-thinking = Analisando a partida…
review-position = Jogada { $number } de { $last }.
review-next-move = A seguir, jogada { $number }: { $move }.
review-end = { $slips ->
    [0] Não encontrei nenhum erro nesta partida.
    [1] A partida terminou aqui, com um erro.
   *[other] A partida terminou aqui, com { $slips } erros.
}
review-decided = Isso decidiu a partida.
review-unsure = Depois disso, a vitória já não era certa.
review-no-slips = Não encontrei nenhum erro nesta partida.
review-no-moves = Toque em “Experimentar” para jogar a partir daqui.
review-no-line = Não encontrei jogadas que levem mais longe. Volte e pergunte de novo.
review-is-won = Aqui a partida está ganha. Volte e pergunte de novo.
best-line-begins = As melhores jogadas começam aqui.
best-line-move = Melhor jogada: { $move }.
best-line-wins = As melhores jogadas levam à vitória.
best-line-ends = { $count ->
    [1] Com as melhores jogadas, a rodada termina com { $count } carta nas bases.
   *[other] Com as melhores jogadas, a rodada termina com { $count } cartas nas bases.
}
practice = Isto é um treino e não conta.
practice-found = Isso, você achou a jogada!
practice-won = Você venceu! Era um treino e não conta.
chart-of-reach = Cartas que podem terminar a rodada nas bases
chart-reach = { $count ->
    [1] No fim desta rodada pode haver { $count } carta nas bases.
   *[other] No fim desta rodada pode haver { $count } cartas nas bases.
}
chart-of-outlook = Ainda dava para vencer?
chart-winnable = Daqui é possível vencer.
chart-unwinnable = Daqui não é possível vencer.
chart-unknown = Não se sabe se é possível vencer daqui.

## The end of a game

won = Você venceu!
score-round = Rodada { $number }
    .figures = { $home } de { $possible }
    .perfect = Sem falhas
score-time = Tempo
score-stars = Estrelas
score-moves = { $count ->
    [one] Jogada
   *[other] Jogadas
}
score-home = { $count ->
    [one] Carta na base
   *[other] Cartas nas bases
}
score-wins = { $count ->
    [one] Vitória seguida
   *[other] Vitórias seguidas
}
score-days = { $count ->
    [one] Dia seguido
   *[other] Dias seguidos
}
your-best = Seu recorde!
to-beat = Para superar: { $stars }, { moves }, { $time }.
contest = Resultado
    .you = Você
    .friend = Amigo
lost = Sem saída
lost-stuck = Não há jogadas, e não dá mais para embaralhar.
lost-with-builds = Ainda há jogadas, mas não dá para subir mais nenhuma carta.
lost-no-move = Nenhuma carta pode ser movida.
lost-in-circles = Ainda há jogadas, mas nenhuma ordem delas leva mais longe.
decided-at = A jogada { $number } decidiu a partida.
turned-unseen = A partida virou na jogada { $number }, talvez por cartas que você não via.
sure-until = Após a jogada { $number }, a vitória já não era certa.
of-three-stars = { " " }de 3 estrelas.
stars-one =
    Para ganhar duas, vença sem “Dica”, “Análise”, “Por quê?”, “Voltar ao erro” nem “Voltar à
    virada”.
stars-two = Para ganhar três, vença sem desfazer nem recomeçar.
stars-two-repeat = Uma partida já jogada vale no máximo duas.
stars-three = Mérito todo seu!

## Today

today = Hoje
daily-unplayed = Não jogada
daily-under-way = Em andamento
daily-not-won = Sem vitória
no-streak-yet = Vença uma das partidas de hoje para começar uma sequência.
streak-is-due = Vença uma das partidas de hoje para manter a sequência.
streak-at-stake = { $count ->
    [1] Vença hoje uma das partidas de ontem para salvar sua sequência de { $count } dia.
   *[other] Vença hoje uma das partidas de ontem para salvar sua sequência de { $count } dias.
}
play-yesterday = Jogar a partida de ontem
catching-up = Um dia mais antigo preenche o calendário, mas não conta para a sequência.
caught-up = Esse dia agora está marcado no calendário.
month-earlier = Mês anterior
month-later = Próximo mês
calendar-day = { $stars ->
    [0] { $date }
    [1] { $date }: vitória, { $stars } estrela
   *[other] { $date }: vitória, { $stars } estrelas
}
share-result = Compartilhar
shared-result = { $name }, { $date }, { $level } { $stars } { $rounds }
shared-puzzle = { $name }, { $deal } { $stars }
shared-layout = { $name } { $stars }

## Puzzles

puzzles = Desafios
learn = Lições e desafios
puzzles-about = Uma rodada, sem embaralhar. Todas as cartas podem subir, mas só na ordem certa.
ladder = Escada
    .title = A escada de desafios
    .next = A seguir: { deal-rung }
    .solved = Resolvidos: { $count } de { $all }
next-rung = Próximo degrau
todays-puzzle = Desafio do dia
    .note = { $outcome ->
        [clean] Grau { $grade }, resolvido de primeira
        [solved] Grau { $grade }, resolvido
        [tried] Grau { $grade }, ainda não resolvido
       *[new] Grau { $grade }
    }
puzzle-figure-grade = Grau
puzzle-figure-tried = Tentados
puzzle-figure-solved = Resolvidos
puzzle-figure-clean = De primeira
puzzle-task = Suba todas as cartas. A ordem importa.
goal-task = { $count ->
    [1] Suba mais { $count } carta.
   *[other] Suba mais { $count } cartas.
}
goal-is-gone = Daqui não dá para alcançar o objetivo.
went-wrong-at = O erro foi na jogada { $number }.
falls-short = { $count ->
    [1] Agora, mesmo com as melhores jogadas, vai faltar { $count } carta.
   *[other] Agora, mesmo com as melhores jogadas, vão faltar { $count } cartas.
}
solved = Resolvido!
puzzle-clean = { $deal }, de primeira.
puzzle-solved = { $deal }: todas as cartas subiram.
rung-solved = { $deal }: objetivo alcançado.
key-move = A jogada-chave: { $move }.
key-move-first = A jogada-chave: { $move }, antes de pôr { CARD($card, form: "o") } em cima.
back-to-game = Voltar à partida

own-slips = Seus próprios erros
    .about = Cada erro volta aqui, até você corrigi-lo sem ajuda em outro dia.
    .due = { $count } para corrigir
slip-cards = { $cost ->
    [1] { $cost } carta
   *[other] { $cost } cartas
}
slip-lost = { $when ->
    [today] Hoje você perdeu { slip-cards } aqui.
    [yesterday] Ontem você perdeu { slip-cards } aqui.
    [weekday] Você perdeu { slip-cards } aqui ({ $date }).
   *[date] Em { $date }, você perdeu { slip-cards } aqui.
}
slip-task = { $count ->
    [1] Suba { $count } carta.
   *[other] Suba { $count } cartas.
}
slip-comes-back = Ele vai voltar, até você resolvê-lo sem ajuda em outro dia.
slip-is-mended = Objetivo alcançado: este desafio não volta mais.
next-slip = Próximo erro

## Lessons

lessons-about = Seis lições curtas sobre A Bela Lúcia. Sua partida fica esperando.
lesson-is-done = Lição { $number }, concluída ✓
lesson-done = Muito bem!
next-lesson = Próxima lição
lesson-go-on = Isso. Agora suba todas as cartas.
lesson-send-home =
    Só se joga a carta de cima. Toque { CARD($card, form: "no") } para
    subi-l{ RANK($card, form: "fim") }.
lesson-build =
    Uma carta também vai sobre a seguinte do naipe. Toque { CARD($card, form: "no") }: vai sobre
    { RANK($target, form: "o") }.
teach-build =
    Uma carta livre sobe, ou vai sobre a seguinte do naipe. Mova { CARD($card, form: "o") }.
teach-dig =
    Procure uma jogada que libere uma carta que possa subir. Mova { CARD($card, form: "o") }.
teach-order =
    Uma carta coberta não se move, então a ordem importa. Mova primeiro { CARD($card, form: "o") }.
teach-king = Um leque vazio só aceita um rei. Mova { CARD($card, form: "o") }.
teach-cell =
    Cada naipe sobe em ordem, e em uma célula cabe uma carta. Ponha { CARD($card, form: "o") } na
    célula livre.
teach-colours = Uma carta vai sobre a seguinte da outra cor. Mova { CARD($card, form: "o") }.
teach-run =
    Com uma célula livre, duas cartas em sequência vão juntas. Mova { CARD($card, form: "o") } com a
    que está em cima.
lesson-1 = Como mover as cartas
    .guide = Cada naipe sobe em ordem, do ás ao rei. Toque { CARD($a, form: "no") }.
    .done =
        Uma carta livre sobe para a base, ou vai sobre a seguinte do mesmo naipe. Quando nada mais
        atrapalha, as outras sobem sozinhas.
lesson-2 = Suba tudo antes de embaralhar
    .guide = Suba tudo o que puder, e só então embaralhe. Arrumar os leques não adianta.
    .wrong = Só as cartas nas bases estão a salvo, e agora sobraram cartas demais.
    .reshuffled = Restam poucas cartas, por isso elas caem melhor. Suba todas.
    .done = Só as bases ficam. Suba todas as cartas que puder antes de embaralhar.
lesson-3 = O rei é uma armadilha
    .guide =
        { CARD($a, form: "O") } não sai dali e prende { RANK($b, form: "o") }. Suba os outros naipes
        e embaralhe.
    .wrong = As cartas presas podiam esperar, e agora sobraram cartas demais.
    .reshuffled = Embaralhar desfez a armadilha. Suba o resto.
    .done = Um rei sobre cartas do mesmo naipe as prende até você embaralhar. Cuide dos outros naipes.
lesson-4 = Deixe a última carta
    .guide =
        { CARD($a, form: "O") } cabe sobre { RANK($b, form: "o") }, mas está
        sozinh{ RANK($a, form: "fim") } no leque. O que isso liberaria?
    .wrong = A última carta de um leque não libera nada.
    .done =
        Mover a última carta de um leque para outro não libera nada, e cobre uma carta que talvez
        precise sair.
lesson-5 = Qual carta vai primeiro
    .guide =
        Dá para mover { CARD($a, form: "o") } e { RANK($b, form: "o") }. Qual vai primeiro, para
        liberar { CARD($c, form: "o") }?
    .wrong = Embaixo está { CARD($c, form: "o") }.
    .done =
        Antes de cobrir uma carta, veja se ela precisa sair primeiro. Desenterre as que podem subir
        logo.
lesson-6 = Carta posta, carta presa
    .guide =
        Sobre { RANK($b, form: "o") }, { CARD($a, form: "o") } só sairia para subir. Veja o que há
        embaixo.
    .wrong = Agora { CARD($a, form: "o") } só pode subir, e para isso falta { RANK($c, form: "o") }.
    .done =
        Uma carta sobre a seguinte do mesmo naipe só sai para subir. Nunca a deixe em cima de uma
        mais baixa.

## Dialogs

cancel = Cancelar
close = Fechar
deal-cards = Dar as cartas
new-game = Nova partida
level = Nível
giving-up = Uma partida abandonada conta como derrota, até você vencê-la.
leaving-undo = “Desfazer” a traz de volta.

reshuffle-now = Embaralhar agora?
keep-playing = Continuar jogando
which-move = Qual jogada?

pick = Escolher partida
pick-number = Número da partida, de 1 a 999.999.999

layout = Digitar um arranjo
layout-how =
    Está jogando “{ $title }” com cartas de verdade? Digite um leque por linha, começando pela carta
    de baixo, como KH 2S 10D. Deixe de fora as cartas das bases.
layout-letters =
    As letras são as do inglês: A, 2 a 10, J, Q e K; C (paus), D (ouros), H (copas), S (espadas), ou
    ♣ ♦ ♥ ♠. Atenção: C não é copas, e D não é a dama.
layout-by-tapping = Ou escolha em um baralho
layout-earlier = Recuperar minhas cartas anteriores
layout-field = Os leques
layout-reshuffles = Vezes que ainda pode embaralhar
lay-out = Pôr na mesa
looks-like-other-game =
    Parece uma partida de { $title }. Ela foi lida como leques, com as regras do jogo escolhido.
layout-deep-fans =
    Nenhuma partida deste jogo leva a leques assim. Confira se cada linha é um leque, começando pela carta
    de baixo.
layout-read-fans = { $count ->
    [1] A linha { $line } foi lida como um só leque. Se forem vários, escreva um em cada linha.
   *[other] A linha { $line } foi lida como { $count } leques. Se for um só, separe as cartas com um só espaço.
}
layout-read-stacks =
    As linhas em branco foram lidas como separando { $count } pilhas. Sem elas, cada carta é uma
    pilha.
layout-read-numbers = O número no início de cada linha foi lido como o número da linha, não como uma carta.

deck = Toque nas cartas
deck-begin = Leque { $number }: toque primeiro na carta de baixo.
deck-fan = Leque { $number }: { ALL($cards) }.
deck-fan-ended = O leque { $number } está pronto. A próxima carta começa o leque { $next }.
deck-correct = Leque { $number }: qual carta substitui { CARD($card, form: "o") }?
deck-insert = Leque { $number }: qual carta fica sobre { CARD($card, form: "o") }?
deck-how = Para corrigir uma carta anterior, toque nela e depois na certa.
deck-take-back = Tirar
deck-next-fan = Próximo leque
deck-same-fan = Aumentar leque
deck-clear = Recomeçar
deck-done = Pronto

games = Escolher um jogo
games-kept = Cada partida espera onde você parou.
my-games = Minhas partidas
    .none = As partidas que você jogar aparecerão aqui.
    .review = Analisar uma partida não vencida conta como ajuda, se você a vencer depois.
moves = { $count ->
    [1] { $count } jogada
   *[other] { $count } jogadas
}
under-way = { $home ->
    [1] Em andamento: { moves }, { $home } carta no lugar
   *[other] Em andamento: { moves }, { $home } cartas no lugar
}
layout-begins = Primeira carta: { CARD($card) }
remove = Remover
remove-question = Remover este arranjo?
remove-warning = As partidas dele também são removidas e não podem ser recuperadas.

stars = { $count ->
    [1] ★☆☆
    [2] ★★☆
   *[3] ★★★
}
past-won = Vitória { $stars }
past-lost = Derrota

settings = Configurações
switch-tap_place = Tocar na carta e depois no lugar
switch-left_handed = Disposição para canhotos
switch-four_colours = Uma cor para cada naipe
switch-high_contrast = Mesa de alto contraste
switch-sounds = Som suave das cartas
switch-timer = Mostrar o tempo
switch-send_home = Subir as cartas automaticamente
switch-nudge = A dica diz primeiro só o objetivo
switch-no_letter_keys = Desativar as teclas de letras
switch-plain_indices = J, Q e K nas figuras
language = Idioma
choice-table = Mesa
    .green = Verde
    .blue = Azul
    .wine = Vinho
    .light = Clara
choice-deck = Cartas
    .auto = Pelo tamanho
    .large = Letras grandes
    .classic = Inglesas
    .french = Francesas
choice-spread = Leques
    .rows = Em fileiras
    .fans = Leques de verdade
choice-back = Versos
    .lattice = Treliça
    .lilies = Lírios
    .shells = Conchas
fans-need-room = Se couberem na tela
choice-speed = Animação
    .slow = Lenta
    .normal = Normal
    .fast = Rápida
    .off = Nenhuma
coach = Treinador
coach-full = Passo a passo
    .note = Aponta cada erro na hora.
coach-reshuffles = Entre as rodadas
    .note = Diz quando embaralhar e como foi a rodada.
coach-off = Discreto
    .note = Só fala quando você pede.

stats = Estatísticas: { $title }
figures = Partidas
all-deals = Todas as partidas
figure = { $number }
no-figure = –
percent = { $number }%
figure-share = Taxa de vitórias
figure-perfect = Rodadas perfeitas
figure-accuracy = Precisão
figure-won = Vitórias
    .cell = { $won } de { $played }
figure-streak = Vitórias seguidas (recorde)
    .cell = { $streak } ({ $best })
figure-three-stars = Três estrelas
figure-best-time = Melhor tempo
more-figures = Mais números
figure-first-try = Vitórias de primeira
stats-first-try = “De primeira” é vencer uma partida nova sem desfazer nem recomeçar.
daily-streak =
    Sequência de partidas do dia: { $now ->
        [1] { $now } dia
       *[other] { $now } dias
    }. Seu recorde: { $best ->
        [1] { $best } dia
       *[other] { $best } dias
    }.
stats-accuracy =
    A precisão compara as cartas que você subiu com as que podiam subir, na primeira vez em que
    jogou cada rodada até o fim.
accuracy-chart = { $unit ->
    [months] Precisão, mês a mês
   *[games] Precisão, partida a partida
}
    .text = Começou em { $first }% e agora está em { $last }%. O mínimo foi { $least }%.
try-level = { $level ->
    [hard] Que tal o Difícil?
   *[normal] Que tal o Normal?
}
    .why = Aqui, pelo menos 8 das suas últimas 10 partidas valeram três estrelas.

transfer = Backup e outros dispositivos
transfer-why =
    Um só arquivo guarda suas partidas, resultados e configurações. Importe-o em outro dispositivo,
    que ficará com as partidas e os resultados dos dois.
export = Exportar para um arquivo
import = Importar de um arquivo
import-question = Adicionar a este dispositivo?
import-results = Partidas jogadas: mais { $played }. Vitórias: mais { $won }.
import-new = Novas em “Minhas partidas”: { $count }.
import-further = Partidas que avançam até onde estão no arquivo: { $count }.
import-parted =
    Partidas jogadas de outro modo no arquivo: { $count }. “Minhas partidas” mostrará as duas
    versões.
import-left-out =
    Partidas cujas jogadas ficam de fora, pois “Minhas partidas” está cheio: { $count }.
import-streaks = Uma sequência de vitórias diminui, pois as derrotas do arquivo também contam.
import-settings = As configurações do arquivo, já que este dispositivo não tem nenhuma.
import-progress = Outros progressos, como estrelas, lições ou desafios.
import-nothing-new = Este dispositivo já tem tudo o que o arquivo contém.
import-damaged = { $count ->
    [1] { $count } registro do arquivo está ilegível e fica guardado à parte.
   *[other] { $count } registros do arquivo estão ilegíveis e ficam guardados à parte.
}
import-keeps = Todas as partidas que já estão aqui são mantidas.
import-confirm = Adicionar
afresh = Começar do zero
    .question = Apagar todas as partidas e resultados?
    .warning =
        Isto apaga deste dispositivo as partidas, estatísticas, sequências, lições e desafios de
        todos os jogos. Suas configurações ficam. Só um arquivo exportado pode trazer o resto de
        volta.
    .confirm = Apagar
    .done = Todas as partidas e resultados foram apagados.

keys = Teclas
about = Sobre
key-head = Tecla
    .does = O que faz
key-arrows = Setas
    .does = Ir de pilha em pilha
key-play = Enter ou Espaço
    .does = Jogar a carta da pilha
key-moves = M
    .does = Listar todas as jogadas da pilha
key-undo = U ou Ctrl+Z
    .does = Desfazer
key-redo = Y ou Ctrl+Y
    .does = Refazer
key-hint = H
    .does = Dica
key-reshuffle = R
    .does = Embaralhar, ou resgatar uma carta enterrada
key-light = L
    .does = Destacar as próximas cartas a subir, depois cada naipe
key-new = N
    .does = Nova partida
key-escape = Esc
    .does = Fechar uma janela, devolver a carta arrastada ou cancelar o resgate
key-list = ?
    .does = Mostrar esta lista

## Help for every game

help = Como jogar { $title }
help-aim = O objetivo
    .aim = Suba todas as cartas para as bases, cada uma de um naipe, do ás ao rei.
help-promise = Os níveis e a nossa promessa
    .promise =
        Toda partida que “Nova” oferece no Fácil, no Normal ou no Difícil pode ser vencida.
        “Ao acaso” é pura sorte: uma partida assim, como um número que você
        escolha, pode ser impossível.
    .coach =
        Siga as dicas desde o início de uma partida com solução, e você vencerá. Se o jogo tem cartas ocultas ou novos embaralhamentos, o treinador também os conhece. Você não, então uma derrota assim nem sempre é culpa sua. “Voltar à virada” leva à última posição a
        partir da qual ele sabe vencer.
help-table = Na mesa
    .hands =
        Toque em uma carta para jogá-la, ou arraste-a para onde quiser. Se tocar em uma que não pode
        ser movida, as cartas de que ela precisa ficam destacadas. Se houver bases, toque em uma para destacar o naipe dela. Toque no título para escolher outro jogo.
    .keys = No teclado, as setas vão de pilha em pilha e Enter joga.
    .places =
        Nunca é preciso arrastar: com “{ switch-tap_place }”, nas configurações, você escolhe entre
        os lugares marcados.
help-results = Estrelas e resultados
    .stars =
        Uma vitória vale uma estrela; duas, sem “Dica”, “Análise”, “Por quê?”, “Voltar ao erro” nem
        “Voltar à virada”; três, se você também
        não desfizer nem recomeçar. O que o treinador diz por conta própria não custa nada. Uma
        partida já jogada vale no máximo duas, e não conta para o melhor tempo.
    .loss =
        Uma partida que você abandona com “Nova”, ou que termina sem saída, é uma derrota até você
        vencê-la. Se ficar só para depois, não é vitória nem derrota. Valem os números da primeira
        vitória, e as sequências seguem a ordem em que as partidas terminaram pela primeira vez.
    .accuracy = Para a precisão conta a primeira tentativa de cada rodada, depois que ela termina.
    .clock = O relógio para enquanto a mesa está coberta ou oculta.
help-review = A análise
    .review =
        “Análise” abre uma partida terminada no erro que mais pesou, e mostra uma jogada melhor.
        Experimente-a, sem que isso conte, ou percorra a partida jogada a jogada. “Minhas partidas”
        guarda as últimas 200.
help-today = Hoje
    .daily =
        Todo dia há um desafio e uma partida por nível, iguais para todos. Vença uma partida no
        mesmo dia ou no seguinte, e sua sequência cresce. Qualquer dia passado pode ser recuperado
        no calendário.
help-keeping = Guardar suas partidas
    .saved =
        Cada jogada é salva neste dispositivo, e nada é enviado a lugar nenhum. “Exportar para um
        arquivo”, em “Estatísticas”, faz um backup.
    .apple =
        O Safari pode apagar os dados de um site após uma semana sem visitas. Para evitar isso,
        adicione Lucie à Tela de Início, pelo menu de compartilhamento do navegador. Mas no iPhone e
        no iPad o jogo instalado começa vazio: exporte aqui primeiro, depois importe lá.
    .file =
        Se você joga pelo arquivo único, as partidas podem depender do nome e da pasta dele.
        Exporte-as antes de movê-lo, renomeá-lo ou substituí-lo.

## The games

game =
    .to-empty = { moved-cards } para a coluna { $number }
    .needs-empty = { CARD($card, form: "O") } precisa de uma coluna vazia.
    .fan = Coluna { $number }
    .empty-fan = Uma coluna vazia continua vazia.
    .could-gain = Ainda há uma carta que pode subir agora.
    .shared = Lucie, { $title }
    .easy = Tem solução, e perdoa muito.
    .normal = Tem solução, pensando um pouco.
    .hard = Tem solução, mas o caminho é estreito.
    .any = Pura sorte. Pode ser impossível.

game-lucie = A Bela Lúcia
    .summary = La Belle Lucie: dezoito pequenos leques, e duas chances de embaralhar. Dá nome a Lucie.
    .welcome = Toque em uma carta: ela sobe, o ás primeiro, ou vai sobre a seguinte do naipe.
    .shared = Lucie
    .fan = Leque { $number }
    .empty-fan = Um leque vazio não aceita cartas até você embaralhar.
    .easy = Cartas favoráveis, e você pode trazer uma carta de volta da base.
    .normal = Boas cartas, mas vale a pena pensar.
    .hard = Cada erro conta.
    .any = Cartas embaralhadas ao acaso, sem promessas.
lucie-help-aim = O objetivo
    .aim = Suba as 52 cartas para as quatro bases, cada uma de um naipe, do ás ao rei.
lucie-help-moving = Mover as cartas
    .front =
        Só a carta de cima de cada leque está livre, e move-se uma de cada vez. Ela pode subir para
        a base, ou ir sobre a seguinte do mesmo naipe, se esta também estiver livre. Assim, o 6 de
        espadas vai sobre o 7 de espadas e sobre nenhuma outra, e um rei só pode subir.
    .empty = Um leque vazio continua vazio: nem um rei pode ir para lá.
lucie-help-reshuffles = Embaralhar de novo
    .twice =
        Duas vezes por partida, quando você quiser, as cartas que não subiram são embaralhadas e
        distribuídas de novo, de três em três. Se não der mais para embaralhar e nenhuma carta puder
        subir, a partida está perdida. Não há “merci”, o resgate de uma carta enterrada.
lucie-help-levels = Os níveis e a nossa promessa
    .promise =
        Toda partida no Fácil, no Normal ou no Difícil pode ser vencida. Suba tantas cartas quanto
        cada rodada permitir, e você vencerá, sem nunca precisar adivinhar como as cartas vão cair.
        “Dica” mostra o caminho.
    .levels =
        No Fácil as cartas caem bem, a última rodada sempre pode ser concluída, e a carta de cima de
        uma base pode voltar para um leque. No Normal cada arranjo é o melhor de sete, e um erro
        costuma ser perdoado. No Difícil, raramente. “Ao acaso” apenas embaralha, sem promessas.
lucie-help-coach = O treinador
    .hint =
        Uma dica mostra uma jogada e diz por quê. Se subir a próxima carta leva várias jogadas, peça outra e as verá numeradas. As dicas nunca dependem de como as cartas vão cair depois.
    .back =
        “Voltar ao erro” leva à última posição a partir da qual as melhores jogadas vencem com
        certeza. Para saber isso, aí sim o treinador olha como as cartas vão cair ao embaralhar.
lucie-help-tips = Cinco conselhos
    .harvest =
        Suba todas as cartas que puder antes de embaralhar. Só as bases ficam, por mais arrumados
        que estejam os leques.
    .kings = Um rei sobre cartas do mesmo naipe as prende até você embaralhar.
    .last = Deixe a última carta de um leque onde está. Movê-la para outro não libera nada.
    .order =
        A ordem é tudo. Antes de cobrir uma carta, veja se ela pode sair primeiro, e desenterre as
        que podem subir logo.
    .parked = Depois de posta sobre a seguinte do mesmo naipe, uma carta só sai para subir.
lucie-help-training = Lições e desafios
    .lessons = Em “Lições e desafios”, no menu, você pratica cada um desses conselhos com poucas cartas.
    .puzzles =
        Há também uma escada de 100 desafios, de fáceis a muito difíceis, e os seus próprios erros
        voltam ali. Enquanto isso, a sua partida espera.
lucie-help-history = Um pouco de história
    .france =
        Esta paciência vem da França, onde se chama La Belle Lucie. Chegou à Inglaterra na década de
        1870, com o livro de paciências de Lady Adelaide Cadogan. Ninguém sabe quem foi Lucie. Em
        inglês também se chama Lovely Lucy, e suas parentes são Alexander the Great, Midnight Oil e
        Clover Leaves.

game-three-shuffles = A Bela Lúcia com resgate
    .summary = Como A Bela Lúcia, mas na última rodada você pode resgatar uma carta enterrada.
    .welcome = { game-lucie.welcome }
    .fan = { game-lucie.fan }
    .empty-fan = { game-lucie.empty-fan }
    .easy = { game-lucie.easy }
    .normal = { game-lucie.normal }
    .hard = { game-lucie.hard }
    .any = { game-lucie.any }
three-shuffles-help-draw = Embaralhar duas vezes, e um resgate
    .twice =
        Duas vezes por partida, quando você quiser, as cartas que não subiram são embaralhadas e
        distribuídas de novo, de três em três.
    .draw =
        Depois de embaralhar pela segunda vez, você tem um resgate, a “merci”. Quando quiser, toque
        em “Resgatar” e depois em qualquer carta enterrada. Ela passa para cima do leque, e as
        outras mantêm a ordem. Para cancelar, toque de novo em “Resgatar”. “Desfazer” devolve o
        resgate.
    .needed =
        No Normal e no Difícil você vai precisar do resgate mesmo subindo tudo o que cada rodada
        permite.
    .lost =
        A partida está perdida se não der mais para embaralhar e nenhuma carta puder subir, nem com
        o resgate.
three-shuffles-help-tips = Cinco conselhos
    .harvest =
        Suba todas as cartas que puder antes de embaralhar. Só as bases ficam, por mais arrumados
        que estejam os leques.
    .order =
        A ordem é tudo. Antes de cobrir uma carta, veja se ela pode sair primeiro, e desenterre as
        que podem subir logo.
    .kings =
        Um rei sobre cartas do mesmo naipe as prende até você embaralhar ou usar o resgate. Na
        última rodada, procure primeiro um rei assim.
    .wait =
        Guarde o resgate até poder usar a carta na hora. Enquanto fica em cima, ela bloqueia o resto
        do leque.
    .uses =
        A carta resgatada não precisa subir. Ela pode ir sobre a seguinte do mesmo naipe, ou receber
        a anterior.
three-shuffles-help-history = Um pouco de história
    .origin =
        O nome inglês, Three Shuffles and a Draw, conta a primeira vez que se embaralha e as duas
        seguintes. O resgate também se chama merci, e muitos livros o incluem na própria Bela Lúcia,
        a paciência francesa que chegou à Inglaterra na década de 1870.

game-trefoil = Trevo
    .summary = Como A Bela Lúcia, mas com os ases já nas bases e dezesseis leques.
    .welcome = Toque em uma carta: ela sobe, o 2 primeiro, ou vai sobre a seguinte do naipe.
    .fan = { game-lucie.fan }
    .empty-fan = { game-lucie.empty-fan }
    .easy = { game-lucie.easy }
    .normal = { game-lucie.normal }
    .hard = { game-lucie.hard }
    .any = { game-lucie.any }
trefoil-help-aim = O objetivo
    .aim = Suba todas as cartas para as quatro bases, cada uma de um naipe, do ás ao rei.
    .aces =
        Os ases começam nas bases, e ficam lá em todos os níveis. As outras 48 cartas formam
        dezesseis leques.
trefoil-help-history = Um pouco de história
    .origin =
        O Trevo é parente próximo da Bela Lúcia, a paciência francesa que chegou à Inglaterra na
        década de 1870. A folha do trevo tem três partes, como cada um destes leques.

game-fan = O Leque
    .summary = Não se embaralha de novo, mas um leque vazio aceita um rei.
    .welcome = Toque na carta: ela sobe ou vai sobre a seguinte do naipe; um rei, para um espaço.
    .fan = Leque { $number }
    .empty-fan = Um leque vazio só aceita um rei.
    .to-empty = { moved-cards } para um espaço
    .needs-empty = { CARD($card, form: "O") } precisa de um leque vazio.
fan-help-moving = Mover as cartas
    .front =
        Só a carta de cima de cada leque está livre, e move-se uma de cada vez. Ela pode subir para
        a base, ou ir sobre a seguinte do mesmo naipe, se esta também estiver livre. Assim, o 6 de
        espadas vai sobre o 7 de espadas e sobre nenhuma outra.
    .empty = Um leque vazio é um espaço, e só aceita um rei.
    .once = Não se embaralha de novo, e uma carta que subiu não volta.
fan-help-tips = Cinco conselhos
    .cover = Suba cartas sempre que puder, mas pense antes de cobrir uma: depois ela só sai para subir.
    .kings = Um rei sobre cartas do mesmo naipe precisa ir para um espaço. Guarde um para ele.
    .last = Mover a última carta de um leque abre um espaço. Muitas partidas só se vencem assim.
    .back =
        Procure o primeiro espaço entre os leques sem rei. Um rei no fundo fica ali até todo o seu
        naipe subir.
    .follow =
        Um rei num espaço pode receber a sua dama, depois o seu valete, e assim por diante. Escolha
        o rei cujo séquito libera mais cartas.
fan-help-history = Um pouco de história
    .origin =
        As paciências de leques formam uma família inteira, e A Bela Lúcia é a mais conhecida.
        Alguns livros ingleses também a chamam de The Fan. Aqui o nome indica a variante em que um
        rei pode ocupar um espaço.

game-bakers-dozen = Dúzia do Padeiro
    .summary = Como Lucie, mas o naipe não importa e não se embaralha de novo.
    .welcome = Toque em uma carta: ela sobe, o ás primeiro, ou vai sobre uma de valor seguinte.
bakers-dozen-help-moving = Mover as cartas
    .front =
        As treze colunas ficam abertas, com os reis no fundo. Move-se uma carta livre de cada vez,
        sobre outra de valor seguinte, de qualquer naipe. Do mesmo modo, a carta de cima de uma base
        pode ser arrastada de volta.
    .empty = Uma coluna vazia continua vazia: pense bem antes de tirar a última carta.
bakers-dozen-help-tips = Cinco conselhos
    .columns = Guarde a última carta de uma coluna até ela poder subir. Cada coluna serve de apoio.
    .low = Desenterre primeiro as cartas baixas, e não cubra nenhuma com outra mais alta do mesmo naipe.
    .even = Suba as bases por igual. Uma carta que sobe cedo pode fazer falta como apoio.
    .safe =
        Suba logo os ases e os 2. Nenhuma carta precisa deles como apoio.
    .queens =
        Só um rei recebe uma dama, e os reis ficam no fundo. Se uma dama cobre uma carta mais baixa
        do mesmo naipe, planeje cedo qual rei liberar.
bakers-dozen-help-history = Um pouco de história
    .origin =
        A dúzia do padeiro vale treze, o número de colunas. O jogo já aparece em 1883 no livro de
        Dick, em que só a primeira carta de cada pilha ficava à vista. Os livros posteriores mostram
        todas.

game-gaps = Espaços
    .summary =
        Embaralha-se duas vezes, como em Lucie, mas sem bases: preencha os espaços para ordenar as
        fileiras.
    .welcome = Em um espaço vai a carta seguinte à da esquerda, no naipe. Um 2 abre cada fileira.
    .could-gain = Ainda há uma carta que pode ser posta em ordem agora.
gaps-help-aim = O objetivo
    .aim =
        Ordene um naipe em cada uma das quatro fileiras, do 2 ao rei. Os ases são retirados, o que
        deixa quatro espaços.
gaps-help-moving = Mover as cartas
    .gaps =
        Em um espaço vai a carta seguinte à vizinha da esquerda, no mesmo naipe. No início de uma
        fileira vai qualquer 2; se ele já começa outra fileira, é preciso arrastá-lo. Um espaço
        depois de um rei ou de outro espaço não aceita nada.
gaps-help-reshuffles = Embaralhar de novo
    .twice =
        Você pode embaralhar duas vezes por partida. Cada fileira mantém as cartas em ordem a partir
        do 2, depois delas fica um espaço, e as outras são distribuídas de novo.
gaps-help-tips = Cinco conselhos
    .follow =
        Antes de preencher um espaço, veja o espaço que a carta vai deixar. Depois de um rei, ele é
        inútil.
    .backwards =
        Pense de trás para a frente: onde uma série precisa do próximo espaço, e que carta tem de
        sair dali?
    .twos = Ponha cada 2 na fileira em que o 3 e o 4 possam segui-lo mais cedo.
    .revive =
        Um espaço depois de um rei volta a servir quando esse rei sai. Abra um espaço depois da dama
        dele.
    .kept =
        Antes de embaralhar, aumente as séries que começam com um 2 no início de uma fileira.
        Nenhuma outra ordem se mantém.
gaps-help-history = Um pouco de história
    .origin =
        Esta paciência pertence à família Montana. Talvez você a conheça, ou uma parente próxima,
        como Gaps, Montana, Spaces ou Addiction. Os livros divergem sobre quantas vezes as cartas
        são dadas de novo, e se antes são embaralhadas.

game-forty-eight = Quarenta e Oito
    .summary = Por naipe, como em Lucie, mas com dois baralhos, um monte e espaços para qualquer carta.
    .welcome = Faça séries decrescentes por naipe; o ás sobe primeiro. Toque no monte para comprar.
    .empty-fan = Uma coluna vazia aceita qualquer carta.
forty-eight-help-moving = Mover as cartas
    .front =
        São dois baralhos e, portanto, oito bases. Uma carta livre vai sobre a seguinte do mesmo
        naipe, ou para uma coluna vazia. A carta de cima de uma base pode ser arrastada de volta.
        Uma série é movida de uma vez se as colunas vazias permitirem movê-la carta a carta.
forty-eight-help-stock = O monte
    .passes =
        Toque no monte para virar uma carta no descarte, cuja carta de cima pode ser jogada. Quando
        o monte acabar, toque no lugar dele: o descarte é virado para uma segunda e última volta, na
        mesma ordem.
forty-eight-help-tips = Cinco conselhos
    .empty = Esvazie cedo uma coluna, e só ponha nela o que puder tirar logo.
    .waste = Jogue do descarte sempre que isso não prejudicar. O que fica enterrado só volta uma vez.
    .twins = Entre duas cartas iguais, jogue a que libera mais.
    .safe =
        Suba uma carta sem medo quando as duas cópias da carta anterior do naipe já tiverem subido.
        Até lá, uma delas pode precisar desse apoio.
    .runs =
        Cada coluna vazia dobra a série que você pode pôr sobre outra carta: duas cartas com uma,
        quatro com duas.
forty-eight-help-history = Um pouco de história
    .origin =
        Quarenta e Oito vem da paciência “Napoleão em Santa Helena”, ou “Quarenta Ladrões”,
        publicada já em 1870. Conta-se que o imperador a jogava no exílio. Esta variante tem oito
        colunas em vez de dez, e uma segunda volta pelo monte.

game-russian = Paciência Russa
    .summary = Por naipe, como em Lucie, mas uma carta enterrada é movida com tudo o que tem em cima.
    .welcome = Toque em uma carta aberta: ela vai, com as de cima, sobre a seguinte do naipe.
    .empty-fan = Uma coluna vazia aceita um rei, com tudo o que ele tiver em cima.
russian-help-moving = Mover as cartas
    .load =
        Qualquer carta aberta pode ser movida, e as que estão em cima vão junto, em ordem ou não.
        Ela vai sobre a seguinte do mesmo naipe, se esta estiver livre. Uma coluna vazia aceita um
        rei com a carga dele.
    .down = Uma carta fechada é virada assim que fica livre. Uma carta que subiu não volta.
russian-help-tips = Cinco conselhos
    .down = Vire primeiro as cartas fechadas, começando por onde houver mais.
    .cover =
        Uma carga enterra toda a coluna que a recebe. Primeiro tire dela o que vai fazer falta
        em breve.
    .kings = Quando uma coluna ficar vazia, dê-a ao rei que mais libera ao sair.
    .home =
        Suba uma carta sempre que puder. A única que poderia ir sobre ela já subiu.
    .apart =
        Uma carta não pode ir sobre a seguinte do seu naipe enquanto as duas estão na mesma coluna.
        Procure cedo esses pares e separe-os.
russian-help-history = Um pouco de história
    .origin =
        A Paciência Russa é a irmã severa do Yukon, que por sua vez lembra um Klondike sem monte. No
        Yukon as cores se alternam, e por isso uma carta tem dois lugares para ir. Aqui ela tem um.

game-freecell = FreeCell
    .summary = Cores alternadas, com quatro células para guardar cartas em vez de embaralhar.
    .welcome = Toque em uma carta: ela sobe, vai sobre a seguinte da outra cor ou para uma célula.
    .empty-fan = Uma coluna vazia aceita qualquer carta.
freecell-help-moving = Mover as cartas
    .front =
        Uma carta livre vai sobre outra de valor seguinte e da outra cor. Em cada uma das quatro
        células cabe uma carta qualquer, e uma coluna vazia aceita qualquer carta. A carta de cima
        de uma base pode ser arrastada de volta.
    .runs =
        Uma série é movida de uma vez se houver espaço para fazer isso carta a carta: uma carta a
        mais que as células livres, e o dobro para cada coluna vazia que não seja a de destino.
    .numbers = Os números das partidas são os mesmos do FreeCell da Microsoft.
freecell-help-tips = Cinco conselhos
    .aces = Localize os ases e os 2 antes de jogar, e planeje como chegar a eles.
    .cells = Só guarde uma carta em uma célula se souber como ela vai sair.
    .columns = Uma coluna vazia dobra a série que você pode mover: vale mais que uma célula.
    .safe =
        Os ases e os 2 podem subir logo. Guarde uma carta mais alta enquanto uma da outra cor e de
        valor anterior puder precisar desse apoio.
    .fill =
        Comece uma coluna vazia com uma carta alta, se ela for ficar ali. Quanto mais alta, mais
        longa pode ser a sua série.
freecell-help-history = Um pouco de história
    .origin =
        O FreeCell nasceu do Baker’s Game, que se monta por naipe e que Martin Gardner descreveu em
        1968. Paul Alfille passou a alternar as cores e o programou em 1978 para o sistema PLATO. O
        Windows o tornou famoso. Das primeiras 32.000 partidas da Microsoft, só a 11982 não tem
        solução.

## Bad links and numbers

bad-link = Não é possível abrir este link.
link-too-long = Ele é longo demais.
link-names-nothing = “{ $text }” não indica nenhum jogo, partida ou arranjo.
link-repeats = Ele indica “{ $field }” duas vezes.
link-layout-and-deal = Ele indica ao mesmo tempo uma partida e um arranjo.
link-layout-elsewhere = Esse jogo não aceita um arranjo próprio.
link-names-two = Ele indica ao mesmo tempo “{ $one }” e “{ $other }”.
link-training-elsewhere = Só A Bela Lúcia tem lições e desafios numerados.
link-ladder-elsewhere = Só A Bela Lúcia, FreeCell e O Leque têm uma escada.
link-bad-mistake = As pilhas ou o objetivo dele não servem para esse jogo.
bad-puzzle =
    Um desafio é um grau de 1 a { $grades } e um número de 1 a { $last }, como 3-127. Não é o caso
    de “{ $text }”.
bad-lesson = As lições vão de 1 a { $last }, e “{ $text }” não é nenhuma delas.
bad-rung = Os degraus vão de 1 a { $last }, e “{ $text }” não é nenhum deles.
unknown-game = Não há nenhum jogo chamado “{ $text }”.
unknown-level = Não há nenhum nível chamado “{ $text }”: escolha easy, normal, hard ou any.
bad-number = O número de uma partida é um inteiro de 1 a 999.999.999. Não é o caso de “{ $text }”.
bad-reshuffles = É possível embaralhar mais 0, 1 ou 2 vezes, não “{ $text }”.

## Bad layouts

layout-too-long = O arranjo passa de 64 KB, muito mais do que 52 cartas precisam.
layout-no-cards =
    Nenhuma carta foi encontrada. Escreva um leque por linha, começando pela carta de baixo, como KH
    2S 8S.
layout-fault = { $unit ->
    [fan] Leque { $number }: { $problem }
   *[line] Linha { $number }: { $problem }
}
unknown-card = “{ $word }” não é uma carta. Escreva um valor e um naipe, como 10H ou QS.
layout-duplicate = { $unit ->
    [fan] { $card } aparece duas vezes (veja também o leque { $first }).
   *[line] { $card } aparece duas vezes (veja também a linha { $first }).
}
layout-hole =
    { $card } está na mesa, mas falta { $missing }. Só as cartas mais baixas de um naipe podem estar
    na base.
layout-long-fan = Um leque tem no máximo { $most } cartas, então { $card } está sobrando.
layout-rows =
    Isto parece as fileiras da mesa. Escreva um leque por linha, começando pela carta do fundo.
layout-many-fans = Há no máximo { $most } leques, então o que tem { $card } está sobrando.
layout-home-and-out = Isso põe { $card } na base, mas essa carta também está em um leque.
layout-nowhere = { $card } não está nem na base nem em um leque.
layout-has-cells = Este jogo não tem células nem monte: este arranjo é de outro jogo.
layout-hidden = “##” indica uma carta oculta. É preciso escrever todas as cartas.
layout-starts-home =
    Neste jogo, { $card } está na base desde o início, então não pode estar em um leque.

## Bad records and imports

record-cannot-open = { $record ->
    [play] Lucie não conseguiu abrir uma partida salva.
    [stats] Lucie não conseguiu abrir as estatísticas.
    [settings] Lucie não conseguiu abrir as configurações.
   *[other] Lucie não conseguiu abrir algo que havia salvado.
}
record-not-json = Os dados não são um JSON legível.
record-is-newer = Os dados vêm de uma versão mais recente de Lucie.
record-too-damaged = Os dados estão danificados demais para serem atualizados.
record-bad-field = O campo “{ $field }” está ausente ou incorreto.
record-too-many-moves = A partida tem mais de { $most } jogadas.
record-illegal-move = A jogada { $number } não é permitida.
record-bad-deal = A identificação da partida está incorreta.
record-set-aside = Os dados ficam guardados à parte, intactos.
record-left-alone = Os dados ficam intactos, e o que você fizer aqui não será adicionado a eles.
import-refused = Não é possível importar este arquivo.
import-not-ours = Não é um arquivo exportado de Lucie.
import-too-big = Ele passa de { $megabytes } MB.
import-too-many = Ele tem mais de { $most } partidas, o máximo que pode ser importado.
nothing-changed = Nada foi alterado.

## The page: its fixed parts

page-language = Português (Brasil)
page-title = A Bela Lúcia
page-short-title = Lucie
page-front-title = { $title }: jogue grátis online, com regras e dicas
page-front-description = { $summary } Uma paciência gratuita, com partidas que têm solução e um treinador.
page-front-promise = Toda partida que damos a você no Fácil, Normal ou Difícil tem solução, e um treinador mostra o caminho.
page-front-down = Regras, dicas e mais jogos
page-front-games = Mais paciências
page-front-languages = Outros idiomas
page-time = Tempo
page-first-of-month = 1º
page-controls = Jogo
page-table = Mesa
page-undo = Desfazer
page-redo = Refazer
page-hint = Dica
page-new = Nova
page-menu = Menu
page-more-cards = +{ $count }
page-more-cards-label = Mais { $count }: mostrar todas as cartas
page-all-cards = A pilha inteira, com a carta de cima por último
page-put-aside = Ver a mesa
page-bring-back = Ver o resultado
page-ok = OK
page-close = Fechar
page-next = Seguir
page-leave = Sair
page-today = Hoje
page-restart = Recomeçar
page-my-games = Minhas partidas
page-learn = Lições e desafios
page-pick = Escolher partida
page-layout = Digitar um arranjo
page-review-back = Voltar
page-review-next = Avançar
page-review-slip = Erro
page-review-best = Melhor
page-review-pause = Pausar
page-review-return = Análise
page-review-close = Fechar
page-review-slider = Jogada
page-share = Compartilhar partida
page-stats = Estatísticas
page-settings = Configurações
page-help = Ajuda
page-transfer = Exportar
page-download = Baixar em um só arquivo

## The page: starting, and failing to

page-starting = Iniciando
page-fetching = Preparando as cartas…
page-resuming = Um momento: sua partida ainda não está pronta…
page-no-script = Lucie precisa de JavaScript, que está desativado.
page-no-script-advice =
    Permita o JavaScript para esta página nas configurações do navegador e recarregue-a.
page-cannot-go-on = Lucie não pode continuar
page-try-again = Tentar de novo
page-old-or-cut =
    A página não carregou por inteiro, ou este navegador é antigo demais. Tente de novo ou atualize
    o navegador: Lucie precisa, no mínimo, do Chrome 112, Firefox 113 ou Safari 16.4.
page-no-wasm =
    O WebAssembly está desativado neste navegador, e o jogo precisa dele. Se o Modo de Bloqueio
    estiver ativo, exclua este site dele. Senão, tente um navegador atualizado.
page-file-missing = Não foi possível carregar o arquivo { $file }. Verifique a conexão e tente de novo.
page-file-damaged =
    O arquivo { $file } está incompleto ou danificado. Tente de novo; se você guarda uma cópia do
    jogo, baixe-a novamente.
page-no-memory = O navegador recusou a memória de que o jogo precisa. Feche outras abas e tente de novo.
page-stalled = A inicialização travou. Verifique a conexão e tente de novo.
page-engine-failed = O motor do jogo falhou ({ $cause }). Suas partidas estão salvas. Tente de novo.

## The page: what is the browser's business

page-not-saved =
    Este navegador não deixa Lucie salvar: o armazenamento está bloqueado ou cheio. Você pode
    continuar jogando e exportar suas partidas em “Estatísticas”.
page-imported = As partidas e os resultados do arquivo foram adicionados.
page-import-not-saved = Este arquivo não cabe no armazenamento do navegador. Nada foi alterado.
page-exported = Exportado como { $file }. Procure nos seus downloads.
page-export-shared = Exportado como { $file }.
page-export-ready = O arquivo está pronto. Escolha onde guardá-lo.
page-export-save = Salvar ou enviar
page-language-failed = Não foi possível carregar esse idioma. Conecte-se à internet e tente de novo.
page-unreadable = Não foi possível ler esse arquivo. Nada foi alterado.
page-download-failed = Não foi possível baixar o arquivo único. Conecte-se à internet e tente de novo.
page-faulty-line = A linha { $number } diz: { $text }
page-copy-fault = Copiar os detalhes
page-copied = Copiado, pronto para colar:
page-copy-by-hand = Copie isto e envie:
page-about-title = Sobre Lucie
page-about-version = Versão { $version } ({ $build }).
page-about-text = Lucie funciona no seu dispositivo e não envia nada a lugar nenhum. Usa estas obras:
page-about-translations =
    As traduções foram escritas por um modelo de linguagem. Nenhum falante nativo as revisou.
page-about-offline = O jogo está salvo neste dispositivo e funciona offline.
page-about-online =
    Aqui o jogo não está salvo para uso offline, por isso precisa de conexão para iniciar.
page-licence-french = Figuras francesas de David Bellot (LGPL-2.1)
page-licence-courts = Figuras inglesas de Adrian Kennard (CC0)
page-licence-included = Software incluído no Python
page-licence-type = Fonte Literata (OFL-1.1)
page-licence-icons = Ícones Lucide (ISC)
page-licence-emscripten = Emscripten e musl (MIT)
page-licence-stacktrace = stackframe e error-stack-parser, no Pyodide (MIT)
