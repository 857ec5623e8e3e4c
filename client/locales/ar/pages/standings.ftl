standings-period = الفترة
standings-tonight = الليلة
standings-season = الموسم
standings-all = الإجمالي
standings-season-number = الموسم { $number }
standings-earlier = الموسم السابق
standings-later = الموسم التالي
standings-game-count =
    { $games ->
        [zero] لا مباريات
        [one] مباراة واحدة
        [two] مباراتان
        [few] { $games } مباريات
       *[other] { $games } مباراة
    }
standings-games-between = { standings-game-count } · { $dates }
standings-empty = التاج ينتظر صاحبه
standings-empty-hint = أكملوا مباراة ليتصدّر الفائز بها.
standings-empty-club-hint = أكملوا مباراة فيها شخصان أو أكثر ليتصدّر الفائز بها.
standings-none = لا مباريات محسوبة هنا
standings-none-hint = لا تُحسب المباريات المشطوبة، ولا التي فيها أقل من شخصين.
standings-game-on = هناك مباراة جارية.
standings-to-table = إلى الطاولة

standings-no-leader = لم يفز أحد بعد.
standings-leads =
    { $count ->
        [1] { $names } في الصدارة، والرصيد { result-tally }.
       *[other] صدارة مشتركة: { $names }، ولكلٍّ { result-tally }.
    }
standings-led =
    { $count ->
        [1] كانت الصدارة من نصيب { $names }، والرصيد { result-tally }.
       *[other] كانت الصدارة من نصيب { $names }، ولكلٍّ { result-tally }.
    }
standings-player = اللاعب
standings-games = لعب
standings-wins = فوز
standings-par = الفارق
standings-par-hint = «الفارق» هو ما تزيد به انتصاراتك على المتوقع من لاعب متوسط على طاولات بالحجم نفسه.
standings-tap-hint = اختر اسمًا لعرض مواجهاته المباشرة.
standings-everyone = عرض كل اللاعبين ({ $count })
standings-unlisted =
    على هاتفك { $count ->
        [one] لاعب آخر
        [two] لاعبان آخران
        [few] { $count } لاعبين آخرين
        [many] { $count } لاعبًا آخر
       *[other] { $count } لاعب آخر
    } في القائمة.

standings-titles = الألقاب
honour-streak = الإعصار
    .feat =
        { $count ->
            [one] فوز واحد
            [two] فوزان متتاليان
            [few] { $count } انتصارات متتالية
            [many] { $count } فوزًا متتاليًا
           *[other] { $count } فوز متتالٍ
        }
honour-lie_detector = رادار الكذب
    .feat =
        كشف { $count ->
            [one] كذبة واحدة
            [two] كذبتين
            [few] { $count } كذبات
           *[other] { $count } كذبة
        }
honour-bluffer = اللسان المعسول
    .feat =
        تمرير { $count ->
            [one] كذبة واحدة
            [two] كذبتين
            [few] { $count } كذبات
           *[other] { $count } كذبة
        }
honour-flawless = الحصن المنيع
    .feat =
        { $count ->
            [one] فوز واحد
            [two] فوزان
            [few] { $count } انتصارات
            [many] { $count } فوزًا
           *[other] { $count } فوز
        } بلا خسارة جولة
honour-comeback = سبع أرواح
    .feat =
        { $count ->
            [one] فوز واحد
            [two] فوزان
            [few] { $count } انتصارات
            [many] { $count } فوزًا
           *[other] { $count } فوز
        } بآخر حجر

standings-record = الانتصارات: { $wins } من { $games }.
standings-versus-par = الفارق: { "\u2066" }{ $figure }{ "\u2069" }
standings-head-to-head = المواجهات المباشرة
standings-head-to-head-hint = كم مرة كان مركز { $name } قبل كل منافس، وكم مرة كان بعده.
standings-ahead-behind = تقدُّم في { $ahead }، وتأخُّر في { $behind }
standings-not-listed = لا مباريات هنا باسم { $name }.

standings-past-nights = السهرات السابقة
standings-no-nights = ستظهر سهراتكم هنا بعد أن تلعبوا.
standings-night-top =
    { $count ->
        [0] لم يفز أحد.
       *[other] في الصدارة: { $names }.
    }
standings-games-title = المباريات
standings-game-at = المباراة { $number } · { $time }
standings-won =
    { $count ->
        [1] الفوز من نصيب { $names }.
       *[other] فوز مشترك: { $names }.
    }
standings-ahead-of = ثم { $names }.
standings-solo = لعبها أقل من شخصين، فلا تُحسب.
standings-review = مراجعة المباراة { $number }
standings-more = عرض المزيد
standings-download = تنزيل النتائج (Excel)
    .game = المباراة
    .ended = وقت الانتهاء
    .season = الموسم
    .night = السهرة
    .name = الاسم
    .bot = مستوى الحاسوب
    .place = المركز
    .won = فوز
    .left = مغادرة مبكرة
    .players = عدد اللاعبين
    .cut = المباريات الأقدم موجودة في results.csv فقط.

standings-strike = شطب
standings-strike-game = شطب المباراة { $number }
standings-put-back = إعادة
standings-put-back-game = إعادة المباراة { $number } إلى الحساب
standings-struck = مشطوبة، فلا تُحسب.
standings-strike-night = شطب السهرة كلها
standings-strike-night-sure = شطب كل المباريات المنتهية في هذه السهرة ({ $day })؟ لن تُحسب ما لم تُعِدها.
standings-put-back-night = إعادة السهرة كلها
standings-put-back-night-sure = إعادة كل المباريات المشطوبة في هذه السهرة ({ $day })، حتى التي شُطبت منفردة؟
standings-rename = إعادة تسمية أو دمج
standings-rename-label = الاسم الصحيح
standings-rename-save = حفظ
standings-rename-hint = يتغير الاسم في كل النتائج وعلى الطاولة.
standings-rename-sure = تغيير { $name } إلى { $to }؟ إن ورد اسم { $to } في مباراة غير محسوبة صار الاثنان شخصًا واحدًا، ولا رجوع عن ذلك.
standings-merge-with = أو هو الشخص نفسه باسم
standings-merge = دمج
standings-merge-sure = دمج { $name } في { $to }؟ ستُحسب كل المباريات باسم { $to }، ولا رجوع عن ذلك.
error-playing_together = الاسمان في المباراة الجارية، فلا يمكن دمجهما.
error-no_such_name = لا أحد في الترتيب بهذا الاسم.
error-played_together = ظهر الاسمان معًا في المباراة { $game }، فلا يمكن دمجهما.
error-no_such_result = لا نتيجة لتلك المباراة.
error-no_such_period = لا سهرة ولا موسم كهذا لهذه الطاولة.
