standard_input = la entrada estándar
no_record = No hay ningún registro en { $file }
unreadable = No se pudo leer { $file }: { $reason }
array_too_large = Una lista puede ocupar { $megabytes } MB como máximo, y esta ocupa más; usa JSON Lines, con un registro por línea
bad_record = registro { $number } (línea { $line }): { $cause }
refused = Se rechazó el registro { $number }: { $cause }
working = Procesando el registro { $number }: { $seconds } s
no_games_in_export = Este archivo exportado no contiene ninguna partida
deal = { $game }, reparto { $number }
stock = mazo
redeals = reposiciones
redeals_left =
    { $count ->
        [one] queda 1
       *[other] quedan { $count }
    }
no_limit = sin límite
no_moves = No hay jugadas válidas
outcome =
    { $start }: partida { $won ->
        [yes] ganada
       *[no] sin ganar
    } tras { $count ->
        [one] 1 jugada
       *[other] { $count } jugadas
    }
lost = Perdida: no hay forma de ganar
undecided = Sin resolver: no se demostró ni la victoria ni la derrota en { $seconds } s y con el límite de memoria
winnable =
    Se puede ganar en { $count ->
        [one] 1 jugada
       *[other] { $count } jugadas
    }:
already_won = Se puede ganar: la partida ya está ganada
play_it = Este enlace abre la partida con las jugadas ya hechas. Usa Deshacer y Rehacer para recorrerlas:
verdict_won =
    { $count ->
        [one] Ganada en 1 jugada.
       *[other] Ganada en { $count } jugadas.
    }
verdict_ended =
    { $count ->
        [one] Las pistas se acaban tras 1 jugada, sin ganar.
       *[other] Las pistas se acaban tras { $count } jugadas, sin ganar.
    }
past_last_deal = { $count } repartos a partir del { $first } van más allá del último, el { $last }
verdict =
    { $verdict ->
        [winnable] con solución
        [lost] sin solución
        [won] con victoria
        [ended] sin victoria
       *[unknown] sin resolver
    }
tally = { $count } { verdict }
progress = { $done }/{ $total } repartos en { $seconds } s: { $tallies }
survey =
    { $game }, repartos del { $first } al { $last }, { $player ->
        [coach] siguiendo las pistas
       *[solver] con el solucionador, { $seconds } s por reparto
    }
interval =
    Intervalo del 95% para la proporción { $player ->
        [coach] de victorias
       *[solver] con solución, salgan como salgan los repartos sin resolver
    }: de { $low } a { $high }
median = Mediana del tiempo por reparto: { $milliseconds } ms
wrote_site = Sitio generado en { $folder }
serving = Juega en { $address } (Ctrl+C para detener)
