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
language_unreached = その言語を取得できませんでした。接続を確認してください。
games = ゲームを選ぶ
games_detail = それぞれ続きから遊べます
today = 今日の挑戦
today_detail = 日替わりのディールとパズル
today_detail_no_puzzle = 毎日新しいディール
lesson = 3分で覚える
puzzles = パズル
new = ディールを選ぶ
new_detail = クリア可能・難易度別・続きから
new_detail_ungraded = クリア可能・番号指定・続きから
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
winnable_detail = ソルバーで確認済み
graded = 難易度別（すべてクリア可能と確認済み）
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
puzzle = パズル
todays_puzzle = 今日のパズル
other_dailies = 全ゲームの日替わりディール
puzzles_about = すべてのカードが見えている、短い終盤の問題です。つい選びたくなる手では行き詰まり、別の手ならクリアできます。少しずつ難しくなります。
puzzles_solved = { $of }問中{ $count }問正解
by_idea = テーマ別
dailies_about =
    { $proven ->
        [yes] 全員共通で、クリア可能と確認済みです。
       *[no] 全員共通です。
    }当日にどれかを始めて24時間以内にクリアすると、連続記録が続きます。それより後にクリアした日にはカレンダーに丸が付きますが、連続記録は変わりません。
day_streak =
    { $count ->
        [0] 今日のどれかをクリアして、連続記録を始めましょう。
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
habit = いちばん損をしている癖
habit_count = 最近のゲームのうち{ $count }回で、この癖がいちばん響きました。
reset = 成績をリセット…
reset_about =
    { $puzzles ->
        [yes] すべてのゲームの結果と自己ベストを完全に消去します。保存したゲーム、解いたパズル、カレンダーは残ります。今書き出しておけば、あとですべて復元できます。
       *[no] すべてのゲームの結果と自己ベストを完全に消去します。保存したゲームとカレンダーは残ります。今書き出しておけば、あとですべて復元できます。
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
won_with_help = ソルバーありでクリア
nothing_yet = –
no_results = 最初の1手を動かすと、1ゲームとして数えます。
recent_results = 最近の結果
recent_deals = 最近のディール
outcome =
    { $outcome ->
        [won] クリア
        [helped] ソルバーありでクリア
        [lost] 未クリア
        [replay] 再プレイ
        [shared] 共有されたゲーム
       *[playing] プレイ中
    }
legend = { outcome }：{ $count }
how_counted = 各ディールは、最初の1手を動かした時点で1回だけ数えます。再プレイと共有されたゲームは、勝率や連勝に影響しません。自己ベストは、ヒントを使わなかったクリアだけが対象です。
result = あなたの結果（ネタバレなし）
copy_result = 結果をコピー
share_with = 共有…
result_deal = { $game }のディール{ $deal }
result_day = { $game }の{ day }のディール
result_line =
    { $deal }をクリア！{ NUMBER($score, useGrouping: "true") }点、タイム{ $time }、{ $helped ->
        [yes] ソルバーあり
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
data_kept = ゲーム、成績、設定は、このブラウザーだけに保存されています。ファイルに書き出せば、まとめて別のブラウザーに移せます。
export = ファイルに書き出す
exported = ファイルのダウンロードを始めました。
import = ファイルを読み込む
import_adds = 読み込んだ内容は、今あるゲームと結果に追加されます。
imported_nothing = そのファイルのゲームと結果は、すべて保存済みでした。
imported = 新たにゲーム{ $games }件と結果{ $results }件を読み込みました。
kept_aside = 読めない項目が{ $count }件あります。そのまま保管され、書き出しにも含まれます。
bad_file = 何も変更していません。{ $cause }。
file_too_large = ファイルが{ $limit } MBを超えています
file_not_json = ファイルがJSONでないか、途中で切れています
file_not_ours = このゲームから書き出したファイルではありません
file_newer = より新しいバージョンのファイルです
no_room = このブラウザーの保存領域には、ファイルの内容が入りきりません
importing = ファイルを確認中：{ $percent }%
import_stopped = 読み込みを中止しました。何も変更していません。
entry_unread =
    { $fault ->
        [newer] 項目 { $key } はより新しいバージョンのものなので、別に保管します。
       *[damaged] 項目 { $key } は壊れているので、別に保管します。
    }
entry_unplayable = { $game }のディール{ $deal }は再現できないので、別に保管します。{ $cause }。
more_aside = ほかに{ $count }件を別に保管します。
other_settings = ファイルの設定は今の設定と異なります。ファイルの設定を使いますか？
setting = { $name }：{ $value }
take_settings = ファイルの設定
keep_settings = 今の設定のまま
settings_taken = ファイルの設定を適用しました。
settings_kept = 設定は変更していません。
waste_order =
    { $count ->
        [0] 捨て札はありません。
        [1] 引いたカードは1枚です。
       *[other] { $count }枚を引いた順に並べています。最後がいちばん上のカードです。
    }
stock_order = この周でこれから出るカードです（出る順）。
counter_about = これまでに見たカードのありかです。「組札」は上げたカード、「場札」は列の表向きのカードの枚数です。
counter_about_table = これまでに見たカードのありかです。「場札」は列の表向きのカードの枚数です。
count_rank = 数字
losing_run = { $king }の連番は、すでに2組上がっています。クリアには{ $king }の連番2組と{ $other }の連番2組が必要なので、この連番のカードは色別の組札に使わなければなりません。
keep_run = 場に残す
send_run = それでも上げる
show_me_detail = ここからクリアするまでの手順を再生します。
take_me_back_detail = まだクリアできた最後の局面まで戻ります。
review_detail = これまでの手をたどり、勝負を分けた手を確かめます。
dealt_day = { day }の日替わりディールです。
type_a_number = 1から{ $last }までの数を入力してください
exported_in_frame = ファイルが届かない場合は、このゲームを埋め込んだページがダウンロードを許可していません。
counter_runs = 「連番」は{ LETTER(13) }→{ LETTER(1) }の枠にある枚数です。
more_saves = さらに{ $count }件表示
exporting = ファイルを準備しています…
resetting = 記録を消去しています…
import_finished = ファイルを読み込みました。
