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
reason-bid_on_a_read = بحسب ما في اليد وحده، احتمال { bid } هو { $own }، لكن المزايدات ترفعه إلى { $chance }.
reason-bluff = خدعة: احتمال { bid } هو { coach-only }، لكن خدعة بين حين وآخر تصعّب قراءة اللاعب.
reason-bluff_safest = خدعة: احتمال { bid } هو { coach-only }، لكن لا رفع أرجح منها.
reason-bluff_impossible = خدعة خالصة: يستحيل وجود { bid }، فلا تنجح إلا إن لم يكذّبها أحد.
reason-call_forced = لم يبقَ مجال للرفع، فلا بد من كشف الأكواب.
reason-call_impossible = حتى لو حُسب كل حجر مخفي، فلن نصل إلى { bid }.
reason-call_unlikely = المحسوب في اليد { $held }، فاحتمال { bid } هو { coach-only }: { coach-needs }.
reason-call_no_safe_raise = احتمال { bid } هو { $chance }، لكن كل رفع أقرب إلى الكذب منه إلى الصدق.
reason-call_on_a_read = بحسب ما في اليد وحده، احتمال { bid } هو { $own }، لكن المزايدات تخفضه إلى { $chance }.
reason-call_close = احتمال { bid } هو { $chance }، ولا حركة أسلم بكثير من التكذيب.
reason-exact = احتمال وجود { bid } بالضبط هو { $chance }، ولا حركة أفضل بكثير.
reason-exact_for_the_stakes = احتمال وجود { bid } بالضبط هو { $chance }. هناك حركة أرجح، لكن المكسب يستحق المخاطرة.

reason-called_proved = الأحجار التي في اليد كانت تحقّق { bid }، فلم يكن للتكذيب أمل.
reason-called_likely = المحسوب في اليد { $held }، وكان احتمال { bid } هو { $chance }، فالرفع كان أفضل.
reason-called_despite_the_bids = بحسب ما في اليد وحده، كان احتمال { bid } هو { $own }، لكن المزايدات رفعته إلى { $chance }، فالرفع كان أفضل.
reason-called_too_soon = كان احتمال { bid } هو { coach-only }، ومع ذلك كان الرفع أسلم.
reason-exact_instead = كان إعلان التطابق أفضل.
reason-exact_unlikely = كان احتمال وجود { bid } بالضبط هو { $chance }، وهذا لا يستحق المجازفة.
reason-raised_over_impossible = المزايدة السابقة كانت مستحيلة، فالتكذيب كان مضمونًا.
reason-raised_instead = كان احتمال هذا الرفع { $chance }، والتكذيب كان أفضل.
reason-overbid = المحسوب في اليد { $held }، وكان احتمال { bid } هو { $chance }، مع وجود مزايدة أسلم بكثير.

working-held = المحسوب في اليد: { $held }.
working-usual = يُتوقّع في المتوسط { $usual } من { coach-hidden }.
working-more = توحي المزايدات بزيادة قدرها نحو { $shift }.
working-fewer = توحي المزايدات بنقص قدره نحو { $shift }.
working-spread = لا تكاد المزايدات تغيّر هذا المتوسط، لكنها تغيّر احتمال كل عدد.
working-rival = جاءت من { $name } مزايدة على هذا الوجه.
working-form = في الجولات السابقة، كان في كوب { $name } متوسط الوجه المزايَد عليه أو أكثر في { $backed } من { $claims }.
working-total = فالمجموع نحو { $total }.
working-chance = فاحتمال { bid } هو { $chance }. وبحسب ما في اليد وحده يكون { $own }.
working-chance-plain = فاحتمال { bid } هو { $chance }.
working-source = تعلّم المدرّب قراءة المزايدات من لاعبي الحاسوب. أما مع الأشخاص فيبدأ بتخمين، ويعدّله كلما كُشفت أكوابهم.

next-time-call = في المرة القادمة، كذّب أبكر.
next-time-raise = في المرة القادمة، ابحث عن رفع قبل التكذيب.
next-time-bid = في المرة القادمة، ابحث عن مزايدة أسلم.
next-time-exact = في المرة القادمة، وازن إعلان التطابق بعناية.
next-time-example = في الجولة { $round } كان احتمال الحركة الأفضل { $better }، وحركتك { $made }.
next-time-bluff = كل حركاتك كانت جيدة. في المرة القادمة، جرّب خدعة أو اثنتين لتصعب قراءتك.
next-time-nothing = كل حركاتك كانت جيدة، وليس لدى المدرّب ما يغيّره.
