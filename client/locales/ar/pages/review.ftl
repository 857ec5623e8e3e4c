review-title = مراجعة المباراة { $number }
review-lost = الخسارة من نصيب { $names } ({ points-count }).
review-round = الجولة { $round } من { $rounds }
review-see = عرض الجولة { $round }
review-out-of = { $part } من { $whole }
review-called =
    { $you ->
        [yes] قلت «{ $call }»
       *[no] «{ $call }» من { $name }
    } { $move ->
        [exact] على توقّع { bid } تمامًا.
       *[liar] ردًا على { bid }.
    }
review-bid =
    { $you ->
        [yes] { $bluff ->
            [yes] خادعت بالمزايدة
           *[no] زايدت
        }
       *[no] { $bluff ->
            [yes] خدعة من { $name } بالمزايدة
           *[no] مزايدة { $name }
        }
    } على { bid }.
review-odds =
    { $move ->
        [bid] احتمال الصدق { $chance }
       *[other] احتمال الإصابة { $chance }
    }
review-moment-odds = بحسب ما كان معروفًا، كان { review-odds }.
review-moment-lost = ومع ذلك خسر.
review-line = { $name }: { $counts }.
review-column-player = اللاعب
review-column-bluffs = الخدع
review-column-calls = الكشف
review-column-guesses = التخمين
review-loading = نراجع المباراة…
review-too-early = لم تنتهِ أي جولة من هذه المباراة بعد.
review-unfinished = لم تكتمل
review-to-table = العودة إلى الطاولة
review-moments-title = أبرز اللحظات
review-players = الخداع والكشف
review-none = –
review-previous = الجولة السابقة
review-next = الجولة التالية
review-bluff = خدعة
review-progress = تقدّمك
review-choose = اختر حركة لمعرفة سبب تقييمها.
review-download = تنزيل السجل
review-terms = تُحسب الاحتمالات من أحجار اللاعب نفسه والمزايدات والأكواب السابقة. والخدعة مزايدة احتمالها أقل من النصف. ولا يُخفَّض تقييم حركة إلا إذا فاقتها حركة المدرّب بعشر نقاط على الأقل. وقد تخسر الحركة الجيدة، ودقة مباراة واحدة تقريبية.
review-won =
    { $count ->
        [1] فوز { $names }
       *[other] فوز مشترك: { $names }
    }
review-chart =
    { $loss ->
        [point] النقاط، جولة بجولة
        [race] السباق، جولة بجولة
       *[other] الأحجار، جولة بجولة
    }
review-about =
    { $rules } · { $rounds ->
        [one] جولة واحدة
        [two] جولتان
        [few] { $rounds } جولات
       *[other] { $rounds } جولة
    }
review-truth =
    { $right ->
        [yes] صادقة
       *[no] كاذبة
    }
review-rightness =
    { $right ->
        [yes] صواب
       *[no] خطأ
    }

moment-best_bluff = أفضل خدعة
moment-sharpest_call = أذكى كشف
moment-costliest_move = أفدح خطأ
moment-none-best_bluff = لم تبرز أي خدعة.
moment-none-sharpest_call = لم يبرز أي كشف.
moment-none-costliest_move = كل الحركات كانت جيدة.

review-whose = اللاعب
review-accuracy-hint = من 100، بتقدير المدرّب.
review-costliest = أفدح القرارات
review-no-slips = لا شيء: كل الحركات كانت جيدة.
review-no-moves = لا شيء: لم يصل الدور إلى هذا المقعد.
review-better-move = المحسوب في اليد { $held }، وكان احتمال { bid } هو { $chance }، وكانت هناك حركة أفضل.
review-try = محاولة أخرى
review-show-answer = عرض الحل
review-played = ما لُعب
review-advised = حركة المدرّب
review-masters-idea = للتجربة، من «الأستاذ»:
review-accuracy =
    { $you ->
        [yes] دقّتك
       *[no] الدقة
    }

grade-good = جيدة
grade-doubtful = ضعيفة
grade-blunder = زلّة
grade-count-good = جيدة: { $count }
grade-count-doubtful = ضعيفة: { $count }
grade-count-blunder = زلّات: { $count }

habit-name-never_bluffs = عادة: لعب مكشوف
habit-name-overbids = عادة: مزايدات محفوفة بالمخاطر
habit-name-calls_too_soon = عادة: التسرّع في التكذيب
habit-name-calls_too_late = عادة: التأخر في التكذيب
habit-never_bluffs = كل المزايدات ({ $of }) كانت على أقوى وجه متاح في اليد، وهذا يكشفها.
habit-overbids = مزايدات مع وجود ما هو أسلم بكثير: { $cases } من { $of }.
habit-calls_too_soon = مرات التكذيب التي كان الرفع فيها أفضل: { $cases } من { $of }.
habit-calls_too_late = مزايدات كان المدرّب سيكذّبها فقوبلت بالرفع: { $cases } من { $of }.
review-habit-used = كان على الطاولة لاعب آلي بمستوى «{ $level }»، وهو يستغل عادة كهذه في قراءة المزايدات.

review-luck = الحظ
review-luck-hint = لا دخل لحظ النرد في التقييم.
review-showdowns =
    { $showdowns ->
        [0] لم يدخل هذا المقعد أي مواجهة.
       *[other] المواجهات الرابحة: { $won } من { $showdowns }.
    }
review-luck-split = مرات الفوز بحركة ضعيفة: { $lucky }. مرات الخسارة بحركة جيدة: { $unlucky }.

attempt-title = محاولة أخرى: الجولة { $round }
attempt-table = { dice-count }، المخفي { $hidden }
attempt-earlier = المزايدات السابقة
attempt-opening = لم يزايد أحد بعد، فالافتتاح لك.
attempt-answer = إجابتك:
attempt-another = تجربة غيرها
attempt-done = تم
attempt-hand =
    { $you ->
        [yes] أحجارك
       *[no] معك أحجار { $name }
    }
fair-checked = النرد سليم
fair-unwitnessed = لم نشهد الرمية
fair-failed = فشل فحص النرد
