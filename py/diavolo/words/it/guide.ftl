title = Come si gioca a { $game }
solitaire = Solitario
goal_runs = Libera il tavolo da due mazzi di carte. Metà sale dall’asso al re su quattro basi per colore. Con l’altra metà devi formare quattro scale, dal re all’asso, a colori alterni.
goal_suits = Porta tutte le { $cards } carte sulle { $foundations } basi, ognuna di un solo seme, dall’asso al re.
goal_only_runs = Ordina tutte le { $cards } carte in { $runs } scale, ognuna di un solo seme, dal re all’asso.

start_down = Scendi di valore
    .text = alternando i colori. In una colonna vuota va solo un re.
start_any = Scendi
    .text = di valore. In una colonna vuota va qualsiasi carta o scala.
start_one_suit = Segui il seme
    .text = quando puoi: una carta va su qualsiasi seme, ma si spostano insieme solo le scale di un seme.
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
            [endless]
                dal mazzo, { $draw ->
                    [1] una carta
                   *[other] { $draw } carte
                } alla volta, per tutti i giri che vuoi.
           *[other] dal mazzo. Hai { $passes } giri.
        }
start_choice = Non avere fretta di salire.
    .text =
        { $take_back ->
            [yes] Tieni una carta nelle colonne se serve da appoggio a un’altra. Puoi anche riprenderla dalla base.
           *[no] Tieni una carta nelle colonne se serve da appoggio a un’altra. Dalla base non puoi riprenderla.
        }

table = Il tavolo
table_label = Una nuova smazzata: il mazzo e { $foundations } basi vuote sopra { $piles } colonne, ognuna con l’ultima carta scoperta.
colours = Basi per colore
    .text = Due coppie, che salgono dagli assi.
suits = Basi
    .text = { $foundations } pile, che salgono dagli assi.
sequences = Basi per scale
    .text = Una casella per ogni scala completa.
waste = Scarti
    .text = Le carte pescate dal mazzo. Quella in cima può andare in una colonna o in base.
tableau = Colonne
    .text = Sono { $piles }, ed è qui che si lavora. Una carta coperta si gira appena la liberi.
stock = Mazzo
    .text =
        { $deals_rows ->
            [yes] { $cards } carte. Premilo per darne una scoperta a ogni colonna, da sinistra a destra, anche a quelle vuote. C’è un solo giro.
           *[no] { stock_draws } { stock_passes }
        }
stock_filled = Mazzo
    .text = { $cards } carte, che bastano per { $deals } distribuzioni. Premilo per darne una scoperta a ogni colonna. C’è un solo giro.
stock_draws =
    { $draw ->
        [1] { $cards } carte, da pescare una alla volta.
       *[other] { $cards } carte, da pescare { $draw } alla volta, o meno alla fine.
    }
stock_passes =
    { $passes ->
        [endless] Quando finisce, premilo per rigirare gli scarti senza mescolarli, tutte le volte che vuoi.
       *[other] Quando finisce, premilo per rigirare gli scarti senza mescolarli. Hai { $passes } giri in tutto.
    }

building = Scendere nelle colonne
    .text = Nelle colonne una carta va su quella di valore subito superiore e dell’altro colore. Le carte in quest’ordine formano una scala, che puoi spostare tutta o solo nella parte finale. In una colonna vuota va solo un re, da solo o in testa a una scala.
building_any = Scendere nelle colonne
    .text = Una carta va su qualsiasi carta di valore subito superiore. Le carte che scendono nello stesso seme formano una scala, che puoi spostare tutta o solo nella parte finale. Su un asso non va nulla, e un re si sposta solo in una colonna vuota.
mixing = Mescolare i semi
    .text = Puoi appoggiarti a un altro seme, e spesso devi. Ma allora le carte non si spostano insieme: quelle sotto la scala restano in ombra e aspettano che tu la tolga.
spaces = Colonne vuote
    .text = In una colonna vuota va qualsiasi carta o scala, o anche solo la fine di una scala. Le colonne vuote ti danno spazio di manovra: appoggiaci le carte mentre riordini un’altra colonna, poi cerca di svuotarle di nuovo.
dealing_filled = Distribuire una fila
    .text = Le nuove carte cadono sulle tue scale, che leghino o no, quindi prima metti in ordine. Finché una colonna è vuota non si distribuisce: mettici una carta qualsiasi, anche a costo di spezzare una scala.
leaving = Scale complete
    .text = Quando una scala di un solo seme va dal re all’asso, lascia il tavolo per sempre. Un’impostazione la tiene giù finché non la mandi tu. Parti con 500 punti, ne paghi 1 per ogni mossa o fila e ne guadagni 100 per ogni scala.
dealing = Distribuire una fila
    .text = Puoi distribuire quando vuoi, ma le nuove carte cadono sulle tue scale, che leghino o no. Si sposta solo la scala in fondo alla colonna: il resto aspetta che tu lo liberi.
drawing = Pescare { $draw } carte alla volta
    .text = Vedi tutte le carte che peschi, ma devi giocare quella in cima per arrivare alla successiva. Ogni carta tolta dagli scarti fa slittare le seguenti, così al giro dopo ne arrivano in cima altre.
pairs = Salire, a coppie
    .text = Una base per colore parte da un asso e sale in quel colore: i semi non contano mai. Le quattro basi formano due coppie, ognuna con una base rossa e una nera. { take_back }
climbing = Salire sulle basi
    .text = Qualsiasi asso può aprire una base vuota, che poi sale nel suo seme. { take_back }
runs = Scale complete
    .text = Quando una scala va dal re all’asso, manda tutte le 13 carte su una base per scale. Resta dov’è finché non la sposti tu, e poi non torna più.
choice = Base o scala?
    .text = Ci sono quattro 6 rossi, e così per ogni valore e colore. Due devono finire sulle basi e due nelle scale. Quali, lo decidi tu: il gioco sta tutto in questa scelta.
trap = La trappola della terza scala
    .text = Per vincere servono due scale con re rossi e due con re neri. Mandarne in base una terza dello stesso colore è permesso, ma porta via carte che servono alle basi, e la partita è persa. Il gioco ti avverte prima.
take_back =
    { $take_back ->
        [yes] La carta in cima a una base può tornare nelle colonne.
       *[no] Una carta salita in base non torna più.
    }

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
picture_down = Un 7 rosso va su un 8 nero.
picture_same_colour = I colori devono alternarsi.
picture_run = Una scala si sposta in blocco.
picture_space = In una colonna vuota va solo un re.
picture_ordered_end = Il 4 e il 3 sono in ordine.
picture_buried = Il 9 è bloccato sotto il 4.
picture_fan = Giocando il 5 liberi il fante.
picture_colour = Sui cuori vanno anche i quadri.
picture_other_colour = Una base rossa resta rossa.
picture_pair = Un asso nero completa la coppia.
picture_pair_taken = La coppia ha già la base rossa.
picture_ace = Un asso apre la base.
picture_suit = La carta successiva del seme.
picture_other_suit = Il colore non basta.
picture_finished = Dal re all’asso, in blocco.
picture_rank = Un 7 va su un 8.
picture_wrong_rank = Deve valere uno in meno.
picture_suit_run = Una scala si sposta in blocco.
picture_any_suit = Va bene qualsiasi seme.
picture_mixed_run = Due semi non si spostano insieme.
picture_any_space = Non serve che sia un re.
picture_covered = Il 9 è bloccato sotto il 4.
picture_suit_finished = Dal re all’asso, in un solo seme.
picture_either = In base, sul 5 rosso, o in colonna, sul 7 nero, dove può accogliere un 5 nero?
picture_third = Due re rossi sono già saliti.

move_label = { CAPITAL(NAME($moving, article: "il")) }, verso { $target }
either_label = { CAPITAL(NAME($moving, article: "il")) }, verso { $target } o verso { $other }
run_label = una scala { NAME($first, article: "dal") } { NAME($last, article: "al") }
fan_label = { NAME($card, article: "il") }, in cima agli scarti
card_label =
    { $kind ->
       *[t] { NAME($card, article: "il") } in una colonna
        [f] { NAME($card, article: "il") } su una base
    }
empty_label =
    { $kind ->
       *[t] una colonna vuota
        [f] una base vuota
        [s] una base per scale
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
keyboard = Tastiera
    .text = Ogni mossa ha un tasto. Premi { $key } per l’elenco.
help_key = ?

strategy = Strategia
odds = Le probabilità
relatives = Il resto della famiglia
