quoted = 「{ $text }」
as_given = { $text }
huge_number = 大きすぎる数
bad_card = { $text }はカードではありません。7HやTSのように、数字とマークを書いてください
bad_move = { $text }は手の表記ではありません。d、r、またはw-t3のように2つの場所を書いてください
unknown_game = { $text }というゲームはありません。選べるのは { $games } です
bad_deal = { $text }はディール番号ではありません。番号は1から{ $last }までです
not_object =
    { $what ->
       *[record] 記録
        [pile] 場札の列
        [position] 局面
    }は、{ $text }ではなくJSONオブジェクトにしてください
not_list = 「{ $key }」は、{ $text }ではなくリストにしてください
missing = 局面に「{ $key }」がありません
no_start = 記録には「deal」の番号か「position」が必要です
two_games = 記録とその局面で、指定されたゲームが異なります
two_starts = 記録はディール{ $deal }を指定していますが、局面がその開始局面ではありません。どちらか一方だけを指定してください
too_many_moves = 記録に入るのは{ NUMBER($limit, useGrouping: "true") }手までですが、この記録は{ NUMBER($count, useGrouping: "true") }手あります
no_such_move = このゲームに{ $number }手目はありません
move_failed = { $number }手目：{ $cause }
move_illegal = { $number }手目（{ $move }）はルール違反です：{ $cause }

pile_count = { $game }の「{ $key }」の山は{ $wanted }個ですが、この局面には{ $count }個あります
wrong_pack = カードの構成が違います（{ $faults }）。{ $game }では各カードが{ $count }枚ずつです
wrong_suits = カードの構成が違います（{ $faults }）。{ $game }では { $suits } だけを使い、各カードが{ $count }枚ずつです
card_count =
    { $count ->
        [0] { $card }が0枚
       *[other] { $card }が{ $count }枚
    }
more_faults = ほか{ $count }種類も枚数違い
unturned = { $place }のいちばん上が裏向きです
disordered = { $place }の順序が違います：{ $card }は{ $top }の上に置けません
bad_foundation = { $place }の順序が{ $card }のところで違います：{ $cause }
bad_sequence = { $place }は、空にするか、キングから始まる完成した連番にしてください
no_waste = { $game }に捨て札はありません
no_stock = { $game }には山札がありません
full_cell = { $place }にカードが2枚以上あります
all_face_up = { $place }に裏向きのカードがありますが、{ $game }ではすべて表向きに配ります
bad_redeals =
    { $game }の「redeals_left」は、{ $text }ではなく{ $limit ->
        [null] null
        [0] 0
       *[other] 0〜{ $limit }
    }にしてください

unknown_language = 「{ $text }」という言語はありません。選べるのは { $languages } です
