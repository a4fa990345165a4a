learn = Aprender
learn_detail = Curso e desafios
next_step = Próximo passo: { $step }
stages_done = O curso: { $count } de { $of } etapas feitas
stage =
    { $done ->
        [yes] Etapa { $number }, concluída
       *[no] Etapa { $number }
    }
lesson = As regras
lesson_detail = uma lição de 3 minutos
own_mistakes = Seus próprios erros
mistakes_due =
    { $count ->
        [1] 1 erro para rever
       *[other] { $count } erros para rever
    }
more_drills = mais exercícios
all_solved = finais para resolver
practice = Mais treino
drills = Exercícios
puzzles_detail = Finais para resolver
solved = Feitos: { $count } de { $of }
drills_about = Cada exercício é uma escolha no meio de uma partida. As cartas à vista mostram qual é o melhor caminho.
mistakes_waiting =
    { $count ->
        [0] Os erros das suas partidas voltam como exercícios em outros dias, até você acertar.
        [1] Um erro das suas partidas vai continuar voltando, até você acertar.
       *[other] { $count } erros das suas partidas vão continuar voltando, até você acertar.
    }
keep_down = Segure a carta
    .rule = Deixe uma carta nas colunas enquanto ela for o único apoio de outra que ainda vai sair. Só a suba se isso liberar uma jogada.
take_back = Desça uma carta
    .rule = Antes de comprar, olhe as fundações. Desça uma carta se isso permitir mover a do descarte ou uma coluna inteira.
dig_deep = Cave fundo
    .rule = Se puder escolher, jogue da coluna com mais cartas fechadas. Deixe a carta do descarte por último.
third_run = Conte os reis
    .rule = Suba duas sequências de rei vermelho e duas de rei preto, nunca uma terceira. Antes da última passada, não dê a última coluna vazia a um rei comprado cuja cor tem mais sequências.
plan_pass = Planeje a última passada
    .rule = Na última passada, veja as próximas { $count } cartas do monte. Escolha a jogada que permite jogar mais cartas.
missed_move = Não deixe passar
    .rule = Antes de comprar, teste a carta do descarte e cada coluna.
make_way = Abra caminho
    .rule = Antes de comprar, veja se subir uma carta, ou mover parte de uma sequência, liberaria outra carta.
keep_place = Guarde o lugar
    .rule = Antes de ocupar um lugar, veja qual outra carta espera por ele.
example = Exemplo
drill_of = Exercício { $number } de { $count }
whole_deal = Uma mão inteira
show_how = Mostre como
guided =
    Tentador: { $tempting }.
    Há algo melhor. { $reason }
your_turn = Sua vez
next_drill = Próximo
next = Continuar
play_deal = Jogar uma mão
skip_deal = Pular a mão
skip_deal_detail = A mão inteira que encerra “{ $stage }”
about_deal = Teste seu novo hábito nesta mão. { $rule }
stage_won = Você concluiu esta etapa do curso.
next_stage = Próxima etapa
drill = Exercício { $number }
task = Ache a melhor jogada. Pode ser comprar.
task_last_pass = Esta é a última passada. Ache a melhor jogada.
coming_cards = As próximas cartas do monte são { NAME($cards, article: "none") }.
go_on = Boa. Agora faça a jogada que você preparou.
right = Isso mesmo!
found = { FOUND($reason) }
worth = Assim, um jogador comum ganha { $best }%, e não { $tempting }%.
press = Toque em “{ $button }” para seguir.
tempting = É tentador, mas a chance de um jogador comum cai de { $best }% para { $tempting }%
wrong = Há uma jogada melhor. Tente de novo
idle = Essa jogada vale, mas outra escolha importa mais aqui
own_label = Sua partida
own_title = Mão { $deal }, jogada { $number }
same_again = Foi isso que você jogou na partida. Há uma jogada melhor
mended = Este exercício não volta mais.
comes_back = Este exercício volta outro dia.
better_play = O certo é { $better }.
    .found = Você fez bem em { $better }.
plain_reason = A melhor jogada: { $move }.
third_run_stays = Já subiram duas sequências de { PLURAL($king, article: "none") }, então as fundações precisam das cartas { NAME($source, article: "of") }.
    .found = { third_run_stays }
run_may_go =
    Suba a sequência { NAME($source, article: "of") }: { $count ->
        [0] nenhuma subiu
       *[other] só uma subiu
    } com { NAME($king, article: "a") }.
    .found = Essa sequência podia subir: a vitória pede duas de { PLURAL($king, article: "none") }.
space_for_other_king = Já há mais sequências de { PLURAL($king, article: "none") }, então guarde a última coluna vazia para { NAME($other, article: "a") }.
    .found = Já há mais sequências de { PLURAL($king, article: "none") }: você fez bem em não lhes dar a última coluna vazia.
place_for_coming_card =
    { CAPITAL(NAME($card, article: "a")) } sai { $count ->
        [1] na próxima compra
       *[other] daqui a { $count } compras
    }, pela última vez. { $has_place ->
        [yes] Guarde um lugar para essa carta.
       *[no] Abra já um lugar para essa carta.
    }
    .found = { CAPITAL(NAME($card, article: "a")) } sai pela última vez, e já tem lugar.
bad_drill = Não existe o exercício { $text }: eles vão de 1 a { $last }
bad_stage = O curso não tem a etapa { $text }
heading = Exercício { $number }: { $theme }
ways = Melhor: { $best }. Tentador: { $tempting }.
