open = Inserisci le tue carte
open_detail = Ricevi consigli per una partita con carte vere o di un altro sito.
title = Inserisci le tue carte
about = Ricopia una partita giocata con carte vere o su un altro sito, e ricevi consigli. Inserisci solo le carte che vedi.
saved = I tavoli che hai inserito
which_game = A quale gioco stai giocando?
not_saved_here = Quel tavolo è salvato solo sul dispositivo dove è stato inserito. Premi lì Condividi per avere un link che funzioni ovunque

title_cards = { $game }: inserisci le carte
type_or_paste = Tocca il valore di una carta, poi il seme. Oppure scrivi le carte, come 7H 10S, o incolla un’intera partita.
enter_text = Inserisci
remove = Togli carta
start = Gioca
row =
    { $kind ->
       *[t] Colonna { $number }
        [f] Basi
        [s] Scale complete
        [c] Celle libere
        [w] Scarti
        [stock] Mazzo
    }
row_detail =
    { $kind ->
        [f] La carta in cima a ognuna
        [s] Il re di ognuna
        [w] Tutte le carte, dal fondo
        [stock] Carte rimaste: { $count }
       *[c] Una carta in ognuna
    }
face_down =
    { $count ->
        [one] { $count } coperta
       *[other] { $count } coperte
    }
fewer_face_down = Una carta coperta in meno
more_face_down = Una carta coperta in più
pass = Giro
pass_detail = A quale giro del mazzo sei
pass_number = Giro { $number }
slot_card = { $place }: { $card }
slot_blank = Inserisci la carta { NAME($place, article: "nel") }
slot_add = Aggiungi una carta { NAME($place, article: "al") }
placed = { CAPITAL($card) }: { $place }.

too_often = { CAPITAL(NAME($card, article: "il")) } è sul tavolo { $count } volte, ma questo gioco ne ha solo { $limit }
not_in_game = In questo gioco non c’è { NAME($card, article: "il") }
needs_card = { CAPITAL(NAME($place, article: "nel")) } manca ancora una carta scoperta
too_many_cards =
    { $count ->
        [one] Sul tavolo c’è { $count } carta di troppo
       *[other] Sul tavolo ci sono { $count } carte di troppo
    }
cards_missing =
    { $count ->
        [one] Manca { $count } carta. Aggiungila a una colonna o a una base
       *[other] Mancano { $count } carte. Aggiungile alle colonne o alle basi
    }

which_turned = Quale carta hai scoperto { NAME($place, article: "nel") }?
which_drawn = Quale carta hai pescato?
which_of_drawn = Quali carte hai pescato? Indica la carta { $number } di { $count }; per ultima, quella in cima.
which_dealt = Quale carta è toccata { NAME($place, article: "al") }?
given = Finora
type_card = Tocca il valore, poi il seme. Oppure scrivila, come 7H o 10S.
cards_wanted =
    { $count ->
        [one] Indica { $count } carta, come 7H
       *[other] Indica fino a { $count } carte, come 7H 10S
    }
other_is_wrong = Ho sbagliato una carta prima

table_label = Le tue carte
playing = Ecco le carte che hai inserito. Premi Consiglio per avere un piano.
edit = Modifica
change_card = Carta errata
needs_every_card =
    Per rispondere o mostrarti come vincere, il computer deve conoscere tutte le carte, e { $count ->
        [one] ne manca ancora { $count }.
       *[other] ne mancano ancora { $count }.
    } I consigli funzionano lo stesso.
next_move =
    Ora: { $move }. { $count ->
        [one] Manca { $count } mossa alla vittoria.
       *[other] Mancano { $count } mosse alla vittoria.
    }
losing_run = Questa scala ti farebbe perdere, perché le sue carte servono alle basi.
send_anyway = Mandala lo stesso
link_about = Con questo link chiunque può aprire il tuo tavolo così com’è.
won = Hai vinto!
not_counted = I tavoli che inserisci non contano nelle tue statistiche.
another = Altro tavolo
