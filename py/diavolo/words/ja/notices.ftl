no_storage = このブラウザーでは保存できないため、ページを閉じるとゲームは消えます。
disk_full = 空き容量不足などのため、この端末に手を保存できません。プレイは続けられますが、ページは閉じないでください。
unsaved = 未保存
saved_again = 保存できるようになり、すべての手を保存しました。
seven_days = このブラウザーは、1週間開かないとセーブデータを消去します。書き出すか、ゲームをホーム画面かDockに追加してください。
frame_forgets = このサイト内で遊んだゲームは、ブラウザーを閉じると消えます。残すには、ゲーム専用のページで遊んでください。
own_tab = 専用ページへ
empty_app = これまでのゲームは、まだこのアプリにありません。ブラウザーでファイルに書き出し、ここで読み込んでください。
import = 読み込む
two_ways = このゲームは2か所で開かれ、それぞれ違う手で進められました。両方とも保存してあります。
show_both = ゲームを表示
reading_results = 結果を読み込み中…
bad_save =
    { $fault ->
        [newer] 保存したゲームの1つは、サイトの新しいバージョンでないと開けません。削除はしていません。
       *[damaged] 保存したゲームの1つが壊れていて開けません。削除はしていません。
    }
save_gone = そのゲームはもう開けません
offline = オフラインでも遊べます。
update = ゲームの新しいバージョンがあります。次に開いたときに切り替わります。
bad_link = このリンクには誤りがあります。{ $cause }。
link_in_part = リンクの手順は、{ $count }手目までしか再現できませんでした。{ $cause }。
link_cut_short = リンクの末尾が欠けているので、もう一度送ってもらってください
link_shared = リンクから開いたゲームです。続けて遊べますが、クリアしても勝率には入りません。
link_punctuated = リンクの末尾に記号が付いていたので、無視しました。
link_played_on = このゲームは、もっと先まで進めてあります。前回の続きを表示します。
back_to_link = { $number }手目に戻す
moves_need_deal = リンクに手順はありますが、ディール番号がありません
bad_look = { $text }は { $name } に指定できません。選べるのは { $choices } です
message_too_long = メッセージは{ NUMBER($limit, useGrouping: "true") }文字までです
message_not_json = メッセージは、JSONで表せる単純なオブジェクトにしてください
unknown_command = { $text }というコマンドはありません。使えるのは new-game、theme、share です
displaced = ディール{ $deal }のゲームは保存してあります。
kept = 前のゲームは保存してあります。
resume = 再開
review_it = 振り返る
restarted = このディールの最初に戻りました。
dealt_random = ランダムなディールです。
dealt_graded =
    { $grade ->
        [easy] これは初級のディールで、クリアできます。
        [medium] これは中級のディールで、クリアできます。
       *[hard] これは上級のディールですが、クリアできます。
    }
dealt_winnable = このディールはクリアできます。
dealt_unproven = クリア可能なディールを用意できなかったため、ランダムに配りました。
grade_earned =
    { $grade ->
        [easy] 初級のディールを{ $count }回クリアしました。そろそろ中級に進めます。
       *[medium] 中級のディールを{ $count }回クリアしました。そろそろ上級に進めます。
    }
try_grade =
    { $grade ->
        [medium] 中級に挑戦
       *[hard] 上級に挑戦
    }
nudge =
    { $way ->
        [back] お困りですか？カードを場に戻してみましょう。
        [stock] お困りですか？もう一度山札を試してみましょう。
        [waste] お困りですか？捨て札を出してみましょう。
        [up] お困りですか？上げられるカードを探しましょう。
       *[piles] お困りですか？列から列へ動かしてみましょう。
    }
seeking_deal = クリアできるディールを探しています…
no_winnable_deal = クリアできるディールが時間内に見つかりませんでした。もう一度試すか、ランダムなディールで遊んでください。
planning = よい手を探しています…
play_hint = 実行
play_plan = { $count }手を実行
one_move = 1手だけ
better_move =
    { $count ->
        [1] 先ほどの、よりよい手は「{ $move }」です。
       *[other] 先ほどの、よりよい手順は{ $count }手で、最後は「{ $move }」です。
    }
keeps_win =
    { $count ->
        [1] 「{ $move }」のあとも、まだクリアできます。
       *[other] 表示した{ $count }手のあとも、まだクリアできます。最後の手は「{ $move }」です。
    }
up_to_the_turn =
    { $count ->
        [1] 「{ $move }」と進めると、勝負が決まった局面になります。
       *[other] 「{ $move }」までの{ $count }手を進めると、勝負が決まった局面になります。
    }
help_costs = この機能では、コンピューターが見えないカードも調べます。使うと、クリアしても勝率には入りません。
help_costs_open = この機能では、コンピューターが解き方を探します。使うと、クリアしても勝率には入りません。
show_me_costs_day = 手順を見ると、このディールは連続記録にも勝率にも入りません。
ask_anyway = それでも聞く
help_anyway = それでも使う
thinking = まだクリアできるか調べています…待たずに続けても構いません。
seeking_win = クリアする手順を探しています…待たずに続けても構いません。
already_won = このゲームはクリア済みです。
well_played = お見事です。
verdict =
    { $verdict ->
        [winnable] はい。このゲームはまだクリアできます。
        [lost] いいえ。ここからは、どう進めてもクリアできません。
       *[unknown] わかりません。クリアの手順は見つかりませんでしたが、あるかもしれません。少し進めてから、また聞いてください。
    }
light =
    { $verdict ->
        [winnable] クリア可能
        [lost] クリア不可
        [unknown] 不明
       *[busy] 考え中
    }
dead_end = このゲームは、もうクリアできません。
show_me = 手順を見る
showing = これがクリアまでの手順です。あと{ $count }手です。
pause = 一時停止
play_on = 再生
step = 次の手
faster = 速く
slower = 遅く
skip = 最後まで
back_in_own_game = 自分のゲームに戻りました。
take_me_back = 巻き戻す
looking_back = クリアできる最後の局面を探しています…
taken_back = { $count }手戻りました。ここからなら、まだクリアできます。
never_winnable = このディールは、どう進めてもクリアできないものでした。
none_known = このゲームには、クリア可能とわかっている局面がありません。
review = 振り返る
timeline = 手数
earlier = 前の手
later = 次の手
try_again = ここから再挑戦
next_stop = 次へ
playing_from = { $number }手目から続けます。
better_kept = { $number }手目には、もっとよい手がありました。
try_it = 試す
reviewing = 勝負を分けた手を探しています…
review_at = { $number }手目のあと
review_chance = { $number }手目のあと：クリアの確率は{ $percent }%
review_graph = その時点までに見えたカードから求めた、普通のプレイヤーの場合の確率です。
review_verdict =
    { $verdict ->
        [winnable] 最善を尽くせば、まだクリアできます。
        [lost] ここからはクリアできません。
       *[unknown] ここからクリアできるかどうかは、わかっていません。
    }
review_never_slipped = 負けの原因になった手はありませんでした。
review_mistake =
    { $rank ->
        [1] 最大のミス
        [2] 2番目に大きなミス
       *[other] 3番目に大きなミス
    }：{ $number }手目で確率が{ $points }%下がりました
review_luck = 不運：{ $number }手目で確率が{ $points }%下がりました
review_best = いちばんの好手：{ $number }手目
review_fatal = 勝負の分かれ目：{ $number }手目
review_early_deal = { $number }手目：山札を配るのが早すぎました
review_losing_move = 「{ $played }」が敗因でした。
welcome = クロンダイクとの違いは…
    .text =
        トランプ2組の半分は、色別に組札へ上げます。
        残りはキングからエースの連番4組にします。
        どれをどちらに使うかは、あなた次第です。
tip_start = カードはドラッグするか、タップして最適な場所へ動かします。裏向きの山札をタップすると、カードを引けます。
tip_run = 光っている連番は完成しています。タップして{ LETTER(13) }→{ LETTER(1) }の枠に上げましょう。
tip_either_or = すべてのカードを組札に上げてはいけません。半分は、連番を作るために場に残します。
tip_pairs = 組札は色ごとに重ねます。黒の2は、どの黒のAにも置けます。組札は赤と黒で1ペアです。
tip_last_pass = 山札を引けるのは、この周が最後です。今見送ったカードは、二度と使えないかもしれません。
tip_space = 空き列に置けるのは、キングか、キングから始まる連番だけです。
tip_any_space = 空き列には、どのカードや連番でも置けます。配る前に、空き列を埋めておく必要があります。
tip_mixed = どのマークにも重ねられますが、まとめて動かせるのは同じマークの連番だけです。暗いカードは、上のカードをどけるまで動かせません。
displaced_same = このディールのあなた自身のゲームは、保存してあります。
other_game = { $game }にプレイ中のゲームがあります。
your_turn = あなたの番です。ここから続けて遊べます。
return = 元の局面へ
in_turn = { $first }{ $second }
bad_figure = { $text }は目標のスコアやタイムにできません。6桁までの整数にしてください
bad_share = { $text }は共有用のアドレスにできません。https:// か http:// で始まり、空白を含まない{ $limit }文字以内のものにしてください
to_beat =
    { $timed ->
        [yes] 目標スコアは{ $score }（タイム{ $time }）です。
       *[no] 目標スコアは{ $score }です。
    }
not_on_this_site = それは{ $game }の機能で、このサイトにはありません
to_my_game = 自分のゲームへ
try_a_puzzle = パズルに挑戦
next_puzzle = 次のパズル
puzzle = パズル{ $number }
todays_puzzle = 今日のパズル
puzzle_title = パズル{ $number }：{ $theme }
find_the_win = クリアの手順を見つけよう
puzzle_task = カードはすべて見えています。すぐ思いつく手では負けるので、もっとよい手を探しましょう。
puzzle_stock = 山札は順に、{ $cards }です。
puzzle_on = いい手です。まだクリアできます。続けましょう。
puzzle_fails = その手では行き詰まります
puzzle_solved = 正解！
rating_change =
    { $way ->
        [up] レート{ $rating }（{ $by }アップ）
        [down] レート{ $rating }（{ $by }ダウン）
       *[level] レート{ $rating }
    }
try_again_here = もう一度
not_fetched = その機能をダウンロードできませんでした。接続を確認して、もう一度お試しください。
won_before =
    { $scored ->
        [yes] このディールはスコア{ $score }でクリア済みです。
       *[no] このディールはクリア済みです。
    }次のクリアは再プレイとして記録します。
downloading = その機能はまだダウンロード中です…その間もプレイできます。
event_dropped = 問題が起きたため、直前の操作は行われませんでした。ゲームは元のままです。
moved = このサイトは移転しました。ゲームを引き継ぐには、ここで「ファイルに書き出す」を押し、そのファイルを新しいアドレスで読み込んでください。
to_new_site = 新しいアドレスを開く
moved_here = ここがサイトの新しいアドレスです。ゲームを引き継ぐには、前のアドレスで書き出したファイルを読み込んでください。
