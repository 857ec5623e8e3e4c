### The menu's line for a notification on your turn.

notify-turn = Notify me on my turn
notify-refused = The browser did not allow notifications. Look in its settings for this site.
notify-stop = Stop notifying me
notify-on = You will be notified in another tab or app, until the browser closes this page or puts it to sleep.
