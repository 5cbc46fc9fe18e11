read-card = Read { $card }
