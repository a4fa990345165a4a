deal = Reparto { $deal }
moves =
    { $count ->
        [one] 1 jugada
       *[other] { $count } jugadas
    }
todays_deal = Reparto de hoy
score = Puntos { NUMBER($score, useGrouping: "true") }
score_to_beat = Puntos { NUMBER($score, useGrouping: "true") }/{ NUMBER($beat, useGrouping: "true") }
points = { NUMBER($score, useGrouping: "true") }
dollars =
    { $is_loss ->
        [yes] −${ NUMBER($amount, useGrouping: "true") }
       *[no] ${ NUMBER($amount, useGrouping: "true") }
    }
dollars_to_beat = { $dollars } (supera { $beat })
running_total = Saldo { $dollars }
dollars_line = Terminé con { $dollars } en { $deal }. ¿Puedes superarlo? { $link }
beaten_in_play = ¡{ $outcome }!
against_dollars =
    { $way ->
        [beaten] Superaste la marca de { $beat }
        [tied] Igualaste la marca de { $beat }
       *[short] Te quedaste a { $by } de la marca de { $beat }
    }
today =
    { $unplayed ->
        [yes] Hoy: aún sin jugar
       *[no] Hoy
    }
seated = { $game }, reparto { $deal }.
mark_ace = { LETTER(1) }
mark_king = { LETTER(13) }
mark_run = { LETTER(13) }→{ LETTER(1) }
mark_redeal = Reponer
mark_spent = Vacío
label = { CAPITAL(NAME($place, article: "none")) }
top = { label }: { NAME($card, article: "none") }.
no_top = { label }: sin cartas.
pile_empty = { label }, sin cartas
pile_hidden = { label }, { $down } boca abajo, { $up } boca arriba
pile_open = { label }, { $up } boca arriba
pile_stacked =
    { $up ->
        [one] { label }, 1 carta
       *[other] { label }, { $up } cartas
    }
pile_mixed =
    { $count ->
        [one] { $pile }, solo se puede mover la de encima
       *[other] { $pile }, las { $count } de encima se mueven juntas
    }
has_run = { $pile }, con una escalera completa lista para subir
takes_run = { pile_empty }, admite una escalera completa, del rey al as
takes_ace = { pile_empty }, admite { NAME($ace, article: "a") }
takes_any_ace = { pile_empty }, admite cualquier as
stock = Mazo, { $state }
stock_draw = Robar del mazo, { $state }
stock_deal = Repartir una fila del mazo, { $state }
stock_redeal = Reponer el mazo, { $state }
stock_spent = el mazo está vacío y no quedan pasadas
cards_left =
    { $count ->
        [one] queda 1 carta
       *[other] quedan { $count } cartas
    }
passes_left =
    { $count ->
        [one] queda 1 pasada
       *[other] quedan { $count } pasadas
    }
last_pass = última pasada
only_pass = una pasada
cards_and_passes =
    { $count ->
        [one] 1 carta por sacar
       *[other] { $count } cartas por sacar
    }, { $passes }
rows_left =
    { $count ->
        [one] última fila
       *[other] quedan { $count } filas
    }
run =
    { $count ->
        [one] { NAME($card, article: "the") } y 1 carta más
       *[other] { NAME($card, article: "the") } y { $count } cartas más
    }
finished_run = la escalera completa { NAME($card, article: "of") }
onto = { $place } sobre { NAME($card, article: "the") }
move = { NAME($cards, article: "the") } { NAME($source, article: "of") } a { $target }
move_in_full = mover { NAME($card, article: "the") } { NAME($source, article: "of") } { NAME($target, article: "to") }
to_draw = robar del mazo
to_deal = repartir una fila
to_redeal = reponer el mazo
turned = { CAPITAL($move) }. Se destapa { NAME($card, article: "the") }.
uncovered = { CAPITAL($move) }. Queda libre { NAME($card, article: "the") }.
emptied = { CAPITAL($move) }. { CAPITAL($place) } queda sin cartas.
drew = Robaste { NAME($cards, article: "the") }. { CAPITAL($stock) }.
dealt_row = Fila repartida, de izquierda a derecha: { NAME($cards, article: "none") }. { CAPITAL($stock) }.
redealt = Mazo repuesto: { $stock }.
more_moves =
    { $count ->
        [one] Y 1 jugada más.
       *[other] Y { $count } jugadas más.
    }
did_undo = Deshecho: { $step }.
did_redo = Rehecho: { $step }.
did_redo_move = Jugada rehecha. { $told }
step_back = la vuelta a la jugada { $number }
step_restart = el reinicio
nothing_to_undo = No hay nada que deshacer
nothing_to_redo = No hay nada que rehacer
nothing_to_restart = Ya estás al inicio del reparto
undo_that = Deshacer
holding = Tienes { NAME($cards, article: "the") }. Puede ir a { $places }.
choices = Puede ir a { $places }.
let_go = De vuelta en su sitio.
refused = { $why }.
either_or = Esta carta puede ir a una base o a una columna. Toca un sitio resaltado.
hint_move =
    { $count ->
        [one] La jugada: { $moves }.
       *[other] Las jugadas: { $moves }.
    }
draws =
    { $count ->
        [one] robar una vez
       *[other] robar { $count } veces
    }
pause_to_redeal = Era la última carta. Espera un momento y vuelve a tocar para reponer el mazo.
pause_to_deal = Las filas van de una en una. Para repartir otra, espera un momento y vuelve a tocar.
none_chosen = Elige primero una carta. En el teclado, presiona W para el descarte, o el número de una columna
no_pile_chosen = Elige primero una carta. En el teclado, presiona el número de una columna
on_the_felt = Suelta la carta en una columna o una base. { CAPITAL(NAME($card, article: "the")) } puede ir a { $place }
space_takes = Cualquier carta o escalera puede ocupar una columna vacía
cell_takes = Una celda libre admite una carta cualquiera
waste_takes = Al descarte solo van las cartas robadas del mazo
foundation_takes = Solo { NAME($ace, article: "a") } puede empezar esta base
card_has_moved = Esa carta acaba de moverse
not_up = Ahora ninguna base admite { NAME($card, article: "a") }
nowhere = { CAPITAL(NAME($card, article: "a")) } no tiene adónde ir. Tiene que ir sobre { NAME($needs, article: "a") }
nowhere_no_cell = Las celdas están llenas, y { NAME($card, article: "a") } tiene que ir sobre { NAME($needs, article: "a") }
ace_nowhere = No hay ninguna base libre para { NAME($card, article: "a") }. En las columnas tiene que ir sobre { NAME($needs, article: "a") }
king_nowhere = Este rey necesita una columna vacía
king_settled = Este rey ya tiene su propia columna
finish = Terminar la partida
finish_not_certain = La victoria aún no es segura: quedan cartas por destapar o por colocar
won = ¡Ganaste!
won_text = El diablo se quita el sombrero.
won_spoken = ¡Ganaste en { $moves } jugadas!
shared = Partida compartida ganada
shared_text = Esta partida empezó con las jugadas de un enlace, así que no cuenta en tu porcentaje de victorias.
shared_spoken = Partida compartida ganada en { $moves } jugadas.
with_help = con ayuda
won_today = Ganaste el reparto de hoy.
hints =
    { $count ->
        [one] 1 pista
       *[other] { $count } pistas
    }
without_undo = Sin deshacer
without_hints = Sin pistas
first_win = Tu primera victoria
best_score = Récord de puntos
best_time = Récord de tiempo
best_moves = Menos jugadas que nunca
wins_in_a_row = { $count } victorias seguidas
days_in_a_row =
    { $count ->
        [one] Primer día de racha
       *[other] { $count } días seguidos
    }
graded =
    { $grade ->
        [easy] Reparto fácil
        [medium] Reparto de dificultad media
       *[hard] Reparto difícil
    }
against =
    { $way ->
        [beaten] Superaste los { NUMBER($beat, useGrouping: "true") } puntos
        [tied] Igualaste los { NUMBER($beat, useGrouping: "true") } puntos
       *[short] Te quedaste a { NUMBER($by, useGrouping: "true") } de los { NUMBER($beat, useGrouping: "true") } puntos
    }
deal_again = Nueva partida
choose = Puedes mover toda la escalera o solo esta carta. Toca un sitio resaltado.
just_now = ahora mismo
minutes_ago =
    { $count ->
        [one] hace un minuto
       *[other] hace { $count } minutos
    }
hours_ago =
    { $count ->
        [one] hace una hora
       *[other] hace { $count } horas
    }
days_ago =
    { $count ->
        [one] hace un día
       *[other] hace { $count } días
    }
shared_label = Compartida
play_again = Jugar otra vez
play_from_start = Jugar desde el inicio
won_replay = Ya habías ganado este reparto, así que esta victoria figura como repetición.
first_win_stands = Ya ganaste esta partida una vez. Este es el resultado de esa primera victoria.
won_shown = Usaste «Ver cómo» en este reparto, así que la victoria no cuenta para tu racha.
won_late = Esta victoria llega tarde para tu racha. Un reparto cuenta si lo empiezas en su día y lo ganas en 24 horas.
won_in_time = Esta victoria cuenta para el día en que empezaste el reparto.
early_refused = No se ha podido hacer una jugada que hiciste mientras se cargaba el juego. { $reason }
early_dropped = Lo que hiciste mientras se cargaba el juego no se ha jugado, porque tu partida guardada o tus ajustes habían cambiado. Revisa las cartas.

tip_start_no_stock = Arrastra una carta, o tócala para enviarla a su mejor sitio. Todas las cartas están ya en la mesa.
tip_open_space = Cualquier carta puede ocupar una columna vacía, así que conviene conservar una.
tip_cells = Cada celda libre guarda una carta hasta que la necesites. Mantenlas vacías siempre que puedas.
tip_carry_single = Las cartas se mueven de una en una. Para mover una escalera en bloque necesitas suficientes columnas vacías.
tip_carry_any = Cualquier carta boca arriba se puede mover, y se lleva todas las que tiene encima, en orden o no.
tip_dollars = Cada carta te cuesta un dólar ficticio, y te da $5 cuando llega a una base.
tip_only_pass = El mazo solo se recorre una vez. Si dejas pasar una carta, puedes perderla para siempre.
