title = Come si gioca a { $game }
solitaire = Solitario
goal_foundations = Porta tutte le { $cards } carte sulle { $foundations } basi, ognuna { $colour_or_suit }, dall’asso al re.
goal_sequences = Ordina tutte le { $cards } carte in { $runs } scale, ognuna dal re all’asso { $order }.
goal_both =
    Libera il tavolo da tutte le { $cards } carte. Di queste, { $climbing } salgono dall’asso al re sulle basi, ognuna { $colour_or_suit }. Con le altre { $others } devi formare { $runs ->
        [one] una scala
       *[other] { $runs } scale
    }, dal re all’asso { $order }.

builds_alternate = Nelle colonne una carta va su quella di valore subito superiore e dell’altro colore.
builds_suit = Nelle colonne una carta va su quella di valore subito superiore e dello stesso seme.
builds_any = Nelle colonne una carta va su qualsiasi carta di valore subito superiore.
start_builds_alternate = alternando i colori.
start_builds_suit = nello stesso seme.
start_builds_any = con qualsiasi seme.
kings_only_yes = In una colonna vuota va solo un re.
kings_only_no = In una colonna vuota va qualsiasi carta.
runs_alternate = Le carte che scendono a colori alterni formano una scala.
runs_suit = Le carte che scendono nello stesso seme formano una scala.
runs_any = Le carte che scendono di valore formano una scala, di qualunque seme siano.
in_runs_alternate = a colori alterni
in_runs_suit = in un solo seme
in_runs_any = con semi qualsiasi
carries_run = Puoi spostare tutta una scala, o solo la sua parte finale.
carries_any = Puoi spostare qualsiasi carta scoperta, anche se è sepolta. Tutte le carte che ha sopra la seguono, in ordine o no.
carries_single =
    Le carte si spostano una alla volta, ma puoi spostare una scala in un colpo solo se c’è spazio per farlo carta per carta. { $cells ->
        [0] Con un’altra colonna vuota sposti due carte, e ogni colonna vuota in più raddoppia il numero.
       *[other] Conta le celle vuote e aggiungi uno: tante sono le carte che puoi spostare. Ogni altra colonna vuota raddoppia il numero.
    }
by_colour_yes = Una base per colore parte da un asso e sale in quel colore, con entrambi i semi. Le basi vanno a coppie, e ogni coppia ne ha una rossa e una nera.
by_colour_no = Qualsiasi asso può aprire una base vuota, che poi sale nel suo seme.
in_by_colour_yes = di un solo colore
in_by_colour_no = di un solo seme
take_back_yes = La carta in cima a una base può tornare nelle colonne.
take_back_no = Una carta salita in base non torna più.
runs_leave_yes = La scala sale da sola, ma c’è un’impostazione per tenerla giù finché non la mandi tu.
runs_leave_no = La scala resta dov’è finché non la sposti tu.
deals_rows_yes =
    { stock_cards }, per { $deals ->
        [one] una distribuzione
       *[other] { $deals } distribuzioni
    }. Premilo per darne una scoperta a ogni colonna, da sinistra a destra. C’è un solo giro.
deals_rows_no = { stock_draws } { stock_passes }
deals_to_spaces_yes = Puoi distribuire quando vuoi, e anche le colonne vuote ricevono una carta.
deals_to_spaces_no = Finché una colonna è vuota non si distribuisce, quindi prima riempile tutte.
score_klondike = Ogni carta che sale in base vale 10 punti.
score_diavolo = Ogni carta che sale in base vale 10 punti. Una mossa tra due colonne ne costa 1, a meno che scopra una carta.
score_spider = Parti con 500 punti, ne paghi 1 per ogni mossa o distribuzione e ne guadagni 100 per ogni scala completa che sale.
score_vegas = I dollari sono finti. Paghi { $cards } $ per la smazzata e ricevi 5 $ per ogni carta che sale in base.
shuffle_standard = Lo stesso numero dà sempre le stesse carte, così un amico può giocare la tua stessa smazzata.
shuffle_microsoft = Le carte sono mescolate come nel FreeCell di Microsoft. Sul tavolo di FreeCell, i numeri di smazzata noti ai suoi giocatori danno qui le stesse carte.

start_down = Scendi di valore
start_carries_any = Sposta qualsiasi carta scoperta,
    .text = con tutte quelle che ha sopra, in ordine o no.
start_carries_single = Sposta una carta alla volta,
    .text = o una scala se c’è spazio per spostarla carta per carta.
start_unbroken = Tieni unite le scale
    .text = quando puoi: le carte si spostano insieme solo se scendono { $order }.
start_cells = Posa una carta
    .text = in una cella libera per arrivare a quelle che ha sotto.
start_leaves = Completa una scala
    .text = dal re all’asso, e lascerà il tavolo.
start_filled_rows = Distribuisci una fila
    .text = dal mazzo quando non hai mosse. Prima serve una carta in ogni colonna.
start_pairs = Sali
    .text = dagli assi, per colore. Ogni coppia di caselle A ha una base rossa e una nera.
start_suits = Sali
    .text = dagli assi, per seme, sulle caselle A.
start_runs = Manda una scala
    .text = in una casella { LETTER(13) }→{ LETTER(1) } quando va dal re all’asso.
start_rows = Distribuisci una fila
    .text = dal mazzo quando non hai mosse.
start_draw = Pesca
    .text =
        { $passes ->
            [endless] dal mazzo, { at_a_time }, per tutti i giri che vuoi.
            [one] dal mazzo, { at_a_time }. Hai un solo giro.
           *[other] dal mazzo, { at_a_time }. Hai { $passes } giri.
        }
at_a_time =
    { $draw ->
        [1] una carta alla volta
       *[other] { $draw } carte alla volta
    }
start_choice = Non avere fretta di salire.
    .text =
        { $take_back ->
            [yes] Tieni una carta nelle colonne se serve da appoggio a un’altra. Puoi anche riprenderla dalla base.
           *[no] Tieni una carta nelle colonne se serve da appoggio a un’altra. Dalla base non puoi riprenderla.
        }

table = Il tavolo
table_label =
    Una nuova smazzata, con { $foundations } basi vuote sopra { $piles ->
        [one] una colonna
       *[other] { $piles } colonne
    }.
cells = Celle libere
    .text =
        { $cells ->
            [one] Una casella che tiene una carta.
           *[other] { $cells } caselle che tengono una carta ciascuna.
        }
colours = Basi per colore
    .text =
        { $pairs ->
            [one] Una coppia, che sale dagli assi.
           *[other] { $pairs } coppie, che salgono dagli assi.
        }
suits = Basi
    .text =
        { $foundations ->
            [one] Una pila, che sale da un asso.
           *[other] { $foundations } pile, che salgono dagli assi.
        }
sequences = Basi per scale
    .text = Una casella per ogni scala completa.
waste = Scarti
    .text = Le carte pescate dal mazzo. Si può giocare solo quella in cima.
tableau = Colonne
piles =
    { $piles ->
        [one] Ce n’è una, ed è qui che si lavora.
       *[other] Sono { $piles }, ed è qui che si lavora.
    }
face_down_some = Una carta coperta si gira appena la liberi.
face_down_none = Tutte le loro carte sono scoperte.
stock = Mazzo
stock_cards =
    { $cards ->
        [one] 1 carta
       *[other] { $cards } carte
    }
stock_draws =
    { $draw ->
        [1] { stock_cards }, da pescare una alla volta.
       *[other] { stock_cards }, da pescare { $draw } alla volta, o meno alla fine.
    }
stock_passes =
    { $passes ->
        [endless] Quando finisce, premilo per rigirare gli scarti senza mescolarli, tutte le volte che vuoi.
        [one] Puoi scorrerlo una volta sola.
       *[other] Quando finisce, premilo per rigirare gli scarti senza mescolarli. Hai { $passes } giri in tutto.
    }

building = Scendere nelle colonne
carrying = Spostare più carte
breaking = Scale spezzate
    .text = Puoi mettere una carta dove non continua una scala, e spesso devi. Ma allora le carte non si spostano insieme: quelle sotto restano in ombra e aspettano che tu la tolga.
using_cells = Celle libere
    .text = Una cella libera tiene una carta qualsiasi, finché non la giochi in una colonna o in base. Svuota le celle appena puoi: sono il tuo spazio di manovra.
spaces = Colonne vuote
    .text = Le colonne vuote ti danno spazio di manovra: appoggiaci le carte mentre riordini un’altra colonna, poi cerca di svuotarle di nuovo.
dealing = Distribuire una fila
rows_land = Le nuove carte cadono sulle tue scale, che leghino o no, quindi prima metti in ordine.
drawing = Pescare { $draw } carte alla volta
draw_top = Vedi tutte le carte che peschi, ma devi giocare quella in cima per arrivare alla successiva.
draw_shifts = Ogni carta tolta dagli scarti fa slittare le seguenti, così al giro dopo ne arrivano in cima altre.
climbing = Salire sulle basi
sending = Scale complete
finished_run = Quando una scala va dal re all’asso { $order }, tutte le 13 carte vanno su una base per scale e non tornano più.
choice = Base o scala?
choice_colours = I 6 rossi sono { $cards }, e così per ogni altro valore e colore. Devi metterne { $up } sulle basi e { $in_runs } nelle scale. Quali, lo decidi tu: il gioco sta tutto in questa scelta.
choice_suits = Ci sono { $cards } carte di ogni valore. Devi metterne { $up } sulle basi e { $in_runs } nelle scale, quindi pensaci prima di farne salire una.
trap =
    { $runs ->
        [2] La trappola della terza scala
       *[other] Una scala di troppo
    }
    .text =
        Per vincere servono { $runs ->
            [one] una scala con un re rosso e una con un re nero
           *[other] { $runs } scale con re rossi e { $runs } con re neri
        }. Mandarne in base una in più dello stesso colore è permesso, ma porta via carte che servono alle basi, e la partita è persa. Il gioco ti avverte prima.
scoring = Il punteggio
points_turned = Scoprire una carta vale 5 punti.
points_waste = Una carta giocata dagli scarti a una colonna vale 5 punti.
points_back_klondike = Riprendere una carta costa 15 punti.
points_back_diavolo = Riprendere una carta costa 10 punti.
points_redeal_klondike =
    { $draw ->
        [1] Rigirare gli scarti costa ogni volta 100 punti.
       *[other] Rigirare gli scarti è gratis le prime due volte, poi costa 20 punti ogni volta.
    }
points_redeal_diavolo = Rigirare gli scarti costa ogni volta 50 punti.
deal_numbers = I numeri delle smazzate

verdict =
    { $verdict ->
       *[yes] Sì.
        [no] No.
        [beware] Attenzione.
    }
slot =
    { $kind ->
       *[t] { LETTER(13) }
        [f] { LETTER(1) }
        [s] { LETTER(13) }→{ LETTER(1) }
    }
picture_builds_alternate = Un 7 rosso va su un 8 nero.
picture_builds_suit = Un 7 va sull’8 del suo seme.
picture_builds_any = Un 7 va su un 8.
picture_not_alternate = I colori devono alternarsi.
picture_not_suit = Il seme deve essere lo stesso.
picture_run = Una scala si sposta in blocco.
picture_space = In una colonna vuota va solo un re.
picture_buried = Il fante è bloccato sotto il 4.
picture_carried = Il fante porta con sé il 4 e il 9.
picture_by_cell = Con una cella vuota sposti due carte.
picture_by_space = Con una colonna vuota sposti due carte.
picture_no_room = Per tre carte serve più spazio.
picture_off_run = Sull’8 va qualsiasi 7.
picture_broken_run = Queste due non fanno scala.
picture_cell = In una cella vuota va qualsiasi carta.
picture_full_cell = Una cella tiene una sola carta.
picture_fan = Giocando il 5 liberi il fante.
picture_colour = Sui cuori vanno anche i quadri.
picture_other_colour = Una base rossa resta rossa.
picture_pair = Un asso nero completa la coppia.
picture_pair_taken = La coppia ha già la base rossa.
picture_ace = Un asso apre la base.
picture_suit = La carta successiva del seme.
picture_other_suit = La base resta nel suo seme.
picture_finished = Dal re all’asso, in blocco.
picture_wrong_rank = Deve valere uno in meno.
picture_any_space = Non serve che sia un re.
picture_either = In base, sul 5, o in colonna, sul 7, dove può accogliere un altro 5?
picture_too_many =
    { $count ->
        [one] Un re rosso è già salito.
       *[other] Sono già saliti { $count } re rossi.
    }

move_label = { CAPITAL(NAME($moving, article: "il")) }, verso { $target }
either_label = { CAPITAL(NAME($moving, article: "il")) }, verso { $target } o verso { $other }
run_label = una scala { NAME($first, article: "dal") } { NAME($last, article: "al") }
fan_label = { NAME($card, article: "il") }, in cima agli scarti
card_label =
    { $kind ->
       *[t] { NAME($card, article: "il") } in una colonna
        [f] { NAME($card, article: "il") } su una base
        [c] { NAME($card, article: "il") } in una cella
    }
empty_label =
    { $kind ->
       *[t] una colonna vuota
        [f] una base vuota
        [s] una base per scale
        [c] una cella vuota
    }
beside_label = { $target }, accanto { NAME($cards, article: "al") }

controls = Comandi
drag = Trascina
    .text = Porta una carta o una scala in un posto evidenziato.
tap = Clic o tocco
    .text = Manda una carta nel posto migliore. Se c’è davvero da scegliere, i posti vengono evidenziati: indicane uno.
tap_suit = Clic o tocco
    .text = Manda una carta o una scala sul suo seme, altrimenti su un altro, altrimenti in una colonna vuota.
double_click = Doppio clic o clic destro
    .text = Manda una carta in base.
crowded = Colonna affollata
    .text = Tieni premuto per allargarla.
hint = Consiglio
    .text = Mostra una buona mossa, basandosi solo sulle carte che hai visto.
ask = Posso ancora vincere?
    .text = Guarda le carte nascoste, quindi poi la vittoria conta come vittoria con aiuto.
ask_open = Posso ancora vincere?
    .text = Calcola le mosse al posto tuo, quindi poi la vittoria conta come vittoria con aiuto.
keyboard = Tastiera
    .text = Ogni mossa ha un tasto. Premi { $key } per l’elenco.
help_key = ?

strategy = Strategia
odds = Le probabilità
relatives = Il resto della famiglia
