open = Inserir suas cartas
open_detail = Receba dicas para uma partida com cartas de verdade ou de outro site.
title = Inserir suas cartas
about = Copie uma partida com cartas de verdade, ou de outro site, e receba dicas para ela. Você só insere as cartas que consegue ver.
saved = Mesas que você inseriu
which_game = Qual jogo você está jogando?
not_saved_here = Essa mesa só está salva no aparelho em que foi inserida. Use Compartilhar nele para obter um link que funcione em qualquer lugar
title_cards = { $game }: insira as cartas
type_or_paste = Toque no valor da carta e depois no naipe. Ou digite códigos como 7H 10S, ou cole uma partida inteira.
enter_text = Inserir
remove = Tirar carta
start = Começar a jogar
row =
    { $kind ->
        [f] Fundações
        [s] Sequências completas
        [c] Células
        [w] Descarte
        [stock] Monte
       *[t] Coluna { $number }
    }
row_detail =
    { $kind ->
        [f] A carta de cima de cada uma
        [s] O rei de cada uma
        [w] Todas as cartas, de baixo para cima
        [stock] Cartas restantes: { $count }
       *[c] Uma carta em cada
    }
face_down =
    { $count ->
        [1] 1 fechada
       *[other] { $count } fechadas
    }
fewer_face_down = Uma carta fechada a menos
more_face_down = Uma carta fechada a mais
pass = Passada
pass_detail = Em qual passada pelo monte você está
pass_number = Passada { $number }
slot_card = { NAME($place, article: "none") }: { $card }
slot_blank = Inserir a carta { NAME($place, article: "of") }
slot_add = Adicionar uma carta { NAME($place, article: "to") }
placed = { CAPITAL($card) }: { NAME($place, article: "none") }.
too_often = { CAPITAL(NAME($card, article: "the")) } aparece { $count } vezes na mesa, e este jogo só tem { $limit }
not_in_game = Este jogo não tem { $card }
needs_card = { CAPITAL($place) } ainda precisa de uma carta aberta
too_many_cards =
    { $count ->
        [1] Há 1 carta a mais na mesa
       *[other] Há { $count } cartas a mais na mesa
    }
cards_missing =
    { $count ->
        [1] Falta 1 carta. Ponha-a em uma coluna ou fundação
       *[other] Faltam { $count } cartas. Ponha-as nas colunas ou nas fundações
    }
which_turned = Que carta se abriu { NAME($place, article: "in") }?
which_drawn = Que carta você comprou?
which_of_drawn = Que cartas você comprou? Informe a carta { $number } de { $count }, com a de cima por último.
which_dealt = Que carta caiu { NAME($place, article: "in") }?
given = Até agora
type_card = Toque no valor e depois no naipe. Ou digite o código, como 7H ou 10S.
cards_wanted =
    { $count ->
        [1] Informe 1 carta, como 7H
       *[other] Informe até { $count } cartas, como 7H 10S
    }
other_is_wrong = Errei uma carta anterior
table_label = Suas cartas
playing = Estas são as cartas que você inseriu. Toque em Dica para ver um plano.
edit = Editar
change_card = Carta errada
needs_every_card =
    Para responder ou mostrar como ganhar, o computador precisa de todas as cartas, e { $count ->
        [1] ainda falta saber 1.
       *[other] ainda falta saber { $count }.
    } O botão Dica funciona mesmo assim.
next_move =
    A seguir: { $move }. { $count ->
        [1] Falta 1 jogada para ganhar.
       *[other] Faltam { $count } jogadas para ganhar.
    }
losing_run = Subir esta sequência custaria a partida, pois as fundações precisam das cartas dela.
send_anyway = Subir mesmo assim
link_about = Este link abre sua mesa como ela está, para qualquer pessoa.
won = Você ganhou!
not_counted = As mesas que você insere não contam nas suas estatísticas.
another = Inserir outra
