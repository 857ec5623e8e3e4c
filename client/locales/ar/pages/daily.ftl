daily-loading = جارٍ تجهيز خماسية اليوم…
error-bad_date = لا توجد خماسية لهذا التاريخ. تحقق من تاريخ الجهاز ووقته.
daily-place = المزايدة { $number } من { $of }
daily-outcome =
    { $right ->
        [yes] أصبت!
       *[no] ليس هذه المرة.
    } { $lie ->
        [yes] كانت كذبًا.
       *[no] كانت صدقًا.
    }
daily-by-dice = كشفها ما في يدك: كان يلزم { $needed } من أصل { $unseen } من الأحجار المخفية. وحتى بعد المزايدات لم يتجاوز احتمالها { $chance }.
daily-by-bids = كشفتها المزايدات. بحسب ما في يدك وحده كان احتمالها { $own } فقط، ومع مزايدة { $names } على { face } صار { $chance }.
daily-by-both = كان يلزم { $needed } من أصل { $unseen } من الأحجار المخفية، واحتمال ذلك { $own }. ومع مزايدة { $names } على { face } صار { $chance }.
daily-next = التالية
daily-see-score = عرض نتيجتك
daily-score = أصبت { $right } من { $of }
daily-look-again =
    المزايدة { $number }: { $right ->
        [yes] إصابة
       *[no] خطأ
    }. عرضها من جديد
daily-streak = أيام متتالية: { $days }
daily-tomorrow = غدًا خمس أخرى.
daily-share = مشاركة
daily-copied = تم النسخ، ولا يكشف أي إجابة.
daily-copy-by-hand = السطر محدَّد، فانسخه من هناك.
daily-not-kept = لا يسمح هذا المتصفح للعبة بحفظ أي شيء، فلا يمكن حفظ الأيام المتتالية.
daily-today = العب خماسية اليوم
