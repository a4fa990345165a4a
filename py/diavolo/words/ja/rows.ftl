gains =
    { $count ->
        [1] { $gain }
       *[other] { $count }手で{ AFTERWARDS($gain) }
    }
borrows = { $count }手で{ AFTERWARDS($gain) }。空き列も取り戻せます
best_to_deal =
    { $deals ->
        [1] これが最後ですが、その前にしておきたい手は見当たりません
       *[other] 先にしておきたい手は見当たりません
    }

turns_card = { $place }のカードをめくれます
    .afterwards = { $place }のカードをめくれます
finishes_run = 連番が完成します
    .afterwards = { $place }の連番が完成します
sends_run = 13枚が片付きます
    .afterwards = 完成した連番を上げられます
sends_card = 組札が1枚増えます
    .afterwards = { $card }を上げられます
gains_space = { $place }が空きます
    .afterwards = { $place }が空きます
joins = { $onto }とつながります
    .afterwards = { $card }を連番につなげられます
uncovers = 下の{ $card }が使えるようになります
    .afterwards = { $card }が使えるようになります
ready_to_deal =
    { $fills ->
        [yes] 配る前に、空き列を埋める必要があります
       *[no] これで次のカードを配る準備が整います
    }
    .afterwards =
        { $fills ->
            [yes] 空き列が埋まり、配れるようになります
           *[no] 次のカードを配る準備が整います
        }
plays_from_waste = 捨て札が1枚減ります
    .afterwards = 捨て札の{ $card }を出せます
frees_cell = フリーセルが空きます
    .afterwards = フリーセルの空きが1つ増えます
ready_to_draw = 次のカードを引く準備が整います
    .afterwards = 次のカードを引く準備が整います
wins = これでクリアは確実です
    .afterwards = クリアが確実になります
loosens = 突破口はまだ見えませんが、役に立つかもしれません
    .afterwards = 形がよくなります。ただし、突破口はまだ見えません
