phrase-doubt = لا أصدّقك
phrase-trust_me = صدّقوني
phrase-hurry = هيا، بسرعة!
phrase-nice_bluff = خدعة حلوة
phrase-good_game = مباراة ممتعة
phrase-again = نلعب ثانيةً؟
