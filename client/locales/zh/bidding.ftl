bidding-zhai = 斋
bidding-fei = 飞：至少{ $least }个
bidding-no-fei = 太高，飞不了
bidding-wild = 1点万能
bidding-not-wild = 1点不万能
bidding-bid-fei = { play-bid }（飞）

bidding-hint = 提示
bidding-hint-bid = 叫{ bid }。
bidding-hint-call = 喊“{ $call }”。
bidding-why = 为什么？
bidding-sure = 真要开？
bidding-proved = 光你自己的骰子就够{ bid }了。还想开，就再按一次“开”。
bidding-to-beat = 当前叫点：
