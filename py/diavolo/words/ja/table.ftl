deal = ディール{ $deal }
moves = { $count }手
todays_deal = 今日のディール
score = スコア { NUMBER($score, useGrouping: "true") }
score_to_beat = スコア { NUMBER($score, useGrouping: "true") }/{ NUMBER($beat, useGrouping: "true") }
points = { NUMBER($score, useGrouping: "true") }点
dollars =
    { $is_loss ->
        [yes] −${ NUMBER($amount, useGrouping: "true") }
       *[no] ${ NUMBER($amount, useGrouping: "true") }
    }
dollars_to_beat = { $dollars }（目標{ $beat }）
running_total = 通算 { $dollars }
dollars_line = { $deal }の収支は{ $dollars }でした。この記録を超えられますか？ { $link }
beaten_in_play = { $outcome }！
against_dollars =
    { $way ->
        [beaten] { $beat }を超えました
        [tied] { $beat }に並びました
       *[short] { $beat }まであと{ $by }
    }
today =
    { $unplayed ->
        [yes] 今日の挑戦：未プレイ
       *[no] 今日の挑戦
    }
seated = { $game }、ディール{ $deal }。
mark_ace = { LETTER(1) }
mark_king = { LETTER(13) }
mark_run = { LETTER(13) }→{ LETTER(1) }
mark_redeal = 次の周
mark_spent = なし
top = { $place }：{ $card }。
no_top = { $place }：カードなし。
pile_empty = { $place }、カードなし
pile_hidden = { $place }、裏向き{ $down }枚、表向き{ $up }枚
pile_open = { $place }、表向き{ $up }枚
pile_stacked = { $place }、{ $up }枚
pile_mixed =
    { $count ->
        [1] { $pile }、動かせるのはいちばん上だけ
       *[other] { $pile }、上の{ $count }枚はまとめて動かせます
    }
has_run = { $pile }、完成した連番を上げられます
takes_run = { pile_empty }、キングからエースまでの連番を置けます
takes_ace = { pile_empty }、{ $ace }を置けます
takes_any_ace = { pile_empty }、どのエースでも置けます
stock = 山札、{ $state }
stock_draw = 山札を引く、{ $state }
stock_deal = 山札を配る、{ $state }
stock_redeal = 捨て札を山札に戻す、{ $state }
stock_spent = 山札は空で、次の周はありません
cards_left = 残り{ $count }枚
passes_left = あと{ $count }周
last_pass = 最後の周
only_pass = 1周のみ
cards_and_passes = { cards_left }、{ $passes }
rows_left = あと{ $count }回
run = { $card }とほか{ $count }枚
finished_run = { $card }から始まる完成した連番
onto = { $place }の{ $card }の上
move = { $cards }を{ $source }から{ $target }へ
move_in_full = { $card }を{ $source }から{ $target }へ
to_draw = 山札を引く
to_deal = 山札を配る
to_redeal = 捨て札を山札に戻す
turned = { $move }。{ $card }がめくれました。
uncovered = { $move }。{ $card }がいちばん上になりました。
emptied = { $move }。{ $place }が空になりました。
drew = { $cards }を引きました。{ $stock }。
dealt_row = 左から順に、{ $cards }を配りました。{ $stock }。
redealt = 捨て札を山札に戻しました。{ $stock }。
more_moves = ほか{ $count }手。
did_undo = 「{ $step }」を取り消しました。
did_redo = 「{ $step }」をやり直しました。
did_redo_move = やり直し：{ $told }
step_back = { $number }手目に戻る
step_restart = 最初から
nothing_to_undo = 元に戻す手がありません
nothing_to_redo = やり直す手がありません
nothing_to_restart = すでにディールの最初です
undo_that = 元に戻す
holding = { $cards }を持っています。置けるのは{ $places }です。
choices = 置けるのは{ $places }です。
let_go = 元の場所に戻しました。
refused = { $why }。
either_or = このカードは組札にも列にも置けます。光っている場所をタップしてください。
hint_move =
    { $count ->
        [1] 次の手：{ $moves }。
       *[other] 手順：{ $moves }。
    }
draws = 山札を{ $count }回引く
pause_to_redeal = 今のが最後の1枚です。少し待ってもう一度押すと、捨て札を山札に戻します。
pause_to_deal = 配るのは1回ずつです。続けて配るには、少し待ってもう一度押してください。
none_chosen = 先にカードを選んでください。キーボードでは、捨て札ならW、列ならその番号を押します
no_pile_chosen = 先にカードを選んでください。キーボードでは、列の番号を押します
on_the_felt = カードは列か組札に置いてください。この{ $card }は{ $place }に置けます
space_takes = 空き列には、どのカードや連番でも置けます
cell_takes = フリーセルには、どのカードでも1枚置けます
waste_takes = 捨て札に置けるのは、山札から引いたカードだけです
foundation_takes = この組札は{ $ace }から始めます
card_has_moved = そのカードは今動いたところです
not_up = 今は{ $card }を置ける組札がありません
nowhere = { $card }の置き場所がありません。このカードを置くには{ $needs }が必要です
nowhere_no_cell = フリーセルに空きがなく、{ $card }を置くには{ $needs }が必要です
ace_nowhere = { $card }を置ける組札がありません。このカードを列に置くには{ $needs }が必要です
king_nowhere = このキングには空き列が必要です
king_settled = このキングの下にはカードがないので、動かす必要はありません
finish = 最後まで進める
finish_not_certain = まだクリアは確実ではありません。めくるカードや、置き場所の必要なカードが残っています
won = クリア！
won_text = 悪魔も脱帽です。
won_spoken = { $moves }手でクリアしました！
shared = 共有ゲームをクリア
shared_text = このゲームはリンクの手順から始まったので、このクリアは勝率に入りません。
shared_spoken = 共有されたゲームを{ $moves }手でクリアしました。
with_help = 手助けあり
won_today = 今日のディールをクリアしました。
hints = ヒント{ $count }回
without_undo = 手を戻さず
without_hints = ヒントなし
first_win = 初クリア
best_score = 最高スコア更新
best_time = 最短タイム更新
best_moves = 最少手数更新
wins_in_a_row = { $count }連勝
days_in_a_row =
    { $count ->
        [1] 連続記録1日目
       *[other] { $count }日連続
    }
graded =
    { $grade ->
        [easy] 初級
        [medium] 中級
       *[hard] 上級
    }のディール
against =
    { $way ->
        [beaten] { NUMBER($beat, useGrouping: "true") }点を超えました
        [tied] { NUMBER($beat, useGrouping: "true") }点に並びました
       *[short] { NUMBER($beat, useGrouping: "true") }点まであと{ NUMBER($by, useGrouping: "true") }点
    }
deal_again = 次のディール
choose = 連番全体でも、このカードだけでも動かせます。光っている場所をタップしてください。
just_now = たった今
minutes_ago = { $count }分前
hours_ago = { $count }時間前
days_ago = { $count }日前
shared_label = 共有ゲーム
play_again = もう一度プレイ
play_from_start = 最初からプレイ
won_replay = このディールはクリア済みのため、今回は再プレイとして記録します。
first_win_stands = このゲームはすでに一度クリアしています。表示しているのは最初のクリアの記録です。
won_shown = このディールで「手順を見る」を使ったため、このクリアは連続記録に入りません。
won_late = このクリアは連続記録には間に合いませんでした。当日に始めて24時間以内にクリアすると記録に数えます。
won_in_time = このクリアは、ディールを始めた日の記録になります。
early_refused = 読み込み中に行った手は実行できませんでした。{ $reason }
early_dropped = 保存されたゲームか設定が変わっていたため、読み込み中の操作は実行されませんでした。カードを確認してください。
tip_start_no_stock = カードはドラッグするか、タップして最適な場所へ動かします。カードはすべて場に出ています。
tip_open_space = 空き列にはどのカードでも置けるので、空けておくと役立ちます。
tip_cells = フリーセルには、使うときまでカードを1枚ずつ置いておけます。なるべく空けておきましょう。
tip_carry_single = カードは1枚ずつ動かします。連番をまとめて動かせるのは、空き列が十分あるときだけです。
tip_carry_any = 表向きのカードはどれでも動かせます。上のカードも、並び順に関係なく一緒に動きます。
tip_dollars = カード1枚につき架空の1ドルを払い、組札に上げると5ドルもらえます。
tip_only_pass = 山札は1周しか引けません。見送ったカードは、二度と使えないこともあります。
