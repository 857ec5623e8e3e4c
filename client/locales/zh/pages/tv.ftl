tv-commentary = 实时战况
tv-showing = 电视显示的内容
tv-this-game = 本局
tv-awaited = 大家在等{ $name }。
