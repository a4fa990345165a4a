diavolo_advice_keep_a_place = Guarde lugar para as cartas que vêm
    .text = Não suba um 6 vermelho enquanto ele for o único apoio de um 5 preto que você ainda vai jogar. Espere até que a subida permita mover outra carta. Só isso levou um jogador simples de 10% de vitórias a 30%.
diavolo_advice_take_back = Desça cartas de volta
    .text = Antes de comprar, olhe as fundações: uma carta que desce pode ser justamente o apoio que falta à carta do descarte, ou a uma coluna inteira. Só isso levou o mesmo jogador de 10% a 32%.
diavolo_advice_dig = Comece pela coluna mais funda
    .text = Quando puder escolher entre jogadas, comece pela coluna que esconde mais cartas. Só isso levou o mesmo jogador de 10% a 18%.
diavolo_advice_plan = Lembre-se do monte e planeje a passada
    .text = A segunda e a terceira passadas trazem as cartas na ordem que você já viu. Escolha cada jogada pelo que ela permite jogar depois. Planejar levou um jogador forte de 84% a 95%.
diavolo_odds_solver = Quase toda mão tem solução. Nosso solucionador, que vê todas as cartas, ganhou todas as primeiras 10.000.
diavolo_odds_habits = Jogar de verdade é mais difícil, porque você precisa escolher antes de saber. Quase toda carta pode subir ou entrar em uma sequência, e a escolha certa depende de cartas ainda fechadas. Um jogador automático simples, que sobe tudo o que pode e nunca desce uma carta, ganhou só 10% de 400 mãos. Com bons hábitos, entre eles os três primeiros acima, ganhou 58%.
diavolo_odds_hints = O botão Dica só vê o que você já viu, mas se lembra do monte inteiro e nunca deixa passar uma carta que poderia descer. Segui-lo, sem desfazer, deu vitória em 969 de 1.000 mãos.
rouge-et-noir_odds_solver = Nosso solucionador, que vê todas as cartas, ganhou todas as 100 primeiras mãos. Jogar de verdade é bem mais difícil: cada fileira cobre seu trabalho com cartas que você não tinha como prever, e nada desce das fundações.
rouge-et-noir_odds_hints = Seguir o botão Dica, que só vê o que você já viu, sem nunca desfazer, deu vitória em 416 de 1.000 mãos: cerca de 42%.
double-klondike_odds_solver = Quase toda mão tem solução. Nosso solucionador, que vê todas as cartas, ganhou 299 de 300 e ficou sem tempo na outra.
double-klondike_odds_hints = Seguir o botão Dica, que só vê o que você já viu, sem nunca desfazer, deu vitória em 298 de 300 mãos: cerca de 99%.
klondike_odds_solver = Conhecendo todas as cartas, dá para ganhar cerca de 90% das mãos: nosso solucionador ganhou 1.806 de 2.000, provou que 189 não têm solução e deixou 5 sem resposta. No jogo de verdade você escolhe sem ver as cartas fechadas, então ganha menos.
klondike_odds_hints = Seguir o botão Dica, que só vê o que você já viu, sem nunca desfazer, deu vitória em 223 de 300 mãos: cerca de 74%.
klondike-3_odds_solver = Conhecendo todas as cartas, dá para ganhar cerca de 82% das mãos: nosso solucionador ganhou 1.634 de 2.000, provou que 312 não têm solução e deixou 54 sem resposta. No jogo de verdade você escolhe sem ver as cartas fechadas, então ganha bem menos.
klondike-3_odds_hints = Seguir o botão Dica, que só vê o que você já viu, sem nunca desfazer, deu vitória em 234 de 500 mãos: cerca de 47%.

spider-1_odds_solver = Nosso solucionador, que vê todas as cartas, ganhou todas as 100 primeiras mãos.
spider-1_odds_hints = Seguir o botão Dica, que só vê o que você já viu, sem nunca desfazer, deu vitória em 4.746 de 5.000 mãos: cerca de 95%.

spider-2_odds_solver = Nosso solucionador, que vê todas as cartas, ganhou 98 das 100 primeiras mãos e ficou sem tempo nas demais.
spider-2_odds_hints = Seguir o botão Dica, que só vê o que você já viu, sem nunca desfazer, deu vitória em 622 de 1.000 mãos: cerca de 62%.

spider-4_odds_solver = Nosso solucionador, que vê todas as cartas, ganhou 79 das 100 primeiras mãos e ficou sem tempo nas demais.
spider-4_odds_hints = Seguir o botão Dica, que só vê o que você já viu, sem nunca desfazer, deu vitória em 99 de 500 mãos: cerca de 20%.
