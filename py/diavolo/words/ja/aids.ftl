seen = 見たカード
this_pass = この周
stock = 山札
next_pass = 次の周
buried = 埋もれた札
none_seen = 引いたカードが、次に出てくる順でここに並びます。
column =
    { $of ->
        [red] 赤
        [black] 黒
        [C] ♣
        [D] ♦
        [H] ♥
       *[S] ♠
    }
rank = { LETTER($rank) }
up = 組札
    .sign = ▲
in_runs = 連番
    .sign = ■
on_table = 場札
    .sign = ●
in_stock = 山札・捨て札
    .sign = ○
unseen = 未確認
    .sign = ?
counter_cells = フリーセルのカードは「場札」として数えます。
