standard_input = entrada padrão
no_record = Não há nenhum registro em { $file }
unreadable = Não foi possível ler { $file }: { $reason }
array_too_large = Uma lista pode ter no máximo { $megabytes } MB, e esta é maior; use JSON Lines, com um registro por linha
bad_record = registro { $number } (linha { $line }): { $cause }
refused = O registro { $number } foi recusado: { $cause }
working = Processando o registro { $number }: { $seconds } s
no_games_in_export = Esta exportação não contém nenhuma partida
deal = { $game }, mão { $number }
stock = monte
redeals = reposições
redeals_left =
    { $count ->
        [1] resta 1
       *[other] restam { $count }
    }
no_limit = sem limite
no_moves = Não há jogadas válidas
outcome =
    { $start }: { $won ->
        [yes] vitória
       *[no] sem vitória
    } após { $count ->
        [1] 1 jogada
       *[other] { $count } jogadas
    }
lost = Perdida: não há como ganhar
undecided = Sem resposta: nem a vitória nem a derrota foi provada em { $seconds } s e no limite de memória
winnable =
    Dá para ganhar em { $count ->
        [1] 1 jogada
       *[other] { $count } jogadas
    }:
already_won = Dá para ganhar: a partida já está ganha
play_it = Este link abre a partida com essas jogadas feitas. Use Desfazer e Refazer para percorrê-las:
verdict_won =
    { $count ->
        [1] Vitória em 1 jogada.
       *[other] Vitória em { $count } jogadas.
    }
verdict_ended =
    { $count ->
        [1] As dicas acabam após 1 jogada, sem vitória.
       *[other] As dicas acabam após { $count } jogadas, sem vitória.
    }
past_last_deal = { $count } mãos a partir da { $first } passam da última, a { $last }
verdict =
    { $verdict ->
        [winnable] com solução
        [lost] sem solução
        [won] com vitória
        [ended] sem vitória
       *[unknown] sem resposta
    }
tally = { $count } { verdict }
progress = { $done }/{ $total } mãos em { $seconds } s: { $tallies }
survey =
    { $game }, mãos { $first } a { $last }, { $player ->
        [coach] seguindo as dicas
       *[solver] com o solucionador, { $seconds } s por mão
    }
interval =
    Intervalo de 95% para a proporção { $player ->
        [coach] de vitórias
       *[solver] com solução, seja qual for o resultado das mãos sem resposta
    }: de { $low } a { $high }
median = Mediana do tempo por mão: { $milliseconds } ms
wrote_site = Site gerado em { $folder }
serving = Jogue em { $address } (Ctrl+C encerra)
