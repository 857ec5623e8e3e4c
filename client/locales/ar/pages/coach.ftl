coach-needs = يلزم فوق ذلك { $needed } من { coach-hidden }
coach-hidden =
    { $unseen ->
        [one] حجر مخفي واحد
        [two] حجرين مخفيين
        [few] { $unseen } أحجار مخفية
       *[other] { $unseen } حجرًا مخفيًا
    }
coach-only =
    { $slim ->
        [yes] { $chance }
       *[no] { $chance } فقط
    }

reason-bid_certain = الأحجار التي في اليد تحقّق وحدها { bid }.
reason-bid_likely = المحسوب في اليد { $held }، فاحتمال { bid } هو { $chance }: { coach-needs }.
reason-bluff = خدعة: احتمال { bid } هو { coach-only }، لكنها أقل كشفًا لما في اليد.
reason-bluff_follows = خدعة بحسب ما في اليد (احتمالها { $chance })، لكن لاعبًا آخر زايد على هذا الوجه وقد يكون معه.
reason-bluff_safest = خدعة: احتمال { bid } هو { coach-only }، لكن لا رفع أرجح منها.
reason-bluff_impossible = خدعة خالصة: يستحيل وجود { bid }، فلا تنجح إلا إن لم يكذّبها أحد.
reason-call_forced = لم يبقَ مجال للرفع، فلا بد من كشف الأكواب.
reason-call_impossible = حتى لو حُسب كل حجر مخفي، فلن نصل إلى { bid }.
reason-call_unlikely = المحسوب في اليد { $held }، فاحتمال { bid } هو { coach-only }: { coach-needs }.
reason-call_no_safe_raise = احتمال { bid } هو { $chance }، لكن كل رفع أقرب إلى الكذب منه إلى الصدق.
reason-call_on_a_read = بحسب ما في اليد، احتمال { bid } هو { $chance }، ومع ذلك يكذّبها «الأستاذ» هنا.
reason-exact = احتمال وجود { bid } بالضبط هو { $chance }، وهذا يستحق المجازفة هنا.

reason-called_proved = الأحجار التي في اليد كانت تحقّق { bid }، فلم يكن للتكذيب أمل.
reason-called_likely = المحسوب في اليد { $held }، وكان احتمال { bid } هو { $chance }، فالرفع كان أفضل.
reason-called_too_soon = بحسب ما في اليد، كان احتمال { bid } هو { coach-only }، ومع ذلك كان الرفع أفضل.
reason-exact_instead = كان إعلان التطابق أفضل.
reason-exact_unlikely = كان احتمال وجود { bid } بالضبط هو { $chance }، وهذا لا يستحق المجازفة.
reason-raised_over_impossible = المزايدة السابقة كانت مستحيلة، فالتكذيب كان مضمونًا.
reason-raised_instead = كان احتمال هذا الرفع { $chance }، والتكذيب كان أفضل.
reason-overbid = المحسوب في اليد { $held }، وكان احتمال { bid } هو { coach-only }، مع وجود مزايدة أسلم بكثير.
reason-underbid = كانت هناك مزايدة أعلى بالأمان نفسه تقريبًا، تصعّب الاختيار على اللاعب التالي.
reason-weaker_bid = كان احتمال { bid } هو { $chance }، لكن «الأستاذ» يفضّل مزايدة أخرى هنا.
