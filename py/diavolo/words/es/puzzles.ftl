bad_number = No existe el reto { $text }: van del 1 al { $last }
bad_day = { $text } no es una fecha como 2027-01-31
theme_keep_down = Déjala abajo
idea_keep_down = Una carta que puede subir quizá valga más donde está.
theme_take_back = Vuelve a bajarla
idea_take_back = Una carta en una base sigue en juego.
theme_which_king = ¿Qué rey?
idea_which_king = Para ganar, sube solo dos escaleras de rey rojo y dos de rey negro.
theme_stock_order = El orden del mazo
idea_stock_order = En la última pasada, lee todo el mazo antes de jugar.
theme_save_place = Guarda el sitio
idea_save_place = Cuando dos cartas quieren el mismo sitio, piensa cuál puede esperar.
theme_keep_run = Conserva la escalera
idea_keep_run = No te apresures a subir una escalera completa. Aún puedes necesitar sus cartas.
keep_down = Deja { NAME($kept, article: "the") } en las columnas, para poner encima { NAME($guest, article: "the") }. Si l{ ENDING($kept) } subes, { NAME($card, article: "the") } se atasca.
take_back = Baja { NAME($host, article: "the") }, para poner encima { NAME($guest, article: "the") }. Si robas antes, { NAME($card, article: "the") } se atasca.
which_king = Sube la escalera { NAME($free, article: "of") }. Conserva la { NAME($kept, article: "of") }, porque necesitas sus cartas para jugar { NAME($card, article: "the") }.
third_king = Ya subieron dos escaleras de { NAME($kept, article: "none") }. Desarma esta, para hacer sitio { NAME($card, article: "to") }.
stock_order = No juegues aún { NAME($rival, article: "the") }. { CAPITAL(NAME($card, article: "the")) } necesita ese sitio, porque { NAME($helper, article: "the") } sale demasiado tarde.
save_place = { CAPITAL(NAME($card, article: "the")) } necesita el sitio sobre { NAME($host, article: "the") }, y { NAME($rival, article: "the") } puede esperar otro.
keep_run = Necesitas las cartas de esta escalera para hacer sitio { NAME($card, article: "to") }. Si subes antes la escalera, esa carta se atasca.
sticks =
    { $always ->
        [yes] { CAPITAL(NAME($card, article: "the")) } se atasca
       *[no] Alguna carta tiene que atascarse, y aquí es { NAME($card, article: "the") }
    }
stuck = { sticks }: no puede subir y no queda { NAME($parent, article: "no") } donde ponerl{ ENDING($card) }. De las cuatro cartas que servirían, { $copies }.
no_space = { sticks }: no puede subir y no hay forma de vaciarle una columna.
third_run = Ya no puedes ganar, porque subieron tres escaleras de { NAME($king, article: "none") }. Solo queda { NAME($king, article: "a") }, y las bases necesitan dos.
buried =
    { $count ->
        [one] una está enterrada bajo esa carta
       *[other] { $count } están enterradas bajo esa carta
    }
coming =
    { $count ->
        [one] una está en el mazo sin columna adonde ir
       *[other] { $count } están en el mazo sin columna adonde ir
    }
covered =
    { $count ->
        [one] una ya no se puede liberar
       *[other] { $count } ya no se pueden liberar
    }
up =
    { $count ->
        [one] una no puede bajar de las bases
       *[other] { $count } no pueden bajar de las bases
    }
gone =
    { $count ->
        [one] una subió en una escalera completa
       *[other] { $count } subieron en escaleras completas
    }
heading = Reto { $number } · { $theme }
traps = Primeras jugadas que pierden: { $moves }
