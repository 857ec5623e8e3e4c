### What is read before the game has loaded. The server writes these and `title` into the page
### itself, so they are plain text, with nothing in braces.

start-too-old = This browser is too old for Liar’s Dice, which needs Chrome 108, Safari 16 (iOS 16) or Firefox 121, or anything newer. For a TV, open the game on a laptop instead. Then cast that tab from Chrome, or plug the laptop in with an HDMI cable.
start-no-script = Liar’s Dice needs JavaScript.
start-failed = The game’s files did not load. Reload the page. If a proxy serves it under a path, such as /dice, the host must set --root-path.

## A link's preview in a chat.

start-preview = Come and play Liar’s Dice
start-preview-text = Shake. Bid. Bluff. It plays in your browser, with no app and no account.
start-preview-picture = Cups and dice on a green table
