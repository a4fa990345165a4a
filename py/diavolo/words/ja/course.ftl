learn = 学ぶ
learn_detail = コースとパズル
next_step = 次のステップ：{ $step }
stages_done = コース：{ $of }ステージ中{ $count }つ完了
stage =
    { $done ->
        [yes] ステージ{ $number }、完了
       *[no] ステージ{ $number }
    }
lesson = ルール
lesson_detail = 3分のレッスン
own_mistakes = 自分のミス
mistakes_due = 解き直し{ $count }問
more_drills = ほかのドリル
all_solved = 終盤のパズル
practice = もっと練習
drills = ドリル
puzzles_detail = 終盤を解く問題
solved = { $of }問中{ $count }問完了
drills_about = ドリルでは、ゲーム途中の場面で1手を選びます。どの手が最善かは、見えているカードからわかります。
mistakes_waiting =
    { $count ->
        [0] 自分のゲームでのミスは、正解できるまで、後日ドリルとして出題されます。
       *[other] 自分のゲームでのミス{ $count }件が、正解できるまで繰り返し出題されます。
    }
keep_down = 場に残す
    .rule = これから出るカードの唯一の置き場所になるカードは、場に残しましょう。上げるのは、それで別の手ができるときだけです。
take_back = 場に戻す
    .rule = 引く前に組札を見ましょう。捨て札や列全体を動かせるようになるなら、カードを場に戻します。
dig_deep = 深い列から
    .rule = 選べるときは、裏向きのカードがいちばん多い列から動かしましょう。捨て札を出すのは最後です。
third_run = キングを数える
    .rule = 連番は赤のキングで2組、黒のキングで2組上げ、3組目は上げません。最後の周までは、連番が多いほうの色のキングを引いても、最後の空き列には置かないようにしましょう。
plan_pass = 最後の周を読む
    .rule = 最後の周では、山札の次の{ $count }枚を確かめ、いちばん多くのカードを出せる手を選びましょう。
missed_move = 見逃さない
    .rule = 引く前に、捨て札と各列を確かめましょう。
make_way = 道を空ける
    .rule = 引く前に、カードを上げたり連番の一部を動かしたりすれば、別のカードが使えないか考えましょう。
keep_place = 場所を残す
    .rule = カードを置く前に、その場所を待っているカードがほかにないか考えましょう。
example = 例題
drill_of = ドリル{ $number }/{ $count }
whole_deal = 実戦
show_how = お手本を見る
guided =
    つい選びたくなる手：{ $tempting }。
    よりよい手：{ $reason }
your_turn = あなたの番
next_drill = 次のドリル
next = 次へ
play_deal = 実戦で試す
skip_deal = 実戦を飛ばす
skip_deal_detail = 「{ $stage }」の最後の実戦
about_deal = 覚えたコツを試してみましょう。{ $rule }
stage_won = これで、このステージは完了です。
next_stage = 次のステージ
drill = ドリル{ $number }
task = 最善の手を探しましょう。山札を引くのが正解のこともあります。
task_last_pass = 最後の周です。最善の手を探しましょう。
coming_cards = 山札から次に出るのは、{ $cards }です。
go_on = いい手です。続けて、ねらっていた手を進めましょう。
right = 正解です！
found = { FOUND($reason) }
worth = 普通の人の勝率は{ $tempting }%から{ $best }%に上がります。
press = 「{ $button }」を押して進みましょう。
tempting = 選びたくなる手ですが、普通のプレイヤーのクリア確率は{ $best }%から{ $tempting }%に下がります
wrong = もっとよい手があります。もう一度考えましょう
idle = ルール上は動かせますが、ここではもっと大事な選択があります
own_label = 自分のゲーム
own_title = ディール{ $deal }、{ $number }手目
same_again = それは前回と同じ手です。もっとよい手があります
mended = この問題はもう出題されません。
comes_back = この問題は、後日また出題されます。
better_play = { $better }。
    .found = よかった点：{ $better }。
plain_reason = 最善の手：{ $move }。
third_run_stays = { $king }の連番はもう2組上がったので、{ $source }のカードは組札に必要です。
    .found = { third_run_stays }
run_may_go =
    { $source }の連番を上げましょう。{ $king }の連番は、{ $count ->
        [0] まだ1組も上がっていません
       *[other] まだ1組しか上がっていません
    }。
    .found = クリアには{ $king }の連番が2組必要なので、上げて正解でした。
space_for_other_king = { $king }の連番のほうが多いので、最後の空き列は{ $other }のために残しましょう。
    .found = { $king }の連番のほうが多いので、最後の空き列に置かなくて正解でした。
place_for_coming_card =
    { $card }が{ $count ->
        [1] 次に
       *[other] あと{ $count }回引くと
    }出ます。これが最後の機会です。{ $has_place ->
        [yes] 置き場所を残しておきましょう。
       *[no] 今のうちに置き場所を作りましょう。
    }
    .found = { $card }が出る最後の機会に、置き場所を用意できました。
bad_drill = ドリル{ $text }はありません。番号は1から{ $last }までです
bad_stage = コースにステージ{ $text }はありません
heading = ドリル{ $number }：{ $theme }
ways = 最善の手：{ $best }。つい選びたくなる手：{ $tempting }。
