## What a bot says in chat, in two wordings. $name is whom it concerns. Also given: $speaker.

remark-trade-1 = I can use that and you can use this, { $name }. Swap?
remark-trade-2 = A swap, { $name }? We both come out ahead.
remark-counter-trade-1 = Not for that, { $name }. For this, gladly.
remark-counter-trade-2 = You can have it, { $name }, but I choose the price.
remark-no-trade-1 = No, { $name }. That deal does more for you than for me.
remark-no-trade-2 = Nice try, { $name }. I can count.
remark-curse-leader-1 = That is what you get for leading, { $name }.
remark-curse-leader-2 = Somebody had to slow you down, { $name }.
remark-curse-1 = Nothing personal, { $name }. You just had something to lose.
remark-curse-2 = It suits you better than me, { $name }.
remark-run-1 = This one is not worth the trouble. Goodbye!
remark-run-2 = I have done the sums, and the answer is the exit.
remark-no-help-winner-1 = Help you win the game, { $name }? Not for any Treasure.
remark-no-help-winner-2 = That is your last level, { $name }. Get it yourself.
remark-no-help-hopeless-1 = Even together we are behind, { $name }. I will watch from here.
remark-no-help-hopeless-2 = Two of us would only make a bigger meal, { $name }.
remark-no-help-leader-1 = You are far enough ahead without me, { $name }.
remark-no-help-leader-2 = I do not carry those who are ahead of me, { $name }.
remark-no-help-price-1 = There is too little in it for me, { $name }.
remark-no-help-price-2 = You get a level, { $name }, and I get crumbs? No.
remark-help-1 = A fair price, { $name }. Stand behind me.
remark-help-2 = Easy Treasure. Count me in, { $name }.
remark-price-1 = You get the level, { $name }, so I get paid.
remark-price-2 = My help costs less than the Bad Stuff, { $name }.
remark-stop-winner-1 = Not so fast, { $name }. That would be the game.
remark-stop-winner-2 = Sorry, { $name }, but I am not done playing.
remark-slow-down-1 = You were doing a little too well, { $name }.
remark-slow-down-2 = That looked too easy, { $name }. Allow me.

## Opening a seat

notice-seat-open-asked = { $by } asks to open { $name }'s seat to a newcomer, who will see its hand. One more player must agree.
notice-seat-opened-by = { $by } opens { $name }'s seat to anyone with the link.
table-not-a-bot = { $name } is not a bot.
