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
keep_down = Embaixo, { $kept } serve de apoio para { $guest }. Se você { ENDING($kept) } mandar para cima, { $card } fica pres{ ENDING($card) }.
take_back = Ao descer, { $host } serve de apoio para { $guest }. Se você comprar antes, { $card } fica pres{ ENDING($card) }.
which_king = A sequência { NAME($free, article: "of") } pode subir, mas a { NAME($kept, article: "of") } tem cartas que abrem caminho para { $card }.
third_king = Já subiram duas sequências de { PLURAL($kept, article: "none") }, então esta é para desmontar: ela abre caminho para { $card }.
stock_order = { CAPITAL($card) } sai antes que { $helper } possa ajudar, e fica pres{ ENDING($card) } a menos que { $rival } espere.
save_place = { CAPITAL($card) } precisa do lugar sobre { $host }, e { $rival } pode esperar outro.
keep_run = As cartas da própria sequência abrem caminho para { $card }. Se ela subir antes, essa carta fica presa.
sticks =
    { $always ->
        [yes] { CAPITAL($card) } fica pres{ ENDING($card) }
       *[no] Alguma carta tem de ficar presa, e aqui é { $card }
    }
stuck = { sticks }: não pode subir, e não há { NAME($parent, article: "none") } livre. D{ ENDING($parent) }s quatro, { $copies }.
no_space = { sticks }: não pode subir, e não há como esvaziar uma coluna.
third_run = Subiram três sequências de { PLURAL($king, article: "none") }. Sobra só { NAME($king, article: "a") } para duas fundações.
buried =
    { $count ->
        [1] 1 está embaixo
       *[other] { $count } estão embaixo
    }
coming =
    { $count ->
        [1] 1 está no monte sem coluna para onde ir
       *[other] { $count } estão no monte sem coluna para onde ir
    }
covered =
    { $count ->
        [1] 1 não tem mais como sair
       *[other] { $count } não têm mais como sair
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
