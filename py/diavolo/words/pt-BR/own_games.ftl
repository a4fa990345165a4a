other_rules = Esta partida de { $text } foi jogada com regras diferentes das atuais
saves_kept = Este site mudou ou removeu um jogo que você jogou. Suas partidas com as regras antigas não foram apagadas.
imported_kept = Algumas partidas do arquivo foram jogadas com regras que este site não tem. Elas ficam guardadas, mas não podem ser abertas aqui.
