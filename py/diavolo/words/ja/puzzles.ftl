bad_number = パズル{ $text }はありません。番号は1から{ $last }までです
bad_day = { $text }は、2027-01-31のような日付ではありません

theme_keep_down = 場に残す
idea_keep_down = 上げられるカードでも、今の場所のほうが役に立つことがあります。
theme_take_back = 場に戻す
idea_take_back = 組札のカードも、まだ使えます。
theme_which_king = どのキング？
idea_which_king = クリアするには、赤のキングの連番と黒のキングの連番を2組ずつだけ上げます。
theme_stock_order = 山札の順番
idea_stock_order = 最後の周では、動かす前に山札を最後まで読みましょう。
theme_save_place = 置き場所を残す
idea_save_place = 2枚が同じ場所を取り合うときは、どちらが待てるか考えましょう。
theme_keep_run = 連番を残す
idea_keep_run = 完成した連番を急いで上げないようにしましょう。そのカードがまだ必要かもしれません。

keep_down = { $guest }を置けるように、{ $kept }は場に残しましょう。上げてしまうと、{ $card }が動かせなくなります。
take_back = { $guest }を置けるように、{ $host }を場に戻しましょう。先に山札を引くと、{ $card }が動かせなくなります。
which_king = { $free }の連番を上げましょう。{ $kept }の連番は、{ $card }を動かすのに必要なので残します。
third_king = { $kept }の連番は、もう2組上がっています。この連番は崩して、{ $card }の置き場所を作りましょう。
stock_order = { $rival }はまだ動かさないでおきましょう。{ $helper }が間に合わないので、その場所は{ $card }に必要です。
save_place = { $host }の上は{ $card }に必要です。{ $rival }は、別の置き場所ができるまで待てます。
keep_run = { $card }の置き場所を作るには、この連番のカードが必要です。先に連番を上げると、{ $card }は動かせなくなります。

which_is_stuck =
    { $always ->
        [yes] { $card }が動かせません
       *[no] 必ずどれかが動かせなくなり、ここでは{ $card }です
    }
stuck = { which_is_stuck }。このカードは組札に上げられず、置き場所になる{ $parent }も残っていません。その4枚は、{ $copies }です。
no_space = { which_is_stuck }。このカードは組札に上げられず、空けられる列もありません。
third_run = { $king }の連番を3組上げたので、もうクリアできません。組札には{ $king }が2枚必要ですが、1枚しか残っていません。

buried = その下に埋もれているものが{ $count }枚
coming = 山札にあって置ける列がないものが{ $count }枚
covered = ふさがれたままのものが{ $count }枚
up = 組札から戻せないものが{ $count }枚
gone = 完成した連番で上げたものが{ $count }枚

heading = パズル{ $number }：{ $theme }
traps = 行き詰まる初手：{ $moves }
