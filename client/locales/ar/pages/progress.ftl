progress-title = تقدّمك
progress-levels = ضد كل مستوى
progress-accuracy = الدقة، مباراة بمباراة
progress-scores = الدقة، بدءًا بأقدم مباراة: { $scores }.
progress-score = الدقة{ "\u00A0" }{ $accuracy }
progress-games = المباريات السابقة
progress-no-games = أكمل مباراة في مقعد خاص بك لتظهر هنا.
progress-kept = يُحفظ هذا في هذا المتصفح فقط. وتبقى مراجعة كل مباراة متاحة ما بقيت غرفتها.
progress-not-kept = هذا المتصفح لا يسمح للعبة بحفظ شيء، فلا يمكن حفظ تقدّمك.
progress-clear = مسح تقدّمي
progress-sure = أنمسح تقدّمك في السلّم وأيامك المتتالية وسجلك ومبارياتك السابقة؟ لا رجوع عن ذلك.
progress-tally =
    { $played ->
        [0] لا مباريات
       *[other] فزت في { $won } من { $played }
    }
progress-mean =
    { $count ->
        [one] { $mean } في مباراتك الوحيدة المقيَّمة. مباراة واحدة لا تكفي للحكم، فالعب المزيد.
        [two] المتوسط { $mean } في آخر مباراتين.
        [few] المتوسط { $mean } في آخر { $count } مباريات.
       *[other] المتوسط { $mean } في آخر { $count } مباراة.
    }
progress-game =
    { $won ->
        [yes] فوز على { $names }
       *[no] خسارة أمام { $names }
    }
progress-streak =
    { $days ->
        [0] خمس مزايدات كل يوم: صدق أم كذب؟
       *[other] أيام متتالية: { $days }
    }
