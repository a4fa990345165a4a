no_storage = Qui non si può salvare nulla: la partita dura finché non chiudi la pagina.
disk_full = La memoria è piena o non funziona, quindi le mosse non vengono salvate. Puoi continuare a giocare.
unsaved = Non salvata
saved_again = La memoria funziona di nuovo e tutte le tue mosse sono salvate.
seven_days = Questo browser cancella i salvataggi dopo una settimana di assenza. Esportali, o aggiungi il gioco alla schermata Home o al Dock.
frame_forgets = Dentro un altro sito, questo browser dimentica le tue partite quando lo chiudi.
own_tab = Apri in una scheda
empty_app = L’app parte senza i salvataggi del browser. Esportali da lì, poi importali qui.
import = Importa
two_ways = In un’altra scheda questa partita è andata diversamente. Restano entrambe le versioni.
show_both = Vedi partite
reading_results = Leggo i tuoi risultati…
bad_save =
    { $fault ->
        [newer] Un salvataggio viene da una versione più recente. È messo da parte, intatto.
       *[damaged] Un salvataggio è danneggiato. È messo da parte così com’è.
    }
save_gone = Quella partita non si può più aprire
offline = Ora puoi giocare offline.
update = È pronta una nuova versione. Partirà alla prossima visita.
bad_link = C’è un errore in questo link. { $cause }.
link_in_part =
    { $count ->
        [one] È stato possibile giocare solo la prima mossa del link.
       *[other] È stato possibile giocare solo le prime { $count } mosse del link.
    } { $cause }.
link_cut_short = Il link si interrompe a metà di una mossa
link_shared = Partita condivisa: conta a parte rispetto alle tue.
link_punctuated = Le mosse del link ci sono tutte, senza il segno che le seguiva.
link_played_on = Dopo questo link hai continuato a giocare: ecco la tua partita.
back_to_link = Alla mossa del link
moves_need_deal = Contiene mosse ma non il numero della smazzata
bad_look = { $text } non è un valore valido per «{ $name }»; le scelte sono { $choices }
message_too_long = Un messaggio può avere al massimo { NUMBER($limit, useGrouping: "true") } caratteri
message_not_json = Un messaggio deve essere un oggetto semplice, rappresentabile in JSON
unknown_command = { $text } non è un comando; i comandi sono new-game, theme e share
displaced = La tua partita con la smazzata { $deal } è salvata.
kept = La tua ultima partita è salvata.
resume = Riprendila
restarted = Di nuovo all’inizio della smazzata.
dealt_random = Una smazzata a caso.
dealt_graded =
    { $grade ->
        [easy] Una smazzata facile
        [medium] Una smazzata media
       *[hard] Una smazzata difficile
    }, sicuramente risolvibile.
dealt_winnable = Questa smazzata è sicuramente risolvibile.
seeking_deal = Cerco una smazzata che si possa vincere…
no_winnable_deal = Il risolutore non ha trovato in tempo una smazzata risolvibile. Riprova, o prendine una a caso.
planning = Cerco un piano…
play_hint = Gioca
play_plan = Gioca tutto
one_move = Una mossa
better_move =
    { $count ->
        [one] La mossa suggerita: { $move }.
       *[other] La via suggerita: { $count } mosse, e l’ultima è { $move }.
    }
keeps_win =
    { $count ->
        [one] Per poter ancora vincere: { $move }.
       *[other] Per poter ancora vincere: { $count } mosse, e l’ultima è { $move }.
    }
up_to_the_turn =
    { $count ->
        [one] Per arrivare alla svolta della partita: { $move }.
       *[other] Per arrivare alla svolta della partita: { $count } mosse, e l’ultima è { $move }.
    }
help_costs = Questa funzione guarda le carte nascoste: la vittoria sarebbe assistita e non conterebbe nella percentuale.
ask_anyway = Chiedi comunque
help_anyway = Usa comunque
thinking = Ci penso… Una mossa annulla la domanda.
already_won = Questa partita è vinta.
well_played = Bella partita.
verdict =
    { $verdict ->
        [winnable] Sì: vedendo tutte le carte, si può ancora vincere.
        [lost] No. Da qui si perde in ogni caso.
       *[unknown] Non lo so: non ho trovato né una vittoria né la prova che non ci sia.
    }
light =
    { $verdict ->
        [winnable] Vincibile
        [lost] Persa
        [unknown] Non so
       *[busy] Ci penso
    }
dead_end = Vicolo cieco: non si può più vincere.
show_me = Mostrami
showing =
    { $count ->
        [one] Una via per vincere: manca 1 mossa.
       *[other] Una via per vincere: mancano { $count } mosse.
    }
pause = Pausa
play_on = Avvia
step = Passo
faster = Accelera
slower = Rallenta
skip = Salta
back_in_own_game = Di nuovo nella tua partita.
take_me_back = Torna indietro
looking_back = Cerco l’ultima posizione da cui si può vincere…
taken_back =
    Indietro di { $count ->
        [one] 1 mossa
       *[other] { $count } mosse
    }, all’ultima posizione sicuramente vincente.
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
reviewing = Cerco la svolta della partita…
review_at = Dopo la mossa { $number }
review_chance = Dopo la mossa { $number }: { $percent }% per un giocatore medio
review_graph = È la probabilità di vincere, in base alle carte viste fin lì.
review_verdict =
    { $verdict ->
        [winnable] Giocando al meglio si può ancora vincere.
        [lost] Da qui è sicuramente persa.
       *[unknown] Il risolutore non ha un verdetto su questa posizione.
    }
review_never_slipped = La vittoria non ti è mai sfuggita.
review_mistake =
    { $rank ->
        [1] L’errore più grave
        [2] Il secondo per gravità
       *[other] Il terzo per gravità
    }: mossa { $number }, −{ $points }%
review_luck = Non è colpa tua: mossa { $number }, −{ $points }%
review_best = La tua scelta migliore: mossa { $number }
review_fatal = La svolta: mossa { $number }
review_early_deal = Mossa { $number }: hai distribuito, ma restava questo da fare
review_losing_move = La mossa fatale: { $played }.
welcome = Come il Klondike, ma…
    .text =
        Per vincere, fai salire metà delle carte, per colore.
        Con le altre forma quattro scale, dal re all’asso.
        Dove va ogni carta lo decidi tu.
tip_start = Trascina una carta, o toccala per mandarla nel posto migliore. Tocca il mazzo per averne altre.
tip_run = Una scala che brilla è completa. Toccala per mandarla in una casella { LETTER(13) }→{ LETTER(1) }.
tip_either_or = Una carta può salire ora, o restare giù per una scala. Metà delle carte deve restare giù.
tip_pairs = Le basi vanno a coppie, una rossa e una nera. Conta il colore, non il seme.
tip_last_pass = È l’ultimo giro: una carta lasciata negli scarti può restare sepolta.
tip_space = In uno spazio vuoto va solo un re, da solo o in testa a una scala.
tip_any_space = In uno spazio vuoto va qualsiasi carta o scala. Per distribuire serve una carta in ogni colonna.
tip_mixed = Una carta va su qualsiasi seme, ma si spostano insieme solo le scale di un seme. Le carte in ombra aspettano.
displaced_same = La tua partita con questa smazzata è salvata.
other_game = Hai in corso una partita a { $game }.
your_turn = Tocca a te: se vuoi, continua da qui.
return = Torna dov’ero
in_turn = { $first } { $second }
bad_figure = { $text } non è un risultato da battere: serve un numero intero di sei cifre al massimo
bad_share = { $text } non è un indirizzo da condividere: deve iniziare con https:// o http://, senza spazi e con al massimo { $limit } caratteri
to_beat =
    { $timed ->
        [yes] Il punteggio da battere è { NUMBER($score, useGrouping: "true") }, ottenuto in { $time }.
       *[no] Il punteggio da battere è { NUMBER($score, useGrouping: "true") }.
    }
not_on_this_site = Fa parte di { $game }, che su questo sito non c’è
to_my_game = Alla mia partita
try_a_puzzle = Un rompicapo
next_puzzle = Prossimo
puzzle = Rompicapo { $number }
todays_puzzle = Rompicapo di oggi
puzzle_title = Rompicapo { $number }: { $theme }
find_the_win = Trova come vincere
puzzle_task = Tutte le carte sono in vista, e la mossa più invitante perde.
puzzle_stock = Nel mazzo, in ordine: { $cards }.
puzzle_on = Bene: si può ancora vincere. Continua.
puzzle_fails = Così perdi
puzzle_solved = Risolto!
try_again_here = Riprova
not_fetched = Non è stato possibile scaricare questa parte del gioco. Controlla la connessione e riprova.
won_before =
    { $scored ->
        [yes] Hai già vinto questa smazzata, con { NUMBER($score, useGrouping: "true") } punti.
       *[no] Hai già vinto questa smazzata.
    } Un’altra vittoria risulterà come partita ripetuta.
downloading = Sto scaricando questa parte del gioco… Puoi continuare a giocare.
event_dropped = Qualcosa è andato storto e la tua ultima azione non è stata eseguita. La partita è rimasta com’era.
moved = Questo sito ha cambiato indirizzo. Per portare con te le partite, esportale in un file e poi importalo al nuovo indirizzo.
to_new_site = Apri il nuovo indirizzo
moved_here = Questo è il nuovo indirizzo del sito. Per riavere le tue partite, importa il file che hai esportato da quello vecchio.
