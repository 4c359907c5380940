tagline = Poker with friends, on any phone
pitch = { $count } games, from hold’em to open-face Chinese. No accounts, and play chips only.
new-table = New table
play-bots = Play against bots
with-bots = Or practise on your own
paste-link = Paste a link from the chat
follow-link = Open
foreign-link = This is not a link to this room.
guest = Guest
my-tables = My tables
still-playing = Back to the table
public-tables = Open tables
show-all = Show all
finished = Finished
rule-book = Rules
all-the-games = The games and their rules
your-name = Your name
open-table = Open the table

presets = Presets
preset-last = As last time
preset-cash = Hold’em
preset-tournament = Freezeout
preset-omaha = Omaha
preset-mixed = 8-Game
preset-open-face = Open-face
preset-slow = Open-face over days

bot-name =
    Bot { $number ->
        [0] Bolt
        [1] Gizmo
        [2] Pixel
        [3] Rivet
        [4] Turbo
        [5] Cog
        [6] Spark
        [7] Relay
        [8] Diode
       *[9] Widget
    }
bot-level = The bots’ level
level-easy = Easy
    .many = Easy
level-middle = Middle
    .many = Middle
level-strong = Strong
    .many = Strong

device-title = Another device
device-question = This is a personal link. It makes this browser the same player, with the same seats and chips, in place of whoever it was before.
link-incomplete = This address is not the whole link. Open the link again, or scan its QR code.
device-continue = Continue on this device
my-profile = My profile
my-clubs = My clubs
my-club-waiting = Waiting for an admin to let you in
my-club-replaced = An admin has given your place in it to another browser
club-tables =
    { $count } { $count ->
        [one] table
       *[other] tables
    }
new-club = Start a club
new-club-hint = Your own company, with a season’s standings
new-club-table = New club table
table-counts = Counts in the standings
recover = Played here before?
recover-hint = Get your tables and clubs back with your recovery words
recovery-words = Recovery words
enter-words = Enter my recovery words
get-words = Get recovery words
has-words = You have recovery words. The room cannot show them again.
new-words = Replace the words
new-words-question = The old words will stop working. Your devices stay signed in.
words-hint = Save them now, in a note or a message to yourself: they are shown only once. Whoever types them in this room becomes you.
words-saved = I have saved them
invitation = Invitation
replace-link = Replace the link
replace-link-question = The old link will stop working. Whoever has used it already stays.
delete-club = Delete the club
delete-club-question = The club, its tables, their hands and every season’s standings are deleted for everyone, for good.
restore-offer = Make a restoring link
restore-about = Send this to { $name } and nobody else. Whoever opens it takes their place in the club, with their results but none of their old cards. It works once, for three days, and the club sees that it was made.
saved = Saved
