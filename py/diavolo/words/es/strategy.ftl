diavolo_advice_keep_a_place = Guarda sitio para las cartas que vienen
    .text = No subas un 6 rojo mientras sea el único apoyo de un 5 negro que aún tienes que jugar. Espera a que subirlo permita mover otra carta. Solo con esto, un jugador sencillo pasó de ganar el 10% de las partidas al 30%.
diavolo_advice_take_back = Baja cartas de las bases
    .text = Antes de robar, mira las bases: una carta que bajes puede ser justo el apoyo que necesita la del descarte, o toda una columna. Solo con esto, el mismo jugador pasó del 10% al 32%.
diavolo_advice_dig = Empieza por la columna más profunda
    .text = Cuando puedas elegir entre varias jugadas, empieza por la columna que oculta más cartas. Solo con esto, el mismo jugador pasó del 10% al 18%.
diavolo_advice_plan = Recuerda el mazo y planea la pasada
    .text = La segunda y la tercera pasada traen las cartas en el orden que ya viste. Elige cada jugada por lo que te permite jugar después. Al planear, un jugador fuerte pasó del 84% al 95%.
diavolo_odds_solver = Casi todos los repartos se pueden ganar. Nuestro solucionador, que ve todas las cartas, ganó los primeros 10 000 sin excepción.
diavolo_odds_habits = Jugar de verdad es más difícil, porque hay que elegir antes de saber. Casi cualquier carta puede subir o ir a una escalera, y acertar depende de cartas que siguen boca abajo. Un jugador automático sencillo, que sube todo lo que puede y nunca baja una carta, ganó solo el 10% de 400 repartos. Con buenos hábitos, entre ellos los tres primeros de arriba, ganó el 58%.
diavolo_odds_hints = El botón Pista solo ve lo que tú has visto, pero recuerda todo el mazo y nunca pasa por alto una carta que podría bajar. Siguiéndolo, sin deshacer, se ganaron 969 de 1000 repartos.
rouge-et-noir_odds_solver = Nuestro solucionador, que ve todas las cartas, ganó los 100 primeros repartos. Jugar de verdad es mucho más difícil: cada fila tapa tu trabajo con cartas que no podías prever, y nada baja de las bases.
rouge-et-noir_odds_hints = Siguiendo el botón Pista, que solo ve lo que tú has visto, y sin deshacer nunca, se ganaron 416 de 1000 repartos: cerca del 42%.
double-klondike_odds_solver = Casi todos los repartos se pueden ganar. Nuestro solucionador, que ve todas las cartas, ganó 299 de 300 y se quedó sin tiempo en el otro.
double-klondike_odds_hints = Siguiendo el botón Pista, que solo ve lo que tú has visto, y sin deshacer nunca, se ganaron 298 de 300 repartos: cerca del 99%.
klondike_odds_solver = Conociendo todas las cartas, se puede ganar cerca del 90% de los repartos: nuestro solucionador ganó 1806 de 2000, demostró que 189 no tienen solución y dejó 5 sin resolver. Al jugar de verdad hay que elegir sin ver las cartas ocultas, así que se ganan menos.
klondike_odds_hints = Siguiendo el botón Pista, que solo ve lo que tú has visto, y sin deshacer nunca, se ganaron 223 de 300 repartos: cerca del 74%.
klondike-3_odds_solver = Conociendo todas las cartas, se puede ganar cerca del 82% de los repartos: nuestro solucionador ganó 1634 de 2000, demostró que 312 no tienen solución y dejó 54 sin resolver. Al jugar de verdad hay que elegir sin ver las cartas ocultas, así que se ganan muchos menos.
klondike-3_odds_hints = Siguiendo el botón Pista, que solo ve lo que tú has visto, y sin deshacer nunca, se ganaron 234 de 500 repartos: cerca del 47%.

spider-1_odds_solver = Nuestro solucionador, que ve todas las cartas, ganó los 100 primeros repartos.
spider-1_odds_hints = Siguiendo el botón Pista, que solo ve lo que tú has visto, y sin deshacer nunca, se ganaron 4746 de 5000 repartos: cerca del 95%.

spider-2_odds_solver = Nuestro solucionador, que ve todas las cartas, ganó 98 de los 100 primeros repartos y se quedó sin tiempo en el resto.
spider-2_odds_hints = Siguiendo el botón Pista, que solo ve lo que tú has visto, y sin deshacer nunca, se ganaron 622 de 1000 repartos: cerca del 62%.

spider-4_odds_solver = Nuestro solucionador, que ve todas las cartas, ganó 79 de los 100 primeros repartos y se quedó sin tiempo en el resto.
spider-4_odds_hints = Siguiendo el botón Pista, que solo ve lo que tú has visto, y sin deshacer nunca, se ganaron 99 de 500 repartos: cerca del 20%.
