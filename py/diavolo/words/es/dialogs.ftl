title_menu = Menú
title_settings = Ajustes
title_keys = Atajos de teclado
title_guide = Cómo se juega
title_games = Elige un juego
title_new = Elige un reparto
title_reset = ¿Borrar las estadísticas?
title_share = Compartir
title_pause = En pausa
title_feedback = Comentarios
title_data = Exportar e importar
title_losing-run = Con esta escalera perderías la partida
machine_made = Las traducciones del inglés son automáticas. Si ves un error, envía la corrección desde Comentarios.
language_unreached = No se pudo descargar ese idioma. Revisa tu conexión.
games = Elegir un juego
games_detail = Otro tipo de solitario
today = Hoy
today_detail = Repartos del día y un reto
today_detail_no_puzzle = Un reparto nuevo cada día
lesson = Aprende en 3 minutos
puzzles = Retos
new = Elegir un reparto
new_detail = Fácil, difícil o tus cartas
new_detail_ungraded = Con solución o con tus cartas
statistics = Estadísticas
settings = Ajustes
waste = El descarte
counter = Contador de cartas
share = Compartir
pause = Pausa
paused = El reloj está parado y las cartas quedan ocultas hasta que continúes.
end_pause = Seguir jugando
help = Pedir ayuda
guide = Cómo se juega
keys = Atajos de teclado
data = Exportar e importar
feedback = Comentarios
about = Acerca de
exit_full_screen = Salir de pantalla completa
version = Versión { $version }.
key = Tecla
key_does = Qué hace
games_kept = Cada juego tiene sus propias partidas guardadas y estadísticas.
winnable = Reparto con solución
winnable_detail = Se sabe que se puede ganar
random = Reparto al azar
random_detail = Puede no tener solución
kind_kept = Desde ahora, «Nueva partida» dará el tipo de reparto que elijas aquí.
graded = Elige la dificultad. Todos estos repartos se pueden ganar
ungraded = O un reparto de cualquier dificultad
grade =
    { $grade ->
        [easy] Fácil
        [medium] Medio
       *[hard] Difícil
    }
deal_number = Número de reparto
deal_it = Repartir
unfinished = Partidas sin terminar
resume_deal = Continuar el reparto { $deal }
begun = empezada { $when }
last_played = última jugada { $when }
puzzle = Reto
todays_puzzle = Reto de hoy
other_dailies = Repartos del día de cada juego
puzzles_about = Cada reto es el final de una partida, con todas las cartas a la vista. Con la jugada obvia se pierde, así que busca la que gana.
puzzles_solved = Resueltos: { $count } de { $of }
by_idea = Por tema
all_puzzles = Todos los retos
puzzle_range = { $first }–{ $last }
solved = Resuelto
puzzle_rating = Tu nivel es { $rating }
no_puzzle_rating = Prueba uno para saber tu nivel
course = El curso
stages_done =
    { $count ->
        [0] Empieza aquí
       *[other] Etapas hechas: { $count } de { $of }
    }
dailies_about =
    { $proven ->
        [yes] Los repartos son iguales para todos, y se pueden ganar.
       *[no] Los repartos son iguales para todos.
    } Tu racha cuenta los días seguidos en que ganas uno. Tienes 24 horas desde tu primera jugada. Si ganas el reparto de un día anterior, el calendario rodea ese día con un círculo, pero tu racha no cambia.
day_streak =
    { $count ->
        [0] Gana una de las partidas de hoy para empezar una racha.
       *[other]
            { $count ->
                [one] Racha de 1 día.
               *[other] Racha de { $count } días.
            } { $won ->
                [yes] ¡Hasta mañana!
               *[no] Gana una partida hoy para mantenerla.
            }
    }
standing =
    { $standing ->
        [won] Ganado
        [late] Ganado con retraso
        [shown] Ganado con «Ver cómo»
        [begun] Empezado
       *[unplayed] Sin jugar
    }
days_deal = Reparto del { DATE($day, style: "day") }
day = { DATE($day) }
day_standing =
    { $standing ->
        [won] { day }, ganado
        [late] { day }, ganado con retraso
       *[other] { day }
    }
month = { CAPITAL(DATE($day, style: "month")) }
earlier_month = Mes anterior
later_month = Mes siguiente
all_games = Todos los juegos
game = Juego
percent = { $percent }%
rate_over_time = Evolución del porcentaje de victorias en las últimas { $count } partidas: del { $first }% al { $last }%
best_score = Mejor puntuación
running_total = Saldo total
time_played = Tiempo de juego
by_grade = Resultados por dificultad
grade_heading = Repartos
accuracy_about = La precisión va de 0 a 100. Mide tus decisiones, sin contar la suerte.
accuracy_of_one = En tu última partida, tu precisión fue de { $accuracy }.
accuracy_trend =
    { $count ->
        [one] En tu última partida, tu precisión fue de { $accuracy }
       *[other] En tus últimas { $count } partidas, tu precisión media fue de { $accuracy }
    }, { $way ->
        [up] mejor que la anterior, de { $before }
        [down] peor que la anterior, de { $before }
       *[level] igual que antes
    }.
games_ago =
    { $count ->
        [one] 1 partida antes
       *[other] { $count } partidas antes
    }
latest_game = Última partida
practise_habit = Practicarlo
habit = Un hábito que corregir
habit_count =
    { $count ->
        [one] Fue tu mayor error en una partida reciente.
       *[other] Fue tu mayor error en { $count } de tus últimas partidas.
    }
reset = Borrar las estadísticas…
reset_about =
    { $puzzles ->
        [yes] Se borrarán los resultados, los récords y la precisión de todos los juegos. Se conservan tus partidas guardadas, el curso, los retos y el calendario. Para guardar una copia, presiona antes «Exportar a un archivo».
       *[no] Se borrarán los resultados y récords de todos los juegos. Se conservan tus partidas guardadas y el calendario. Para guardar una copia, presiona antes «Exportar a un archivo».
    }
keep_statistics = Conservarlas
reset_now = Borrarlas
reset_done = Se borraron las estadísticas.
played = Partidas
won = Ganadas
win_rate = % de victorias
streak = Racha
best_streak = Mejor racha
won_without_undo = Ganadas sin deshacer
best_time = Mejor tiempo
fewest_moves = Mínimo de jugadas
won_with_help = Ganadas con ayuda
nothing_yet = –
no_results = Aquí aparecerán tus resultados. Una partida cuenta desde su primera jugada.
recent_results = Últimos resultados
recent_deals = Últimos repartos
outcome =
    { $outcome ->
        [won] Ganada
        [helped] Ganada con ayuda
        [lost] Sin ganar
        [replay] Repetición
        [shared] Partida compartida
       *[playing] En juego
    }
legend = { outcome }: { $count }
how_counted =
    Cada reparto cuenta una vez, desde su primera jugada. Las repeticiones y las partidas compartidas no cambian tu porcentaje de victorias ni tu racha. { $dollars ->
        [yes] Para el saldo total y la mejor puntuación también valen las partidas que no ganas.
       *[no] Para los récords de puntos y de tiempo solo valen las victorias sin pistas.
    }
result = Tu resultado, sin tus jugadas
copy_result = Copiar el resultado
share_with = Compartir…
result_deal = { $game }, reparto { $deal }
result_day = { $game }, reparto del { day }
result_line =
    Gané en { $deal }: { NUMBER($score, useGrouping: "true") } puntos en { $time }, { $helped ->
        [yes] con ayuda del solucionador
       *[no]
            { $hints ->
                [0] sin pistas
                [one] con 1 pista
               *[other] con { $hints } pistas
            }
    }. ¿Puedes superarlo? { $link }
embed = Insertar este juego
embed_about = Pega esta línea en tu página. Es gratis y no rastrea a nadie.
embed_line = La línea para pegar
copy_embed_line = Copiar la línea
embed_example = Ver un ejemplo
deal_link = Este reparto, desde el principio
copy_deal_link = Copiar el enlace del reparto
game_link = Esta partida, con tus jugadas
copy_game_link = Copiar el enlace de la partida
too_long_to_share = En un enlace caben { NUMBER($limit, useGrouping: "true") } jugadas como máximo, y esta partida tiene más.
copied = Copiado.
copy_failed = El texto está seleccionado: cópialo desde ahí.
report = Informe
copy_report = Copiar el informe
report_text =
    Qué pasó:

    Versión: { $version } ({ $release })
    Navegador: { $browser }
    Partida: { $link }
open_contact = Copiar y contactar
feedback_contact = Pega este informe en tu mensaje. No se envía nada hasta que tú lo envíes.
feedback_alone = Copia este informe y envíalo a quien administre este sitio. Desde aquí no se envía nada.
data_kept = Tus partidas, estadísticas y ajustes se guardan solo en este navegador. Para llevarlos a otro navegador, expórtalos aquí e importa allí el archivo.
export = Exportar a un archivo
exported = El archivo va camino de tus descargas.
import = Importar un archivo
import_adds = Lo que importes se suma a las partidas y los resultados que ya hay aquí.
imported_nothing = Todas las partidas y los resultados de ese archivo ya estaban aquí.
imported =
    Se importaron { $games ->
        [one] 1 partida guardada
       *[other] { $games } partidas guardadas
    } y { $results ->
        [one] 1 resultado
       *[other] { $results } resultados
    } que no estaban aquí.
kept_aside =
    { $count ->
        [one] Hay 1 elemento guardado que no se puede abrir. No se borró, y se incluye al exportar.
       *[other] Hay { $count } elementos guardados que no se pueden abrir. No se borraron, y se incluyen al exportar.
    }
bad_file = No se cambió nada. { $cause }.
file_too_large = El archivo ocupa más de { $limit } MB
file_not_json = El archivo no es del tipo correcto, o le falta una parte
file_not_ours = El archivo no se exportó desde este juego
file_newer = El archivo necesita una versión más reciente de este sitio
no_room = En el almacenamiento de este navegador no cabe todo lo que hay en el archivo
importing = Comprobando el archivo: { $percent }%
import_stopped = Se detuvo la importación. No se cambió nada.
entry_unread =
    { $fault ->
        [newer] El elemento guardado { $key } necesita una versión más reciente de este sitio. No se borró.
       *[damaged] El elemento guardado { $key } está dañado. No se borró.
    }
entry_unplayable = La partida de { $game }, reparto { $deal }, no se puede abrir. No se borró. { $cause }.
more_aside =
    { $count ->
        [one] Hay 1 elemento más que no se puede abrir.
       *[other] Hay { $count } elementos más que no se pueden abrir.
    }
other_settings = El archivo tiene otros ajustes. ¿Quieres usarlos aquí?
setting = { $name }: «{ $value }»
take_settings = Usar los del archivo
keep_settings = Conservar los míos
settings_taken = Ahora usas los ajustes del archivo.
settings_kept = Tus ajustes siguen como estaban.
waste_order =
    { $count ->
        [0] El descarte está vacío.
        [one] Hay una carta en el descarte.
       *[other] { $count } cartas, en el orden en que salieron. La última está encima.
    }
stock_order = Estas cartas siguen en el mazo. La primera es la próxima en salir.
counter_about = Aquí se muestra dónde están las cartas que ya viste. «Arriba» son las de las bases, y «Tablero», las que están boca arriba en las columnas.
counter_about_table = Aquí se muestra dónde están las cartas que ya viste. «Tablero» son las que están boca arriba en las columnas.
count_rank = Valor
losing_run = Ya subiste dos escaleras que empiezan con { NAME($king, article: "a") }. Para ganar, las otras dos deben empezar con { NAME($other, article: "a") }. Las cartas de esta escalera hacen falta en las bases de color.
keep_run = Dejarla ahí
send_run = Subirla igual
show_me_detail = Mira cómo se puede ganar la partida desde aquí.
take_me_back_detail = Vuelve al último punto en el que aún podías ganar.
review_detail = Repasa tus jugadas y mira cuáles fueron decisivas.
dealt_day = El reparto diario del { day }.
type_a_number = Escribe un número del 1 al { $last }
exported_in_frame = Si no se descarga ningún archivo, este sitio no lo permite. Inténtalo en la web del juego.
counter_runs = «En escaleras» son las cartas de las escaleras completas que ya subiste.
more_saves = Ver { $count } más
exporting = Preparando el archivo…
resetting = Borrando tus resultados…
import_finished = El archivo se ha importado.
