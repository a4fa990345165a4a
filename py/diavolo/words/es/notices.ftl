no_storage = Este navegador no puede guardar tu partida, así que se perderá al cerrar la página.
disk_full = Este dispositivo no puede guardar tus jugadas, quizá porque está lleno. Puedes seguir, pero no cierres la página.
unsaved = Sin guardar
saved_again = Ya se puede guardar otra vez, y todas tus jugadas están guardadas.
seven_days = Este navegador borra las partidas guardadas si pasas una semana sin entrar. Expórtalas o añade el juego a tu pantalla de inicio o al Dock.
frame_forgets = Las partidas jugadas en este sitio se pierden al cerrar el navegador. Para conservarlas, juega en la web del juego.
own_tab = Ir a la web del juego
empty_app = Tus partidas anteriores aún no están en esta app. En tu navegador, expórtalas a un archivo. Luego impórtalo aquí.
import = Importar
two_ways = Esta partida estaba abierta dos veces, e hiciste jugadas distintas en cada una. Se guardaron las dos versiones.
show_both = Ver partidas
reading_results = Leyendo tus resultados…
bad_save =
    { $fault ->
        [newer] Una partida guardada necesita una versión más reciente de este sitio. No se borró.
       *[damaged] Una partida guardada está dañada y no se puede abrir. No se borró.
    }
save_gone = Esa partida ya no se puede abrir
offline = Ya puedes jugar sin conexión.
update = Hay una versión nueva del juego. Se abrirá en tu próxima visita.
bad_link = Este enlace tiene un error. { $cause }.
link_in_part =
    { $count ->
        [one] Solo se pudo hacer la primera jugada del enlace.
       *[other] Solo se pudieron hacer las primeras { $count } jugadas del enlace.
    } { $cause }.
link_cut_short = Falta el final del enlace, así que pídelo otra vez
link_shared = Esta partida viene de un enlace. Puedes seguirla, pero no contará en tu porcentaje de victorias.
link_punctuated = El enlace terminaba en un signo de puntuación, que se ignoró.
link_played_on = Ya habías avanzado más en esta partida. Aquí está como la dejaste.
back_to_link = Volver a la jugada { $number }
moves_need_deal = El enlace tiene jugadas, pero no el número de reparto
bad_look = { $text } no es un valor de { $name }; las opciones son { $choices }
message_too_long = Un mensaje puede tener { NUMBER($limit, useGrouping: "true") } caracteres como máximo
message_not_json = Un mensaje debe ser un objeto simple que se pueda expresar en JSON
unknown_command = { $text } no es un comando; los comandos son new-game, theme y share
displaced = Tu partida del reparto { $deal } queda guardada.
kept = Tu última partida queda guardada.
resume = Continuarla
review_it = Analizarla
restarted = De vuelta al inicio de este reparto.
dealt_random = Un reparto al azar.
dealt_graded =
    { $grade ->
        [easy] Este reparto es fácil, y se puede ganar.
        [medium] Este reparto es de dificultad media, y se puede ganar.
       *[hard] Este reparto es difícil, pero se puede ganar.
    }
dealt_winnable = Este reparto se puede ganar.
dealt_unproven = No había listo ningún reparto con solución, así que este es al azar.
grade_earned =
    { $grade ->
        [easy]
            { $count ->
                [one] Ya ganaste 1 reparto fácil.
               *[other] Ya ganaste { $count } repartos fáciles.
            } Puedes pasar a uno de dificultad media.
       *[medium]
            { $count ->
                [one] Ya ganaste 1 reparto de dificultad media.
               *[other] Ya ganaste { $count } repartos de dificultad media.
            } Puedes pasar a uno difícil.
    }
try_grade =
    { $grade ->
        [medium] Probar Medio
       *[hard] Probar Difícil
    }
nudge =
    { $way ->
        [back] ¿Sin ideas? Intenta bajar una carta.
        [stock] ¿Sin ideas? Vuelve a probar el mazo.
        [waste] ¿Sin ideas? Intenta jugar la carta del descarte.
        [up] ¿Sin ideas? Busca algo que subir.
       *[piles] ¿Sin ideas? Intenta mover cartas entre columnas.
    }
seeking_deal = Buscando un reparto que se pueda ganar…
no_winnable_deal = No se encontró a tiempo un reparto con solución. Inténtalo de nuevo o juega uno al azar.
planning = Buscando una buena jugada…
play_hint = Jugarla
play_plan = Hacer { $count } jugadas
one_move = Una jugada
better_move =
    { $count ->
        [one] La jugada que se te propuso: { $move }.
       *[other] El camino que se te propuso: { $count } jugadas, y la última es { $move }.
    }
keeps_win =
    { $count ->
        [one] Tras { $move }, aún puedes ganar.
       *[other] Tras las { $count } jugadas que se muestran, aún puedes ganar. La última es { $move }.
    }
up_to_the_turn =
    { $count ->
        [one] Al { $move }, llegas al punto en que se decidió tu partida.
       *[other] Haz estas { $count } jugadas para llegar al punto en que se decidió tu partida. La última es { $move }.
    }
help_costs = Para esto, el programa mira las cartas ocultas. Si lo usas, la partida no contará en tu porcentaje de victorias.
help_costs_open = Para esto, el programa busca una solución. Si lo usas, la partida no contará en tu porcentaje de victorias.
show_me_costs_day = Si ves la solución, este reparto no contará para tu racha ni para tu porcentaje de victorias.
ask_anyway = Preguntar igual
help_anyway = Usar igual
thinking = Comprobando si aún puedes ganar… Si prefieres, sigue jugando.
seeking_win = Buscando una forma de ganar… Si prefieres, sigue jugando.
already_won = Esta partida está ganada.
well_played = Bien jugado.
verdict =
    { $verdict ->
        [winnable] Sí, esta partida aún se puede ganar.
        [lost] No. Juegues como juegues, la partida está perdida.
       *[unknown] No lo sé. No encontré una forma de ganar, pero puede haberla. Sigue jugando y pregunta más tarde.
    }
light =
    { $verdict ->
        [winnable] Ganable
        [lost] Perdida
        [unknown] No lo sé
       *[busy] Pensando
    }
dead_end = Esta partida ya no se puede ganar.
show_me = Ver cómo
showing =
    { $count ->
        [one] Esta es una forma de ganar. Falta 1 jugada.
       *[other] Esta es una forma de ganar. Faltan { $count } jugadas.
    }
pause = Pausa
play_on = Seguir
step = Un paso
faster = Rápido
slower = Lento
skip = Al final
back_in_own_game = De vuelta en tu partida.
take_me_back = Volver atrás
looking_back = Buscando la última posición que se puede ganar…
taken_back =
    { $count ->
        [one] Retrocediste 1 jugada. Desde aquí aún se puede ganar.
       *[other] Retrocediste { $count } jugadas. Desde aquí aún se puede ganar.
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
reviewing = Buscando las jugadas que decidieron la partida…
review_at = Tras la jugada { $number }
review_chance = Tras la jugada { $number }: { $percent }% de probabilidad de ganar
review_graph = Es la probabilidad de un jugador corriente, según las cartas vistas hasta entonces.
review_verdict =
    { $verdict ->
        [winnable] Jugando lo mejor posible, aún se puede ganar.
        [lost] Desde aquí la partida no se puede ganar.
       *[unknown] No se sabe si desde aquí se puede ganar la partida.
    }
review_never_slipped = Ninguna jugada tuya te costó la partida.
review_mistake =
    { $rank ->
        [1] Peor error
        [2] Segundo peor error
       *[other] Tercer peor error
    }: la jugada { $number } te restó un { $points }% de probabilidad
review_luck = Mala suerte en la jugada { $number }: tu probabilidad bajó un { $points }%
review_best = Tu mejor decisión: jugada { $number }
review_fatal = El momento decisivo: jugada { $number }
review_early_deal = Jugada { $number }: repartiste una fila demasiado pronto
review_losing_move = { CAPITAL($played) } te costó la partida.
welcome = Como el Klondike, pero…
    .text =
        La mitad de las dos barajas va a las bases, por color.
        El resto forma cuatro escaleras, del rey al as.
        Tú decides adónde va cada carta.
tip_start = Arrastra una carta, o tócala para enviarla a su mejor sitio. Toca el mazo, que está boca abajo, para robar una carta.
tip_run = La escalera que brilla está completa. Tócala para subirla a una casilla { LETTER(13) }→{ LETTER(1) }.
tip_either_or = No subas todas las cartas a las bases. La mitad debe quedarse en las columnas, para formar escaleras.
tip_pairs = Las bases van por color: cualquier 2 negro va sobre cualquier as negro. Cada pareja tiene una roja y una negra.
tip_last_pass = Es la última pasada del mazo. Si dejas pasar una carta ahora, puedes perderla para siempre.
tip_space = Solo un rey, suelto o al frente de una escalera, puede ocupar una columna vacía.
tip_any_space = Cualquier carta o escalera puede ocupar una columna vacía. Para repartir, todas deben tener una carta.
tip_mixed = Una carta va sobre cualquier palo, pero solo las escaleras de un palo se mueven en bloque. Una carta sombreada no se mueve hasta que la liberes.
displaced_same = Tu propia partida de este reparto queda guardada.
other_game = Tienes una partida de { $game } en curso.
your_turn = Te toca: sigue desde aquí, si quieres.
return = Volver adonde estaba
in_turn = { $first } { $second }
bad_figure = { $text } no es una puntuación ni un tiempo que superar. Debe ser un número entero de hasta seis cifras
bad_share = { $text } no es una dirección para compartir: debe empezar por https:// o http://, sin espacios y con { $limit } caracteres como máximo
to_beat =
    { $timed ->
        [yes] Hay que superar una puntuación de { $score }, lograda en { $time }.
       *[no] Hay que superar una puntuación de { $score }.
    }
not_on_this_site = Eso es parte de { $game }, que no está en este sitio
to_my_game = A mi partida
try_a_puzzle = Probar un reto
next_puzzle = Siguiente reto
puzzle = Reto { $number }
todays_puzzle = Reto de hoy
puzzle_title = Reto { $number } · { $theme }
find_the_win = Encuentra cómo ganar
puzzle_task = Puedes ver todas las cartas. Con la jugada obvia se pierde, así que busca otra mejor.
puzzle_stock = En el mazo quedan, por orden: { NAME($cards, article: "none") }.
puzzle_on = Bien: aún se puede ganar. Sigue.
puzzle_fails = Con esa jugada pierdes
puzzle_solved = ¡Resuelto!
rating_change =
    { $way ->
        [up] Nivel { $rating }, sube { $by }
        [down] Nivel { $rating }, baja { $by }
       *[level] Nivel { $rating }
    }
try_again_here = Reintentar
not_fetched = No se pudo descargar esa función. Revisa tu conexión e inténtalo de nuevo.
won_before =
    { $scored ->
        [yes] Ya ganaste este reparto, con una puntuación de { $score }.
       *[no] Ya ganaste este reparto.
    } Otra victoria figurará como repetición.
downloading = Esa función aún se está descargando… Mientras, puedes seguir jugando.
event_dropped = Algo falló y tu última acción no se realizó. Tu partida sigue como estaba.
moved = Este sitio cambió de dirección. Para conservar tus partidas, presiona aquí «Exportar a un archivo». Luego impórtalo en la nueva dirección.
to_new_site = Abrir la nueva dirección
moved_here = Esta es la nueva dirección del sitio. Para recuperar tus partidas, importa el archivo que exportaste en la anterior.
