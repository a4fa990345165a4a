no_storage = Aquí no se puede guardar nada, así que la partida dura hasta que cierres la página.
disk_full = El almacenamiento está lleno o falla, y tus jugadas no se guardan. Puedes seguir jugando.
unsaved = Sin guardar
saved_again = El almacenamiento vuelve a funcionar y todas tus jugadas están guardadas.
seven_days = Este navegador borra las partidas tras una semana sin entrar. Expórtalas o añade el juego a tu pantalla de inicio o al Dock.
frame_forgets = Dentro de otro sitio, este navegador olvida tus partidas al cerrarse.
own_tab = Jugar en otra pestaña
empty_app = Esta app empieza sin las partidas de tu navegador. Expórtalas allí e impórtalas aquí.
import = Importar
two_ways = En otra pestaña esta partida se jugó de otra forma. Se guardan las dos.
show_both = Ver partidas
reading_results = Leyendo tus resultados…
bad_save =
    { $fault ->
        [newer] Una partida guardada viene de una versión más reciente. Se conserva aparte, intacta.
       *[damaged] Una partida guardada estaba dañada. Se conserva aparte, tal cual.
    }
save_gone = Esa partida ya no se puede abrir
offline = Ya puedes jugar sin conexión.
update = Hay una versión nueva. Se abrirá en tu próxima visita.
bad_link = Este enlace tiene un error. { $cause }.
link_in_part =
    { $count ->
        [one] Solo se pudo hacer la primera jugada del enlace.
       *[other] Solo se pudieron hacer las primeras { $count } jugadas del enlace.
    } { $cause }.
link_cut_short = El enlace se corta en mitad de una jugada
link_shared = Partida compartida: cuenta aparte de las tuyas.
link_punctuated = Están todas las jugadas del enlace, sin el signo que las seguía.
link_played_on = Seguiste jugando después de este enlace, así que aquí está tu partida.
back_to_link = Ir a la jugada del enlace
moves_need_deal = Tiene jugadas, pero no número de reparto
bad_look = { $text } no es un valor de { $name }; las opciones son { $choices }
message_too_long = Un mensaje puede tener { NUMBER($limit, useGrouping: "true") } caracteres como máximo
message_not_json = Un mensaje debe ser un objeto simple que se pueda expresar en JSON
unknown_command = { $text } no es un comando; los comandos son new-game, theme y share
displaced = Tu partida del reparto { $deal } queda guardada.
kept = Tu última partida queda guardada.
resume = Continuarla
restarted = De vuelta al inicio de este reparto.
dealt_random = Un reparto al azar.
dealt_graded =
    { $grade ->
        [easy] Un reparto fácil, con solución comprobada.
        [medium] Un reparto de dificultad media, con solución comprobada.
       *[hard] Un reparto difícil, con solución comprobada.
    }
dealt_winnable = Este reparto tiene solución comprobada.
seeking_deal = Buscando un reparto que se pueda ganar…
no_winnable_deal = El solucionador no halló a tiempo un reparto con solución. Inténtalo de nuevo o juega uno al azar.
planning = Buscando un plan…
play_hint = Jugarla
play_plan = Jugar todo
one_move = Una jugada
better_move =
    { $count ->
        [one] La jugada que se te propuso: { $move }.
       *[other] El camino que se te propuso: { $count } jugadas, y la última es { $move }.
    }
keeps_win =
    { $count ->
        [one] { CAPITAL($move) } mantiene la victoria.
       *[other] Una serie de { $count } jugadas mantiene la victoria; la última es { $move }.
    }
up_to_the_turn =
    { $count ->
        [one] { CAPITAL($move) } lleva al punto en que se decidió tu partida.
       *[other] Hay { $count } jugadas hasta el punto en que se decidió tu partida; la última es { $move }.
    }
help_costs = Esto mira las cartas ocultas: sería una victoria con ayuda, que no cuenta en tu porcentaje.
ask_anyway = Preguntar igual
help_anyway = Usar igual
thinking = Pensando… Si juegas, se cancela la pregunta.
already_won = Esta partida está ganada.
well_played = Bien jugado.
verdict =
    { $verdict ->
        [winnable] Sí: viendo todas las cartas, esta partida aún se puede ganar.
        [lost] No. Desde aquí se pierde, juegues como juegues.
       *[unknown] No lo sé: no encontré ni una victoria ni la prueba de que no la hay.
    }
light =
    { $verdict ->
        [winnable] Ganable
        [lost] Perdida
        [unknown] No lo sé
       *[busy] Pensando
    }
dead_end = Sin salida: ya no se puede ganar.
show_me = Ver cómo
showing =
    { $count ->
        [one] Una línea ganadora: falta 1 jugada.
       *[other] Una línea ganadora: faltan { $count } jugadas.
    }
pause = Pausa
play_on = Seguir
step = Un paso
faster = Rápido
slower = Lento
skip = Saltar
back_in_own_game = De vuelta en tu partida.
take_me_back = Volver atrás
looking_back = Buscando la última posición que se puede ganar…
taken_back =
    { $count ->
        [one] 1 jugada atrás, en la última posición con solución conocida.
       *[other] { $count } jugadas atrás, en la última posición con solución conocida.
    }
never_winnable = Este reparto no se podía ganar de ninguna manera.
none_known = No conozco ninguna posición de esta partida que se pueda ganar.
review = Analizar
timeline = Jugada
earlier = Jugada anterior
later = Jugada siguiente
try_again = Reintentar desde aquí
next_stop = Siguiente
playing_from = Sigues desde la jugada { $number }.
better_kept = La jugada { $number } pudo ser mejor.
try_it = Probar
reviewing = Buscando dónde se decidió la partida…
review_at = Tras la jugada { $number }
review_chance = Tras la jugada { $number }: { $percent }% para un jugador corriente
review_graph = Es la probabilidad de ganar, según las cartas vistas hasta entonces.
review_verdict =
    { $verdict ->
        [winnable] Jugando lo mejor posible, aún se puede ganar.
        [lost] Está demostrado que desde aquí se pierde.
       *[unknown] El solucionador no ha resuelto esta posición.
    }
review_never_slipped = La victoria nunca se te escapó.
review_mistake =
    { $rank ->
        [1] Peor error
        [2] Segundo peor error
       *[other] Tercer peor error
    }: jugada { $number }, −{ $points }%
review_luck = No fue culpa tuya: jugada { $number }, −{ $points }%
review_best = Tu mejor decisión: jugada { $number }
review_fatal = El momento decisivo: jugada { $number }
review_early_deal = Jugada { $number }: repartiste, pero quedaba esto por hacer
review_losing_move = { CAPITAL($played) } te costó la partida.
welcome = Como el Klondike, pero…
    .text =
        Para ganar, sube la mitad de las cartas, por color.
        Con el resto, haz cuatro escaleras, del rey al as.
        Tú decides adónde va cada carta.
tip_start = Arrastra una carta, o tócala para enviarla a su mejor sitio. Toca el mazo para sacar más.
tip_run = La escalera que brilla está completa. Tócala para subirla a una casilla { LETTER(13) }→{ LETTER(1) }.
tip_either_or = Una carta puede subir ya o quedarse para una escalera. La mitad de las cartas debe quedarse abajo.
tip_pairs = Las bases van por parejas, una roja y una negra. Vale cualquier palo de ese color.
tip_last_pass = Es la última pasada: una carta que dejes en el descarte puede quedar enterrada.
tip_space = Solo un rey, suelto o al frente de una escalera, puede ocupar un hueco.
tip_any_space = Cualquier carta o escalera puede ocupar un hueco. Para repartir, no debe quedar ninguno.
tip_mixed = Una carta va sobre cualquier palo, pero solo las escaleras de un palo se mueven en bloque. Las sombreadas esperan.
displaced_same = Tu propia partida de este reparto queda guardada.
other_game = Tienes una partida de { $game } en curso.
your_turn = Te toca: sigue desde aquí, si quieres.
return = Volver adonde estaba
in_turn = { $first } { $second }
bad_figure = { $text } no es una marca que superar: debe ser un número entero de hasta seis cifras
bad_share = { $text } no es una dirección para compartir: debe empezar por https:// o http://, sin espacios y con { $limit } caracteres como máximo
to_beat =
    { $timed ->
        [yes] Hay que superar { NUMBER($score, useGrouping: "true") } puntos, logrados en { $time }.
       *[no] Hay que superar { NUMBER($score, useGrouping: "true") } puntos.
    }
not_on_this_site = Eso es parte de { $game }, que no está en este sitio
to_my_game = A mi partida
try_a_puzzle = Probar un reto
next_puzzle = Siguiente reto
puzzle = Reto { $number }
todays_puzzle = Reto de hoy
puzzle_title = Reto { $number }: { $theme }
find_the_win = Encuentra cómo ganar
puzzle_task = Todas las cartas están a la vista, y la jugada tentadora pierde.
puzzle_stock = En el mazo quedan, por orden: { NAME($cards, article: "none") }.
puzzle_on = Bien: aún se puede ganar. Sigue.
puzzle_fails = Así se pierde
puzzle_solved = ¡Resuelto!
try_again_here = Reintentar
not_fetched = No se pudo descargar esa parte del juego. Revisa tu conexión e inténtalo de nuevo.
won_before =
    { $scored ->
        [yes] Ya ganaste este reparto, con { NUMBER($score, useGrouping: "true") } puntos.
       *[no] Ya ganaste este reparto.
    } Otra victoria figurará como repetición.
downloading = Descargando esa parte del juego… Puedes seguir jugando.
event_dropped = Algo ha fallado y tu última acción no se ha realizado. Tu partida sigue como estaba.
moved = Este sitio se ha mudado. Para llevarte tus partidas, expórtalas a un archivo e impórtalo en la nueva dirección.
to_new_site = Abrir la nueva dirección
moved_here = Esta es la nueva dirección del sitio. Para recuperar tus partidas, importa el archivo que exportaste en la anterior.
