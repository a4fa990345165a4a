too_large = Um registro pode ter no máximo 1 MB ({ NUMBER($limit, useGrouping: "true") } bytes), e este é maior
not_json = Isto não é JSON: { $reason } na linha { $line }, coluna { $column }
too_deep = Este JSON tem níveis demais para ser um registro
long_number = Este JSON contém um número de milhares de dígitos
on_line = Linha { $line }: { $cause }
unknown_form = { $text } não é JSON, link de partida, mesa impressa nem tabuleiro de FreeCell
not_one_game =
    { $count ->
        [0] Não há nenhuma partida neste texto
       *[other] Este texto tem mais de uma partida; informe uma por vez
    }
not_a_row = { $text } não é uma linha de uma mesa; escreva um lugar e depois suas cartas, como t3 [2C 5D] 9S
place_twice = Já há uma linha para { $place }
never_face_down = Nenhuma carta fica fechada { NAME($place, article: "in") }
bad_brackets = As cartas fechadas vão em um só par de colchetes, antes das abertas
no_game_row = O texto não diz qual é o jogo; comece com uma linha como “game diavolo”
board_lines = Um tabuleiro de FreeCell tem { $wanted } linhas de cartas, uma por coluna, e este tem { $count }; para uma coluna vazia, escreva só o sinal de dois-pontos
board_rows = Estas linhas parecem as fileiras de uma partida de FreeCell; escreva uma linha para cada coluna, começando pela carta de baixo
bad_foundation = { $text } não é uma fundação; escreva um naipe, um hífen e o valor de cima, como H-5
link_without_deal = Este link não indica nenhuma mão; use Compartilhar no menu do jogo para obter um que indique
damaged_table = A mesa deste link está danificada ou incompleta
unknown_face_up = { CAPITAL($place) } tem uma carta aberta desconhecida; só uma carta fechada pode ser “?”
card_total = { $game } tem { $wanted } cartas, e esta mesa tem { $count }
turns_unknown_card = { $move } abre uma carta desconhecida { NAME($place, article: "in") }; informe essa carta no lugar do “?”
needs_every_card =
    O solucionador precisa conhecer todas as cartas, e { $count ->
        [1] 1 carta ainda é desconhecida
       *[other] { $count } cartas ainda são desconhecidas
    }
