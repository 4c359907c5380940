face = Face
colour = Colour
run-the-room = Run the room
words-why = Only this browser knows who you are. Five words bring you back in any other, with your seats, hands and clubs.
recover-about = Type your words, and this browser becomes you again, with your seats, hands and clubs. It forgets whoever it is now.
five-words = Your five words
recover-otherwise = No words? On a device that still knows you, open your profile and add this one. A club’s admin can also send you a link back into the club.

devices = Devices
this-device = This device
unknown-device = A device
add-device = Add a device
sign-out = Sign out
sign-out-other = “{ $name }” will no longer be you, and leaves your tables at once.
sign-out-this = This browser will forget you. To come back you will need your recovery words or another device.

my-data = My data
download-data = Download my data
delete-data = Delete my data
delete-data-question = You leave every table and club, and your name, chat and devices are erased for good. The hands that you played stay for the others, without your name.
