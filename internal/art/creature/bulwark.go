package creature

func bulwark(f frame, m moment) { guard(f, m) }
