other_rules = Esta partida de { $text } se jugó con reglas distintas de las actuales
saves_kept = Este sitio cambió o quitó un juego al que jugaste. Tus partidas con las reglas anteriores no se borraron.
imported_kept = Algunas partidas del archivo se jugaron con reglas que este sitio no tiene. Se conservan, pero aquí no se pueden abrir.
