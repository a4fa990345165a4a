gains =
    { $count ->
        [one] { $gain }
       *[other] en { $count } jugadas { AFTERWARDS($gain) }
    }
borrows = en { $count } jugadas { AFTERWARDS($gain) } y recuperas la columna vacía
best_to_deal =
    { $deals ->
        [one] es la última fila, y no veo nada útil que hacer antes
       *[other] no veo nada útil que hacer antes
    }
turns_card = así destapas una carta en { $place }
    .afterwards = destapas una carta en { $place }
finishes_run = así completas una escalera
    .afterwards = completas una escalera en { $place }
sends_run = así retiras 13 cartas
    .afterwards = subes una escalera completa
sends_card = así avanza una base
    .afterwards = subes { NAME($card, article: "the") }
gains_space = así vacías { $place }
    .afterwards = vacías { $place }
joins = se une { NAME($onto, article: "to") }
    .afterwards = unes { NAME($card, article: "the") } a una escalera
uncovers = así dejas libre { NAME($card, article: "the") }
    .afterwards = dejas libre { NAME($card, article: "the") }
ready_to_deal =
    { $fills ->
        [yes] para repartir no debe quedar ninguna columna vacía
       *[no] así preparas las columnas para la próxima fila
    }
    .afterwards =
        { $fills ->
            [yes] no quedan columnas vacías y puedes repartir
           *[no] todo queda listo para la próxima fila
        }
plays_from_waste = así sacas una carta del descarte
    .afterwards = juegas { NAME($card, article: "the") } del descarte
frees_cell = así liberas una celda
    .afterwards = tienes una celda libre más
ready_to_draw = así dejas la mesa lista para la próxima carta
    .afterwards = la mesa queda lista para la próxima carta
wins = así la victoria es segura
    .afterwards = la victoria es segura
loosens = aún no veo salida, pero puede ayudar
    .afterwards = la mesa mejora, aunque aún no veo salida
