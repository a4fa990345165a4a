title = Como jogar { $game }
solitaire = Paciência
goal_foundations = Leve as { $cards } cartas para as { $foundations } fundações, cada uma do ás ao rei, { $colour_or_suit }.
goal_sequences = Organize as { $cards } cartas em { $runs } sequências, cada uma do rei ao ás, { $order }.
goal_both =
    Tire as { $cards } cartas da mesa. Delas, { $climbing } sobem do ás ao rei nas fundações, cada pilha { $colour_or_suit }. As outras { $others } devem formar { $runs ->
        [1] uma sequência
       *[other] { $runs } sequências
    }, do rei ao ás, { $order }.
builds_alternate = Nas colunas, uma carta vai sobre outra de valor logo acima e da outra cor.
builds_suit = Nas colunas, uma carta vai sobre a de valor logo acima do mesmo naipe.
builds_any = Nas colunas, uma carta vai sobre qualquer outra de valor logo acima.
start_builds_alternate = e em cores alternadas.
start_builds_suit = e no mesmo naipe.
start_builds_any = de valor.
kings_only_yes = Só um rei pode ir para uma coluna vazia.
kings_only_no = Qualquer carta pode ir para uma coluna vazia.
runs_alternate = Cartas seguidas, em ordem decrescente e cores alternadas, formam uma sequência.
runs_suit = Cartas seguidas, em ordem decrescente e do mesmo naipe, formam uma sequência.
runs_any = Cartas seguidas, em ordem decrescente, formam uma sequência, seja qual for o naipe.
in_runs_alternate = em cores alternadas
in_runs_suit = em um só naipe
in_runs_any = em quaisquer naipes
carries_run = Você pode mover uma sequência inteira ou só a parte final.
carries_any = Qualquer carta aberta pode ser movida, por mais enterrada que esteja. Todas as que estão sobre ela vão junto, em ordem ou não.
carries_single =
    As cartas se movem uma por vez, mas você pode mover uma sequência de uma vez se houver espaço para fazer isso carta por carta. { $cells ->
        [0] Uma outra coluna vazia permite mover duas cartas, e cada coluna vazia a mais dobra esse número.
       *[other] Conte as células vazias e some um: esse é o número de cartas que você pode mover. Cada outra coluna vazia dobra esse número.
    }
by_colour_yes = Uma fundação de cor começa com um ás e sobe nessa cor, em qualquer dos dois naipes. Elas ficam em pares, e cada par leva uma pilha vermelha e uma preta.
by_colour_no = Qualquer ás pode começar uma fundação vazia, que depois sobe no naipe desse ás.
in_by_colour_yes = em uma só cor
in_by_colour_no = em um só naipe
take_back_yes = A carta de cima de uma fundação pode descer de volta para as colunas.
take_back_no = Uma carta que subiu nunca mais desce.
runs_leave_yes = A sequência sobe sozinha, mas há uma configuração que a deixa embaixo até você mandar subir.
runs_leave_no = A sequência espera até você movê-la.
deals_rows_yes =
    { stock_cards }, o bastante para { $deals ->
        [1] uma fileira
       *[other] { $deals } fileiras
    }. Um toque distribui uma carta aberta em cada coluna, da esquerda para a direita. Não há reposição.
deals_rows_no = { stock_draws } { stock_passes }
deals_to_spaces_yes = Você pode distribuir quando quiser, e as colunas vazias também recebem uma carta.
deals_to_spaces_no = O monte não distribui enquanto houver coluna vazia, então preencha todas antes.
score_klondike = Cada carta que sobe vale 10 pontos.
score_diavolo = Cada carta que sobe vale 10 pontos. Uma jogada entre colunas custa 1, a menos que abra uma carta.
score_spider = Você começa com 500 pontos, paga 1 por jogada ou fileira distribuída e ganha 100 por sequência completa que sobe.
score_vegas = Os dólares são de mentira. Você paga ${ $cards } pela mão e recebe $5 por carta que sobe.
shuffle_standard = O número de uma mão dá sempre as mesmas cartas, então um amigo pode jogar a mesma mão.
shuffle_microsoft = As cartas são embaralhadas como no FreeCell da Microsoft. Na mesa do FreeCell, os números que os jogadores dele conhecem dão aqui as mesmas cartas.
start_down = Empilhe em ordem decrescente
start_carries_any = Mova qualquer carta aberta,
    .text = com todas as que estão sobre ela, em ordem ou não.
start_carries_single = Mova uma carta por vez,
    .text = ou uma sequência, se houver espaço para movê-la carta por carta.
start_unbroken = Mantenha as sequências inteiras
    .text = sempre que der: as cartas só se movem juntas { $order }.
start_cells = Guarde uma carta
    .text = em uma célula para chegar às que estão embaixo dela.
start_leaves = Complete uma sequência
    .text = do rei ao ás, e ela sai da mesa.
start_filled_rows = Distribua uma fileira
    .text = do monte quando travar. Antes, toda coluna precisa ter uma carta.
start_pairs = Suba as cartas
    .text = a partir do ás, por cor. Cada par de casas A leva uma pilha vermelha e uma preta.
start_suits = Suba as cartas
    .text = a partir do ás, por naipe, para as casas A.
start_runs = Suba uma sequência
    .text = para uma casa { LETTER(13) }→{ LETTER(1) } quando ela for do rei ao ás.
start_rows = Distribua uma fileira
    .text = do monte quando travar.
start_draw = Compre
    .text =
        { $passes ->
            [endless] do monte, { at_a_time }, com quantas passadas quiser.
            [1] do monte, { at_a_time }. Você só tem uma passada.
           *[other] do monte, { at_a_time }. Você tem { $passes } passadas.
        }
at_a_time =
    { $draw ->
        [1] uma carta por vez
       *[other] { $draw } cartas por vez
    }
start_choice = Não tenha pressa de subir.
    .text =
        { $take_back ->
            [yes] Deixe uma carta nas colunas se outra precisar dela como apoio. Você também pode descê-la de volta.
           *[no] Deixe uma carta nas colunas se outra precisar dela como apoio. Depois de subir, ela não desce mais.
        }
table = A mesa
table_label =
    Uma mão nova, com { $foundations } fundações vazias acima de { $piles ->
        [1] uma coluna
       *[other] { $piles } colunas
    }.
cells = Células
    .text =
        { $cells ->
            [1] Uma casa que guarda uma carta.
           *[other] { $cells } casas que guardam uma carta cada.
        }
colours = Fundações de cor
    .text =
        { $pairs ->
            [1] Um par, que sobe a partir do ás.
           *[other] { $pairs } pares, que sobem a partir do ás.
        }
suits = Fundações
    .text =
        { $foundations ->
            [1] Uma pilha, que sobe a partir do ás.
           *[other] { $foundations } pilhas, que sobem a partir do ás.
        }
sequences = Fundações de sequência
    .text = Uma casa para cada sequência completa.
waste = Descarte
    .text = As cartas compradas do monte. Só a de cima pode ser jogada.
tableau = Colunas
piles =
    { $piles ->
        [1] É uma só, e é nela que o jogo acontece.
       *[other] São { $piles }, e é nelas que o jogo acontece.
    }
face_down_some = Uma carta fechada (virada para baixo) se abre assim que fica livre.
face_down_none = Todas as cartas ficam abertas (viradas para cima).
stock = Monte
stock_cards =
    { $cards ->
        [1] 1 carta
       *[other] { $cards } cartas
    }
stock_draws =
    { $draw ->
        [1] { stock_cards }, para comprar uma por vez.
       *[other] { stock_cards }, para comprar de { $draw } em { $draw }, ou menos no final.
    }
stock_passes =
    { $passes ->
        [endless] Quando acabar, toque nele para repô-lo com o descarte, sem embaralhar, quantas vezes quiser.
        [1] Você só passa por ele uma vez.
       *[other] Quando acabar, toque nele para repô-lo com o descarte, sem embaralhar. São { $passes } passadas ao todo.
    }
building = Em ordem decrescente
carrying = Mover várias cartas
breaking = Sequências quebradas
    .text = Você pode pôr uma carta onde ela não continua uma sequência, e muitas vezes precisa. Mas aí as cartas não se movem juntas: as de baixo escurecem e esperam até você tirá-la dali.
using_cells = Células
    .text = Uma célula guarda uma carta qualquer, até você jogá-la em uma coluna ou fundação. Esvazie as células assim que puder: elas são seu espaço para trabalhar.
spaces = Colunas vazias
    .text = As colunas vazias dão espaço para trabalhar: deixe cartas ali enquanto arruma outra coluna e depois tente esvaziá-las de novo.
dealing = Distribuir uma fileira
rows_land = As cartas novas caem sobre suas sequências, encaixando ou não, então arrume tudo antes.
drawing = Comprar { $draw } por vez
draw_top = Você vê todas as cartas que compra, mas precisa jogar a de cima para chegar à seguinte.
draw_shifts = Cada carta tirada do descarte desloca as que vêm depois, então na próxima passada outras ficam por cima.
climbing = Subir às fundações
sending = Sequências completas
finished_run = Quando uma sequência vai do rei ao ás { $order }, as 13 cartas sobem para uma fundação de sequência e nunca mais voltam.
choice = Fundação ou sequência?
choice_colours = Há { $cards } cartas 6 vermelhas, e o mesmo número de cada outro valor e cor. As fundações precisam de { $up } delas, e as sequências, de { $in_runs }. Você decide qual vai para onde, e o jogo está nessa escolha.
choice_suits = Há { $cards } cartas de cada valor. As fundações precisam de { $up } delas, e as sequências, de { $in_runs }; então pense antes de subir uma.
trap =
    { $runs ->
        [2] A armadilha da terceira sequência
       *[other] Uma sequência a mais
    }
    .text =
        A vitória tem { $runs ->
            [1] uma sequência de rei vermelho e uma de rei preto
           *[other] { $runs } sequências de rei vermelho e { $runs } de rei preto
        }. Subir mais uma da mesma cor é permitido, mas ela leva cartas de que as fundações precisam, e a partida está perdida. O jogo avisa antes.
scoring = A pontuação
points_turned = Abrir uma carta fechada vale 5.
points_waste = Jogar uma carta do descarte em uma coluna vale 5.
points_back_klondike = Descer uma carta custa 15.
points_back_diavolo = Descer uma carta custa 10.
points_redeal_klondike =
    { $draw ->
        [1] Cada reposição do monte custa 100.
       *[other] As duas primeiras reposições do monte são grátis, e as demais custam 20 cada.
    }
points_redeal_diavolo = Cada reposição do monte custa 50.
deal_numbers = Números das mãos
verdict =
    { $verdict ->
       *[yes] Sim.
        [no] Não.
        [beware] Cuidado.
    }
slot =
    { $kind ->
       *[t] { LETTER(13) }
        [f] { LETTER(1) }
        [s] { LETTER(13) }→{ LETTER(1) }
    }
picture_builds_alternate = Um 7 vermelho vai sobre um 8 preto.
picture_builds_suit = Um 7 vai sobre o 8 do seu naipe.
picture_builds_any = Um 7 vai sobre um 8.
picture_not_alternate = As cores devem se alternar.
picture_not_suit = O naipe tem de ser o mesmo.
picture_run = A sequência se move em bloco.
picture_space = Só um rei pode ir para uma coluna vazia.
picture_buried = O valete está enterrado sob o 4.
picture_carried = O valete leva junto o 4 e o 9.
picture_by_cell = Uma célula vazia permite mover duas cartas.
picture_by_space = Uma coluna vazia permite mover duas cartas.
picture_no_room = Três cartas pedem mais espaço.
picture_off_run = O 8 aceita qualquer 7.
picture_broken_run = Estas duas não formam sequência.
picture_cell = Uma célula vazia aceita qualquer carta.
picture_full_cell = Na célula só cabe uma carta.
picture_fan = Jogar o 5 libera o valete.
picture_colour = Ouros pode vir depois de copas.
picture_other_colour = Pilha vermelha continua vermelha.
picture_pair = Um ás preto completa o par.
picture_pair_taken = Este par já tem sua pilha vermelha.
picture_ace = Um ás começa a pilha.
picture_suit = A próxima carta do naipe.
picture_other_suit = A pilha segue no mesmo naipe.
picture_finished = Do rei ao ás, em bloco.
picture_wrong_rank = Tem de ser o valor logo abaixo.
picture_any_space = Não precisa ser um rei.
picture_either = Em cima, no 5, ou embaixo, no 7, onde pode receber outro 5?
picture_too_many =
    { $count ->
        [1] Um rei vermelho já subiu.
       *[other] { $count } reis vermelhos já subiram.
    }
move_label = { CAPITAL(NAME($moving, article: "the")) }, indo para { $target }
either_label = { CAPITAL(NAME($moving, article: "the")) }, indo para { $target } ou para { $other }
run_label = uma sequência { NAME($first, article: "of") } { NAME($last, article: "to") }
fan_label = { NAME($card, article: "the") }, no topo do descarte
card_label =
    { $kind ->
        [f] { NAME($card, article: "the") } em uma fundação
        [c] { NAME($card, article: "the") } em uma célula
       *[t] { NAME($card, article: "the") } em uma coluna
    }
empty_label =
    { $kind ->
        [f] uma fundação vazia
        [s] uma fundação de sequência
        [c] uma célula vazia
       *[t] uma coluna vazia
    }
beside_label = { $target }, ao lado { NAME($cards, article: "of") }
controls = Controles
drag = Arrastar
    .text = Leve uma carta ou sequência a um lugar destacado.
tap = Clique ou toque
    .text = Manda a carta para o melhor lugar. Quando há mesmo uma escolha, os lugares ficam destacados: escolha um.
tap_suit = Clique ou toque
    .text = Manda a carta ou sequência para o próprio naipe; se não der, para outro naipe; por último, para uma coluna vazia.
double_click = Clique duplo ou direito
    .text = Sobe uma carta.
crowded = Coluna apertada
    .text = Toque e segure para espalhar as cartas.
hint = Dica
    .text = Mostra uma boa jogada, usando só as cartas que você já viu.
ask = Ainda dá para ganhar?
    .text = O jogo olha as cartas ocultas, então a vitória passa a contar como vitória com ajuda.
ask_open = Ainda dá para ganhar?
    .text = O jogo procura a solução por você, então a vitória passa a contar como vitória com ajuda.
keyboard = Teclado
    .text = Toda jogada tem sua tecla. Aperte { $key } para ver a lista.
help_key = ?
strategy = Estratégia
odds = As chances
relatives = O resto da família
