learn = Aprender
learn_detail = Curso y retos
next_step = Siguiente paso: { $step }
stages_done = El curso: { $count } de { $of } etapas
stage =
    { $done ->
        [yes] Etapa { $number }, hecha
       *[no] Etapa { $number }
    }
lesson = Las reglas
lesson_detail = una lección de 3 minutos
own_mistakes = Tus errores
mistakes_due = { $count } por repasar
more_drills = más ejercicios
all_solved = finales por resolver
practice = Más práctica
drills = Ejercicios
puzzles_detail = Finales por resolver
solved = Hechos: { $count } de { $of }
drills_about = Cada ejercicio es una decisión en mitad de una partida. Las cartas que ves te dicen cuál es el mejor camino.
mistakes_waiting =
    { $count ->
        [0] Los errores de tus partidas vuelven como ejercicios en los días siguientes, hasta que los corrijas.
        [one] Un error de tus partidas seguirá volviendo hasta que lo corrijas.
       *[other] { $count } errores de tus partidas seguirán volviendo hasta que los corrijas.
    }

keep_down = Deja una carta abajo
    .rule = Deja una carta en las columnas mientras sea el único apoyo para otra que está por salir. Súbela solo si eso permite otra jugada.
take_back = Baja una carta
    .rule = Antes de robar, mira las bases. Baja una carta si así puedes mover la del descarte o una columna entera.
dig_deep = Cava hondo
    .rule = Si puedes elegir, mueve desde la columna con más cartas boca abajo. Deja para el final la carta del descarte.
third_run = Cuenta los reyes
    .rule = Sube dos escaleras de rey rojo y dos de rey negro, nunca una tercera. Hasta la última pasada, no des la última columna vacía a un rey robado del color que tiene más escaleras.
plan_pass = Planea la última pasada
    .rule = En la última pasada, mira las próximas { $count } cartas del mazo. Elige la jugada que te deje jugar más cartas.
missed_move = No te saltes nada
    .rule = Antes de robar, prueba la carta del descarte y cada columna.
make_way = Abre paso
    .rule = Antes de robar, piensa si, al subir una carta o mover parte de una escalera, liberarías otra.
keep_place = Guarda el sitio
    .rule = Antes de ocupar un sitio, piensa qué otra carta lo espera.

example = Ejemplo
drill_of = Ejercicio { $number } de { $count }
whole_deal = Una partida entera
show_how = Enséñame
guided =
    La tentación: { $tempting }.
    Hay algo mejor. { $reason }
your_turn = Te toca
next_drill = Siguiente
next = Seguir
play_deal = Jugar partida
skip_deal = Omitir partida
skip_deal_detail = La partida entera que cierra «{ $stage }»
about_deal = Prueba tu nuevo hábito en este reparto. { $rule }
stage_won = Con esto terminas esta etapa del curso.
next_stage = Próxima etapa

drill = Ejercicio { $number }
task = Busca la mejor jugada. Puede ser robar.
task_last_pass = Es la última pasada. Busca la mejor jugada.
coming_cards = Las próximas cartas del mazo son { NAME($cards, article: "none") }.
go_on = Bien. Ahora haz la jugada que preparaste.
right = ¡Correcto!
found = { FOUND($reason) }
worth = Así, un jugador corriente gana el { $best }%, no el { $tempting }%.
press = Presiona «{ $button }» para continuar.
tempting = Es tentador, pero baja la probabilidad de un jugador corriente del { $best }% al { $tempting }%
wrong = Hay una jugada mejor. Prueba otra vez
idle = Esa jugada es válida, pero aquí importa más otra decisión

own_label = Tu partida
own_title = Reparto { $deal }, jugada { $number }
same_again = Eso es lo que jugaste entonces. Hay una jugada mejor
mended = Este ejercicio ya no volverá.
comes_back = Este ejercicio volverá otro día.

better_play = Conviene { $better }.
    .found = Hiciste bien en { $better }.
plain_reason = La mejor jugada: { $move }.
third_run_stays = Ya subieron dos escaleras con { PLURAL($king, article: "none") }, así que las bases necesitan las cartas { NAME($source, article: "of") }.
    .found = { third_run_stays }
run_may_go =
    Sube la escalera { NAME($source, article: "of") }: { $count ->
        [0] aún no subió ninguna
       *[other] solo subió una
    } con { NAME($king, article: "a") }.
    .found = Esa escalera podía subir: para ganar hacen falta dos con { PLURAL($king, article: "none") }.
space_for_other_king = Ya hay más escaleras con { PLURAL($king, article: "none") }, así que guarda la última columna vacía para { NAME($other, article: "a") }.
    .found = Ya hay más escaleras con { PLURAL($king, article: "none") }: hiciste bien en no darles la última columna vacía.
place_for_coming_card =
    { $count ->
        [one] Ahora
       *[other] Al robar { $count } veces
    } saldrá { NAME($card, article: "a") }, por última vez. { $has_place ->
        [yes] Guárdale un sitio.
       *[no] Hazle sitio ya.
    }
    .found = Sale { NAME($card, article: "a") } por última vez, y ya tiene sitio.

bad_drill = No existe el ejercicio { $text }: van del 1 al { $last }
bad_stage = El curso no tiene ninguna etapa { $text }
heading = Ejercicio { $number }: { $theme }
ways = Lo mejor: { $best }. La tentación: { $tempting }.
