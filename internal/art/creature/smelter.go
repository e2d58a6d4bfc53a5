package creature

func smelter(f frame, m moment) { guard(f, m) }
