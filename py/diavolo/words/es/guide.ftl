title = Cómo se juega a { $game }
solitaire = Solitario
goal_foundations = Lleva las { $cards } cartas a las { $foundations } bases, cada una { $colour_or_suit } y del as al rey.
goal_sequences = Ordena las { $cards } cartas en { $runs } escaleras, cada una del rey al as { $order }.
goal_both =
    Despeja la mesa de sus { $cards } cartas. De ellas, { $climbing } suben del as al rey en las bases, cada una { $colour_or_suit }. Las otras { $others } deben formar { $runs ->
        [one] una escalera
       *[other] { $runs } escaleras
    }, del rey al as { $order }.

builds_alternate = En el tablero, una carta va sobre otra del valor inmediato superior y del otro color.
builds_suit = En el tablero, una carta va sobre otra del valor inmediato superior y del mismo palo.
builds_any = En el tablero, una carta va sobre cualquier otra del valor inmediato superior.
start_builds_alternate = alternando colores.
start_builds_suit = en el mismo palo.
start_builds_any = con cualquier palo.
kings_only_yes = Solo un rey puede ocupar una columna vacía.
kings_only_no = Cualquier carta puede ocupar una columna vacía.
runs_alternate = Las cartas seguidas, de mayor a menor, que alternan colores forman una escalera.
runs_suit = Las cartas seguidas de un mismo palo, de mayor a menor, forman una escalera.
runs_any = Las cartas seguidas, de mayor a menor, forman una escalera, sean del palo que sean.
in_runs_alternate = alternando colores
in_runs_suit = en un solo palo
in_runs_any = con cualquier palo
carries_run = Puedes mover una escalera entera o solo su tramo final.
carries_any = Puedes mover cualquier carta boca arriba, por enterrada que esté. Todas las que tiene encima van con ella, estén en orden o no.
carries_single =
    Las cartas se mueven de una en una, pero puedes mover una escalera de una vez si hay sitio para hacerlo carta por carta. { $cells ->
        [0] Con otra columna vacía puedes mover dos cartas, y cada columna vacía más duplica ese número.
       *[other] Cuenta tus celdas vacías y suma uno: esas son las cartas que puedes mover. Cada columna vacía adicional duplica el número.
    }
by_colour_yes = Una base de color empieza con un as y sube en ese color, con cualquiera de sus dos palos. Van por parejas, y cada pareja lleva una base roja y una negra.
by_colour_no = Cualquier as puede empezar una base vacía, que luego sube en el palo de ese as.
in_by_colour_yes = de un solo color
in_by_colour_no = de un solo palo
take_back_yes = La última carta de una base puede volver a bajar al tablero.
take_back_no = Una carta que sube ya no vuelve a bajar.
runs_leave_yes = La escalera sube sola, aunque hay un ajuste para dejarla abajo hasta que tú la subas.
runs_leave_no = La escalera no sube hasta que tú la muevas.
deals_rows_yes =
    { stock_cards }, para { $deals ->
        [one] una fila
       *[other] { $deals } filas
    }. Al tocarlo, reparte una boca arriba a cada columna, de izquierda a derecha. No se repone.
deals_rows_no = { stock_draws } { stock_passes }
deals_to_spaces_yes = Puedes repartir cuando quieras, y las columnas vacías también reciben una carta.
deals_to_spaces_no = El mazo no reparte mientras haya una columna vacía, así que llénalas todas antes.
score_klondike = Cada carta que sube da 10 puntos.
score_diavolo = Cada carta que sube da 10 puntos. Una jugada entre columnas cuesta 1, salvo que destape una carta.
score_spider = Empiezas con 500 puntos, pagas 1 por cada jugada o fila repartida y ganas 100 por cada escalera completa que sube.
score_vegas = Los dólares son ficticios. Pagas ${ $cards } por el reparto y recuperas $5 por cada carta que sube.
shuffle_standard = Un mismo número da siempre las mismas cartas, así que un amigo puede jugar tu mismo reparto.
shuffle_microsoft = Las cartas se barajan como en Carta Blanca (FreeCell) de Microsoft. En la mesa de ese juego, los números de reparto que conocen sus jugadores dan aquí las mismas cartas.
start_down = Ordena de mayor a menor
start_carries_any = Mueve cualquier carta boca arriba,
    .text = con todas las que tiene encima, estén en orden o no.
start_carries_single = Mueve las cartas de una en una,
    .text = o una escalera si hay sitio para moverla carta por carta.
start_unbroken = No rompas tus escaleras
    .text = si puedes evitarlo: las cartas solo se mueven juntas si van seguidas { $order }.
start_cells = Deja una carta
    .text = en una celda libre para llegar a las que tiene debajo.
start_leaves = Completa una escalera
    .text = del rey al as, y saldrá de la mesa.
start_filled_rows = Reparte una fila
    .text = del mazo cuando te atasques. Antes, cada columna debe tener una carta.
start_pairs = Sube las cartas
    .text = desde el as, por color. Cada pareja de casillas A lleva una base roja y una negra.
start_suits = Sube las cartas
    .text = desde el as, por palo, a las casillas A.
start_runs = Sube una escalera
    .text = a una casilla { LETTER(13) }→{ LETTER(1) } cuando llegue del rey al as.
start_rows = Reparte una fila
    .text = del mazo cuando te atasques.
start_draw = Roba
    .text =
        { $passes ->
            [endless] del mazo, { at_a_time }, con tantas pasadas como quieras.
            [one] del mazo, { at_a_time }. Solo tienes una pasada.
           *[other] del mazo, { at_a_time }. Tienes { $passes } pasadas.
        }
at_a_time =
    { $draw ->
        [1] de una en una
       *[other] de { $draw } en { $draw }
    }
start_choice = No subas cartas con prisa.
    .text =
        { $take_back ->
            [yes] Deja una carta en las columnas si otra tiene que ir encima. También puedes volver a bajarla.
           *[no] Deja una carta en las columnas si otra tiene que ir encima. Si la subes, ya no podrás bajarla.
        }
table = La mesa
table_label =
    Un reparto nuevo, con { $foundations } bases vacías sobre { $piles ->
        [one] una columna
       *[other] { $piles } columnas
    }.
cells = Celdas libres
    .text =
        { $cells ->
            [one] Una casilla que guarda una carta.
           *[other] { $cells } casillas que guardan una carta cada una.
        }
colours = Bases de color
    .text =
        { $pairs ->
            [one] Una pareja, que sube desde el as.
           *[other] { $pairs } parejas, que suben desde el as.
        }
suits = Bases
    .text =
        { $foundations ->
            [one] Un montón, que sube desde el as.
           *[other] { $foundations } montones, que suben desde el as.
        }
sequences = Bases de escaleras
    .text = Una casilla para cada escalera completa.
waste = Descarte
    .text = Las cartas robadas del mazo. Solo se puede jugar la de encima.
tableau = Tablero
piles =
    { $piles ->
        [one] Una columna, donde se hace el trabajo.
       *[other] { $piles } columnas, donde se hace el trabajo.
    }
face_down_some = Una carta boca abajo se destapa en cuanto queda libre.
face_down_none = Todas sus cartas están boca arriba.
stock = Mazo
stock_cards =
    { $cards ->
        [one] 1 carta
       *[other] { $cards } cartas
    }
stock_draws =
    { $draw ->
        [1] { stock_cards }, para robar de una en una.
       *[other] { stock_cards }, para robar de { $draw } en { $draw }, o menos al final.
    }
stock_passes =
    { $passes ->
        [endless] Cuando se acabe, tócalo para reponerlo con el descarte, sin barajar, tantas veces como quieras.
        [one] Solo se recorre una vez.
       *[other] Cuando se acabe, tócalo para reponerlo con el descarte, sin barajar. Tienes { $passes } pasadas en total.
    }
building = De mayor a menor
carrying = Mover varias cartas
breaking = Escaleras rotas
    .text = Puedes poner una carta donde no continúa una escalera, y a menudo tendrás que hacerlo. Pero entonces no se mueven juntas: las de debajo se oscurecen y esperan a que la quites.
using_cells = Celdas libres
    .text = Una celda libre guarda una carta cualquiera, hasta que la lleves al tablero o a una base. Vacía las celdas en cuanto puedas: son tu margen de maniobra.
spaces = Columnas vacías
    .text = Las columnas vacías te dan margen de maniobra: deja ahí cartas mientras ordenas otra columna y luego intenta vaciarlas otra vez.
dealing = Repartir una fila
rows_land = Las cartas nuevas caen sobre tus escaleras, encajen o no, así que ordena antes.
drawing = Robar de { $draw } en { $draw }
draw_top = Ves todas las cartas que robas, pero debes jugar la de encima para llegar a la siguiente.
draw_shifts = Cada carta que sacas del descarte desplaza las que vienen detrás, así que en la próxima pasada quedan otras encima.
climbing = Subir a las bases
sending = Escaleras completas
finished_run = Cuando una escalera llega del rey al as { $order }, sus 13 cartas van a una base de escaleras y ya no vuelven.
choice = ¿Base o escalera?
choice_colours = Hay { $cards } seises rojos, y otras tantas cartas de cada valor y color. Debes dejar { $up } en las bases y { $in_runs } en escaleras. Tú decides cuál va a cada sitio, y en eso consiste el juego.
choice_suits = Hay { $cards } cartas de cada valor. Debes dejar { $up } en las bases y { $in_runs } en escaleras, así que piensa antes de subir una.
trap =
    { $runs ->
        [2] La trampa de la tercera escalera
       *[other] Una escalera de más
    }
    .text =
        Para ganar hacen falta { $runs ->
            [one] una escalera de rey rojo y una de rey negro
           *[other] { $runs } escaleras de rey rojo y { $runs } de rey negro
        }. Subir una más del mismo color está permitido, pero se lleva cartas que las bases necesitan y la partida se pierde. El juego te avisa antes.
scoring = La puntuación
points_turned = Destapar una carta da 5 puntos.
points_waste = Llevar una carta del descarte al tablero da 5 puntos.
points_back_klondike = Bajar una carta cuesta 15 puntos.
points_back_diavolo = Bajar una carta cuesta 10 puntos.
points_redeal_klondike =
    { $draw ->
        [1] Reponer el mazo cuesta 100 puntos cada vez.
       *[other] Reponer el mazo es gratis las dos primeras veces, y luego cuesta 20 puntos cada vez.
    }
points_redeal_diavolo = Reponer el mazo cuesta 50 puntos cada vez.
deal_numbers = Números de reparto
verdict =
    { $verdict ->
       *[yes] Sí.
        [no] No.
        [beware] Cuidado.
    }
slot =
    { $kind ->
       *[t] { LETTER(13) }
        [f] { LETTER(1) }
        [s] { LETTER(13) }→{ LETTER(1) }
    }
picture_builds_alternate = Un 7 rojo va sobre un 8 negro.
picture_builds_suit = Un 7 va sobre el 8 de su palo.
picture_builds_any = Un 7 va sobre un 8.
picture_not_alternate = Los colores deben alternarse.
picture_not_suit = El palo debe ser el mismo.
picture_run = Una escalera se mueve en bloque.
picture_space = En una columna vacía solo va un rey.
picture_buried = La jota está enterrada bajo el 4.
picture_carried = La jota se lleva el 4 y el 9.
picture_by_cell = Con una celda vacía mueves dos cartas.
picture_by_space = Con una columna vacía mueves dos cartas.
picture_no_room = Tres cartas necesitan más sitio.
picture_off_run = El 8 admite cualquier 7.
picture_broken_run = Estas dos no forman escalera.
picture_cell = Una celda vacía admite cualquier carta.
picture_full_cell = En una celda solo cabe una carta.
picture_fan = Jugar el 5 libera la jota.
picture_colour = Un diamante puede seguir a un corazón.
picture_other_colour = Una base roja sigue siendo roja.
picture_pair = Un as negro completa la pareja.
picture_pair_taken = Esta pareja ya tiene su base roja.
picture_ace = Un as empieza la base.
picture_suit = La siguiente carta del palo.
picture_other_suit = La base no cambia de palo.
picture_finished = Del rey al as, en bloque.
picture_wrong_rank = Debe ser del valor inmediato inferior.
picture_any_space = No tiene que ser un rey.
picture_either = ¿Arriba, sobre el 5, o abajo, sobre el 7, donde puede recibir otro 5?
picture_too_many =
    { $count ->
        [one] Ya subió un rey rojo.
       *[other] Ya subieron { $count } reyes rojos.
    }
move_label = { CAPITAL(NAME($moving, article: "the")) }, hacia { $target }
either_label = { CAPITAL(NAME($moving, article: "the")) }, hacia { $target } o hacia { $other }
run_label = una escalera { NAME($first, article: "of") } { NAME($last, article: "to") }
fan_label = { NAME($card, article: "the") }, encima del descarte
card_label =
    { $kind ->
       *[t] { NAME($card, article: "the") } en el tablero
        [f] { NAME($card, article: "the") } en una base
        [c] { NAME($card, article: "the") } en una celda
    }
empty_label =
    { $kind ->
       *[t] una columna vacía
        [f] una base vacía
        [s] una base de escaleras
        [c] una celda vacía
    }
beside_label = { $target }, junto { NAME($cards, article: "to") }
controls = Controles
drag = Arrastrar
    .text = Lleva una carta o una escalera a un sitio resaltado.
tap = Clic o toque
    .text = Envía una carta a su mejor sitio. Si de verdad hay que elegir, los sitios se resaltan: elige uno.
tap_suit = Clic o toque
    .text = Envía una carta o una escalera a su palo; si no, a otro palo; y si no, a una columna vacía.
double_click = Doble clic o clic derecho
    .text = Sube una carta.
crowded = Columna apretada
    .text = Mantenla presionada para desplegarla.
hint = Pista
    .text = Muestra una buena jugada, usando solo las cartas que ya viste.
ask = ¿Aún puedo ganar?
    .text = Mira las cartas ocultas, así que después la victoria cuenta como victoria con ayuda.
ask_open = ¿Aún puedo ganar?
    .text = Calcula las jugadas por ti, así que después la victoria cuenta como victoria con ayuda.
keyboard = Teclado
    .text = Cada jugada tiene su tecla. Presiona { $key } para ver la lista.
help_key = ?
strategy = Estrategia
odds = Probabilidades
relatives = El resto de la familia
