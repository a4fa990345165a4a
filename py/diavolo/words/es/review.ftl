mistake = { $played } Era mejor { $better }.
praise = Buena elección: { $found }. { TEMPTING($tempting) }
bad_luck =
    { $drawn ->
        [yes] Mala suerte: robaste { NAME($card, article: "a") }
       *[no] Mala suerte: en { $place } salió { NAME($card, article: "a") }
    }, cuando lo ideal era { NAME($wanted, article: "a") }. No podías saberlo.
drew = Robaste.
    .tempting = Fue mejor que robar.
drew_past = Robaste en vez de jugar { NAME($card, article: "the") }.
redealt = Repusiste el mazo.
    .tempting = Fue mejor que reponer el mazo.
sent_up = Subiste { NAME($card, article: "the") } { NAME($source, article: "of") }.
    .tempting = Fue mejor que subir { NAME($card, article: "the") } { NAME($source, article: "of") }.
moved = Moviste { NAME($card, article: "the") } { NAME($source, article: "of") }.
    .tempting = Fue mejor que mover { NAME($card, article: "the") } { NAME($source, article: "of") }.
took_back = Bajaste { NAME($card, article: "the") } { NAME($target, article: "to") }.
sent_run =
    { $losing ->
        [yes] Subiste una tercera escalera con rey del mismo color.
       *[no] Subiste la escalera { NAME($source, article: "of") }.
    }
    .tempting = Fue mejor que subir la escalera { NAME($source, article: "of") }.
go =
    { $same ->
        [yes]
            { $up ->
                [yes] subirl{ ENDING($card) }
               *[no] ponerl{ ENDING($card) } en { $target }
            }
       *[no]
            { $up ->
                [yes] subir { NAME($card, article: "the") } { NAME($source, article: "of") }
               *[no] poner { NAME($card, article: "the") } { NAME($source, article: "of") } en { $target }
            }
    }
turn =
    { go }, para destapar { $count ->
        [one] la última carta oculta
       *[other] una de las { $count } cartas ocultas
    }
empty = { go }, para vaciar una columna
play_waste = { go }, para tener una carta menos por jugar
uncover = { go }, para dejar libre { NAME($other, article: "the") }
make_place = { go }, como apoyo para { NAME($other, article: "a") }
use_place = { go }, aprovechando ese sitio
build_up = { go }, para poder subir luego { NAME($other, article: "a") }
up_to_keep_place = { go }, para reservar { $place } para { rival }
up_for =
    { $follows ->
        [yes] { go }, para subir luego { NAME($other, article: "the") } { NAME($other_source, article: "of") }
       *[no] { go }, para hacer sitio { NAME($other, article: "to") } { NAME($other_source, article: "of") }
    }
unbury = { go } y luego subir { NAME($other, article: "the") } de debajo
take_back_for = bajar { NAME($card, article: "the") } { NAME($target, article: "to") }, como apoyo para { NAME($other, article: "the") } { NAME($other_source, article: "of") }
finish_run =
    { $back ->
        [yes] bajar { NAME($card, article: "the") } { NAME($target, article: "to") }, para completar una escalera y subirla
       *[no] { go }, para completar una escalera y subirla
    }
send_run =
    subir la escalera { NAME($source, article: "of") }, { $turns ->
        [yes] para destapar una carta
       *[no] para vaciar una columna
    }
rival =
    { $is_same_kind ->
        [yes] { NAME($other, article: "another") }
       *[no] { NAME($other, article: "a") }
    }
wait =
    { $redeal ->
        [yes] reponer el mazo
       *[no] robar
    }
wait_to_keep_place = { wait } y reservar { $place } para { rival }
wait_to_keep_card = { wait } y dejar { NAME($card, article: "the") } como apoyo para { NAME($other, article: "a") }
wait_to_keep_top = { wait }, para poder bajar luego { NAME($card, article: "the") } como apoyo para { NAME($other, article: "a") }
wait_to_keep_run = { wait }, porque para ganar hacen falta dos escaleras de rey rojo y dos de rey negro
habit_missed_move = Dejas pasar cartas que se podían jugar. Antes de robar, prueba la carta del descarte y cada columna.
habit_take_back = Dejas en las bases cartas que podrían ayudar. Baja una para que sirva de apoyo.
habit_make_way = Se te escapan las jugadas de dos pasos. Piensa si, al subir una carta o mover parte de una escalera, liberarías otra.
habit_keep_down = Subes las cartas demasiado pronto. Deja una carta en las columnas mientras otra que está por salir tenga que ir encima.
habit_keep_place = Ocupas sitios que otras cartas necesitan. Antes de ocupar uno, piensa qué otra lo espera.
habit_dig_deep = Destapas primero las columnas cortas. Si puedes elegir, empieza por la que tiene más cartas boca abajo.
habit_third_run = Subes tres escaleras con reyes del mismo color. Para ganar hacen falta dos reyes rojos y dos negros.

accuracy = Precisión: { $accuracy } de 100
cost_most =
    Lo que más te perjudicó: { $habit ->
        [take_back] no bajar cartas
        [make_way] no ver las jugadas de dos pasos
        [keep_down] subir cartas demasiado pronto
        [keep_place] ocupar sitios que otras cartas necesitan
        [dig_deep] destapar primero las columnas cortas
        [third_run] una tercera escalera con rey del mismo color
       *[missed_move] dejar pasar cartas que se podían jugar
    }.
early_deals =
    { $count ->
        [one] Repartiste demasiado pronto una vez.
       *[other] Repartiste demasiado pronto { $count } veces.
    }
unfinished = Una partida sin terminar puntúa menos.
won =
    { $count ->
        [one] Ganaste en 1 jugada.
       *[other] Ganaste en { $count } jugadas.
    }
lost_by_move = La jugada { $number } te costó la partida.
winnable_until = Tras la jugada { $number } aún se podía ganar. No se sabe si la { $next } perdió la partida.
still_winnable = Aún se puede ganar.
conclusion = Fin del análisis
watch = Ver
practise = Practicar
done = Listo
retry = Reintentar

find_better = Elegiste { $played }. Busca una jugada mejor y hazla.
find_better_than_stock =
    { $did ->
        [redeal] Repusiste el mazo.
        [deal] Repartiste una fila.
       *[draw] Robaste.
    } Busca una jugada mejor y hazla.
show_answer = Ver solución
checking = Comprobando tu jugada…
same_move = Esa es la jugada que hiciste en la partida. Prueba otra.
not_best = Hay una jugada mejor que esa. Prueba otra vez.
loses_too = Así también pierdes. Prueba otra jugada.
cannot_tell = No sé si esa jugada gana. Prueba otra.
go_on = ¿Y qué juegas después?
found = ¡Muy bien!
already_lost = Pero la partida ya estaba perdida.
lost_unseen = La partida ya está perdida, aunque las cartas vistas hasta ahora no lo muestran.
repeated_title = Jugada { $number }: uno de { $count } fallos parecidos

percent = { $percent }%
legend_chance = Probabilidad
legend_winnable = Con solución
legend_lost = Perdida
legend_mistake = Error
legend_turning_point = Jugada fatal
legend_luck = Mala suerte
legend_best = Mejor jugada
legend_early_deal = Fila prematura

past_label = Partida pasada: n.º { $deal }
past_opened = Una partida pasada de { $game }, reparto { $deal }.
past_costs = El análisis mira las cartas ocultas de ese reparto. Si lo ganas más adelante, no contará en tu porcentaje de victorias.
past_costs_open = El análisis busca la solución de ese reparto. Si lo ganas más adelante, no contará en tu porcentaje de victorias.
past_is_fixed = Es una partida pasada, así que sus jugadas no se pueden cambiar.
past_missing = Las jugadas de esa partida no están guardadas en este dispositivo.
no_chances = No se muestra la probabilidad de ganar en { $game }: ninguna estimación ha resultado lo bastante precisa.
summary =
    Probabilidad de un jugador corriente: { $first }% al principio, { $last }% tras { $count ->
        [one] 1 jugada
       *[other] { $count } jugadas
    }.
lost_at = Jugada { $number } ({ $move }), −{ $points }. { $reason }
gained_at = Jugada { $number } ({ $move }), +{ $points }. { $reason }
repeated_at = Jugada { $number } ({ $move }) y otras parecidas, { $count } en total, −{ $points }. { $reason }
no_mistakes = Ninguna de tus jugadas fue un error grave.
