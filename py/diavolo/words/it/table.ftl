deal = Smazzata { $deal }
moves =
    { $count ->
        [one] 1 mossa
       *[other] { $count } mosse
    }
todays_deal = Smazzata di oggi
score = Punti { NUMBER($score, useGrouping: "true") }
score_to_beat = Punti { NUMBER($score, useGrouping: "true") }/{ NUMBER($beat, useGrouping: "true") }
points = { NUMBER($score, useGrouping: "true") }
dollars =
    { $is_loss ->
        [yes] −{ NUMBER($amount, useGrouping: "true") } $
       *[no] { NUMBER($amount, useGrouping: "true") } $
    }
dollars_to_beat = { $dollars } (batti { $beat })
running_total = Saldo { $dollars }
dollars_line = Ho fatto { $dollars } a { $deal }. Sai fare di meglio? { $link }
beaten_in_play = { $outcome }!
against_dollars =
    { $way ->
        [beaten] Hai battuto il punteggio di { $beat }
        [tied] Hai eguagliato il punteggio di { $beat }
       *[short] Hai mancato il punteggio di { $beat } per { $by }
    }
today =
    { $unplayed ->
        [yes] Oggi: ancora da giocare
       *[no] Oggi
    }
seated = { $game }, smazzata { $deal }.
mark_ace = { LETTER(1) }
mark_king = { LETTER(13) }
mark_run = { LETTER(13) }→{ LETTER(1) }
mark_redeal = Rigira
mark_spent = Vuoto
top = { CAPITAL($place) }: { $card }.
no_top = { CAPITAL($place) }: vuot{ ENDING($place) }.
pile_empty = { CAPITAL($place) }, vuot{ ENDING($place) }
face_up =
    { $up ->
        [one] 1 scoperta
       *[other] { $up } scoperte
    }
pile_hidden =
    { CAPITAL($place) }, { $down ->
        [one] 1 coperta
       *[other] { $down } coperte
    }, { face_up }
pile_open = { CAPITAL($place) }, { face_up }
pile_stacked =
    { $up ->
        [one] { CAPITAL($place) }, 1 carta
       *[other] { CAPITAL($place) }, { $up } carte
    }
pile_mixed =
    { $count ->
        [one] { $pile }, si sposta solo la carta in cima
       *[other] { $pile }, le { $count } in cima si spostano insieme
    }
has_run = { $pile }, con una scala completa pronta a salire
takes_run = { pile_empty }, accetta una scala completa, dal re all’asso
takes_ace = { pile_empty }, accetta { NAME($ace, article: "un") }
takes_any_ace = { pile_empty }, accetta qualsiasi asso
stock = Mazzo, { $state }
stock_draw = Pesca dal mazzo, { $state }
stock_deal = Distribuisci una fila dal mazzo, { $state }
stock_redeal = Rigira gli scarti, { $state }
stock_spent = il mazzo è vuoto e non restano altri giri
cards_left =
    { $count ->
        [0] mazzo vuoto
        [one] 1 carta rimasta
       *[other] { $count } carte rimaste
    }
passes_left =
    { $count ->
        [one] ancora 1 giro
       *[other] ancora { $count } giri
    }
last_pass = ultimo giro
only_pass = un solo giro
cards_and_passes = { cards_left }, { $passes }
rows_left =
    { $count ->
        [one] ultima fila
       *[other] { $count } distribuzioni
    }
run =
    { $count ->
        [one] { NAME($card, article: "il") } con un’altra carta
       *[other] { NAME($card, article: "il") } con altre { $count } carte
    }
finished_run = la scala completa { NAME($card, article: "del") }
onto = { NAME($place, article: "al") } { NAME($card, article: "sul") }
move = { NAME($cards, article: "il") } { NAME($source, article: "dal") } { NAME($target, article: "al") }
move_in_full = { NAME($card, article: "il") } { NAME($source, article: "dal") } { NAME($target, article: "al") }
to_draw = una pescata dal mazzo
to_deal = la distribuzione di una fila
to_redeal = un nuovo giro del mazzo
turned = { CAPITAL($move) }. Hai scoperto { NAME($card, article: "il") }.
uncovered = { CAPITAL($move) }. Hai liberato { NAME($card, article: "il") }.
emptied = { CAPITAL($move) }. Non restano carte { NAME($place, article: "nel") }.
drew = Hai pescato { NAME($cards, article: "il") }. { CAPITAL($stock) }.
dealt_row = Carte distribuite, da sinistra a destra: { $cards }. { CAPITAL($stock) }.
redealt = Scarti rigirati: { $stock }.
more_moves =
    { $count ->
        [one] E un’altra mossa.
       *[other] E altre { $count } mosse.
    }
did_undo = Hai annullato: { $step }.
did_redo = Hai ripetuto: { $step }.
did_redo_move = Mossa ripetuta. { $told }
step_back = il ritorno alla mossa { $number }
step_restart = il ritorno all’inizio
nothing_to_undo = Non c’è nulla da annullare
nothing_to_redo = Non c’è nulla da ripetere
nothing_to_restart = Sei già all’inizio della smazzata
undo_that = Annulla
holding = Hai in mano { NAME($cards, article: "il") }. Può andare { NAME($places, article: "al") }.
choices = Può andare { NAME($places, article: "al") }.
let_go = Carte rimesse a posto.
refused = { $why }.
either_or = Questa carta può andare in base o in una colonna. Tocca un posto evidenziato.
hint_move =
    { $count ->
        [one] La mossa: { $moves }.
       *[other] Le mosse: { $moves }.
    }
draws =
    { $count ->
        [one] una pescata
       *[other] { $count } pescate
    }
pause_to_redeal = Era l’ultima carta. Aspetta un attimo, poi premi ancora per rigirare gli scarti.
pause_to_deal = Una fila alla volta. Per distribuirne un’altra, aspetta un attimo e premi ancora.
none_chosen = Prima scegli una carta. Sulla tastiera, premi W per gli scarti o il numero di una colonna
no_pile_chosen = Prima scegli una carta. Sulla tastiera, premi il numero di una colonna
on_the_felt = Posa la carta su una colonna o una base. { CAPITAL(NAME($card, article: "il")) } può andare { NAME($place, article: "nel") }
space_takes = In una colonna vuota va qualsiasi carta o scala
cell_takes = In una cella libera va una sola carta, qualsiasi
waste_takes = Negli scarti vanno solo le carte pescate dal mazzo
foundation_takes = Solo { NAME($ace, article: "un") } può aprire questa base
card_has_moved = Quella carta si è appena spostata
not_up = Per ora nessuna base accetta { NAME($card, article: "un") }
nowhere = Non c’è posto per { NAME($card, article: "un") }. Serve { NAME($needs, article: "un") } su cui metterl{ ENDING($card) }
nowhere_no_cell = Le celle sono piene, e per appoggiare { NAME($card, article: "un") } serve { NAME($needs, article: "un") }
ace_nowhere = Nessuna base è libera per { NAME($card, article: "un") }. Nelle colonne può andare solo su { NAME($needs, article: "un") }
king_nowhere = A questo re serve una colonna vuota
king_settled = Questo re ha già una colonna tutta sua
finish = Concludi la partita
finish_not_certain = La vittoria non è ancora certa: restano carte da scoprire o da sistemare
won = Hai vinto!
won_text = Il diavolo si toglie il cappello.
won_spoken =
    Hai vinto in { $moves ->
        [one] 1 mossa
       *[other] { $moves } mosse
    }!
shared = Partita condivisa vinta
shared_text = Questa partita è iniziata con le mosse di un link, quindi non conta nella tua percentuale di vittorie.
shared_spoken =
    Partita condivisa vinta in { $moves ->
        [one] 1 mossa
       *[other] { $moves } mosse
    }.
with_help = con aiuto
won_today = Hai vinto la smazzata di oggi.
hints =
    { $count ->
        [one] 1 consiglio
       *[other] { $count } consigli
    }
without_undo = Senza annullare
without_hints = Senza consigli
first_win = La tua prima vittoria
best_score = Nuovo record di punti
best_time = Nuovo record di tempo
best_moves = Mai così poche mosse
wins_in_a_row = { $count } vittorie di fila
days_in_a_row =
    { $count ->
        [one] Primo giorno di una serie
       *[other] { $count } giorni di fila
    }
graded =
    { $grade ->
        [easy] Smazzata facile
        [medium] Smazzata media
       *[hard] Smazzata difficile
    }
against =
    { $way ->
        [beaten] Hai superato il punteggio di { NUMBER($beat, useGrouping: "true") }
        [tied] Hai eguagliato il punteggio di { NUMBER($beat, useGrouping: "true") }
       *[short] Hai mancato di { NUMBER($by, useGrouping: "true") } il punteggio di { NUMBER($beat, useGrouping: "true") }
    }
deal_again = Nuova partita
choose = Puoi spostare tutta la scala o solo questa carta. Tocca un posto evidenziato.
just_now = proprio ora
minutes_ago =
    { $count ->
        [one] un minuto fa
       *[other] { $count } minuti fa
    }
hours_ago =
    { $count ->
        [one] un’ora fa
       *[other] { $count } ore fa
    }
days_ago =
    { $count ->
        [one] un giorno fa
       *[other] { $count } giorni fa
    }
shared_label = Condivisa
play_again = Gioca di nuovo
play_from_start = Gioca dall’inizio
won_replay = Avevi già vinto questa smazzata, quindi questa vittoria risulta come partita ripetuta.
first_win_stands = Hai già vinto questa partita una volta. Questo è il risultato della prima vittoria.
won_shown = Hai usato «Mostrami» in questa smazzata, quindi la vittoria non vale per la tua serie.
won_late = Questa vittoria arriva tardi per la tua serie. Una smazzata vale se la inizi nel suo giorno e la vinci entro 24 ore.
won_in_time = Questa vittoria vale per il giorno in cui hai iniziato la smazzata.
early_refused = Non è stato possibile giocare una mossa fatta durante il caricamento. { $reason }
early_dropped = Le mosse fatte durante il caricamento non sono state giocate, perché la partita salvata o le impostazioni erano cambiate. Controlla le carte.

tip_start_no_stock = Trascina una carta, o toccala per mandarla nel posto migliore. Tutte le carte sono già sul tavolo.
tip_open_space = In una colonna vuota va qualsiasi carta, quindi conviene tenerne una.
tip_cells = Ogni cella libera tiene una carta finché non ti serve. Quando puoi, lascia vuote le celle.
tip_carry_single = Le carte si spostano una alla volta. Per spostare una scala in blocco servono abbastanza colonne vuote.
tip_carry_any = Ogni carta scoperta si può spostare, e porta con sé tutte quelle che ha sopra, in ordine o no.
tip_dollars = Ogni carta ti costa un dollaro finto, e ne rende 5 quando arriva in base.
tip_only_pass = Il mazzo si scorre una volta sola. Una carta che lasci passare potrebbe non tornare più.
