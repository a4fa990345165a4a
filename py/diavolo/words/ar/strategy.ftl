odds_solver = محلّلنا، الذي يرى كل الأوراق، فاز في { NUMBER($solver_won, useGrouping: "true") } من التوزيعات الأولى، وعددها { NUMBER($solver_deals, useGrouping: "true") }.
odds_hints = زر التلميح لا يرى إلا ما رأيته. اتباعه دون تراجع حقق الفوز في { NUMBER($hints_won, useGrouping: "true") } من توزيعات عددها { NUMBER($hints_deals, useGrouping: "true") }، أي نحو { $hints_percent }%.
diavolo_advice_keep_a_place = احفظ مكانًا للأوراق القادمة
    .text = لا ترفع ستة حمراء ما دامت المكان الوحيد لخمسة سوداء لم تلعبها بعد. انتظر حتى يتيح رفعها نقل ورقة أخرى. هذا وحده زاد نسبة فوز لاعب بسيط من { $simple_percent }% إلى { $keep_a_place_percent }%.
diavolo_advice_take_back = أنزِل الأوراق
    .text = قبل أن تسحب، انظر إلى الأساسات: قد تكون ورقة تُنزلها هي المكان الذي تحتاج إليه الورقة المسحوبة، أو عمود بأكمله. هذا وحده زاد نسبة اللاعب نفسه من { $simple_percent }% إلى { $take_back_percent }%.
diavolo_advice_dig = ابدأ بأعمق عمود
    .text = حين تتعدد النقلات، ابدأ بالعمود الذي يخفي أكبر عدد من الأوراق. هذا وحده زاد نسبة اللاعب نفسه من { $simple_percent }% إلى { $most_hidden_percent }%.
diavolo_advice_plan = تذكّر المخزون، وخطّط للدورة
    .text = تأتي الأوراق في الدورتين الثانية والثالثة بالترتيب الذي رأيته. اختر ما تلعبه بحسب ما يتيحه لك بعده. التخطيط المسبق زاد نسبة لاعب قوي من { $strong_percent }% إلى { $planning_percent }%.
diavolo_odds_solver = يمكن الفوز بكل توزيعة تقريبًا. محلّلنا، الذي يرى كل الأوراق، فاز بأول { NUMBER($solver_deals, useGrouping: "true") } توزيعة كلها.
diavolo_odds_habits = اللعب الفعلي أصعب، لأنك تختار قبل أن تعرف. كل ورقة تقريبًا يمكن رفعها أو وضعها في سلسلة، والصواب يتوقف على أوراق ما زالت مقلوبة. لاعب حاسوبي بسيط، يرفع كل ما يستطيع ولا يُنزل ورقة أبدًا، لم يفز إلا في { $simple_percent }% من { NUMBER($simple_deals, useGrouping: "true") } توزيعة. ومع عادات جيدة، منها الثلاث الأولى أعلاه، فاز في { $habits_percent }%.
diavolo_odds_hints = زر التلميح لا يرى إلا ما رأيته، لكنه يتذكر المخزون كله ولا تفوته ورقة يمكن إنزالها. اتباعه دون تراجع حقق الفوز في { NUMBER($hints_won, useGrouping: "true") } من { NUMBER($hints_deals, useGrouping: "true") } توزيعة.

rouge-et-noir_odds_solver = محلّلنا، الذي يرى كل الأوراق، فاز في أول { NUMBER($solver_deals, useGrouping: "true") } توزيعة كلها. اللعب الفعلي أصعب بكثير: كل صف يغطي ما بنيته بأوراق لم تتوقعها، ولا شيء يعود من الأساس.
rouge-et-noir_odds_hints = اتباع زر التلميح، الذي لا يرى إلا ما رأيته، دون أي تراجع، حقق الفوز في { NUMBER($hints_won, useGrouping: "true") } من { NUMBER($hints_deals, useGrouping: "true") } توزيعة: نحو { $hints_percent }%.

double-klondike_odds_solver = يمكن الفوز بكل توزيعة تقريبًا. محلّلنا، الذي يرى كل الأوراق، فاز في { NUMBER($solver_won, useGrouping: "true") } من { NUMBER($solver_deals, useGrouping: "true") }، ونفد وقته في الباقية.
double-klondike_odds_hints = اتباع زر التلميح، الذي لا يرى إلا ما رأيته، دون أي تراجع، حقق الفوز في { NUMBER($hints_won, useGrouping: "true") } من { NUMBER($hints_deals, useGrouping: "true") } توزيعة: نحو { $hints_percent }%.

klondike_odds_solver = مع معرفة كل الأوراق، يمكن الفوز في نحو { $solver_percent }% من التوزيعات: فاز محلّلنا في { NUMBER($solver_won, useGrouping: "true") } من { NUMBER($solver_deals, useGrouping: "true") }، وأثبت خسارة { NUMBER($solver_lost, useGrouping: "true") }، وترك { NUMBER($solver_undecided, useGrouping: "true") } دون حسم. في اللعب الفعلي تختار دون أن ترى الأوراق المقلوبة، فيقلّ الفوز.
klondike_odds_hints = اتباع زر التلميح، الذي لا يرى إلا ما رأيته، دون أي تراجع، حقق الفوز في { NUMBER($hints_won, useGrouping: "true") } من { NUMBER($hints_deals, useGrouping: "true") } توزيعة: نحو { $hints_percent }%.

klondike-3_odds_solver = مع معرفة كل الأوراق، يمكن الفوز في نحو { $solver_percent }% من التوزيعات: فاز محلّلنا في { NUMBER($solver_won, useGrouping: "true") } من { NUMBER($solver_deals, useGrouping: "true") }، وأثبت خسارة { NUMBER($solver_lost, useGrouping: "true") }، وترك { NUMBER($solver_undecided, useGrouping: "true") } دون حسم. في اللعب الفعلي تختار دون أن ترى الأوراق المقلوبة، فيقلّ الفوز كثيرًا.
klondike-3_odds_hints = اتباع زر التلميح، الذي لا يرى إلا ما رأيته، دون أي تراجع، حقق الفوز في { NUMBER($hints_won, useGrouping: "true") } من { NUMBER($hints_deals, useGrouping: "true") } توزيعة: نحو { $hints_percent }%.

spider-1_odds_solver = محلّلنا، الذي يرى كل الأوراق، فاز في أول { NUMBER($solver_deals, useGrouping: "true") } توزيعة كلها.
spider-1_odds_hints = اتباع زر التلميح، الذي لا يرى إلا ما رأيته، دون أي تراجع، حقق الفوز في { NUMBER($hints_won, useGrouping: "true") } من { NUMBER($hints_deals, useGrouping: "true") } توزيعة: نحو { $hints_percent }%.

spider-2_odds_solver = محلّلنا، الذي يرى كل الأوراق، فاز في أول { NUMBER($solver_deals, useGrouping: "true") } توزيعة كلها.
spider-2_odds_hints = اتباع زر التلميح، الذي لا يرى إلا ما رأيته، دون أي تراجع، حقق الفوز في { NUMBER($hints_won, useGrouping: "true") } من { NUMBER($hints_deals, useGrouping: "true") } توزيعة: نحو { $hints_percent }%.

spider-4_odds_solver = محلّلنا، الذي يرى كل الأوراق، فاز في { NUMBER($solver_won, useGrouping: "true") } من أول { NUMBER($solver_deals, useGrouping: "true") } توزيعة ونفد وقته في الباقي.
spider-4_odds_hints = اتباع زر التلميح، الذي لا يرى إلا ما رأيته، دون أي تراجع، حقق الفوز في { NUMBER($hints_won, useGrouping: "true") } من { NUMBER($hints_deals, useGrouping: "true") } توزيعة: نحو { $hints_percent }%.
