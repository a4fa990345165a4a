no_search_for = Aucune recherche n’est prévue pour ces règles, qui diffèrent du jeu le plus proche par { $fields }, et essayer tous les coups n’a rien tranché
