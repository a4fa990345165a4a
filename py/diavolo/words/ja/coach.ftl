hint = { $action }。{ $reason }。
hint_rather = { RATHER($other) }より、{ $action }。{ $reason }。
hint_either_or = { SUBJECT($action) }は{ IT($other) }に置かず、{ INSTEAD($action) }。{ $reason }。
hint_and_keep = { KEEP($other) }、{ $action }。{ $reason }。
after_change = { $change }{ $hint }

won = クリア済みです。動かすカードはもうありません。
nothing_useful = 役に立つ手が見つかりません。ただし、ないとは限りません。

draw = 山札を引きましょう
deal_row = 山札を配りましょう
redeal = 捨て札を山札に戻しましょう
which_card =
    { $card_is_ambiguous ->
        [yes] { $source }の{ $card }
       *[no] { $card }
    }
send_up = { which_card }を組札に上げましょう
    .subject = { which_card }
    .instead = 組札に上げましょう
    .rather = { which_card }を上げる
    .it = 組札
    .keep = { $card }はまだ上げずに
move_card = { which_card }を{ $target }に動かしましょう
    .subject = { which_card }
    .instead = { $target }に動かしましょう
    .rather = { which_card }を動かす
put_down = { $card }を{ $target }に置きましょう
    .subject = { $card }
    .instead = { $target }に置きましょう
    .it = { $target }
take_back = { $card }を{ $target }に戻しましょう
send_run = { $source }の完成した連番を上げましょう
    .rather = { $source }の連番を上げる

some_card =
    { $unique ->
        [yes] { $card }
       *[no] { $card }
    }
from_waste = 捨て札の{ some_card }
    .way = 捨て札の{ $card }を出せます
    .later = { from_stock.later }
from_stock = 山札の{ some_card }
    .way = { from_stock }を出せます
    .later = あとで出る{ some_card }
from_pile = { $place }の{ $card }
    .way = { from_pile }を動かせます
    .later = { from_pile }
    .card = { $card }
from_tableau = 場札の{ some_card }
    .way = { some_card }を上げられます
finished_run = 完成した連番
    .way = 連番を完成できます
    .card = { finished_run }

to_turn = { $place }のカードをめくるための{ $step }
    .way = { CARD($step) }を動かして、{ $place }のカードをめくれます
to_empty_pile = 列を空けるための{ $step }
    .way = { $step }を動かして、列を空けられます

certain_finish = 裏向きのカードも引くカードもないので、クリアは確実です
turns =
    { $count ->
        [1] { $place }の最後の裏向きカードをめくれます
       *[other] { $place }の裏向き{ $count }枚のうち1枚をめくれます
    }
turns_deeper = 裏向きのカードは{ $place }に{ $count }枚あり、{ $other }には{ $fewer }枚だけです
empties = { $place }が空きます
empties_for_king = { $place }が空いて、キングを置けます
uncovers = 下の{ $card }が使えるようになります
joins_piles =
    { $runs ->
        [yes] 2つの列がつながります。クリアには長い連番が必要です
       *[no] 2つの列が1つの連番になります
    }
run_counts = これは、クリアに必要な連番{ $count }組のうちの1組です
clears_way_up = { $card }を上げられるようになります
builds_run = 連番の完成に近づきます
last_card = これが山札と捨て札に残る最後の1枚です
clears_waste = クリアするには捨て札をなくす必要があります
last_pass = 最後の周なので、今が出すチャンスです

makes_way = そうすれば{ WAY($aim) }
taking_back_makes_way = { $count }枚戻せば、{ WAY($aim) }
sending_up_makes_way = { $count }枚上げれば、{ WAY($aim) }
next_can_follow = あとで{ some_card }も続けて上げられます
makes_place = その上に、{ LATER($step) }を置けます
follows_up = { LATER($step) }も続けて上げられます
uncovers_next = 次に、その下の{ $card }を出せます
shifts_draws = そのあと山札を引いていくと、{ $card }が出てきます

needs_place =
    { $count ->
        [1] このカードは、あと1枚出てくる{ $card_kind }を置くのに必要かもしれません
       *[other] このカードは、{ $card_kind }を置くのに必要かもしれません
    }
kept_for_run = そこなら、このカードを連番の一部にできます
not_needed_up = 組札でこの次に置けるカードは、まだありません
ace = このエースが組札の1枚目になります
none_to_come = その上に置く{ $card_kind }は、もう出てきません
has_place = { $card_kind }は{ $place }に置けるので、このカードを残す必要はありません
goes_up_too = { $card_kind }も上げられるので、このカードを残す必要はありません
leaves_free = { $place }をほかのカードのために残せます
lower_cards_go_up = このカードの上に置く必要のあるカードは、もうありません
can_come_back = このカードは必要なら場に戻せるので、安全です

takes_only_place = { $place }は、まだ見えていない{ $card_kind }のために残します
takes_only_space = 空き列は、まだ見えていないキングのために残します
no_king_ready = { $place }を空けても、置けるキングがまだありません
space_already = { $space }が空いているので、{ $place }を空ける必要はありません
covers_card_going_up = 動かすと、上げられる{ $card }をふさいでしまいます
covers_only_free = 動かすと、組札に必要な{ $card_kind }をふさいでしまいます
none_waiting = その上に置きたい{ $card_kind }がまだありません
none_follows = 続けて上げられる{ $card_kind }がまだありません
takes_only_foundation = その組札は、まだ裏向きの{ $card_kind }のほうに必要です
few_go_up = { $card_kind }は2枚しか上げられないのに、まだあと{ $count }枚出てきます
run_needs = 連番に{ $card_kind }が必要ですが、場札にはほかにありません
runs_supplied = 連番用の{ $card_kind }は足りているので、これは組札に上げるカードです
run_takes = その連番の{ $card_kind }が、組札に必要になるかもしれません

comes_round = そのカードを出しても何もめくれず、次の周でまた出てきます
can_wait = その手はあとからでも間に合います
turns_nothing = その手ではカードをめくれません
shown_to_lose = もう一方の手ではクリアできなくなります
see_stock_first = 山札は何周でもできるので、まず全部見ておきます

unseen = 山札に、まだ見ていないカードが{ $count }枚あります
nowhere_to_go = 捨て札の{ $card }には置き場所がありません
no_move_turns = 今は裏向きのカードをめくれる手がありません
nothing_worth_playing = 今のところ、よい手が見当たりません
reaching =
    { $draws ->
        [1] 次に引くと{ $card }が出て
       *[other] あと{ $draws }回引くと{ $card }が出て
    }
coming = { reaching }、それを使えます
coming_with_room = { reaching }、その置き場所も作れます
coming_to_turn = { reaching }、{ $place }のカードをめくるのに役立ちます
next_pass = 次の周で{ $card }を出せます
next_pass_with_room = 次の周で{ $card }の置き場所を作れます
next_pass_to_turn = 次の周で、{ $card }が{ $place }のカードをめくるのに役立ちます

## A means ends in a verb's stem, which takes either 、 or ましょう. A gain is a sentence of its own.

to_place = { $leading_moves }、{ $card }の置き場所を作りましょう。{ $gain }。
to_send_up = { $leading_moves }、続けて{ $card }を上げましょう。{ $gain }。
to_send_run = { $leading_moves }、連番を完成させて上げましょう。{ $gain }。
to_free = { $leading_moves }、{ $card }を使えるようにしましょう。{ $gain }。
draw_and_send_up = { $leading_moves }、組札に上げましょう。{ $reason }。
draw_and_place = { $leading_moves }、{ $target }に置きましょう。{ $reason }。
draw_to_turn = { $leading_moves }ましょう。そのあと{ $count }手で{ $place }のカードをめくれます。
build_and_turn =
    { $up ->
        [yes] { $leading_moves }ましょう。続けて{ $card }を上げれば、{ $place }のカードをめくれます。
       *[no] { $leading_moves }ましょう。その上に{ $card }を置けば、{ $place }のカードをめくれます。
    }
draw_to_make_way = { $leading_moves }ましょう。{ BY($then) }あとで、引いたカードを出します。
draw_past =
    { $redeals ->
        [0] 山札を{ $draws }回引きましょう。今のところ、よい手が見当たりません。
       *[other] 次の周まで引き続けましょう。それまでは、よい手が見当たりません。
    }
finish =
    { $count ->
        [1] あと1手でクリアです。
       *[other] 残りの{ $count }手を進めましょう。カードはすべて見えていて、クリアは確実です。
    }

card_or_cards =
    { $count ->
        [1] { $card }を
       *[other] カード{ $count }枚を
    }
taking_back = { card_or_cards }場に戻し
    .by = { card_or_cards }場に戻した
    .and = カード{ $count }枚を場に戻し
sending_up = { card_or_cards }組札に上げ
    .by = { card_or_cards }組札に上げた
    .and = カード{ $count }枚を組札に上げ
emptying = { $place }を空け
    .by = { $place }を空けた
moving_then = { $card }を動かしてから{ AND($then) }
    .by = { $card }を動かし、{ BY($then) }
putting = { $card }を{ $target }に置き
card_and_more =
    { $more ->
        [0] { $card }
       *[other] { $card }とほか{ $more }枚
    }
moving = { card_and_more }を動かし
    .by = { card_and_more }を動かした
drawing =
    { $draws ->
        [1] 山札から{ $card }を引き
       *[other] { $card }が出るまで山札を{ $draws }回引き
    }
redealing =
    { $redeals ->
        [1] 次の周で{ $card }が出るまで引き
       *[other] 2周先で{ $card }が出るまで引き
    }

turning_in = これで{ $place }のカードをめくれます
emptying_of = これで{ $place }が空きます
uncovering = これで{ $place }の{ $card }が使えるようになります
off_the_waste =
    { $last_pass ->
        [yes] 最後の周のうちに捨て札から出せます
       *[no] 捨て札を1枚減らせます
    }

new_card = { $card }が出たので、おすすめの手が変わりました。
second_copy = 2枚目の{ KIND($card) }が出ました。
no_help = 山札を引いても{ $card }しか出ませんでした。
