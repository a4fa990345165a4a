bad_number = No existe el reto { $text }: van del 1 al { $last }
bad_day = { $text } no es una fecha como 2027-01-31
theme_keep_down = Déjala abajo
idea_keep_down = Una carta que puede subir quizá valga más donde está.
theme_take_back = Vuelve a bajarla
idea_take_back = Una carta en una base sigue en juego.
theme_which_king = ¿Qué rey?
idea_which_king = Que una escalera completa pueda subir depende del color de su rey.
theme_stock_order = El orden del mazo
idea_stock_order = En la última pasada, lee todo el mazo antes de jugar.
theme_save_place = Guarda el sitio
idea_save_place = Cuando dos cartas quieren el mismo sitio, piensa cuál puede esperar.
theme_keep_run = Conserva la escalera
idea_keep_run = Una escalera completa son también trece cartas que puedes necesitar.
keep_down = Abajo, { NAME($kept, article: "the") } sirve de apoyo { NAME($guest, article: "to") }. Si l{ ENDING($kept) } subes, { NAME($card, article: "the") } se atasca.
take_back = Al bajar, { NAME($host, article: "the") } sirve de apoyo { NAME($guest, article: "to") }. Si robas antes, { NAME($card, article: "the") } se atasca.
which_king = La escalera { NAME($free, article: "of") } puede subir, pero la { NAME($kept, article: "of") } tiene cartas que abren paso { NAME($card, article: "to") }.
third_king = Ya subieron dos escaleras de { NAME($kept, article: "none") }, así que esta hay que desarmarla: abre paso { NAME($card, article: "to") }.
stock_order = { CAPITAL(NAME($card, article: "the")) } sale antes de que { NAME($helper, article: "the") } pueda ayudar, y se atasca a menos que { NAME($rival, article: "the") } espere.
save_place = { CAPITAL(NAME($card, article: "the")) } necesita el sitio sobre { NAME($host, article: "the") }, y { NAME($rival, article: "the") } puede esperar otro.
keep_run = Las cartas de la propia escalera abren paso { NAME($card, article: "to") }. Si la subes antes, esa carta se atasca.
sticks =
    { $always ->
        [yes] { CAPITAL(NAME($card, article: "the")) } se atasca
       *[no] Alguna carta tiene que atascarse, y aquí es { NAME($card, article: "the") }
    }
stuck = { sticks }: no puede subir y no hay { NAME($parent, article: "no") } libre. De l{ ENDING($parent) }s cuatro, { $copies }.
no_space = { sticks }: no puede subir y no hay forma de vaciarle una columna.
third_run = Subieron tres escaleras de { NAME($king, article: "none") }. Solo queda { NAME($king, article: "a") } para dos bases.
buried =
    { $count ->
        [one] 1 está bajo esa carta
       *[other] { $count } están bajo esa carta
    }
coming =
    { $count ->
        [one] 1 está en el mazo sin columna adonde ir
       *[other] { $count } están en el mazo sin columna adonde ir
    }
covered =
    { $count ->
        [one] 1 ya no se puede liberar
       *[other] { $count } ya no se pueden liberar
    }
up =
    { $count ->
        [one] 1 no puede bajar
       *[other] { $count } no pueden bajar
    }
gone =
    { $count ->
        [one] 1 se fue en una escalera
       *[other] { $count } se fueron en escaleras
    }
heading = Reto { $number }: { $theme }
traps = Primeras jugadas que pierden: { $moves }
