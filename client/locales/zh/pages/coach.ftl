coach-needs = { coach-hidden }还得有{ $needed }个
coach-hidden = 看不到的{ $unseen }颗骰子里
coach-only =
    { $slim ->
        [yes] { $chance }
       *[no] 只有{ $chance }
    }

reason-bid_certain = 光手里的骰子就够{ bid }了。
reason-bid_likely = 手里有{ $held }个，{ bid }的概率{ $chance }：{ coach-needs }。
reason-bid_on_a_read = 单看手里的骰子，{ bid }的概率{ $own }，但算上别人叫的就有{ $chance }。
reason-bluff = 诈一下：{ bid }的概率{ coach-only }，但偶尔诈唬能让人猜不透。
reason-bluff_safest = 诈一下：{ bid }的概率{ coach-only }，但没有更稳的叫法了。
reason-bluff_impossible = 纯属诈唬：不可能有{ bid }，只能指望没人开。
reason-call_forced = 已经叫到头了，只能开。
reason-call_impossible = 就算看不到的骰子全算上，也凑不出{ bid }。
reason-call_unlikely = 手里有{ $held }个，{ bid }的概率{ coach-only }：{ coach-needs }。
reason-call_no_safe_raise = { bid }的概率{ $chance }，但再怎么加叫，都多半不够数。
reason-call_on_a_read = 单看手里的骰子，{ bid }的概率{ $own }，但算上别人叫的就只有{ $chance }。
reason-call_close = { bid }的概率{ $chance }，没有比开稳得多的打法。
reason-exact = 正好是{ bid }的概率{ $chance }，没有划算得多的打法。
reason-exact_for_the_stakes = 正好是{ bid }的概率{ $chance }。有更稳的打法，但按赢了的收益算，值得一试。

reason-called_proved = 光手里的骰子就够{ bid }了，开了必输。
reason-called_likely = 手里有{ $held }个，{ bid }的概率{ $chance }，加叫更划算。
reason-called_despite_the_bids = 单看手里的骰子，{ bid }的概率{ $own }，但算上别人叫的就有{ $chance }，加叫更划算。
reason-called_too_soon = { bid }的概率{ coach-only }，但还是加叫更稳。
reason-exact_instead = 这里猜准数更划算。
reason-exact_unlikely = 正好是{ bid }的概率{ $chance }，不值得冒险。
reason-raised_over_impossible = 上家叫的数不可能有，开了稳赢。
reason-raised_instead = 这次加叫的概率{ $chance }，不如直接开。
reason-overbid = 手里有{ $held }个，{ bid }的概率{ $chance }，本来有稳得多的叫法。

working-held = 手里算数的有{ $held }个。
working-usual = 看不到的{ $unseen }颗骰子，平均再添{ $usual }个。
working-more = 从别人叫的看，大约还要多{ $shift }个。
working-fewer = 从别人叫的看，大约要少{ $shift }个。
working-spread = 别人叫的几乎不改变这个平均数，但改变了各种个数的可能性。
working-rival = { $name }叫过这个点数。
working-form = 之前几轮，{ $name }叫的{ $claims }次点数里，有{ $backed }次手里不少于平均数。
working-total = 合起来大约{ $total }个。
working-chance = 所以{ bid }的概率{ $chance }。单看手里的骰子则是{ $own }。
working-chance-plain = 所以{ bid }的概率{ $chance }。
working-source = 教练是从电脑玩家那里学会看叫法的。对真人，它先作估计，再随着开盅的结果调整。

next-time-call = 下次早点开。
next-time-raise = 下次开之前，先看看能不能加叫。
next-time-bid = 下次找个更稳的叫法。
next-time-exact = 下次仔细掂量要不要猜准数。
next-time-example = 第{ $round }轮，更好的打法有{ $better }的把握，你的只有{ $made }。
next-time-bluff = 你每一手都不错。下次试着诈唬一两回，让人猜不透。
next-time-nothing = 你每一手都不错，教练没什么要纠正的。
