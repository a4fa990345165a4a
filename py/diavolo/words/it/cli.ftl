standard_input = standard input
no_record = Nessuna partita registrata in { $file }
unreadable = Impossibile leggere { $file }: { $reason }
array_too_large = Un array può occupare al massimo { $megabytes } MB, e questo è più grande; usa JSON Lines, con una registrazione per riga
bad_record = registrazione { $number } (riga { $line }): { $cause }
refused = La registrazione { $number } è stata rifiutata: { $cause }
working = Elaboro la registrazione { $number }: { $seconds } s
no_games_in_export = Questo file esportato non contiene partite

deal = { $game }, smazzata { $number }
stock = mazzo
redeals = altri giri
redeals_left = { $count }
no_limit = senza limite
no_moves = Nessuna mossa consentita
outcome =
    { $start }: partita { $won ->
        [yes] vinta
       *[no] non vinta
    } dopo { $count ->
        [one] 1 mossa
       *[other] { $count } mosse
    }

lost = Persa: nessuna serie di mosse porta alla vittoria
undecided = Esito ignoto: né vittoria né sconfitta dimostrate entro { $seconds } s e il limite di memoria
winnable =
    Si vince in { $count ->
        [one] 1 mossa
       *[other] { $count } mosse
    }:
already_won = Si vince: la partita è già vinta
play_it = Questo link apre la partita con le mosse già giocate. Usa Annulla e Ripeti per scorrerle:

verdict_won =
    { $count ->
        [one] Vinta in 1 mossa.
       *[other] Vinta in { $count } mosse.
    }
verdict_ended =
    { $count ->
        [one] I consigli finiscono dopo 1 mossa, senza vittoria.
       *[other] I consigli finiscono dopo { $count } mosse, senza vittoria.
    }

past_last_deal = { $count } smazzate a partire dalla n. { $first } vanno oltre l’ultima, la n. { $last }
verdict =
    { $verdict ->
        [winnable] risolvibili
        [lost] perse
        [won] vinte
        [ended] non vinte
       *[unknown] incerte
    }
tally =
    { $count ->
        [one]
            1 { $verdict ->
                [winnable] risolvibile
                [lost] persa
                [won] vinta
                [ended] non vinta
               *[unknown] incerta
            }
       *[other] { $count } { verdict }
    }
progress = { $done }/{ $total } smazzate in { $seconds } s: { $tallies }
survey =
    { $game }, smazzate da { $first } a { $last }, { $player ->
        [coach] seguendo i consigli
       *[solver] con il risolutore, { $seconds } s a smazzata
    }
interval =
    Intervallo al 95% per la quota di { $player ->
        [coach] vinte
       *[solver] risolvibili, comunque finiscano le incerte
    }: da { $low } a { $high }
median = Tempo mediano per smazzata: { $milliseconds } ms

wrote_site = Sito scritto in { $folder }
serving = Gioca su { $address } (Ctrl+C per fermare)
