package creature

func regent(f frame, m moment) { guard(f, m) }
