learn = Impara
learn_detail = Corso e rompicapo
next_step = Prossimo passo: { $step }
stages_done = Tappe del corso: { $count } su { $of }
stage =
    { $done ->
        [yes] Tappa { $number }, fatta
       *[no] Tappa { $number }
    }
lesson = Le regole
lesson_detail = una lezione di 3 minuti
own_mistakes = I tuoi errori
mistakes_due = { $count } da riprovare
more_drills = altri esercizi
all_solved = finali da risolvere
practice = Altro allenamento
drills = Esercizi
puzzles_detail = Finali da risolvere
solved = Svolti: { $count } su { $of }
drills_about = Ogni esercizio è una scelta da fare a metà partita. Le carte che vedi ti dicono qual è la via migliore.
mistakes_waiting =
    { $count ->
        [0] Gli errori delle tue partite tornano come esercizi nei giorni seguenti, finché non li correggi.
        [one] Un errore delle tue partite continuerà a tornare, finché non lo correggi.
       *[other] { $count } errori delle tue partite continueranno a tornare, finché non li correggi.
    }

keep_down = Tieni giù una carta
    .rule = Tieni una carta nelle colonne finché è l’unico appoggio per una che deve ancora uscire. Mandala in base solo se così sblocchi una mossa.
take_back = Riprendi una carta
    .rule = Prima di pescare, guarda le basi. Riprendi una carta se poi puoi spostare quella degli scarti o un’intera colonna.
dig_deep = Scava a fondo
    .rule = Se puoi scegliere, muovi dalla colonna con più carte coperte. Gioca per ultima la carta degli scarti.
third_run = Conta i re
    .rule = Manda in base due scale con re rossi e due con re neri, mai una terza. Prima dell’ultimo giro, non dare l’ultima colonna vuota a un re pescato del colore che ha più scale.
plan_pass = Studia l’ultimo giro
    .rule = All’ultimo giro, guarda le prossime { $count } carte del mazzo. Scegli la mossa che ti fa giocare più carte.
missed_move = Non perdere mosse
    .rule = Prima di pescare, prova la carta degli scarti e ogni colonna.
make_way = Fai spazio
    .rule = Prima di pescare, chiediti se, mandando una carta in base o spostando parte di una scala, ne liberi un’altra.
keep_place = Tieni il posto
    .rule = Prima di occupare un posto, chiediti quale altra carta lo aspetta.

example = Esempio
drill_of = Esercizio { $number } di { $count }
whole_deal = Una partita intera
show_how = Fammi vedere
guided =
    La tentazione: { $tempting }.
    C’è di meglio. { $reason }
your_turn = Tocca a te
next_drill = Prossimo
next = Avanti
play_deal = Fai una partita
skip_deal = Salta la partita
skip_deal_detail = La partita intera che chiude «{ $stage }»
about_deal = Prova qui la tua nuova abitudine. { $rule }
stage_won = Hai finito questa tappa del corso.
next_stage = Prossima tappa

drill = Esercizio { $number }
task = Trova la mossa migliore. Può anche essere pescare.
task_last_pass = È l’ultimo giro. Trova la mossa migliore.
coming_cards = Le prossime carte del mazzo sono { $cards }.
go_on = Bene. Ora fai la mossa che hai preparato.
right = Esatto!
found = { FOUND($reason) }
worth = Vittorie di un giocatore medio: { $best }% invece di { $tempting }%.
press = Premi «{ $button }» per continuare.
tempting = È allettante, ma la probabilità di un giocatore medio scende da { $best }% a { $tempting }%
wrong = C’è una mossa migliore. Riprova
idle = La mossa è consentita, ma qui conta di più un’altra scelta

own_label = La tua partita
own_title = Smazzata { $deal }, mossa { $number }
same_again = È quello che avevi giocato allora. C’è una mossa migliore
mended = Questo esercizio non tornerà più.
comes_back = Questo esercizio tornerà un altro giorno.

better_play = Conviene { $better }.
    .found = Hai fatto bene a { $better }.
plain_reason = La mossa migliore: { $move }.
third_run_stays = Sono già salite due scale con { PLURAL($king) }, quindi le carte { NAME($source, article: "del") } servono alle basi.
    .found = { third_run_stays }
run_may_go =
    Manda in base la scala { NAME($source, article: "del") }: { $count ->
        [0] non ne è salita nessuna
       *[other] ne è salita solo una
    } con { NAME($king, article: "un") }.
    .found = Quella scala poteva salire: per vincere ne servono due con { PLURAL($king) }.
space_for_other_king = Ci sono già più scale con { PLURAL($king) }, quindi tieni l’ultima colonna vuota per { NAME($other, article: "un") }.
    .found = Ci sono già più scale con { PLURAL($king) }: hai fatto bene a non dare loro l’ultima colonna vuota.
place_for_coming_card =
    { $count ->
        [one] Alla prossima pescata
       *[other] Tra { $count } pescate
    } esce { NAME($card, article: "un") }, per l’ultima volta. { $has_place ->
        [yes] Tieni libero il suo posto.
       *[no] Prepara subito il suo posto.
    }
    .found = Esce { NAME($card, article: "un") } per l’ultima volta, e il suo posto è pronto.

bad_drill = L’esercizio { $text } non esiste: gli esercizi vanno da 1 a { $last }
bad_stage = Il corso non ha una tappa { $text }
heading = Esercizio { $number }: { $theme }
ways = La via migliore: { $best }. La tentazione: { $tempting }.
