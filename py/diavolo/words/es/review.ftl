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
use_place = { go } mientras había sitio
build_up = { go }, para poder subir luego { NAME($other, article: "a") }
up_to_keep_place = { go }, para reservar { $place } para { rival }
up_for =
    { $follows ->
        [yes] { go }, para subir luego { NAME($other, article: "the") } { NAME($other_source, article: "of") }
       *[no] { go }, para hacer sitio { NAME($other, article: "to") } { NAME($other_source, article: "of") }
    }
unbury = { go } y luego subir { NAME($other, article: "the") }, que estaba debajo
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
wait_to_keep_top = { wait }, para que { NAME($card, article: "the") } aún pudiera bajar y recibir { NAME($other, article: "a") }
wait_to_keep_run = { wait }, porque para ganar hacen falta dos escaleras de rey rojo y dos de rey negro
habit_missed_move = Dejas pasar cartas que se podían jugar. Antes de robar, prueba la carta del descarte y cada columna.
habit_take_back = Dejas en las bases cartas que podrían ayudar. Baja una para que sirva de apoyo.
habit_make_way = Se te escapan las jugadas de dos pasos. Piensa si, al subir una carta o mover parte de una escalera, liberarías otra.
habit_keep_down = Subes las cartas demasiado pronto. Deja una carta en las columnas mientras otra que está por salir tenga que ir encima.
habit_keep_place = Ocupas sitios que otras cartas necesitan. Antes de ocupar uno, piensa qué otra lo espera.
habit_dig_deep = Destapas primero las columnas cortas. Si puedes elegir, empieza por la que tiene más cartas boca abajo.
habit_third_run = Subes tres escaleras con reyes del mismo color. Para ganar hacen falta dos reyes rojos y dos negros.
no_chances = No se muestra la probabilidad de ganar en { $game }: ninguna estimación ha resultado lo bastante precisa.
summary =
    Probabilidad de un jugador corriente: { $first }% al principio, { $last }% tras { $count ->
        [one] 1 jugada
       *[other] { $count } jugadas
    }.
lost_at = Jugada { $number } ({ $move }), −{ $points }. { $reason }
gained_at = Jugada { $number } ({ $move }), +{ $points }. { $reason }
no_mistakes = Ninguna de tus jugadas fue un error grave.
