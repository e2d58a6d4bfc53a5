package creature

func hound(f frame, m moment) { guard(f, m) }
