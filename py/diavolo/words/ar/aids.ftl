seen = الأوراق التي ظهرت
this_pass = هذه الدورة
stock = المخزون
next_pass = الدورة التالية
buried = مدفونة
none_seen = تصطفّ هنا الأوراق التي تسحبها، بالترتيب الذي ستعود به.
column =
    { $of ->
        [red] أحمر
        [black] أسود
        [C] ♣
        [D] ♦
        [H] ♥
       *[S] ♠
    }
rank = { LETTER($rank) }
up = مرفوعة
    .sign = ▲
in_runs = في سلاسل
    .sign = ■
on_table = الطاولة
    .sign = ●
in_stock = المخزون والمسحوبة
    .sign = ○
unseen = لم تظهر
    .sign = ؟
counter_cells = الورقة التي في خانة حرة تُحسب ضمن «الطاولة».
