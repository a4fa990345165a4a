title_menu = メニュー
title_settings = 設定
title_keys = キーボードショートカット
title_guide = 遊び方
title_games = ゲームを選ぶ
title_new = ディールを選ぶ
title_reset = 成績をリセットしますか？
title_share = 共有
title_pause = 一時停止中
title_feedback = フィードバック
title_data = 書き出しと読み込み
title_losing-run = この連番を上げるとクリアできません
machine_made = 英語からの機械翻訳です。誤りがあれば「フィードバック」からお知らせください。
language_unreached = その言語をダウンロードできませんでした。接続を確認してください。
games = ゲームを選ぶ
games_detail = 別の種類のソリティア
today = 今日の挑戦
today_detail = 日替わりのディールとパズル
today_detail_no_puzzle = 毎日新しいディール
lesson = 3分で覚える
puzzles = パズル
new = ディールを選ぶ
new_detail = 初級・上級・手元のカード
new_detail_ungraded = クリア可能・手元のカード
statistics = 成績
settings = 設定
waste = 捨て札
counter = カードカウンター
share = 共有
pause = 一時停止
paused = 時計は止まっています。再開するまでカードは表示されません。
end_pause = ゲームを再開
help = 助けを借りる
guide = 遊び方
keys = キーボードショートカット
data = 書き出しと読み込み
feedback = フィードバック
about = このサイトについて
exit_full_screen = 全画面を終了
version = バージョン{ $version }。
key = キー
key_does = 操作
games_kept = セーブデータと成績は、ゲームごとに保存されます。
winnable = クリア可能なディール
winnable_detail = 解けることを確認済み
random = ランダムなディール
random_detail = 解けないこともあります
kind_kept = これからは「新しいゲーム」を押すと、ここで選んだ種類のディールを配ります。
graded = 難易度を選んでください。どれもクリアできます
ungraded = または、難易度を決めずに
grade =
    { $grade ->
        [easy] 初級
        [medium] 中級
       *[hard] 上級
    }
deal_number = ディール番号
deal_it = 配る
unfinished = 途中のゲーム
resume_deal = ディール{ $deal }を再開
begun = 開始：{ $when }
last_played = 最終プレイ：{ $when }
puzzle = パズル
todays_puzzle = 今日のパズル
other_dailies = 全ゲームの日替わりディール
puzzles_about = どのパズルもゲームの終盤で、カードはすべて見えています。すぐ思いつく手では負けるので、クリアできる手を探しましょう。
puzzles_solved = { $of }問中{ $count }問正解
by_idea = テーマ別
all_puzzles = すべてのパズル
puzzle_range = { $first }〜{ $last }
solved = 正解済み
puzzle_rating = あなたのレートは{ $rating }
no_puzzle_rating = 1問挑戦するとレートが付きます
course = コース
stages_done =
    { $count ->
        [0] まずはここから
       *[other] { $of }ステージ中{ $count }つ完了
    }
dailies_about =
    { $proven ->
        [yes] ディールは全員共通で、どれもクリアできます。
       *[no] ディールは全員共通です。
    }連続記録は、どれかをクリアした日が何日続いたかを表します。最初の1手から24時間以内にクリアしてください。過去の日のディールをクリアするとカレンダーに丸が付きますが、連続記録は変わりません。
day_streak =
    { $count ->
        [0] 今日のゲームを1つクリアして、連続記録を始めましょう。
       *[other]
            連続記録は{ $count }日です。{ $won ->
                [yes] また明日！
               *[no] 今日もクリアして記録を伸ばしましょう。
            }
    }
standing =
    { $standing ->
        [won] クリア
        [late] 後日クリア
        [shown] 手順を見てクリア
        [begun] プレイ中
       *[unplayed] 未プレイ
    }
days_deal = { DATE($day, style: "day") }のディール
day = { DATE($day) }
day_standing =
    { $standing ->
        [won] { day }、クリア
        [late] { day }、後日クリア
       *[other] { day }
    }
month = { DATE($day, style: "month") }
earlier_month = 前の月
later_month = 次の月
all_games = すべてのゲーム
game = ゲーム
percent = { $percent }%
rate_over_time = 直近{ $count }ゲームの勝率の推移：{ $first }%から{ $last }%
best_score = 最高スコア
running_total = 通算収支
time_played = プレイ時間
by_grade = 難易度別の成績
grade_heading = ディール
accuracy_about = 正確さは0から100で表します。運を除いて、手の選び方だけを評価します。
accuracy_of_one = 前回のゲームの正確さは{ $accuracy }でした。
accuracy_trend =
    { $count ->
        [1] 前回のゲームの正確さは{ $accuracy }
       *[other] 最近{ $count }ゲームの正確さは平均{ $accuracy }
    }で、{ $way ->
        [up] 以前の{ $before }から上がりました
        [down] 以前の{ $before }から下がりました
       *[level] 以前と同じです
    }。
games_ago = { $count }ゲーム前
latest_game = 前回
practise_habit = これを練習
habit = 直したい癖
habit_count = 最近の{ $count }回のゲームで、この癖がいちばん大きなミスでした。
reset = 成績をリセット…
reset_about =
    { $puzzles ->
        [yes] すべてのゲームの結果、自己ベスト、正確さを消去します。保存したゲーム、コース、パズル、カレンダーは残ります。控えを残すには、先に「ファイルに書き出す」を押してください。
       *[no] すべてのゲームの結果と自己ベストを消去します。保存したゲームとカレンダーは残ります。控えを残すには、先に「ファイルに書き出す」を押してください。
    }
keep_statistics = 残す
reset_now = 消去する
reset_done = 成績をリセットしました。
played = プレイ数
won = クリア数
win_rate = 勝率
streak = 連勝
best_streak = 最多連勝
won_without_undo = 手を戻さずクリア
best_time = 最短タイム
fewest_moves = 最少手数
won_with_help = 手助けありでクリア
nothing_yet = –
no_results = ここに成績が表示されます。最初の1手を動かすと、1ゲームとして数えます。
recent_results = 最近の結果
recent_deals = 最近のディール
outcome =
    { $outcome ->
        [won] クリア
        [helped] 手助けありでクリア
        [lost] 未クリア
        [replay] 再プレイ
        [shared] 共有されたゲーム
       *[playing] プレイ中
    }
legend = { outcome }：{ $count }
how_counted =
    各ディールは、最初の1手を動かした時点で1回だけ数えます。再プレイと共有されたゲームは、勝率や連勝に影響しません。{ $dollars ->
        [yes] クリアできなかったゲームも、通算収支と最高スコアの対象です。
       *[no] 最高スコアと最短タイムは、ヒントを使わなかったクリアだけが対象です。
    }
result = あなたの結果（手順なし）
copy_result = 結果をコピー
share_with = 共有…
result_deal = { $game }のディール{ $deal }
result_day = { $game }の{ day }のディール
result_line =
    { $deal }をクリア！{ NUMBER($score, useGrouping: "true") }点、タイム{ $time }、{ $helped ->
        [yes] 手助けあり
       *[no]
            { $hints ->
                [0] ヒントなし
               *[other] ヒント{ $hints }回
            }
    }。この記録を超えられる？ { $link }
embed = このゲームを埋め込む
embed_about = このコードを自分のページに貼り付けてください。無料で、トラッキングもありません。
embed_line = 貼り付けるコード
copy_embed_line = コードをコピー
embed_example = 例を見る
deal_link = このディール（最初から）
copy_deal_link = ディールのリンクをコピー
game_link = このゲーム（手順つき）
copy_game_link = ゲームのリンクをコピー
too_long_to_share = リンクに入るのは{ NUMBER($limit, useGrouping: "true") }手までで、このゲームはそれを超えています。
copied = コピーしました。
copy_failed = テキストを選択しました。そこからコピーしてください。
report = レポート
copy_report = レポートをコピー
report_text =
    起きたこと：

    バージョン：{ $version }（{ $release }）
    ブラウザー：{ $browser }
    ゲーム： { $link }
open_contact = コピーして連絡する
feedback_contact = このレポートをメッセージに貼り付けてください。ご自身で送るまで、何も送信されません。
feedback_alone = このレポートをコピーして、サイトの運営者に送ってください。ここからは何も送信されません。
data_kept = ゲーム、成績、設定は、このブラウザーだけに保存されています。別のブラウザーに移すには、ここでファイルに書き出し、移す先でそのファイルを読み込んでください。
export = ファイルに書き出す
exported = ファイルのダウンロードを始めました。
import = ファイルを読み込む
import_adds = 読み込んだ内容は、今あるゲームと結果に追加されます。
imported_nothing = そのファイルのゲームと結果は、すべて保存済みでした。
imported = 新たにゲーム{ $games }件と結果{ $results }件を読み込みました。
kept_aside = 開けない保存データが{ $count }件あります。削除はしておらず、書き出すファイルにも含まれます。
bad_file = 何も変更していません。{ $cause }。
file_too_large = ファイルが{ $limit } MBを超えています
file_not_json = ファイルの種類が違うか、一部が欠けています
file_not_ours = このゲームから書き出したファイルではありません
file_newer = このファイルを読むには、サイトの新しいバージョンが必要です
no_room = このブラウザーの保存領域には、ファイルの内容が入りきりません
importing = ファイルを確認中：{ $percent }%
import_stopped = 読み込みを中止しました。何も変更していません。
entry_unread =
    { $fault ->
        [newer] 保存データ { $key } を開くには、サイトの新しいバージョンが必要です。削除はしていません。
       *[damaged] 保存データ { $key } は壊れています。削除はしていません。
    }
entry_unplayable = { $game }のディール{ $deal }は開けません。削除はしていません。{ $cause }。
more_aside = ほかにも開けないデータが{ $count }件あります。
other_settings = ファイルの設定は今の設定と異なります。ファイルの設定を使いますか？
setting = { $name }：{ $value }
take_settings = ファイルの設定
keep_settings = 今の設定のまま
settings_taken = ファイルの設定を適用しました。
settings_kept = 設定は変更していません。
waste_order =
    { $count ->
        [0] 捨て札は空です。
        [1] 引いたカードは1枚です。
       *[other] { $count }枚を引いた順に並べています。最後がいちばん上のカードです。
    }
stock_order = 山札に残っているカードです。先頭のカードが次に出ます。
counter_about = これまでに見たカードがどこにあるかを示します。「組札」は組札に上げたカード、「場札」は列にある表向きのカードです。
counter_about_table = これまでに見たカードがどこにあるかを示します。「場札」は列にある表向きのカードです。
count_rank = 数字
losing_run = { $king }から始まる連番は、すでに2組上げました。クリアするには、残りの2組は{ $other }から始まる必要があります。この連番のカードは組札に必要です。
keep_run = 場に残す
send_run = それでも上げる
show_me_detail = ここからクリアするまでの手順を再生します。
take_me_back_detail = まだクリアできた最後の局面まで戻ります。
review_detail = これまでの手をたどり、勝負を分けた手を確かめます。
dealt_day = { day }の日替わりディールです。
type_a_number = 1から{ $last }までの数を入力してください
exported_in_frame = ファイルがダウンロードされない場合は、このサイトが許可していません。ゲーム専用のページでもう一度お試しください。
counter_runs = 「連番」は、完成させて上げた連番の中のカードです。
more_saves = さらに{ $count }件表示
exporting = ファイルを準備しています…
resetting = 記録を消去しています…
import_finished = ファイルを読み込みました。
