mistake = { $played }よりよい手：{ $better }。
praise = よい選択：{ $found }。{ TEMPTING($tempting) }
bad_luck =
    { $drawn ->
        [yes] 不運でした。引いたのは{ $card }
       *[no] 不運でした。{ $place }でめくれたのは{ $card }
    }で、いちばん欲しいのは{ $wanted }でした。これは予測できません。

drew = 山札を引きました。
    .tempting = 山札を引くよりも、よい手でした。
drew_past = { $card }を出さずに山札を引きました。
redealt = 捨て札を山札に戻しました。
    .tempting = 捨て札を山札に戻すよりも、よい手でした。
sent_up = { $source }の{ $card }を上げました。
    .tempting = { $source }の{ $card }を上げるよりも、よい手でした。
moved = { $source }の{ $card }を動かしました。
    .tempting = { $source }の{ $card }を動かすよりも、よい手でした。
took_back = { $card }を{ $target }に戻しました。
sent_run =
    { $losing ->
        [yes] キングの色が同じ連番の3組目を上げました。
       *[no] { $source }の連番を上げました。
    }
    .tempting = { $source }の連番を上げるよりも、よい手でした。

go =
    { $same ->
        [yes]
            { $up ->
                [yes] そのカードを組札に上げて
               *[no] そのカードを{ $target }に置いて
            }
       *[no]
            { $up ->
                [yes] { $source }の{ $card }を上げて
               *[no] { $source }の{ $card }を{ $target }に置いて
            }
    }
turn =
    { go }、{ $count ->
        [1] 下の最後の1枚
       *[other] 下の{ $count }枚のうち1枚
    }をめくる
empty = { go }、列を空ける
play_waste = { go }、残りのカードを1枚減らす
uncover = { go }、下の{ $other }を使えるようにする
make_place = { go }、{ $other }の置き場所にする
use_place = 置き場所があるうちに、{ go }おく
build_up = { go }、{ $other }を続けて上げられるようにする
up_to_keep_place = { go }、{ $place }を{ rival }のために残す
up_for =
    { $follows ->
        [yes] { go }、{ $other_source }の{ $other }も続けて上げる
       *[no] { go }、{ $other_source }の{ $other }の置き場所を作る
    }
unbury = { go }から、下の{ $other }を上げる
take_back_for = { $card }を{ $target }に戻して、{ $other_source }の{ $other }の置き場所にする
finish_run =
    { $back ->
        [yes] { $card }を{ $target }に戻して、連番を完成させて上げる
       *[no] { go }、連番を完成させて上げる
    }
send_run =
    { $source }の連番を上げて、{ $turns ->
        [yes] カードをめくる
       *[no] 列を空ける
    }
rival =
    { $is_same_kind ->
        [yes] 別の{ $other }
       *[no] { $other }
    }
wait =
    { $redeal ->
        [yes] 捨て札を山札に戻す
       *[no] 山札を引く
    }
wait_to_keep_place = { $place }を{ rival }のために残して、{ wait }
wait_to_keep_card = { $card }を{ $other }の置き場所として残して、{ wait }
wait_to_keep_top = { $other }のために{ $card }を場に戻せるようにしたまま、{ wait }
wait_to_keep_run = クリアには赤と黒のキングの連番が2組ずつ必要なので、{ wait }

habit_missed_move = 出せるカードを見逃しがちです。引く前に、捨て札と各列を確かめましょう。
habit_take_back = 役に立つカードを組札に置いたままにしがちです。場に戻して置き場所を作りましょう。
habit_make_way = 2段階の手を見逃しがちです。カードを上げたり連番の一部を動かしたりすれば、別のカードが使えないか考えましょう。
habit_keep_down = カードを早く上げすぎです。これから出るカードを上に置く必要がある間は、場に残しましょう。
habit_keep_place = ほかのカードに必要な場所をふさぎがちです。置く前に、そこを待っているカードがないか考えましょう。
habit_dig_deep = 短い列からめくりがちです。選べるときは、裏向きのカードがいちばん多い列から始めましょう。
habit_third_run = キングの色が同じ連番を3組上げがちです。クリアには赤のキングと黒のキングが2枚ずつ必要です。
accuracy = 正確さ：100点中{ $accuracy }点
cost_most =
    いちばん響いたのは、{ $habit ->
        [take_back] カードを場に戻さなかった
        [make_way] 2段階の手を見逃した
        [keep_down] カードを早く上げすぎた
        [keep_place] ほかのカードに必要な場所をふさいだ
        [dig_deep] 短い列からめくった
        [third_run] キングの色が同じ連番の3組目を上げた
       *[missed_move] 出せるカードを見逃した
    }ことです。
early_deals = 山札を配るのが早すぎた場面が{ $count }回ありました。
unfinished = 途中のゲームは評価が低くなります。
won = { $count }手でクリアしました。
lost_by_move = { $number }手目が敗因でした。
winnable_until = { $number }手目のあとは、まだクリアできました。{ $next }手目が敗因かは不明です。
still_winnable = このゲームはまだクリアできます。
conclusion = 振り返りは以上です
watch = 再生
practise = 練習
done = 完了
retry = 再挑戦
find_better = あなたの手は「{ $played }」でした。もっとよい手を探して、動かしてみましょう。
find_better_than_stock =
    { $did ->
        [redeal] ここで捨て札を山札に戻しました。
        [deal] ここで山札を配りました。
       *[draw] ここで山札を引きました。
    }もっとよい手を探して、動かしてみましょう。
show_answer = 答えを見る
checking = その手を調べています…
same_move = それはゲームのときと同じ手です。別の手を試しましょう。
not_best = もっとよい手があります。もう一度考えましょう。
loses_too = その手でも負けます。別の手を試しましょう。
cannot_tell = その手でクリアできるかはわかりません。別の手を試しましょう。
go_on = では、その次の手は？
found = お見事！
already_lost = ただし、この時点ですでにクリアはできませんでした。
lost_unseen = ここまでに見えたカードからはわかりませんが、すでにクリアはできません。
repeated_title = { $number }手目：似たミス{ $count }回のうちの1つ
percent = { $percent }%
legend_chance = クリア確率
legend_winnable = クリア可能
legend_lost = クリア不可
legend_mistake = ミス
legend_turning_point = 敗因の手
legend_luck = 不運
legend_best = 好手
legend_early_deal = 早い配り
past_label = 過去のゲーム：ディール{ $deal }
past_opened = { $game }の過去のゲーム、ディール{ $deal }です。
past_costs = 振り返りでは、そのディールの見えないカードも調べます。あとでそのディールをクリアしても、勝率には入りません。
past_costs_open = 振り返りでは、そのディールの解き方を探します。あとでそのディールをクリアしても、勝率には入りません。
past_is_fixed = 過去のゲームなので、手は変えられません。
past_missing = そのゲームの手順は、この端末に保存されていません。

no_chances = { $game }ではクリアの確率を表示しません。十分に正確な推定方法がないためです。
summary = 普通のプレイヤーのクリア確率：開始時{ $first }%、{ $count }手目のあと{ $last }%。
lost_at = { $number }手目（{ $move }）、−{ $points }：{ $reason }
gained_at = { $number }手目（{ $move }）、+{ $points }：{ $reason }
repeated_at = { $number }手目（{ $move }）など似た手が計{ $count }回、−{ $points }：{ $reason }
no_mistakes = 大きなミスはありませんでした。
