package surface

// What the keep is made of: cool greys, warm oak, crimson and gold.
var (
	granite    = stuff{dark: 0x757b88, light: 0xa0a4ab, grain: flaky, bump: 1.1, speck: 0.06, vary: 0.15}
	basalt     = stuff{dark: 0x565a66, light: 0x7b7e88, grain: flaky, bump: 1, speck: 0.06, vary: 0.1}
	limestone  = stuff{dark: 0x99958c, light: 0xbdb8aa, grain: flaky, bump: 0.55, speck: 0.05, vary: 0.08}
	mortar     = stuff{dark: 0x46443f, light: 0x68645c, grain: lumpy, bump: 0.4, speck: 0.12}
	redBrick   = stuff{dark: 0x8a4634, light: 0xb46848, grain: flaky, bump: 0.6, speck: 0.08, vary: 0.22}
	plaster    = stuff{dark: 0xb0a48c, light: 0xcfc5ac, bump: 0.5, speck: 0.03}
	paleMarble = stuff{dark: 0x757c8a, light: 0xe4e0d6, grain: veined, speck: 0.012, vary: 0.03, gloss: 0.4}
	darkMarble = stuff{dark: 0x8fb5a2, light: 0x1b3d37, grain: veined, speck: 0.03, vary: 0.08, gloss: 0.6}
	oak        = stuff{dark: 0x6b4223, light: 0xa46f3c, grain: upright, bump: 0.25, speck: 0.03, vary: 0.12, gloss: 0.15}
	oakRail    = stuff{dark: 0x5f3a1f, light: 0x966235, grain: across, bump: 0.25, speck: 0.03, vary: 0.12, gloss: 0.2}
	walnut     = stuff{dark: 0x432815, light: 0x6d4425, grain: upright, bump: 0.2, speck: 0.03, vary: 0.06, gloss: 0.2}
	crimson    = stuff{dark: 0x8c1622, light: 0xb42430, speck: 0.06}
	gold       = stuff{dark: 0xb07c24, light: 0xe8bc50, grain: lumpy, speck: 0.03, gloss: 1}
	iron       = stuff{dark: 0x34363e, light: 0x565862, grain: lumpy, bump: 0.2, speck: 0.05, gloss: 0.7}
	bone       = stuff{dark: 0xb0a380, light: 0xe0d6b8, grain: lumpy, speck: 0.03, gloss: 0.1}
	leaf       = stuff{dark: 0x3b6428, light: 0x5c8a38, vary: 0.3, gloss: 0.25}
	darkness   = stuff{dark: 0x0e0e12, light: 0x1a1a20}
)
