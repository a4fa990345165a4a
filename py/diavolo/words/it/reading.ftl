too_large = Una registrazione può occupare al massimo 1 MB ({ NUMBER($limit, useGrouping: "true") } byte), e questa è più grande
not_json = Non è JSON: { $reason } alla riga { $line }, colonna { $column }
too_deep = Questo JSON ha troppi livelli per essere una registrazione
long_number = Questo JSON contiene un numero di migliaia di cifre
on_line = Riga { $line }: { $cause }
unknown_form = { $text } non è JSON, né un link a una partita, né un tavolo stampato, né uno schema di FreeCell
not_one_game =
    { $count ->
        [0] In questo testo non c’è nessuna partita
       *[other] Questo testo contiene più di una partita; inseriscine una alla volta
    }
not_a_row = { $text } non è una riga di un tavolo; scrivi un posto e poi le sue carte, come t3 [2C 5D] 9S
place_twice = C’è già una riga per { NAME($place, article: "il") }
never_face_down = { CAPITAL(NAME($place, article: "nel")) } non possono esserci carte coperte
bad_brackets = Le carte coperte vanno in una sola coppia di parentesi quadre, prima di quelle scoperte
no_game_row = Il testo non dice di quale gioco si tratta; comincialo con una riga come «game diavolo»
board_lines = Uno schema di FreeCell ha { $wanted } righe di carte, una per colonna, e questo ne ha { $count }; per una colonna vuota scrivi solo i due punti
board_rows = Queste righe sembrano le file di una partita di FreeCell; scrivi una riga per ogni colonna, a partire dalla carta più in fondo
bad_foundation = { $text } non è una base; scrivi un seme, un trattino e il valore in cima, come H-5
link_without_deal = Questo link non indica una smazzata; usa Condividi nel menu del gioco per averne uno che la indichi
damaged_table = Il tavolo in questo link è danneggiato o incompleto

unknown_face_up = { CAPITAL(NAME($place, article: "nel")) } c’è una carta scoperta sconosciuta; solo una carta coperta può essere «?»
card_total = { $game } ha { $wanted } carte, e questo tavolo ne ha { $count }
turns_unknown_card = { $move } scopre una carta sconosciuta { NAME($place, article: "nel") }; indica quella carta al posto del suo «?»
needs_every_card =
    Il risolutore deve conoscere tutte le carte, e { $count ->
        [one] ne manca ancora { $count }
       *[other] ne mancano ancora { $count }
    }
