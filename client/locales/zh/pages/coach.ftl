coach-needs = { coach-hidden }还得有{ $needed }个
coach-hidden = 看不到的{ $unseen }颗骰子里
coach-only =
    { $slim ->
        [yes] { $chance }
       *[no] 只有{ $chance }
    }

reason-bid_certain = 光手里的骰子就够{ bid }了。
reason-bid_likely = 手里有{ $held }个，{ bid }的概率{ $chance }：{ coach-needs }。
reason-bluff = 诈一下：{ bid }的概率{ coach-only }，但不容易露底。
reason-bluff_follows = 单看手里的骰子算是诈唬（概率{ $chance }），但别人叫过这个点数，可能真有。
reason-bluff_safest = 诈一下：{ bid }的概率{ coach-only }，但没有更稳的叫法了。
reason-bluff_impossible = 纯属诈唬：不可能有{ bid }，只能指望没人开。
reason-call_forced = 已经叫到头了，只能开。
reason-call_impossible = 就算看不到的骰子全算上，也凑不出{ bid }。
reason-call_unlikely = 手里有{ $held }个，{ bid }的概率{ coach-only }：{ coach-needs }。
reason-call_no_safe_raise = { bid }的概率{ $chance }，但再怎么加叫，都多半不够数。
reason-call_on_a_read = 单看手里的骰子，{ bid }的概率{ $chance }，但大师在这里还是会开。
reason-exact = 正好是{ bid }的概率{ $chance }，值得一搏。

reason-called_proved = 光手里的骰子就够{ bid }了，开了必输。
reason-called_likely = 手里有{ $held }个，{ bid }的概率{ $chance }，加叫更划算。
reason-called_too_soon = 单看手里的骰子，{ bid }的概率{ coach-only }，但还是加叫更划算。
reason-exact_instead = 这里猜准数更划算。
reason-exact_unlikely = 正好是{ bid }的概率{ $chance }，不值得冒险。
reason-raised_over_impossible = 上家叫的数不可能有，开了稳赢。
reason-raised_instead = 这次加叫的概率{ $chance }，不如直接开。
reason-overbid = 手里有{ $held }个，{ bid }的概率{ coach-only }，本来有稳得多的叫法。
reason-underbid = 叫高一些也差不多稳，还能让下家更为难。
reason-weaker_bid = { bid }的概率{ $chance }，但大师更看好另一种叫法。
