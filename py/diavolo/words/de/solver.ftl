no_search_for = Für diese Regeln, die in { $fields } vom ähnlichsten Spiel abweichen, gibt es keine eigene Suche, und das Durchprobieren aller Züge hat nichts geklärt
