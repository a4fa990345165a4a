other_rules = Questa partita a { $text } è stata giocata con regole diverse da quelle attuali
saves_kept = Questo sito ha cambiato o tolto un gioco a cui hai giocato. Le tue partite con le vecchie regole non sono state cancellate.
imported_kept = Alcune partite del file sono state giocate con regole che questo sito non ha. Vengono conservate, ma qui non si possono aprire.
