title_menu = Menu
title_settings = Impostazioni
title_keys = Scorciatoie da tastiera
title_guide = Come si gioca
title_games = Scegli un gioco
title_new = Scegli una smazzata
title_reset = Azzerare le statistiche?
title_share = Condividi
title_pause = In pausa
title_feedback = Segnalazioni
title_data = Esporta e importa
title_losing-run = Questa scala ti farebbe perdere
machine_made = Le traduzioni dall’inglese sono automatiche. Se trovi un errore, manda una correzione da Segnalazioni.
language_unreached = Non è stato possibile scaricare la lingua. Controlla la connessione.
games = Scegli un gioco
games_detail = Un altro tipo di solitario
today = Oggi
today_detail = Smazzate e rompicapo del giorno
today_detail_no_puzzle = Una nuova smazzata ogni giorno
lesson = Impara in 3 minuti
puzzles = Rompicapo
new = Scegli una smazzata
new_detail = Facile, difficile o le tue carte
new_detail_ungraded = Risolvibile o con le tue carte
statistics = Statistiche
settings = Impostazioni
waste = Gli scarti
counter = Contacarte
share = Condividi
pause = Pausa
paused = Il tempo è fermo e le carte restano nascoste finché non riprendi.
end_pause = Riprendi a giocare
help = Fatti aiutare
guide = Come si gioca
keys = Scorciatoie da tastiera
data = Esporta e importa
feedback = Segnalazioni
about = Informazioni
exit_full_screen = Esci da schermo intero
version = Versione { $version }.
key = Tasto
key_does = Che cosa fa
games_kept = Ogni gioco ha i suoi salvataggi e le sue statistiche.
winnable = Smazzata risolvibile
winnable_detail = Ha di sicuro una soluzione
random = Smazzata a caso
random_detail = Potrebbe non avere soluzione
kind_kept = D’ora in poi «Nuova partita» darà il tipo di smazzata che scegli qui.
graded = Scegli la difficoltà. Tutte queste smazzate si possono vincere
ungraded = Oppure di qualsiasi difficoltà
grade =
    { $grade ->
        [easy] Facile
        [medium] Media
       *[hard] Difficile
    }
deal_number = Numero della smazzata
deal_it = Gioca
unfinished = Partite in sospeso
resume_deal = Riprendi la smazzata { $deal }
begun = iniziata { $when }
last_played = ultima mossa { $when }
puzzle = Rompicapo
todays_puzzle = Rompicapo di oggi
other_dailies = Smazzate del giorno di ogni gioco
puzzles_about = Ogni rompicapo è un finale di partita a carte scoperte. La mossa più ovvia fa perdere: cerca quella che fa vincere.
puzzles_solved = Risolti: { $count } su { $of }
by_idea = Per tema
all_puzzles = Tutti i rompicapo
puzzle_range = { $first }–{ $last }
solved = Risolto
puzzle_rating = Il tuo livello è { $rating }
no_puzzle_rating = Provane uno per sapere il tuo livello
course = Il corso
stages_done =
    { $count ->
        [0] Comincia da qui
       *[other] Tappe fatte: { $count } su { $of }
    }
dailies_about =
    { $proven ->
        [yes] Le smazzate sono uguali per tutti, e si possono vincere.
       *[no] Le smazzate sono uguali per tutti.
    } La serie conta i giorni di fila in cui ne vinci una. Hai 24 ore dalla prima mossa. Se vinci la smazzata di un giorno passato, il calendario cerchia quel giorno, ma la serie non cambia.
day_streak =
    { $count ->
        [0] Vinci una delle partite di oggi per iniziare una serie.
       *[other]
            { $count ->
                [one] Serie di 1 giorno.
               *[other] Serie di { $count } giorni.
            } { $won ->
                [yes] A domani!
               *[no] Vinci oggi per non interromperla.
            }
    }
standing =
    { $standing ->
        [won] Vittoria
        [late] Vittoria in ritardo
        [shown] Vittoria con «Mostrami»
        [begun] Iniziata
       *[unplayed] Da giocare
    }
days_deal = Smazzata: { DATE($day, style: "day") }
day = { DATE($day) }
day_standing =
    { $standing ->
        [won] { day }, vittoria
        [late] { day }, vittoria in ritardo
       *[other] { day }
    }
month = { CAPITAL(DATE($day, style: "month")) }
earlier_month = Mese precedente
later_month = Mese successivo
all_games = Tutti i giochi
game = Gioco
percent = { $percent }%
rate_over_time = Andamento delle vittorie, sulle ultime { $count } partite: da { $first }% a { $last }%
best_score = Miglior punteggio
running_total = Saldo totale
time_played = Tempo di gioco
by_grade = Risultati per difficoltà
grade_heading = Smazzate
accuracy_about = La precisione va da 0 a 100. Misura le tue scelte, senza contare la fortuna.
accuracy_of_one = Nell’ultima partita la tua precisione è stata { $accuracy }.
accuracy_trend =
    { $count ->
        [one] Nell’ultima partita la tua precisione è stata { $accuracy }
       *[other] Nelle ultime { $count } partite la tua precisione media è stata { $accuracy }
    }, { $way ->
        [up] in aumento rispetto a { $before }
        [down] in calo rispetto a { $before }
       *[level] come prima
    }.
games_ago =
    { $count ->
        [one] 1 partita prima
       *[other] { $count } partite prima
    }
latest_game = Ultima partita
practise_habit = Esercitati
habit = Un’abitudine da correggere
habit_count =
    { $count ->
        [one] È stato il tuo errore più grave in una partita recente.
       *[other] È stato il tuo errore più grave in { $count } delle tue ultime partite.
    }
reset = Azzera le statistiche…
reset_about =
    { $puzzles ->
        [yes] Risultati, record e precisione di tutti i giochi saranno cancellati. Restano le partite salvate, il corso, i rompicapo e il calendario. Per tenerne una copia, premi prima «Esporta in un file».
       *[no] Risultati e record di tutti i giochi saranno cancellati. Restano le partite salvate e il calendario. Per tenerne una copia, premi prima «Esporta in un file».
    }
keep_statistics = Conservale
reset_now = Cancellale
reset_done = Statistiche azzerate.
played = Giocate
won = Vinte
win_rate = % di vittorie
streak = Serie
best_streak = Serie migliore
won_without_undo = Vinte senza annullare
best_time = Miglior tempo
fewest_moves = Minimo di mosse
won_with_help = Vinte con aiuto
nothing_yet = –
no_results = Qui appariranno i tuoi risultati. Una partita conta dalla prima mossa.
recent_results = Ultimi risultati
recent_deals = Ultime smazzate
outcome =
    { $outcome ->
        [won] Vinta
        [helped] Vinta con aiuto
        [lost] Non vinta
        [replay] Partita ripetuta
        [shared] Partita condivisa
       *[playing] In corso
    }
legend = { outcome }: { $count }
how_counted =
    Ogni smazzata conta una volta, dalla prima mossa. Le partite ripetute e le partite condivise non cambiano né la percentuale di vittorie né la serie. { $dollars ->
        [yes] Per il saldo totale e il miglior punteggio valgono anche le partite che non vinci.
       *[no] Per i record di punti e di tempo valgono solo le vittorie senza consigli.
    }
result = Il tuo risultato, senza le tue mosse
copy_result = Copia il risultato
share_with = Condividi…
result_deal = { $game }, smazzata { $deal }
result_day = { $game }, smazzata del giorno { day }
result_line =
    Ho vinto a { $deal }: { NUMBER($score, useGrouping: "true") } punti in { $time }, { $helped ->
        [yes] con l’aiuto del risolutore
       *[no]
            { $hints ->
                [0] senza consigli
                [one] con 1 consiglio
               *[other] con { $hints } consigli
            }
    }. Sai fare di meglio? { $link }
embed = Incorpora il gioco
embed_about = Incolla questa riga nella tua pagina. È gratis e non traccia nessuno.
embed_line = La riga da incollare
copy_embed_line = Copia la riga
embed_example = Guarda un esempio
deal_link = Questa smazzata, dall’inizio
copy_deal_link = Copia il link della smazzata
game_link = Questa partita, con le tue mosse
copy_game_link = Copia il link della partita
too_long_to_share = Un link contiene al massimo { NUMBER($limit, useGrouping: "true") } mosse, e questa partita ne ha di più.
copied = Copiato.
copy_failed = Il testo è selezionato: copialo da lì.
report = Segnalazione
copy_report = Copia la segnalazione
report_text =
    Che cosa è successo:

    Versione: { $version } ({ $release })
    Browser: { $browser }
    Partita: { $link }
open_contact = Copia e scrivici
feedback_contact = Incolla questa segnalazione nel tuo messaggio. Non parte nulla finché non lo invii tu.
feedback_alone = Copia questa segnalazione e mandala a chi gestisce il sito. Da qui non parte nulla.
data_kept = Partite, statistiche e impostazioni sono conservate solo in questo browser. Per portarle in un altro browser, esportale da qui e importa lì il file.
export = Esporta in un file
exported = Il file sta arrivando tra i tuoi download.
import = Importa un file
import_adds = Ciò che importi si aggiunge alle partite e ai risultati già presenti.
imported_nothing = Le partite e i risultati di quel file erano già tutti qui.
imported =
    Importazione riuscita: { $games ->
        [one] 1 partita salvata
       *[other] { $games } partite salvate
    } e { $results ->
        [one] 1 risultato
       *[other] { $results } risultati
    } in più.
kept_aside =
    { $count ->
        [one] 1 elemento salvato non si può aprire. Non è stato cancellato e viene incluso nelle esportazioni.
       *[other] { $count } elementi salvati non si possono aprire. Non sono stati cancellati e vengono inclusi nelle esportazioni.
    }
bad_file = Non è cambiato nulla. { $cause }.
file_too_large = Il file supera { $limit } MB
file_not_json = Il file non è del tipo giusto, oppure ne manca una parte
file_not_ours = Il file non è stato esportato da questo gioco
file_newer = Per questo file serve una versione più recente del sito
no_room = In questo browser non c’è spazio per tutto il contenuto del file
importing = Controllo del file: { $percent }%
import_stopped = Importazione interrotta. Non è cambiato nulla.
entry_unread =
    { $fault ->
        [newer] L’elemento salvato { $key } richiede una versione più recente del sito. Non è stato cancellato.
       *[damaged] L’elemento salvato { $key } è danneggiato. Non è stato cancellato.
    }
entry_unplayable = La partita a { $game }, smazzata { $deal }, non si può aprire. Non è stata cancellata. { $cause }.
more_aside =
    { $count ->
        [one] Un altro elemento non si può aprire.
       *[other] Altri { $count } elementi non si possono aprire.
    }
other_settings = Il file ha impostazioni diverse. Vuoi usarle qui?
setting = { $name }: «{ $value }»
take_settings = Usa quelle del file
keep_settings = Tieni le mie
settings_taken = Ora usi le impostazioni del file.
settings_kept = Le tue impostazioni non sono cambiate.
waste_order =
    { $count ->
        [0] Non ci sono scarti.
        [one] Negli scarti c’è una carta.
       *[other] { $count } carte, nell’ordine in cui sono uscite. L’ultima è in cima.
    }
stock_order = Queste carte sono ancora nel mazzo. La prima è la prossima a uscire.
counter_about = Qui vedi dove sono le carte già uscite. «In base» indica quelle sulle basi, «Tavolo» quelle scoperte nelle colonne.
counter_about_table = Qui vedi dove sono le carte già uscite. «Tavolo» indica quelle scoperte nelle colonne.
count_rank = Valore
losing_run = Hai già mandato in base due scale che iniziano con { PLURAL($king) }. Per vincere, le altre due devono iniziare con { PLURAL($other) }. Le carte di questa scala servono sulle basi per colore.
keep_run = Lasciala lì
send_run = Mandala lo stesso
show_me_detail = Guarda come si può vincere la partita da qui.
take_me_back_detail = Torna all’ultimo punto in cui potevi ancora vincere.
review_detail = Ripercorri le tue mosse e scopri quali sono state decisive.
dealt_day = La smazzata del giorno { day }.
type_a_number = Scrivi un numero da 1 a { $last }
exported_in_frame = Se il file non viene scaricato, questo sito non lo consente. Riprova dalla pagina del gioco.
counter_runs = «In scala» indica le carte delle scale complete che hai mandato in base.
more_saves = Mostrane altre { $count }
exporting = Preparazione del file…
resetting = Cancellazione dei risultati…
import_finished = Il file è stato importato.
