standard_input = 標準入力
no_record = { $file }に記録がありません
unreadable = { $file }を読み込めませんでした：{ $reason }
array_too_large = 配列が上限の{ $megabytes } MBを超えています。1行に1件の記録を書くJSON Linesを使ってください
bad_record = 記録{ $number }（{ $line }行目）：{ $cause }
refused = 記録{ $number }は受け付けられませんでした：{ $cause }
working = 記録{ $number }を処理中：{ $seconds }秒
no_games_in_export = この書き出しファイルにはゲームがありません
deal = { $game }、ディール{ $number }
stock = 山札
redeals = 戻せる回数
redeals_left = 残り{ $count }回
no_limit = 無制限
no_moves = 動かせる手がありません
outcome =
    { $start }：{ $count }手で{ $won ->
        [yes] クリア
       *[no] 未クリア
    }
lost = クリア不可：どの手順でもクリアできません
undecided = 不明：{ $seconds }秒とメモリ上限の範囲では、クリアの可否を証明できませんでした
winnable = { $count }手でクリア可能：
already_won = クリア可能：すでにクリアしています
play_it = このリンクは、手順を進めた状態のゲームを開きます。「戻す」と「やり直す」で手順をたどれます：
verdict_won = { $count }手でクリアしました。
verdict_ended = ヒントは{ $count }手で尽き、クリアできませんでした。
past_last_deal = { $first }番から{ $count }ディールでは、最後の{ $last }番を超えます
verdict =
    { $verdict ->
        [winnable] クリア可能
        [lost] クリア不可
        [won] クリア
        [ended] 未クリア
       *[unknown] 不明
    }
tally = { verdict } { $count }
progress = { $done }/{ $total }ディール、{ $seconds }秒：{ $tallies }
survey =
    { $game }、ディール{ $first }〜{ $last }、{ $player ->
        [coach] ヒントどおりにプレイ
       *[solver] ソルバー（1ディール{ $seconds }秒）
    }
interval =
    { $player ->
        [coach] クリア率
       *[solver] クリア可能な割合（不明分がどちらであっても）
    }の95%信頼区間：{ $low }〜{ $high }
median = 1ディールの所要時間の中央値：{ $milliseconds }ミリ秒
wrote_site = サイトを { $folder } に書き出しました
serving = { $address } で遊べます（Ctrl+Cで停止）
