### Simplified Chinese. The translation is model-made, and no native speaker has checked it.
###
### cup 骰盅, face 点数, bid 叫, raise 加叫, Liar 开, Spot on 刚好, Calza 押准, palifico 独骰轮, wild 万能,
### zhai 斋, fei 飞, bluff 诈唬, round 轮, game 局, host 房主, stand-in 托管, review 复盘, organiser 管理员.
###
### A bid is written as it is spoken, as in 两个五. No space stands round a name or a number.

face = { $face }点
percent = { $percent }%
percent-almost-none = <1%
percent-almost-all = >99%
page-title = { $page } · { title }
tab-title-on-turn = 🎲 { play-turn }！· { title }
title = 大话骰
back = 返回
cancel = 取消
close = 关闭
dismiss = 知道了
language = 语言
retry = 重试
connecting = 正在找你的桌子…
manual-title = 玩法说明
spelled-count =
    { $count ->
        [1] 一
        [2] 两
        [3] 三
        [4] 四
        [5] 五
        [6] 六
        [7] 七
        [8] 八
        [9] 九
        [10] 十
        [11] 十一
        [12] 十二
        [13] 十三
        [14] 十四
        [15] 十五
        [16] 十六
        [17] 十七
        [18] 十八
        [19] 十九
        [20] 二十
       *[other] { $count }
    }
zhai = 斋
zhai-suffix =
    { $zhai ->
        [yes] { zhai }
       *[no] { "" }
    }
bid = { dice-of-face }{ zhai-suffix }
dice-of-face =
    { spelled-count }个{ $face ->
        [1] 一
        [2] 二
        [3] 三
        [4] 四
        [5] 五
        [6] 六
       *[other] { $face }
    }
group-you = 你
group-counted =
    { $you ->
        [yes] 另外{ spelled-count }人
       *[no] { spelled-count }人
    }
points-count = { $points }分
dice-count = { $dice }颗骰子

coach-almost-none = 不到1%
coach-almost-all = 超过99%
