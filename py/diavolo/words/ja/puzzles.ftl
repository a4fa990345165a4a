bad_number = パズル{ $text }はありません。番号は1から{ $last }までです
bad_day = { $text }は、2027-01-31のような日付ではありません

theme_keep_down = 場に残す
idea_keep_down = 上げられるカードでも、今の場所のほうが役に立つことがあります。
theme_take_back = 場に戻す
idea_take_back = 組札のカードも、まだ使えます。
theme_which_king = どのキング？
idea_which_king = 完成した連番を上げてよいかは、キングの色で決まります。
theme_stock_order = 山札の順番
idea_stock_order = 最後の周では、動かす前に山札を最後まで読みましょう。
theme_save_place = 置き場所を残す
idea_save_place = 2枚が同じ場所を取り合うときは、どちらが待てるか考えましょう。
theme_keep_run = 連番を残す
idea_keep_run = 完成した連番は、必要になるかもしれない13枚のカードでもあります。

keep_down = { $kept }を場に残せば、{ $guest }の置き場所になります。上げてしまうと、{ $card }が動かせなくなります。
take_back = { $host }を場に戻せば、{ $guest }の置き場所になります。先に引くと、{ $card }が動かせなくなります。
which_king = { $free }の連番は上げても構いませんが、{ $kept }の連番には、{ $card }を動かすのに必要なカードがあります。
third_king = { $kept }の連番はもう2組上がっているので、この連番は崩して使います。そうすれば{ $card }を動かせます。
stock_order = { $card }は{ $helper }が使えるようになる前に出るので、{ $rival }を後回しにしないと行き場がなくなります。
save_place = { $host }の上は{ $card }に必要です。{ $rival }は、別の置き場所ができるまで待てます。
keep_run = { $card }を動かすには、連番の中のカードが必要です。先に連番を上げると、動かせなくなります。

which_is_stuck =
    { $always ->
        [yes] { $card }が動かせません
       *[no] 必ずどれかが動かせなくなり、ここでは{ $card }です
    }
stuck = { which_is_stuck }。組札に上げられず、使える{ $parent }もありません。4枚の内訳は、{ $copies }です。
no_space = { which_is_stuck }。組札に上げられず、空けられる列もありません。
third_run = { $king }の連番を3組上げました。2つの組札に対して、{ $king }が1枚しか残りません。

buried = その下に{ $count }枚
coming = 山札にあって置ける列がないものが{ $count }枚
covered = ふさがれたままのものが{ $count }枚
up = 組札から戻せないものが{ $count }枚
gone = 連番で上げたものが{ $count }枚

heading = パズル{ $number }：{ $theme }
traps = 行き詰まる初手：{ $moves }
