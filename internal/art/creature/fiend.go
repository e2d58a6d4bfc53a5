package creature

func fiend(f frame, m moment) { guard(f, m) }
