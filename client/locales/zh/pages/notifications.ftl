notify-turn = 轮到我时通知我
notify-refused = 浏览器没有允许通知，请查看它对本网站的设置。
notify-stop = 不再通知我
notify-on = 你在其他标签页或应用时会收到通知，直到浏览器关闭本页或让它休眠。
