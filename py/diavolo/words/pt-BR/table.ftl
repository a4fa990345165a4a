deal = Mão { $deal }
moves =
    { $count ->
        [1] 1 jogada
       *[other] { $count } jogadas
    }
todays_deal = Mão de hoje
score = Pontos { NUMBER($score, useGrouping: "true") }
score_to_beat = Pontos { NUMBER($score, useGrouping: "true") }/{ NUMBER($beat, useGrouping: "true") }
points = { NUMBER($score, useGrouping: "true") }
dollars =
    { $is_loss ->
        [yes] −${ NUMBER($amount, useGrouping: "true") }
       *[no] ${ NUMBER($amount, useGrouping: "true") }
    }
dollars_to_beat = { $dollars } (meta: { $beat })
running_total = Saldo { $dollars }
dollars_line = Fiz { $dollars } no { $deal }. Você consegue mais? { $link }
beaten_in_play = { $outcome }!
against_dollars =
    { $way ->
        [beaten] Você superou a pontuação de { $beat }
        [tied] Você igualou a pontuação de { $beat }
       *[short] Você ficou a { $by } da pontuação de { $beat }
    }
today =
    { $unplayed ->
        [yes] Hoje: você ainda não jogou
       *[no] Hoje
    }
seated = { $game }, mão { $deal }.
mark_ace = { LETTER(1) }
mark_king = { LETTER(13) }
mark_run = { LETTER(13) }→{ LETTER(1) }
mark_redeal = Repor
mark_spent = Vazio
label = { CAPITAL(NAME($place, article: "none")) }
top = { label }: { NAME($card, article: "none") }.
no_top = { label }: sem cartas.
pile_empty = { label }, sem cartas
face_up =
    { $up ->
        [1] 1 aberta
       *[other] { $up } abertas
    }
pile_hidden =
    { label }, { $down ->
        [1] 1 fechada
       *[other] { $down } fechadas
    }, { face_up }
pile_open = { label }, { face_up }
pile_stacked =
    { $up ->
        [1] { label }, 1 carta
       *[other] { label }, { $up } cartas
    }
pile_mixed =
    { $count ->
        [1] { $pile }, só a de cima pode ser movida
       *[other] { $pile }, as { $count } de cima se movem juntas
    }
has_run = { $pile }, com uma sequência completa pronta para subir
takes_run = { pile_empty }, aceita uma sequência completa, do rei ao ás
takes_ace = { pile_empty }, aceita { NAME($ace, article: "a") }
takes_any_ace = { pile_empty }, aceita qualquer ás
stock = Monte, { $state }
stock_draw = Comprar do monte, { $state }
stock_deal = Distribuir uma fileira do monte, { $state }
stock_redeal = Repor o monte, { $state }
stock_spent = o monte está vazio, e não restam passadas
cards_left =
    { $count ->
        [1] resta 1 carta
       *[other] restam { $count } cartas
    }
passes_left =
    { $count ->
        [1] resta 1 passada
       *[other] restam { $count } passadas
    }
last_pass = última passada
only_pass = passada única
cards_and_passes =
    { $count ->
        [1] 1 carta por sair
       *[other] { $count } cartas por sair
    }, { $passes }
rows_left =
    { $count ->
        [1] última fileira
       *[other] restam { $count } fileiras
    }
run =
    { $count ->
        [1] { NAME($card, article: "the") } e mais 1 carta
       *[other] { NAME($card, article: "the") } e mais { $count } cartas
    }
finished_run = a sequência completa { NAME($card, article: "of") }
onto = { $place } sobre { NAME($card, article: "the") }
move = { NAME($cards, article: "the") } { NAME($source, article: "of") } para { $target }
move_in_full = mover { NAME($card, article: "the") } { NAME($source, article: "of") } para { $target }
to_draw = comprar do monte
to_deal = distribuir uma fileira
to_redeal = repor o monte
turned = { CAPITAL($move) }. Abriu { NAME($card, article: "the") }.
uncovered = { CAPITAL($move) }. Ficou livre { NAME($card, article: "the") }.
emptied = { CAPITAL($move) }. { CAPITAL($place) } ficou sem cartas.
drew = Você comprou { NAME($cards, article: "the") }. { CAPITAL($stock) }.
dealt_row = Fileira distribuída, da esquerda para a direita: { NAME($cards, article: "none") }. { CAPITAL($stock) }.
redealt = Monte reposto: { $stock }.
more_moves =
    { $count ->
        [1] E mais 1 jogada.
       *[other] E mais { $count } jogadas.
    }
did_undo = Desfeito: { $step }.
did_redo = Refeito: { $step }.
did_redo_move = Refeito: { $told }
step_back = a volta à jogada { $number }
step_restart = o reinício
nothing_to_undo = Não há nada para desfazer
nothing_to_redo = Não há nada para refazer
nothing_to_restart = Você já está no início da mão
undo_that = Desfazer
holding = Você pegou { NAME($cards, article: "the") }. Pode ir para { $places }.
choices = Pode ir para { $places }.
let_go = De volta ao lugar.
refused = { $why }.
either_or = Esta carta pode ir para uma fundação ou para uma coluna. Toque em um lugar destacado.
hint_move =
    { $count ->
        [1] A jogada: { $moves }.
       *[other] As jogadas: { $moves }.
    }
draws =
    { $count ->
        [1] comprar uma vez
       *[other] comprar { $count } vezes
    }
pause_to_redeal = Essa foi a última carta. Espere um instante e toque de novo para repor o monte.
pause_to_deal = Uma fileira por vez. Para distribuir outra, espere um instante e toque de novo.
none_chosen = Escolha uma carta primeiro. No teclado, aperte W para o descarte, ou o número de uma coluna
no_pile_chosen = Escolha uma carta primeiro. No teclado, aperte o número de uma coluna
on_the_felt = Solte a carta sobre uma pilha. { CAPITAL(NAME($card, article: "the")) } pode ir para { $place }
space_takes = Qualquer carta ou sequência pode ir para uma coluna vazia
cell_takes = Uma célula aceita uma carta qualquer
waste_takes = O descarte só recebe cartas compradas do monte
foundation_takes = Só { NAME($ace, article: "a") } pode começar esta fundação
card_has_moved = Essa carta acabou de se mover
not_up = Nenhuma fundação aceita { NAME($card, article: "a") } agora
nowhere = { CAPITAL(NAME($card, article: "a")) } não tem para onde ir. Precisa de { NAME($needs, article: "a") } como apoio
nowhere_no_cell = As células estão cheias, e { NAME($card, article: "a") } precisa de { NAME($needs, article: "a") } como apoio
ace_nowhere = Não há fundação livre para { NAME($card, article: "a") }. Nas colunas, ele precisa de { NAME($needs, article: "a") } como apoio
king_nowhere = Este rei precisa de uma coluna vazia
king_settled = Este rei já tem sua própria coluna
finish = Terminar a partida
finish_not_certain = A vitória ainda não é certa: há cartas para abrir ou para encaixar
won = Você ganhou!
won_text = O diabo tira o chapéu.
won_spoken = Você ganhou em { $moves } jogadas!
shared = Partida compartilhada ganha
shared_text = Esta partida começou com jogadas de um link, então ela não conta na sua taxa de vitórias.
shared_spoken = Partida compartilhada ganha em { $moves } jogadas.
with_help = com ajuda
won_today = Você ganhou a mão de hoje.
hints =
    { $count ->
        [1] 1 dica
       *[other] { $count } dicas
    }
without_undo = Sem desfazer
without_hints = Sem dicas
first_win = Sua primeira vitória
best_score = Recorde de pontos
best_time = Recorde de tempo
best_moves = Menos jogadas do que nunca
wins_in_a_row = { $count } vitórias seguidas
days_in_a_row =
    { $count ->
        [1] Primeiro dia da série
       *[other] { $count } dias seguidos
    }
graded =
    { $grade ->
        [easy] Mão fácil
        [medium] Mão média
       *[hard] Mão difícil
    }
against =
    { $way ->
        [beaten] Você superou a pontuação de { NUMBER($beat, useGrouping: "true") }
        [tied] Você igualou a pontuação de { NUMBER($beat, useGrouping: "true") }
       *[short] Você ficou a { NUMBER($by, useGrouping: "true") } da pontuação de { NUMBER($beat, useGrouping: "true") }
    }
deal_again = Próxima mão
choose = Você pode mover a sequência toda ou só esta carta. Toque em um lugar destacado.
just_now = agora mesmo
minutes_ago =
    { $count ->
        [1] há um minuto
       *[other] há { $count } minutos
    }
hours_ago =
    { $count ->
        [1] há uma hora
       *[other] há { $count } horas
    }
days_ago =
    { $count ->
        [1] há um dia
       *[other] há { $count } dias
    }
shared_label = Compartilhada
play_again = Jogar de novo
play_from_start = Jogar desde o início
won_replay = Você já tinha ganhado esta mão, então esta vitória aparece como repetição.
first_win_stands = Você já ganhou esta partida uma vez. Este é o resultado daquela primeira vitória.
won_shown = Você usou “Ver como” nesta mão, então esta vitória não conta para a sua série.
won_late = Esta vitória chegou tarde para a sua série. Uma mão conta se você a começa no próprio dia e ganha em até 24 horas.
won_in_time = Esta vitória conta para o dia em que você começou a mão.
early_refused = Não foi possível fazer uma jogada feita enquanto o jogo carregava. { $reason }
early_dropped = O que você fez enquanto o jogo carregava não foi jogado, porque a partida salva ou as configurações mudaram. Confira as cartas.
tip_start_no_stock = Arraste uma carta, ou toque nela para mandá-la ao melhor lugar. Todas as cartas já estão na mesa.
tip_open_space = Qualquer carta pode ir para uma coluna vazia, então vale a pena manter uma.
tip_cells = Cada célula guarda uma carta até você precisar dela. Deixe as células vazias sempre que der.
tip_carry_single = As cartas se movem uma por vez. Uma sequência só vai de uma vez se houver colunas vazias suficientes.
tip_carry_any = Qualquer carta aberta pode ser movida, e leva junto todas as que estão sobre ela, em ordem ou não.
tip_dollars = Cada carta custa um dólar de mentira e rende $5 quando chega a uma fundação.
tip_only_pass = Você só passa pelo monte uma vez. Uma carta que você pula pode se perder de vez.
