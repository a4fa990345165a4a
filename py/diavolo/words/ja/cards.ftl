letters = A J Q K
rank =
    { $rank ->
        [1] エース
        [11] ジャック
        [12] クイーン
        [13] キング
       *[other] { $rank }
    }
suit =
    { $suit ->
        [C] クラブ
        [D] ダイヤ
        [H] ハート
       *[S] スペード
    }
colour =
    { $colour ->
        [red] 赤
       *[black] 黒
    }
a_rank = { rank }
any_suit = { rank }
card = { suit }の{ rank }
    .kind = { kind }
    .colour = { colour }
kind = { colour }の{ rank }
    .kind = { kind }
    .colour = { colour }
    .plural = { kind }
place =
    { $kind ->
       *[t] 列{ $number }
        [f] 組札{ $number }
        [s] 連番置き場{ $number }
        [c] フリーセル{ $number }
        [w] 捨て札
        [stock] 山札
    }
comma = { $first }、{ $last }
and = { $first }、{ $last }
