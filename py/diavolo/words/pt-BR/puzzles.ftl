bad_number = Não existe o desafio { $text }: eles vão de 1 a { $last }
bad_day = { $text } não é uma data como 2027-01-31
theme_keep_down = Deixe embaixo
idea_keep_down = Uma carta que pode subir talvez valha mais onde está.
theme_take_back = Desça de volta
idea_take_back = Uma carta na fundação continua em jogo.
theme_which_king = Qual rei?
idea_which_king = A cor do rei decide se uma sequência completa pode subir.
theme_stock_order = A ordem do monte
idea_stock_order = Na última passada, leia o monte todo antes de jogar.
theme_save_place = Guarde o lugar
idea_save_place = Quando duas cartas querem o mesmo lugar, veja qual pode esperar.
theme_keep_run = Segure a sequência
idea_keep_run = Uma sequência completa também são treze cartas de que você pode precisar.
keep_down = Embaixo, { NAME($kept, article: "the") } serve de apoio para { NAME($guest, article: "the") }. Se você { ENDING($kept) } mandar para cima, { NAME($card, article: "the") } fica pres{ ENDING($card) }.
take_back = Ao descer, { NAME($host, article: "the") } serve de apoio para { NAME($guest, article: "the") }. Se você comprar antes, { NAME($card, article: "the") } fica pres{ ENDING($card) }.
which_king = A sequência { NAME($free, article: "of") } pode subir, mas a { NAME($kept, article: "of") } tem cartas que abrem caminho para { NAME($card, article: "the") }.
third_king = Já subiram duas sequências de { NAME($kept, article: "none") }, então esta é para desmontar: ela abre caminho para { NAME($card, article: "the") }.
stock_order = { CAPITAL(NAME($card, article: "the")) } sai antes que { NAME($helper, article: "the") } possa ajudar, e fica pres{ ENDING($card) } a menos que { NAME($rival, article: "the") } espere.
save_place = { CAPITAL(NAME($card, article: "the")) } precisa do lugar sobre { NAME($host, article: "the") }, e { NAME($rival, article: "the") } pode esperar outro.
keep_run = As cartas da própria sequência abrem caminho para { NAME($card, article: "the") }. Se ela subir antes, essa carta fica presa.
sticks =
    { $always ->
        [yes] { CAPITAL(NAME($card, article: "the")) } fica pres{ ENDING($card) }
       *[no] Alguma carta tem de ficar presa, e aqui é { NAME($card, article: "the") }
    }
stuck = { sticks }: não pode subir, e não há { NAME($parent, article: "none") } livre. D{ ENDING($parent) }s quatro, { $copies }.
no_space = { sticks }: não pode subir, e não há como esvaziar uma coluna.
third_run = Subiram três sequências de { NAME($king, article: "none") }. Sobra só { NAME($king, article: "a") } para duas fundações.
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
        [1] 1 não pode descer
       *[other] { $count } não podem descer
    }
gone =
    { $count ->
        [1] 1 saiu em uma sequência
       *[other] { $count } saíram em sequências
    }
heading = Desafio { $number }: { $theme }
traps = Primeiras jogadas que perdem: { $moves }
