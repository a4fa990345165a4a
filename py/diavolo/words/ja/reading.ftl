too_large = 記録が上限の1 MB（{ NUMBER($limit, useGrouping: "true") }バイト）を超えています
not_json = JSONではありません：{ $line }行{ $column }桁目で { $reason }
too_deep = このJSONは入れ子が深すぎて、記録として読めません
long_number = このJSONには数千桁の数値が含まれています
on_line = { $line }行目：{ $cause }
unknown_form = { $text } は、JSON、ゲームのリンク、テキストの盤面、フリーセルの盤面のどれでもありません
not_one_game =
    { $count ->
        [0] このテキストにはゲームがありません
       *[other] このテキストには複数のゲームがあります。1つずつ指定してください
    }
not_a_row = { $text } は盤面の行として読めません。t3 [2C 5D] 9S のように、場所、カードの順に書いてください
place_twice = { $place }の行はすでにあります
never_face_down = { $place }に裏向きのカードは置けません
bad_brackets = 裏向きのカードは1組の角かっこにまとめ、表向きのカードの前に書いてください
no_game_row = どのゲームかが書かれていません。「game diavolo」のような行で始めてください
board_lines = フリーセルの盤面は1列につき1行で{ $wanted }行ですが、この盤面は{ $count }行です。空き列の行にはコロンだけを書いてください
board_rows = フリーセルの横の並びのようです。1列ごとに1行を使い、いちばん下のカードから書いてください
bad_foundation = { $text } は組札として読めません。H-5 のように、マーク、ハイフン、いちばん上の数字の順に書いてください
link_without_deal = このリンクにはディールの指定がありません。ゲームのメニューの「共有」でリンクを作ってください
damaged_table = このリンクの盤面は、壊れているか途中で切れています
unknown_face_up = { $place }に不明な表向きのカードがあります。「?」にできるのは裏向きのカードだけです
card_total = { $game }のカードは{ $wanted }枚ですが、この盤面には{ $count }枚あります
turns_unknown_card = { $move } で{ $place }の不明なカードがめくれます。「?」の代わりにそのカードを書いてください
needs_every_card = ソルバーにはすべてのカードの情報が必要ですが、まだ{ $count }枚が不明です
