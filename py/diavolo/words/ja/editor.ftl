open = 手元のカードを入力
open_detail = 本物のトランプやほかのサイトのゲームに、ヒントを出します。
title = 手元のカードを入力
about = 本物のトランプやほかのサイトのゲームを写すと、ヒントを見られます。入力するのは、見えているカードだけです。
saved = 入力した盤面
which_game = どのゲームで遊んでいますか？
not_saved_here = その盤面は、入力した端末にだけ保存されています。その端末で「共有」を押すと、どこでも開けるリンクを作れます
title_cards = { $game }：カードの入力
type_or_paste = カードの数字、マークの順にタップします。7H 10S のような入力や、ゲーム全体の貼り付けもできます。
enter_text = 入力
remove = カードを削除
start = プレイ開始
row =
    { $kind ->
       *[t] 列{ $number }
        [f] 組札
        [s] 完成した連番
        [c] フリーセル
        [w] 捨て札
        [stock] 山札
    }
row_detail =
    { $kind ->
        [f] それぞれのいちばん上のカード
        [s] それぞれのキング
        [w] 下から順にすべて
        [stock] 残り{ $count }枚
       *[c] それぞれに1枚
    }
face_down = 裏向き{ $count }枚
fewer_face_down = 裏向きのカードを1枚減らす
more_face_down = 裏向きのカードを1枚増やす
pass = 周回
pass_detail = 山札は今何周目か
pass_number = { $number }周目
slot_card = { $place }：{ $card }
slot_blank = { $place }のカードを入力
slot_add = { $place }にカードを追加
placed = { $card }：{ $place }。
too_often = { $card }が盤面に{ $count }枚ありますが、このゲームでは{ $limit }枚しか使いません
not_in_game = このゲームでは{ $card }を使いません
needs_card = { $place }に表向きのカードが必要です
too_many_cards = 盤面のカードが{ $count }枚多すぎます
cards_missing = カードが{ $count }枚足りません。列か組札に追加してください
which_turned = { $place }でめくれたカードは何ですか？
which_drawn = 引いたカードは何ですか？
which_of_drawn = 引いたカードは何ですか？{ $count }枚中{ $number }枚目を入力してください。いちばん上のカードが最後です。
which_dealt = { $place }に配られたカードは何ですか？
given = 入力済み
type_card = 数字、マークの順にタップします。7H や 10S のように入力もできます。
cards_wanted =
    { $count ->
        [1] 7H のように、カードを1枚入力してください
       *[other] 7H 10S のように、カードを{ $count }枚まで入力してください
    }
other_is_wrong = 前のカードを訂正
table_label = 手元のカード
playing = 入力したカードを並べました。「ヒント」を押すと手順がわかります。
edit = 編集
change_card = カードを訂正
needs_every_card = それに答えたりクリアの手順を示したりするには、すべてのカードの情報が必要ですが、まだ{ $count }枚が不明です。ヒントはこのままでも使えます。
next_move = 次の手：{ $move }。クリアまであと{ $count }手です。
losing_run = この連番のカードは組札に必要なので、上げるとクリアできなくなります。
send_anyway = それでも上げる
link_about = このリンクで、誰でも今の盤面を開けます。
won = クリア！
not_counted = 入力した盤面は、成績に入りません。
another = 別の盤面を入力
