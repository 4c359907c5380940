tagline = Poker with friends, on any phone
pitch = { $count } games, from hold’em to open-face Chinese. No sign-up, and play chips only.
new-table = New table
play-bots = Play against bots
guest = Guest
my-tables = My tables
public-tables = Open tables
show-all = Show all
finished = Finished
seats-taken = { $taken } of { $seats }
rule-book = Rules
your-name = Your name
open-table = Open the table

presets = Presets
preset-last = As last time
preset-cash = Hold’em
preset-tournament = Tournament
preset-omaha = Omaha
preset-mixed = 8-Game
preset-open-face = Open-face

bot-name = Bot { $number }
bot-level = The bots’ level
level-easy = Easy
    .many = Easy
level-middle = Middle
    .many = Middle
level-strong = Strong
    .many = Strong

device-title = Another device
device-question = This is a personal link. It makes this browser the same player, with the same seats and chips, in place of whoever it was before.
device-continue = Continue on this device
