title = Cómo se juega a { $game }
solitaire = Solitario
goal_runs = Despeja la mesa de dos barajas. La mitad de las cartas sube del as al rey en cuatro bases de color. La otra mitad debe formar cuatro escaleras, del rey al as y alternando colores.
goal_suits = Lleva las { $cards } cartas a las { $foundations } bases, cada una de un solo palo y del as al rey.
goal_only_runs = Ordena las { $cards } cartas en { $runs } escaleras, cada una del rey al as y de un solo palo.
start_down = Ordena de mayor a menor
    .text = alternando colores. Solo un rey puede ocupar una columna vacía.
start_any = Ordena de mayor a menor
    .text = por valor. Cualquier carta o escalera puede ocupar una columna vacía.
start_one_suit = No mezcles palos
    .text = si puedes evitarlo: una carta va sobre cualquier palo, pero solo las escaleras de un mismo palo se mueven en bloque.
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
            [endless]
                del mazo, { $draw ->
                    [1] de una en una
                   *[other] de { $draw } en { $draw }
                }, con tantas pasadas como quieras.
           *[other] del mazo. Tienes { $passes } pasadas.
        }
start_choice = No subas cartas con prisa.
    .text =
        { $take_back ->
            [yes] Deja una carta en las columnas si otra tiene que ir encima. También puedes volver a bajarla.
           *[no] Deja una carta en las columnas si otra tiene que ir encima. Si la subes, ya no podrás bajarla.
        }
table = La mesa
table_label = Un reparto nuevo: el mazo y { $foundations } bases vacías sobre { $piles } columnas, cada una con su última carta boca arriba.
colours = Bases de color
    .text = Dos parejas, que suben desde el as.
suits = Bases
    .text = { $foundations } montones, que suben desde el as.
sequences = Bases de escaleras
    .text = Una casilla para cada escalera completa.
waste = Descarte
    .text = Las cartas robadas del mazo. La de encima puede ir al tablero o a una base.
tableau = Tablero
    .text = { $piles } columnas, donde se hace el trabajo. Una carta boca abajo se destapa en cuanto queda libre.
stock = Mazo
    .text =
        { $deals_rows ->
            [yes] { $cards } cartas. Al tocarlo, reparte una boca arriba a cada columna, de izquierda a derecha, también a las vacías. No se repone.
           *[no] { stock_draws } { stock_passes }
        }
stock_filled = Mazo
    .text = { $cards } cartas, que dan para { $deals } filas. Al tocarlo, reparte una boca arriba a cada columna. No se repone.
stock_draws =
    { $draw ->
        [1] { $cards } cartas, que se roban de una en una.
       *[other] { $cards } cartas, que se roban de { $draw } en { $draw }, o menos al final.
    }
stock_passes =
    { $passes ->
        [endless] Cuando se acabe, tócalo para reponerlo con el descarte, sin barajar, tantas veces como quieras.
       *[other] Cuando se acabe, tócalo para reponerlo con el descarte, sin barajar. Tienes { $passes } pasadas en total.
    }
building = De mayor a menor
    .text = En el tablero, una carta va sobre otra del valor inmediato superior y del otro color. Las cartas así ordenadas forman una escalera, que puedes mover entera o solo su tramo final. Solo un rey, suelto o al frente de una escalera, puede ocupar una columna vacía.
building_any = De mayor a menor
    .text = Una carta va sobre cualquier otra del valor inmediato superior. Las cartas seguidas de un mismo palo forman una escalera, que puedes mover entera o solo su tramo final. Sobre un as no va nada, y un rey solo se mueve a una columna vacía.
mixing = Mezclar palos
    .text = Puedes poner una carta sobre otro palo, y a menudo tendrás que hacerlo. Pero entonces no se mueven juntas: las que quedan bajo la escalera se oscurecen y esperan a que la quites.
spaces = Columnas vacías
    .text = En una columna vacía puede ir cualquier carta o escalera, o el tramo final de una. Las columnas vacías te dan margen de maniobra: deja ahí cartas mientras ordenas otra columna y luego intenta vaciarlas otra vez.
dealing_filled = Repartir una fila
    .text = Las cartas nuevas caen sobre tus escaleras, encajen o no, así que ordena antes. El mazo no reparte mientras haya una columna vacía: pon ahí cualquier carta, aunque tengas que partir una escalera.
leaving = Escaleras completas
    .text = Cuando una escalera llega del rey al as en un solo palo, sale de la mesa para siempre. Hay un ajuste para dejarla abajo hasta que tú la subas. Empiezas con 500 puntos, pagas 1 por cada jugada o fila repartida y ganas 100 por cada escalera.
dealing = Repartir una fila
    .text = Puedes repartir cuando quieras, pero las cartas nuevas caen sobre tus escaleras, encajen o no. Solo se mueve la escalera ordenada del final de una columna; el resto espera a que lo desentierres.
drawing = Robar de { $draw } en { $draw }
    .text = Ves todas las cartas que robas, pero debes jugar la de encima para llegar a la siguiente. Cada carta que sacas del descarte desplaza las que vienen detrás, así que en la próxima pasada quedan otras encima.
pairs = Subir, por parejas
    .text = Una base de color empieza con un as y sube en ese color: el palo nunca importa. Las cuatro forman dos parejas, y cada pareja lleva una base roja y una negra. { take_back }
climbing = Subir a las bases
    .text = Cualquier as puede empezar una base vacía, que luego sube en el palo de ese as. { take_back }
runs = Escaleras completas
    .text = Cuando una escalera llegue del rey al as, sube sus 13 cartas a una base de escaleras. La escalera no sube hasta que tú la muevas, y después ya no vuelve.
choice = ¿Base o escalera?
    .text = Hay cuatro 6 rojos, y cuatro de cada uno de los demás valores y colores. Dos deben acabar en las bases y dos en escaleras. Tú decides cuál va a cada sitio, y en eso consiste el juego.
trap = La trampa de la tercera escalera
    .text = Para ganar hacen falta dos escaleras de rey rojo y dos de rey negro. Subir una tercera del mismo color está permitido, pero se lleva cartas que las bases necesitan y la partida se pierde. El juego te avisa antes.
take_back =
    { $take_back ->
        [yes] La última carta de una base puede volver a bajar al tablero.
       *[no] Una carta que sube ya no vuelve a bajar.
    }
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
picture_down = Un 7 rojo va sobre un 8 negro.
picture_same_colour = Los colores deben alternarse.
picture_run = Una escalera se mueve en bloque.
picture_space = En una columna vacía solo va un rey.
picture_ordered_end = El 4 y el 3 están en orden.
picture_buried = El 9 está enterrado bajo el 4.
picture_fan = Jugar el 5 libera la jota.
picture_colour = Un diamante puede seguir a un corazón.
picture_other_colour = Una base roja sigue siendo roja.
picture_pair = Un as negro completa la pareja.
picture_pair_taken = Esta pareja ya tiene su base roja.
picture_ace = Un as empieza la base.
picture_suit = La siguiente carta del palo.
picture_other_suit = No basta con el color.
picture_finished = Del rey al as, en bloque.
picture_rank = Un 7 va sobre un 8.
picture_wrong_rank = Debe ser del valor inmediato inferior.
picture_suit_run = Una escalera se mueve en bloque.
picture_any_suit = Vale cualquier palo.
picture_mixed_run = Dos palos no se mueven juntos.
picture_any_space = No tiene que ser un rey.
picture_covered = El 9 está enterrado bajo el 4.
picture_suit_finished = Del rey al as, de un solo palo.
picture_either = ¿Arriba, sobre el 5 rojo, o abajo, sobre el 7 negro, donde puede recibir un 5 negro?
picture_third = Ya subieron dos reyes rojos.
move_label = { CAPITAL(NAME($moving, article: "the")) }, hacia { $target }
either_label = { CAPITAL(NAME($moving, article: "the")) }, hacia { $target } o hacia { $other }
run_label = una escalera { NAME($first, article: "of") } { NAME($last, article: "to") }
fan_label = { NAME($card, article: "the") }, encima del descarte
card_label =
    { $kind ->
       *[t] { NAME($card, article: "the") } en el tablero
        [f] { NAME($card, article: "the") } en una base
    }
empty_label =
    { $kind ->
       *[t] una columna vacía
        [f] una base vacía
        [s] una base de escaleras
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
keyboard = Teclado
    .text = Cada jugada tiene su tecla. Presiona { $key } para ver la lista.
help_key = ?
strategy = Estrategia
odds = Probabilidades
relatives = El resto de la familia
