no_search_for = No hay una búsqueda hecha para estas reglas, que difieren del juego más parecido en { $fields }, y probar todas las jugadas no aclaró nada
