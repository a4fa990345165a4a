mistake = { $played } Era melhor { $better }.
praise = Boa escolha: { $found }. { TEMPTING($tempting) }
bad_luck =
    { $drawn ->
        [yes] Azar: você comprou { NAME($card, article: "a") }
       *[no] Azar: { NAME($place, article: "in") } saiu { NAME($card, article: "a") }
    }, quando o ideal era { NAME($wanted, article: "a") }. Não tinha como saber.
drew = Você comprou uma carta.
    .tempting = Foi melhor que comprar.
drew_past = Você comprou em vez de jogar { NAME($card, article: "the") }.
redealt = Você repôs o monte.
    .tempting = Foi melhor que repor o monte.
sent_up = Você subiu { NAME($card, article: "the") } { NAME($source, article: "of") }.
    .tempting = Foi melhor que subir { NAME($card, article: "the") } { NAME($source, article: "of") }.
moved = Você moveu { NAME($card, article: "the") } { NAME($source, article: "of") }.
    .tempting = Foi melhor que mover { NAME($card, article: "the") } { NAME($source, article: "of") }.
took_back = Você desceu { NAME($card, article: "the") } para { $target }.
sent_run =
    { $losing ->
        [yes] Você subiu uma terceira sequência com rei da mesma cor.
       *[no] Você subiu a sequência { NAME($source, article: "of") }.
    }
    .tempting = Foi melhor que subir a sequência { NAME($source, article: "of") }.
go =
    { $same ->
        [yes]
            { $up ->
                [yes] mandá-l{ ENDING($card) } para cima
               *[no] colocá-l{ ENDING($card) } { NAME($target, article: "in") }
            }
       *[no]
            { $up ->
                [yes] subir { NAME($card, article: "the") } { NAME($source, article: "of") }
               *[no] pôr { NAME($card, article: "the") } { NAME($source, article: "of") } { NAME($target, article: "in") }
            }
    }
turn =
    { go }, para abrir { $count ->
        [1] a última carta fechada
       *[other] uma das { $count } cartas fechadas
    }
empty = { go }, para esvaziar uma coluna
play_waste = { go }, para ter uma carta a menos para jogar
uncover = { go }, para liberar { NAME($other, article: "the") }
make_place = { go }, como apoio para { NAME($other, article: "a") }
use_place = { go } enquanto havia lugar
build_up = { go }, para depois poder subir { NAME($other, article: "a") }
up_to_keep_place = { go }, para guardar { $place } para { rival }
up_for =
    { $follows ->
        [yes] { go }, para depois subir { NAME($other, article: "the") } { NAME($other_source, article: "of") }
       *[no] { go }, para dar lugar { NAME($other, article: "to") } { NAME($other_source, article: "of") }
    }
unbury = { go } e depois subir { NAME($other, article: "the") }, que estava logo abaixo
take_back_for = descer { NAME($card, article: "the") } para { $target }, como apoio para { NAME($other, article: "the") } { NAME($other_source, article: "of") }
finish_run =
    { $back ->
        [yes] descer { NAME($card, article: "the") } para { $target }, para completar e subir uma sequência
       *[no] { go }, para completar e subir uma sequência
    }
send_run =
    subir a sequência { NAME($source, article: "of") }, { $turns ->
        [yes] para abrir uma carta
       *[no] para esvaziar uma coluna
    }
rival =
    { $is_same_kind ->
        [yes] { NAME($other, article: "another") }
       *[no] { NAME($other, article: "a") }
    }
wait =
    { $redeal ->
        [yes] repor o monte
       *[no] comprar
    }
wait_to_keep_place = { wait } e guardar { $place } para { rival }
wait_to_keep_card = { wait } e deixar { NAME($card, article: "the") } como apoio para { NAME($other, article: "a") }
wait_to_keep_top = { wait }, para { NAME($card, article: "the") } ainda poder descer e receber { NAME($other, article: "a") }
wait_to_keep_run = { wait }, pois a vitória pede duas sequências de rei vermelho e duas de rei preto
habit_missed_move = Você deixa passar cartas que podia jogar. Antes de comprar, teste a carta do descarte e cada coluna.
habit_take_back = Você deixa nas fundações cartas que poderiam ajudar. Desça uma para servir de apoio.
habit_make_way = Você deixa passar jogadas de dois passos. Veja se subir uma carta, ou mover parte de uma sequência, liberaria outra.
habit_keep_down = Você sobe as cartas cedo demais. Deixe uma carta nas colunas enquanto outra que ainda vai sair precisar dela como apoio.
habit_keep_place = Você ocupa lugares de que outras cartas precisam. Antes de ocupar um, veja qual outra espera por ele.
habit_dig_deep = Você abre primeiro as cartas das colunas curtas. Se puder escolher, comece pela coluna com mais cartas fechadas.
habit_third_run = Você sobe três sequências com reis da mesma cor. A vitória pede dois reis vermelhos e dois pretos.
accuracy = Precisão: { $accuracy } de 100
cost_most =
    O que mais custou: { $habit ->
        [take_back] não descer cartas
        [make_way] não ver jogadas de dois passos
        [keep_down] subir cartas cedo demais
        [keep_place] ocupar lugares de que outras cartas precisam
        [dig_deep] cavar primeiro nas colunas curtas
        [third_run] uma terceira sequência com rei da mesma cor
       *[missed_move] deixar passar cartas que podia jogar
    }.
early_deals =
    { $count ->
        [1] Você distribuiu cedo demais uma vez.
       *[other] Você distribuiu cedo demais { $count } vezes.
    }
unfinished = Uma partida inacabada tem nota menor.
won =
    { $count ->
        [1] Você ganhou em 1 jogada.
       *[other] Você ganhou em { $count } jogadas.
    }
lost_by_move = A jogada { $number } custou a partida.
winnable_until = Após a jogada { $number }, ainda dava para ganhar. Não se sabe se a { $next } perdeu a partida.
still_winnable = Ainda dá para ganhar a partida.
conclusion = Fim da análise
watch = Assistir
practise = Treinar
done = Pronto
retry = Repetir
find_better = Sua jogada foi { $played }. Ache uma melhor e faça-a.
find_better_than_stock =
    { $did ->
        [redeal] Você repôs o monte.
        [deal] Você distribuiu uma fileira.
       *[draw] Você comprou.
    } Ache uma jogada melhor e faça-a.
show_answer = Ver resposta
checking = Conferindo sua jogada…
same_move = Essa é a jogada que você fez na partida. Tente outra.
not_best = Há uma jogada melhor que essa. Tente de novo.
loses_too = Essa também perde. Tente outra jogada.
cannot_tell = Não sei dizer se essa jogada ganha. Tente outra.
go_on = E o que você joga depois?
found = Muito bem!
already_lost = Mas a partida já estava perdida.
lost_unseen = A partida já está perdida, embora as cartas vistas até aqui não mostrem isso.
repeated_title = Jogada { $number }: um de { $count } deslizes parecidos
percent = { $percent }%
legend_chance = Sua chance
legend_winnable = Com solução
legend_lost = Perdida
legend_mistake = Erro
legend_turning_point = Jogada fatal
legend_luck = Azar
legend_best = Melhor jogada
legend_early_deal = Fileira precoce
past_label = Partida antiga: mão { $deal }
past_opened = Uma partida antiga de { $game }, mão { $deal }.
past_costs = A análise olha as cartas ocultas dessa mão. Se você ganhá-la depois, ela não vai contar na sua taxa de vitórias.
past_costs_open = A análise procura a solução dessa mão. Se você ganhá-la depois, ela não vai contar na sua taxa de vitórias.
past_is_fixed = Esta é uma partida antiga, então não dá para mudar as jogadas.
past_missing = As jogadas dessa partida não estão guardadas neste aparelho.
no_chances = A chance de ganhar não é mostrada em { $game }: nenhuma estimativa se mostrou precisa o bastante.
summary =
    Chance de um jogador comum: { $first }% no início, { $last }% após { $count ->
        [1] 1 jogada
       *[other] { $count } jogadas
    }.
lost_at = Jogada { $number } ({ $move }), −{ $points }: { $reason }
gained_at = Jogada { $number } ({ $move }), +{ $points }: { $reason }
repeated_at = Jogada { $number } ({ $move }), { $count } desse tipo ao todo, −{ $points }: { $reason }
no_mistakes = Nenhuma das suas jogadas foi um erro grave.
