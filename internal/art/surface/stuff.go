package surface

// What the keep is made of: cool greys, warm oak, crimson and gold.
var (
	granite    = stuff{dark: 0x82868a, light: 0xb0b2b0, grain: flaky, bump: 1.1, speck: 0.06, vary: 0.15}
	basalt     = stuff{dark: 0x64676c, light: 0x8a8c90, grain: flaky, bump: 1, speck: 0.06, vary: 0.1}
	limestone  = stuff{dark: 0x99958c, light: 0xbdb8aa, grain: flaky, bump: 0.55, speck: 0.05, vary: 0.08}
	mortar     = stuff{dark: 0x46443f, light: 0x68645c, grain: lumpy, bump: 0.4, speck: 0.12}
	redBrick   = stuff{dark: 0x8a4634, light: 0xb46848, grain: flaky, bump: 0.6, speck: 0.08, vary: 0.22}
	buffBrick  = stuff{dark: 0x8c6c4c, light: 0xb08c64, grain: flaky, bump: 0.6, speck: 0.08, vary: 0.16}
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

// What the foundry is made of: soot, rust, hazard yellow and molten orange.
var (
	steel     = stuff{dark: 0x747a80, light: 0x969b9e, bump: 0.25, speck: 0.03, vary: 0.08, gloss: 0.5}
	darkSteel = stuff{dark: 0x474a50, light: 0x62656a, bump: 0.2, speck: 0.04, vary: 0.05, gloss: 0.5}
	chrome    = stuff{dark: 0x9ca4ac, light: 0xc0c6cc, grain: across, speck: 0.02, gloss: 1}
	copper    = stuff{dark: 0x96522c, light: 0xc47c48, grain: across, speck: 0.03, gloss: 0.9}
	redLead   = stuff{dark: 0x8c3020, light: 0xb44428, speck: 0.05, gloss: 0.5}
	yellow    = stuff{dark: 0xc4921c, light: 0xe8b828, speck: 0.05, gloss: 0.3}
	clinker   = stuff{dark: 0x705246, light: 0xa8846a, grain: flaky, bump: 0.7, speck: 0.09, vary: 0.25}
	concrete  = stuff{dark: 0x8e8c86, light: 0xaaa8a0, bump: 0.5, speck: 0.05, vary: 0.05}
	rubber    = stuff{dark: 0x22242a, light: 0x32343a, speck: 0.04, gloss: 0.4}

	fire = ramp{0x300804, 0xa01c08, 0xf05810, 0xffa828, 0xfff0a8}
)

// What the laboratory is made of: pale tile, teal and a green glow.
var (
	enamel    = stuff{dark: 0xa8b6b4, light: 0xbfcac6, speck: 0.012, vary: 0.03, gloss: 0.5}
	slate     = stuff{dark: 0x3a4c54, light: 0x4c6068, speck: 0.025, vary: 0.05, gloss: 0.5}
	teal      = stuff{dark: 0x287478, light: 0x389090, speck: 0.02, vary: 0.14, gloss: 0.8}
	whiteTile = stuff{dark: 0xbcc8c0, light: 0xd4dcd2, speck: 0.01, vary: 0.06, gloss: 0.8}
	grout     = stuff{dark: 0x66706a, light: 0x848c82, grain: lumpy, speck: 0.06}
	bedrock   = stuff{dark: 0x615c58, light: 0x8e867c, grain: flaky, bump: 1.8, speck: 0.07, vary: 0.1}

	phosphor = ramp{0x04180e, 0x0c5a30, 0x28c060, 0x78f898, 0xe0ffe0}
	greenLed = ramp{0x18a048, 0x58f088, 0xd8ffe0}
	redLed   = ramp{0xa01010, 0xff3828, 0xffc0a0}
	amberLed = ramp{0xb06008, 0xffb028, 0xfff0c0}
)
