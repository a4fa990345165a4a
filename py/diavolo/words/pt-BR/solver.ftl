no_search_for = Não há uma busca feita para estas regras, que diferem do jogo mais parecido em { $fields }, e tentar todas as jogadas não resolveu nada
