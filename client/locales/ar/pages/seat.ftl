people-claim = طلب اللعب بهذا المقعد هنا
people-stand-in = تسليم المقعد للبديل
people-move = نقل إلى جهاز آخر
people-move-hint = يُبلَّغ كل من على الطاولة عند نقل مقعد.
people-make-host = تسليم الاستضافة
people-leave-seat = ترك هذا المقعد
people-remove-seat = إبعاد عن الطاولة
people-remove-device = إبعاد الجهاز
people-sure-seat =
    { $playing ->
        [yes] سيُخلى مقعد { $name }، ويكمل البديل المباراة.
       *[no] سيُخلى مقعد { $name }.
    }
people-sure-device = سيفقد { $device } مقاعده ويُمنع من دخول هذه الغرفة.
people-sure-tonight = سيفقد { $device } مقاعده ويُمنع من الدخول الليلة.
people-sure-member = سيفقد { $device } مقاعده وعضويته. لمنعه بعد الليلة اقفل الغرفة أيضًا.
