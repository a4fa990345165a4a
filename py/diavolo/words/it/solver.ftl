no_search_for = Non esiste una ricerca per queste regole, che differiscono dal gioco più vicino in { $fields }, e provare tutte le mosse non ha dato un verdetto
