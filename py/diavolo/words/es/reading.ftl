too_large = Un registro puede ocupar 1 MB ({ NUMBER($limit, useGrouping: "true") } bytes) como máximo, y este ocupa más
not_json = Esto no es JSON: { $reason } en la línea { $line }, columna { $column }
too_deep = Este JSON tiene demasiados niveles para ser un registro
long_number = Este JSON contiene un número de miles de cifras
on_line = Línea { $line }: { $cause }
unknown_form = { $text } no es JSON, ni un enlace a una partida, ni una mesa impresa, ni un tablero de Carta Blanca (FreeCell)
not_one_game =
    { $count ->
        [0] En este texto no hay ninguna partida
       *[other] Este texto contiene más de una partida; introdúcelas de una en una
    }
not_a_row = { $text } no es una línea de una mesa; escribe un sitio y luego sus cartas, como t3 [2C 5D] 9S
place_twice = Ya hay una línea para { $place }
never_face_down = En { $place } no puede haber cartas boca abajo
bad_brackets = Las cartas boca abajo van en un solo par de corchetes, antes de las que están boca arriba
no_game_row = El texto no dice de qué juego se trata; empiézalo con una línea como «game diavolo»
board_lines = Un tablero de Carta Blanca tiene { $wanted } líneas de cartas, una por columna, y este tiene { $count }; para una columna vacía, escribe solo el signo de dos puntos
board_rows = Estas líneas parecen las filas de un reparto de Carta Blanca; escribe una línea por columna, empezando por la carta del fondo
bad_foundation = { $text } no es una base; escribe un palo, un guion y el valor de encima, como H-5
link_without_deal = Este enlace no indica ningún reparto; usa Compartir en el menú del juego para obtener uno que sí lo indique
damaged_table = La mesa de este enlace está dañada o incompleta

unknown_face_up = En { $place } hay una carta boca arriba desconocida; solo una carta boca abajo puede ser «?»
card_total = { $game } tiene { $wanted } cartas, y esta mesa tiene { $count }
turns_unknown_card = { $move } destapa una carta desconocida en { $place }; indica esa carta en lugar de su «?»
needs_every_card =
    El solucionador debe conocer todas las cartas, y aún { $count ->
        [one] falta { $count }
       *[other] faltan { $count }
    }
