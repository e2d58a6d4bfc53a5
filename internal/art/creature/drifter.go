package creature

func drifter(f frame, m moment) { guard(f, m) }
