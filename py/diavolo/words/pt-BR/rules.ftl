no_such_place = Este jogo não tem { NAME($place, article: "none") }
empty_source = Não há carta { NAME($place, article: "in") }
stock_empty = O monte está vazio
stock_not_empty = O monte precisa acabar antes de ser reposto
waste_empty = Não há cartas para repor o monte
no_redeals = O monte está vazio, e você não tem mais passadas
never_redeals = Neste jogo o monte não é reposto
space_before_deal = Para distribuir uma fileira, toda coluna precisa de uma carta, e { $place } está vazia
same_pile = As cartas já estão nessa pilha
to_stock = Não se pode pôr cartas { NAME($place, article: "in") }
from_stock = As cartas do monte precisam ser compradas antes
face_down = Uma carta fechada se abre quando fica livre
only_top = Só a carta de cima { NAME($place, article: "of") } pode ser movida
out_of_order = As cartas só se movem juntas se forem seguidas, em ordem decrescente e cores alternadas
not_one_suit = Esta carta está coberta. As cartas só se movem juntas se forem seguidas, em ordem decrescente e do mesmo naipe
not_descending = As cartas só se movem juntas se forem seguidas, em ordem decrescente
one_at_a_time = As cartas sobem para a fundação uma por vez
only_king = Só um rei pode ir para uma coluna vazia
on_ace = Nas colunas, nenhuma carta vai sobre um ás
king_needs_space = Um rei não vai sobre outra carta. Ele precisa de uma coluna vazia
misfit = { CAPITAL(KIND($card, article: "a")) } não vai sobre { KIND($onto, article: "a") }; precisa de { NAME($needs, article: "a") }
misfit_plain = { CAPITAL(NAME($card, article: "the")) } não vai sobre { NAME($onto, article: "the") }; precisa de { NAME($needs, article: "a") }
too_few_cells =
    Faltam células ou colunas vazias para mover { $count } cartas. { $limit ->
        [1] Agora só 1 carta pode ir para lá
       *[other] Agora só { $limit } cartas podem ir para lá
    }
too_few_spaces =
    Faltam colunas vazias para mover { $count } cartas. { $limit ->
        [1] Agora só 1 carta pode ir para lá
       *[other] Agora só { $limit } cartas podem ir para lá
    }
cell_holds_one = Em uma célula só cabe uma carta
between_cells = As cartas nunca passam de uma célula para outra
foundation_to_cell = Uma carta não pode ir de uma fundação para uma célula
misfit_up = { CAPITAL(NAME($card, article: "a")) } não vai sobre { NAME($onto, article: "a") }; esta fundação precisa de { NAME($needs, article: "a") }
only_ace = Só um ás pode começar uma fundação
pair_taken = Este par já tem uma fundação { COLOUR($card, gender: "f") }. Cada par leva um ás vermelho e um preto
foundation_complete = Esta fundação está completa
between_foundations = As cartas nunca passam de uma fundação para outra
no_take_back = Neste jogo as cartas nunca descem da fundação
run_stays = Uma sequência completa não pode voltar para as colunas
only_run = Aqui só vai uma sequência completa, do rei ao ás, em cores alternadas
only_suit_run = Aqui só vai uma sequência completa, do rei ao ás, de um só naipe
only_whole_run = Aqui só vai uma sequência completa, do rei ao ás
sequence_taken = Esta casa já tem uma sequência completa
