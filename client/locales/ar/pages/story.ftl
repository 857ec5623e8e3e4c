story-flawless =
    { $you ->
        [yes] لم تخسر حجرًا واحدًا.
       *[no] لم ينقص من كوب { $name } حجر واحد.
    }
story-no_points =
    لم تُسجَّل أي نقطة { $you ->
        [yes] عليك
       *[no] على { $name }
    }.
story-comeback =
    { $you ->
        [yes] قلبت النتيجة
       *[no] عودة قوية من { $name }
    } بحجر واحد مقابل { $dice }.
story-brink =
    { $you ->
        [yes] قلبت النتيجة وأنت
       *[no] عودة قوية من { $name }
    } على بعد نقطة من الخسارة.
story-overtook =
    { $you ->
        [yes] فزت بعد تأخر قدره { points-count }.
       *[no] جاء فوز { $name } بعد تأخر قدره { points-count }.
    }
story-streak =
    { $you ->
        [yes] أصبت في الكشف
       *[no] كشف صائب من { $name }
    } { $calls } { $calls ->
        [few] مرات
       *[other] مرة
    } على التوالي.
story-duel =
    دامت المبارزة الأخيرة { $rounds } { $rounds ->
        [few] جولات
       *[other] جولة
    }.
story-last_dice = في النهاية بقي حجر مقابل حجر.
story-length =
    { $rounds ->
        [one] حسمتها جولة واحدة.
        [two] حُسمت في جولتين.
        [few] حُسمت في { $rounds } جولات.
       *[other] حُسمت في { $rounds } جولة.
    }
story-bluff_caught =
    { $you ->
        [yes] حسمتها بكشف خدعة { bid }.
       *[no] حسمها كشف { $name } لخدعة { bid }.
    }
story-bluff_true =
    صدقت { $you ->
        [yes] خدعتك
       *[no] خدعة { $name }
    } بالمزايدة على { bid }، فحسمتها.
story-call_right =
    حسمها { $you ->
        [yes] تكذيبك
       *[no] تكذيب { $name }
    } لمزايدة { bid }.
story-bid_held =
    صمدت { $you ->
        [yes] مزايدتك
       *[no] مزايدة { $name }
    } على { bid }، فحسمتها.
story-exact_right =
    حسمها { $you ->
        [yes] توقّعك
       *[no] توقّع { $name }
    } وجود { bid } بالضبط.
story-exact_wrong =
    انتهت بإعلان تطابق خاطئ { $you ->
        [yes] منك
       *[no] من { $name }
    }.
story-guess_right =
    { $you ->
        [yes] حسمتها بتخمين صائب.
       *[no] حسمها تخمين صائب من { $name }.
    }
