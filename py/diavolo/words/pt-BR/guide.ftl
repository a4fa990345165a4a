title = Como jogar { $game }
solitaire = Paciência
goal_runs = Tire dois baralhos da mesa. Metade das cartas sobe do ás ao rei em quatro fundações de cor. A outra metade deve formar quatro sequências, do rei ao ás, em cores alternadas.
goal_suits = Leve as { $cards } cartas para as { $foundations } fundações, cada uma de um só naipe, do ás ao rei.
goal_only_runs = Organize as { $cards } cartas em { $runs } sequências, cada uma do rei ao ás e de um só naipe.
start_down = Empilhe em ordem decrescente
    .text = e em cores alternadas. Só um rei pode ir para uma coluna vazia.
start_any = Empilhe em ordem decrescente
    .text = de valor. Qualquer carta ou sequência pode ir para uma coluna vazia.
start_one_suit = Fique no mesmo naipe
    .text = sempre que der: uma carta vai sobre qualquer naipe, mas só sequências de um mesmo naipe se movem em bloco.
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
            [endless]
                do monte, { $draw ->
                    [1] uma carta
                   *[other] { $draw } cartas
                } por vez, com quantas passadas quiser.
           *[other] do monte. Você tem { $passes } passadas.
        }
start_choice = Não tenha pressa de subir.
    .text =
        { $take_back ->
            [yes] Deixe uma carta nas colunas se outra precisar dela como apoio. Você também pode descê-la de volta.
           *[no] Deixe uma carta nas colunas se outra precisar dela como apoio. Depois de subir, ela não desce mais.
        }
table = A mesa
table_label = Uma mão nova: o monte e { $foundations } fundações vazias acima de { $piles } colunas, cada uma com a última carta aberta.
colours = Fundações de cor
    .text = Dois pares, que sobem a partir do ás.
suits = Fundações
    .text = { $foundations } pilhas, que sobem a partir do ás.
sequences = Fundações de sequência
    .text = Uma casa para cada sequência completa.
waste = Descarte
    .text = As cartas compradas do monte. A de cima pode ir para uma coluna ou uma fundação.
tableau = Colunas
    .text = São { $piles }, e é nelas que o jogo acontece. Uma carta fechada (virada para baixo) se abre assim que fica livre.
stock = Monte
    .text =
        { $deals_rows ->
            [yes] { $cards } cartas. Um toque distribui uma carta aberta em cada coluna, da esquerda para a direita, inclusive nas vazias. Não há reposição.
           *[no] { stock_draws } { stock_passes }
        }
stock_filled = Monte
    .text = { $cards } cartas, o bastante para { $deals } fileiras. Um toque distribui uma carta aberta em cada coluna. Não há reposição.
stock_draws =
    { $draw ->
        [1] { $cards } cartas, compradas uma por vez.
       *[other] { $cards } cartas, compradas de { $draw } em { $draw }, ou menos no final.
    }
stock_passes =
    { $passes ->
        [endless] Quando acabar, toque nele para repô-lo com o descarte, sem embaralhar, quantas vezes quiser.
       *[other] Quando acabar, toque nele para repô-lo com o descarte, sem embaralhar. São { $passes } passadas ao todo.
    }
building = Em ordem decrescente
    .text = Nas colunas, uma carta vai sobre outra de valor logo acima e da outra cor. As cartas nessa ordem formam uma sequência, que você pode mover inteira ou só a parte final. Só um rei, sozinho ou à frente de uma sequência, pode ir para uma coluna vazia.
building_any = Em ordem decrescente
    .text = Uma carta vai sobre qualquer outra de valor logo acima. Cartas seguidas de um mesmo naipe formam uma sequência, que você pode mover inteira ou só a parte final. Nada vai sobre um ás, e um rei só se move para uma coluna vazia.
mixing = Misturar naipes
    .text = Você pode empilhar sobre outro naipe, e muitas vezes precisa. Mas aí as cartas não se movem juntas: as que ficam sob a sequência escurecem e esperam até você tirá-la dali.
spaces = Colunas vazias
    .text = Uma coluna vazia aceita qualquer carta ou sequência, ou a parte final de uma. As colunas vazias dão espaço para trabalhar: deixe cartas ali enquanto arruma outra coluna e depois tente esvaziá-las de novo.
dealing_filled = Distribuir uma fileira
    .text = As cartas novas caem sobre suas sequências, encaixando ou não, então arrume tudo antes. O monte não distribui enquanto houver coluna vazia: ponha qualquer carta ali, nem que precise dividir uma sequência.
leaving = Sequências completas
    .text = Quando uma sequência vai do rei ao ás em um só naipe, ela sai da mesa de vez. Há uma configuração que a deixa embaixo até você mandar subir. Você começa com 500 pontos, paga 1 por jogada ou fileira distribuída e ganha 100 por sequência.
dealing = Distribuir uma fileira
    .text = Você pode distribuir quando quiser, mas as cartas novas caem sobre suas sequências, encaixando ou não. Só se move a sequência em ordem no fim da coluna; o resto espera até você desenterrá-lo.
drawing = Comprar { $draw } por vez
    .text = Você vê todas as cartas que compra, mas precisa jogar a de cima para chegar à seguinte. Cada carta tirada do descarte desloca as que vêm depois, então na próxima passada outras ficam por cima.
pairs = Subir, em pares
    .text = Uma fundação de cor começa com um ás e sobe nessa cor: o naipe nunca importa. As quatro formam dois pares, e cada par leva uma pilha vermelha e uma preta. { take_back }
climbing = Subir às fundações
    .text = Qualquer ás pode começar uma fundação vazia, que depois sobe no naipe desse ás. { take_back }
runs = Sequências completas
    .text = Quando uma sequência for do rei ao ás, suba as 13 cartas para uma fundação de sequência. Ela espera até você movê-la, e nunca mais volta.
choice = Fundação ou sequência?
    .text = Há quatro 6 vermelhos, e quatro de cada outro valor e cor. Dois devem terminar nas fundações e dois em sequências. Você decide qual vai para onde, e o jogo está nessa escolha.
trap = A armadilha da terceira sequência
    .text = A vitória tem duas sequências de rei vermelho e duas de rei preto. Subir uma terceira da mesma cor é permitido, mas ela leva cartas de que as fundações precisam, e a partida está perdida. O jogo avisa antes.
take_back =
    { $take_back ->
        [yes] A carta de cima de uma fundação pode descer de volta para as colunas.
       *[no] Uma carta que subiu nunca mais desce.
    }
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
picture_down = Um 7 vermelho vai sobre um 8 preto.
picture_same_colour = As cores devem se alternar.
picture_run = A sequência se move em bloco.
picture_space = Só um rei pode ir para uma coluna vazia.
picture_ordered_end = O 4 e o 3 estão em ordem.
picture_buried = O 9 está enterrado sob o 4.
picture_fan = Jogar o 5 libera o valete.
picture_colour = Ouros pode vir depois de copas.
picture_other_colour = Pilha vermelha continua vermelha.
picture_pair = Um ás preto completa o par.
picture_pair_taken = Este par já tem sua pilha vermelha.
picture_ace = Um ás começa a pilha.
picture_suit = A próxima carta do naipe.
picture_other_suit = A cor não basta.
picture_finished = Do rei ao ás, em bloco.
picture_rank = Um 7 vai sobre um 8.
picture_wrong_rank = Tem de ser o valor logo abaixo.
picture_suit_run = A sequência se move em bloco.
picture_any_suit = Qualquer naipe serve.
picture_mixed_run = Dois naipes não se movem juntos.
picture_any_space = Não precisa ser um rei.
picture_covered = O 9 está enterrado sob o 4.
picture_suit_finished = Do rei ao ás, em um só naipe.
picture_either = Em cima, no 5 vermelho, ou embaixo, no 7 preto, onde pode receber um 5 preto?
picture_third = Dois reis vermelhos já subiram.
move_label = { CAPITAL(NAME($moving, article: "the")) }, indo para { $target }
either_label = { CAPITAL(NAME($moving, article: "the")) }, indo para { $target } ou para { $other }
run_label = uma sequência { NAME($first, article: "of") } { NAME($last, article: "to") }
fan_label = { NAME($card, article: "the") }, no topo do descarte
card_label =
    { $kind ->
       *[t] { NAME($card, article: "the") } em uma coluna
        [f] { NAME($card, article: "the") } em uma fundação
    }
empty_label =
    { $kind ->
       *[t] uma coluna vazia
        [f] uma fundação vazia
        [s] uma fundação de sequência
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
keyboard = Teclado
    .text = Toda jogada tem sua tecla. Aperte { $key } para ver a lista.
help_key = ?
strategy = Estratégia
odds = As chances
relatives = O resto da família
