result-game = المباراة { $number }
result-stand-in = بديل { $name }
result-again = مباراة أخرى
result-review = المراجعة
result-waiting = بانتظار المضيف
result-wins =
    { $count ->
        [1] { $you ->
            [yes] الفوز لك!
           *[no] الفوز من نصيب { $names }!
        }
       *[other] فوز مشترك: { $names }!
    }
result-loses =
    { $count ->
        [1] { $you ->
            [yes] خسرت وعليك { points-count }.
           *[no] الخسارة من نصيب { $names } ({ points-count }).
        }
       *[other] خسارة مشتركة: { $names } ({ points-count }).
    }
result-points =
    { $points ->
        [one] نقطة
       *[other] { points-count }
    }
result-place = { $place }
result-tally =
    { $wins ->
        [one] فوز واحد
        [two] فوزان
        [few] { $wins } انتصارات
        [many] { $wins } فوزًا
       *[other] { $wins } فوز
    }
result-guess =
    { $lie ->
        [yes] التخمين: كذب
       *[no] التخمين: صدق
    }
standings-title = الترتيب
standings-loading = نعدّ الانتصارات…
tournament-back = عودة إلى البطولة
