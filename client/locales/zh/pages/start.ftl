start-too-old = 浏览器版本太旧，玩不了大话骰。需要Chrome 108、Safari 16（iOS 16）、Firefox 121或更新的版本。想用电视显示，请改在笔记本电脑上打开游戏，再用Chrome投放该标签页，或用HDMI线连接电视。
start-no-script = 大话骰需要启用JavaScript。
start-failed = 游戏文件加载失败，请刷新页面。如果通过代理部署在子路径（如 /dice）下，运维人员需要设置 --root-path。
start-preview = 来玩大话骰吧
start-preview-text = 摇骰，叫数，吹牛。打开浏览器就能玩，不用下载，不用注册。
start-preview-picture = 绿色桌面上的骰盅和骰子
