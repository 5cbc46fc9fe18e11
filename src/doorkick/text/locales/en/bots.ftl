## Naming a bot. Each is one line.

bot-form = Name your own bot as module:Class, like mybot:Greedy for the class Greedy in mybot.py, not "{ $name }".
bot-no-module = Cannot import the bot's module "{ $module }": { $cause }
bot-no-class = The module "{ $module }" has no class called "{ $name }".
bot-no-choose = The bot { $name } needs a method choose(view, actions).
bot-not-made = Cannot make the bot { $name }, whose class may take a "seed" and nothing else: { $cause }
