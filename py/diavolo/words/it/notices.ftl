no_storage = Questo browser non può salvare la partita: la perderai quando chiudi la pagina.
disk_full = Questo dispositivo non riesce a salvare le mosse, forse perché è pieno. Puoi continuare, ma non chiudere la pagina.
unsaved = Non salvata
saved_again = Il salvataggio funziona di nuovo e tutte le tue mosse sono salvate.
seven_days = Questo browser cancella le partite salvate se non torni per una settimana. Esportale, o aggiungi il gioco alla schermata Home o al Dock.
frame_forgets = Le partite giocate in questo sito si perdono quando chiudi il browser. Per conservarle, gioca sulla pagina del gioco.
own_tab = Pagina del gioco
empty_app = Le tue vecchie partite non sono ancora in questa app. Dal browser, esportale in un file. Poi importa qui quel file.
import = Importa
two_ways = Questa partita era aperta due volte, e hai fatto mosse diverse. Sono salvate entrambe le versioni.
show_both = Vedi partite
reading_results = Leggo i tuoi risultati…
bad_save =
    { $fault ->
        [newer] Una partita salvata richiede una versione più recente del sito. Non è stata cancellata.
       *[damaged] Una partita salvata è danneggiata e non si apre. Non è stata cancellata.
    }
save_gone = Quella partita non si può più aprire
offline = Ora puoi giocare offline.
update = È pronta una nuova versione del gioco. Partirà alla tua prossima visita.
bad_link = C’è un errore in questo link. { $cause }.
link_in_part =
    { $count ->
        [one] È stato possibile giocare solo la prima mossa del link.
       *[other] È stato possibile giocare solo le prime { $count } mosse del link.
    } { $cause }.
link_cut_short = Manca la fine del link: fattelo mandare di nuovo
link_shared = Questa partita viene da un link. Puoi continuarla, ma non conterà nella tua percentuale di vittorie.
link_punctuated = Il link finiva con un segno di punteggiatura, che è stato ignorato.
link_played_on = Avevi già continuato questa partita. Eccola come l’hai lasciata.
back_to_link = Torna alla mossa { $number }
moves_need_deal = Il link contiene le mosse ma non il numero della smazzata
bad_look = { $text } non è un valore valido per «{ $name }»; le scelte sono { $choices }
message_too_long = Un messaggio può avere al massimo { NUMBER($limit, useGrouping: "true") } caratteri
message_not_json = Un messaggio deve essere un oggetto semplice, rappresentabile in JSON
unknown_command = { $text } non è un comando; i comandi sono new-game, theme e share
displaced = La tua partita con la smazzata { $deal } è salvata.
kept = La tua ultima partita è salvata.
resume = Riprendila
review_it = Analizzala
restarted = Sei di nuovo all’inizio della smazzata.
dealt_random = Una smazzata a caso.
dealt_graded =
    { $grade ->
        [easy] Questa smazzata è facile, e si può vincere.
        [medium] Questa smazzata è di media difficoltà, e si può vincere.
       *[hard] Questa smazzata è difficile, ma si può vincere.
    }
dealt_winnable = Questa smazzata si può vincere.
dealt_unproven = Non era pronta una smazzata risolvibile, quindi questa è a caso.
grade_earned =
    { $grade ->
        [easy]
            { $count ->
                [one] Hai vinto 1 smazzata facile.
               *[other] Hai vinto { $count } smazzate facili.
            } Puoi passare a una media.
       *[medium]
            { $count ->
                [one] Hai vinto 1 smazzata media.
               *[other] Hai vinto { $count } smazzate medie.
            } Puoi passare a una difficile.
    }
try_grade =
    { $grade ->
        [medium] Prova Media
       *[hard] Prova Difficile
    }
nudge =
    { $way ->
        [back] Senza idee? Prova a riprendere una carta.
        [stock] Senza idee? Riprova con il mazzo.
        [waste] Senza idee? Prova a giocare la carta degli scarti.
        [up] Senza idee? Cerca qualcosa da mandare in base.
       *[piles] Senza idee? Prova a spostare carte tra le colonne.
    }
seeking_deal = Cerco una smazzata che si possa vincere…
no_winnable_deal = Non ho trovato in tempo una smazzata che si possa vincere. Riprova, o giocane una a caso.
planning = Cerco una buona mossa…
play_hint = Gioca
play_plan = Gioca { $count } mosse
one_move = Una mossa
better_move =
    { $count ->
        [one] La mossa suggerita: { $move }.
       *[other] La via suggerita: { $count } mosse, e l’ultima è { $move }.
    }
keeps_win =
    { $count ->
        [one] Con questa mossa puoi ancora vincere: { $move }.
       *[other] Dopo le { $count } mosse mostrate puoi ancora vincere. L’ultima è { $move }.
    }
up_to_the_turn =
    { $count ->
        [one] Questa mossa porta al punto in cui si è decisa la partita: { $move }.
       *[other] Gioca queste { $count } mosse per arrivare al punto in cui si è decisa la partita. L’ultima è { $move }.
    }
help_costs = Per farlo il computer guarda le carte nascoste. Se accetti, la partita non conterà nella tua percentuale di vittorie.
help_costs_open = Per farlo il computer cerca una soluzione. Se accetti, la partita non conterà nella tua percentuale di vittorie.
show_me_costs_day = Se guardi la soluzione, questa smazzata non conterà né per la serie né per la percentuale di vittorie.
ask_anyway = Chiedi comunque
help_anyway = Usa comunque
thinking = Controllo se puoi ancora vincere… Se preferisci, continua a giocare.
seeking_win = Cerco un modo per vincere… Se preferisci, continua a giocare.
already_won = Questa partita è vinta.
well_played = Bella partita.
verdict =
    { $verdict ->
        [winnable] Sì, questa partita si può ancora vincere.
        [lost] No. Qualunque mossa tu faccia, la partita è persa.
       *[unknown] Non lo so. Non ho trovato un modo per vincere, ma potrebbe esserci. Continua e chiedi più tardi.
    }
light =
    { $verdict ->
        [winnable] Vincibile
        [lost] Persa
        [unknown] Non so
       *[busy] Ci penso
    }
dead_end = Questa partita non si può più vincere.
show_me = Mostrami
showing =
    { $count ->
        [one] Ecco un modo per vincere. Manca 1 mossa.
       *[other] Ecco un modo per vincere. Mancano { $count } mosse.
    }
pause = Pausa
play_on = Avvia
step = Una mossa
faster = Accelera
slower = Rallenta
skip = Alla fine
back_in_own_game = Sei di nuovo nella tua partita.
take_me_back = Torna indietro
looking_back = Cerco l’ultima posizione da cui si può vincere…
taken_back =
    Sei indietro di { $count ->
        [one] 1 mossa
       *[other] { $count } mosse
    }. Da qui puoi ancora vincere.
never_winnable = Questa smazzata non si poteva vincere in nessun modo.
none_known = In questa partita non conosco posizioni da cui si possa vincere.
review = Analisi
timeline = Mossa
earlier = Mossa precedente
later = Mossa successiva
try_again = Riprova da qui
next_stop = Avanti
playing_from = Si riparte dalla mossa { $number }.
better_kept = Alla mossa { $number } c’era di meglio.
try_it = Prova
reviewing = Cerco le mosse che hanno deciso la partita…
review_at = Dopo la mossa { $number }
review_chance = Dopo la mossa { $number }: { $percent }% di probabilità di vincere
review_graph = È la probabilità di un giocatore medio, stimata dalle carte viste fin lì.
review_verdict =
    { $verdict ->
        [winnable] Giocando al meglio si può ancora vincere.
        [lost] Da qui la partita non si può vincere.
       *[unknown] Non si sa se da qui la partita si può vincere.
    }
review_never_slipped = Nessuna tua mossa ha compromesso la partita.
review_mistake =
    { $rank ->
        [1] L’errore più grave
        [2] Il secondo errore più grave
       *[other] Il terzo errore più grave
    }: mossa { $number }, { $points }% di probabilità in meno
review_luck = Sfortuna alla mossa { $number }: { $points }% di probabilità in meno
review_best = La tua scelta migliore: mossa { $number }
review_fatal = La svolta: mossa { $number }
review_early_deal = Mossa { $number }: hai distribuito una fila troppo presto
review_losing_move = La mossa fatale: { $played }.
welcome = Come il Klondike, ma…
    .text =
        Metà dei due mazzi va sulle basi, per colore.
        Il resto forma quattro scale, dal re all’asso.
        Dove va ogni carta lo decidi tu.
tip_start = Trascina una carta, o toccala per mandarla nel posto migliore. Tocca il mazzo coperto per pescare una carta.
tip_run = Una scala che brilla è completa. Toccala per mandarla in una casella { LETTER(13) }→{ LETTER(1) }.
tip_either_or = Non mandare tutte le carte in base. Metà deve restare nelle colonne, per formare le scale.
tip_pairs = Nelle basi conta il colore: ogni 2 nero va su ogni asso nero. Ogni coppia ne ha una rossa e una nera.
tip_last_pass = È l’ultimo giro del mazzo. Una carta che lasci passare ora potrebbe non tornare più.
tip_space = In una colonna vuota va solo un re, da solo o in testa a una scala.
tip_any_space = In una colonna vuota va qualsiasi carta o scala. Per distribuire serve una carta in ogni colonna.
tip_mixed = Una carta va su qualsiasi seme, ma si spostano insieme solo le scale di un seme. Una carta in ombra non si muove finché non la liberi.
displaced_same = La tua partita con questa smazzata è salvata.
other_game = Hai in corso una partita a { $game }.
your_turn = Tocca a te: se vuoi, continua da qui.
return = Torna dov’ero
in_turn = { $first } { $second }
bad_figure = { $text } non è un punteggio o un tempo da battere. Serve un numero intero di sei cifre al massimo
bad_share = { $text } non è un indirizzo da condividere: deve iniziare con https:// o http://, senza spazi e con al massimo { $limit } caratteri
to_beat =
    { $timed ->
        [yes] Il punteggio da battere è { $score }, ottenuto in { $time }.
       *[no] Il punteggio da battere è { $score }.
    }
not_on_this_site = Fa parte di { $game }, che su questo sito non c’è
to_my_game = Alla mia partita
try_a_puzzle = Un rompicapo
next_puzzle = Prossimo
puzzle = Rompicapo { $number }
todays_puzzle = Rompicapo di oggi
puzzle_title = Rompicapo { $number } · { $theme }
find_the_win = Trova come vincere
puzzle_task = Puoi vedere tutte le carte. La mossa più ovvia fa perdere: cercane una migliore.
puzzle_stock = Nel mazzo, in ordine: { $cards }.
puzzle_on = Bene: si può ancora vincere. Continua.
puzzle_fails = Questa mossa fa perdere
puzzle_solved = Risolto!
rating_change =
    { $way ->
        [up] Livello { $rating }, salito di { $by }
        [down] Livello { $rating }, sceso di { $by }
       *[level] Livello { $rating }
    }
try_again_here = Riprova
not_fetched = Non è stato possibile scaricare questa funzione. Controlla la connessione e riprova.
won_before =
    { $scored ->
        [yes] Hai già vinto questa smazzata, con un punteggio di { $score }.
       *[no] Hai già vinto questa smazzata.
    } Un’altra vittoria risulterà come partita ripetuta.
downloading = Sto ancora scaricando questa funzione… Intanto puoi giocare.
event_dropped = Qualcosa è andato storto e la tua ultima azione non è stata eseguita. La partita è rimasta com’era.
moved = Questo sito ha cambiato indirizzo. Per conservare le partite, premi qui «Esporta in un file». Poi importa il file al nuovo indirizzo.
to_new_site = Apri il nuovo indirizzo
moved_here = Questo è il nuovo indirizzo del sito. Per riavere le tue partite, importa il file che hai esportato da quello vecchio.
