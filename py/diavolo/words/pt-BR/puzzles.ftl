bad_number = Não existe o desafio { $text }: eles vão de 1 a { $last }
bad_day = { $text } não é uma data como 2027-01-31
theme_keep_down = Deixe embaixo
idea_keep_down = Uma carta que pode subir talvez valha mais onde está.
theme_take_back = Desça de volta
idea_take_back = Uma carta na fundação continua em jogo.
theme_which_king = Qual rei?
idea_which_king = Para ganhar, suba só duas sequências de rei vermelho e duas de rei preto.
theme_stock_order = A ordem do monte
idea_stock_order = Na última passada, leia o monte todo antes de jogar.
theme_save_place = Guarde o lugar
idea_save_place = Quando duas cartas querem o mesmo lugar, veja qual pode esperar.
theme_keep_run = Segure a sequência
idea_keep_run = Não tenha pressa de subir uma sequência completa. Você ainda pode precisar das cartas dela.
keep_down = Deixe { NAME($kept, article: "the") } nas colunas, como apoio para { NAME($guest, article: "the") }. Se você { ENDING($kept) } subir, { NAME($card, article: "the") } fica pres{ ENDING($card) }.
take_back = Desça { NAME($host, article: "the") } de volta, como apoio para { NAME($guest, article: "the") }. Se você comprar antes, { NAME($card, article: "the") } fica pres{ ENDING($card) }.
which_king = Suba a sequência { NAME($free, article: "of") }. Segure a { NAME($kept, article: "of") }, pois você precisa das cartas dela para jogar { NAME($card, article: "the") }.
third_king = Já subiram duas sequências de { NAME($kept, article: "none") }. Desmonte esta, para dar lugar { NAME($card, article: "to") }.
stock_order = Não jogue { NAME($rival, article: "the") } ainda. { CAPITAL(NAME($card, article: "the")) } precisa desse lugar, pois { NAME($helper, article: "the") } sai tarde demais para ajudar.
save_place = { CAPITAL(NAME($card, article: "the")) } precisa do lugar sobre { NAME($host, article: "the") }, e { NAME($rival, article: "the") } pode esperar outro.
keep_run = Você precisa das cartas desta sequência para dar lugar { NAME($card, article: "to") }. Se subir a sequência antes, essa carta fica presa.
sticks =
    { $always ->
        [yes] { CAPITAL(NAME($card, article: "the")) } fica pres{ ENDING($card) }
       *[no] Alguma carta tem de ficar presa, e aqui é { NAME($card, article: "the") }
    }
stuck = { sticks }: não pode subir, e não resta { NAME($parent, article: "no") } para servir de apoio. D{ ENDING($parent) }s quatro, { $copies }.
no_space = { sticks }: não pode subir, e não há como esvaziar uma coluna.
third_run = Não dá mais para ganhar, pois subiram três sequências de { NAME($king, article: "none") }. Sobra só { NAME($king, article: "a") }, e as fundações precisam de dois.
buried =
    { $count ->
        [1] 1 está sob essa carta
       *[other] { $count } estão sob essa carta
    }
coming =
    { $count ->
        [1] 1 está no monte sem coluna para onde ir
       *[other] { $count } estão no monte sem coluna para onde ir
    }
covered =
    { $count ->
        [1] 1 não pode mais ficar livre
       *[other] { $count } não podem mais ficar livres
    }
up =
    { $count ->
        [1] 1 não pode descer das fundações
       *[other] { $count } não podem descer das fundações
    }
gone =
    { $count ->
        [1] 1 saiu em uma sequência completa
       *[other] { $count } saíram em sequências completas
    }
heading = Desafio { $number }: { $theme }
traps = Primeiras jogadas que perdem: { $moves }
