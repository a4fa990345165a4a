open = Introducir tus cartas
open_detail = Recibe pistas para una partida con cartas reales o de otra web.
title = Introduce tus cartas
about = Copia una partida con cartas reales o de otra web y recibe pistas. Solo introduces las cartas que ves.
saved = Mesas que introdujiste
which_game = ¿A qué juego estás jugando?
not_saved_here = Esa mesa solo está guardada en el dispositivo donde se introdujo. Usa allí Compartir para obtener un enlace que funcione en cualquier lugar

title_cards = { $game }: introduce las cartas
type_or_paste = Toca el valor de una carta y luego su palo. O escribe cartas, como 7H 10S, o pega una partida entera.
enter_text = Añadir
remove = Quitar carta
start = Jugar
row =
    { $kind ->
       *[t] Columna { $number }
        [f] Bases
        [s] Escaleras completas
        [c] Celdas libres
        [w] Descarte
        [stock] Mazo
    }
row_detail =
    { $kind ->
        [f] La última carta de cada una
        [s] El rey de cada una
        [w] Todas, desde la de abajo
        [stock] Cartas restantes: { $count }
       *[c] Una carta en cada una
    }
face_down = { $count } boca abajo
fewer_face_down = Una carta menos boca abajo
more_face_down = Una carta más boca abajo
pass = Pasada
pass_detail = Por qué pasada del mazo vas
pass_number = Pasada { $number }
slot_card = { NAME($place, article: "none") }: { $card }
slot_blank = Introducir la carta { NAME($place, article: "of") }
slot_add = Añadir una carta { NAME($place, article: "to") }
placed = { CAPITAL($card) }: { NAME($place, article: "none") }.

too_often = { CAPITAL(NAME($card, article: "the")) } está { $count } veces en la mesa, y este juego solo tiene { $limit }
not_in_game = Este juego no tiene { NAME($card, article: "no") }
needs_card = En { $place } aún falta una carta boca arriba
too_many_cards =
    { $count ->
        [one] Sobra { $count } carta en la mesa
       *[other] Sobran { $count } cartas en la mesa
    }
cards_missing =
    { $count ->
        [one] Falta { $count } carta. Añádela a una columna o a una base
       *[other] Faltan { $count } cartas. Añádelas a las columnas o a las bases
    }

which_turned = ¿Qué carta se destapó en { $place }?
which_drawn = ¿Qué carta robaste?
which_of_drawn = ¿Qué cartas robaste? Indica la carta { $number } de { $count }; la de encima va al final.
which_dealt = ¿Qué carta se repartió { NAME($place, article: "to") }?
given = Hasta ahora
type_card = Toca su valor y luego su palo. O escríbela, como 7H o 10S.
cards_wanted =
    { $count ->
        [one] Indica { $count } carta, como 7H
       *[other] Indica hasta { $count } cartas, como 7H 10S
    }
other_is_wrong = Una carta anterior está mal

table_label = Tus cartas
playing = Estas son las cartas que introdujiste. Presiona Pista para ver un plan.
edit = Editar
change_card = Carta errónea
needs_every_card =
    Para responder o mostrarte cómo ganar, el programa debe conocer todas las cartas, y aún { $count ->
        [one] falta { $count }.
       *[other] faltan { $count }.
    } Las pistas funcionan igual.
next_move =
    Ahora: { $move }. { $count ->
        [one] Falta { $count } jugada para ganar.
       *[other] Faltan { $count } jugadas para ganar.
    }
losing_run = Esta escalera te haría perder, porque sus cartas hacen falta en las bases.
send_anyway = Subirla igual
link_about = Con este enlace, cualquiera puede abrir tu mesa tal como está.
won = ¡Ganaste!
not_counted = Las mesas que introduces no cuentan en tus estadísticas.
another = Otra mesa
