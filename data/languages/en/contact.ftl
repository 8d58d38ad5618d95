### The contact form.

to-service = Write to the owner of this site.
to-mail = Send opens your mail app, with the message ready to go.
to-issue = Send opens a public GitHub issue with your message, but not your address.
to-nowhere = The owner of this site has set no destination for messages, so yours can only be copied.
limits = All three fields are needed; a message may have { $most } characters.
name = Name
email = Email
message = Message
send = Send
name-missing = Enter your name.
email-missing = Enter your email.
message-missing = Enter your message.
name-too-long = Shorten your name to { $most } characters.
email-too-long = Shorten your email to { $most } characters.
message-too-long = Shorten your message to { $most } characters.
not-an-email = Enter an email address like name@example.com.

sending = Sending…
sent = Message sent. Thank you!
nowhere = This site has nowhere to send your message.
cannot-deliver = This site cannot deliver it for you.
unreachable = The form service could not be reached. You may be offline.
timed-out = The form service did not answer in time.
too-many = The form service has had too many messages. Try again later.
unconfirmed = The form service answered, but did not confirm your message.
refused = The form service refused your message ({ $reason }).
refused-with-status = The form service refused your message (status { $status }).
kept = Your text is kept.
kept-to-pass-on = Your text is kept, and you can pass it on another way.
subject = Decrypt: a message from { $name }
open-mail = Open your mail app
open-issue = Open a public GitHub issue
too-long-for-link = The message is too long for a link: copy it, and paste it there.
copy-message = Copy the message
