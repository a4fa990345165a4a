title = { $game }の遊び方
solitaire = ソリティア
goal_foundations = { $cards }枚すべてを{ $foundations }か所の組札に移すゲームです。組札には、{ $colour_or_suit }エースからキングまで積みます。
goal_sequences = { $cards }枚すべてを、キングからエースまで{ $order }並ぶ{ $runs }組の連番にするゲームです。
goal_both = { $cards }枚すべてを片付けるゲームです。そのうち{ $climbing }枚は、組札に{ $colour_or_suit }エースからキングまで積みます。残りの{ $others }枚は、キングからエースまで{ $order }並べて、{ $runs }組の連番にします。
builds_alternate = 場札では、数字が1つ大きく、色の違うカードに重ねます。
builds_suit = 場札では、数字が1つ大きく、同じマークのカードに重ねます。
builds_any = 場札では、数字が1つ大きいカードなら、どれにでも重ねられます。
start_builds_alternate = 色は赤黒交互です。
start_builds_suit = マークは同じものにそろえます。
start_builds_any = マークは問いません。
kings_only_yes = 空き列に置けるのはキングだけです。
kings_only_no = 空き列には、どのカードでも置けます。
runs_alternate = 赤黒交互で大きい順に続くカードを、連番と呼びます。
runs_suit = 同じマークで大きい順に続くカードを、連番と呼びます。
runs_any = マークに関係なく、大きい順に続くカードを連番と呼びます。
in_runs_alternate = 赤黒交互に
in_runs_suit = 同じマークで
in_runs_any = マークを問わず
carries_run = 連番は、全体でも途中からでも動かせます。
carries_any = 表向きのカードは、どんなに奥にあっても動かせます。その上のカードも、並び順に関係なくすべて一緒に動きます。
carries_single =
    カードは1枚ずつ動かしますが、1枚ずつ移せるだけの空きがあれば、連番をまとめて動かせます。{ $cells ->
        [0] 移動先のほかに空き列が1つあれば2枚動かせ、空き列が1つ増えるごとに枚数は2倍になります。
       *[other] 動かせる枚数は、空いているフリーセルの数に1を足した数です。移動先のほかに空き列が1つあるごとに、枚数は2倍になります。
    }
by_colour_yes = 色別の組札はエースから始め、同じ色を順に積みます。マークは関係ありません。組札は2つで1ペアになっていて、各ペアに赤と黒を1つずつ作ります。
by_colour_no = 空の組札はどのエースからでも始められ、そのマークを順に積みます。
in_by_colour_yes = 同じ色で
in_by_colour_no = 同じマークで
take_back_yes = 組札のいちばん上のカードは、場札に戻せます。
take_back_no = 一度上げたカードは戻せません。
runs_leave_yes = 連番は自動で上がります。設定で、自分で上げるまで残すこともできます。
runs_leave_no = 連番は、自分で動かすまで場に残ります。
deals_rows_yes = { stock_cards }あり、{ $deals }回配れます。押すと、各列に左から1枚ずつ表向きで配ります。山札は1周だけです。
deals_rows_no = { stock_draws }{ stock_passes }
deals_to_spaces_yes = 山札はいつでも配れ、空き列にもカードが配られます。
deals_to_spaces_no = 空き列があると配れないので、先にすべての列を埋めましょう。
score_klondike = カードを1枚上げるごとに10点入ります。
score_diavolo = カードを1枚上げるごとに10点入ります。列から列へ動かすと1点減りますが、カードがめくれる手なら減りません。
score_spider = スコアは500点から始まり、動かすか配るたびに1点減り、完成した連番を1組上げるごとに100点増えます。
score_vegas = ドルは架空のお金です。最初に{ $cards }ドルを払い、カードを1枚上げるごとに5ドル戻ります。
shuffle_standard = ディール番号が同じならカードの並びも同じなので、友だちも同じディールで遊べます。
shuffle_microsoft = カードの切り方は、Microsoftのフリーセルと同じです。フリーセルの盤面なら、おなじみのディール番号で同じ並びになります。

start_down = 大きい順に重ねます。
start_carries_any = 表向きならどれでも動かせます。
    .text = 上のカードも、並び順に関係なく一緒に動きます。
start_carries_single = 1枚ずつ動かします。
    .text = 1枚ずつ移せるだけの空きがあれば、連番も動かせます。
start_unbroken = なるべく連番を保ちます。
    .text = まとめて動かせるのは、{ $order }順に並んだカードだけです。
start_cells = カードを一時的によけます。
    .text = フリーセルに置けば、その下のカードを使えます。
start_leaves = 連番を完成させます。
    .text = キングからエースまでそろうと、場から取り除かれます。
start_filled_rows = 行き詰まったら配ります。
    .text = 山札を配る前に、空き列を埋めておく必要があります。
start_pairs = エースから積みます。
    .text = 組札は色別です。Aの枠2つをペアにして、赤と黒を1つずつ作ります。
start_suits = エースから積みます。
    .text = Aの枠に、マーク別に積み上げます。
start_runs = 連番を上げます。
    .text = キングからエースまでそろったら、{ LETTER(13) }→{ LETTER(1) }の枠に移します。
start_rows = 行き詰まったら配ります。
    .text = 山札から各列に1枚ずつ配られます。
start_draw = 山札を引きます。
    .text =
        { $passes ->
            [endless] { at_a_time }、何周でも引けます。
            [1] { at_a_time }、1周だけ引けます。
           *[other] { at_a_time }、{ $passes }周まで引けます。
        }
at_a_time = { $draw }枚ずつ
start_choice = 急いで上げないこと。
    .text =
        { $take_back ->
            [yes] ほかのカードを上に置く必要があるカードは、場に残します。上げたあとで戻すこともできます。
           *[no] ほかのカードを上に置く必要があるカードは、場に残します。上げたら戻せません。
        }

table = テーブル
table_label = 配った直後の様子。空の組札{ $foundations }か所の下に、{ $piles }列が並んでいます。
cells = フリーセル
    .text = { $cells }か所あり、1か所に1枚置けます。
colours = 色別の組札
    .text = { $pairs }ペアあり、エースから積み上げます。
suits = 組札
    .text = { $foundations }か所あり、エースから積み上げます。
sequences = 連番置き場
    .text = 完成した連番を1組ずつ置きます。
waste = 捨て札
    .text = 山札から引いたカードです。出せるのは、いちばん上の1枚だけです。
tableau = 場札
piles = カードを並べ替える{ $piles }列です。
face_down_some = 裏向きのカードは、上のカードがなくなると表になります。
face_down_none = カードはすべて表向きです。
stock = 山札
stock_cards = { $cards }枚
stock_draws =
    { $draw ->
        [1] { stock_cards }あり、1枚ずつ引きます。
       *[other] { stock_cards }あり、{ $draw }枚ずつ（最後は残りの枚数だけ）引きます。
    }
stock_passes =
    { $passes ->
        [endless] なくなったらもう一度押すと、捨て札がそのままの順で山札に戻ります。何周でもできます。
        [1] 引けるのは1周だけです。
       *[other] なくなったらもう一度押すと、捨て札がそのままの順で山札に戻ります。全部で{ $passes }周までです。
    }

building = 場札の重ね方
carrying = まとめて動かす
breaking = 途切れた連番
    .text = 連番にならない場所にも重ねられ、そうするしかない場面もよくあります。ただし、まとめては動かせません。下のカードは暗く表示され、上のカードをどけるまで動かせなくなります。
using_cells = フリーセル
    .text = フリーセルには、場札か組札に出すまで、どのカードでも1枚置いておけます。大事な作業場所なので、なるべく早く空けましょう。
spaces = 空き列
    .text = 空き列は作業場所です。カードを一時的に置いて列を整理し、また空けるようにしましょう。
dealing = 山札を配る
rows_land = 新しいカードは、つながるかどうかに関係なく連番の上に載るので、先に整理しておきましょう。
drawing = { $draw }枚ずつ引く
draw_top = 引いたカードはすべて見えますが、上の1枚を出さないと次は使えません。
draw_shifts = 捨て札から1枚出すたびに後ろのカードがずれるので、次の周では別のカードが上に来ます。
climbing = 組札に積む
sending = 完成した連番
finished_run = 連番がキングからエースまで{ $order }そろうと、13枚まとめて連番置き場に上がり、もう戻せません。
choice = 組札か、連番か
choice_colours = 赤の6は{ $cards }枚あり、ほかの数字と色も同じ枚数ずつあります。そのうち{ $up }枚は組札に、{ $in_runs }枚は連番に入れなければなりません。どれをどちらに使うかはあなた次第。その選択こそが、このゲームの核心です。
choice_suits = どの数字も{ $cards }枚ずつあります。そのうち{ $up }枚は組札に、{ $in_runs }枚は連番に入れなければならないので、上げる前によく考えましょう。
trap =
    { $runs ->
        [2] 3組目の落とし穴
       *[other] 連番の上げすぎ
    }
    .text = クリアには、赤のキングの連番と黒のキングの連番が{ $runs }組ずつ必要です。同じ色をもう1組上げることもルール上はできますが、組札に必要なカードがなくなり、クリアできなくなります。上げる前に警告が出ます。
scoring = スコア
points_turned = 裏向きのカードをめくると5点入ります。
points_waste = 捨て札から場札に出すと5点入ります。
points_back_klondike = カードを場に戻すと15点減ります。
points_back_diavolo = カードを場に戻すと10点減ります。
points_redeal_klondike =
    { $draw ->
        [1] 捨て札を山札に戻すたびに100点減ります。
       *[other] 捨て札を山札に戻すのは2回目まで減点なしで、3回目からは20点ずつ減ります。
    }
points_redeal_diavolo = 捨て札を山札に戻すたびに50点減ります。
deal_numbers = ディール番号

verdict =
    { $verdict ->
       *[yes] OK。
        [no] NG。
        [beware] 注意。
    }
slot =
    { $kind ->
       *[t] { LETTER(13) }
        [f] { LETTER(1) }
        [s] { LETTER(13) }→{ LETTER(1) }
    }
picture_builds_alternate = 赤の7は黒の8に置けます。
picture_builds_suit = 7は同じマークの8に置けます。
picture_builds_any = 7は8に置けます。
picture_not_alternate = 色は交互にします。
picture_not_suit = マークは同じにします。
picture_run = 連番はまとめて動かせます。
picture_space = 空き列に置けるのはキングだけです。
picture_buried = ジャックは4の下に埋もれています。
picture_carried = ジャックと一緒に4と9も動きます。
picture_by_cell = 空きセルが1つあれば2枚動かせます。
picture_by_space = 空き列が1つあれば2枚動かせます。
picture_no_room = 3枚動かすには空きが足りません。
picture_off_run = 8には、どの7でも置けます。
picture_broken_run = この2枚は連番ではありません。
picture_cell = 空きセルには、どのカードでも置けます。
picture_full_cell = セルに置けるのは1枚だけです。
picture_fan = 5を出すとジャックが使えます。
picture_colour = ハートの次はダイヤでも構いません。
picture_other_colour = 赤の組札には赤だけです。
picture_pair = 黒のエースでペアがそろいます。
picture_pair_taken = このペアにはもう赤があります。
picture_ace = 組札はエースから始めます。
picture_suit = 同じマークの次のカードです。
picture_other_suit = 組札には同じマークだけです。
picture_finished = キングからエースまで、まとめて移します。
picture_wrong_rank = 置けるのは1つ小さい数字だけです。
picture_any_space = キングでなくても置けます。
picture_either = 組札の5に重ねるか、場札の7に重ねて別の5の置き場所にするか？
picture_too_many = 赤のキングはもう{ $count }枚上がっています。

move_label = { $moving }を{ $target }へ移動
either_label = { $moving }を{ $target }または{ $other }へ移動
run_label = { $first }から{ $last }までの連番
fan_label = 捨て札のいちばん上の{ $card }
card_label =
    { $kind ->
       *[t] 場札の{ $card }の上
        [f] 組札の{ $card }の上
        [c] フリーセルの{ $card }の上
    }
empty_label =
    { $kind ->
       *[t] 空き列
        [f] 空の組札
        [s] 連番置き場
        [c] 空のフリーセル
    }
beside_label = { $cards }の隣の{ $target }

controls = 操作方法
drag = ドラッグ
    .text = カードや連番を、光っている場所へ運びます。
tap = クリック／タップ
    .text = カードを最適な場所へ動かします。選ぶ余地があるときは候補が光るので、1つ選びます。
tap_suit = クリック／タップ
    .text = カードや連番を、同じマーク、違うマーク、空き列の優先順で動かします。
double_click = ダブルクリック／右クリック
    .text = カードを組札に上げます。
crowded = 詰まった列
    .text = 長押しすると広がります。
hint = ヒント
    .text = これまでに見たカードだけをもとに、よい手を示します。
ask = まだ勝てる？
    .text = 見えないカードも調べるので、そのあとのクリアは「手助けあり」になります。
ask_open = まだ勝てる？
    .text = 代わりに先の手を読むので、そのあとのクリアは「手助けあり」になります。
keyboard = キーボード
    .text = すべての手をキーで操作できます。{ $key }で一覧が出ます。
help_key = ?

strategy = 攻略のコツ
odds = クリアできる確率
relatives = 仲間のゲーム
