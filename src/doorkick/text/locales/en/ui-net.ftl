message-too-large = That is more than the server takes at once.
