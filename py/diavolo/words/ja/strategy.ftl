odds_solver = すべてのカードが見えるソルバーは、最初の{ NUMBER($solver_deals, useGrouping: "true") }ディール中{ NUMBER($solver_won, useGrouping: "true") }ディールをクリアしました。
odds_hints = あなたが見たカードしか知らないヒントに従い、手を戻さずに進めると、{ NUMBER($hints_deals, useGrouping: "true") }ディール中{ NUMBER($hints_won, useGrouping: "true") }ディール（約{ $hints_percent }%）をクリアできました。
diavolo_advice_keep_a_place = これから出るカードの置き場所を残す
    .text = まだ出していない黒の5の置き場所が赤の6しかないうちは、その6を上げないでください。その6を上げれば別のカードを動かせる、という局面まで待ちましょう。これだけで、単純なプレイヤーの勝率が{ $simple_percent }%から{ $keep_a_place_percent }%に上がりました。
diavolo_advice_take_back = カードを場に戻す
    .text = 引く前に組札を見ましょう。場に戻した1枚が、捨て札や列全体のちょうどよい置き場所になることがあります。これだけで、同じプレイヤーの勝率が{ $simple_percent }%から{ $take_back_percent }%に上がりました。
diavolo_advice_dig = いちばん深い列を掘る
    .text = 手を選べるときは、裏向きのカードがいちばん多い列から始めましょう。これだけで、同じプレイヤーの勝率が{ $simple_percent }%から{ $most_hidden_percent }%に上がりました。
diavolo_advice_plan = 山札を覚えて、1周分の計画を立てる
    .text = 2周目と3周目は、すでに見た順にカードが出ます。次に何を出せるようになるかで、出すカードを選びましょう。先を読むことで、強いプレイヤーの勝率が{ $strong_percent }%から{ $planning_percent }%に上がりました。
diavolo_odds_solver = ほぼすべてのディールがクリア可能です。すべてのカードが見えるソルバーは、最初の{ NUMBER($solver_deals, useGrouping: "true") }ディールを全部クリアしました。
diavolo_odds_habits = 実際のプレイは、先がわからないまま選ぶので、もっと難しくなります。ほとんどのカードは組札にも連番にも使え、どちらが正解かは裏向きのカード次第です。上げられるカードをすべて上げ、場には戻さない単純なコンピュータープレイヤーの勝率は、{ NUMBER($simple_deals, useGrouping: "true") }ディールでわずか{ $simple_percent }%でした。上の最初の3つを含むよい習慣を加えると、{ $habits_percent }%になりました。
diavolo_odds_hints = ヒントはあなたが見たカードしか知りませんが、山札をすべて覚えていて、場に戻せるカードも見逃しません。手を戻さずヒントどおりに進めると、{ NUMBER($hints_deals, useGrouping: "true") }ディール中{ NUMBER($hints_won, useGrouping: "true") }をクリアしました。

rouge-et-noir_odds_solver = すべてのカードが見えるソルバーは、最初の{ NUMBER($solver_deals, useGrouping: "true") }ディールをすべてクリアしました。実際のプレイははるかに難しくなります。配るたびに予測できないカードが上に載り、組札からは何も戻せないからです。
rouge-et-noir_odds_hints = あなたが見たカードしか知らないヒントに従い、手を戻さずに進めると、{ NUMBER($hints_deals, useGrouping: "true") }ディール中{ NUMBER($hints_won, useGrouping: "true") }（約{ $hints_percent }%）をクリアしました。

double-klondike_odds_solver = ほぼすべてのディールがクリア可能です。すべてのカードが見えるソルバーは、{ NUMBER($solver_deals, useGrouping: "true") }ディール中{ NUMBER($solver_won, useGrouping: "true") }をクリアし、残る1つは時間切れでした。
double-klondike_odds_hints = あなたが見たカードしか知らないヒントに従い、手を戻さずに進めると、{ NUMBER($hints_deals, useGrouping: "true") }ディール中{ NUMBER($hints_won, useGrouping: "true") }（約{ $hints_percent }%）をクリアしました。

klondike_odds_solver = すべてのカードがわかっていれば、約{ $solver_percent }%のディールがクリア可能です。ソルバーは{ NUMBER($solver_deals, useGrouping: "true") }ディール中{ NUMBER($solver_won, useGrouping: "true") }をクリアし、{ NUMBER($solver_lost, useGrouping: "true") }をクリア不可と証明し、{ NUMBER($solver_undecided, useGrouping: "true") }つは結論が出ませんでした。実際には裏向きのカードを見ずに選ぶので、勝率はこれより下がります。
klondike_odds_hints = あなたが見たカードしか知らないヒントに従い、手を戻さずに進めると、{ NUMBER($hints_deals, useGrouping: "true") }ディール中{ NUMBER($hints_won, useGrouping: "true") }（約{ $hints_percent }%）をクリアしました。

klondike-3_odds_solver = すべてのカードがわかっていれば、約{ $solver_percent }%のディールがクリア可能です。ソルバーは{ NUMBER($solver_deals, useGrouping: "true") }ディール中{ NUMBER($solver_won, useGrouping: "true") }をクリアし、{ NUMBER($solver_lost, useGrouping: "true") }をクリア不可と証明し、{ NUMBER($solver_undecided, useGrouping: "true") }は結論が出ませんでした。実際には裏向きのカードを見ずに選ぶので、勝率は大きく下がります。
klondike-3_odds_hints = あなたが見たカードしか知らないヒントに従い、手を戻さずに進めると、{ NUMBER($hints_deals, useGrouping: "true") }ディール中{ NUMBER($hints_won, useGrouping: "true") }（約{ $hints_percent }%）をクリアしました。

spider-1_odds_solver = すべてのカードが見えるソルバーは、最初の{ NUMBER($solver_deals, useGrouping: "true") }ディールをすべてクリアしました。
spider-1_odds_hints = あなたが見たカードしか知らないヒントに従い、手を戻さずに進めると、{ NUMBER($hints_deals, useGrouping: "true") }ディール中{ NUMBER($hints_won, useGrouping: "true") }（約{ $hints_percent }%）をクリアしました。

spider-2_odds_solver = すべてのカードが見えるソルバーは、最初の{ NUMBER($solver_deals, useGrouping: "true") }ディールをすべてクリアしました。
spider-2_odds_hints = あなたが見たカードしか知らないヒントに従い、手を戻さずに進めると、{ NUMBER($hints_deals, useGrouping: "true") }ディール中{ NUMBER($hints_won, useGrouping: "true") }（約{ $hints_percent }%）をクリアしました。

spider-4_odds_solver = すべてのカードが見えるソルバーは、最初の{ NUMBER($solver_deals, useGrouping: "true") }ディール中{ NUMBER($solver_won, useGrouping: "true") }をクリアし、残りは時間切れでした。
spider-4_odds_hints = あなたが見たカードしか知らないヒントに従い、手を戻さずに進めると、{ NUMBER($hints_deals, useGrouping: "true") }ディール中{ NUMBER($hints_won, useGrouping: "true") }（約{ $hints_percent }%）をクリアしました。
