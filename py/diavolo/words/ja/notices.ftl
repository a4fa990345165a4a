no_storage = ここでは保存できないため、ページを閉じるとこのゲームは消えます。
disk_full = 保存領域がいっぱいか使えないため、手が保存されていません。プレイは続けられます。
unsaved = 未保存
saved_again = 保存できるようになり、すべての手を保存しました。
seven_days = このブラウザーは、1週間開かないとセーブデータを消去します。書き出すか、ゲームをホーム画面かDockに追加してください。
frame_forgets = ほかのサイト内で遊ぶと、このブラウザーは終了時にゲームを消去します。
own_tab = 別のタブで遊ぶ
empty_app = このアプリには、ブラウザーのセーブデータは引き継がれません。ブラウザーで書き出して、ここで読み込んでください。
import = 読み込む
two_ways = 別のタブで、このゲームが違う手順で進められました。両方とも保存してあります。
show_both = ゲームを表示
reading_results = 結果を読み込み中…
bad_save =
    { $fault ->
        [newer] より新しいバージョンのセーブデータがあります。そのまま別に保管します。
       *[damaged] 壊れたセーブデータがあります。そのまま別に保管します。
    }
save_gone = そのゲームはもう開けません
offline = オフラインでも遊べます。
update = 新しいバージョンがあります。次に開いたときに切り替わります。
bad_link = このリンクには誤りがあります。{ $cause }。
link_in_part = リンクの手順は、{ $count }手目までしか再現できませんでした。{ $cause }。
link_cut_short = リンクが手の途中で切れています
link_shared = 共有されたゲームです。自分の成績とは別に集計します。
link_punctuated = リンクの末尾の記号を除き、すべての手を再現しました。
link_played_on = このリンクより先まで進めていたので、その続きを表示します。
back_to_link = リンクの局面へ
moves_need_deal = 手順はありますが、ディール番号がありません
bad_look = { $text }は { $name } に指定できません。選べるのは { $choices } です
message_too_long = メッセージは{ NUMBER($limit, useGrouping: "true") }文字までです
message_not_json = メッセージは、JSONで表せる単純なオブジェクトにしてください
unknown_command = { $text }というコマンドはありません。使えるのは new-game、theme、share です
displaced = ディール{ $deal }のゲームは保存してあります。
kept = 前のゲームは保存してあります。
resume = 再開
restarted = このディールの最初に戻りました。
dealt_random = ランダムなディールです。
dealt_graded =
    { $grade ->
        [easy] 初級
        [medium] 中級
       *[hard] 上級
    }のディールです。クリア可能と確認済みです。
dealt_winnable = このディールはクリア可能と確認済みです。
seeking_deal = クリアできるディールを探しています…
no_winnable_deal = クリア可能なディールを時間内に確認できませんでした。もう一度試すか、ランダムなディールで遊んでください。
planning = 手順を考えています…
play_hint = 実行
play_plan = すべて実行
one_move = 1手だけ
better_move =
    { $count ->
        [1] 先ほどの、よりよい手は「{ $move }」です。
       *[other] 先ほどの、よりよい手順は{ $count }手で、最後は「{ $move }」です。
    }
keeps_win =
    { $count ->
        [1] 「{ $move }」なら、クリアの道が残ります。
       *[other] 「{ $move }」で終わる{ $count }手なら、クリアの道が残ります。
    }
up_to_the_turn =
    { $count ->
        [1] 「{ $move }」で、勝負の分かれ目に進みます。
       *[other] 「{ $move }」で終わる{ $count }手で、勝負の分かれ目に進みます。
    }
help_costs = 見えないカードを見るため、クリアは「ソルバーあり」になり、勝率には入りません。
ask_anyway = それでも聞く
help_anyway = それでも使う
thinking = 考え中…カードを動かすと中止します。
already_won = このゲームはクリア済みです。
well_played = お見事です。
verdict =
    { $verdict ->
        [winnable] はい。すべてのカードが見えていれば、まだクリアできます。
        [lost] いいえ。ここからは、どう進めてもクリアできません。
       *[unknown] わかりません。クリアの手順も、不可能だという証明も見つかりませんでした。
    }
light =
    { $verdict ->
        [winnable] クリア可能
        [lost] クリア不可
        [unknown] 不明
       *[busy] 考え中
    }
dead_end = 手詰まりです。もうクリアできません。
show_me = 手順を見る
showing = クリアまでの手順：あと{ $count }手。
pause = 一時停止
play_on = 再生
step = 1手進む
faster = 速く
slower = 遅く
skip = スキップ
back_in_own_game = 自分のゲームに戻りました。
take_me_back = 巻き戻す
looking_back = クリアできる最後の局面を探しています…
taken_back = { $count }手戻りました。クリア可能とわかっている最後の局面です。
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
reviewing = 勝負の分かれ目を調べています…
review_at = { $number }手目のあと
review_chance = { $number }手目のあと：普通のプレイヤーなら{ $percent }%
review_graph = その時点までに見えたカードから求めた、クリアの確率です。
review_verdict =
    { $verdict ->
        [winnable] 最善を尽くせば、まだクリアできます。
        [lost] ここからはクリアできないと確定しています。
       *[unknown] この局面は、ソルバーでも結論が出ていません。
    }
review_never_slipped = クリアの道は一度も途切れませんでした。
review_mistake =
    { $rank ->
        [1] 最大のミス
        [2] 2番目に大きなミス
       *[other] 3番目に大きなミス
    }：{ $number }手目、−{ $points }%
review_luck = 不運：{ $number }手目、−{ $points }%
review_best = いちばんの好手：{ $number }手目
review_fatal = 勝負の分かれ目：{ $number }手目
review_early_deal = { $number }手目：配る前にできることがありました
review_losing_move = 「{ $played }」が敗因でした。
welcome = クロンダイクとの違いは…
    .text =
        半分を色別に組札へ上げ、
        残りをキングからエースの連番4組にすれば勝ち。
        どれをどちらに使うかは、あなた次第。
tip_start = カードはドラッグするか、タップして最適な場所へ動かします。山札をタップすると次のカードが出ます。
tip_run = 光っている連番は完成しています。タップして{ LETTER(13) }→{ LETTER(1) }の枠に上げましょう。
tip_either_or = カードは今上げても、連番用に残しても構いません。全体の半分は場に残す必要があります。
tip_pairs = 組札は赤と黒で1ペアです。色が同じなら、マークは問いません。
tip_last_pass = 最後の周です。捨て札に残したカードは、埋もれたままになるかもしれません。
tip_space = 空き列に置けるのは、キングか、キングから始まる連番だけです。
tip_any_space = 空き列には、どのカードや連番でも置けます。配る前に、空き列を埋めておく必要があります。
tip_mixed = どのマークにも重ねられますが、まとめて動かせるのは同じマークの連番だけです。暗いカードはまだ動かせません。
displaced_same = このディールのあなた自身のゲームは、保存してあります。
other_game = { $game }にプレイ中のゲームがあります。
your_turn = あなたの番です。ここから続けて遊べます。
return = 元の局面へ
in_turn = { $first }{ $second }
bad_figure = { $text }は目標の値にできません。6桁までの整数にしてください
bad_share = { $text }は共有用のアドレスにできません。https:// か http:// で始まり、空白を含まない{ $limit }文字以内のものにしてください
to_beat =
    { $timed ->
        [yes] 目標スコアは{ NUMBER($score, useGrouping: "true") }点（タイム{ $time }）です。
       *[no] 目標スコアは{ NUMBER($score, useGrouping: "true") }点です。
    }
not_on_this_site = それは{ $game }の機能で、このサイトにはありません
to_my_game = 自分のゲームへ
try_a_puzzle = パズルに挑戦
next_puzzle = 次のパズル
puzzle = パズル{ $number }
todays_puzzle = 今日のパズル
puzzle_title = パズル{ $number }：{ $theme }
find_the_win = クリアの手順を見つけよう
puzzle_task = カードはすべて見えています。つい選びたくなる手では行き詰まります。
puzzle_stock = 山札は順に、{ $cards }です。
puzzle_on = いい手です。まだクリアできます。続けましょう。
puzzle_fails = その手では行き詰まります
puzzle_solved = 正解！
try_again_here = もう一度
not_fetched = ゲームの一部を取得できませんでした。接続を確認して、もう一度お試しください。
won_before =
    { $scored ->
        [yes] このディールは{ NUMBER($score, useGrouping: "true") }点でクリア済みです。
       *[no] このディールはクリア済みです。
    }次のクリアは再プレイとして記録します。
downloading = ゲームの一部をダウンロード中です…そのままプレイできます。
event_dropped = 問題が起きたため、直前の操作は行われませんでした。ゲームは元のままです。
moved = このサイトは移転しました。ゲームを引き継ぐには、ファイルに書き出してから、新しいアドレスで読み込んでください。
to_new_site = 新しいアドレスを開く
moved_here = ここがサイトの新しいアドレスです。ゲームを引き継ぐには、前のアドレスで書き出したファイルを読み込んでください。
